//! A shooter's tick against Rapier's: 2,000 round enemies make for the hero, among 5,000 walls,
//! while 500 bullets fly in from the edge, and are swept against both. One that hits is fired again.
//! All of each side's work is timed.
//!
//! Rapier's enemies are dynamic balls that cannot turn, and its bullets are shape casts. It has the
//! scene in metres, at 16 pixels each.

use crate::race::verdict;
use collide::*;
use player::Random;
use rapier2d::parry::query::ShapeCastOptions;
use rapier2d::prelude as rapier;
use std::time::Instant;

const METRE: f32 = 16.0;
const SIDE: f32 = 4000.0;
const HERO: Vec2 = vec2(2000.0, 2000.0);
const RADIUS: f32 = 6.0;
const BULLET: f32 = 1.5;
const BULLET_SPEED: f32 = 20.0;
const RANGE: f32 = 700.0;
const SPEED: f32 = 1.5;
const TICKS: usize = 600;
const WALLS: u32 = 1;
const ENEMIES: u32 = 2;

trait Engine {
    /// Moves the enemies, and says of each bullet whether it hits something.
    fn tick(&mut self, bullets: &[Segment]) -> Vec<bool>;
    fn enemies(&self) -> Vec<Circle>;
}

fn chase(from: Vec2) -> Vec2 {
    (HERO - from).clamp_length_max(SPEED)
}

struct Ours {
    world: World,
    crowd: Vec<Circle>,
    numbers: Vec<usize>,
}

impl Ours {
    fn new(walls: &[Rect], crowd: &[Circle]) -> Ours {
        let mut world = World::new();
        walls.iter().for_each(|&wall| _ = world.add(wall));
        let numbers: Vec<usize> = crowd.iter().map(|&enemy| world.add(enemy)).collect();
        numbers.iter().for_each(|&number| world.change(number, |solid| solid.layers = ENEMIES));
        Ours { world, crowd: crowd.to_vec(), numbers }
    }
}

impl Engine for Ours {
    fn tick(&mut self, bullets: &[Segment]) -> Vec<bool> {
        let motions: Vec<Vec2> = self.crowd.iter().map(|enemy| chase(enemy.center)).collect();
        move_crowd(&mut self.crowd, &motions, &self.world.only(WALLS));
        for (&number, enemy) in self.numbers.iter().zip(&self.crowd) {
            self.world.change(number, |solid| solid.corners[0] = enemy.center);
        }
        let hits = |path: &Segment| {
            let (bullet, motion) = (Circle::new(path.start, BULLET), path.end - path.start);
            move_shape(bullet, motion, &self.world, |_| Response::Stop).stopped_by.is_some()
        };
        bullets.iter().map(hits).collect()
    }

    fn enemies(&self) -> Vec<Circle> {
        self.crowd.clone()
    }
}

struct Rapier {
    world: rapier::PhysicsWorld,
    bodies: Vec<rapier::RigidBodyHandle>,
}

fn to_rapier(at: Vec2) -> rapier::Vector {
    rapier::Vector::new(at.x, at.y) / METRE
}

fn from_rapier(at: rapier::Vector) -> Vec2 {
    vec2(at.x, at.y) * METRE
}

impl Rapier {
    fn new(walls: &[Rect], crowd: &[Circle]) -> Rapier {
        let mut world = rapier::PhysicsWorld::new();
        world.gravity = rapier::Vector::ZERO;
        for wall in walls {
            let half = to_rapier(wall.size() / 2.0);
            let collider = rapier::ColliderBuilder::cuboid(half.x, half.y).friction(0.0);
            world.insert_collider(collider.translation(to_rapier(wall.center())), None);
        }
        let add = |enemy: &Circle| {
            let body = rapier::RigidBodyBuilder::dynamic().lock_rotations();
            let ball = rapier::ColliderBuilder::ball(RADIUS / METRE).friction(0.0);
            world.insert(body.translation(to_rapier(enemy.center)), ball).0
        };
        Rapier { bodies: crowd.iter().map(add).collect(), world }
    }
}

impl Engine for Rapier {
    fn tick(&mut self, bullets: &[Segment]) -> Vec<bool> {
        for &body in &self.bodies {
            let body = &mut self.world.bodies[body];
            body.set_linvel(to_rapier(chase(from_rapier(body.translation()))) * 60.0, true);
        }
        self.world.step();
        let (queries, ball) = (self.world.query_pipeline(), rapier::Ball::new(BULLET / METRE));
        let hits = |path: &Segment| {
            let place = rapier::Pose::from_translation(to_rapier(path.start));
            let options = ShapeCastOptions::with_max_time_of_impact(1.0);
            queries.cast_shape(&place, to_rapier(path.end - path.start), &ball, options).is_some()
        };
        bullets.iter().map(hits).collect()
    }

    fn enemies(&self) -> Vec<Circle> {
        let places = self.bodies.iter().map(|&body| self.world.bodies[body].translation());
        places.map(|at| Circle::new(from_rapier(at), RADIUS)).collect()
    }
}

pub fn report() -> Result<(), String> {
    let random = &mut Random::new(1);
    let mut point = |size: f32| vec2(random.between(0.0, size), random.between(0.0, size));
    let walls: Vec<Rect> =
        (0..5000).map(|_| Rect::around(point(SIDE), point(16.0) + 4.0)).collect();
    let (empty, mut crowd) = (Ours::new(&walls, &[]), Vec::new());
    while crowd.len() < 2000 {
        let enemy = Circle::new(HERO + point(1400.0) - 700.0, RADIUS);
        if empty.world.fits(enemy) && !crowd.iter().any(|&other| circles_overlap(enemy, other)) {
            crowd.push(enemy);
        }
    }
    let mut engines: [Box<dyn Engine>; 2] =
        [Box::new(Ours::new(&walls, &crowd)), Box::new(Rapier::new(&walls, &crowd))];
    let mut shot = || {
        let start = HERO + (point(2.0) - 1.0).normalize() * RANGE;
        Segment::new(start, start.move_towards(HERO + point(RANGE) - RANGE / 2.0, BULLET_SPEED))
    };
    let is_clear = |path: &Segment| empty.world.fits(Circle::new(path.start, BULLET));
    let shots: Vec<Segment> =
        std::iter::repeat_with(&mut shot).filter(is_clear).take(9999).collect();
    let (mut times, mut hits) = ([Vec::new(), Vec::new()], [0, 0]);
    let (mut bullets, mut fired) = ([0, 1].map(|_| shots[..500].to_vec()), [500, 500]);
    for _ in 0..TICKS {
        for (side, engine) in engines.iter_mut().enumerate() {
            let began = Instant::now();
            let struck = engine.tick(&bullets[side]);
            times[side].push(began.elapsed().as_secs_f64());
            for (path, has_hit) in bullets[side].iter_mut().zip(struck) {
                *path = Segment::new(path.end, 2.0 * path.end - path.start);
                if has_hit || path.start.distance(HERO) > RANGE {
                    (*path, fired[side]) = (shots[fired[side] % shots.len()], fired[side] + 1);
                    hits[side] += usize::from(has_hit);
                }
            }
        }
    }
    if hits[0].abs_diff(hits[1]) > hits[1] / 5 {
        return Err(format!("the bullets' hits differ too much: {hits:?}"));
    }

    println!("\n## A shooter's tick\n");
    println!(
        "| Side | Median tick (ms) | Hits a tick | Mean overlap at the end | Deepest | Deepest in a wall |"
    );
    println!("| --- | --: | --: | --: | --: | --: |");
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    for (side, name) in ["ours", "Rapier"].into_iter().enumerate() {
        let crowd = engines[side].enemies();
        let depth = |(a, b): (usize, usize)| Some(circle_contact(crowd[a], crowd[b])?.depth);
        let depths: Vec<f32> = overlapping_pairs(&crowd).into_iter().filter_map(depth).collect();
        let in_walls = crowd
            .iter()
            .flat_map(|&it| walls.iter().filter_map(move |&wall| circle_box_contact(it, wall)));
        println!(
            "| {name} | {:.2} | {} | {:.2} | {:.2} | {:.2} |",
            times[side][TICKS / 2] * 1e3,
            hits[side] / TICKS,
            depths.iter().sum::<f32>() / depths.len() as f32,
            depths.iter().copied().fold(0.0, f32::max),
            in_walls.map(|contact| contact.depth).fold(0.0, f32::max),
        );
    }
    let ratio = times[0][TICKS / 2] / times[1][TICKS / 2];
    println!("\nRatio {ratio:.2}. Target {}.", verdict(ratio, 0.25));
    Ok(())
}
