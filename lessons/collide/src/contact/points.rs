//! Is a point in a shape? For a polygon, walk off to the right and count the sides that you cross.
//!
//! ```text
//!    +----+    +----+
//!    | o--|----|----|-->     three crossings: odd, so inside
//!    |    +----+    |
//!    +--------------+
//! ```

use crate::side;
use shapes::{Circle, Rect, Segment, Vec2};

/// A point and a box (lesson 11).
///
/// ```
/// # use collide::*;
/// assert!(point_in_box(vec2(10.0, 4.0), Rect::new(0.0, 0.0, 10.0, 10.0)));
/// ```
///
/// Is the point in the box, or on its edge?
pub fn point_in_box(point: Vec2, rect: Rect) -> bool {
    let in_x = rect.min.x <= point.x && point.x <= rect.max.x;
    let in_y = rect.min.y <= point.y && point.y <= rect.max.y;
    in_x && in_y
}

/// Is the point in the circle, or on its edge?
pub fn point_in_circle(point: Vec2, circle: Circle) -> bool {
    (point - circle.center).length_squared() <= circle.radius * circle.radius
}

/// Is the point in the polygon, or on its edge? It may have dents, and may go round either way.
///
/// ```
/// # use collide::*;
/// let dart = [vec2(0.0, 0.0), vec2(8.0, 4.0), vec2(0.0, 8.0), vec2(3.0, 4.0)];
/// assert!(point_in_polygon(vec2(5.0, 4.0), &dart));
/// assert!(!point_in_polygon(vec2(1.0, 4.0), &dart));
/// ```
pub fn point_in_polygon(point: Vec2, corners: &[Vec2]) -> bool {
    let (mut inside, mut on_edge) = (false, false);
    for (i, &a) in corners.iter().enumerate() {
        let b = corners[(i + 1) % corners.len()];
        let side = side(Segment::new(a, b), point);
        if side.is_nan() {
            return false;
        }
        on_edge |= side == 0.0 && point_in_box(point, Rect { min: a.min(b), max: a.max(b) });
        // The sign of `side` says whether the crossing is to the right, with no division.
        if (a.y > point.y) != (b.y > point.y) && (side > 0.0) == (b.y > a.y) {
            inside = !inside;
        }
    }
    inside || on_edge
}
