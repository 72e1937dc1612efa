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
    // They are side by side for the first half of the tick, in which it is pushed by 2.
    let pusher = [with(Rect::new(90.0, 100.0, 10.0, 6.0), |it| it.motion = vec2(4.0, -6.0))];
    let moved =
        move_shape(Rect::new(100.0, 101.0, 4.0, 4.0), vec2(0.0, 4.0), &pusher, |_| Response::Slide);
    assert_near(moved.position, 102.0, 105.0);
}

#[test]
fn a_shape_that_slides_squarely_into_a_corner_stays_there() {
    let vee = [segment(80.0, 80.0, 100.0, 100.0), segment(100.0, 100.0, 120.0, 80.0)];
    let moved = move_shape(circle(96.0, 80.0, 2.0), vec2(10.0, 40.0), &vee, |_| Response::Slide);
    assert_near(moved.position, 100.0, 100.0 - 2.0 * 2.0_f32.sqrt());
}
