use collide::{Segment, TileMap};

pub fn ray_time(path: Segment, map: &str) -> Option<f32> {
    let (motion, tiles) = (path.end - path.start, TileMap::from_text(map, 1.0));
    let mut column = path.start.x.floor() as i32;
    let mut row = path.start.y.floor() as i32;
    let mut time = 0.0;
    while time <= 1.0 {
        if tiles.is_solid(column, row) {
            return Some(time);
        }
        let time_x = time_to_leave(path.start.x, motion.x, column);
        let time_y = time_to_leave(path.start.y, motion.y, row);
        if time_x < time_y {
            column += motion.x.signum() as i32;
        } else {
            row += motion.y.signum() as i32;
        }
        time = time_x.min(time_y);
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
