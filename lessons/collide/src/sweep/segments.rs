//! When does a path first touch a wall? They cross if each has its ends on opposite sides of
//! the other.
//!
//! ```text
//!                 | wall
//!   start o-------x---------> end
//!          before | after            time = before / (before - after)
//! ```

use shapes::{Segment, Vec2};

#[inline]
/// A point against a line (lesson 05).
///
/// ```
/// # use collide::*;
/// let line = Segment::new(vec2(6.0, 8.0), vec2(8.0, 0.0));
/// assert_eq!(side(line, vec2(2.0, 4.0)), -40.0);
/// ```
///
/// Which side of the line is the point on? Positive is to its right as seen on screen,
/// negative is to its left, and zero is on it. `f64` keeps the sign right in close calls.
pub fn side(line: Segment, point: Vec2) -> f64 {
    let (x, y) = (line.start.x as f64, line.start.y as f64);
    let (along_x, along_y) = (line.end.x as f64 - x, line.end.y as f64 - y);
    let (to_x, to_y) = (point.x as f64 - x, point.y as f64 - y);
    along_x * to_y - along_y * to_x
}

/// The first time, from 0 to 1, at which the path shares a point with the wall.
///
/// ```
/// # use collide::*;
/// let path = Segment::new(vec2(0.0, 0.0), vec2(10.0, 0.0));
/// let wall = Segment::new(vec2(5.0, -9.0), vec2(5.0, 9.0));
/// assert_eq!(first_touch(path, wall), Some(0.5));
/// ```
#[inline]
pub fn first_touch(path: Segment, wall: Segment) -> Option<f32> {
    let (before, after) = (side(wall, path.start), side(wall, path.end));
    let (one_end, other_end) = (side(path, wall.start), side(path, wall.end));
    // A product is negative for opposite sides, and zero when an end is right on the line.
    let touching = (before * after <= 0.0) & (one_end * other_end <= 0.0);
    let time = (before / (before - after)).abs() as f32;
    if before == after {
        return if touching { touch_in_line(path, wall) } else { None }; // They are parallel.
    }
    touching.then_some(time)
}

/// All four ends are on one line, so this is lesson 01 again: do the shadows overlap?
fn touch_in_line(path: Segment, wall: Segment) -> Option<f32> {
    let nearest = path.start.clamp(wall.start.min(wall.end), wall.start.max(wall.end));
    let reached = nearest.clamp(path.start.min(path.end), path.start.max(path.end)) == nearest;
    if nearest == path.start {
        return Some(0.0);
    }
    let length = |offset: Vec2| offset.abs().max_element();
    reached.then(|| length(nearest - path.start) / length(path.end - path.start))
}

/// The direction straight out of the wall, on the side that the path comes from.
///
/// ```
/// # use collide::*;
/// let path = Segment::new(vec2(0.0, 0.0), vec2(10.0, 0.0));
/// let wall = Segment::new(vec2(5.0, -9.0), vec2(5.0, 9.0));
/// assert_eq!(wall_normal(path, wall), vec2(-1.0, 0.0));
/// ```
pub fn wall_normal(path: Segment, wall: Segment) -> Vec2 {
    let right = (wall.end - wall.start).perp();
    let (before, after) = (side(wall, path.start), side(wall, path.end));
    let out = if before == after {
        path.start - path.end // The path meets the wall end-on, so the way out is back.
    } else {
        right * (before - after).signum() as f32
    };
    // Scaling it to about 1 first keeps a very short direction from rounding away.
    (out / out.abs().max_element()).normalize_or(Vec2::NEG_Y)
}
