//! Lesson 17: a sprite's own pixels as its hitbox.
//!
//! Start with `examples/step-17.rs` and `plain.rs`. The finished code is collide's, in `mask/`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::Mask;

#[cfg(feature = "demo")]
pub use demo::Demo;
