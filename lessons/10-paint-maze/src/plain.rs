//! The ideas in plain Rust.

use segment_sweep::first_touch;
use shapes::{Segment, Vec2, vec2};

// ANCHOR: splat
/// The point at which a step first touches a wall, if it touches one.
pub fn splat(from: Vec2, motion: Vec2, walls: &[Segment]) -> Option<Vec2> {
    let path = Segment::new(from, from + motion);
    let mut nearest = f32::INFINITY;
    for &wall in walls {
        if let Some(time) = first_touch(path, wall) {
            nearest = nearest.min(time);
        }
    }
    if nearest <= 1.0 { Some(from + motion * nearest) } else { None }
}
// ANCHOR_END: splat

// ANCHOR: maze
/// The walls of a maze of 8 by 6 cells, each 75 wide. Every seed from 1 to 65536 gives one.
pub fn maze(mut seed: u32) -> Vec<Segment> {
    let [a, b, c, d] = [vec2(20.0, 20.0), vec2(620.0, 20.0), vec2(620.0, 470.0), vec2(20.0, 470.0)];
    let mut walls =
        vec![Segment::new(a, b), Segment::new(b, c), Segment::new(c, d), Segment::new(d, a)];
    for row in 1..6 {
        for column in 1..8 {
            let corner = a + vec2(column as f32, row as f32) * 75.0;
            seed = seed * 7919 % 65537;
            let way = if seed > 32768 { Vec2::X } else { Vec2::Y };
            walls.push(Segment::new(corner, corner + way * 75.0));
        }
    }
    walls
}
// ANCHOR_END: maze
