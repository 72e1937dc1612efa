//! Lesson 10: an invisible maze, revealed by paint. The idea comes from Amazeballs, by
//! Turnaround Games.
//!
//! Start with `plain.rs`, and the game in `examples/step-10.rs`.
//! The finished code is collide's, in `sweep/paint.rs`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::splat;

#[cfg(feature = "demo")]
pub use demo::Demo;
