//! Lesson 17, a new problem: mend the function.
//!
//! The map is a sprite, with a line for each row and `#` for a solid pixel. Pixels are 1 wide. Its
//! empty margin makes its box too large. Return the smallest box that holds every solid pixel, or
//! nothing if there is none.

use canvas::Rect;

pub fn tightest_box(map: &str) -> Option<Rect> {
    let lines: Vec<&str> = map.lines().collect();
    Some(Rect::new(0.0, 0.0, lines[0].len() as f32, lines.len() as f32))
}
