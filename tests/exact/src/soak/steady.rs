//! `step_body` in long, steady play: slow walks on slopes and lifts that creep, sway and tilt.
//! Rounding that adds up shows here, and not in wild steps.
//!
//! The body must keep its ground in every tick, keep its feet on the surface, and keep its pace.

use super::{Count, require};
use crate::posed::Posed;
use canvas::{Rect, Vec2, vec2};
use collide::{Shape, Solid, World, step_body};
use player::Random;

const HALF: f32 = 200.0;

pub fn walk(seed: u64, steps: u64) -> Result<Count, String> {
    let random = &mut Random::new(seed);
    let mut pick = |options: &[f32]| {
        options[random.below(options.len())]
            * random.between(0.5, 1.0)
            * [1.0, -1.0][random.below(2)]
    };
    let middle = vec2(pick(&[0.0, 300.0, 5000.0]), pick(&[0.0, 300.0, 5000.0]));
    let (slope, tilt) = (pick(&[0.0, 0.01, 0.1, 0.6]), pick(&[0.0, 0.0, 0.0001, 0.004]));
    let speed = vec2(pick(&[0.0, 0.01, 0.7, 10.0]), pick(&[0.0, 0.01, 0.7, 20.0]));
    let (mut run, thickness) = (pick(&[0.0, 0.01, 0.25, 2.0]), pick(&[0.0, 8.0]).abs());
    let (pieces, one_way, sways) =
        ([1, 1, 5][random.below(3)], !seed.is_multiple_of(4), random.below(2) == 0);

    let mut world = if seed % 5 == 4 { World::with_y_up() } else { World::new() };
    let down = if seed % 5 == 4 { Vec2::NEG_Y } else { Vec2::Y };
    let top = |piece: usize| {
        middle + vec2(1.0, slope) * HALF * (2.0 * piece as f32 / pieces as f32 - 1.0)
    };
    for piece in 0..pieces {
        let (a, b) = (top(piece), top(piece + 1));
        let mut solid = Solid::new(&[a, b, b + down * thickness, a + down * thickness]);
        (solid.one_way, solid.pivot) = (one_way, middle);
        world.add(solid);
    }
    let start = Rect::around(middle - down * 60.0, vec2(12.0, 20.0));
    let mut last = step_body(start, down * 99.0, None, &world);
    for tick in 0..steps {
        let sway = (0.02 * tick as f32).cos();
        let (motion, turn) = (if sways { speed * sway } else { speed / 10.0 }, tilt * sway);
        (0..pieces).for_each(|it| world.change(it, |it| (it.motion, it.turn) = (motion, turn)));
        let along = last.body.center().x - world.solid(0).map_or(0.0, |it| it.pivot.x);
        run = if along.abs() > HALF / 2.0 { run.copysign(-along) } else { run };

        let step = step_body(last.body, vec2(run, 0.0) + down * 0.5, last.ground, &world);
        let slack = 4e-6 * (step.body.min.length() + 2.0 * HALF);
        let shape = Shape::from(step.body);
        let gap = |it: &Solid| Posed::solid(it, 1.0).gap(&Posed::shape(&shape, step.body.min));
        let ground = step.ground.and_then(|number| world.solid(number));
        let slip = (step.body.min.x - last.body.min.x - run - motion.x).abs();
        require(ground.is_some() && !step.crushed, "lost its ground")
            .and(require(ground.is_some_and(|it| gap(it).abs() <= slack.into()), "sank or floated"))
            .and(require(slip <= slack + turn.abs() * HALF, "lost its pace"))
            .map_err(|fault| {
                let solid = last.ground.and_then(|number| world.solid(number));
                format!("{fault} at tick {tick}: from {last:?} by {run} to {step:?}, on {solid:?}")
            })?;
        world.advance();
        last = step;
    }
    Ok(Count { steps, free: 0, deflected: steps })
}
