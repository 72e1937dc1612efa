//! Lesson 05: test the whole path of a move, and nothing gets through.
//!
//! Start with `examples/step-05.rs`. Then read `plain.rs`.
//! The finished code is collide's, in `sweep/segments.rs` and `mover`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::{Bump, Moved, Response, first_touch, nearest_hit, side, slide, wall_normal};

#[cfg(feature = "demo")]
pub use demo::Demo;
