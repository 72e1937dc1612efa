//! The idea in plain Rust, for hitboxes that start apart.

use segment_sweep::first_touch;
use shapes::{Segment, Vec2};

// ANCHOR: sides
/// A hitbox's sides: from each corner to the next, and from the last back to the first.
pub fn sides(corners: &[Vec2]) -> Vec<Segment> {
    let mut sides = Vec::new();
    for index in 0..corners.len() {
        let next = (index + 1) % corners.len();
        sides.push(Segment::new(corners[index], corners[next]));
    }
    sides
}
// ANCHOR_END: sides

// ANCHOR: corner_time
/// When one of the moving corners first touches a side of `shape`. It is 1 if none does.
pub fn corner_time(corners: &[Vec2], motion: Vec2, shape: &[Vec2]) -> f32 {
    let mut earliest: f32 = 1.0;
    for &corner in corners {
        let path = Segment::new(corner, corner + motion);
        for side in sides(shape) {
            if let Some(time) = first_touch(path, side) {
                earliest = earliest.min(time);
            }
        }
    }
    earliest
}
// ANCHOR_END: corner_time

// ANCHOR: hitbox_time
/// When a moving hitbox first touches a still one. It is 1 if the whole move can be made.
pub fn hitbox_time(mover: &[Vec2], motion: Vec2, obstacle: &[Vec2]) -> f32 {
    let forwards = corner_time(mover, motion, obstacle);
    let backwards = corner_time(obstacle, -motion, mover);
    forwards.min(backwards)
}
// ANCHOR_END: hitbox_time

// ANCHOR: fence
/// The walls that a hitbox's position must not cross. `shape` is measured from that position.
pub fn fence(shape: &[Vec2], obstacle: &[Vec2]) -> Vec<Segment> {
    let mut walls = Vec::new();
    for side in sides(obstacle) {
        for &corner in shape {
            walls.push(Segment::new(side.start - corner, side.end - corner));
        }
    }
    for side in sides(shape) {
        for &tip in obstacle {
            walls.push(Segment::new(tip - side.start, tip - side.end));
        }
    }
    walls
}
// ANCHOR_END: fence
