//! Knocks and bounces, in cases that can be worked out on paper.

use crate::inputs::{assert_near, circle, segment};
use crate::play::*;
use collide::*;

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
fn a_ball_does_not_creep_into_one_that_rests_against_a_wall() {
    // Each tick's push is less than the wall's margin, so the wall never turns the first ball.
    let wall = [segment(100.0, -900.0, 100.5, 900.0)];
    for count in [2, 20] {
        let mut balls: Vec<Ball> =
            (0..count).map(|at| ball(97.25 - 6.0 * at as f32, 0.0, 1.0)).collect();
        for _ in 0..3000 {
            balls.iter_mut().for_each(|ball| ball.velocity = vec2(0.0002, 0.0));
            move_balls(&mut balls, &wall);
        }
        let gaps = balls.windows(2).map(|it| it[0].circle.center.distance(it[1].circle.center));
        assert!(gaps.fold(6.0, f32::min) > 5.98, "{balls:?}");
    }
}

#[test]
fn bounces_off_walls_at_one_moment_are_listed_from_the_top_and_then_from_the_left() {
    let at = |x, y, velocity| Ball { circle: circle(x, y, 3.0), velocity, mass: 1.0 };
    let walls = [
        segment(0.0, 0.0, 40.0, 0.0),
        segment(60.0, 1.0, 140.0, 1.0),
        segment(0.0, 3.0, -40.0, 3.0),
    ];
    let (down, up) = (vec2(0.0, 4.0), vec2(0.0, -4.0));
    let mut balls =
        [at(-20.0, -2.0, down), at(90.0, -4.0, down), at(70.0, 6.0, up), at(20.0, 5.0, up)];
    let order: Vec<usize> = move_balls(&mut balls, &walls).iter().map(|it| it.ball).collect();
    assert_eq!(order, [3, 2, 1, 0]);
}

#[test]
fn a_ball_that_has_been_knocked_aside_is_not_hit_where_it_would_have_been() {
    let at = |x, y, velocity| Ball { circle: circle(x, y, 3.0), velocity, mass: 1.0 };
    let mut balls =
        [at(0.0, 0.0, vec2(28.0, 0.0)), at(30.0, 0.0, Vec2::ZERO), at(30.0, -7.0, vec2(0.0, 20.0))];
    move_balls(&mut balls, &[]);
    assert_eq!(balls.map(|it| it.velocity), [vec2(28.0, 0.0), vec2(0.0, 20.0), Vec2::ZERO]);
}

#[test]
fn only_two_bounces_in_a_tick_can_add_speed() {
    let side = |x, bounce| with(Rect::new(x, -99.0, 9.0, 199.0), |it| it.bounce = bounce);
    let speed = |left, right| {
        let table = world(&[side(-9.0, left), side(10.0, right)]);
        let mut balls = [ball(5.0, 40.0, 1.0)];
        move_balls(&mut balls, &table);
        balls[0].velocity.length()
    };
    assert_eq!([speed(2.0, 2.0), speed(1.0, 2.0), speed(2.0, 1.0)], [160.0; 3]);
}

#[test]
fn balls_that_run_side_by_side_are_not_knocked_by_rounding() {
    let at = |y, velocity| Ball { circle: circle(0.0, y, 3.0), velocity, mass: 1.0 };
    let mut balls = [at(0.0, vec2(100.0, 0.00005)), at(6.0, vec2(100.0, 0.0))];
    assert_eq!(move_balls(&mut balls, &[]), []);
}

#[test]
fn balls_share_the_mending_of_an_overlap_only_if_it_is_slight() {
    // A 64th of the radius is 0.047.
    for (depth, each) in [(0.04, 0.02), (0.05, 0.0)] {
        let mut balls = [ball(10.0, 0.0, 1.0), ball(16.0 - depth, 0.0, 1.0)];
        move_balls(&mut balls, &[]);
        assert_near(balls[0].circle.center, 10.0 - each, 7.0);
        assert_near(balls[1].circle.center, 16.0 - depth + each, 7.0);
    }
}

#[test]
fn a_ball_is_jammed_by_its_256th_knock() {
    // Left alone, a ball between a wall and one a million times as heavy would be knocked 1,571 times.
    let mut balls = [ball(5.0, 0.0, 1.0), ball(12.0, -9.0, 1e6)];
    let wall = [segment(0.0, 0.0, 0.0, 20.0)];
    let impacts = move_balls(&mut balls, &wall);
    assert!(impacts.iter().filter(|it| it.struck == Struck::Ball(1)).count() <= 257);
    assert!(balls[1].circle.center.x >= 8.99, "{balls:?}");
}

#[test]
fn a_ball_that_meets_both_sides_of_a_vee_comes_straight_back() {
    // It touches when it is 5 above the bottom of the narrow one, and 3.75 above that of the wide one.
    for (wide, tall, end) in [(30.0, 40.0, 50.0), (40.0, 30.0, 52.5)] {
        let vee = [-wide, wide].map(|x| segment(100.0, 60.0, 100.0 + x, 60.0 - tall));
        let moved =
            move_shape(circle(100.0, 40.0, 3.0), vec2(0.0, 20.0), &vee, |_| Response::Bounce);
        assert_near(moved.position, 100.0, end);
        assert_near(moved.velocity, 0.0, -20.0);
    }
}

#[test]
fn a_ball_in_a_slot_of_its_own_width_hits_each_side_once_and_runs_along_it() {
    let slot = [segment(7.0, -99.0, 7.0, 99.0), segment(13.0, -99.0, 13.0, 99.0)];
    let mut balls = [Ball { velocity: vec2(5.0, 20.0), ..ball(10.0, 0.0, 1.0) }];
    assert_eq!(move_balls(&mut balls, &slot).len(), 2);
    assert_near(balls[0].circle.center, 10.0, 27.0);
}

#[test]
fn a_ball_in_a_wedge_that_closes_is_squeezed_out_and_not_fired_out() {
    // The lid's normal is (0.6, 0.8). Coming down by 3, it pushes the ball along the floor by 4.
    let lid = moving(shape(&[(57.0, 126.0), (137.0, 66.0)]), 0.0, 3.0);
    let solids = [lid, block(0.0, 105.0, 200.0, 9.0)];
    let moved = move_shape(circle(100.0, 100.0, 5.0), Vec2::ZERO, &solids, |_| Response::Bounce);
    assert_near(moved.position, 104.0, 100.0);
}

#[test]
fn a_ball_in_a_square_corner_bounces_off_both_sides_though_one_is_moving() {
    let corner = [moving(block(0.0, 0.0, 7.0, 10.0), 2.0, 0.0), block(-50.0, 10.0, 99.0, 9.0)];
    let moved = move_shape(circle(10.0, 7.0, 3.0), vec2(-8.0, 10.0), &corner, |_| Response::Bounce);
    assert_near(moved.velocity, 12.0, -10.0);
}
