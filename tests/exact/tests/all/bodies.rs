//! The platformer's body: lesson 13.

use crate::play::*;
use canvas::{Rect, Vec2, vec2};
use exact::soak::body::walk;
use platformer::*;
use player::Random;

/// A floor at y = 400, and a hill with sides of this rise over run.
fn hill(slope: f32) -> [Solid; 2] {
    let top = 400.0 - 100.0 * slope;
    [block(-500.0, 400.0, 1500.0, 20.0), shape(&[(100.0, 400.0), (200.0, top), (300.0, 400.0)])]
}

#[test]
fn on_a_slope_of_45_degrees_it_stands_still_keeps_its_pace_and_stays_on_the_ground() {
    let mut play = Play::new(140.3, 0.0, &hill(1.0));
    let start = play.body;
    assert_eq!(play.run(0.0, 600).body, start);
    assert!(play.tick(0.0).normal.distance(-Vec2::ONE.normalize()) < 1e-6);
    for slope in [0.1, 1.0, 50.0_f32.to_radians().tan()] {
        for run in [0.1, 3.0, 17.0, 290.0] {
            let mut play = Play::new(50.0, 0.0, &hill(slope));
            play.keeps_pace_on_the_ground(run, (300.0 / run) as usize);
            play.keeps_pace_on_the_ground(-run, (300.0 / run) as usize);
        }
    }
}

#[test]
fn a_slope_of_51_degrees_cannot_be_climbed_or_stood_on_unless_the_rules_allow_it() {
    let mut play = Play::new(50.0, 0.0, &hill(1.235));
    let step = play.run(3.0, 60);
    assert!(step.body.max.distance(vec2(100.0, 400.0)) < 1e-3 && step.wall == Some(1));
    play.body = Rect::new(170.0, 200.0, 12.0, 16.0);
    assert!(play.run(0.2, 90).body.max.distance(vec2(100.0, 400.0)) < 1e-3);
    play.rules.max_slope = 2.0;
    play.keeps_pace_on_the_ground(3.0, 90);
}

#[test]
fn wedged_between_steep_slopes_it_stands_and_can_jump() {
    let sides = [shape(&[(0.0, 0.0), (50.0, 200.0)]), shape(&[(100.0, 0.0), (50.0, 200.0)])];
    let mut play = Play::new(30.0, 0.0, &sides);
    assert!(play.run(0.0, 60).ground.is_some() && (play.body.max.y - 176.0).abs() < 1e-3);
    play.fall = -5.5;
    assert!((play.tick(0.0).body.max.y - 171.0).abs() < 1e-3);
}

#[test]
fn it_walks_up_and_down_a_quarter_of_its_height_and_no_more() {
    let level =
        |height: f32| [block(0.0, 400.0, 300.0, 9.0), block(100.0, 400.0 - height, 50.0, height)];
    Play::new(50.0, 0.0, &level(4.0)).keeps_pace_on_the_ground(3.0, 60);
    Play::new(87.0, 0.0, &level(4.0)).keeps_pace_on_the_ground(0.01, 200);
    assert_eq!(Play::new(50.0, 0.0, &level(4.1)).run(3.0, 60).body.max, vec2(100.0, 400.0));
    let low = [&level(4.0)[..], &[block(95.0, 370.0, 50.0, 12.0)]].concat();
    assert_eq!(Play::new(50.0, 0.0, &low).run(3.0, 60).body.max, vec2(100.0, 400.0));
    let mut ledge = Play::new(140.0, 0.0, &level(30.0));
    assert!(ledge.run(3.0, 4).ground.is_none() && ledge.body.max.y == 370.0);
}

#[test]
fn a_ceiling_and_a_wall_are_reported_and_neither_holds_the_body() {
    let room = [
        block(0.0, 0.0, 100.0, 10.0),
        block(100.0, 0.0, 10.0, 50.0),
        block(100.0, 50.0, 10.0, 50.0),
    ];
    let step = step_body(Rect::new(50.0, 12.0, 12.0, 16.0), vec2(3.0, -8.0), None, &room);
    assert_eq!((step.body.min, step.ceiling, step.wall), (vec2(53.0, 10.0), Some(0), None));
    for run in [1.0, 3.0, 9.0] {
        let step = step_body(Rect::new(88.0, 34.0, 12.0, 16.0), vec2(run, 3.0), None, &room);
        assert_eq!(
            (step.body.min, step.ground, step.wall.is_some()),
            (vec2(88.0, 37.0), None, true)
        );
    }
}

#[test]
fn a_one_way_platform_catches_feet_that_rounding_puts_a_hair_below_its_top() {
    let shelf = [one_way(block(0.0, 145.0, 100.0, 4.0))];
    let (mut body, mut ground, mut fall) = (Rect::new(20.0, 101.0, 12.0, 14.0), None, 0.0);
    for _ in 0..100 {
        fall = if ground.is_some() { 0.4 } else { fall + 0.4 };
        Step { body, ground, .. } = step_body(body, vec2(0.0, fall), ground, &shelf);
    }
    assert_eq!((body.max.y, ground), (145.0, Some(0)));
    let sunk = Rect::new(20.0, 131.00002, 12.0, 14.0);
    assert_eq!(step_body(sunk, vec2(0.0, 5.0), None, &shelf).ground, Some(0));
}

#[test]
fn a_one_way_platform_level_or_sloped_is_jumped_through_stood_on_and_dropped_through() {
    for rise in [0.0, 20.0] {
        let shelf = one_way(shape(&[(0.0, 360.0 + rise), (100.0, 360.0 - rise)]));
        let mut play = Play::new(44.0, 384.0, &[block(0.0, 400.0, 100.0, 9.0), shelf]);
        play.fall = -6.0;
        assert_eq!(play.run(0.0, 60).ground, Some(0), "the feet did not get above it");
        play.fall = -8.0;
        assert_eq!(play.run(0.0, 60).ground, Some(1));
        play.keeps_pace_on_the_ground(3.0, 10);
        play.keeps_pace_on_the_ground(-3.0, 10);
        play.rules.drops = true;
        play.tick(0.0);
        play.rules.drops = false;
        assert_eq!(play.run(0.0, 60).ground, Some(0));
    }
}

#[test]
fn a_one_way_ramp_is_climbed_from_its_foot_and_passed_from_behind() {
    let level =
        [block(-99.0, 400.0, 500.0, 9.0), one_way(shape(&[(100.0, 400.0), (200.0, 340.0)]))];
    assert_eq!(Play::new(50.0, 0.0, &level).run(3.0, 40).ground, Some(1));
    let mut from_behind = Play::new(250.0, 0.0, &level);
    assert!((0..70).all(|_| from_behind.tick(-3.0).body.max.y == 400.0));
}

#[test]
fn a_lift_carries_its_rider_at_any_speed_in_any_direction() {
    for (x, y) in
        [(0.0, -1.0), (1.0, 0.0), (0.0, 7.3), (-0.37, 0.11), (300.0, -200.0), (0.0, 900.0)]
    {
        let ramp = shape(&[(0.0, 410.0), (40.0, 390.0), (40.0, 410.0)]);
        for lift in [block(0.0, 400.0, 40.0, 2.0), one_way(block(0.0, 400.0, 40.0, 2.0)), ramp] {
            let mut play = Play::new(14.0, 0.0, &[moving(lift, x, y)]);
            let seat = |play: &Play| play.body.min - play.solids[0].corners[0];
            let start = seat(&play);
            assert!((0..60).all(|_| play.tick(0.0).ground == Some(0)), "({x}, {y})");
            assert!(seat(&play).distance(start) < 0.02, "({x}, {y})");
        }
    }
}

#[test]
fn a_thin_wall_pushes_at_any_speed_even_up_a_hill() {
    for speed in [0.5, 3.0, 150.0] {
        let wall = moving(block(0.0, 0.0, 0.5, 400.0), speed, 0.0);
        let mut play = Play::new(20.0, 0.0, &[&hill(1.0)[..], &[wall]].concat());
        assert!((0..(150.0 / speed) as usize).all(|_| !play.tick(0.0).crushed));
        assert!(play.body.max.distance(vec2(162.5, 337.5)) < 0.01, "{speed}: {:?}", play.body);
    }
}

#[test]
fn a_press_crushes_the_body_and_leaves_it_on_the_floor() {
    for speed in [2.0, 0.3, 500.0] {
        let mut solids =
            [block(0.0, 100.0, 200.0, 4.0), moving(block(50.0, -920.0, 100.0, 1000.0), 0.0, speed)];
        let body = Rect::new(96.0, 84.0, 8.0, 16.0);
        for tick in 1..=(20.0 / speed).ceil() as usize {
            let step = step_body(body, vec2(0.0, 0.5), Some(0), &solids);
            assert_eq!((step.body, step.ground), (body, Some(0)));
            assert_eq!(step.crushed, tick as f32 * speed > 4.0, "{speed} at tick {tick}");
            solids[1].advance();
        }
    }
}

#[test]
fn a_lift_crushes_against_a_ceiling_unless_it_is_one_way() {
    let (lift, roof) =
        (moving(block(0.0, 100.0, 50.0, 4.0), 0.0, -3.0), block(0.0, 70.0, 50.0, 4.0));
    let step = Play::new(9.0, 80.0, &[lift.clone(), roof.clone()]).run(0.0, 4);
    assert!(step.crushed && step.body.min.y == 74.0);
    let mut play = Play::new(9.0, 80.0, &[one_way(lift), roof]);
    assert!((0..20).all(|_| !play.tick(0.0).crushed) && play.body.min.y > 74.0);
}

#[test]
fn a_body_that_starts_inside_comes_out_of_the_top_even_at_a_seam() {
    let tiles = [block(0.0, 0.0, 16.0, 16.0), block(16.0, 0.0, 16.0, 16.0)];
    let step = step_body(Rect::new(15.0, -11.0, 12.0, 16.0), Vec2::ZERO, None, &tiles);
    assert_eq!((step.body.min, step.crushed), (vec2(15.0, -16.0), false));
    let buried = step_body(Rect::new(10.0, 0.0, 12.0, 16.0), Vec2::ZERO, None, &tiles);
    assert_eq!((buried.body.min, buried.crushed), (vec2(10.0, -16.0), false));
}

#[test]
fn layers_choose_the_solids() {
    let mut gate = block(100.0, 0.0, 5.0, 400.0);
    gate.layers = 2;
    let mut play = Play::new(50.0, 0.0, &[block(0.0, 400.0, 300.0, 9.0), gate]);
    assert_eq!(play.run(3.0, 30).wall, Some(1));
    play.rules.layers = 1 | 4;
    play.keeps_pace_on_the_ground(3.0, 30);
}

#[test]
fn a_trigger_tells_of_each_entering_and_leaving_once() {
    let mut trigger = Trigger::new(Rect::new(10.0, 0.0, 5.0, 5.0));
    let places =
        [0.0, 5.0, 8.0, 12.0, 16.0, 17.0, -50.0, -60.0].map(|x| Rect::new(x, 0.0, 2.0, 2.0));
    let crossings = places.windows(2).map(|it| trigger.update(it[0], it[1]));
    let told: Vec<u8> = crossings.map(|it| u8::from(it.entered) + 2 * u8::from(it.left)).collect();
    assert_eq!(told, [0, 1, 0, 2, 0, 3, 0]);
}

#[test]
fn bad_numbers_and_empty_shapes_do_no_harm() {
    let (body, nan) = (Rect::new(0.0, 0.0, 12.0, 16.0), f32::NAN);
    let junk = [
        shape(&[]),
        shape(&[(0.0, 20.0), (nan, 0.0), (9.0, 20.0)]),
        moving(block(0.0, 20.0, 9.0, 9.0), nan, 0.0),
    ];
    assert_eq!(step_body(body, vec2(0.0, 50.0), Some(99), &junk).body.min, vec2(0.0, 50.0));
    for motion in [vec2(nan, 1.0), vec2(f32::INFINITY, 30.0)] {
        assert_eq!(step_body(body, motion, None, &hill(1.0)).body, body);
    }
    assert_eq!(step_body(body.shifted(Vec2::NAN), Vec2::Y, Some(0), &hill(1.0)).ground, None);
    let seam = [block(0.0, 20.0, 16.0, 16.0), block(16.0, 20.0, 16.0, 16.0)];
    let speck = step_body(Rect::new(16.0, 0.0, 0.0, 0.0), vec2(0.0, 99.0), None, &seam);
    assert!((speck.body.max.y - 20.0).abs() < 1e-3 && speck.ground.is_some());
}

/// Ground with slopes, steps and walls, with a one-way ramp and a lift, each cut into `pieces`.
fn landscape(seed: u64, pieces: usize) -> Vec<Solid> {
    let (mut random, mut solids) = (Random::new(seed), Vec::new());
    let mut strip = |from: Vec2, to: Vec2, depth: f32, kind: &dyn Fn(Solid) -> Solid| {
        for piece in 0..pieces {
            let [a, b] = [piece, piece + 1].map(|end| from.lerp(to, end as f32 / pieces as f32));
            solids.push(kind(Solid::new(&[a, b, b + Vec2::Y * depth, a + Vec2::Y * depth])));
        }
    };
    let mut at = vec2(-256.0, 300.0);
    while at.x < 256.0 {
        at.y += [0.0, 0.0, 0.0, 3.0, -3.0, 19.0][random.below(6)];
        let next =
            at + vec2(32.0, [0.0, 0.0, 8.0, -16.0, 32.0, -32.0, -56.0, 56.0][random.below(8)]);
        strip(at, next, 400.0, &|it| it);
        at = next;
    }
    strip(vec2(-64.0, 290.0), vec2(64.0, 226.0), 4.0, &one_way);
    strip(vec2(-128.0, 230.0), vec2(-64.0, 230.0), 8.0, &|it| moving(it, 0.75, 0.25));
    solids
}

#[test]
fn the_order_the_tiles_a_mirror_and_the_units_do_not_change_a_step() {
    let mut random = Random::new(5);
    for seed in 0..20 {
        let mut play = Play::new(random.between(-100.0, 100.0), -200.0, &landscape(seed, 1));
        let (mut tiles, mut run) = (landscape(seed, 4), 0.0);
        for tick in 0..80 {
            if tick % 10 == 0 {
                run = random.between(-7.0, 7.0);
                play.fall -= [0.0, 7.3][random.below(2)];
            }
            let (body, motion) = (play.body, vec2(run, play.fall + 0.5));
            let other = |solids: &[Solid], by: Vec2| {
                let mut solids = solids.to_vec();
                for solid in &mut solids {
                    solid.corners.iter_mut().for_each(|corner| *corner *= by);
                    solid.motion *= by;
                }
                let scaled = |it: Rect, by: Vec2| Rect {
                    min: (it.min * by).min(it.max * by),
                    max: (it.min * by).max(it.max * by),
                };
                let step = step_body(scaled(body, by), motion * by, play.ground, &solids);
                (scaled(step.body, 1.0 / by).min, step.ground.is_some(), step.crushed)
            };
            let backwards: Vec<Solid> = play.solids.iter().rev().cloned().collect();
            let others = [
                ("order", 0.0, other(&backwards, Vec2::ONE)),
                ("tiles", 0.01, other(&tiles, Vec2::ONE)),
                ("mirror", 0.01, other(&play.solids, vec2(-1.0, 1.0))),
                ("metres", 0.01, other(&play.solids, Vec2::splat(0.01))),
            ];
            let step = play.tick(run);
            if step.crushed {
                break;
            }
            for (law, slack, (at, stands, crushed)) in others {
                let agrees = at.distance(step.body.min) <= slack && stands == step.ground.is_some();
                assert!(
                    agrees && !crushed,
                    "{law}, seed {seed}: {body:?} by {motion}: {at} {stands}, not {step:?}"
                );
            }
            tiles.iter_mut().for_each(Solid::advance);
        }
    }
}

#[test]
fn a_world_gives_the_same_steps_as_a_list() {
    let mut play = Play::new(-100.0, -200.0, &landscape(3, 4));
    let (mut world, mut stood) = (collide::World::new(), 0);
    play.solids.iter().for_each(|solid| _ = world.add(solid.clone()));
    for _ in 0..80 {
        let step = step_body(play.body, vec2(3.0, play.fall + 0.5), play.ground, &world);
        world.advance();
        assert_eq!(step, play.tick(3.0));
        stood += usize::from(step.ground.is_some());
    }
    assert!(stood > 20);
}

#[test]
fn the_plain_walk_follows_the_finished_one_over_a_hill_and_a_kerb() {
    let level = [&hill(0.7)[..], &[block(340.0, 397.0, 99.0, 3.0)]].concat();
    let mut play = Play::new(50.5, 0.0, &level);
    let mut body = play.body.shifted(vec2(0.0, -0.01));
    for tick in 0..110 {
        let before = body;
        plain::walk(&mut body, 3.0, &level);
        if body.min.x < before.min.x + 2.9 {
            body = before;
            plain::step_up(&mut body, 3.0, 4.0, &level);
        }
        assert!(plain::stick(&mut body, 7.6, &level));
        assert!(
            body.min.distance(play.tick(3.0).body.min) < 0.5,
            "tick {tick}: {body:?} {:?}",
            play.body
        );
    }
}

#[test]
fn a_short_soak_finds_no_fault() {
    let counts: Vec<_> = (0..8).map(|seed| walk(seed, 400).unwrap()).collect();
    assert!(counts.iter().any(|it| it.free > 20) && counts.iter().any(|it| it.deflected > 5));
}

#[test]
fn one_long_step_lands_on_a_ramp_goes_over_it_and_walks_off_a_shelf() {
    let ramp = shape(&[(256.0, 268.0), (316.0, 268.0), (316.0, 248.0)]);
    let solids = [ramp, one_way(block(304.0, 272.0, 20.0, 16.0))];
    let (body, motion) = (Rect::new(234.0, 261.0, 24.0, 4.0), vec2(90.5, 7.0));
    let step = step_body(body, motion, None, &solids);
    // It ends just where a flight through the ramp would, but without sticking it is far higher.
    assert!(step.body.min.distance(body.min + motion) < 0.01 && step.ground.is_none(), "{step:?}");
    let mut loose = BodyRules::default();
    loose.sticks = false;
    assert!(step_body_with(body, motion, None, &solids, loose).body.max.y < 250.0);
}
