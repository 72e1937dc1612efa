//! Moving among boxes the usual way: work out the new place, and refuse it if it is taken.
//! Only the end of each step is looked at, so a long step can jump a thin wall.
//!
//! ```text
//!   [ ] - - - -|- - -> [ ]
//!  clear      wall    clear
//! ```

use crate::boxes_overlap;
use shapes::{Rect, Vec2};

/// The mover after one step, or where it was if the step would end on a wall.
///
/// ```
/// # use collide::*;
/// let (hero, walls) = (Rect::new(0.0, 0.0, 1.0, 1.0), [Rect::new(5.0, -2.0, 1.0, 5.0)]);
/// assert_eq!(move_if_clear(hero, vec2(5.0, 0.0), &walls), hero);
/// assert_eq!(move_if_clear(hero, vec2(10.0, 0.0), &walls).min.x, 10.0);
/// ```
pub fn move_if_clear(mover: Rect, step: Vec2, walls: &[Rect]) -> Rect {
    let moved = mover.shifted(step);
    for &wall in walls {
        if boxes_overlap(moved, wall) {
            return mover;
        }
    }
    moved
}

/// Takes the step in `count` equal pieces, as far as the first that is refused.
///
/// ```
/// # use collide::*;
/// let (hero, walls) = (Rect::new(0.0, 0.0, 1.0, 1.0), [Rect::new(5.0, -2.0, 1.0, 5.0)]);
/// assert_eq!(move_in_substeps(hero, vec2(10.0, 0.0), &walls, 10).min.x, 3.0);
/// ```
pub fn move_in_substeps(mut mover: Rect, step: Vec2, walls: &[Rect], count: u32) -> Rect {
    let piece = step / count as f32;
    for _ in 0..count {
        mover = move_if_clear(mover, piece, walls);
    }
    mover
}

/// How many pieces a step needs, so that each is shorter than `width`:
/// the mover's width and the thinnest wall's, added together.
///
/// ```
/// # use collide::*;
/// assert_eq!(substeps_needed(vec2(10.0, 0.0), 2.0), 6);
/// ```
pub fn substeps_needed(step: Vec2, width: f32) -> u32 {
    ((step.length() / width) as u32).saturating_add(1)
}

/// The share of starting places, from 0 to 1, from which steps of this length jump the wall.
///
/// ```
/// # use collide::*;
/// assert_eq!(share_that_tunnels(8.0, 2.0), 0.75);
/// ```
pub fn share_that_tunnels(step: f32, width: f32) -> f32 {
    if step > width { 1.0 - width / step } else { 0.0 }
}
