//! The plain data that all lessons share. There is no collision code here.

pub use glam::{Vec2, vec2};

// ANCHOR: rect
/// A box with level sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The top left corner: `min.x` is left and `min.y` is top.
    pub min: Vec2,
    /// The bottom right corner: `max.x` is right and `max.y` is bottom.
    pub max: Vec2,
}
// ANCHOR_END: rect

impl Rect {
    /// A box from its top left corner and its size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    /// A box from its centre and its size.
    pub fn around(center: Vec2, size: Vec2) -> Rect {
        Rect { min: center - size / 2.0, max: center + size / 2.0 }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The same box, moved.
    pub fn shifted(self, by: Vec2) -> Rect {
        Rect { min: self.min + by, max: self.max + by }
    }

    /// The same box, with every side pushed outwards.
    pub fn grown(self, by: f32) -> Rect {
        Rect { min: self.min - by, max: self.max + by }
    }

    /// The corners, clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    /// Is any of its four numbers NaN ("not a number")?
    pub fn is_nan(self) -> bool {
        self.min.is_nan() || self.max.is_nan()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub center: Vec2,
    pub radius: f32,
}

impl Circle {
    pub const fn new(center: Vec2, radius: f32) -> Circle {
        Circle { center, radius }
    }
}

// ANCHOR: segment
/// The straight piece of line between two points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub start: Vec2,
    pub end: Vec2,
}
// ANCHOR_END: segment

impl Segment {
    pub const fn new(start: Vec2, end: Vec2) -> Segment {
        Segment { start, end }
    }

    /// The point a fraction of the way along: 0 is the start and 1 is the end.
    pub fn at(self, time: f32) -> Vec2 {
        self.start + (self.end - self.start) * time
    }
}

// ANCHOR: contact
/// How two shapes overlap. Move the first by `normal * depth` and they just touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// The way out for the first shape. Its length is 1.
    pub normal: Vec2,
    /// How far it must go.
    pub depth: f32,
}
// ANCHOR_END: contact

// ANCHOR: hit
/// Where a move meets something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The fraction of the move that comes before the hit, from 0 to 1.
    pub time: f32,
    /// The way out for the mover. Its length is 1.
    pub normal: Vec2,
}
// ANCHOR_END: hit
