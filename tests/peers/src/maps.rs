//! A small tile map against a huge one. Each call is at a new place, anywhere on the map.

use crate::race::{best_times, verdict};
use collide::{Rect, Segment, TileMap, Vec2, cast_ray, move_box_on_map, vec2};
use player::Random;
use std::hint::black_box;

const TILE: f32 = 16.0;
const HERO: Vec2 = vec2(12.0, 14.0);
const CALLS: usize = 1 << 14;
const TARGET: f64 = 1.5;

struct Level {
    map: TileMap,
    /// A clear place for the hero's corner, and a way to go that is up to 1 on each axis.
    calls: Vec<(Vec2, Vec2)>,
}

/// The same pattern of 20 by 20, a fifth of it solid, is repeated, so that the calls meet the
/// same tiles on either map.
fn level(repeats: usize) -> Level {
    let (mut random, mut elsewhere) = (Random::new(1), Random::new(2));
    let mut row =
        || (0..20).map(|_| if random.below(5) == 0 { '#' } else { '.' }).collect::<String>();
    let rows: String = (0..20).map(|_| row().repeat(repeats) + "\n").collect();
    let (map, mut calls) = (TileMap::from_text(&rows.repeat(repeats), TILE), Vec::new());
    while calls.len() < CALLS {
        let mut both =
            |low: f32, high: f32| vec2(random.between(low, high), random.between(low, high));
        // Eighths stay exact at the far side of the huge map.
        let (place, way) = ((both(4.0, 15.0) * TILE * 8.0).round() / 8.0, both(-1.0, 1.0));
        let copy = vec2(elsewhere.below(repeats) as f32, elsewhere.below(repeats) as f32);
        let corner = place + copy * 20.0 * TILE;
        if map.solids_in(Rect { min: corner, max: corner + HERO }).next().is_none() {
            calls.push((corner, way));
        }
    }
    Level { map, calls }
}

fn move_box(map: &TileMap, corner: Vec2, way: Vec2) -> bool {
    !move_box_on_map(corner, HERO, way * 8.0, map).1.is_empty()
}

fn move_hitbox(map: &TileMap, corner: Vec2, way: Vec2) -> bool {
    let body = Rect { min: Vec2::ZERO, max: HERO };
    let near = map.solids_in(body.shifted(corner).grown(12.0));
    let near: Vec<Vec<Vec2>> = near.map(|tile| tile.corners().to_vec()).collect();
    let end = collide::slide_hitbox(&body.corners(), corner, way * 8.0, &near);
    end.distance(corner + way * 8.0) > 0.1
}

fn ray(map: &TileMap, corner: Vec2, way: Vec2) -> bool {
    cast_ray(Segment::new(corner, corner + way * 4.0 * TILE), map).is_some()
}

pub fn report() -> Result<(), String> {
    println!("\n## The size of a tile map\n");
    println!("| Job | Hits | 20 by 20 (ns) | 2,000 by 2,000 (ns) | Ratio | Target |");
    println!("| --- | --: | --: | --: | --: | --- |");
    let levels = [level(1), level(100)];
    let jobs = [
        ("a box's move", move_box as fn(&_, _, _) -> _),
        ("a hitbox's move", move_hitbox),
        ("a ray of up to 4 tiles", ray),
    ];
    for (name, job) in jobs {
        let hits = |level: &Level| {
            black_box(&level.calls).iter().filter(|call| job(&level.map, call.0, call.1)).count()
        };
        let [few, many] = levels.each_ref().map(hits);
        if few.abs_diff(many) > CALLS / 100 {
            return Err(format!("{name}: {few} hits on the small map, but {many} on the large"));
        }
        let [small, large] = levels.each_ref().map(|level| move || _ = black_box(hits(level)));
        let times = best_times(&[&small, &large]);
        let ([small, large], ratio) =
            ([0, 1].map(|it| times[it] * 1e9 / CALLS as f64), times[1] / times[0]);
        let target = verdict(ratio, TARGET);
        println!(
            "| {name} | {}% | {small:.0} | {large:.0} | {ratio:.2} | {target} |",
            100 * few / CALLS
        );
    }
    Ok(())
}
