//! The fine print of each mover's answer, in cases that are small enough to work out on paper.

use crate::inputs::{circle, segment};
use collide::*;

#[track_caller]
fn assert_near(found: Vec2, x: f32, y: f32) {
    assert!(found.distance(vec2(x, y)) < 0.002, "{found} is not ({x}, {y})");
}

fn with(shape: impl Into<Solid>, change: impl Fn(&mut Solid)) -> Solid {
    let mut solid = shape.into();
    change(&mut solid);
    solid
}

fn world(solids: &[Solid]) -> World {
    let mut world = World::new();
    solids.iter().for_each(|solid| _ = world.add(solid.clone()));
    world
}

fn ball(x: f32, speed: f32, mass: f32) -> Ball {
    Ball { circle: circle(x, 7.0, 3.0), velocity: vec2(speed, 0.0), mass }
}

#[test]
fn an_impact_says_where_the_two_things_touch() {
    let mut balls = [ball(10.0, 20.0, 1.0), ball(21.0, 0.0, 1.0)];
    let impacts = move_balls(&mut balls, &[segment(30.0, 0.0, 30.0, 20.0)]);
    assert_eq!([impacts[0].struck, impacts[1].struck], [Struck::Ball(1), Struck::Wall(0)]);
    assert_near(impacts[0].point, 18.0, 7.0);
    assert_near(impacts[1].point, 30.0, 7.0);
}

#[test]
fn two_balls_of_endless_mass_knock_as_equals() {
    let mut balls = [ball(10.0, 10.0, f32::INFINITY), ball(21.0, 0.0, f32::INFINITY)];
    move_balls(&mut balls, &[]);
    assert_eq!(balls.map(|it| it.velocity.x), [0.0, 10.0]);
}

#[test]
fn a_ball_that_is_trapped_is_as_firm_as_a_post() {
    let walls = [segment(22.5, 6.0, 22.5, 8.0), segment(21.0, 4.5, 24.0, 4.5)];
    let cage = [walls[0], walls[1], segment(20.5, 6.0, 20.5, 8.0), segment(21.0, 9.5, 24.0, 9.5)];
    let mut balls = [ball(10.0, 10.0, 1.0), ball(21.0, 0.0, 1.0)];
    assert!(move_balls(&mut balls, &cage)[0].crushed);
    assert_eq!(balls, [ball(10.0, -10.0, 1.0), ball(21.0, 0.0, 1.0)]);
}

#[test]
fn a_ball_that_is_crushed_goes_on_along_the_gap() {
    let paddle = with(Rect::new(0.0, 0.0, 7.0, 99.0), |it| it.motion = vec2(8.0, 0.0));
    let table = world(&[paddle, Rect::new(15.0, 0.0, 9.0, 99.0).into()]);
    let mut balls = [Ball { velocity: vec2(0.0, 20.0), ..ball(12.0, 0.0, 1.0) }];
    assert_eq!(move_balls(&mut balls, &table).iter().find(|it| it.crushed).unwrap().time, 0.25);
    assert_near(balls[0].circle.center, 12.0, 27.0);
}

#[test]
fn a_ball_bounces_at_most_256_times_in_a_tick() {
    let sides = [Rect::new(-9.0, -99.0, 9.0, 999.0), Rect::new(7.0, -99.0, 9.0, 999.0)];
    let (route, _) = move_ball(circle(3.5, 0.0, 3.0), vec2(1000.0, 100.0), &sides);
    assert!((256..=258).contains(&route.len()), "{}", route.len());
    assert!((route.last().unwrap().y - 100.0).abs() < 0.002);
}

#[test]
fn a_shape_is_stopped_by_what_takes_the_last_of_its_motion() {
    let room = [Rect::new(0.0, 10.0, 99.0, 9.0), Rect::new(20.0, 0.0, 9.0, 10.0)];
    let slide = |motion| move_shape(circle(5.0, 5.0, 2.0), motion, &room, |_| Response::Slide);
    assert_eq!([9.0, 30.0].map(|x| slide(vec2(x, 12.0)).stopped_by), [None, Some(1)]);

    let pusher = [with(room[1], |it| it.motion = vec2(-20.0, 0.0))];
    let wait = |reply| move_shape(circle(5.0, 5.0, 2.0), Vec2::ZERO, &pusher, |_| reply).stopped_by;
    assert_eq!([Response::Slide, Response::Stop].map(wait), [None, Some(0)]);
}

#[test]
fn a_shape_in_two_round_things_comes_out_where_their_edges_cross() {
    // Grown by the mover's radius they reach 13 and 15, and are 14 apart: two whole right triangles.
    let posts = [circle(100.0, 50.0, 12.0), circle(114.0, 50.0, 14.0)];
    for way in [-1.0, 1.0] {
        let speck = circle(105.0, 50.0 + 11.0 * way, 1.0);
        let end = move_shape(speck, Vec2::ZERO, &posts, |_| Response::Slide).position;
        assert_near(end, 105.0, 50.0 + 12.0 * way);
    }
}

#[test]
fn a_shape_in_a_floor_and_a_post_comes_out_where_their_edges_cross() {
    let solids = [Rect::new(0.0, 55.0, 300.0, 99.0).into(), Solid::from(circle(100.0, 51.0, 4.0))];
    for way in [-1.0, 1.0] {
        let speck = circle(100.0 + 3.5 * way, 54.5, 1.0);
        let end = move_shape(speck, Vec2::ZERO, &solids, |_| Response::Slide).position;
        assert_near(end, 100.0 + 4.0 * way, 54.0);
    }
}

#[test]
fn two_slanting_pushers_drive_a_shape_where_both_leave_it_room() {
    // Their normals are (0.6, -0.8) and (-0.6, -0.8). They close in at 3 and 1.2 along those.
    let left = with(segment(-83.0, -56.0, 77.0, 64.0), |it| it.motion = vec2(5.0, 0.0));
    let right = with(segment(83.0, -56.0, -77.0, 64.0), |it| it.motion = vec2(-2.0, 0.0));
    let moved = move_shape(circle(0.0, 0.0, 5.0), Vec2::ZERO, &[left, right], |_| Response::Slide);
    assert_near(moved.position, 1.5, -2.625);
}

#[test]
fn a_one_way_outline_with_a_dent_has_a_top_and_no_underside() {
    let corners = [(0, 20), (20, 24), (40, 20), (40, 40), (0, 40)];
    let mut bowl = corners.map(|(x, y)| vec2(x as f32 + 100.0, y as f32 + 300.0));
    for _ in 0..2 {
        let solids = [with(&bowl, |it| it.one_way = true)];
        let drop =
            |y| move_shape(circle(120.0, y, 1.0), vec2(0.0, 50.0), &solids, |_| Response::Stop);
        assert_eq!([300.0, 332.0].map(|y| drop(y).stopped_by), [Some(0), None]);
        bowl.reverse();
    }
}

#[test]
fn a_body_that_is_half_through_a_one_way_slope_does_not_land_on_its_joint() {
    let piece = |x: f32| with(segment(x, 200.0 - x, x + 50.0, 150.0 - x), |it| it.one_way = true);
    let (body, slope) = (Rect::new(44.0, 132.0, 12.0, 16.0), [piece(0.0), piece(50.0)]);
    let step = step_body(body, vec2(0.0, 9.0), None, &slope);
    assert_eq!((step.body.min.y, step.ground), (141.0, None));
}

#[test]
fn a_steep_wall_is_neither_climbed_nor_clung_to() {
    // The cliff rises 4 for every 3, and the body's corner is on it.
    let (cliff, body) =
        ([Solid::from(segment(70.0, 140.0, 130.0, 60.0))], Rect::new(90.0, 80.0, 10.0, 20.0));
    let moved = |motion| step_body(body, motion, None, &cliff).body.min - body.min;
    assert_near(moved(vec2(9.0, -4.0)), 3.0, -4.0);
    assert_near(moved(vec2(9.0, 5.0)), -2.4, 3.2);
    assert_near(moved(vec2(-1.0, 5.0)), -2.76, 3.68);
}

#[test]
fn a_body_that_is_wedged_is_carried_down_by_its_wedge() {
    let side = |x: f32| with(segment(x, 0.0, 50.0, 200.0), |it| it.motion = vec2(2.0, 3.0));
    let (body, wedge) = (Rect::new(44.0, 160.0, 12.0, 16.0), [side(0.0), side(100.0)]);
    assert_near(step_body(body, vec2(0.0, 0.5), Some(0), &wedge).body.min, 46.0, 163.0);
}

#[test]
fn across_two_grounds_a_body_goes_with_the_one_that_is_further_under_it() {
    let floors =
        [Rect::new(0.0, 20.0, 50.0, 9.0), Rect::new(50.0, 20.0, 50.0, 9.0)].map(Solid::from);
    let ground = |x| step_body(Rect::new(x, 4.0, 12.0, 16.0), Vec2::Y, None, &floors).ground;
    assert_eq!([40.0, 48.0].map(ground), [Some(0), Some(1)]);
}

#[test]
fn a_fast_body_sets_off_a_trigger_far_from_the_origin() {
    let (before, area) = (Rect::new(-500.0, 0.0, 4.0, 4.0), Rect::new(-480.0, 0.0, 1.0, 9.0));
    assert!(Trigger::new(area).update(before, before.shifted(vec2(50.0, 0.0))).entered);
}

#[test]
fn a_crowd_lands_on_a_one_way_shelf_whichever_way_is_up() {
    for (mut world, up) in [(World::new(), -1.0), (World::with_y_up(), 1.0)] {
        world.add(with(segment(-50.0, 0.0, 50.0, 0.0), |it| it.one_way = true));
        let mut crowd = [circle(0.0, 8.0 * up, 5.0)];
        move_crowd(&mut crowd, &[vec2(0.0, -9.0 * up)], &world);
        assert_near(crowd[0].center, 0.0, 5.0 * up);
    }
}

#[test]
fn a_jam_does_not_squeeze_its_front_any_harder_for_being_long() {
    let gaps = |count: usize| {
        let mut queue: Vec<Circle> =
            (0..count).map(|at| circle(5.0 + 10.0 * at as f32, 0.0, 5.0)).collect();
        for _ in 0..300 {
            move_crowd(&mut queue, &[vec2(-1.0, 0.0); 60], &[Rect::new(-9.0, -50.0, 9.0, 100.0)]);
        }
        [0, count / 2].map(|at| queue[at + 1].center.x - queue[at].center.x)
    };
    let (short, long) = (gaps(20), gaps(60));
    assert!((short[0] - long[0]).abs() < 0.1 && long[0] > 6.0, "{short:?} {long:?}");
    assert!((long[1] - 9.0).abs() < 0.01, "the rest overlap by a tenth: {long:?}");
}
