//! Laws that hold to the last bit, in small scenes of whole numbers. There seams, exact touches and
//! ties are all common, so the margins decide many answers.

use collide::*;
use player::Random;

/// Every length is a whole number of units.
struct Dice {
    random: Random,
    unit: f32,
}

impl Dice {
    fn one_in(&mut self, count: usize) -> bool {
        self.random.below(count) == 0
    }

    fn whole(&mut self, most: usize) -> f32 {
        self.random.below(2 * most + 1) as f32 - most as f32
    }

    fn arrow(&mut self, most: usize) -> Vec2 {
        vec2(self.whole(most), self.whole(most)) * self.unit
    }

    fn shape(&mut self, size: usize) -> Shape {
        let at = self.arrow(6) + 50.0 * self.unit;
        let (a, b, radius) = (self.arrow(size), self.arrow(size), self.arrow(2).x.abs());
        let dented = [vec2(0.0, 0.0), vec2(2.0, 1.0), vec2(4.0, 0.0), vec2(2.0, 4.0)];
        match self.random.below(7) {
            0 | 1 => Rect { min: at, max: at + a.abs() }.into(),
            2 => Circle::new(at, radius).into(),
            3 => Shape::new(&[at, at + a], 0.0),
            4 => Shape::new(&[at, at + a], radius),
            5 => Shape::new(&[at, at + a, at + b], 0.0),
            _ => Shape::new(&dented.map(|it| at + it * a.x / 2.0), 0.0),
        }
    }

    /// Each solid may have a twin that joins it.
    fn world(&mut self) -> World {
        let (mut world, is_calm) = (World::new(), self.one_in(2));
        for _ in 0..3 {
            let mut solid = Solid::from(self.shape(10));
            solid.one_way = self.one_in(4);
            if !is_calm {
                solid.motion = self.arrow(4) * self.random.below(2) as f32;
                solid.turn = if self.one_in(5) { self.whole(2) / 16.0 } else { 0.0 };
            }
            world.add(solid.clone());
            if let (&[first, second, ..], true) = (&solid.corners[..], self.one_in(2)) {
                solid.corners.iter_mut().for_each(|corner| *corner += second - first);
                world.add(solid);
            }
        }
        world
    }
}

/// Where a shape and a body end up, in units, and what they meet.
fn play(seed: u64, unit: f32) -> ([Vec2; 2], Vec<Option<usize>>) {
    let mut dice = Dice { random: Random::new(seed), unit };
    let (world, shape, mut met) = (dice.world(), dice.shape(3), Vec::new());
    let response = [Response::Slide, Response::Bounce][dice.random.below(2)];
    let moved = move_shape(&shape, dice.arrow(12), &world, |bump| {
        met.push(Some(bump.index));
        response
    });
    let body = Rect::around(shape.position() - vec2(0.0, 8.0 * unit), vec2(4.0, 8.0) * unit);
    let landed = step_body(body, vec2(0.0, 12.0 * unit), None, &world);
    let step = step_body(landed.body, dice.arrow(4), landed.ground, &world);
    met.extend([moved.stopped_by, step.ground, step.wall, step.ceiling]);
    ([moved.position / unit, step.body.min / unit], met)
}

/// Such a change of units rounds nothing. It would show up any length that is not a share of another.
#[test]
fn units_that_differ_by_a_power_of_two_give_the_very_same_answers() {
    let mut meetings = 0;
    for seed in 0..3000 {
        let answer = play(seed, 1.0);
        for unit in [1.0 / 1_048_576.0, 16_777_216.0] {
            assert_eq!(play(seed, unit), answer, "seed {seed}, in units of {unit}");
        }
        meetings += answer.1.iter().flatten().count();
    }
    assert!(meetings > 3000, "only {meetings} meetings");
}
