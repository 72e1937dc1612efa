//! Lesson 11: points in shapes, tile maps, rays, and what a guard can see.
//!
//! Start with `examples/step-11.rs` and `plain.rs`.
//! The finished code is collide's, in `contact/points.rs` and `tiles`.

#[cfg(feature = "demo")]
mod demo;
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "demo")]
mod wrong;

pub use collide::move_box_on_map;
pub use collide::{MapError, TileMap};
pub use collide::{can_see, visible_polygon};
pub use collide::{cast_ray, cast_ray_box, cast_ray_circle};
pub use collide::{point_in_box, point_in_circle, point_in_polygon};

#[cfg(feature = "demo")]
pub use demo::Demo;
