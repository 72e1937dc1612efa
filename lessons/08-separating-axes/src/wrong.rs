//! A WRONG test, for the puzzle. Do not copy it.

use crate::plain::shadow;
use collide::working::side_axes;
use shapes::Vec2;

// ANCHOR: wrong
/// WRONG: tries the axes of `a`'s sides, and forgets `b`'s.
pub fn first_shape_only(a: &[Vec2], b: &[Vec2]) -> bool {
    // `side_axes` gives an axis for each side of one shape.
    for axis in side_axes(a) {
        let (a_min, a_max) = shadow(a, axis);
        let (b_min, b_max) = shadow(b, axis);
        if a_max < b_min || b_max < a_min {
            return false;
        }
    }
    true
}
// ANCHOR_END: wrong
