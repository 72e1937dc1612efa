//! Lesson 06: sweeping a whole hitbox, corner by corner and in both directions.
//!
//! Start with `plain.rs`, and the game in `examples/step-06.rs`.
//! The finished code, for your own games, is in `hitbox.rs` and `sliding.rs`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::{hitboxes_overlap, sides, sweep_corners, sweep_hitbox};
pub use collide::{placed, slide_hitbox, slide_hitbox_with};

#[cfg(feature = "demo")]
pub use demo::Demo;
