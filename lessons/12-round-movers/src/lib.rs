//! Lesson 12: capsules, swept circles, and round things that slide and bounce.
//!
//! Start with `plain.rs`, and the games in `examples`. Then read `capsule.rs`, `sweeps.rs`,
//! `balls.rs` and `paddle.rs`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::slide_paddle;
pub use collide::{Ball, Impact, Struck, move_balls};
pub use collide::{Capsule, capsule_contact, capsule_segment_contact, circle_capsule_contact};
pub use collide::{circle_segment_contact, nearest_on_segment, point_in_capsule};
pub use collide::{slide_circle, slide_circle_with};
pub use collide::{sweep_circle_segment, sweep_circles};

#[cfg(feature = "demo")]
pub use demo::Demo;
