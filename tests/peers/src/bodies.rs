//! `step_body` against Rapier's `KinematicCharacterController`: what each does, and how fast.
//!
//! The level is in pixels. Rapier is given it in metres, at 16 pixels each, with y upwards, and
//! with our slope, step and sticking distance. Its upkeep is a whole `step`, which is how it moves its
//! kinematic bodies.

use crate::race::{best_times, verdict};
use collide::{Rect, Solid, Vec2, World, step_body, vec2};
use rapier2d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};
use rapier2d::prelude as rapier;
use std::cell::RefCell;
use std::hint::black_box;

const METRE: f32 = 16.0;
const SIZE: Vec2 = vec2(12.0, 16.0);
const GRAVITY: f32 = 0.5;
const TARGET: f64 = 0.25;

fn to_rapier(at: Vec2) -> rapier::Vector {
    rapier::Vector::new(at.x / METRE, -at.y / METRE)
}

/// A body's centre, what it stands on, and whether it has been told of a crush.
#[derive(Clone, Copy)]
struct State {
    at: Vec2,
    ground: Option<usize>,
    crushed: bool,
}

trait Engine {
    fn step(&self, from: State, motion: Vec2) -> State;
    fn advance(&mut self);
}

impl Engine for World {
    fn step(&self, from: State, motion: Vec2) -> State {
        let step = step_body(Rect::around(from.at, SIZE), motion, from.ground, self);
        State { at: step.body.center(), ground: step.ground, crushed: step.crushed }
    }

    fn advance(&mut self) {
        self.advance();
    }
}

fn world(solids: &[Solid]) -> World {
    let mut world = World::new();
    solids.iter().for_each(|solid| _ = world.add(solid.clone()));
    world
}

struct Rapier {
    world: rapier::PhysicsWorld,
    controller: KinematicCharacterController,
    shape: rapier::Cuboid,
}

impl Rapier {
    fn new(solids: &[Solid]) -> Rapier {
        let mut world = rapier::PhysicsWorld::new();
        for solid in solids {
            let middle = solid.corners.iter().sum::<Vec2>() / solid.corners.len() as f32;
            let corners: Vec<_> = solid.corners.iter().map(|&it| to_rapier(it - middle)).collect();
            let half = corners[0].abs();
            let collider = match corners.iter().all(|corner| corner.abs() == half) {
                true => rapier::ColliderBuilder::cuboid(half.x, half.y),
                false => rapier::ColliderBuilder::convex_hull(&corners).expect("it has an area"),
            };
            let body = match solid.motion == Vec2::ZERO {
                true => rapier::RigidBodyBuilder::fixed(),
                false => rapier::RigidBodyBuilder::kinematic_velocity_based(),
            };
            // It starts a tick early, because one step is needed before any query.
            let body = body.translation(to_rapier(middle - solid.motion));
            world.insert(body.linvel(to_rapier(solid.motion * 60.0)), collider);
        }
        world.step();
        let autostep = CharacterAutostep {
            max_height: CharacterLength::Relative(0.25),
            min_width: CharacterLength::Relative(0.1),
            include_dynamic_bodies: false,
        };
        let controller = KinematicCharacterController {
            max_slope_climb_angle: 50.0_f32.to_radians(),
            min_slope_slide_angle: 50.0_f32.to_radians(),
            autostep: Some(autostep),
            snap_to_ground: Some(CharacterLength::Relative(0.475)),
            ..Default::default()
        };
        Rapier { world, controller, shape: rapier::Cuboid::new(to_rapier(SIZE / 2.0).abs()) }
    }
}

impl Engine for Rapier {
    fn step(&self, from: State, motion: Vec2) -> State {
        let (place, queries) =
            (rapier::Pose::from_translation(to_rapier(from.at)), self.world.query_pipeline());
        let moved = self.controller.move_shape(
            1.0 / 60.0,
            &queries,
            &self.shape,
            &place,
            to_rapier(motion),
            |_| {},
        );
        let at = from.at + vec2(moved.translation.x, -moved.translation.y) * METRE;
        State { at, ground: moved.grounded.then_some(0), crushed: false }
    }

    fn advance(&mut self) {
        self.world.step();
    }
}

/// Each tick's start and motion, as a game would play them.
fn play(engine: &mut dyn Engine, feet: Vec2, run: f32, ticks: usize) -> Vec<(State, Vec2)> {
    // Rapier keeps a gap of a hundredth of the body's height, so both start that far up.
    let start = State { at: feet - vec2(0.0, 0.51 * SIZE.y), ground: None, crushed: false };
    let (mut state, mut fall) = (start, 0.0);
    let tick = |_| {
        fall = if state.ground.is_some() { GRAVITY } else { fall + GRAVITY };
        let (from, motion) = (state, vec2(run, fall));
        state = engine.step(from, motion);
        engine.advance();
        (from, motion)
    };
    (0..=ticks).map(tick).collect()
}

fn block(x: f32, y: f32, width: f32, height: f32, motion: Vec2) -> Solid {
    let mut solid = Solid::new(&Rect::new(x, y, width, height).corners());
    solid.motion = motion;
    solid
}

/// A floor at y = 400, with a hill of 45°, a kerb, a ledge, two lifts and a press.
fn level() -> Vec<Solid> {
    let hill = [(100.0, 400.0), (200.0, 300.0), (240.0, 300.0), (340.0, 400.0)].map(Vec2::from);
    vec![
        block(0.0, 400.0, 1400.0, 4.0, Vec2::ZERO),
        Solid::new(&hill),
        block(440.0, 397.0, 80.0, 3.0, Vec2::ZERO),
        block(600.0, 360.0, 60.0, 40.0, Vec2::ZERO),
        block(800.0, 380.0, 40.0, 4.0, vec2(0.0, -1.0)),
        block(900.0, 380.0, 40.0, 4.0, vec2(2.0, 0.0)),
        block(1250.0, 260.0, 100.0, 80.0, vec2(0.0, 2.0)),
    ]
}

pub fn report() -> Result<(), String> {
    let trials = [
        ("standing on the hill", vec2(144.0, 350.0), 0.0, 60),
        ("running up it at 3", vec2(104.0, 390.0), 3.0, 25),
        ("running over its crest and down", vec2(220.0, 300.0), 3.0, 50),
        ("running over a kerb of 3", vec2(400.0, 400.0), 3.0, 50),
        ("running off a ledge of 40", vec2(630.0, 360.0), 3.0, 40),
        ("on a lift that rises 1", vec2(820.0, 380.0), 0.0, 60),
        ("on a lift that goes 2 sideways", vec2(920.0, 380.0), 0.0, 60),
        ("under a press that falls 2", vec2(1300.0, 400.0), 0.0, 40),
    ];
    println!("\n## A platformer's body\n");
    println!("| Trial | Ticks | Ours | Rapier |\n| --- | --: | --- | --- |");
    let mut moves = [Vec::new(), Vec::new()];
    for (name, feet, run, ticks) in trials {
        let plays = [
            play(&mut world(&level()), feet, run, ticks),
            play(&mut Rapier::new(&level()), feet, run, ticks),
        ];
        let [ours, theirs] = plays.each_ref().map(|play| {
            let moved = (play[ticks].0.at - feet + vec2(0.0, SIZE.y / 2.0)).round() + 0.0;
            let air = play[1..].iter().filter(|tick| tick.0.ground.is_none()).count();
            let crushed = if play.iter().any(|tick| tick.0.crushed) { ", crushed" } else { "" };
            format!("moves ({}, {}), {air} in the air{crushed}", moved.x, moved.y)
        });
        println!("| {name} | {ticks} | {ours} | {theirs} |");
        // Each engine is timed on its own moves, with the level as it starts.
        let kept = if feet.x < 700.0 { ticks } else { 2 };
        for (moves, play) in moves.iter_mut().zip(plays) {
            moves.extend(play.into_iter().take(kept));
        }
    }
    println!("\n| Solids | Moving | Timed | Ours (ns) | Rapier (ns) | Ratio | Target |");
    println!("| --: | --: | --- | --: | --: | --: | --- |");
    for (count, moving, upkeep) in
        [(7, 3, false), (500, 3, false), (5000, 200, false), (5000, 200, true)]
    {
        let mut solids = level();
        solids.extend((7..count).map(|i| {
            let motion = if (i - 7) % 25 == 0 && (i - 7) / 25 < moving - 3 { 0.05 } else { 0.0 };
            block(
                50.0 * (i % 28) as f32,
                420.0 + 20.0 * (i / 28) as f32,
                40.0,
                8.0,
                Vec2::X * motion,
            )
        }));
        let replay = |engine: &RefCell<dyn Engine>, moves: &[(State, Vec2)]| {
            let mut engine = engine.borrow_mut();
            for &(from, motion) in moves {
                black_box(engine.step(black_box(from), motion));
                if upkeep {
                    engine.advance();
                }
            }
        };
        let (ours, rapier) = (RefCell::new(world(&solids)), RefCell::new(Rapier::new(&solids)));
        let times = best_times(&[&|| replay(&ours, &moves[0]), &|| replay(&rapier, &moves[1])]);
        let [ours, theirs] = [0, 1].map(|it| times[it] * 1e9 / moves[it].len() as f64);
        let timed = if upkeep { "a step and the upkeep" } else { "a step" };
        let (ratio, target) = (ours / theirs, verdict(ours / theirs, TARGET));
        println!(
            "| {count} | {moving} | {timed} | {ours:.0} | {theirs:.0} | {ratio:.2} | {target} |"
        );
    }
    Ok(())
}
