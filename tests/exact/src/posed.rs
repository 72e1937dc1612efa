//! How far apart two shapes are, by trying every side against every side in `f64`.

use canvas::Vec2;
use collide::{Shape, Solid};

type Point = [f64; 2];

/// An outline and a radius, where they are at one moment.
#[derive(Clone, Debug)]
pub struct Posed {
    pub corners: Vec<Point>,
    pub radius: f64,
}

fn wide(point: Vec2) -> Point {
    [point.x.into(), point.y.into()]
}

/// Twice the area of a triangle, with a sign for the way that it goes round.
fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

fn distance(point: Point, [a, b]: [Point; 2]) -> f64 {
    let ([x, y], [dx, dy]) = ([point[0] - a[0], point[1] - a[1]], [b[0] - a[0], b[1] - a[1]]);
    let share = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    ((x - dx * share).powi(2) + (y - dy * share).powi(2)).sqrt()
}

impl Posed {
    /// A shape with its first corner at `position`.
    pub fn shape(shape: &Shape, position: Vec2) -> Posed {
        let ([x, y], first) = (wide(position), wide(shape.position()));
        let placed = |it: Point| [it[0] - first[0] + x, it[1] - first[1] + y];
        let corners = shape.corners().iter().map(|&it| placed(wide(it))).collect();
        Posed { corners, radius: shape.radius().into() }
    }

    /// A solid, this far through its tick.
    pub fn solid(solid: &Solid, time: f64) -> Posed {
        let (pivot, motion) = (wide(solid.pivot), wide(solid.motion));
        let (sin, cos) = (f64::from(solid.turn) * time).sin_cos();
        let placed = |[x, y]: Point| {
            let (x, y) = (x - pivot[0], y - pivot[1]);
            let turned = [x * cos - y * sin, x * sin + y * cos];
            [0, 1].map(|axis| pivot[axis] + motion[axis] * time + turned[axis])
        };
        let corners = solid.corners.iter().map(|&it| placed(wide(it))).collect();
        Posed { corners, radius: solid.radius.into() }
    }

    fn sides(&self) -> impl Iterator<Item = [Point; 2]> {
        let count = self.corners.len();
        (0..count).map(move |at| [self.corners[at], self.corners[(at + 1) % count]])
    }

    /// From a point to the outline. It is below zero inside.
    fn reach(&self, point: Point) -> f64 {
        let crosses = |&[a, b]: &[Point; 2]| {
            (a[1] > point[1]) != (b[1] > point[1]) && (turn(a, b, point) > 0.0) == (b[1] > a[1])
        };
        let nearest = self.sides().map(|side| distance(point, side)).fold(f64::INFINITY, f64::min);
        let is_inside = self.corners.len() > 2 && self.sides().filter(crosses).count() % 2 == 1;
        if is_inside { -nearest } else { nearest }
    }

    /// The gap between two shapes. Below zero they overlap, by at least about that much.
    pub fn gap(&self, other: &Posed) -> f64 {
        let mut gap = f64::INFINITY;
        for (one, other) in [(self, other), (other, self)] {
            for [a, b] in one.sides() {
                let middle = [0, 1].map(|axis| (a[axis] + b[axis]) / 2.0);
                gap = gap.min(other.reach(a)).min(other.reach(middle));
            }
        }
        for ([a, b], [c, d]) in self.sides().flat_map(|own| other.sides().map(move |it| (own, it)))
        {
            if turn(a, b, c) * turn(a, b, d) < 0.0 && turn(c, d, a) * turn(c, d, b) < 0.0 {
                let ends = [(a, [c, d]), (b, [c, d]), (c, [a, b]), (d, [a, b])];
                let depths = ends.map(|(end, side)| distance(end, side));
                gap = gap.min(-depths.into_iter().fold(f64::INFINITY, f64::min));
            }
        }
        gap - self.radius - other.radius
    }

    /// Which side of this shape's first side is the middle of the other's corners on?
    pub fn has_on_its_left(&self, other: &Posed) -> bool {
        let turns = other.corners.iter().map(|&it| turn(self.corners[0], self.corners[1], it));
        turns.sum::<f64>() < 0.0
    }
}
