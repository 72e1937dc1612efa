//! Do two convex shapes overlap? Look for a direction in which their shadows have a gap.
//! If there is one, it is at right angles to one of their sides.
//!
//! ```text
//!     /\      +--+
//!    /  \    /  /
//!   +----+  +--+
//!   ======  =====     a gap on any axis proves that they are apart
//! ```

use shapes::{Circle, Contact, Vec2};

/// The two ends of a shape's shadow on an axis.
#[derive(Clone, Copy)]
pub struct Shadow {
    pub min: f32,
    pub max: f32,
}

pub fn shadow(corners: &[Vec2], axis: Vec2) -> Shadow {
    let (mut min, mut max) = (f32::INFINITY, f32::NEG_INFINITY);
    for corner in corners {
        let along = corner.dot(axis);
        min = if along < min { along } else { min };
        max = if along > max { along } else { max };
    }
    Shadow { min, max }
}

/// The shortest push along one axis that parts shadow `a` from `b`, or `None` if there is a gap.
/// The axis may have any length: dividing by it last keeps the gap test exact.
pub fn push_along(axis: Vec2, a: Shadow, b: Shadow) -> Option<Contact> {
    let (forwards, backwards) = (b.max - a.min, a.max - b.min);
    let (way, overlap) = if forwards < backwards { (axis, forwards) } else { (-axis, backwards) };
    let length = axis.length();
    (overlap >= 0.0).then_some(Contact { normal: way / length, depth: overlap / length })
}

/// A side shorter than this has no direction to speak of. Its square still fits in an `f32`.
const NO_LENGTH: f32 = 1e-15;

/// The shortest push that takes convex polygon `a` out of `b`, if they overlap.
///
/// Touching counts. The corners may go round either way. One corner is a point, and two a wall.
///
/// ```
/// # use collide::*;
/// let wedge = [vec2(0.0, 0.0), vec2(4.0, 0.0), vec2(2.0, 4.0)];
/// let contact = polygon_contact(&wedge, &Rect::new(-9.0, 3.0, 20.0, 5.0).corners()).unwrap();
/// assert_eq!((contact.normal, contact.depth), (vec2(0.0, -1.0), 1.0));
/// ```
pub fn polygon_contact(a: &[Vec2], b: &[Vec2]) -> Option<Contact> {
    let test = |axis: Vec2| push_along(axis, shadow(a, axis), shadow(b, axis));
    // Lesson 01's axes come first. They reject most pairs, and settle points and flat shapes.
    let mut best = shorter(test(Vec2::X)?, test(Vec2::Y)?);
    for corners in [a, b] {
        let mut previous = *corners.last()?;
        for &corner in corners {
            let axis = (corner - previous).perp();
            if axis.is_nan() || axis.length_squared() > NO_LENGTH * NO_LENGTH {
                best = shorter(best, test(axis)?);
            }
            previous = corner;
        }
    }
    Some(best)
}

fn shorter(a: Contact, b: Contact) -> Contact {
    if b.depth < a.depth { b } else { a }
}

/// The shortest push that takes a circle out of a convex polygon, if they overlap.
///
/// ```
/// # use collide::*;
/// let square = Rect::new(0.0, 0.0, 10.0, 10.0).corners();
/// assert_eq!(circle_polygon_contact(Circle::new(vec2(-4.0, -4.0), 5.0), &square), None);
/// let contact = circle_polygon_contact(Circle::new(vec2(-3.0, -4.0), 6.0), &square);
/// assert_eq!(contact.unwrap().depth, 1.0);
/// ```
pub fn circle_polygon_contact(circle: Circle, polygon: &[Vec2]) -> Option<Contact> {
    let mut axes = side_axes(polygon);
    axes.push(corner_axis(circle.center, polygon)?);
    let mut best = Contact { normal: Vec2::NEG_Y, depth: f32::INFINITY };
    for axis in axes {
        best = shorter(best, push_along(axis, circle_shadow(circle, axis), shadow(polygon, axis))?);
    }
    Some(best)
}

pub fn circle_shadow(circle: Circle, axis: Vec2) -> Shadow {
    let (middle, half) = (circle.center.dot(axis), circle.radius * axis.length());
    Shadow { min: middle - half, max: middle + half }
}

/// A circle has no sides. The one axis that it adds runs from the nearest corner to its centre.
pub fn corner_axis(center: Vec2, polygon: &[Vec2]) -> Option<Vec2> {
    let offsets = polygon.iter().map(|&corner| center - corner);
    let nearest = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
    Some(if nearest.length() < NO_LENGTH { Vec2::X } else { nearest })
}

/// The direction at right angles to each side.
pub fn side_axes(corners: &[Vec2]) -> Vec<Vec2> {
    let axes = crate::sides(corners).into_iter().map(|side| (side.end - side.start).perp());
    axes.filter(|axis| axis.is_nan() || axis.length() > NO_LENGTH).collect()
}

/// A shape is convex if no side has corners on both sides of it.
///
/// ```
/// # use collide::*;
/// assert!(is_convex(&[vec2(0.0, 0.0), vec2(4.0, 2.0), vec2(0.0, 4.0)]));
/// assert!(!is_convex(&[vec2(0.0, 0.0), vec2(4.0, 2.0), vec2(0.0, 4.0), vec2(1.0, 2.0)]));
/// ```
pub fn is_convex(corners: &[Vec2]) -> bool {
    crate::sides(corners).into_iter().all(|side| {
        let turn = |corner: &Vec2| (side.end - side.start).perp_dot(*corner - side.start);
        corners.iter().all(|c| turn(c) >= 0.0) || corners.iter().all(|c| turn(c) <= 0.0)
    })
}
