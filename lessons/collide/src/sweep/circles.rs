//! When is a moving circle first blocked by a circle, or by a wall? Grow the obstacle by the
//! circle's radius, and sweep the centre. A grown wall is a capsule.
//!
//! ```text
//!        o
//!    .----\------------.
//!   (   o==x========o   )     a flat side, or one of two round ends
//!    '-----------------'
//! ```

use crate::wide::{between, narrow};
use glam::DVec2;
use shapes::{Circle, Hit, Segment, Vec2};
use std::hint::select_unpredictable;

/// The first time that the move is blocked. Sliding along, grazing and leaving are not.
///
/// Circles that overlap already are blocked, at time 0, only from going further in.
/// If both move, pass the difference of their motions.
///
/// ```
/// # use collide::*;
/// let (a, b) = (Circle::new(vec2(0.0, 0.0), 2.0), Circle::new(vec2(20.0, 3.0), 3.0));
/// let relative = vec2(20.0, 0.0) - vec2(-20.0, 0.0);
/// assert_eq!(sweep_circles(a, relative, b), Some(Hit { time: 0.4, normal: vec2(-0.8, -0.6) }));
/// ```
#[inline]
pub fn sweep_circles(mover: Circle, motion: Vec2, other: Circle) -> Option<Hit> {
    let reach = mover.radius as f64 + other.radius as f64;
    let (motion, corner) = (DVec2::from(motion), between(mover.center, other.center));
    let (miss, time) = approach(reach, motion, corner);
    // Working out a hit that is then thrown away is quicker than guessing whether there is one.
    // `larger` keeps a miss from looking like a start in overlap, which would be another guess.
    let hit = rounded(hit_at(larger(miss, time), reach, motion, corner));
    select_unpredictable(miss < 0.0, Some(hit), None)
}

/// The first time that the move is blocked by either side of the wall, or by one of its ends.
///
/// A circle that overlaps it already is blocked, at time 0, only from going further in.
/// To sweep against a capsule, add its radius to the circle's.
///
/// ```
/// # use collide::*;
/// let wall = Segment::new(vec2(7.0, -9.0), vec2(7.0, 9.0));
/// let hit = sweep_circle_segment(Circle::new(Vec2::ZERO, 2.0), vec2(10.0, 0.0), wall);
/// assert_eq!(hit, Some(Hit { time: 0.5, normal: vec2(-1.0, 0.0) }));
/// ```
#[inline]
pub fn sweep_circle_segment(circle: Circle, motion: Vec2, wall: Segment) -> Option<Hit> {
    let motion = DVec2::from(motion);
    sweep_wall(circle.center, circle.radius as f64, motion, wall).map(rounded)
}

#[inline]
fn rounded((time, normal): FineHit) -> Hit {
    Hit { time: time as f32, normal: narrow(normal) }
}

#[inline]
fn sweep_wall(center: Vec2, radius: f64, motion: DVec2, wall: Segment) -> Option<FineHit> {
    let (start, along) = (between(center, wall.start), between(wall.start, wall.end));
    let (side, squared) = (start.perp_dot(along), along.dot(along));
    let (sign, length) = (1.0_f64.copysign(side), squared.sqrt());
    // The gap to the wall's line, and how much of it the move closes. Both are times the length.
    let (gap, closing) = (side.abs() - radius * length, -sign * along.perp_dot(motion));
    if (gap > 0.0) & (closing <= gap) | gap.is_nan() {
        return None;
    }
    let time = if gap > 0.0 { gap / closing } else { 0.0 };
    let foot = motion.dot(along) * time - start.dot(along);
    if (0.0 <= foot) & (foot <= squared) & (squared > 0.0) {
        // From right on the wall, either way is a way out.
        let normal = along.perp() * (sign / length);
        return ((closing > 0.0) & (side != 0.0)).then_some((time, normal));
    }
    let end = if foot < 0.0 { wall.start } else { wall.end };
    sweep_past(radius, motion, between(center, end))
}

/// A path that cuts into a circle by less than this share of its radius is only grazing it.
/// It is far more than `f64` rounding, and far less than `f32` can show.
const GRAZE: f64 = 1e-12;

/// A time and a normal.
type FineHit = (f64, DVec2);

/// When a circle is first blocked by a point that lies at `corner` from its centre. If it starts
/// on or over the point, it is blocked only from going nearer.
#[inline]
pub fn sweep_past(radius: f64, motion: DVec2, corner: DVec2) -> Option<FineHit> {
    let (miss, time) = approach(radius, motion, corner);
    (miss < 0.0).then(|| hit_at(time, radius, motion, corner))
}

/// A number that is below zero if the circle is blocked, and the time that it meets the point.
///
/// It must head for the point, do more than graze it, and get there in this move. As one test,
/// those give the processor one guess to get wrong, and not three. A NaN fails it.
#[inline(always)]
fn approach(radius: f64, motion: DVec2, corner: DVec2) -> (f64, f64) {
    let (along, across, squared) =
        (motion.dot(corner), motion.perp_dot(corner), motion.dot(motion));
    let room = radius * radius * squared - across * across;
    let beyond = larger(along - squared, 0.0);
    let needed = larger(GRAZE * radius * radius * squared, beyond * beyond);
    (larger(-along, needed - room), (along - room.sqrt()) / squared)
}

#[inline(always)]
fn hit_at(time: f64, radius: f64, motion: DVec2, corner: DVec2) -> FineHit {
    if time <= 0.0 {
        return (0.0, corner * (-1.0 / corner.length()));
    }
    (time, (motion * time - corner) * (1.0 / radius))
}

/// Unlike `max`, it is one instruction. If either is NaN, it is the second.
#[inline(always)]
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
