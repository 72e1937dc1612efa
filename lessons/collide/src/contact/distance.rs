//! How far apart are two convex shapes? Add a radius to each, and the same answer serves for
//! circles, capsules and boxes with round corners.

use crate::contact::gjk::{between, middle};
use crate::polygon_contact;
use shapes::{Contact, Vec2};

/// The distance between two convex shapes, or 0 if they overlap.
///
/// The corners may go round either way, and may be repeated or in line. One corner is a point, and
/// two are a segment. A shape with no corners, or with a NaN, is infinitely far from everything.
///
/// ```
/// # use collide::*;
/// let square = Rect::new(0.0, 0.0, 4.0, 4.0).corners();
/// assert_eq!(convex_distance(&square, &[vec2(7.0, 8.0)]), 5.0);
/// ```
pub fn convex_distance(a: &[Vec2], b: &[Vec2]) -> f32 {
    let (Some(middle_a), Some(middle_b)) = (middle(a), middle(b)) else { return f32::INFINITY };
    between(a, b, middle_b - middle_a).map_or(0.0, |nearest| nearest.distance() as f32)
}

/// A point on each of two convex shapes that is as near to the other as any, if they are apart.
///
/// ```
/// # use collide::*;
/// let square = Rect::new(0.0, 0.0, 4.0, 4.0).corners();
/// let (on_square, _) = nearest_points(&square, &[vec2(7.0, 1.0), vec2(9.0, 9.0)]).unwrap();
/// assert_eq!(on_square, vec2(4.0, 1.0));
/// ```
pub fn nearest_points(a: &[Vec2], b: &[Vec2]) -> Option<(Vec2, Vec2)> {
    let nearest = between(a, b, middle(b)? - middle(a)?)?;
    let on_b = nearest.on_a() - nearest.normal() * nearest.distance();
    Some((nearest.on_a().narrow(), on_b.narrow()))
}

/// The shortest push that takes `a` out of `b`, when each reaches its radius beyond its corners.
/// One corner makes a circle, and two make a capsule. Touching counts.
///
/// ```
/// # use collide::*;
/// let square = Rect::new(0.0, 0.0, 4.0, 4.0).corners();
/// let capsule = [vec2(6.0, -9.0), vec2(6.0, 9.0)];
/// let contact = rounded_contact(&capsule, 3.0, &square, 0.0);
/// assert_eq!(contact, Some(Contact { normal: vec2(1.0, 0.0), depth: 1.0 }));
/// ```
pub fn rounded_contact(a: &[Vec2], a_radius: f32, b: &[Vec2], b_radius: f32) -> Option<Contact> {
    let (guess, reach) = (middle(b)? - middle(a)?, f64::from(a_radius) + f64::from(b_radius));
    let (normal, depth) = match between(a, b, guess) {
        Some(nearest) => (nearest.normal().narrow(), reach - nearest.distance()),
        None => {
            let Contact { normal, depth } = overlap(a, b);
            (normal, reach + f64::from(depth))
        }
    };
    (depth >= 0.0).then_some(Contact { normal, depth: depth as f32 })
}

/// The push for shapes that are known to overlap. Lesson 08 works in `f32`, and may just miss a
/// bare touch. So then it is asked again, with `a` nudged a few roundings into `b`.
pub fn overlap(a: &[Vec2], b: &[Vec2]) -> Contact {
    polygon_contact(a, b).unwrap_or_else(|| {
        let size = a.iter().chain(b).fold(0.0, |size: f32, at| size.max(at.abs().max_element()));
        let ways = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y];
        let nudged = ways
            .into_iter()
            .find_map(|way| polygon_contact(&crate::placed(a, way * size * 8.0 * f32::EPSILON), b));
        Contact { normal: nudged.map_or(Vec2::NEG_Y, |contact| contact.normal), depth: 0.0 }
    })
}
