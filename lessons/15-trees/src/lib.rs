//! Lesson 15: boxes round boxes, so that a search can skip nearly all of them.
//!
//! Start with `examples/step-15.rs` and `plain.rs`.
//! The finished code is collide's, in `tree`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::Tree;

#[cfg(feature = "demo")]
pub use demo::Demo;
