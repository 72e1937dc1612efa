//! Lesson 09: which pairs of a crowd to test.
//!
//! Start with `plain.rs`, and the game in `examples/step-09.rs`.
//! The finished code is collide's, in `grid`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::overlapping_pairs;

#[cfg(feature = "demo")]
pub use demo::Demo;
