//! GJK and conservative advancement in beginner's Rust. Where the origin is right on a line
//! between two corners, rounding can leave a tiny distance that should be 0. A sweep that runs
//! close beside its obstacle takes thousands of steps.

use round_movers::plain::nearest_on_segment;
use shapes::{Segment, Vec2};

// ANCHOR: support
/// The corner that lies furthest in a direction.
pub fn support(corners: &[Vec2], way: Vec2) -> Vec2 {
    let mut best = corners[0];
    for &corner in corners {
        if corner.dot(way) > best.dot(way) {
            best = corner;
        }
    }
    best
}
// ANCHOR_END: support

// ANCHOR: helpers
/// The point between `p` and `q` that is nearest to the origin.
pub fn nearest_to_origin(p: Vec2, q: Vec2) -> Vec2 {
    if p == q { p } else { nearest_on_segment(Vec2::ZERO, Segment::new(p, q)) }
}

/// Is the origin in the triangle? Seen from there, each side must go round the same way.
pub fn holds_origin(p: Vec2, q: Vec2, r: Vec2) -> bool {
    let (one, two, three) = (p.perp_dot(q), q.perp_dot(r), r.perp_dot(p));
    one * two > 0.0 && two * three > 0.0
}
// ANCHOR_END: helpers

// ANCHOR: convex_distance
/// A length smaller than this is only rounding, for shapes that fit on the screen.
pub const TINY: f32 = 0.001;

/// The distance between two convex shapes, or 0 if they overlap.
pub fn convex_distance(a: &[Vec2], b: &[Vec2]) -> f32 {
    let mut p = a[0] - b[0];
    let mut q = p;
    for _ in 0..20 {
        let nearest = nearest_to_origin(p, q);
        let new = support(a, -nearest) - support(b, nearest);
        let at_most = nearest.length();
        let at_least = new.dot(nearest.normalize_or_zero()).max(0.0);
        if at_most - at_least < TINY {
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
// ANCHOR_END: convex_distance

// ANCHOR: moved
/// The corners, turned about `pivot` and then shifted. A positive `angle` is clockwise.
pub fn moved(corners: &[Vec2], pivot: Vec2, motion: Vec2, angle: f32) -> Vec<Vec2> {
    let mut new = Vec::new();
    for &corner in corners {
        new.push(pivot + Vec2::from_angle(angle).rotate(corner - pivot) + motion);
    }
    new
}
// ANCHOR_END: moved

// ANCHOR: sweep_turning
/// The time at which a shape that turns about a moving pivot comes within 0.01 of an obstacle.
pub fn sweep_turning(
    mover: &[Vec2],
    pivot: Vec2,
    motion: Vec2,
    angle: f32,
    obstacle: &[Vec2],
) -> Option<f32> {
    let mut arm: f32 = 0.0;
    for &corner in mover {
        arm = arm.max(corner.distance(pivot));
    }
    let top_speed = motion.length() + arm * angle.abs();
    let mut time = 0.0;
    while time <= 1.0 {
        let shape = moved(mover, pivot, motion * time, angle * time);
        let gap = convex_distance(&shape, obstacle);
        if gap < 0.01 {
            return Some(time);
        }
        time += gap / top_speed;
    }
    None
}
// ANCHOR_END: sweep_turning
