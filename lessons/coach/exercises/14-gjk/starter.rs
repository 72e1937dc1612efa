//! Lesson 14, GJK's loop: mend the function.
//!
//! Return the distance between two convex shapes, or 0 if they overlap. This loop stops as soon as
//! the new corner is no nearer to the origin than `nearest` is. That is too soon.

use collide::{Segment, Vec2, nearest_on_segment};

pub fn gap_between(a: &[Vec2], b: &[Vec2]) -> f32 {
    let mut p = a[0] - b[0];
    let mut q = p;
    for _ in 0..20 {
        let nearest = nearest_to_origin(p, q);
        let new = support(a, -nearest) - support(b, nearest);
        if nearest.length() - new.length() < 0.0001 {
            break;
        }
        if holds_origin(p, q, new) {
            return 0.0;
        }
        if nearest_to_origin(p, new).length() < nearest_to_origin(q, new).length() {
            q = new;
        } else {
            p = new;
        }
    }
    nearest_to_origin(p, q).length()
}

/// The corner that lies furthest in a direction.
fn support(corners: &[Vec2], way: Vec2) -> Vec2 {
    let mut best = corners[0];
    for &corner in corners {
        if corner.dot(way) > best.dot(way) {
            best = corner;
        }
    }
    best
}

/// The point between `p` and `q` that is nearest to the origin.
fn nearest_to_origin(p: Vec2, q: Vec2) -> Vec2 {
    nearest_on_segment(Vec2::ZERO, Segment::new(p, q))
}

/// Is the origin on the same side of all three sides of the triangle?
fn holds_origin(p: Vec2, q: Vec2, r: Vec2) -> bool {
    let (one, two, three) = (p.perp_dot(q), q.perp_dot(r), r.perp_dot(p));
    one * two > 0.0 && two * three > 0.0
}
