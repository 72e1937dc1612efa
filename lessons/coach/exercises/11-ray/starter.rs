//! Lesson 11, the grid ray: finish the function.
//!
//! The map has a line for each row, with `#` for a solid tile. Tiles are 1 wide, and all is empty
//! outside the map. Return the time at which the path first enters a solid tile, or nothing if it is
//! clear. This ray knows how to cross columns, but not rows.

use collide::{Segment, TileMap};

pub fn ray_time(path: Segment, map: &str) -> Option<f32> {
    let (motion, tiles) = (path.end - path.start, TileMap::from_text(map, 1.0));
    let mut column = path.start.x.floor() as i32;
    let row = path.start.y.floor() as i32;
    let mut time = 0.0;
    while time <= 1.0 {
        if tiles.is_solid(column, row) {
            return Some(time);
        }
        time = time_to_leave(path.start.x, motion.x, column);
        column += motion.x.signum() as i32;
    }
    None
}

/// On one axis: when does the ray reach the far side of column, or row, `number`?
fn time_to_leave(start: f32, motion: f32, number: i32) -> f32 {
    if motion == 0.0 {
        return f32::INFINITY;
    }
    let line = if motion > 0.0 { number + 1 } else { number };
    (line as f32 - start) / motion
}
