//! The pieces of a level.

use crate::body::grown;
use shapes::{Rect, Vec2};

/// A convex polygon that a body cannot enter. It may be wound either way. Two corners are a line.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solid {
    /// Where it is as the tick starts.
    pub corners: Vec<Vec2>,
    /// What it does in this tick.
    pub motion: Vec2,
    /// It stops only a body that comes from above.
    pub one_way: bool,
    /// One bit for each layer that it is on.
    pub layers: u32,
}

impl Solid {
    /// A solid that is still, blocks from all sides, and has `layers` of 1.
    pub fn new(corners: &[Vec2]) -> Solid {
        Solid { corners: corners.to_vec(), motion: Vec2::ZERO, one_way: false, layers: 1 }
    }

    /// The box round everywhere that it goes in this tick. Keep these in a tree or a grid, for
    /// [`step_body_near`](crate::step_body_near).
    pub fn bounds(&self) -> Rect {
        let [min, max] = grown::bounds(&self.corners).map(|corner| corner.narrow());
        Rect { min: min + self.motion.min(Vec2::ZERO), max: max + self.motion.max(Vec2::ZERO) }
    }

    /// Adds the motion to the corners. Call it once a tick, after every body has had its step.
    pub fn advance(&mut self) {
        for corner in &mut self.corners {
            *corner += self.motion;
        }
    }
}
