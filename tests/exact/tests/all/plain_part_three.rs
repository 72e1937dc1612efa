//! The plain code that part three's games run on, in places where a bot does not go.

use canvas::{Rect, vec2};
use platformer::Solid;
use platformer::plain::{Hero, ride, tick};
use player::Random;

fn block(x: f32, y: f32, width: f32, height: f32) -> Solid {
    Solid::new(&Rect::new(x, y, width, height).corners())
}

fn hero_at(x: f32, feet: f32) -> Hero {
    Hero { body: Rect::new(x, feet - 24.0, 16.0, 24.0), speed_y: 0.0, stands: false }
}

fn slope(steepness: f32) -> Vec<Solid> {
    let top = 400.0 - 300.0 * steepness;
    let hill = [vec2(100.0, 400.0), vec2(400.0, top), vec2(400.0, 400.0)];
    vec![block(0.0, 400.0, 640.0, 40.0), Solid::new(&hill)]
}

#[test]
fn the_hero_keeps_its_pace_and_its_feet_on_any_hill() {
    for steepness in [0.1, 0.5, 1.0, 1.19] {
        let (solids, mut hero) = (slope(steepness), hero_at(50.0, 399.9));
        for run in [[0.0; 50], [3.0; 50], [0.0; 50], [-3.0; 50]].concat() {
            let x = hero.body.min.x;
            tick(&mut hero, run, &solids);
            let floor = 400.0 - (hero.body.max.x - 100.0).max(0.0) * steepness;
            assert!(hero.stands && (hero.body.max.y - floor).abs() < 0.05, "{steepness}");
            assert!((hero.body.min.x - x - run).abs() < 0.02, "{steepness}");
        }
    }
}

#[test]
fn a_hero_who_jumps_at_a_cliff_neither_climbs_it_nor_sticks_to_it() {
    for steepness in [1.2, 1.5, 3.0, 20.0] {
        let (solids, mut hero) = (slope(steepness), hero_at(50.0, 399.9));
        for _ in 0..5 {
            (hero.speed_y, hero.stands) = (-9.0, false);
            for _ in 0..90 {
                tick(&mut hero, 3.0, &solids);
                assert!(hero.body.max.y > 320.0, "{steepness}");
            }
            assert!(hero.stands && hero.body.max.y > 399.9, "{steepness}: {:?}", hero.body);
        }
    }
}

#[test]
fn a_lift_catches_a_hero_from_any_height_and_a_ceiling_ends_a_jump() {
    for height in 1..100 {
        let mut solids = [block(0.0, 400.0, 99.0, 6.0)];
        (solids[0].one_way, solids[0].motion) = (true, vec2(0.0, -2.5));
        let mut hero = hero_at(40.0, 400.0 - height as f32 * 0.7);
        for _ in 0..40 {
            ride(&mut hero.body, &mut solids);
            tick(&mut hero, 0.0, &solids);
        }
        assert!(hero.stands && (hero.body.max.y - 300.0).abs() < 0.02, "{height}");
    }
    let mut hero = Hero { speed_y: -9.0, ..hero_at(40.0, 35.0) };
    tick(&mut hero, 0.0, &[block(0.0, 0.0, 99.0, 6.0)]);
    assert!(!hero.stands && hero.speed_y == 0.0);
}

#[test]
fn no_keys_take_the_hero_into_a_solid() {
    let mut solids = slope(0.6);
    let boxes = [[-9.0, 0.0, 9.0, 440.0], [440.0, 0.0, 9.0, 440.0], [20.0, 395.0, 30.0, 5.0]];
    solids.extend(boxes.map(|[x, y, width, height]| block(x, y, width, height)));
    solids.push(block(60.0, 320.0, 50.0, 12.0));
    let (mut random, mut hero, mut run) = (Random::new(13), hero_at(60.0, 390.0), 0.0);
    for _ in 0..20_000 {
        if random.below(20) == 0 {
            run = 3.0 * random.below(3) as f32 - 3.0;
        }
        if hero.stands && random.below(20) == 0 {
            (hero.speed_y, hero.stands) = (-9.0, false);
        }
        tick(&mut hero, run, &solids);
        for solid in &solids {
            let contact = separating_axes::polygon_contact(&hero.body.corners(), &solid.corners);
            assert_eq!(contact, None, "{:?}", hero.body);
        }
    }
}

#[test]
fn a_hero_in_a_wedge_stands_and_can_jump() {
    let side = |x: f32| Solid::new(&[vec2(x, 0.0), vec2(100.0, 400.0), vec2(x, 400.0)]);
    let (solids, mut hero) = ([side(0.0), side(200.0)], hero_at(80.0, 100.0));
    for wait in 60..80 {
        (0..wait).for_each(|_| tick(&mut hero, 0.0, &solids));
        assert!(hero.stands && (hero.body.max.y - 368.0).abs() < 0.1, "{:?}", hero.body);
        (hero.speed_y, hero.stands) = (-9.0, false);
        tick(&mut hero, 0.0, &solids);
        assert!(hero.body.max.y < 360.0, "{wait}: {:?}", hero.body);
    }
}
