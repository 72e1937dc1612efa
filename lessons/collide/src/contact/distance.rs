//! How far apart are two convex shapes? Add a radius to each, and the same answer serves for
//! circles, capsules and boxes with round corners.

use crate::contact::gjk::{between, middle};
use crate::contact::grown::{Face, MOST_CORNERS, gap, grow, hull};
use crate::few::Few;
use crate::wide::narrow;
use glam::DVec2;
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
    Some((nearest.on_a().as_vec2(), on_b.as_vec2()))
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
        Some(nearest) => (nearest.normal().as_vec2(), reach - nearest.distance()),
        None => {
            let Contact { normal, depth } = overlap(a, b);
            (normal, reach + f64::from(depth))
        }
    };
    (depth >= 0.0).then_some(Contact { normal, depth: depth as f32 })
}

/// The push for shapes that are known to overlap: the way out of the one, grown by the other.
pub fn overlap(a: &[Vec2], b: &[Vec2]) -> Contact {
    let mut faces = Few::<Face, MOST_CORNERS>::default();
    grow(&hull(b), &hull(a), |face| faces.push(face));
    let gap = gap(&faces, DVec2::ZERO);
    Contact { normal: narrow(gap.normal), depth: (0.0 - gap.size).max(0.0) as f32 }
}
