//! Kinds of fault that published libraries and tutorials have shipped.

use crate::agree::{FINE, is_unit};
use crate::inputs::{circle, polygon, segment};
use aabb::boxes_overlap;
use canvas::{Contact, Hit, Rect, Vec2, vec2};
use circle::{circle_contact, circles_overlap};
use hitbox_sweep::{hitboxes_overlap, sweep_corners, sweep_hitbox};
use pong_mixed::{bounce, circle_box_contact};
use segment_sweep::{first_touch, nearest_hit};
use separating_axes::{is_convex, polygon_contact};
use swept_shapes::{move_box, sweep_box, sweep_circle};

fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect::new(x as f32, y as f32, width as f32, height as f32)
}

fn time(hit: Option<Hit>) -> Option<f32> {
    hit.map(|hit| hit.time)
}

const RIGHT: Vec2 = vec2(10.0, 0.0);

#[test]
fn boxes_that_share_an_edge_overlap() {
    assert!(boxes_overlap(rect(0, 0, 10, 10), rect(10, 0, 10, 10)));
}

#[test]
fn a_box_at_nan_is_apart() {
    assert!(!boxes_overlap(Rect::new(f32::NAN, 0.0, 1.0, 1.0), rect(100, 0, 1, 1)));
}

#[test]
fn circles_that_exactly_touch_overlap_with_no_depth() {
    let (a, b) = (circle(0.0, 0.0, 100.0), circle(150.0, 0.0, 50.0));
    assert!(circles_overlap(a, b));
    assert_eq!(circle_contact(a, b), Some(Contact { normal: Vec2::NEG_X, depth: 0.0 }));
}

#[test]
fn circles_with_the_same_centre_still_have_a_normal() {
    let contact = circle_contact(circle(3.0, 3.0, 2.0), circle(3.0, 3.0, 1.0)).unwrap();
    assert!(contact.depth == 3.0 && is_unit(contact.normal));
}

#[test]
fn a_near_miss_at_a_corner_is_a_miss() {
    let contact = |x: f32| circle_box_contact(circle(x, -4.0, 5.0), rect(0, 0, 10, 10));
    assert_eq!(contact(-4.0), None);
    assert_eq!(contact(-3.0), Some(Contact { normal: vec2(-0.6, -0.8), depth: 0.0 }));
}

#[test]
fn a_centre_inside_the_box_leaves_by_the_nearest_side() {
    let contact = circle_box_contact(circle(3.0, 1.0, 1.0), rect(0, 0, 10, 4));
    assert_eq!(contact, Some(Contact { normal: Vec2::NEG_Y, depth: 2.0 }));
}

#[test]
fn a_ball_stuck_in_the_paddle_turns_round_once_and_leaves() {
    let (mut ball, mut velocity, mut turns) = (circle(2.5, 5.0, 1.0), Vec2::NEG_X, 0);
    for _ in 0..6 {
        if let Some(contact) = circle_box_contact(ball, rect(0, 0, 4, 10)) {
            let after = bounce(velocity, contact.normal);
            turns += usize::from(after != velocity);
            velocity = after;
        }
        ball.center += velocity;
    }
    assert_eq!((turns, ball.center), (1, vec2(8.5, 5.0)));
}

#[test]
fn a_step_that_is_clear_at_both_ends_tunnels() {
    let (mover, wall) = (rect(0, 0, 1, 1), rect(5, -2, 1, 5));
    assert!(!boxes_overlap(mover, wall));
    assert_eq!(tunnelling::move_if_clear(mover, RIGHT, &[wall]), rect(10, 0, 1, 1));
    assert_eq!(time(sweep_box(mover, RIGHT, wall)), Some(0.4));
}

#[test]
fn walls_in_line_with_the_path_or_parallel_to_it() {
    let path = segment(0.0, 0.0, 10.0, 0.0);
    assert_eq!(first_touch(path, segment(4.0, 0.0, 6.0, 0.0)), Some(0.4));
    assert_eq!(first_touch(path, segment(11.0, 0.0, 13.0, 0.0)), None);
    assert_eq!(first_touch(path, segment(4.0, 1.0, 6.0, 1.0)), None);
}

#[test]
fn a_path_with_no_movement_touches_only_where_it_stands() {
    let wall = segment(0.0, 0.0, 4.0, 2.0);
    assert_eq!(first_touch(segment(2.0, 1.0, 2.0, 1.0), wall), Some(0.0));
    assert_eq!(first_touch(segment(6.0, 3.0, 6.0, 3.0), wall), None);
}

#[test]
fn a_touch_at_the_end_of_either_segment_counts() {
    let path = segment(0.0, 0.0, 4.0, 0.0);
    assert_eq!(first_touch(path, segment(4.0, -1.0, 4.0, 1.0)), Some(1.0));
    assert_eq!(first_touch(path, segment(2.0, 0.0, 2.0, 3.0)), Some(0.5));
}

#[test]
fn a_shot_through_a_joint_does_not_leak() {
    let walls = [segment(260.0, 40.0, 317.0, 220.0), segment(317.0, 220.0, 220.0, 440.0)];
    let hit = nearest_hit(segment(203.3, 182.9, 430.7, 257.1), &walls).unwrap();
    assert!((hit.time - 0.5).abs() <= FINE);
}

#[test]
fn an_obstacle_that_every_corner_path_misses_is_still_hit() {
    let (mover, obstacle) = (rect(0, 0, 4, 4).corners(), rect(6, 1, 1, 2).corners());
    assert_eq!(sweep_corners(&mover, RIGHT, &obstacle), None);
    assert_eq!(time(sweep_hitbox(&mover, RIGHT, &obstacle)), Some(0.2));
}

#[test]
fn a_spike_is_hit_before_the_corner_paths_reach_it() {
    let (mover, spike) = (rect(0, 0, 4, 4).corners(), polygon(&[(6, 2), (10, -2), (10, 6)]));
    assert_eq!(time(sweep_corners(&mover, RIGHT, &spike)), Some(0.4));
    assert_eq!(sweep_hitbox(&mover, RIGHT, &spike), Some(Hit { time: 0.2, normal: Vec2::NEG_X }));
}

#[test]
fn a_hitbox_wholly_inside_another_touches_at_once() {
    let (small, large) = (rect(4, 4, 2, 2).corners(), rect(0, 0, 10, 10).corners());
    assert_eq!(time(sweep_hitbox(&small, Vec2::X, &large)), Some(0.0));
    assert_eq!(time(sweep_hitbox(&large, Vec2::X, &small)), Some(0.0));
}

#[test]
fn two_moving_hitboxes_meet_by_their_relative_motion() {
    let (a, b) = (rect(0, 0, 1, 1).corners(), rect(5, -5, 1, 1).corners());
    assert_eq!(time(sweep_hitbox(&a, RIGHT - vec2(0.0, 10.0), &b)), Some(0.4));
}

#[test]
fn a_seam_between_tiles_does_not_block() {
    let (mover, motion) = (rect(1, -2, 2, 2), vec2(4.0, 0.0));
    let tiles = [rect(0, 0, 4, 4), rect(4, 0, 4, 4)];
    assert_eq!(tiles.map(|tile| sweep_box(mover, motion, tile)), [None, None]);
    assert_eq!(move_box(mover.min, mover.size(), motion, &tiles), (vec2(5.0, -2.0), vec![]));
}

#[test]
fn a_box_touching_at_the_start_is_blocked_only_from_going_in() {
    let sweep = |x: f32, y: f32| sweep_box(rect(0, 0, 2, 2), vec2(x, y), rect(2, -5, 2, 10));
    assert_eq!([sweep(-1.0, 0.0), sweep(0.0, 3.0)], [None, None]);
    assert_eq!(sweep(1.0, 0.0), Some(Hit { time: 0.0, normal: Vec2::NEG_X }));
}

#[test]
fn a_circle_that_overlaps_but_is_leaving_is_not_blocked() {
    assert_eq!(sweep_circle(circle(5.0, 2.0, 2.0), vec2(4.0, 0.0), rect(0, 0, 4, 4)), None);
}

#[test]
fn no_axis_separates_a_concave_shape_from_a_box_in_its_hollow() {
    let concave = polygon(&[(0, 0), (2, 0), (2, 4), (6, 4), (6, 6), (0, 6)]);
    let small = rect(3, 2, 1, 1).corners();
    assert!(!hitboxes_overlap(&concave, &small));
    assert!(polygon_contact(&concave, &small).is_some());
    assert!(!is_convex(&concave));
}

#[test]
fn a_long_wall_whose_centre_is_far_away_is_still_met() {
    let (path, wall) = (segment(0.0, 0.0, 4.0, 0.0), segment(2.0, -1.0, 2.0, 99.0));
    assert_eq!(first_touch(path, wall), Some(0.5));
    let bounds = [circle(2.0, 0.0, 2.0), circle(2.0, 49.0, 50.0)];
    assert_eq!(broad_phase::overlapping_pairs(&bounds), [(0, 1)]);
}
