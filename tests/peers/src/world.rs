//! A `World` of 100,000 boxes against parry2d's `Bvh`, with a list of shapes and its exact tests.

use crate::inputs::{to_aabb, to_parry};
use crate::race::verdict;
use collide::*;
use parry2d::math::Pose;
use parry2d::partitioning::{Bvh, BvhWorkspace};
use parry2d::query::{Ray, RayCast, intersection_test};
use parry2d::shape::{Ball, Cuboid};
use player::Random;
use std::time::Instant;

const BOXES: usize = 100_000;
const ROUNDS: usize = 5;

trait Store {
    fn add(&mut self, rect: Rect);
    fn shift(&mut self, number: usize, by: Vec2);
    /// A change that the very next search must see.
    fn shift_now(&mut self, number: usize, by: Vec2) {
        self.shift(number, by);
    }
    /// A change after which searches must be as quick as before.
    fn rehome(&mut self, number: usize, by: Vec2) {
        self.shift(number, by);
    }
    fn remove(&mut self, number: usize);
    /// What is needed after a batch of changes, before a search.
    fn tidy(&mut self) {}
    fn touching(&self, circle: Circle) -> usize;
    fn hits(&self, ray: Segment) -> bool;
}

impl Store for World {
    fn add(&mut self, rect: Rect) {
        self.add(rect);
    }

    fn shift(&mut self, number: usize, by: Vec2) {
        self.change(number, |solid| solid.corners.iter_mut().for_each(|corner| *corner += by));
    }

    fn remove(&mut self, number: usize) {
        self.remove(number);
    }

    fn tidy(&mut self) {
        self.advance();
    }

    fn touching(&self, circle: Circle) -> usize {
        self.touching(circle).len()
    }

    fn hits(&self, ray: Segment) -> bool {
        self.cast_ray(ray).is_some()
    }
}

#[derive(Default)]
struct Parry {
    tree: Bvh,
    workspace: BvhWorkspace,
    boxes: Vec<(Pose, Cuboid)>,
}

impl Store for Parry {
    fn add(&mut self, rect: Rect) {
        self.tree.insert(to_aabb(rect), self.boxes.len() as u32);
        let place = Pose::from_translation(to_parry(rect.center()));
        self.boxes.push((place, Cuboid::new(to_parry(rect.size() / 2.0))));
    }

    fn shift(&mut self, number: usize, by: Vec2) {
        let (place, cuboid) = &mut self.boxes[number];
        place.translation += to_parry(by);
        self.tree.insert_or_update_partially(cuboid.aabb(place), number as u32, 0.0);
    }

    fn shift_now(&mut self, number: usize, by: Vec2) {
        let (place, cuboid) = &mut self.boxes[number];
        place.translation += to_parry(by);
        self.tree.insert(cuboid.aabb(place), number as u32);
    }

    fn rehome(&mut self, number: usize, by: Vec2) {
        let (place, cuboid) = &mut self.boxes[number];
        place.translation += to_parry(by);
        self.tree.reinsert_or_update_with_change_detection(cuboid.aabb(place), number as u32, 0.0);
    }

    fn remove(&mut self, number: usize) {
        self.tree.remove(number as u32);
    }

    fn tidy(&mut self) {
        self.tree.refit(&mut self.workspace);
        self.tree.optimize_incremental(&mut self.workspace);
    }

    fn touching(&self, circle: Circle) -> usize {
        let (at, ball) =
            (Pose::from_translation(to_parry(circle.center)), Ball::new(circle.radius));
        let touches = |&number: &u32| {
            let (place, cuboid) = &self.boxes[number as usize];
            intersection_test(&at, &ball, place, cuboid).is_ok_and(|it| it.intersecting)
        };
        self.tree.intersect_aabb(&ball.aabb(&at)).filter(touches).collect::<Vec<u32>>().len()
    }

    fn hits(&self, ray: Segment) -> bool {
        let ray = Ray::new(to_parry(ray.start), to_parry(ray.end - ray.start));
        let test = |number: u32, best| {
            let (place, cuboid) = &self.boxes[number as usize];
            cuboid.cast_ray_and_get_normal(place, &ray, best, true)
        };
        self.tree.find_best(1.0, |node, best| node.cast_ray(&ray, best), test).is_some()
    }
}

const JOBS: [&str; 9] = [
    "add",
    "change by a little, in one batch",
    "change by a little, ready to search after each",
    "search with a circle",
    "cast a ray",
    "change by a lot, to a new place in the tree",
    "change by a lot, in one batch",
    "search with a circle, after that",
    "remove",
];

/// Each job's time for one call, and its answers.
fn run(mut store: impl Store) -> [(f64, usize); JOBS.len()] {
    let random = &mut Random::new(1);
    let mut point = |size: f32| vec2(random.between(0.0, size), random.between(0.0, size));
    let inputs: Vec<[Vec2; 2]> = (0..BOXES).map(|_| [point(10_000.0), point(2.0) - 1.0]).collect();
    // 7,919 is prime, so this visits every box once, in no useful order.
    let shuffled = |at: usize| at * 7919 % BOXES;
    std::array::from_fn(|job| {
        let (began, mut answers) = (Instant::now(), 0);
        for (at, &[place, way]) in inputs.iter().enumerate() {
            let elsewhere = vec2(place.y, place.x);
            match job {
                0 => store.add(Rect::around(place, way * 6.0 + 12.0)),
                1 => store.shift(shuffled(at), way * 2.0),
                2 => store.shift_now(shuffled(at), way * 2.0),
                3 | 7 => answers += store.touching(Circle::new(elsewhere, 20.0)),
                4 => {
                    answers +=
                        usize::from(store.hits(Segment::new(elsewhere, elsewhere + way * 300.0)))
                }
                5 => store.rehome(shuffled(at), way.perp() * 300.0),
                6 => store.shift(shuffled(at), way * 300.0),
                _ => store.remove(shuffled(at)),
            }
        }
        if answers == 0 {
            store.tidy();
        }
        (began.elapsed().as_secs_f64() / BOXES as f64, answers)
    })
}

pub fn report() -> Result<(), String> {
    println!("\n## A world of {BOXES} boxes\n");
    println!(
        "| Job | Ours (ns) | parry2d (ns) | Ratio | Target |\n| --- | --: | --: | --: | --- |"
    );
    let rounds: Vec<_> = (0..ROUNDS).map(|_| [run(World::new()), run(Parry::default())]).collect();
    for (job, name) in JOBS.into_iter().enumerate() {
        let answers = rounds[0].map(|side| side[job].1);
        if answers[0].abs_diff(answers[1]) > BOXES / 1000 {
            return Err(format!("{name}: the answers differ: {answers:?}"));
        }
        let best =
            |side: usize| rounds.iter().map(|it| it[side][job].0 * 1e9).fold(f64::MAX, f64::min);
        let (ours, theirs) = (best(0), best(1));
        let target = verdict(ours / theirs, 1.0);
        println!("| {name} | {ours:.0} | {theirs:.0} | {:.2} | {target} |", ours / theirs);
    }
    Ok(())
}
