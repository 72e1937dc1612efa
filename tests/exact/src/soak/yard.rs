//! A walled yard, with solids of every kind that move and turn. Some bars are far longer than the
//! yard, so nothing can go round them.

use super::rooms::{any_way, snap, star};
use super::{Verdict, require};
use crate::posed::Posed;
use canvas::{Circle, Rect, Segment, Vec2, vec2};
use collide::{Capsule, Shape, Solid, World};
use player::Random;

/// The first solids are still walls. Those and the next two are too long to go round.
const WALLS: usize = 4;
const BARS: usize = 6;
pub const KINDS_OF_SHAPE: usize = 8;

/// A point, a segment, a box, a circle, a capsule, a triangle, a star or a rounded star.
pub fn any_shape(random: &mut Random, kind: usize, at: Vec2, size: f32, whole: bool) -> Shape {
    let radius = snap(Vec2::splat(size * random.between(0.2, 0.5)), whole).x;
    let (half, slant) = (snap(any_way(random).abs() * size + 1.0, whole), any_way(random) * size);
    let spine = Segment::new(at - snap(slant, whole), at + snap(slant, whole));
    let mut star = |corners: usize| -> Vec<Vec2> {
        star(random, corners, Vec2::splat(size)).iter().map(|&it| at + snap(it, whole)).collect()
    };
    match kind {
        0 => at.into(),
        1 => spine.into(),
        2 => Rect { min: at - half, max: at + half }.into(),
        3 => Circle::new(at, 2.0 * radius).into(),
        4 => Capsule { spine, radius }.into(),
        5 => Shape::new(&star(3), 0.0),
        6 => Shape::new(&star(7), 0.0),
        _ => Shape::new(&star(5), radius / 2.0),
    }
}

pub struct Yard {
    pub world: World,
    homes: Vec<Vec2>,
    pub middle: Vec2,
    pub unit: f32,
    pub whole: bool,
    /// More than rounding can do here.
    pub slack: f64,
}

impl Yard {
    pub fn new(random: &mut Random) -> Yard {
        let unit = [1.0, 1.0, 1.0 / 64.0, 37.0][random.below(4)];
        let middle = vec2(320.0, 240.0) * [0.0, 1.0, 1.0, -20.0][random.below(4)];
        let slack = f64::from(4e-6 * (middle.length() + 1000.0) * unit);
        let whole = random.below(2) == 0;
        let mut yard = Yard { world: World::new(), homes: vec![], middle, unit, whole, slack };
        for out in [Vec2::Y, Vec2::NEG_Y, Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::X] {
            let lean = random.between(-200.0, 200.0) * random.below(2) as f32;
            let (at, half) = (out * random.between(90.0, 150.0), out.perp() * 900.0 + out * lean);
            let ends = [at - half, at + half].map(|end| snap(end, whole));
            let radius = [0.0, 0.0, 2.0][random.below(3)];
            yard.add(random, &Shape::new(&ends, radius), at);
        }
        for _ in 0..random.below(8) {
            let at = snap(any_way(random) * random.between(20.0, 130.0), whole);
            let (kind, size) = (random.below(KINDS_OF_SHAPE), random.between(5.0, 45.0));
            let (shape, pivot) = (any_shape(random, kind, at, size, whole), any_way(random) * size);
            yard.add(random, &shape, at + pivot);
        }
        yard
    }

    fn add(&mut self, random: &mut Random, shape: &Shape, pivot: Vec2) {
        let mut solid = Solid::from(self.scaled(shape));
        solid.pivot = (pivot + self.middle) * self.unit;
        solid.bounce = [1.0, 1.0, 0.0, 0.5, 1.3][random.below(5)];
        self.homes.push(solid.pivot);
        self.world.add(solid);
    }

    /// From pixels about the middle, to the yard's own place and units.
    pub fn scaled(&self, shape: &Shape) -> Shape {
        let corners = shape.corners().iter().map(|&it| (it + self.middle) * self.unit);
        Shape::new(&corners.collect::<Vec<Vec2>>(), shape.radius() * self.unit)
    }

    pub fn solids(&self) -> impl Iterator<Item = &Solid> {
        (0..self.homes.len()).filter_map(|number| self.world.solid(number))
    }

    pub fn is_calm(&self) -> bool {
        self.solids().all(|solid| solid.motion == Vec2::ZERO && solid.turn == 0.0)
    }

    /// Now and then, gives a solid another motion and turn, or stops them all.
    pub fn stir(&mut self, random: &mut Random) {
        let (calms, unit) = (random.below(30) == 0, self.unit);
        for number in WALLS..self.homes.len() {
            self.world.change(number, |solid| {
                let strayed = solid.pivot - self.homes[number];
                if calms {
                    (solid.motion, solid.turn) = (Vec2::ZERO, 0.0);
                } else if random.below(60) == 0 || strayed.length() > 100.0 * unit {
                    let goal = any_way(random) * random.between(0.0, 60.0) * unit;
                    let share = [0.0001, 0.01, 0.03, 0.2, 1.0][random.below(5)];
                    let turns = if number < BARS { 4 } else { 7 };
                    let turn = [0.0, 0.0, 0.0001, 0.01, 0.1, 0.5, 3.0][random.below(turns)];
                    (solid.motion, solid.turn) =
                        ((goal - strayed) * share, turn * any_way(random).x);
                }
            });
        }
    }

    /// Slow, fast, wild, or aimed at a corner.
    pub fn motion(&self, random: &mut Random, from: Vec2, last: Vec2) -> Vec2 {
        let target = self.world.solid(random.below(self.homes.len())).map(|it| &it.corners);
        match (random.below(10), target) {
            (0, Some(corners)) => corners[random.below(corners.len())] - from,
            (1..4, _) => {
                let length = [0.001, 0.3, 3.0, 30.0, 300.0, 3000.0][random.below(6)];
                [any_way(random), Vec2::X, Vec2::Y][random.below(3)] * length * self.unit
            }
            _ => last.clamp_length_max(3000.0 * self.unit),
        }
    }

    /// The gap to each solid, this far through the tick.
    pub fn gaps(&self, shape: &Posed, time: f64) -> Vec<f64> {
        self.solids().map(|solid| Posed::solid(solid, time).gap(shape)).collect()
    }

    pub fn has_room_for(&self, shape: &Posed, time: f64) -> bool {
        self.gaps(shape, time).iter().all(|&gap| gap >= -self.slack)
    }

    /// Judges one mover's tick by its two ends. After a crush only the still walls count.
    pub fn judge(&self, start: &Posed, end: &Posed, crushed: bool) -> Verdict {
        require(end.corners.as_flattened().iter().all(|it| it.is_finite()), "not a number")?;
        require(!crushed || !self.is_calm(), "crushed by nothing")?;
        let keeps_its_side = |bar: &Solid| {
            Posed::solid(bar, 0.0).has_on_its_left(start)
                == Posed::solid(bar, 1.0).has_on_its_left(end)
        };
        let bars = if crushed { WALLS } else { BARS };
        require(self.solids().take(bars).all(keeps_its_side), "went through a wall")?;
        let gaps = self.gaps(end, 1.0);
        let gaps = if crushed { &gaps[..WALLS] } else { &gaps };
        require(gaps.iter().all(|&gap| gap >= -self.slack), "ended inside a solid")
    }
}
