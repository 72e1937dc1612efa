//! Lesson 07: swept boxes and circles, and moving them among level boxes.
//!
//! Start with `plain.rs`, and the game in `examples/step-07.rs`.
//! The finished code is collide's, in `sweep/boxes.rs` and `mover`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::{move_ball, move_box, sweep_box, sweep_circle};

#[cfg(feature = "demo")]
pub use demo::Demo;
