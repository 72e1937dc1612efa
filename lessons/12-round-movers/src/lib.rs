//! Lesson 12: capsules, swept circles, and round things that slide and bounce.
//!
//! Start with `plain.rs`, and the games in `examples`.
//! The finished code is collide's, in `contact/capsule.rs`, `sweep/circles.rs` and `balls`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::{
    Ball, Impact, Struck, move_balls, slide_circle, sweep_circle_segment, sweep_circles,
};
pub use collide::{Capsule, capsule_contact, capsule_segment_contact, circle_capsule_contact};
pub use collide::{circle_segment_contact, nearest_on_segment, point_in_capsule};

#[cfg(feature = "demo")]
pub use demo::Demo;
