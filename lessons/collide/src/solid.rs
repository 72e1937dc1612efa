//! The pieces of a level.

use crate::Shape;
use crate::wide::{around, at_angle, between, bounds, narrow};
use shapes::{Rect, Vec2};

/// A shape that movers cannot enter, and what it is doing. Make one from any shape, and then change
/// what you need. A solid with a NaN or an infinity in it is ignored.
///
/// ```
/// # use collide::*;
/// let mut flipper = Solid::from(Capsule::new(vec2(0.0, 0.0), vec2(60.0, 0.0), 6.0));
/// flipper.turn = -0.15;
/// flipper.bounce = 0.2;
/// assert_eq!((flipper.pivot, flipper.radius), (vec2(0.0, 0.0), 6.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solid {
    /// Its outline, as the tick starts. It may go round either way, and may have dents. If it crosses
    /// itself, every side blocks, and the inside is what [`point_in_polygon`](crate::point_in_polygon) says.
    pub corners: Vec<Vec2>,
    /// How far it reaches beyond its outline.
    pub radius: f32,
    /// How far it moves in this tick.
    pub motion: Vec2,
    /// The point that it turns about, which moves with it. At first, that is its first corner.
    pub pivot: Vec2,
    /// How far it turns in this tick, in radians from x towards y.
    pub turn: f32,
    /// The share of a ball's inward speed that comes back. At first it is 1. More is a kick.
    pub bounce: f32,
    /// It stops only what comes from above. Where its outline or a mover's crosses itself, the way
    /// round that holds the most area says which sides face up.
    pub one_way: bool,
    /// One bit for each layer that it is on. At first it is 1. With none, nothing meets it.
    pub layers: u32,
}

impl Solid {
    /// A solid that is still, and blocks from all sides.
    pub fn new(corners: &[Vec2]) -> Solid {
        Solid {
            corners: corners.to_vec(),
            radius: 0.0,
            motion: Vec2::ZERO,
            pivot: corners.first().copied().unwrap_or_default(),
            turn: 0.0,
            bounce: 1.0,
            one_way: false,
            layers: 1,
        }
    }

    /// Where it is as the tick starts.
    pub fn shape(&self) -> Shape {
        Shape::new(&self.corners, self.radius)
    }

    /// A box round everywhere that it goes in this tick.
    #[inline(always)]
    pub fn bounds(&self) -> Rect {
        // Boxes and circles are common enough to be spared a loop.
        let mut rect = match self.corners[..] {
            [a, b, c, d] => Rect { min: a.min(b).min(c.min(d)), max: a.max(b).max(c.max(d)) },
            [only] => Rect { min: only, max: only },
            _ => bounds(&self.corners),
        };
        if !self.is_still() {
            if self.turn != 0.0 {
                rect = self.bounds_of_turn(rect);
            }
            rect = around(rect, rect.shifted(self.motion));
        }
        rect.grown(self.radius.max(0.0))
    }

    /// No corner goes further than its arc is long, and none leaves its circle.
    pub(crate) fn bounds_of_turn(&self, rect: Rect) -> Rect {
        let arm = (rect.min - self.pivot).abs().max((rect.max - self.pivot).abs()).length();
        let (arc, circle) = (rect.grown(arm * self.turn.abs()), bounds(&[self.pivot]).grown(arm));
        Rect { min: arc.min.max(circle.min), max: arc.max.min(circle.max) }
    }

    /// Makes its motion and its turn. Call it once a tick, after every mover has had its move.
    /// In a [`World`](crate::World), call the world's `advance` instead.
    pub fn advance(&mut self) {
        let (pivot, motion, way) = (self.pivot, self.motion, at_angle(self.turn.into()));
        for corner in &mut self.corners {
            *corner = match self.turn {
                0.0 => *corner + motion,
                _ => narrow(between(-motion, pivot) + way.rotate(between(pivot, *corner))),
            };
        }
        self.pivot += motion;
    }

    #[inline]
    pub(crate) fn is_still(&self) -> bool {
        // Only a zero has no bits but its sign.
        (self.motion.x.to_bits() | self.motion.y.to_bits() | self.turn.to_bits()) << 1 == 0
    }
}

impl<S: Into<Shape>> From<S> for Solid {
    fn from(shape: S) -> Solid {
        let shape = shape.into();
        Solid { radius: shape.radius(), ..Solid::new(shape.corners()) }
    }
}
