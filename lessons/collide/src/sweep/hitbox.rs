//! When does a moving polygon first touch another? A first touch is always a corner on a side,
//! but the corner may belong to either shape.
//!
//! ```text
//!   +----+ - - - - - - - >
//!   |    |  < - - - - <====   the spike's tip, swept backwards
//!   +----+ - - - - - - - >
//! ```

use crate::sweep::walls::first_of;
use crate::{first_touch, nearest_hit, side};
use shapes::{Hit, Segment, Vec2};

/// A hitbox's sides: from each corner to the next, and from the last back to the first.
///
/// ```
/// # use collide::*;
/// let [a, b, c] = [vec2(0.0, 0.0), vec2(4.0, 0.0), vec2(0.0, 3.0)];
/// assert_eq!(sides(&[a, b, c]), [Segment::new(a, b), Segment::new(b, c), Segment::new(c, a)]);
/// ```
pub fn sides(corners: &[Vec2]) -> Vec<Segment> {
    each_side(corners).collect()
}

/// The same sides, one at a time, with no list to make.
pub fn each_side(corners: &[Vec2]) -> impl Iterator<Item = Segment> + Clone {
    let side = |index: usize| Segment::new(corners[index], corners[(index + 1) % corners.len()]);
    (0..corners.len()).map(side)
}

/// Every side of `shape`, as it looks from each of the corners in turn.
pub fn seen_from(corners: &[Vec2], shape: &[Vec2]) -> Vec<Segment> {
    let mut walls = Vec::new();
    for side in sides(shape) {
        for &corner in corners {
            walls.push(Segment::new(side.start - corner, side.end - corner));
        }
    }
    walls
}

/// The first time that one of the moving corners touches a side of `shape`.
///
/// This is half of [`sweep_hitbox`]: alone, it misses whatever fits between two corners.
///
/// ```
/// # use collide::*;
/// let corners = Rect::new(0.0, 0.0, 4.0, 4.0).corners();
/// let hit = sweep_corners(&corners, vec2(10.0, 0.0), &[vec2(12.0, -2.0), vec2(8.0, 6.0)]);
/// assert_eq!(hit.unwrap().time, 0.5);
/// ```
pub fn sweep_corners(corners: &[Vec2], motion: Vec2, shape: &[Vec2]) -> Option<Hit> {
    nearest_hit(Segment::new(Vec2::ZERO, motion), &seen_from(corners, shape))
}

/// The first touch between a moving hitbox and a still one. Two corners make a wall.
///
/// Either may have dents, and may go round either way. If they overlap already, the time is 0 and
/// the normal points against the motion. If both move, pass the difference of their motions.
///
/// ```
/// # use collide::*;
/// let mover = Rect::new(0.0, 0.0, 4.0, 4.0).corners();
/// let spike = [vec2(6.0, 2.0), vec2(10.0, 1.0), vec2(10.0, 3.0)];
/// let hit = sweep_hitbox(&mover, vec2(10.0, 0.0), &spike).unwrap();
/// assert_eq!((hit.time, hit.normal), (0.2, vec2(-1.0, 0.0)));
/// ```
pub fn sweep_hitbox(mover: &[Vec2], motion: Vec2, obstacle: &[Vec2]) -> Option<Hit> {
    if motion.is_nan() || any_nan(mover, obstacle) {
        return None;
    }
    if hitboxes_overlap(mover, obstacle) {
        return Some(Hit { time: 0.0, normal: (-motion).normalize_or(Vec2::NEG_Y) });
    }
    let forwards = sweep_corners(mover, motion, obstacle);
    let backwards = sweep_corners(obstacle, -motion, mover);
    if forwards.zip(backwards).is_some_and(|(a, b)| a.time == b.time) {
        // Corner meets corner, perhaps, so one shape's side may hide the other's.
        return nearest_hit(Segment::new(Vec2::ZERO, motion), &both_ways(mover, obstacle));
    }
    // That normal is the obstacle's way out. The mover's is the opposite.
    let backwards = backwards.map(|hit| Hit { time: hit.time, normal: -hit.normal });
    first_of(forwards, backwards, motion)
}

/// The walls of both sweeps in one list, with those of the backward sweep turned round.
pub fn both_ways(mover: &[Vec2], obstacle: &[Vec2]) -> Vec<Segment> {
    let mut walls = seen_from(mover, obstacle);
    for side in each_side(mover) {
        walls.extend(obstacle.iter().map(|&tip| Segment::new(tip - side.start, tip - side.end)));
    }
    walls
}

/// Do two still hitboxes overlap? Either their sides touch, or one is wholly inside the other.
///
/// ```
/// # use collide::*;
/// let large = Rect::new(0.0, 0.0, 10.0, 10.0).corners();
/// assert!(hitboxes_overlap(&Rect::new(4.0, 4.0, 2.0, 2.0).corners(), &large));
/// assert!(!hitboxes_overlap(&Rect::new(11.0, 4.0, 2.0, 2.0).corners(), &large));
/// ```
pub fn hitboxes_overlap(a: &[Vec2], b: &[Vec2]) -> bool {
    if any_nan(a, b) {
        return false;
    }
    let touches = |side: Segment| each_side(b).any(|wall| first_touch(side, wall).is_some());
    each_side(a).any(touches)
        || a.first().is_some_and(|&corner| contains(b, corner))
        || b.first().is_some_and(|&corner| contains(a, corner))
}

/// Is the point inside? Look to its right, and count the sides in the way: odd means inside.
fn contains(shape: &[Vec2], point: Vec2) -> bool {
    let mut inside = false;
    for wall in each_side(shape) {
        let level = (wall.start.y > point.y) != (wall.end.y > point.y);
        let goes_down = wall.end.y > wall.start.y;
        let on_our_right = (side(wall, point) > 0.0) == goes_down;
        if level && on_our_right {
            inside = !inside;
        }
    }
    inside && shape.len() > 2
}

/// One NaN spoils a whole shape, which then overlaps nothing.
fn any_nan(a: &[Vec2], b: &[Vec2]) -> bool {
    a.iter().chain(b).any(|corner| corner.is_nan())
}

/// A shape's corners, moved.
///
/// ```
/// # use collide::*;
/// let wall = [vec2(0.0, 0.0), vec2(4.0, 0.0)];
/// assert_eq!(placed(&wall, vec2(1.0, 2.0)), [vec2(1.0, 2.0), vec2(5.0, 2.0)]);
/// ```
pub fn placed(shape: &[Vec2], by: Vec2) -> Vec<Vec2> {
    let mut corners = Vec::new();
    for &corner in shape {
        corners.push(corner + by);
    }
    corners
}
