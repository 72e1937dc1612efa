//! The idea in plain Rust, for shapes that do not start inside one another.

use pong_mixed::bounce;
use shapes::{Circle, Hit, Rect, Vec2, vec2};

// ANCHOR: grow
/// The obstacle, with half of the mover's size added on every side.
pub fn grow(obstacle: Rect, size: Vec2) -> Rect {
    Rect { min: obstacle.min - size / 2.0, max: obstacle.max + size / 2.0 }
}
// ANCHOR_END: grow

// ANCHOR: in_and_out
/// When a number that moves from `start` goes into the shadow, and when it comes out.
pub fn in_and_out(start: f32, motion: f32, min: f32, max: f32) -> (f32, f32) {
    if motion > 0.0 {
        ((min - start) / motion, (max - start) / motion)
    } else if motion < 0.0 {
        ((max - start) / motion, (min - start) / motion)
    } else if min < start && start < max {
        (-f32::INFINITY, f32::INFINITY) // It is still, and always in.
    } else {
        (f32::INFINITY, -f32::INFINITY) // It is still, and never in.
    }
}
// ANCHOR_END: in_and_out

// ANCHOR: sweep_point
/// When a moving point is first blocked by a box.
pub fn sweep_point(start: Vec2, motion: Vec2, rect: Rect) -> Option<Hit> {
    let (x_in, x_out) = in_and_out(start.x, motion.x, rect.min.x, rect.max.x);
    let (y_in, y_out) = in_and_out(start.y, motion.y, rect.min.y, rect.max.y);
    let last_in = x_in.max(y_in);
    let first_out = x_out.min(y_out);
    if last_in >= first_out {
        return None; // It goes past a corner.
    }
    if last_in >= 1.0 {
        return None; // It stops short.
    }
    if last_in < 0.0 {
        return None; // The box is behind it.
    }
    if x_in > y_in {
        Some(Hit { time: last_in, normal: vec2(-motion.x.signum(), 0.0) })
    } else {
        Some(Hit { time: last_in, normal: vec2(0.0, -motion.y.signum()) })
    }
}
// ANCHOR_END: sweep_point

// ANCHOR: first_hit
/// The earlier of two hits, either of which may be missing.
pub fn earlier(a: Option<Hit>, b: Option<Hit>) -> Option<Hit> {
    let Some(first) = a else { return b };
    let Some(second) = b else { return a };
    if second.time < first.time { b } else { a }
}

/// The earliest hit on any of the boxes.
pub fn first_hit(start: Vec2, motion: Vec2, boxes: &[Rect]) -> Option<Hit> {
    let mut first = None;
    for &rect in boxes {
        first = earlier(first, sweep_point(start, motion, rect));
    }
    first
}
// ANCHOR_END: first_hit

// ANCHOR: move_point
/// The gap left after a hit, so that rounding cannot put the point inside a box.
pub const SKIN: f32 = 0.01;

/// Moves a point for one tick, sliding along the boxes. Returns its new place and velocity.
pub fn move_point(mut point: Vec2, mut velocity: Vec2, boxes: &[Rect]) -> (Vec2, Vec2) {
    let mut time_left = 1.0;
    while let Some(hit) = first_hit(point, velocity * time_left, boxes) {
        point += velocity * time_left * hit.time + hit.normal * SKIN;
        velocity -= hit.normal * velocity.dot(hit.normal);
        time_left *= 1.0 - hit.time;
    }
    (point + velocity * time_left, velocity)
}
// ANCHOR_END: move_point

// ANCHOR: sweep_corner
/// When a moving circle is first blocked by a single point.
pub fn sweep_corner(circle: Circle, motion: Vec2, corner: Vec2) -> Option<Hit> {
    let way = motion.normalize_or_zero();
    let along = way.dot(corner - circle.center);
    let across = way.perp_dot(corner - circle.center);
    if across.abs() >= circle.radius {
        return None;
    }
    let short = (circle.radius * circle.radius - across * across).sqrt();
    let distance = along - short;
    if distance < 0.0 || distance >= motion.length() {
        return None;
    }
    let normal = (circle.center + way * distance - corner) / circle.radius;
    Some(Hit { time: distance / motion.length(), normal })
}
// ANCHOR_END: sweep_corner

// ANCHOR: sweep_circle
/// When a moving circle is first blocked by a box.
pub fn sweep_circle(circle: Circle, motion: Vec2, obstacle: Rect) -> Option<Hit> {
    let wide = grow(obstacle, vec2(2.0 * circle.radius, 0.0));
    let tall = grow(obstacle, vec2(0.0, 2.0 * circle.radius));
    let mut first = first_hit(circle.center, motion, &[wide, tall]);
    for corner in obstacle.corners() {
        first = earlier(first, sweep_corner(circle, motion, corner));
    }
    first
}
// ANCHOR_END: sweep_circle

// ANCHOR: move_ball
/// Moves a ball for one tick, bouncing up to 16 times. Returns its new centre and velocity.
pub fn move_ball(mut ball: Circle, mut velocity: Vec2, boxes: &[Rect]) -> (Vec2, Vec2) {
    let mut time_left = 1.0;
    for _ in 0..16 {
        let motion = velocity * time_left;
        let mut first = None;
        for &rect in boxes {
            first = earlier(first, sweep_circle(ball, motion, rect));
        }
        let Some(hit) = first else { return (ball.center + motion, velocity) };
        ball.center += motion * hit.time + hit.normal * SKIN;
        velocity = bounce(velocity, hit.normal);
        time_left *= 1.0 - hit.time;
    }
    (ball.center, velocity)
}
// ANCHOR_END: move_ball
