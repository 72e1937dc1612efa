//! Lesson 13: a platformer's body, on slopes, steps, one-way platforms and lifts.
//!
//! Start with `examples/step-13.rs` and `plain.rs`. The finished code begins in `step.rs`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::Solid;
pub use collide::{BodyRules, Step, step_body, step_body_near, step_body_with};
pub use collide::{Crossing, Trigger};

#[cfg(feature = "demo")]
pub use demo::Demo;
