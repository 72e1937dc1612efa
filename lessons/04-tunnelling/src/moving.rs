//! Moving among boxes the usual way: work out the new place, and refuse it if it is taken.
//! Only the end of each step is looked at, so a long step can jump a thin wall.
//!
//! ```text
//!   [ ] - - - -|- - -> [ ]
//!  clear      wall    clear
//! ```

use shapes::{Rect, Vec2};

/// Lesson 01's test.
pub fn boxes_overlap(a: Rect, b: Rect) -> bool {
    let overlap_x = a.min.x <= b.max.x && b.min.x <= a.max.x;
    let overlap_y = a.min.y <= b.max.y && b.min.y <= a.max.y;
    overlap_x && overlap_y
}

// ANCHOR: move_if_clear
/// The mover after one step, or where it was if the step would end on a wall.
pub fn move_if_clear(mover: Rect, step: Vec2, walls: &[Rect]) -> Rect {
    let moved = mover.shifted(step);
    for &wall in walls {
        if boxes_overlap(moved, wall) {
            return mover;
        }
    }
    moved
}
// ANCHOR_END: move_if_clear

// ANCHOR: move_in_substeps
/// Takes the step in `count` equal pieces, as far as the first that is refused.
pub fn move_in_substeps(mut mover: Rect, step: Vec2, walls: &[Rect], count: u32) -> Rect {
    let piece = step / count as f32;
    for _ in 0..count {
        mover = move_if_clear(mover, piece, walls);
    }
    mover
}
// ANCHOR_END: move_in_substeps

// ANCHOR: substeps_needed
/// How many pieces a step needs, so that each is shorter than `width`:
/// the mover's width and the thinnest wall's, added together.
pub fn substeps_needed(step: Vec2, width: f32) -> u32 {
    ((step.length() / width) as u32).saturating_add(1)
}
// ANCHOR_END: substeps_needed

/// The share of starting places, from 0 to 1, from which steps of this length jump the wall.
pub fn share_that_tunnels(step: f32, width: f32) -> f32 {
    if step > width { 1.0 - width / step } else { 0.0 }
}
