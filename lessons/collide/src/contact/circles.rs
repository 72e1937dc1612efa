//! Do two circles overlap? They do if their centres are no further apart than their radii reach.
//!
//! ```text
//!               a
//!   distance  / |
//!           /   | dy        distance² = dx² + dy²
//!         b ----+
//!            dx
//! ```

use shapes::{Circle, Contact, Vec2};

#[inline]
/// Do the circles share at least one point? Touching counts.
///
/// ```
/// # use collide::*;
/// let ball = Circle::new(vec2(0.0, 0.0), 2.0);
/// assert!(circles_overlap(ball, Circle::new(vec2(3.0, 4.0), 3.0)));
/// assert!(!circles_overlap(ball, Circle::new(vec2(4.0, 4.0), 3.0)));
/// ```
pub fn circles_overlap(a: Circle, b: Circle) -> bool {
    let offset = a.center - b.center;
    let reach = a.radius + b.radius;
    offset.length_squared() <= reach * reach
}

/// Centres closer than this count as the same place. Its square still fits well in an `f32`.
const SAME_PLACE: f32 = 1e-15;

/// The shortest push that takes `a` out of `b`, if they overlap.
///
/// ```
/// # use collide::*;
/// let (a, b) = (Circle::new(vec2(9.0, 3.0), 2.0), Circle::new(vec2(5.0, 6.0), 4.0));
/// assert_eq!(circle_contact(a, b), Some(Contact { normal: vec2(0.8, -0.6), depth: 1.0 }));
/// ```
pub fn circle_contact(a: Circle, b: Circle) -> Option<Contact> {
    if !circles_overlap(a, b) {
        return None;
    }
    let offset = a.center - b.center;
    let distance = offset.length();
    // With the same centre, every way out is equally short. We choose up.
    let normal = if distance < SAME_PLACE { Vec2::NEG_Y } else { offset / distance };
    let depth = (a.radius + b.radius - distance).max(0.0);
    Some(Contact { normal, depth })
}
