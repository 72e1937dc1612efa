//! All overlapping pairs in a crowd. Every contender starts from the list of circles, builds its
//! structure, and ends with the list of pairs, using the same exact test.

use crate::inputs::to_aabb;
use crate::race::{best_times, verdict};
use broad_phase::overlapping_pairs;
use collide::{Circle, Rect, Vec2, circles_overlap, vec2};
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use player::Random;
use std::hint::black_box;

type Pairs = Vec<(usize, usize)>;

const TARGET: f64 = 0.1;
const USUAL_COUNT: usize = 100_000;

pub fn report() -> Result<(), String> {
    println!("## All pairs, at constant density\n");
    println!("parry2d is its `Bvh`, built by the faster of its two strategies and traversed.\n");
    heading("Circles");
    for count in [1_000, 10_000, USUAL_COUNT, 1_000_000] {
        let target = (count == USUAL_COUNT).then_some(TARGET);
        race(&count.to_string(), count, like_sized, target)?;
    }
    println!("\n## All pairs among {USUAL_COUNT} circles, in awkward crowds\n");
    heading("Crowd");
    race("radii from 1 to 4", USUAL_COUNT, fourfold, None)?;
    race("radii from 0.1 to 100", USUAL_COUNT, mixed_sizes, None)?;
    race("one huge ball", USUAL_COUNT, one_huge, None)?;
    race("100 tight clusters", USUAL_COUNT, clusters, None)?;
    race("clusters of dust among boulders", USUAL_COUNT, dust_and_boulders, None)?;
    race("one line", USUAL_COUNT, line, None)?;
    race("points on a lattice", USUAL_COUNT, lattice, None)
}

fn heading(first: &str) {
    println!(
        "| {first} | Pairs | Ours (ms) | Ours a circle (ns) | parry2d (ms) | Ratio \
         | broccoli (ms) | Ratio | Target, parry2d | Target, broccoli |"
    );
    println!("| --- | --: | --: | --: | --: | --: | --: | --: | --- | --- |");
}

/// Makes circle number `index`, in a square world of the given width.
type Crowd = fn(random: &mut Random, index: usize, width: f32) -> Circle;

fn race(name: &str, count: usize, crowd: Crowd, target: Option<f64>) -> Result<(), String> {
    let (random, width) = (&mut Random::new(1), 10.0 * (count as f32).sqrt());
    // A small crowd timed again and again would be learnt by heart, so there are many of them.
    let crowds: Vec<Vec<Circle>> = (0..USUAL_COUNT.div_ceil(count))
        .map(|_| (0..count).map(|index| crowd(random, index, width)).collect())
        .collect();
    let finders: [fn(&[Circle]) -> Pairs; 4] = [
        overlapping_pairs,
        |circles| with_parry(circles, BvhBuildStrategy::Binned),
        |circles| with_parry(circles, BvhBuildStrategy::Ploc),
        with_broccoli,
    ];
    let mut pairs = 0;
    for circles in &crowds {
        let mut answers = finders.map(|find| find(circles));
        answers.iter_mut().for_each(|answer| answer.sort_unstable());
        if answers.iter().any(|answer| *answer != answers[0]) {
            return Err(format!("{name}: the pairs differ: {:?}", answers.map(|a| a.len())));
        }
        pairs += answers[0].len();
    }
    let crowds = &crowds;
    let runs = finders.map(|find| move || crowds.iter().for_each(|c| drop(black_box(find(c)))));
    let times = best_times(&runs.each_ref().map(|run| run as &dyn Fn()));
    let [ours, parry, broccoli] =
        [times[0], times[1].min(times[2]), times[3]].map(|time| time * 1e3 / crowds.len() as f64);
    println!(
        "| {name} | {} | {ours:.3} | {:.0} | {parry:.3} | {:.2} | {broccoli:.3} | {:.2} | {} | {} |",
        pairs / crowds.len(),
        ours * 1e6 / count as f64,
        ours / parry,
        ours / broccoli,
        target.map_or(String::new(), |target| verdict(ours / parry, target)),
        verdict(ours / broccoli, 1.0),
    );
    Ok(())
}

/// The peers' boxes get a hair of padding, so that rounding cannot hide a pair that just touches.
const PADDING: f32 = 0.001;

fn bounds(circle: &Circle) -> Rect {
    Rect { min: circle.center, max: circle.center }.grown(circle.radius + PADDING)
}

fn keep_if_overlapping(circles: &[Circle], a: u32, b: u32, pairs: &mut Pairs) {
    let (a, b) = (a as usize, b as usize);
    if circles_overlap(circles[a], circles[b]) {
        pairs.push((a.min(b), a.max(b)));
    }
}

fn with_parry(circles: &[Circle], strategy: BvhBuildStrategy) -> Pairs {
    let tree = Bvh::from_iter(strategy, circles.iter().map(bounds).map(to_aabb).enumerate());
    let mut pairs = Vec::new();
    tree.traverse_bvtt_single_tree::<false>(&mut BvhWorkspace::default(), &mut |a, b| {
        keep_if_overlapping(circles, a, b, &mut pairs);
    });
    pairs
}

fn with_broccoli(circles: &[Circle]) -> Pairs {
    let boxed = |Rect { min, max }| broccoli::rect(min.x, max.x, min.y, max.y);
    let mut boxes: Vec<_> = circles.iter().map(bounds).map(boxed).zip(0u32..).collect();
    let mut pairs = Vec::new();
    broccoli::Tree::new(&mut boxes)
        .find_colliding_pairs(|a, b| keep_if_overlapping(circles, a.1, b.1, &mut pairs));
    pairs
}

fn anywhere(random: &mut Random, width: f32) -> Vec2 {
    vec2(random.between(0.0, width), random.between(0.0, width))
}

/// The circles cover a fifth of the world.
fn like_sized(random: &mut Random, _: usize, width: f32) -> Circle {
    Circle::new(anywhere(random, width), random.between(2.0, 3.0))
}

fn fourfold(random: &mut Random, _: usize, width: f32) -> Circle {
    Circle::new(anywhere(random, width), random.between(1.0, 4.0))
}

/// Each power of ten is as likely as any other, so the world is wider to make room.
fn mixed_sizes(random: &mut Random, _: usize, width: f32) -> Circle {
    Circle::new(anywhere(random, 10.0 * width), 10f32.powf(random.between(-1.0, 2.0)))
}

fn one_huge(random: &mut Random, index: usize, width: f32) -> Circle {
    let usual = like_sized(random, index, width);
    if index == 0 { Circle::new(Vec2::splat(width / 2.0), width / 4.0) } else { usual }
}

fn cluster_corner(random: &mut Random, width: f32) -> Vec2 {
    anywhere(&mut Random::new(random.below(100) as u64), 10.0 * width)
}

fn clusters(random: &mut Random, index: usize, width: f32) -> Circle {
    let ball = like_sized(random, index, width / 30.0);
    Circle::new(ball.center + cluster_corner(random, width), ball.radius)
}

/// Hard on a grid: a boulder's cell holds a whole cluster, and there is a layer for every size.
fn dust_and_boulders(random: &mut Random, index: usize, width: f32) -> Circle {
    let radius =
        if index.is_multiple_of(100) { 2f32.powf(random.between(-4.0, 7.0)) } else { 0.05 };
    Circle::new(cluster_corner(random, width) + anywhere(random, width / 30.0), radius)
}

fn line(random: &mut Random, _: usize, width: f32) -> Circle {
    Circle::new(vec2(random.between(0.0, 30.0 * width), 0.0), random.between(0.2, 0.3))
}

fn lattice(_: &mut Random, index: usize, _: f32) -> Circle {
    Circle::new(vec2((index % 316) as f32, (index / 316) as f32) * 64.0, 0.0)
}
