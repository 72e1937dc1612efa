//! Lesson 06: sweeping a whole hitbox, corner by corner and in both directions.
//!
//! Start with `plain.rs`, and the game in `examples/step-06.rs`.
//! The finished code is collide's, in `sweep/hitbox.rs`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::{hitboxes_overlap, placed, sides, slide_hitbox, sweep_corners, sweep_hitbox};

#[cfg(feature = "demo")]
pub use demo::Demo;
