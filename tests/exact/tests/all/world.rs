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
