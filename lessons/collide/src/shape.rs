//! Every shape is some corners and a radius.

use crate::few::Few;
use crate::{Capsule, wide};
use shapes::{Circle, Rect, Segment, Vec2};
use std::fmt;

/// An outline, and all that is within a radius of it. One corner makes a point or a circle, and two
/// make a segment or a capsule. More may go round either way, and may have dents.
///
/// Whatever takes a `Shape` also takes a [`Vec2`], a [`Segment`], a [`Rect`], a [`Circle`], a
/// [`Capsule`] or a list of corners.
///
/// ```
/// # use collide::*;
/// let pebble = Shape::new(&Rect::new(2.0, 3.0, 4.0, 4.0).corners(), 1.0);
/// assert_eq!(pebble.position(), vec2(2.0, 3.0));
/// assert_eq!(pebble.at(vec2(10.0, 10.0)).bounds(), Rect::new(9.0, 9.0, 6.0, 6.0));
/// ```
#[derive(Clone)]
pub struct Shape {
    corners: Few<Vec2, 16>,
    radius: f32,
}

impl Shape {
    /// A radius below zero counts as none.
    pub fn new(corners: &[Vec2], radius: f32) -> Shape {
        let radius = if radius < 0.0 { 0.0 } else { radius };
        Shape { corners: corners.iter().copied().collect(), radius }
    }

    pub fn corners(&self) -> &[Vec2] {
        &self.corners
    }

    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// Its first corner. That is a circle's centre, and a box's top left.
    pub fn position(&self) -> Vec2 {
        self.corners.first().copied().unwrap_or_default()
    }

    /// The same shape, at another position.
    pub fn at(&self, position: Vec2) -> Shape {
        let moved = |&corner: &Vec2| position.as_dvec2() + wide::between(self.position(), corner);
        Shape { corners: self.corners.iter().map(moved).map(wide::narrow).collect(), ..*self }
    }

    /// The smallest level box that holds it.
    pub fn bounds(&self) -> Rect {
        wide::bounds(&self.corners).grown(self.radius)
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Shape) -> bool {
        self.corners() == other.corners() && self.radius == other.radius
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Shape::new({:?}, {:?})", self.corners(), self.radius)
    }
}

impl From<Vec2> for Shape {
    fn from(point: Vec2) -> Shape {
        Shape::new(&[point], 0.0)
    }
}

impl From<Segment> for Shape {
    fn from(segment: Segment) -> Shape {
        Shape::new(&[segment.start, segment.end], 0.0)
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Shape {
        Shape::new(&rect.corners(), 0.0)
    }
}

impl From<Circle> for Shape {
    fn from(circle: Circle) -> Shape {
        Shape::new(&[circle.center], circle.radius)
    }
}

impl From<Capsule> for Shape {
    fn from(capsule: Capsule) -> Shape {
        Shape::new(&[capsule.spine.start, capsule.spine.end], capsule.radius)
    }
}

impl From<&[Vec2]> for Shape {
    fn from(corners: &[Vec2]) -> Shape {
        Shape::new(corners, 0.0)
    }
}

impl<const N: usize> From<&[Vec2; N]> for Shape {
    fn from(corners: &[Vec2; N]) -> Shape {
        Shape::new(corners, 0.0)
    }
}

impl From<&Vec<Vec2>> for Shape {
    fn from(corners: &Vec<Vec2>) -> Shape {
        Shape::new(corners, 0.0)
    }
}

impl From<&Shape> for Shape {
    fn from(shape: &Shape) -> Shape {
        shape.clone()
    }
}
