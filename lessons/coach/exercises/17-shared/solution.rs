const SPRITE: &str = "#..\n##.\n###";

pub fn shared_count(column: i32, row: i32, map: &str) -> u32 {
    let mut count = 0;
    for y in 0..3 {
        for x in 0..3 {
            if is_solid(SPRITE, x, y) && is_solid(map, column + x, row + y) {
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
