//! What platformers are known to get wrong: one-way solids, lifts, tilting, dents and crates.

use crate::play::*;
use collide::*;

fn tall(x: f32, y: f32, solids: &[Solid]) -> Play {
    Play::dropping(Rect::new(x, y, 12.0, 20.0), solids)
}

#[test]
fn it_walks_slowly_up_a_one_way_slope() {
    let slope = one_way(shape(&[(0.0, 300.0), (300.0, 270.0)]));
    tall(10.0, 200.0, &[slope]).keeps_pace_on_the_ground(0.25, 1100);
}

#[test]
fn it_rides_a_slow_one_way_lift_for_ever() {
    let mut play = tall(30.0, 200.0, &[one_way(moving(block(0.0, 300.0, 80.0, 8.0), 0.0, -0.7))]);
    play.keeps_pace_on_the_ground(0.0, 5000);
    assert!((play.body.max.y - play.solids[0].corners[0].y).abs() < 0.01);
}

#[test]
fn it_keeps_its_spot_on_a_fast_tilted_lift() {
    let lift = shape(&[(0.0, 300.0), (100.0, 280.0), (100.0, 284.0), (0.0, 304.0)]);
    let mut play = tall(40.0, 200.0, &[one_way(lift)]);
    for tick in 0..2000 {
        play.solids[0].motion = vec2(0.5, -1.0) * 20.0 * (0.05 * tick as f32).sin();
        let step = play.tick(0.0);
        let spot = step.body.min.x - play.solids[0].corners[0].x;
        assert!(step.ground.is_some() && (spot - 40.0).abs() < 0.05, "tick {tick}: {spot}");
    }
}

#[test]
fn it_is_pushed_up_on_to_a_kerb() {
    let wall = moving(block(0.0, 100.0, 10.0, 100.0), 2.0, 0.0);
    let level = [wall, block(0.0, 200.0, 300.0, 10.0), block(50.0, 198.0, 100.0, 2.0)];
    let mut play = tall(20.0, 180.0, &level);
    assert!((0..30).all(|_| !play.tick(0.0).crushed));
    assert_eq!((play.body.min, play.ground), (vec2(70.0, 178.0), Some(2)));
}

#[test]
fn it_lands_on_a_slope_that_it_meets_while_rising() {
    let slope = shape(&[(50.0, 200.0), (450.0, -100.0), (450.0, 200.0)]);
    let mut play = tall(38.0, 180.0, &[block(0.0, 200.0, 500.0, 10.0), slope]);
    play.fall = -4.0;
    assert_eq!(play.tick(6.0).ground, Some(1));
    play.keeps_pace_on_the_ground(6.0, 10);
}

#[test]
fn it_rides_a_bar_that_tilts() {
    for (turn, is_one_way, ticks) in [(-0.001, true, 600), (0.01, false, 60), (-0.1, false, 6)] {
        let mut bar = turning(shape(&[(-100.0, 100.0), (100.0, 100.0)]), vec2(0.0, 100.0), turn);
        bar.one_way = is_one_way;
        let mut play = Play::new(74.0, 84.0, &[bar]);
        for tick in 0..ticks {
            let step = play.tick(0.0);
            assert!(step.ground.is_some() && !step.crushed, "{turn}, tick {tick}: {step:?}");
        }
        let foot = play.body.corners()[if turn < 0.0 { 2 } else { 3 }] - vec2(0.0, 100.0);
        let (reach, angle) = (if turn < 0.0 { 86.0 } else { 74.0 }, turn * ticks as f32);
        assert!(foot.distance(Vec2::from_angle(angle) * reach) < 0.1, "{turn}: {foot}");
    }
}

#[test]
fn it_drops_into_a_dent_and_walks_out() {
    let dented = shape(&[(0.0, 0.0), (50.0, 40.0), (100.0, 0.0), (100.0, 60.0), (0.0, 60.0)]);
    let mut play = Play::new(44.0, -30.0, &[dented]);
    assert!((play.body.max.y - 35.2).abs() < 1e-3 && play.ground == Some(0), "{:?}", play.body);
    play.keeps_pace_on_the_ground(1.0, 45);
    assert!(play.body.max.y.abs() < 1e-3);
}

#[test]
fn it_lands_where_y_points_up_and_jumps_through_a_shelf_there() {
    for is_one_way in [false, true] {
        let (mut world, mut floor) = (World::with_y_up(), block(-100.0, -20.0, 200.0, 20.0));
        floor.one_way = is_one_way;
        world.add(floor);
        let step = step_body(Rect::new(0.0, 2.0, 12.0, 16.0), vec2(0.0, -5.0), None, &world);
        assert_eq!((step.body.min.y, step.ground, step.normal), (0.0, Some(0), Vec2::Y));
        let step = step_body(Rect::new(0.0, -40.0, 12.0, 16.0), vec2(0.0, 9.0), None, &world);
        assert_eq!(step.ceiling.is_none(), is_one_way);
    }
}

#[test]
fn it_can_be_told_to_ignore_its_own_solid() {
    let (mut world, body) = (World::new(), Rect::new(0.0, -16.0, 12.0, 16.0));
    let (floor, me) = (world.add(block(-50.0, 0.0, 100.0, 9.0)), world.add(body));
    let step = step_body(body, vec2(2.0, 0.5), Some(floor), &world.except(me));
    assert_eq!((step.body, step.ground), (body.shifted(vec2(2.0, 0.0)), Some(floor)));
}

#[test]
fn it_pushes_a_crate_smoothly_until_that_meets_a_wall() {
    let mut world = World::new();
    let floor = Some(world.add(block(-50.0, 0.0, 400.0, 9.0)));
    let (mut hero, mut crate_box) =
        (Rect::new(0.0, -16.0, 12.0, 16.0), Rect::new(20.3, -20.0, 20.0, 20.0));
    let (number, mut is_pushing) = (world.add(crate_box), false);
    world.add(block(200.0, -90.0, 9.0, 90.0));
    for tick in 0..200 {
        let push = vec2(if is_pushing { 1.5 } else { 0.0 }, 0.5);
        let moved = step_body(crate_box, push, floor, &world.except(number)).body;
        world.change(number, |solid| solid.motion = moved.min - crate_box.min);
        let step = step_body(hero, vec2(1.5, 0.5), floor, &world);
        world.advance();
        let pace = step.body.min.x - hero.min.x;
        assert!(!(7..100).contains(&tick) || (pace - 1.5).abs() < 1e-3, "tick {tick}: {pace}");
        (hero, crate_box, is_pushing) = (step.body, moved, step.wall == Some(number));
    }
    assert!((hero.max.x - 180.0).abs() < 0.01 && crate_box.max.x == 200.0, "{hero:?}");
}

#[test]
fn it_falls_from_the_tip_of_a_slope_that_it_has_no_room_to_climb() {
    let slope = Solid::new(&[vec2(16.0, 48.0), vec2(52.0, 48.0), vec2(52.0, 32.0)]);
    let roof = Solid::new(&[vec2(4.0, 32.0), vec2(16.0, 32.0), vec2(16.0, 20.0)]);
    let step = step_body(Rect::new(8.0, 32.0, 8.0, 16.0), vec2(3.0, 0.5), None, &[slope, roof]);
    assert_eq!((step.body.min, step.ground), (vec2(8.0, 32.5), None));
}
