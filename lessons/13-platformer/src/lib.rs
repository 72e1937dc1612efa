//! Lesson 13: a platformer's body, on slopes, steps, one-way platforms and lifts.
//!
//! Start with `examples/step-13.rs` and `plain.rs`.
//! The finished code is collide's, in `body`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::{BodyRules, Crossing, Solid, Step, Trigger, step_body, step_body_with};

#[cfg(feature = "demo")]
pub use demo::Demo;
