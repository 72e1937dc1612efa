//! Lesson 16, second exercise: finish the function.
//!
//! The corners go clockwise on the screen. Is the second one an ear? Its triangle is made of the first
//! three corners.

use canvas::Vec2;

pub fn second_is_ear(corners: &[Vec2]) -> bool {
    let (a, b, c) = (corners[0], corners[1], corners[2]);
    turn(a, b, c) > 0.0
}

/// More than 0 if the way from a to b to c turns right.
fn turn(a: Vec2, b: Vec2, c: Vec2) -> f32 {
    (b - a).perp_dot(c - b)
}
