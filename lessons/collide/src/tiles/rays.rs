//! What does a ray touch first? On a map, step from cell to cell, always over the grid line that
//! comes sooner.
//!
//! ```text
//!   | 1 o-|--2  |     |
//!   +-----+---\-+-----+
//!   |     |  3 \|-4-->|###
//! ```

use crate::nearest_hit;
use crate::way_out;
use crate::{TileMap, point_in_box, point_in_circle};
use shapes::{Circle, Hit, Rect, Segment, Vec2, vec2};

/// A ray's progress along x, or along y.
struct Axis {
    start: f64,
    motion: f64,
    /// The column or row that the ray is in.
    cell: i32,
    /// A ray that runs along a grid line touches this cell, on the other side of it, too.
    beside: i32,
    step: i32,
    count: i32,
}

impl Axis {
    fn new(start: f32, end: f32, count: usize, map: &TileMap) -> Axis {
        let (first, last) = map.touched(start, start, count).into_inner();
        let step = i32::from(end > start) - i32::from(end < start);
        let cell = if step > 0 { last } else { first };
        let beside = if step == 0 { last } else { cell };
        let (start, count) = (f64::from(start), count as i32);
        Axis { start, motion: f64::from(end) - start, cell, beside, step, count }
    }

    /// When it crosses the next line. In `f64`, two lines that are met at once get the same time.
    fn next_time(&self, map: &TileMap) -> f64 {
        let line = self.cell + i32::from(self.step > 0);
        if self.step == 0 || line < 0 || line > self.count {
            return f64::INFINITY;
        }
        (f64::from(map.line(line)) - self.start) / self.motion
    }

    fn cross(&mut self) {
        self.cell += self.step;
        self.beside = self.cell;
    }
}

/// The first solid tile that the path touches, as its column and row, with the hit.
///
/// Touching counts, so nothing slips between two tiles that meet at a corner, or along a seam.
/// From in or on a tile the time is 0, and the normal leads out through that tile's nearest side.
/// Of tiles that are touched at once, it is the one that is met most head-on, then the one with
/// the lower number.
///
/// ```
/// # use collide::*;
/// let map = TileMap::from_text("...\n..#", 10.0);
/// let (hit, tile) = cast_ray(Segment::new(vec2(0.0, 15.0), vec2(40.0, 15.0)), &map).unwrap();
/// assert_eq!((hit.time, tile), (0.5, (2, 1)));
/// ```
pub fn cast_ray(path: Segment, map: &TileMap) -> Option<(Hit, (usize, usize))> {
    cast_ray_among(path, map, |_, _| true)
}

/// The same, among the tiles that `counts` says so of.
#[inline]
pub fn cast_ray_among(
    path: Segment,
    map: &TileMap,
    counts: impl Fn(usize, usize) -> bool,
) -> Option<(Hit, (usize, usize))> {
    let is_solid =
        |column: i32, row: i32| map.is_solid(column, row) && counts(column as usize, row as usize);
    if !(path.start.is_finite() && path.end.is_finite()) {
        return None;
    }
    let found = |column: i32, row: i32, time: f64, normal: Vec2| {
        let hit = Hit { time: time as f32, normal };
        is_solid(column, row).then_some((hit, (column as usize, row as usize)))
    };
    for row in map.touched(path.start.y, path.start.y, map.rows()) {
        for column in map.touched(path.start.x, path.start.x, map.columns()) {
            if is_solid(column, row) {
                return found(column, row, 0.0, way_out(path.start, map.tile(column, row)).normal);
            }
        }
    }
    let mut x = Axis::new(path.start.x, path.end.x, map.columns(), map);
    let mut y = Axis::new(path.start.y, path.end.y, map.rows(), map);
    let (back_x, back_y) = (vec2(-x.step as f32, 0.0), vec2(0.0, -y.step as f32));
    let (mut time_x, mut time_y) = (x.next_time(map), y.next_time(map));
    while time_x.min(time_y) <= 1.0 {
        let (column, row) = (x.cell + x.step, y.cell + y.step);
        let across =
            || found(column, y.cell, time_x, back_x).or(found(column, y.beside, time_x, back_x));
        let down = || found(x.cell, row, time_y, back_y).or(found(x.beside, row, time_y, back_y));
        let hit = if time_x < time_y {
            across()
        } else if time_y < time_x {
            down()
        } else if x.motion.abs() >= y.motion.abs() {
            // Right through a corner: both neighbours are touched, and so is the tile beyond.
            across().or(down()).or(found(column, row, time_x, back_x))
        } else {
            down().or(across()).or(found(column, row, time_y, back_y))
        };
        if hit.is_some() {
            return hit;
        }
        let time = time_x.min(time_y);
        for (axis, next) in [(&mut x, &mut time_x), (&mut y, &mut time_y)] {
            if *next == time {
                axis.cross();
                *next = axis.next_time(map);
            }
        }
    }
    None
}

/// A ray against a box (lesson 11).
///
/// ```
/// # use collide::*;
/// let path = Segment::new(vec2(0.0, 0.0), vec2(20.0, 0.0));
/// let hit = cast_ray_box(path, Rect::new(5.0, -1.0, 4.0, 4.0));
/// assert_eq!(hit, Some(Hit { time: 0.25, normal: vec2(-1.0, 0.0) }));
/// ```
///
/// Where the path first touches the box. From in or on it, the time is 0.
pub fn cast_ray_box(path: Segment, rect: Rect) -> Option<Hit> {
    if rect.is_nan() || path.end.is_nan() {
        return None;
    }
    if point_in_box(path.start, rect) {
        return Some(Hit { time: 0.0, normal: way_out(path.start, rect).normal });
    }
    let [a, b, c, d] = rect.corners();
    let sides = [Segment::new(a, b), Segment::new(b, c), Segment::new(c, d), Segment::new(d, a)];
    nearest_hit(path, &sides)
}

/// Where the path first touches the circle. From in or on it, the time is 0.
///
/// ```
/// # use collide::*;
/// let path = Segment::new(vec2(0.0, 0.0), vec2(20.0, 0.0));
/// let hit = cast_ray_circle(path, Circle::new(vec2(14.0, 3.0), 5.0));
/// assert_eq!(hit, Some(Hit { time: 0.5, normal: vec2(-0.8, -0.6) }));
/// ```
pub fn cast_ray_circle(path: Segment, circle: Circle) -> Option<Hit> {
    if path.end.is_nan() {
        return None;
    }
    if point_in_circle(path.start, circle) {
        let normal = (path.start - circle.center).normalize_or(Vec2::NEG_Y);
        return Some(Hit { time: 0.0, normal });
    }
    // Along and across are left multiplied by the path's length, so a graze needs no square root.
    let from_start =
        |to: Vec2| (to.x as f64 - path.start.x as f64, to.y as f64 - path.start.y as f64);
    let ((x, y), (to_x, to_y)) = (from_start(path.end), from_start(circle.center));
    let (along, across) = (x * to_x + y * to_y, x * to_y - y * to_x);
    let (squared, radius) = (x * x + y * y, f64::from(circle.radius));
    let back = (radius * radius * squared - across * across).sqrt();
    let time = (along - back) / squared;
    // A path that passes wide has a NaN for its time, which fails this too.
    if !(along > 0.0 && time <= 1.0) {
        return None;
    }
    // From the centre to the hit. A circle of no size has no such way, so the normal points back.
    let (back, across) = if radius == 0.0 { (1.0, 0.0) } else { (back, across) };
    let (out_x, out_y) = (y * across - x * back, -x * across - y * back);
    let length = (out_x * out_x + out_y * out_y).sqrt();
    let normal = vec2((out_x / length) as f32, (out_y / length) as f32);
    Some(Hit { time: time.max(0.0) as f32, normal })
}
