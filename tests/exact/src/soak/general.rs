//! `move_shape`, `move_balls`, `move_crowd` and `step_body`, in a [`Yard`]. A crush ends a yard.
//!
//! - Escaping is ending in a solid, or beyond a bar. A shape that reports no bump must also be
//!   clear all along its way, and one that does must be touching that solid, and be in none.
//! - Sticking is not arriving when nothing is near the way, or being crushed with nothing to do it.

use super::yard::{KINDS_OF_SHAPE, Yard, any_shape};
use super::{Count, Verdict, require, rooms};
use crate::posed::Posed;
use canvas::{Circle, Rect, Vec2, vec2};
use collide::{Ball, Bump, Moved, Response, Shape, move_balls, move_crowd, move_shape, step_body};
use player::Random;

/// Plays one tick, and says whether the yard can go on.
type Tick = Box<dyn FnMut(&Yard, &mut Random, &mut Count) -> Result<bool, String>>;

fn play(seed: u64, steps: u64, start: fn(&Yard, &mut Random) -> Tick) -> Result<Count, String> {
    let (random, mut count) = (&mut Random::new(seed), Count::default());
    while count.steps < steps {
        let mut yard = Yard::new(random);
        let (mut tick, mut goes_on) = (start(&yard, random), true);
        while goes_on && count.steps < steps {
            yard.stir(random);
            goes_on = tick(&yard, random, &mut count)
                .map_err(|fault| format!("{fault}\n{:?}", yard.solids().collect::<Vec<_>>()))?;
            yard.world.advance();
            count.steps += 1;
        }
    }
    Ok(count)
}

/// A shape of one kind, somewhere that is clear.
fn placed(yard: &Yard, random: &mut Random, kind: usize) -> Shape {
    loop {
        let at = rooms::snap(rooms::any_way(random) * random.between(0.0, 80.0), yard.whole);
        let size = random.between(3.0, 14.0);
        let shape = yard.scaled(&any_shape(random, kind, at, size, yard.whole));
        if yard.gaps(&posed(&shape), 0.0).iter().all(|&gap| gap > yard.slack) {
            return shape;
        }
    }
}

fn posed(shape: impl Into<Shape>) -> Posed {
    let shape = shape.into();
    Posed::shape(&shape, shape.position())
}

fn circles(yard: &Yard, random: &mut Random, count: usize) -> Vec<Circle> {
    let shapes = (0..count).map(|_| placed(yard, random, 3));
    shapes.map(|it| Circle::new(it.position(), it.radius())).collect()
}

pub fn shapes(seed: u64, steps: u64) -> Result<Count, String> {
    play(seed, steps, |yard, random| {
        let kind = random.below(KINDS_OF_SHAPE);
        let (mut shape, mut motion) = (placed(yard, random, kind), Vec2::ZERO);
        let (pattern, habit) = (shape.clone(), random.below(4));
        Box::new(move |yard, random, count| {
            motion = yard.motion(random, shape.position(), motion);
            let mut bumps = Vec::new();
            let moved = move_shape(&shape, motion, &yard.world, |bump| {
                bumps.push(bump);
                let responses = [Response::Slide, Response::Bounce, Response::Stop];
                responses[if habit == 3 { bump.index % 3 } else { habit }]
            });
            judge_shape(yard, &shape, motion, &bumps, &moved, count).map_err(|fault| {
                let bumps = &bumps[..bumps.len().min(5)];
                format!("{fault}: {shape:?} by {motion:?}, habit {habit}, {moved:?}, {bumps:?}")
            })?;
            shape = pattern.at(moved.position);
            Ok(!moved.crushed)
        })
    })
}

fn judge_shape(
    yard: &Yard,
    shape: &Shape,
    motion: Vec2,
    bumps: &[Bump],
    moved: &Moved,
    count: &mut Count,
) -> Verdict {
    let (from, at) = (shape.position(), |place: Vec2| Posed::shape(shape, place));
    yard.judge(&at(from), &at(moved.position), moved.crushed)?;
    for bump in bumps.iter().take(8) {
        let gaps = yard.gaps(&at(bump.position), bump.time.into());
        require(gaps[bump.index] <= yard.slack, "bumped into thin air")?;
        require(gaps.iter().all(|&gap| gap >= -yard.slack), "bumped from inside a solid")?;
    }
    if !bumps.is_empty() {
        count.deflected += 1;
        return Ok(());
    }
    count.free += 1;
    let is_clear = |time: f32| yard.has_room_for(&at(from + motion * time), time.into());
    require([0.2, 0.4, 0.6, 0.8].into_iter().all(is_clear), "went through a solid unawares")?;
    let miss = f64::from(moved.position.distance(from + motion));
    require(!moved.crushed && miss <= 32.0 * yard.slack, "did not arrive")
}

pub fn balls(seed: u64, steps: u64) -> Result<Count, String> {
    play(seed, steps, |yard, random| {
        let ball = |circle: Circle| Ball { circle, velocity: Vec2::ZERO, mass: circle.radius };
        let mut balls: Vec<Ball> = Vec::new();
        for circle in circles(yard, random, 4) {
            if balls.iter().all(|other| posed(other.circle).gap(&posed(circle)) > 0.0) {
                balls.push(ball(circle));
            }
        }
        Box::new(move |yard, random, count| {
            for ball in &mut balls {
                ball.velocity = yard.motion(random, ball.circle.center, ball.velocity);
            }
            let (before, impacts) = (balls.clone(), move_balls(&mut balls, &yard.world));
            let judge = |(number, ball): (usize, &Ball)| {
                let crushed = impacts.iter().any(|it| it.crushed && it.ball == number);
                yard.judge(&posed(before[number].circle), &posed(ball.circle), crushed)?;
                let is_apart = |it: &Ball| posed(it.circle).gap(&posed(ball.circle)) >= -yard.slack;
                let is_squeezed = !yard.is_calm() && !impacts.is_empty();
                require(is_squeezed || balls[..number].iter().all(is_apart), "ended inside a ball")
            };
            (balls.iter().enumerate().try_for_each(judge))
                .map_err(|fault| format!("{fault}: from {before:?} to {balls:?}"))?;
            *if impacts.is_empty() { &mut count.free } else { &mut count.deflected } += 1;
            let are_apart = |(number, ball): (usize, &Ball)| {
                let is_apart = |it: &Ball| posed(it.circle).gap(&posed(ball.circle)) >= -yard.slack;
                balls[..number].iter().all(is_apart)
            };
            Ok(!impacts.iter().any(|it| it.crushed) && balls.iter().enumerate().all(are_apart))
        })
    })
}

pub fn crowd(seed: u64, steps: u64) -> Result<Count, String> {
    play(seed, steps, |yard, random| {
        let (mut crowd, mut motion) = (circles(yard, random, 8), Vec2::ZERO);
        Box::new(move |yard, random, count| {
            motion = yard.motion(random, crowd[0].center, motion);
            let (before, mut goes_on) = (crowd.clone(), true);
            move_crowd(&mut crowd, &[motion; 8], &yard.world);
            for (&start, &end) in before.iter().zip(&crowd) {
                // A crowd does not say who was crushed. It takes two solids, or one with a dent.
                let reaches = |solid: &&collide::Solid| {
                    let gap =
                        |time: u8| Posed::solid(solid, f64::from(time) / 64.0).gap(&posed(end));
                    (0..=64).any(|time| gap(time) < f64::from(end.radius))
                };
                let is_caught = || {
                    let near = yard.solids().filter(reaches);
                    !yard.is_calm() && near.map(|it| 1 + it.corners.len() / 5).sum::<usize>() > 1
                };
                (yard.judge(&posed(start), &posed(end), false))
                    .or_else(|fault| {
                        goes_on = false;
                        require(is_caught(), fault).and(yard.judge(
                            &posed(start),
                            &posed(end),
                            true,
                        ))
                    })
                    .map_err(|fault| format!("{fault}: from {start:?} by {motion} to {end:?}"))?;
            }
            let arrives = crowd[0].center == before[0].center + motion;
            *if arrives { &mut count.free } else { &mut count.deflected } += 1;
            Ok(goes_on)
        })
    })
}

pub fn body(seed: u64, steps: u64) -> Result<Count, String> {
    play(seed, steps, |yard, random| {
        let (mut body, mut ground, mut run) = (placed(yard, random, 2).bounds(), None, Vec2::ZERO);
        Box::new(move |yard, random, count| {
            run = yard.motion(random, body.min, run);
            let fall = [0.5, 4.0, 4.0, 20.0, -8.0][random.below(5)] * yard.unit;
            let (before, motion): (Rect, _) = (body, vec2(run.x, fall));
            let step = step_body(body, motion, ground, &yard.world);
            let gap = |number: usize| yard.gaps(&posed(step.body), 1.0)[number];
            let stands = step.crushed || step.ground.is_none_or(|it| gap(it) <= yard.slack);
            (yard.judge(&posed(body), &posed(step.body), step.crushed))
                .and(require(stands, "stood on air"))
                .map_err(|fault| {
                    format!("{fault}: {before:?} on {ground:?} by {motion} to {step:?}")
                })?;
            (body, ground) = (step.body, step.ground);
            *if ground.is_none() { &mut count.free } else { &mut count.deflected } += 1;
            Ok(!step.crushed)
        })
    })
}
