//! Points in whole numbers, and fractions that are compared without rounding.

use canvas::Vec2;
use std::cmp::Ordering;
use std::ops::{Add, Sub};

/// How many steps make one unit. Every `f32` from 0.00001 upwards is a whole number of steps,
/// and a cross product of coordinates up to a million still fits in an `i128`.
pub const UNIT: f64 = (1u64 << 40) as f64;

/// The number in steps. It refuses a number that it would have to round.
pub fn steps(value: f32) -> i128 {
    let scaled = f64::from(value) * UNIT;
    assert!(scaled.fract() == 0.0 && value.abs() <= 1e6, "{value} cannot be held exactly");
    scaled as i128
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(pub i128, pub i128);

impl Point {
    pub const ORIGIN: Point = Point(0, 0);

    pub fn of(point: Vec2) -> Point {
        Point(steps(point.x), steps(point.y))
    }

    pub fn dot(self, other: Point) -> i128 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn cross(self, other: Point) -> i128 {
        self.0 * other.1 - self.1 * other.0
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        Point(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        Point(self.0 - other.0, self.1 - other.1)
    }
}

/// Compares `a * b` with `c * d`, in 256 bits.
pub fn compare_products(a: i128, b: i128, c: i128, d: i128) -> Ordering {
    let size = |a: i128, b: i128| {
        let (low, high) = a.unsigned_abs().carrying_mul(b.unsigned_abs(), 0);
        (high, low)
    };
    let (left, right) = (a.signum() * b.signum(), c.signum() * d.signum());
    let by_size = size(a, b).cmp(&size(c, d));
    left.cmp(&right).then(if left < 0 { by_size.reverse() } else { by_size })
}

#[derive(Clone, Copy, Debug)]
pub struct Fraction(i128, i128);

impl Fraction {
    pub const ZERO: Fraction = Fraction(0, 1);
    pub const ONE: Fraction = Fraction(1, 1);

    pub fn new(top: i128, bottom: i128) -> Fraction {
        assert_ne!(bottom, 0);
        Fraction(top * bottom.signum(), bottom.abs())
    }

    pub fn value(self) -> f64 {
        self.0 as f64 / self.1 as f64
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Fraction) -> Ordering {
        compare_products(self.0, other.1, other.0, self.1)
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Fraction) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Fraction) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}
