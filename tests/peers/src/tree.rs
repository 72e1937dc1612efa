//! Lesson 15's tree against parry2d's `Bvh`, which is built by the better of its two strategies.

use crate::inputs::{to_aabb, to_parry};
use crate::race::{best_times, verdict};
use collide::{Hit, Rect, Segment, Tree, Vec2, first_touch, vec2, wall_normal};
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use parry2d::query::{Ray, RayCast};
use player::Random;
use std::f32::consts::TAU;
use std::hint::black_box;

const BOXES: usize = 100_000;
const RAYS: usize = 20_000;
const STRATEGIES: [BvhBuildStrategy; 2] = [BvhBuildStrategy::Binned, BvhBuildStrategy::Ploc];

/// Makes box number `index` of `count`.
type Layout = fn(&mut Random, usize, usize) -> Rect;

pub fn report() -> Result<(), String> {
    println!("\n## Trees\n");
    println!("| Job | Answers | Ours | parry2d | Ratio | Target |");
    println!("| --- | --: | --: | --: | --: | --- |");
    let layouts: [(&str, Layout); 5] = [
        ("alike", alike),
        ("of mixed sizes", mixed),
        ("in a line", line),
        ("on a lattice", lattice),
        ("in heaps of 50", heaps),
    ];
    layouts.iter().try_for_each(|&(name, layout)| pairs(name, layout))?;
    rays("alike", |random| random.between(20.0, 40.0))?;
    rays("of mixed sizes", |random| 6.0 / random.between(0.002, 1.0))?;

    println!(
        "\n| Build and find the pairs | ns for each box and pair, of 10,000 | of 100,000 | of 1,000,000 |"
    );
    println!("| --- | --: | --: | --: |");
    for (name, layout) in layouts {
        let [few, some, many] = [BOXES / 10, BOXES, BOXES * 10].map(|count| {
            let boxes = boxes(layout, count);
            let work = count + Tree::new(&boxes).pairs().len();
            best_times(&[&|| drop(black_box(Tree::new(&boxes).pairs()))])[0] * 1e9 / work as f64
        });
        println!("| {name} | {few:.0} | {some:.0} | {many:.0} |");
    }
    Ok(())
}

fn boxes(layout: Layout, count: usize) -> Vec<Rect> {
    let random = &mut Random::new(1);
    (0..count).map(|index| layout(random, index, count)).collect()
}

fn anywhere(random: &mut Random, count: usize, gap: f32) -> Vec2 {
    vec2(random.between(0.0, gap), random.between(0.0, gap)) * (count as f32).sqrt()
}

fn alike(random: &mut Random, _: usize, count: usize) -> Rect {
    Rect::around(anywhere(random, count, 10.0), Vec2::splat(random.between(4.0, 6.0)))
}

fn mixed(random: &mut Random, _: usize, count: usize) -> Rect {
    Rect::around(
        anywhere(random, count, 100.0),
        Vec2::splat(2.0 * 10f32.powf(random.between(-1.0, 2.0))),
    )
}

fn line(random: &mut Random, _: usize, count: usize) -> Rect {
    Rect::new(random.between(0.0, count as f32), 0.0, 0.5, 0.5)
}

fn lattice(_: &mut Random, index: usize, count: usize) -> Rect {
    Rect::new(
        (index % count.isqrt()) as f32 * 64.0,
        (index / count.isqrt()) as f32 * 64.0,
        0.0,
        0.0,
    )
}

fn heaps(_: &mut Random, index: usize, count: usize) -> Rect {
    Rect::around(anywhere(&mut Random::new((index % (count / 50)) as u64), count, 10.0), Vec2::ONE)
}

fn bvh(boxes: &[Rect], strategy: BvhBuildStrategy) -> Bvh {
    Bvh::from_iter(strategy, boxes.iter().copied().map(to_aabb).enumerate())
}

fn pairs(name: &str, layout: Layout) -> Result<(), String> {
    let boxes = boxes(layout, BOXES);
    let theirs = |strategy| {
        let mut pairs = Vec::new();
        bvh(&boxes, strategy).traverse_bvtt_single_tree::<false>(
            &mut BvhWorkspace::default(),
            &mut |a, b| {
                pairs.push((a.min(b) as usize, a.max(b) as usize));
            },
        );
        pairs
    };
    let mut answers = [Tree::new(&boxes).pairs(), theirs(STRATEGIES[0])];
    answers.iter_mut().for_each(|pairs| pairs.sort_unstable());
    if answers[0] != answers[1] {
        return Err(format!("boxes {name}: the pairs differ: {:?}", answers.map(|it| it.len())));
    }
    let [binned, ploc] = STRATEGIES.map(|strategy| move || drop(black_box(theirs(strategy))));
    let ours = || drop(black_box(Tree::new(&boxes).pairs()));
    // Its second strategy merges near neighbours, so it is raced only where those are not tied.
    let is_scattered = name == "alike" || name == "of mixed sizes";
    let times = best_times(&[&ours as &dyn Fn(), &binned, &ploc][..2 + usize::from(is_scattered)]);
    row(&format!("build and pairs, {BOXES} boxes {name} (ms)"), answers[0].len(), &times, 1e3, 0.5);
    Ok(())
}

fn rays(name: &str, length: fn(&mut Random) -> f32) -> Result<(), String> {
    let random = &mut Random::new(2);
    let mut segment = |length: fn(&mut Random) -> f32| {
        let (start, way) =
            (anywhere(random, BOXES, 75.0), Vec2::from_angle(random.between(0.0, TAU)));
        Segment::new(start, start + way * length(random))
    };
    let walls: Vec<Segment> = (0..BOXES).map(|_| segment(length)).collect();
    let paths: Vec<Segment> = (0..RAYS).map(|_| segment(|_| 1000.0)).collect();
    let boxes: Vec<Rect> = walls
        .iter()
        .map(|it| Rect { min: it.start.min(it.end), max: it.start.max(it.end) })
        .collect();
    let tree = Tree::new(&boxes);
    let ours = |&path: &Segment| {
        let test = |number: usize| {
            let time = first_touch(path, walls[number])?;
            Some(Hit { time, normal: wall_normal(path, walls[number]) })
        };
        tree.nearest_hit(path, test).map(|(_, number)| number)
    };
    let own: Vec<_> = walls
        .iter()
        .map(|it| parry2d::shape::Segment::new(to_parry(it.start), to_parry(it.end)))
        .collect();
    let theirs = |tree: &Bvh, path: &Segment| {
        let ray = Ray::new(to_parry(path.start), to_parry(path.end - path.start));
        let test = |number: u32, best| own[number as usize].cast_local_ray(&ray, best, true);
        tree.cast_ray(&ray, 1.0, test).map(|(number, _)| number as usize)
    };
    let trees = STRATEGIES.map(|strategy| bvh(&boxes, strategy));
    let differ = paths.iter().filter(|path| ours(path) != theirs(&trees[0], path)).count();
    if differ > RAYS / 1000 {
        return Err(format!("walls {name}: {differ} rays hit different walls"));
    }
    let hits = || paths.iter().filter_map(ours).count();
    let [binned, ploc] = trees
        .each_ref()
        .map(|tree| || _ = black_box(paths.iter().filter_map(|path| theirs(tree, path)).count()));
    let times = best_times(&[&|| _ = black_box(hits()), &binned, &ploc]);
    row(&format!("a ray among {BOXES} walls {name} (ns)"), hits(), &times, 1e9 / RAYS as f64, 1.0);
    Ok(())
}

/// Ours comes first in `times`.
fn row(job: &str, answers: usize, times: &[f64], scale: f64, target: f64) {
    let (ours, theirs) =
        (times[0] * scale, times[1..].iter().copied().fold(f64::MAX, f64::min) * scale);
    let (ratio, target) = (ours / theirs, verdict(ours / theirs, target));
    println!("| {job} | {answers} | {ours:.1} | {theirs:.1} | {ratio:.2} | {target} |");
}
