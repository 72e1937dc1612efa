//! A WRONG test, for the puzzle. Do not copy it.

use crate::Mask;

// ANCHOR: wrong
/// WRONG: tests only the pixels on the mover's rim, which have an empty one beside them.
pub fn rim_touches(mover: &Mask, x: i32, y: i32, ground: &Mask) -> bool {
    for row in 0..mover.height() as i32 {
        for column in 0..mover.width() as i32 {
            let across = mover.get(column - 1, row) && mover.get(column + 1, row);
            let down = mover.get(column, row - 1) && mover.get(column, row + 1);
            let is_rim = mover.get(column, row) && !(across && down);
            if is_rim && ground.get(column + x, row + y) {
                return true;
            }
        }
    }
    false
}
// ANCHOR_END: wrong
