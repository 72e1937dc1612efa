//! Lesson 07: swept boxes and circles, and moving them among level boxes.
//!
//! Start with `plain.rs`, and the game in `examples/step-07.rs`.
//! The finished code, for your own games, is in `swept.rs`, `moving.rs` and `ball.rs`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::{move_ball, move_ball_with};
pub use collide::{move_box, move_box_with};
pub use collide::{sweep_box, sweep_circle};

#[cfg(feature = "demo")]
pub use demo::Demo;
