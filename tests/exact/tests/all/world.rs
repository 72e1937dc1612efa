//! A world's answers are those of testing every solid, whatever has been added, changed or removed.

use crate::inputs::segment;
use collide::*;
use exact::posed::Posed;
use exact::soak::yard::{KINDS_OF_SHAPE, any_shape};
use player::Random;
use std::collections::BTreeMap;

/// Shapes that are nearer to touching than this are too close to call.
const DOUBT: f64 = 1e-3;

fn shape(random: &mut Random) -> Shape {
    let at = vec2(random.between(0.0, 200.0), random.between(0.0, 200.0));
    let (kind, size) = (random.below(KINDS_OF_SHAPE), random.between(2.0, 25.0));
    any_shape(random, kind, at, size, false)
}

/// Does one thing to a world, and the same to a plain record of its solids.
fn stir(
    random: &mut Random,
    world: &mut World,
    all: &mut BTreeMap<usize, Solid>,
    given: &mut usize,
) {
    let number = random.below(*given + 2);
    match random.below(8) {
        0..3 => {
            let mut solid = Solid::from(shape(random));
            solid.layers = 1 + random.below(3) as u32;
            assert_eq!(world.add(solid.clone()), *given);
            all.insert(*given, solid);
            *given += 1;
        }
        3 | 4 => assert_eq!(world.remove(number), all.remove(&number)),
        5 | 6 => {
            let mut new = Solid::from(shape(random));
            if random.below(2) == 0 {
                (new.motion, new.turn) =
                    (vec2(random.between(-3.0, 3.0), 0.5), random.between(-0.3, 0.3));
            }
            world.change(number, |solid| *solid = new.clone());
            all.entry(number).and_modify(|solid| *solid = new);
        }
        _ => {
            world.advance();
            all.values_mut().for_each(Solid::advance);
        }
    }
    assert_eq!(world.solid(number), all.get(&number));
}

#[test]
fn a_world_agrees_with_testing_every_solid() {
    let (random, mut world, mut all) = (&mut Random::new(4), World::new(), BTreeMap::new());
    let map = TileMap::from_text("#.#.\n.##.\n#..#", 30.0);
    let tiles = world.add_map(&map);
    for (column, row) in (0..12).map(|at| (at % 4, at / 4)).filter(|it| map.is_solid(it.0, it.1)) {
        all.insert((row * 4 + column) as usize, Solid::from(map.tile(column, row)));
    }
    let (mut given, mut touches) = (tiles.end, 0);
    for round in 0..600 {
        stir(random, &mut world, &mut all, &mut given);
        let (probe, layers, except) =
            (shape(random), 1 + random.below(3) as u32, random.below(given));
        let some = world.only(layers).except(except);
        let kept = || all.iter().filter(|it| it.1.layers & layers != 0 && *it.0 != except);
        let gaps = |probe: &Shape| -> Vec<(usize, f64)> {
            let probe = Posed::shape(probe, probe.position());
            kept().map(|(&number, solid)| (number, Posed::solid(solid, 0.0).gap(&probe))).collect()
        };
        let found = gaps(&probe);
        if found.iter().all(|it| it.1.abs() > DOUBT) {
            let touching: Vec<usize> =
                found.iter().filter(|it| it.1 < 0.0).map(|it| it.0).collect();
            touches += touching.len();
            assert_eq!(some.fits(&probe), touching.is_empty(), "round {round}: {probe:?}");
            assert_eq!(some.touching(&probe), touching, "round {round}: {probe:?}");
        }

        let ray = Segment::new(probe.position(), shape(random).position());
        let hit = some.cast_ray(ray);
        let time = hit.map_or(1.0, |hit| hit.0.time);
        let is_clear =
            gaps(&Segment::new(ray.start, ray.at(time)).into()).iter().all(|it| it.1 > -DOUBT);
        let is_there = |(_, number): (Hit, usize)| {
            gaps(&ray.at(time).into()).iter().any(|it| it.0 == number && it.1 < DOUBT)
        };
        assert!(
            (time == 0.0 || is_clear) && hit.is_none_or(is_there),
            "round {round}: {ray:?} {hit:?}"
        );

        if round % 100 == 99 {
            let pairs = some.pairs();
            assert!(pairs.is_sorted_by(|a, b| a < b) && pairs.iter().all(|it| it.0 < it.1));
            let are_tiles = |pair: [usize; 2]| pair.iter().all(|it| tiles.contains(it));
            for (&one, solid) in kept() {
                for (other, gap) in gaps(&solid.shape()).into_iter().filter(|it| it.0 > one) {
                    let is_judged = gap.abs() > DOUBT && !are_tiles([one, other]);
                    assert!(
                        !is_judged || pairs.contains(&(one, other)) == (gap < 0.0),
                        "{one} {other}"
                    );
                }
            }
        }
    }
    assert!(touches > 300 && all.len() > 80, "{touches} touches, {} solids", all.len());
}

/// Asks about boxes whose numbers are whole, so that every answer is exact.
fn check_boxes(random: &mut Random, world: &World, all: &BTreeMap<usize, (Rect, u32)>) -> usize {
    let mut touches = 0;
    for reach in [0, 9, 60, 1500] {
        let [x, y, width, height] = [600, 600, reach, reach].map(|most| random.below(most) as f32);
        let (area, layers) = (Rect::new(x, y, width, height).grown(height), 1 + random.below(3));
        let kept = || all.iter().filter(|it| it.1.1 & layers as u32 != 0);
        let touching = kept().filter(|it| boxes_overlap(it.1.0, area)).map(|it| *it.0);
        assert_eq!(world.only(layers as u32).touching(area), Vec::from_iter(touching.clone()));
        touches += touching.count();

        let ray = Segment::new(area.max, area.min);
        let hits = kept().filter_map(|it| Some((cast_ray_box(ray, it.1.0)?, *it.0)));
        let nearest = hits.min_by(|a, b| a.0.time.total_cmp(&b.0.time));
        assert_eq!(world.only(layers as u32).cast_ray(ray), nearest, "{ray:?}");
    }
    touches
}

/// Its tree grows to four levels, empties, and grows again.
#[test]
fn a_large_world_agrees_with_testing_every_box_as_it_fills_and_empties() {
    let (random, mut world, mut all) = (&mut Random::new(6), World::new(), BTreeMap::new());
    let any_box = |random: &mut Random| {
        let [x, y, width, height] = [600, 600, 12, 12].map(|most| random.below(most) as f32);
        match random.below(40) {
            0 => Rect::new(x, y, width * 50.0, height),
            1 => Rect::new(x, y, width * 30.0, height * 30.0),
            2 => Rect::new(x * 1e30, y * -1e30, 0.0, 0.0),
            3 => Rect::new(x, f32::NAN, width, height),
            4..9 => Rect::new(300.0, 300.0, 4.0, 4.0),
            _ => Rect::new(x, y, width, height),
        }
    };
    let (mut numbers, mut touches) = (Vec::new(), 0);
    for wanted in [5000, 40, 700, 0, 300] {
        while numbers.len() != wanted {
            // Removals come in runs, with searches before the world has had a chance to tidy.
            for _ in 0..numbers.len().abs_diff(wanted).min(150) {
                if numbers.len() > wanted {
                    let number = numbers.swap_remove(random.below(numbers.len()));
                    assert!(world.remove(number).is_some() && all.remove(&number).is_some());
                } else {
                    let rect = any_box(random);
                    numbers.push(world.add(rect));
                    all.insert(numbers[numbers.len() - 1], (rect, 1));
                }
            }
            touches += check_boxes(random, &world, &all);
            for _ in 0..numbers.len().min(300) {
                let number = numbers[random.below(numbers.len())];
                let (rect, layers) = all.get_mut(&number).unwrap();
                match random.below(12) {
                    0 => *rect = any_box(random),
                    1 => *layers = random.below(4) as u32,
                    2 => rect.max = rect.min,
                    3 => world.advance(),
                    _ => *rect = rect.shifted([0; 2].map(|_| random.below(7) as f32 - 3.0).into()),
                }
                world.change(number, |solid| {
                    *solid = Solid::from(*rect);
                    solid.layers = *layers;
                });
            }
            touches += check_boxes(random, &world, &all);
        }
        let sound = all.iter().filter(|it| !it.1.0.is_nan() && it.1.1 != 0).map(|it| *it.0);
        let everywhere = Rect::around(Vec2::ZERO, Vec2::splat(1e35));
        assert_eq!(world.clone().touching(everywhere), Vec::from_iter(sound));
    }
    assert!(touches > 50_000, "{touches}");
}

#[test]
fn touching_counts_but_a_shape_fits_a_gap_of_its_own_size() {
    let mut world = World::new();
    world.add_map(&TileMap::from_text("#.#\n###", 16.0));
    let gap = Rect::new(16.0, 0.0, 16.0, 16.0);
    assert_eq!(world.touching(gap), [0, 2, 3, 4, 5]);
    assert!(world.fits(gap) && world.fits(Circle::new(gap.center(), 8.0)));
    assert!(!world.fits(gap.grown(0.01)) && !world.fits(vec2(16.0, 20.0)));
    assert_eq!(world.pairs(), []);
}

#[test]
fn a_shape_fits_where_a_mover_left_it() {
    let (random, mut world, mut stopped) = (&mut Random::new(8), World::new(), 0);
    (0..25).for_each(|_| _ = world.add(shape(random)));
    for _ in 0..400 {
        let (mover, motion) = (shape(random), shape(random).position() - 100.0);
        let moved = move_shape(&mover, motion, &world, |_| Response::Stop);
        stopped += usize::from(moved.stopped_by.is_some());
        assert!(moved.crushed || world.fits(mover.at(moved.position)), "{mover:?} by {motion}");
    }
    assert!(stopped > 200);
}

#[test]
fn a_number_that_is_stale_or_was_never_given_is_harmless() {
    let mut world = World::new();
    let old = world.add(Rect::new(0.0, 0.0, 50.0, 9.0));
    world.change(old, |solid| solid.motion = Vec2::X);
    world.remove(old);
    let new = world.add(Rect::new(0.0, 30.0, 50.0, 9.0));
    for number in [old, 77, usize::MAX] {
        world.change(number, |_| panic!("there is nothing to change"));
        assert_eq!((world.remove(number), world.tile(number)), (None, None));
        world.advance();
        let (body, solids) = (Rect::new(0.0, -16.0, 12.0, 16.0), world.except(number));
        assert_eq!(step_body(body, vec2(0.0, 99.0), Some(number), &solids).ground, Some(new));
    }
}

#[test]
fn an_outline_that_crosses_itself_blocks_on_every_side() {
    let mut world = World::new();
    world.add(&[vec2(0.0, 0.0), vec2(40.0, 40.0), vec2(40.0, 0.0), vec2(0.0, 40.0)]);
    assert_eq!(
        (world.touching(vec2(5.0, 20.0)), world.touching(vec2(20.0, 5.0))),
        (vec![0], vec![])
    );
    let moved = move_shape(Circle::new(vec2(20.0, -9.0), 2.0), vec2(0.0, 99.0), &world, |_| {
        Response::Slide
    });
    assert!(moved.position.distance(vec2(20.0, 20.0 - 8.0_f32.sqrt())) < 1e-3, "{moved:?}");
    assert_eq!(world.cast_ray(segment(30.0, -10.0, 30.0, 30.0)).unwrap().0.time, 0.5);
}

#[test]
fn a_search_finds_the_solids_on_all_32_layers_at_once() {
    let mut world = World::new();
    for at in 0..32 * 40 {
        let number = world.add(Rect::new((at / 32) as f32, 0.0, 1.0, 1.0));
        world.change(number, |solid| solid.layers = 1 << (at % 32));
    }
    assert_eq!(world.touching(Rect::new(0.0, 0.0, 40.0, 1.0)), Vec::from_iter(0..32 * 40));
}
