//! A test for an ear that looks right, and is not.

use crate::plain::{triangle_at, turn};
use shapes::Vec2;

// ANCHOR: wrong
/// Wrong: any corner that turns right.
pub fn sticks_out(corners: &[Vec2], i: usize) -> bool {
    let [a, b, c] = triangle_at(corners, i);
    turn(a, b, c) > 0.0
}
// ANCHOR_END: wrong
