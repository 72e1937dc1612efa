//! How a shape slides, stops and is pushed, in cases that can be worked out on paper.

use crate::inputs::{assert_near, circle, segment};
use crate::play::*;
use collide::*;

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
fn two_slanting_pushers_drive_a_shape_where_both_leave_it_room() {
    // Their normals are (0.6, -0.8) and (-0.6, -0.8). They close in at 3 and 1.2 along those.
    let left = with(segment(-83.0, -56.0, 77.0, 64.0), |it| it.motion = vec2(5.0, 0.0));
    let right = with(segment(83.0, -56.0, -77.0, 64.0), |it| it.motion = vec2(-2.0, 0.0));
    let moved = move_shape(circle(0.0, 0.0, 5.0), Vec2::ZERO, &[left, right], |_| Response::Slide);
    assert_near(moved.position, 1.5, -2.625);
}

#[test]
fn a_solid_that_moves_is_asked_about_once_however_often_it_is_met() {
    let post = [with(circle(88.0, 100.0, 5.0), |it| it.motion = vec2(2.0, 0.0))];
    let mut asked = 0;
    move_shape(segment(94.0, 102.0, 94.0, 94.0), vec2(-8.0, 8.0), &post, |_| {
        asked += 1;
        Response::Slide
    });
    assert_eq!(asked, 1);
}

#[test]
fn a_shape_is_let_go_when_it_has_slid_off_the_end_of_its_pusher() {
    // They are side by side for the first half of the tick, in which the pusher gets to 101.
    for turn in [0.0, 1e-12] {
        let pusher = turning(moving(block(89.0, 100.0, 10.0, 6.0), 4.0, -6.0), Vec2::ZERO, turn);
        let moved = slid(Rect::new(100.0, 101.0, 4.0, 4.0), vec2(0.0, 4.0), &[pusher]);
        assert_near(moved.position, 101.0, 105.0);
    }
}

#[test]
fn a_shape_that_slides_squarely_into_a_corner_stays_there() {
    let vee = [segment(80.0, 80.0, 100.0, 100.0), segment(100.0, 100.0, 120.0, 80.0)];
    let moved = move_shape(circle(96.0, 80.0, 2.0), vec2(10.0, 40.0), &vee, |_| Response::Slide);
    assert_near(moved.position, 100.0, 100.0 - 2.0 * 2.0_f32.sqrt());
}

#[test]
fn a_fast_pusher_takes_over_from_a_slow_one() {
    let pusher = |x, y, speed| moving(block(x, y, 10.0, 4.0), speed, 0.0);
    let moved = slid(
        Rect::new(20.0, 2.0, 4.0, 4.0),
        Vec2::ZERO,
        &[pusher(10.0, 0.0, 2.0), pusher(7.0, 4.0, 8.0)],
    );
    assert_eq!((moved.position, moved.crushed), (vec2(25.0, 2.0), false));
}

#[test]
fn a_shape_that_is_pushed_is_never_rounded_into_its_pusher() {
    for step in 0..40 {
        let (way, speed) = (if step % 2 == 0 { 1.0 } else { -1.0 }, 1.0 + 0.037 * step as f32);
        let pusher = [moving(
            Rect::around(vec2(500.0 - 7.0 * way, 0.0), Vec2::splat(10.0)).into(),
            way * speed,
            0.0,
        )];
        let end = slid(circle(500.0, 0.0, 2.0), Vec2::ZERO, &pusher).position;
        let gap = f64::from((end.x - 500.0) * way) - f64::from(speed);
        assert!((0.0..0.0001).contains(&gap), "{way}, {speed}: {gap}");
    }
}

#[test]
fn a_ball_that_is_dropped_on_a_ramp_does_not_run_out_along_the_floor() {
    let level = [shape(&[(0.0, 0.0), (40.0, 30.0)]), block(0.0, 30.0, 99.0, 9.0)];
    let moved = slid(circle(30.0, 0.0, 3.0), vec2(0.0, 90.0), &level);
    assert_near(moved.position, 41.0, 27.0);
    assert_eq!(moved.stopped_by, Some(1));
}

#[test]
fn a_speck_is_stopped_by_a_slope_that_is_ten_million_times_its_size() {
    let slope = [shape(&[(-80_000.0, -60_000.0), (80_000.0, 60_000.0)])];
    let moved = move_shape(circle(0.0, -0.02, 0.008), vec2(0.0, 0.03), &slope, |_| Response::Stop);
    assert_near(moved.position, 0.0, -0.01);
}

#[test]
fn a_move_is_made_unless_its_end_is_too_far_off_for_f32() {
    let end = |from: f32, by: f32| slid(vec2(from, 0.0), vec2(by, 0.0), &[]).position.x;
    assert_eq!([end(3e38, 3e38), end(3e38, -3e38), end(1e20, 1e20)], [3e38, 0.0, 2e20]);
    let end = |from: f32, by: f32| {
        let mut balls =
            [Ball { circle: circle(from, 0.0, 1.0), velocity: vec2(by, 0.0), mass: 1.0 }];
        move_balls(&mut balls, &[]);
        balls[0].circle.center.x
    };
    assert_eq!([end(3e38, 3e38), end(3e38, -3e38), end(1e20, 1e20)], [3e38, 0.0, 2e20]);
}

#[test]
fn a_ball_in_a_drum_that_spins_without_end_is_crushed_and_stays_inside() {
    let sides = exact::sign::outline(&Rect::new(-10.0, -10.0, 20.0, 20.0).corners());
    let drum: Vec<Solid> =
        sides.into_iter().map(|side| turning(side.into(), Vec2::ZERO, 1e9)).collect();
    let moved = slid(circle(8.0, 8.0, 2.0), Vec2::ZERO, &drum);
    assert!(moved.position.length() < 11.4, "{moved:?}");
}

#[test]
fn a_box_with_no_width_or_no_height_meets_a_post() {
    for (size, way) in [(vec2(0.0, 8.0), Vec2::X), (vec2(8.0, 0.0), Vec2::Y), (Vec2::ZERO, Vec2::X)]
    {
        let stick = Rect::around(way * -10.0, size);
        let moved = slid(stick, way * 20.0, &[circle(0.0, 0.0, 3.0).into()]);
        assert_near(moved.position - stick.min, 7.0 * way.x, 7.0 * way.y);
    }
}

#[test]
fn a_ramp_that_draws_back_does_not_pull_a_ball_after_it() {
    // The ball starts touching both the floor and the ramp.
    let ramp = moving(shape(&[(501.0, 0.0), (541.0, -30.0)]), 6.0, 0.0);
    let level = [block(450.0, 0.0, 99.0, 9.0), ramp];
    assert_near(slid(circle(500.0, -3.0, 3.0), vec2(1.0, 20.0), &level).position, 501.0, -3.0);
}

#[test]
fn each_solid_is_asked_about_once_though_two_sides_of_the_mover_meet_it() {
    let (arrow, mut asked) =
        (crate::inputs::polygon(&[(0, 0), (8, 4), (6, 0), (8, -4)]), Vec::new());
    move_shape(&arrow[..], vec2(-20.0, 0.0), &[circle(-10.0, 0.0, 2.0); 2], |bump| {
        asked.push(bump.index);
        Response::Stop
    });
    assert_eq!(asked, [0, 1]);
}

#[test]
fn a_hitbox_of_one_corner_is_stopped_where_that_corner_is() {
    let end =
        slide_hitbox(&[vec2(3.0, 0.0)], Vec2::ZERO, vec2(20.0, 0.0), &[vec![vec2(10.0, 0.0)]]);
    assert_near(end, 7.0, 0.0);
}

#[test]
fn a_box_that_meets_a_corner_on_an_exact_diagonal_keeps_its_motion_along_x() {
    for way in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        let (rock, start) = (
            Rect::around(way * 10.0, Vec2::splat(8.0)),
            Rect::around(Vec2::ZERO, Vec2::splat(4.0)),
        );
        assert_eq!(
            slid(start, way * 8.0, &[rock.into()]).position - start.min,
            way * vec2(8.0, 4.0)
        );
    }
}

#[test]
fn a_point_that_ends_its_move_on_the_tip_of_a_wall_is_not_crushed() {
    let walls = [shape(&[(84.0, 108.0), (84.0, 112.0)])];
    let moved = slid(vec2(84.0, 86.0), vec2(0.0, 22.0), &walls);
    assert!(!moved.crushed && moved.position.y < 108.0, "{moved:?}");
}

#[test]
fn a_point_that_hits_the_very_end_of_a_wall_bounces_off_its_side() {
    let wall = [segment(100.0, 100.0, 100.0, 120.0)];
    let moved = move_shape(vec2(90.0, 90.0), vec2(20.0, 20.0), &wall, |_| Response::Bounce);
    assert_near(moved.velocity, -20.0, 20.0);
}
