//! Does a circle touch a box? Find the box's nearest point to the centre, and measure to that.
//!
//! ```text
//!   center
//!       o
//!        \  offset
//!         +--------+
//!  nearest|        |
//!         +--------+
//! ```

use shapes::{Circle, Contact, Rect, Vec2, vec2};

/// A centre closer to the box than this counts as on it. Its square still fits well in an `f32`.
const ON_THE_BOX: f32 = 1e-15;

/// The point in the box that is nearest to `point`.
pub fn nearest_point(point: Vec2, rect: Rect) -> Vec2 {
    point.max(rect.min).min(rect.max)
}

/// The shortest push that takes the circle out of the box, if they overlap. Touching counts.
pub fn circle_box_contact(circle: Circle, rect: Rect) -> Option<Contact> {
    let offset = circle.center - nearest_point(circle.center, rect);
    let touching = offset.length_squared() <= circle.radius * circle.radius;
    if !touching || rect.is_nan() {
        return None;
    }
    let distance = offset.length();
    if distance < ON_THE_BOX {
        let out = way_out(circle.center, rect);
        return Some(Contact { normal: out.normal, depth: out.depth + circle.radius });
    }
    Some(Contact { normal: offset / distance, depth: (circle.radius - distance).max(0.0) })
}

/// The shortest way out for a point that is inside a box: through the nearest side.
pub fn way_out(point: Vec2, rect: Rect) -> Contact {
    let left = Contact { normal: vec2(-1.0, 0.0), depth: point.x - rect.min.x };
    let right = Contact { normal: vec2(1.0, 0.0), depth: rect.max.x - point.x };
    let up = Contact { normal: vec2(0.0, -1.0), depth: point.y - rect.min.y };
    let down = Contact { normal: vec2(0.0, 1.0), depth: rect.max.y - point.y };
    let mut best = left;
    for way in [right, up, down] {
        if way.depth < best.depth {
            best = way;
        }
    }
    best
}

// ANCHOR: bounce
/// The velocity after a bounce. A ball that is already leaving is left alone.
pub fn bounce(velocity: Vec2, normal: Vec2) -> Vec2 {
    let outwards = velocity.dot(normal);
    if outwards < 0.0 { velocity - 2.0 * outwards * normal } else { velocity }
}
// ANCHOR_END: bounce
