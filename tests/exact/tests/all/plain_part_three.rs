//! The plain code that part three's games run on, in places where a bot does not go.

use canvas::{Circle, Rect, Segment, Vec2, vec2};
use platformer::Solid;
use platformer::plain::{Hero, ride, tick};
use player::Random;
use round_movers::Ball;
use round_movers::plain::{bounce_ball, roll};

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

#[test]
fn a_ball_at_any_speed_stays_in_a_slanting_room() {
    let room = [vec2(20.0, 110.0), vec2(140.0, 20.0), vec2(620.0, 110.0), vec2(400.0, 460.0)];
    let walls = hitbox_sweep::sides(&room);
    for speed in [6.0, 70.0, 700.0] {
        let (mut ball, mut velocity) =
            (Circle::new(vec2(300.0, 200.0), 13.0), vec2(0.6, 0.8) * speed);
        let bounces = (0..2000).map(|_| {
            let struck = bounce_ball(&mut ball, &mut velocity, &walls);
            assert!(room_for(ball, &walls) > -0.02, "{speed}: {ball:?}");
            struck.len()
        });
        assert!(bounces.sum::<usize>() > 20);
    }
}

/// How far a circle is inside the nearest of a clockwise room's walls.
fn room_for(circle: Circle, walls: &[Segment]) -> f32 {
    let inside = |it: &Segment| (it.end - it.start).normalize().perp_dot(circle.center - it.start);
    walls.iter().map(inside).fold(f32::INFINITY, f32::min) - circle.radius
}

#[test]
fn a_break_keeps_its_energy_and_no_ball_enters_another_or_a_cushion() {
    let walls = hitbox_sweep::sides(&Rect::new(40.0, 100.0, 560.0, 280.0).corners());
    for shot in [vec2(40.0, 0.0), vec2(5.0, 0.0), vec2(33.0, 1.0), vec2(200.0, 70.0)] {
        let rack = [(160, 240), (420, 240), (444, 226), (444, 254), (468, 240), (494, 240)];
        let mut balls = rack.map(|(x, y)| {
            let circle = Circle::new(vec2(x as f32, y as f32), 13.0);
            Ball { circle, velocity: Vec2::ZERO, mass: 1.0 }
        });
        balls[0].velocity = shot;
        for _ in 0..300 {
            roll(&mut balls, &walls);
            for (a, Ball { circle, .. }) in balls.iter().enumerate() {
                assert!(room_for(*circle, &walls) > -0.01, "{shot}");
                assert!(balls[..a].iter().all(|b| b.circle.center.distance(circle.center) > 25.99));
            }
        }
        let energy: f32 = balls.iter().map(|ball| ball.velocity.length_squared()).sum();
        assert!((energy / shot.length_squared() - 1.0).abs() < 0.001, "{shot}");
        assert!(balls.iter().all(|ball| ball.velocity != Vec2::ZERO), "{shot}");
    }
}

#[test]
fn gjk_ends_with_the_gap_when_long_sides_all_but_touch_far_from_the_origin() {
    for step in 0..2000 {
        let (gap, angle) = (step as f32 % 50.0 * 0.004, step as f32 * 0.37);
        let placed = |x: f32, y: f32| {
            let corners = Rect::new(x, y, 70.0, 12.0).corners();
            any_shape::plain::moved(&corners, Vec2::ZERO, vec2(600.0, 400.0), angle)
        };
        let found = any_shape::plain::convex_distance(&placed(0.0, 0.0), &placed(9.0, 12.0 + gap));
        assert!((found - gap).abs() < 0.002, "{gap} at {angle}: {found}");
    }
}

#[test]
fn a_guard_sees_only_in_its_beam_and_not_through_a_tile() {
    let map = tiles_rays::TileMap::from_text(".....\n..#..\n.....", 40.0);
    let sees = |x, y| tiles_rays::plain::sees(vec2(20.0, 60.0), Vec2::X, vec2(x, y), &map);
    assert!(sees(70.0, 60.0) && sees(140.0, 10.0));
    assert!(!sees(140.0, 60.0), "behind the tile");
    assert!(!sees(40.0, 75.0) && !sees(10.0, 60.0) && !sees(190.0, -10.0), "outside the beam");
}
