//! A capsule is every point within a radius of a segment, its spine. A circle is a capsule with
//! no length, and a wall is one with no radius, so one test serves for them all.
//!
//! ```text
//!    .-----------------.
//!   (   o===========o   )
//!    '-----------------'
//! ```

use crate::wide::{between, narrow};
use crate::{first_touch, side};
use glam::DVec2;
use shapes::{Circle, Contact, Segment, Vec2};

/// Every point that is within `radius` of the spine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capsule {
    pub spine: Segment,
    pub radius: f32,
}

impl Capsule {
    pub const fn new(start: Vec2, end: Vec2, radius: f32) -> Capsule {
        Capsule { spine: Segment::new(start, end), radius }
    }
}

/// From the point to the nearest place on the wall. Beside the wall, this is worked out square
/// to it, so that its direction is right however short it is.
pub fn to_segment(point: Vec2, wall: Segment) -> DVec2 {
    let (start, end) = (between(point, wall.start), between(point, wall.end));
    let along = between(wall.start, wall.end);
    if start.dot(along) >= 0.0 {
        start
    } else if end.dot(along) <= 0.0 {
        end
    } else {
        let (across, squared) = (along.perp_dot(start), along.dot(along));
        DVec2 { x: -along.y * across / squared, y: along.x * across / squared }
    }
}

/// The point on the segment that is nearest to `point`.
///
/// ```
/// # use collide::*;
/// let wall = Segment::new(vec2(0.0, 0.0), vec2(8.0, 6.0));
/// assert_eq!(nearest_on_segment(vec2(1.0, 7.0), wall), vec2(4.0, 3.0));
/// ```
pub fn nearest_on_segment(point: Vec2, segment: Segment) -> Vec2 {
    let offset = to_segment(point, segment);
    narrow(point.as_dvec2() + offset)
}

/// Is the point in the capsule? Its edge counts.
///
/// ```
/// # use collide::*;
/// let arm = Capsule::new(vec2(0.0, 0.0), vec2(10.0, 0.0), 5.0);
/// assert!(point_in_capsule(vec2(13.0, 4.0), arm) && !point_in_capsule(vec2(14.0, 4.0), arm));
/// ```
pub fn point_in_capsule(point: Vec2, capsule: Capsule) -> bool {
    circle_capsule_contact(Circle::new(point, 0.0), capsule).is_some()
}

/// The shortest push that takes the circle off the wall, if they overlap. Touching counts.
///
/// ```
/// # use collide::*;
/// let floor = Segment::new(vec2(0.0, 10.0), vec2(8.0, 10.0));
/// let contact = circle_segment_contact(Circle::new(vec2(4.0, 7.0), 5.0), floor);
/// assert_eq!(contact, Some(Contact { normal: vec2(0.0, -1.0), depth: 2.0 }));
/// ```
pub fn circle_segment_contact(circle: Circle, wall: Segment) -> Option<Contact> {
    circle_capsule_contact(circle, Capsule { spine: wall, radius: 0.0 })
}

/// The shortest push that takes the circle out of the capsule, if they overlap.
///
/// ```
/// # use collide::*;
/// let arm = Capsule::new(vec2(0.0, 0.0), vec2(10.0, 0.0), 2.0);
/// let contact = circle_capsule_contact(Circle::new(vec2(5.0, 4.0), 3.0), arm);
/// assert_eq!(contact, Some(Contact { normal: vec2(0.0, 1.0), depth: 1.0 }));
/// ```
pub fn circle_capsule_contact(circle: Circle, capsule: Capsule) -> Option<Contact> {
    let offset = to_segment(circle.center, capsule.spine);
    let reach = circle.radius as f64 + capsule.radius as f64;
    if offset.length() == 0.0 {
        return capsule_contact(Capsule::new(circle.center, circle.center, circle.radius), capsule);
    }
    within_reach(offset, reach)
}

/// The shortest push that takes the capsule off the wall, if they overlap.
///
/// ```
/// # use collide::*;
/// let hero = Capsule::new(vec2(0.0, 0.0), vec2(0.0, 9.0), 2.0);
/// let contact = capsule_segment_contact(hero, Segment::new(vec2(-9.0, 10.0), vec2(9.0, 10.0)));
/// assert_eq!(contact, Some(Contact { normal: vec2(0.0, -1.0), depth: 1.0 }));
/// ```
pub fn capsule_segment_contact(capsule: Capsule, wall: Segment) -> Option<Contact> {
    capsule_contact(capsule, Capsule { spine: wall, radius: 0.0 })
}

/// The shortest push that takes `a` out of `b`, if they overlap. Touching counts.
///
/// ```
/// # use collide::*;
/// let sword = Capsule::new(vec2(-9.0, 0.0), vec2(3.0, 0.0), 1.0);
/// let contact = capsule_contact(sword, Capsule::new(vec2(0.0, -9.0), vec2(0.0, 9.0), 2.0));
/// assert_eq!(contact, Some(Contact { normal: vec2(-1.0, 0.0), depth: 6.0 }));
/// ```
pub fn capsule_contact(a: Capsule, b: Capsule) -> Option<Contact> {
    let reach = a.radius as f64 + b.radius as f64;
    let ends = |spine: Segment| [spine.start, spine.end];
    if reach.is_nan() || ends(a.spine).iter().chain(&ends(b.spine)).any(|end| end.is_nan()) {
        return None;
    }
    // Spines that do not cross are nearest at an end of one of them.
    let from_a = ends(a.spine).map(|end| to_segment(end, b.spine));
    let from_b = ends(b.spine).map(|end| to_segment(end, a.spine));
    let offsets = from_a.into_iter().chain(from_b.map(|it| -it));
    let shortest = offsets.min_by(|one, other| one.dot(*one).total_cmp(&other.dot(*other)))?;
    if shortest.length() > 0.0 && first_touch(a.spine, b.spine).is_none() {
        return within_reach(shortest, reach);
    }
    // They cross, so one end must be pushed back over the other's line. For two points in the
    // same place, every way is equally short, and we choose up.
    let ways = uncross(a.spine, b.spine, 1.0).chain(uncross(b.spine, a.spine, -1.0));
    let (depth, normal) = ways.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, Vec2::NEG_Y));
    Some(Contact { normal, depth: (depth + reach) as f32 })
}

/// The push, for two spines that are `offset` apart.
fn within_reach(offset: DVec2, reach: f64) -> Option<Contact> {
    // Squaring can round an exact touch apart, by far less than an `f32` can show.
    let touching = offset.dot(offset) <= reach * reach * (1.0 + 8.0 * f64::EPSILON);
    touching.then(|| Contact {
        normal: narrow(offset * (-1.0 / offset.length())),
        depth: (reach - offset.length()).max(0.0) as f32,
    })
}

/// The two pushes that put all of `spine` on one side of the line, each turned by `sign`.
fn uncross(spine: Segment, line: Segment, sign: f64) -> impl Iterator<Item = (f64, Vec2)> {
    let along = between(line.start, line.end);
    let (right, length) = (along.perp(), along.length());
    let (start, end) = (side(line, spine.start) / length, side(line, spine.end) / length);
    let ways = [(start.max(end), -sign), (-start.min(end), sign)];
    let push = move |(depth, way): (f64, f64)| (depth.max(0.0), narrow(right * (way / length)));
    ways.into_iter().filter(move |_| length > 0.0).map(push)
}
