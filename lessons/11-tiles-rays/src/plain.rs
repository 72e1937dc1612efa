//! Points, tiles and rays in beginner's Rust. Each is right unless something lies exactly on an
//! edge, a grid line or a corner. The fan of rays is only ever roughly right. Of a `TileMap`,
//! this uses only the three functions that `examples/step-11.rs` gives its own.

use crate::TileMap;
use shapes::{Rect, Segment, Vec2};

// ANCHOR: point_in_polygon
/// Is the point in the polygon? Count the sides that pass to its right.
pub fn point_in_polygon(point: Vec2, corners: &[Vec2]) -> bool {
    let mut crossings = 0;
    for i in 0..corners.len() {
        let a = corners[i];
        let b = corners[(i + 1) % corners.len()];
        // Is one end above the point, and the other not?
        if (a.y < point.y) != (b.y < point.y) {
            let share = (point.y - a.y) / (b.y - a.y);
            if a.x + share * (b.x - a.x) > point.x {
                crossings += 1;
            }
        }
    }
    crossings % 2 == 1
}
// ANCHOR_END: point_in_polygon

// ANCHOR: cell
/// The column that holds an x, or the row that holds a y.
pub fn cell(place: f32, size: f32) -> i32 {
    (place / size).floor() as i32
}
// ANCHOR_END: cell

// ANCHOR: solids_in
/// The solid tiles under a box.
pub fn solids_in(area: Rect, map: &TileMap) -> Vec<Rect> {
    let size = map.tile_size();
    let mut solids = Vec::new();
    for row in cell(area.min.y, size)..=cell(area.max.y, size) {
        for column in cell(area.min.x, size)..=cell(area.max.x, size) {
            if map.is_solid(column, row) {
                solids.push(map.tile(column, row));
            }
        }
    }
    solids
}
// ANCHOR_END: solids_in

// ANCHOR: time_to_leave
/// On one axis: when does a ray reach the far side of column, or row, `number`?
pub fn time_to_leave(start: f32, motion: f32, number: i32, size: f32) -> f32 {
    if motion == 0.0 {
        return f32::INFINITY; // Never.
    }
    let line = if motion > 0.0 { number + 1 } else { number };
    (line as f32 * size - start) / motion
}
// ANCHOR_END: time_to_leave

// ANCHOR: cast_ray
/// The time at which the path first enters a solid tile.
pub fn cast_ray(path: Segment, map: &TileMap) -> Option<f32> {
    let (motion, size) = (path.end - path.start, map.tile_size());
    let mut column = cell(path.start.x, size);
    let mut row = cell(path.start.y, size);
    let mut time = 0.0;
    while time <= 1.0 {
        if map.is_solid(column, row) {
            return Some(time);
        }
        let time_x = time_to_leave(path.start.x, motion.x, column, size);
        let time_y = time_to_leave(path.start.y, motion.y, row, size);
        if time_x < time_y {
            column += motion.x.signum() as i32;
        } else {
            row += motion.y.signum() as i32;
        }
        time = time_x.min(time_y);
    }
    None
}
// ANCHOR_END: cast_ray

// ANCHOR: sees
/// Is the target in the beam, with no tile in the way? `torch` has length 1.
pub fn sees(eye: Vec2, torch: Vec2, target: Vec2, map: &TileMap) -> bool {
    let along = (target - eye).dot(torch);
    let across = (target - eye).dot(torch.perp());
    let is_in_beam = along < 160.0 && across.abs() < along / 2.0;
    is_in_beam && cast_ray(Segment::new(eye, target), map).is_none()
}
// ANCHOR_END: sees

// ANCHOR: fan
/// Roughly what can be seen from `eye`, as far as `rim`: the eye, and the end of each ray.
pub fn fan(eye: Vec2, rim: Segment, rays: usize, map: &TileMap) -> Vec<Vec2> {
    let mut corners = vec![eye];
    for i in 0..rays {
        let ray = Segment::new(eye, rim.at(i as f32 / (rays - 1) as f32));
        if let Some(time) = cast_ray(ray, map) {
            corners.push(ray.at(time));
        } else {
            corners.push(ray.end);
        }
    }
    corners
}
// ANCHOR_END: fan
