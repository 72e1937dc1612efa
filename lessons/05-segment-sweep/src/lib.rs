//! Lesson 05: test the whole path of a move, and nothing gets through.
//!
//! Start with `examples/step-05.rs`. Then read `plain.rs`, `segments.rs`, `nearest.rs`,
//! `sliding.rs` and `travel.rs`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::{Bump, Moved, Response};
pub use collide::{SKIN, approach, slide, slide_with};
pub use collide::{earlier, nearest_hit};
pub use collide::{first_touch, side, wall_normal};

#[cfg(feature = "demo")]
pub use demo::Demo;
