//! A vector of `f64`s, for the finished movers. Differences and products of `f32`s lose little or
//! nothing in it, so a move is rounded only once, at its end. glam has one, but turning it on would
//! slow the first build of every lesson.

use shapes::{Vec2, vec2};
use std::ops::{Add, Mul, Neg, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wide {
    pub x: f64,
    pub y: f64,
}

#[inline]
pub const fn wide(x: f64, y: f64) -> Wide {
    Wide { x, y }
}

#[inline]
pub fn widen(narrow: Vec2) -> Wide {
    wide(narrow.x.into(), narrow.y.into())
}

impl Wide {
    pub const ZERO: Wide = wide(0.0, 0.0);

    #[inline]
    pub const fn splat(both: f64) -> Wide {
        wide(both, both)
    }

    #[inline]
    pub fn between(from: Vec2, to: Vec2) -> Wide {
        widen(to) - widen(from)
    }

    /// It, times `scale`, in `f32`. An `f32` has a minus zero, and adding zero turns that into 0.
    #[inline]
    pub fn times(self, scale: f64) -> Vec2 {
        (self * scale).narrow() + 0.0
    }

    #[inline]
    pub fn narrow(self) -> Vec2 {
        vec2(self.x as f32, self.y as f32)
    }

    #[inline]
    pub fn min(self, other: Wide) -> Wide {
        let less = |a: f64, b: f64| if a < b { a } else { b };
        wide(less(self.x, other.x), less(self.y, other.y))
    }

    #[inline]
    pub fn max(self, other: Wide) -> Wide {
        let more = |a: f64, b: f64| if a > b { a } else { b };
        wide(more(self.x, other.x), more(self.y, other.y))
    }

    #[inline]
    pub fn abs(self) -> Wide {
        wide(self.x.abs(), self.y.abs())
    }

    #[inline]
    pub fn smaller(self) -> f64 {
        self.x.min(self.y)
    }

    #[inline]
    pub fn larger(self) -> f64 {
        self.x.max(self.y)
    }

    /// Is it no more than `other`, on both axes?
    #[inline]
    pub fn within(self, other: Wide) -> bool {
        self.x <= other.x && self.y <= other.y
    }

    #[inline]
    pub fn dot(self, other: Wide) -> f64 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn cross(self, other: Wide) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// Turned as far as `way` is turned from x.
    #[inline]
    pub fn turned(self, way: Wide) -> Wide {
        self * way.x + self.perp() * way.y
    }

    #[inline]
    pub fn turned_back(self, way: Wide) -> Wide {
        self * way.x - self.perp() * way.y
    }

    #[inline]
    pub fn perp(self) -> Wide {
        wide(-self.y, self.x)
    }

    #[inline]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }
}

impl Add for Wide {
    type Output = Wide;
    #[inline]
    fn add(self, other: Wide) -> Wide {
        wide(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Wide {
    type Output = Wide;
    #[inline]
    fn sub(self, other: Wide) -> Wide {
        wide(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Wide {
    type Output = Wide;
    #[inline]
    fn mul(self, by: f64) -> Wide {
        wide(self.x * by, self.y * by)
    }
}

impl Neg for Wide {
    type Output = Wide;
    #[inline]
    fn neg(self) -> Wide {
        wide(-self.x, -self.y)
    }
}
