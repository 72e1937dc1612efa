//! A crowd and a body each have a quick way to make an easy move. It must end where the long way does.

use crate::inputs::circle;
use crate::play::{block, moving, one_way, shape};
use collide::*;
use exact::sign::dents;
use player::Random;

fn point(random: &mut Random, reach: f32) -> Vec2 {
    vec2(random.between(-reach, reach), random.between(-reach, reach))
}

fn world_of(solids: &[Solid]) -> World {
    let mut world = World::new();
    solids.iter().for_each(|solid| _ = world.add(solid.clone()));
    world
}

/// `move_shape` has no quick way past a box.
#[test]
fn a_circle_in_a_crowd_slides_as_it_would_alone() {
    let (random, mut slides, mut halts) = (&mut Random::new(1), 0, 0);
    for round in 0..300 {
        let middle = [Vec2::ZERO, vec2(2000.0, -700.0)][round % 2];
        let snap = |at: Vec2| if round % 3 == 0 { (at / 4.0).round() * 4.0 } else { at };
        let mut wall = |_| {
            let min = snap(middle + point(random, 60.0));
            let solid = Solid::from(Rect { min, max: min + snap(point(random, 8.0) + 12.0) });
            match random.below(16) {
                0 => one_way(solid),
                1 => moving(solid, 1.0, -0.5),
                2 => Shape::new(&solid.corners, 2.0).into(),
                3 => Solid::new(&solid.corners[..3]),
                _ => solid,
            }
        };
        let solids: Vec<Solid> = (0..20).map(&mut wall).collect();
        let (world, mut ball) = (world_of(&solids), Circle::new(middle, 2.0 + (round % 5) as f32));
        for _ in 0..10 {
            let motion = snap(point(random, 6.0));
            for _ in 0..12 {
                let (alone, mut crowd) =
                    (move_shape(ball, motion, &world, |_| Response::Slide), [ball]);
                move_crowd(&mut crowd, &[motion], &world);
                let apart = crowd[0].center.distance(alone.position);
                assert!(apart < 0.01, "round {round}: {ball:?} by {motion} ends {apart} away");
                slides += usize::from(alone.velocity != motion);
                halts += usize::from(alone.stopped_by.is_some());
                ball = crowd[0];
            }
        }
    }
    assert!(slides > 5000 && halts > 2000, "only {slides} slid and {halts} halted");
}

#[test]
fn a_circle_that_slides_on_a_box_is_not_rounded_into_it() {
    let random = &mut Random::new(2);
    for _ in 0..20_000 {
        let wall = Rect::around(point(random, 3000.0), point(random, 4.0) + 8.0);
        let from = wall.center() + point(random, 1.0).normalize() * 16.0;
        let mut crowd = [Circle::new(from, random.between(1.0, 7.0))];
        move_crowd(&mut crowd, &[wall.center() + point(random, 9.0) - from], &[wall]);
        assert!(!dents(crowd[0], wall), "{crowd:?} {wall:?}");
    }
}

#[test]
fn a_circle_that_barely_grazes_a_corner_is_not_turned() {
    let mut crowd = [circle(1000.0, 995.0001, 5.0)];
    move_crowd(&mut crowd, &[vec2(20.0, 0.0)], &[Rect::new(1002.0, 1000.0, 9.0, 9.0)]);
    assert!(crowd[0].center.distance(vec2(1020.0, 995.0)) < 0.001, "{crowd:?}");
}

#[test]
fn a_circle_goes_into_a_gap_of_its_own_width() {
    let walls = [Rect::new(1980.0, -700.0, 20.0, 12.0), Rect::new(1988.0, -728.0, 8.0, 16.0)];
    let mut crowd = [circle(1996.0688, -706.0, 6.0)];
    move_crowd(&mut crowd, &[vec2(-4.0, 4.0)], &walls);
    assert_eq!(crowd[0].center, vec2(1992.0688, -706.0));
}

#[test]
fn a_circle_does_not_creep_into_a_box_by_less_than_a_margin() {
    let mut crowd = [circle(995.0, 0.0, 5.0)];
    move_crowd(&mut crowd, &[vec2(0.0002, 0.0)], &[Rect::new(1000.0, -9.0, 9.0, 18.0)]);
    assert_eq!(crowd[0].center, vec2(995.0, 0.0));
}

#[test]
fn a_circle_among_very_many_tiles_is_still_stopped() {
    let map = TileMap::from_text(&(".".repeat(99) + "#\n").repeat(100), 1.0);
    let mut crowd = [circle(70.0, 50.0, 20.0)];
    move_crowd(&mut crowd, &[vec2(15.0, 0.0)], &map);
    assert_eq!(crowd[0].center, vec2(79.0, 50.0));
}

#[test]
fn circles_of_any_size_anywhere_are_stopped_by_their_own_walls() {
    let (random, mut walls, mut crowd) = (&mut Random::new(3), Vec::new(), Vec::new());
    for at in 0..900 {
        let center = vec2((at % 30) as f32, (at / 30) as f32) * 150.0 - 2000.0 + point(random, 9.0);
        let radius = random.between(-2.0, 3.0).exp();
        crowd.push(Circle::new(center, radius));
        walls.push(Rect::around(center + vec2(radius + 3.0, 0.0), vec2(2.0, 9.0)).into());
    }
    let (before, world) = (crowd.clone(), world_of(&walls));
    let motions: Vec<Vec2> = (0..900).map(|_| vec2(random.between(2.0, 60.0), 0.0)).collect();
    move_crowd(&mut crowd, &motions, &world);
    for (before, after) in before.iter().zip(crowd) {
        assert!(
            after.center.distance(before.center + vec2(2.0, 0.0)) < 0.01,
            "{before:?} {after:?}"
        );
    }
}

/// With every solid there twice, the body is never alone with one face.
#[test]
fn a_body_walks_on_one_solid_as_on_two_in_the_same_place() {
    let (random, mut grounded, mut blocked) = (&mut Random::new(4), 0, 0);
    for round in 0..400 {
        let mut rules = BodyRules::default();
        (rules.sticks, rules.max_step) = (round % 5 != 0, [0.25, 0.0][round % 2]);
        let rise = random.between(-130.0, 130.0) * (round % 3).min(1) as f32;
        let ground = [vec2(200.0, 300.0 - rise), vec2(400.0, 300.0 + rise), vec2(300.0, 600.0)];
        let mut solids = vec![Solid::new(&ground[..2 + round % 2])];
        (solids[0].radius, solids[0].one_way) = ([0.0, 0.0, 0.0, 3.0][round % 4], round % 7 == 0);
        for _ in 0..3 {
            let near = ground[0].lerp(ground[1], random.between(0.0, 1.0)) + point(random, 30.0);
            let other = Solid::new(&[near, near + point(random, 20.0)]);
            solids.push(if random.below(6) == 0 { moving(other, 2.0, 0.0) } else { other });
        }
        let twice = [solids.clone(), solids.clone()].concat();
        let (mut body, mut ground) = (Rect::new(294.0, 240.0, 12.0, 16.0), None);
        for _ in 0..6 {
            let run = random.between(-9.0, 9.0) * random.below(4).min(1) as f32;
            for tick in 0..15 {
                let motion = vec2(run, if tick == 9 { -2.0 } else { 4.0 });
                let [one, two] =
                    [&solids, &twice].map(|it| step_body_with(body, motion, ground, it, rules));
                let is_same = one.body.min.distance(two.body.min) < 0.001
                    && one.normal.distance(two.normal) < 0.001
                    && one.ground == two.ground.map(|number| number % solids.len())
                    && (one.wall.is_some(), one.ceiling.is_some())
                        == (two.wall.is_some(), two.ceiling.is_some());
                assert!(is_same, "round {round}: {one:?} or {two:?}");
                grounded += usize::from(ground.is_some());
                blocked += usize::from(one.wall.is_some());
                (body, ground) = (one.body, one.ground);
            }
        }
    }
    assert!(grounded > 10_000 && blocked > 2000, "only {grounded} on ground, {blocked} blocked");
}

#[test]
fn a_body_that_had_ground_is_not_put_on_one_that_is_far_below_or_too_steep() {
    let floor = [block(0.0, 100.0, 99.0, 9.0)];
    let step = step_body(Rect::new(40.0, 82.0, 12.0, 16.0), vec2(1.0, 0.5), Some(0), &floor);
    assert_eq!((step.body.min, step.ground), (vec2(41.0, 82.5), None));
    let cliff = [shape(&[(0.0, 0.0), (30.0, 90.0), (0.0, 90.0)])];
    let step = step_body(Rect::new(10.0001, 14.0, 12.0, 16.0), vec2(0.0, 0.5), Some(0), &cliff);
    assert_eq!(step.ground, None);
}

#[test]
fn a_body_that_strolls_is_stopped_by_a_kerb_that_it_only_just_reaches() {
    let solids = [block(0.0, 1000.0, 999.0, 9.0), block(500.0, 900.0, 9.0, 100.0)];
    let step = step_body(Rect::new(485.0, 984.0, 12.0, 16.0), vec2(3.001, 0.5), Some(0), &solids);
    assert_eq!((step.body.max.x, step.wall), (500.0, Some(1)));
}

#[test]
fn a_wide_map_in_a_world_has_the_tiles_that_a_box_touches() {
    let random = &mut Random::new(5);
    for size in [16.0, 0.1, 7.3] {
        let mut letter = |_| if random.below(9) == 0 { '#' } else { '.' };
        let text: String =
            (0..6).map(|_| (0..150).map(&mut letter).collect::<String>() + "\n").collect();
        let (map, mut world) = (TileMap::from_text(&text, size), World::new());
        world.add_map(&map);
        for _ in 0..500 {
            let mut corner =
                || vec2(random.below(160) as f32 - 5.0, random.below(10) as f32 - 2.0) * size;
            let (a, b) = (corner(), corner());
            let area = Rect { min: a.min(b), max: a.max(b) };
            let is_touched = |&at: &usize| {
                let (column, row) = (at as i32 % 150, at as i32 / 150);
                map.is_solid(column, row) && boxes_overlap(map.tile(column, row), area)
            };
            assert_eq!(
                world.touching(area),
                Vec::from_iter((0..900).filter(is_touched)),
                "{area:?}"
            );
        }
    }
}

#[test]
fn a_fast_circle_that_slides_on_one_box_does_not_jump_another() {
    let walls = [Rect::new(0.0, 100.0, 300.0, 9.0), Rect::new(115.0, 80.0, 1.0, 20.0)];
    let mut crowd = [circle(100.0, 95.0, 5.0)];
    move_crowd(&mut crowd, &[vec2(30.0, 1.0)], &walls);
    assert_eq!(crowd[0].center, vec2(110.0, 95.0));
}
