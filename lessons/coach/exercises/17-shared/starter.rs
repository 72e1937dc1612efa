//! Lesson 17, first exercise: mend the function.
//!
//! The sprite and the map have a line for each row, with `#` for a solid pixel. The sprite's top left
//! is at this column and row of the map. Return how many pixels are solid in both.

const SPRITE: &str = "#..\n##.\n###";

pub fn shared_count(column: i32, row: i32, map: &str) -> u32 {
    let mut count = 0;
    for y in 0..3 {
        for x in 0..3 {
            if is_solid(SPRITE, x, y) && is_solid(map, x, y) {
                count += 1;
            }
        }
    }
    count
}

/// All is empty outside the picture.
fn is_solid(picture: &str, x: i32, y: i32) -> bool {
    let line = picture.lines().nth(y as usize).unwrap_or("");
    line.chars().nth(x as usize) == Some('#')
}
