//! A WRONG test, for the puzzle. Do not copy it.

use crate::plain::TINY;
use crate::{convex_distance, turned};
use hitbox_sweep::placed;
use shapes::Vec2;

/// The plain `moved` uses the system's sine. A demo needs the same bits everywhere.
fn moved(corners: &[Vec2], pivot: Vec2, motion: Vec2, angle: f32) -> Vec<Vec2> {
    placed(&turned(corners, pivot, angle), motion)
}

// ANCHOR: wrong
/// WRONG: tests the start, the end and three places between.
pub fn five_looks(mover: &[Vec2], pivot: Vec2, motion: Vec2, angle: f32, post: &[Vec2]) -> bool {
    for time in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let shape = moved(mover, pivot, motion * time, angle * time);
        if convex_distance(&shape, post) < TINY {
            return true;
        }
    }
    false
}
// ANCHOR_END: wrong
