//! What a mover tells a game about each thing that it meets, and what the game may answer.

use shapes::Vec2;

/// One thing that a mover has met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bump {
    /// Which one: its number in the world, or its place in the list.
    pub index: usize,
    /// When: a fraction of the whole move, from 0 to 1.
    pub time: f32,
    /// Where the mover is then.
    pub position: Vec2,
    /// The way out for the mover. Its length is 1.
    pub normal: Vec2,
}

/// What to do about a [`Bump`]. Things that are met at the same moment are all asked about, and
/// the answer that comes last in this list wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Response {
    /// Go through it. It is not asked about again in this move.
    Pass,
    /// Keep only the motion along it.
    Slide,
    /// Turn round, keeping the solid's `bounce` of the inward speed.
    Bounce,
    /// End its own motion here. A solid that moves may still push it.
    Stop,
}

/// How a move ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moved {
    /// A circle's centre, a box's top left, or else the first corner.
    pub position: Vec2,
    /// The motion for a whole tick, as the slides and bounces have left it.
    pub velocity: Vec2,
    /// The solid that brought it to a halt: by a `Stop`, by a slide that left no motion, or by a crush.
    pub stopped_by: Option<usize>,
    /// There was no room for it. It is left where it was caught, and is never pushed through.
    pub crushed: bool,
}
