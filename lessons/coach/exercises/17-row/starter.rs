//! Lesson 17, second exercise: finish the function.
//!
//! Each number is a row of eight pixels, with the leftmost as its highest bit: 192 is `11000000`. Move
//! the mover's row `x` to the right, or to the left if that is negative. Return the row of the
//! pixels that it then shares with the ground.

pub fn shared_bits(mover: u32, x: i32, ground: u32) -> u32 {
    let shifted = if x >= 0 { mover >> x } else { mover };
    shifted & ground
}
