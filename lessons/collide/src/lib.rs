//! 2D collisions for a whole game, with no window and no drawing. Put the level in a [`World`], move
//! things through it, and ask it questions.
//!
//! ```
//! use collide::*;
//!
//! let mut world = World::new();
//! let floor = world.add(Rect::new(0.0, 100.0, 640.0, 20.0));
//! let post = world.add(Circle::new(vec2(60.0, 90.0), 5.0));
//!
//! let ball = Circle::new(vec2(0.0, 80.0), 10.0);
//! let moved = move_shape(ball, vec2(200.0, 200.0), &world, |bump| {
//!     if bump.index == floor { Response::Slide } else { Response::Stop }
//! });
//! assert_eq!((moved.position, moved.stopped_by), (vec2(45.0, 90.0), Some(post)));
//! world.advance();
//! ```
//!
//! | To move | Use |
//! | --- | --- |
//! | any [`Shape`], to slide, bounce, stop or pass | [`move_shape`] |
//! | a platformer's body | [`step_body`] |
//! | balls that knock each other | [`move_balls`] |
//! | a crowd that jostles | [`move_crowd`] |
//!
//! A world answers [`touching`](World::touching), [`fits`](World::fits), [`cast_ray`](World::cast_ray)
//! and [`pairs`](World::pairs). [`Solids`] limits any of these to some layers. The other functions
//! are the finished forms of those that the course First Contact teaches.
//!
//! - y points down, except in a [`World::with_y_up`].
//! - Touching counts as overlapping, but a mover may slide along what it touches, or leave it.
//! - A time is a fraction of the move, from 0 to 1.
//! - A normal has length 1, and is the way out for the first argument.
//! - A shape with a NaN in it overlaps nothing.

mod balls;
mod body;
mod contact;
mod crowd;
mod few;
mod grid;
#[cfg(feature = "tiled")]
mod level;
mod mask;
mod mover;
mod pieces;
mod shape;
mod solid;
mod solids;
mod sweep;
mod tiles;
mod tree;
mod wide;
mod world;

pub use balls::{Ball, Impact, Struck, move_balls};
pub use body::step::{BodyRules, Step, step_body, step_body_with};
pub use body::trigger::{Crossing, Trigger};
pub use contact::axes::{circle_polygon_contact, is_convex, polygon_contact};
pub use contact::boxes::{box_contact, boxes_overlap};
pub use contact::capsule::{
    Capsule, capsule_contact, capsule_segment_contact, circle_capsule_contact,
};
pub use contact::capsule::{circle_segment_contact, nearest_on_segment, point_in_capsule};
pub use contact::circle_box::{bounce, circle_box_contact, nearest_point, way_out};
pub use contact::circles::{circle_contact, circles_overlap};
pub use contact::distance::{convex_distance, nearest_points, rounded_contact};
pub use contact::points::{point_in_box, point_in_circle, point_in_polygon};
pub use crowd::move_crowd;
pub use grid::pairs::overlapping_pairs;
#[cfg(feature = "tiled")]
pub use level::{Level, LevelError, MapObject, load_tiled, load_tiled_with};
pub use mask::Mask;
pub use mover::bumps::{Bump, Moved, Response};
pub use mover::lessons::{move_ball, move_box, move_box_on_map, slide, slide_circle, slide_hitbox};
pub use mover::move_shape;
pub use pieces::convex_pieces;
pub use shape::Shape;
pub use shapes::{Circle, Contact, Hit, Rect, Segment, Vec2, vec2};
pub use solid::Solid;
pub use solids::{Filtered, ListOrWorld, Solids};
pub use sweep::boxes::{sweep_box, sweep_circle};
pub use sweep::circles::{sweep_circle_segment, sweep_circles};
pub use sweep::hitbox::{hitboxes_overlap, placed, sides, sweep_corners, sweep_hitbox};
pub use sweep::paint::splat;
pub use sweep::segments::{first_touch, side, wall_normal};
pub use sweep::substeps::{move_if_clear, move_in_substeps, share_that_tunnels, substeps_needed};
pub use sweep::turning::{sweep_turning, sweep_turning_rounded, turned};
pub use sweep::walls::nearest_hit;
pub use tiles::map::{MapError, TileMap};
pub use tiles::rays::{cast_ray, cast_ray_box, cast_ray_circle};
pub use tiles::sight::{can_see, visible_polygon};
pub use tree::packed::Tree;
pub use world::World;

/// The steps on the way to some answers, which the lessons' demos draw. They may change.
#[doc(hidden)]
pub mod working {
    pub use crate::contact::axes::{
        Shadow, circle_shadow, corner_axis, push_along, shadow, side_axes,
    };
    pub use crate::grid::tally::{Ball, Log, Tally, numbered};
    pub use crate::grid::{layer::PADDING, pairs::layered_grid};
    pub use crate::sweep::boxes::{enter_and_leave, grow};
    pub use crate::sweep::hitbox::{both_ways, seen_from};
}
