//! Lesson 16: one World for a whole game, and a level from Tiled.
//!
//! Start with `examples/step-16.rs`, and then `recipes.rs` and `plain.rs`.
//! The finished code is collide's, in `world/`, `level/` and `pieces.rs`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[doc(hidden)]
pub mod recipes;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::{World, convex_pieces};

#[cfg(feature = "demo")]
pub use demo::Demo;
