//! Lesson 08: convex shapes at any angle, tested one axis at a time.
//!
//! Start with `plain.rs`, and the game in `examples/step-08.rs`.
//! The finished code is collide's, in `contact/axes.rs`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::{circle_polygon_contact, is_convex, polygon_contact};

#[cfg(feature = "demo")]
pub use demo::Demo;
