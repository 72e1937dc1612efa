//! Seeded inputs. They are small enough to read, so a failure needs no shrinking.

use canvas::{Circle, Rect, Segment, Vec2, vec2};
use exact::reference::hull;
use exact::whole::{Point, UNIT};
use player::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numbers {
    /// Small whole numbers: touching, lining up and having no size are all common.
    Grid,
    /// The same grid in steps of 0.1, far from the origin, so that rounding decides each tie.
    Tenths,
    /// Two decimal places, anywhere in the world.
    World,
}

pub struct Inputs {
    pub random: Random,
    pub numbers: Numbers,
}

/// Runs the check this many times with each kind of number.
pub fn for_all(rounds: usize, mut check: impl FnMut(&mut Inputs)) {
    for numbers in [Numbers::Grid, Numbers::Tenths, Numbers::World] {
        let mut inputs = Inputs { random: Random::new(numbers as u64), numbers };
        for _ in 0..rounds {
            check(&mut inputs);
        }
    }
}

/// Short for a wall or a path.
pub fn segment(x1: f32, y1: f32, x2: f32, y2: f32) -> Segment {
    Segment::new(vec2(x1, y1), vec2(x2, y2))
}

pub fn circle(x: f32, y: f32, radius: f32) -> Circle {
    Circle::new(vec2(x, y), radius)
}

pub fn polygon(corners: &[(i32, i32)]) -> Vec<Vec2> {
    corners.iter().map(|&(x, y)| vec2(x as f32, y as f32)).collect()
}

#[track_caller]
pub fn assert_near(found: Vec2, x: f32, y: f32) {
    assert!(found.distance(vec2(x, y)) < 0.002, "{found} is not ({x}, {y})");
}

impl Inputs {
    /// On the grid nothing that decides a verdict is rounded, so there is no excuse.
    pub fn is_exact(&self) -> bool {
        self.numbers == Numbers::Grid
    }

    /// A number from 0 to `most` steps of the grid.
    fn length(&mut self, most: usize) -> f32 {
        match self.numbers {
            Numbers::Grid => self.random.below(most + 1) as f32,
            Numbers::Tenths => self.random.below(most + 1) as f32 / 10.0,
            Numbers::World => self.random.below(most * 6000) as f32 / 100.0,
        }
    }

    pub fn point(&mut self) -> Vec2 {
        let origin = match self.numbers {
            Numbers::Grid => Vec2::splat(-3.0),
            Numbers::Tenths => vec2(317.3, 120.9),
            Numbers::World => Vec2::ZERO,
        };
        origin + vec2(self.length(7), self.length(7))
    }

    pub fn motion(&mut self) -> Vec2 {
        let mut part = || self.length(8) * [-1.0, 1.0][self.random.below(2)];
        vec2(part(), part())
    }

    pub fn rect(&mut self) -> Rect {
        let min = self.point();
        Rect::new(min.x, min.y, self.length(4), self.length(4))
    }

    /// Radii reach 5, so that 3-4-5 triangles make exact touches at a slant.
    pub fn circle(&mut self) -> Circle {
        let most = [2, 5][self.random.below(2)];
        Circle::new(self.point(), self.length(most))
    }

    pub fn segment(&mut self) -> Segment {
        Segment::new(self.point(), self.point())
    }

    pub fn points(&mut self, count: usize) -> Vec<Vec2> {
        let origin = self.point();
        (0..count).map(|_| origin + vec2(self.length(4), self.length(4))).collect()
    }

    /// A point, a wall or a polygon, in either winding, sometimes with a corner given twice.
    pub fn convex(&mut self) -> Vec<Vec2> {
        let count = 1 + self.random.below(7);
        let corners = hull(self.points(count).into_iter().map(Point::of).collect());
        let mut corners: Vec<Vec2> =
            corners.iter().map(|p| vec2(p.0 as f32, p.1 as f32) / UNIT as f32).collect();
        if self.random.below(8) == 0 {
            corners.push(corners[0]);
        }
        self.any_order(corners)
    }

    /// A shape that may be concave, and convex pieces that make it up.
    pub fn hitbox(&mut self) -> (Vec<Vec2>, Vec<Vec<Vec2>>) {
        if self.random.below(2) == 0 {
            let shape = self.convex();
            return (shape.clone(), vec![shape]);
        }
        // One corner in each direction from a hub makes a fan of triangles that cannot cross.
        let hub = self.point();
        let unit = if self.numbers == Numbers::World { 25.37 } else { self.step() };
        let ways = polygon(&[(1, 0), (1, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]);
        let mut reach = || (1 + self.random.below(3)) as f32 * unit;
        let corners: Vec<Vec2> = ways.iter().map(|&way| hub + way * reach()).collect();
        let fan = (0..6).map(|index| vec![hub, corners[index], corners[(index + 1) % 6]]).collect();
        (self.any_order(corners), fan)
    }

    fn step(&self) -> f32 {
        if self.is_exact() { 1.0 } else { 0.1 }
    }

    fn any_order(&mut self, mut corners: Vec<Vec2>) -> Vec<Vec2> {
        let first = self.random.below(corners.len());
        corners.rotate_left(first);
        if self.random.below(2) == 0 {
            corners.reverse();
        }
        corners
    }
}
