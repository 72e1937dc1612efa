//! Lesson 14: the distance between any two convex shapes, and a sweep that turns.
//!
//! Start with `examples/step-14.rs` and `plain.rs`.
//! The finished code is collide's, in `contact/gjk.rs` and `sweep/turning.rs`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::{convex_distance, nearest_points, rounded_contact};
pub use collide::{sweep_turning, sweep_turning_rounded, turned};

#[cfg(feature = "demo")]
pub use demo::Demo;
