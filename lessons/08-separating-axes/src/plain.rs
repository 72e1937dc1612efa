//! The idea in plain Rust, for convex shapes with three or more different corners.

use hitbox_sweep::sides;
use shapes::{Contact, Vec2};

// ANCHOR: shadow
/// The two ends of a shape's shadow on an axis of length 1.
pub fn shadow(corners: &[Vec2], axis: Vec2) -> (f32, f32) {
    let mut min = f32::INFINITY;
    let mut max = -f32::INFINITY;
    for &corner in corners {
        min = min.min(corner.dot(axis));
        max = max.max(corner.dot(axis));
    }
    (min, max)
}
// ANCHOR_END: shadow

// ANCHOR: axes
/// An axis at right angles to each side of both shapes.
pub fn axes(a: &[Vec2], b: &[Vec2]) -> Vec<Vec2> {
    let mut axes = Vec::new();
    for shape in [a, b] {
        for side in sides(shape) {
            axes.push((side.end - side.start).perp().normalize());
        }
    }
    axes
}
// ANCHOR_END: axes

// ANCHOR: polygon_contact
/// The shortest push that takes convex polygon `a` out of `b`, if they overlap.
pub fn polygon_contact(a: &[Vec2], b: &[Vec2]) -> Option<Contact> {
    let mut best = Contact { normal: Vec2::X, depth: f32::INFINITY };
    for axis in axes(a, b) {
        let (a_min, a_max) = shadow(a, axis);
        let (b_min, b_max) = shadow(b, axis);
        let forwards = b_max - a_min;
        let backwards = a_max - b_min;
        if forwards < 0.0 || backwards < 0.0 {
            return None; // There is a gap.
        }
        if forwards < best.depth {
            best = Contact { normal: axis, depth: forwards };
        }
        if backwards < best.depth {
            best = Contact { normal: -axis, depth: backwards };
        }
    }
    Some(best)
}
// ANCHOR_END: polygon_contact

// ANCHOR: turned
/// A shape's corners, turned so that its x axis points along `facing`, and moved to `position`.
pub fn turned(shape: &[Vec2], position: Vec2, facing: Vec2) -> Vec<Vec2> {
    let mut corners = Vec::new();
    for &corner in shape {
        corners.push(position + facing * corner.x + facing.perp() * corner.y);
    }
    corners
}
// ANCHOR_END: turned
