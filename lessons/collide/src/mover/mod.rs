//! Moving a shape.

pub mod ball;
pub mod boxes;
pub mod bumps;
pub mod circle;
pub mod hitbox;
pub mod map;
pub mod paddle;
pub mod pinball;
pub mod point;
pub mod push_out;
pub mod round;
pub mod travel;
