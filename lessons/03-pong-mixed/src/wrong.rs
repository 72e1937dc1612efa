//! Two WRONG methods, kept so that their faults can be seen. Do not copy them without
//! reading the chapter: the first is sometimes good enough, and the second never is.

use crate::nearest::way_out;
use shapes::{Circle, Contact, Rect, Vec2, vec2};

// ANCHOR: as_a_box
/// WRONG at the corners: lesson 01's test, on the box round the ball.
pub fn ball_as_a_box(ball: Circle, b: Rect) -> bool {
    let a = Rect::around(ball.center, vec2(2.0 * ball.radius, 2.0 * ball.radius));
    let overlap_x = a.min.x <= b.max.x && b.min.x <= a.max.x;
    let overlap_y = a.min.y <= b.max.y && b.min.y <= a.max.y;
    overlap_x && overlap_y
}
// ANCHOR_END: as_a_box

/// The box round the ball.
pub fn bounding_box(ball: Circle) -> Rect {
    Rect::around(ball.center, vec2(2.0 * ball.radius, 2.0 * ball.radius))
}

/// The shortest push that takes the ball's box out of the paddle.
pub fn box_contact(ball: Circle, paddle: Rect) -> Option<Contact> {
    ball_as_a_box(ball, paddle).then(|| way_out(ball.center, paddle.grown(ball.radius)))
}

// ANCHOR: flip
/// WRONG: turns the ball round on every frame in which it touches the paddle.
pub fn flip(velocity: Vec2) -> Vec2 {
    vec2(-velocity.x, velocity.y)
}
// ANCHOR_END: flip
