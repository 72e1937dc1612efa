//! When is a moving box or circle first blocked by a box? Grow the obstacle by half of the
//! mover's size on every side, and the mover becomes a point: its centre.
//!
//! ```text
//!               + - - - - - - +
//!   o - - - - - x  +-------+  :
//!               :  |       |  :     the point is inside the grown box
//!               :  +-------+  :     once it has entered on both axes
//!               + - - - - - - +
//! ```

use crate::{nearest_point, way_out};
use shapes::{Circle, Hit, Rect, Vec2, vec2};

/// The grown obstacle, measured from the mover's centre. The halves cancel out: `obstacle.min`,
/// less half the size, less the centre, is `obstacle.min - mover.max`, with one rounding for three.
pub fn grow(obstacle: Rect, mover: Rect) -> Rect {
    Rect { min: obstacle.min - mover.max, max: obstacle.max - mover.min }
}

/// When a point that starts at (0, 0) enters the box's shadow on each axis, and when it leaves.
/// With no motion on an axis the times are infinite or NaN, which work as "always" or "never".
pub fn enter_and_leave(grown: Rect, motion: Vec2) -> (Vec2, Vec2) {
    let (at_min, at_max) = (grown.min / motion, grown.max / motion);
    (at_min.min(at_max), at_min.max(at_max))
}

/// The first time that the move is blocked. Sliding along, grazing and leaving are not.
///
/// Boxes that overlap already are blocked, at time 0, only from going further in.
///
/// ```
/// # use collide::*;
/// let (mover, obstacle) = (Rect::new(0.0, 0.0, 2.0, 2.0), Rect::new(6.0, 4.0, 4.0, 2.0));
/// let hit = sweep_box(mover, vec2(10.0, 8.0), obstacle).unwrap();
/// assert_eq!((hit.time, hit.normal), (0.4, vec2(-1.0, 0.0)));
/// assert_eq!(sweep_box(mover, vec2(10.0, 0.0), obstacle), None);
/// ```
#[inline]
pub fn sweep_box(mover: Rect, motion: Vec2, obstacle: Rect) -> Option<Hit> {
    let grown = grow(obstacle, mover);
    let (enter, leave) = enter_and_leave(grown, motion);
    let time = enter.max_element();
    let in_both = (enter.x < leave.y) & (enter.y < leave.x);
    if !(in_both & (time < 1.0) & (leave.min_element() > 0.0)) || grown.is_nan() {
        return None;
    }
    if time < 0.0 {
        return blocked_now(motion, way_out(Vec2::ZERO, grown).normal);
    }
    let axis = if enter.x >= enter.y { Vec2::X } else { Vec2::Y };
    // An `f32` has a minus zero. `abs`, and subtracting from zero, keep it out of the answer.
    Some(Hit { time: time.abs(), normal: Vec2::ZERO - axis * motion.signum() })
}

/// Shapes that overlap already are blocked only from going further in.
fn blocked_now(motion: Vec2, out: Vec2) -> Option<Hit> {
    (motion.dot(out) < 0.0).then(|| Hit { time: 0.0, normal: out.normalize_or(Vec2::NEG_Y) })
}

/// The first time that the move is blocked, with the grown box's corners rounded.
///
/// ```
/// # use collide::*;
/// let ball = Circle::new(vec2(0.0, 0.0), 5.0);
/// let hit = sweep_circle(ball, vec2(20.0, 0.0), Rect::new(14.0, 3.0, 8.0, 6.0)).unwrap();
/// assert_eq!(hit.time, 0.5);
/// assert!(hit.normal.distance(vec2(-0.8, -0.6)) < 1e-6);
/// ```
pub fn sweep_circle(circle: Circle, motion: Vec2, obstacle: Rect) -> Option<Hit> {
    let Circle { center, radius } = circle;
    let point = Rect { min: Vec2::ZERO, max: Vec2::ZERO };
    let obstacle = obstacle.shifted(-center); // Measure everything from the centre.
    let square = sweep_box(point, motion, obstacle.grown(radius));
    let out = -nearest_point(Vec2::ZERO, obstacle);
    if radius == 0.0 || out == Vec2::ZERO {
        return square; // With no radius, or the centre in the box, corners play no part.
    }
    if out.length_squared() <= radius * radius {
        return blocked_now(motion, out).filter(|_| !obstacle.is_nan());
    }
    let in_corner = out.abs().max_element() < radius;
    let entry = if in_corner { Vec2::ZERO } else { motion * square?.time };
    let nearest = nearest_point(entry, obstacle);
    let by_a_side = nearest.x == entry.x || nearest.y == entry.y;
    if by_a_side || obstacle.is_nan() { square } else { sweep_corner(radius, motion, nearest) }
}

/// When a point that starts at (0, 0) first comes closer than `radius` to `corner`.
/// It works in `f64`, because `room` is a small difference between two large numbers.
fn sweep_corner(radius: f32, motion: Vec2, corner: Vec2) -> Option<Hit> {
    let [dx, dy, x, y, radius] = [motion.x, motion.y, corner.x, corner.y, radius].map(f64::from);
    let (along, across, length_squared) = (dx * x + dy * y, dx * y - dy * x, dx * dx + dy * dy);
    let room = radius * radius * length_squared - across * across;
    let time = ((along - room.sqrt()) / length_squared).max(0.0);
    let out = vec2((dx * time - x) as f32, (dy * time - y) as f32);
    let blocked = room > 0.0 && along > 0.0 && time < 1.0;
    blocked.then(|| Hit { time: time as f32, normal: out.normalize_or(Vec2::NEG_Y) })
}
