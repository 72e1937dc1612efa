//! Moves that simpler movers get wrong, and what a game can learn and decide about each bump.

use crate::inputs::{circle, segment};
use canvas::{Circle, Rect, Segment, Vec2, vec2};
use collide::move_shape;
use hitbox_sweep::slide_hitbox;
use segment_sweep::{Bump, Moved, Response, nearest_hit, slide};
use swept_shapes::{move_ball, move_box};

#[track_caller]
fn assert_within(margin: f32, found: Vec2, x: f32, y: f32) {
    assert!(found.distance(vec2(x, y)) <= margin, "{found} is not ({x}, {y})");
}

fn tiles(columns: i32, rows: i32, top: f32) -> Vec<Rect> {
    let tile = |at: i32| vec2((at % columns) as f32 * 16.0, top + (at / columns) as f32 * 16.0);
    (0..columns * rows).map(|at| Rect { min: tile(at), max: tile(at) + 16.0 }).collect()
}

fn outlines(boxes: &[Rect]) -> Vec<Vec<Vec2>> {
    boxes.iter().map(|rect| rect.corners().to_vec()).collect()
}

fn fly(ball: Circle, velocity: Vec2, boxes: &[Rect]) -> (Vec2, Vec2) {
    let (route, velocity) = move_ball(ball, velocity, boxes);
    (route[route.len() - 1], velocity)
}

#[test]
fn a_point_aimed_at_a_corner_reaches_it() {
    let walls = [segment(-5.0, 0.0, 3.0, 0.0), segment(3.0, 0.0, 3.0, -6.0)];
    assert_within(1e-4, slide(vec2(0.0, -1.0), vec2(6.0, 2.0), &walls), 3.0, 0.0);
}

#[test]
fn a_hitbox_aimed_at_a_corner_every_tick_reaches_it() {
    let shape = Rect::new(0.0, 0.0, 0.5, 0.5).corners();
    let walls = outlines(&[Rect::new(-5.0, 0.0, 9.0, 1.0), Rect::new(3.0, -5.0, 1.0, 5.0)]);
    let step = |at, _| slide_hitbox(&shape, at, Vec2::splat(0.125), &walls);
    assert_within(1e-4, (0..100).fold(vec2(2.0, -1.0), step), 2.5, -0.5);
}

#[test]
fn a_box_that_starts_inside_over_a_seam_leaves_as_from_one_long_tile() {
    for (y, gravity) in [(3.0, 0.0), (-1.0, 0.0), (3.0, 0.5)] {
        let moved = move_box(vec2(14.0, y), Vec2::splat(4.0), Vec2::Y * gravity, &tiles(2, 1, 0.0));
        assert_eq!(moved.0, vec2(14.0, -4.0));
    }
}

#[test]
fn a_box_that_starts_deep_in_tiles_gets_out_of_the_top() {
    let step = |at, _| move_box(at, Vec2::splat(12.0), Vec2::NEG_Y, &tiles(5, 3, 0.0)).0;
    assert_eq!((0..100).fold(vec2(26.0, 20.0), step), vec2(26.0, -112.0));
}

#[test]
fn a_box_that_starts_in_a_floor_and_a_wall_leaves_both_at_once() {
    let room = [Rect::new(-90.0, 0.0, 180.0, 50.0), Rect::new(0.0, -90.0, 50.0, 90.0)];
    let moved = move_box(vec2(-3.0, -2.0), Vec2::splat(4.0), Vec2::ZERO, &room);
    assert_eq!(moved.0, vec2(-4.0, -4.0));
}

#[test]
fn a_box_enters_a_gap_of_its_own_size_on_either_axis() {
    for turn in [|at: Vec2| at, |at: Vec2| vec2(at.y, at.x)] {
        let tile = |y: f32| Rect::around(turn(vec2(24.0, y)), Vec2::splat(16.0));
        let gap = [tile(-8.0), tile(24.0)];
        let moved = move_box(Vec2::ZERO, Vec2::splat(16.0), turn(vec2(4.0, 1.0)), &gap);
        assert_eq!(moved.0, turn(vec2(4.0, 0.0)));
    }
}

#[test]
fn a_ball_that_meets_two_corners_at_once_comes_straight_back() {
    for unit in [1.0, 0.01, 0.37] {
        let block = |x: f32| Rect::new(x * unit, 0.0, 13.0 * unit, 8.0 * unit);
        for boxes in [[block(-16.0), block(3.0)], [block(3.0), block(-16.0)]] {
            let ball = circle(0.0, 17.0 * unit, 5.0 * unit);
            assert_eq!(fly(ball, vec2(0.0, -10.0 * unit), &boxes).1, vec2(0.0, 10.0 * unit));
        }
    }
}

#[test]
fn a_ball_rolls_over_seams() {
    let floor = tiles(40, 1, 400.0);
    for radius in [5.3, 5.0, 0.1, 7.7, 12.9] {
        let start = (vec2(8.0, 400.0 - radius), vec2(3.0, 0.0));
        let roll = |(at, velocity), _| fly(Circle::new(at, radius), velocity, &floor);
        let (end, velocity) = (0..200).fold(start, roll);
        assert_within(1e-4, end, 608.0, start.0.y);
        assert_eq!(velocity, start.1);
    }
}

#[test]
fn a_ball_bounces_off_a_seam_as_off_one_long_tile() {
    for step in -40..40 {
        let ball = circle(13.0 + step as f32 * 0.0005, -9.3, 5.3);
        assert_eq!(fly(ball, vec2(6.0, 8.0), &tiles(2, 1, 0.0)).1, vec2(6.0, -8.0));
    }
}

#[test]
fn a_ball_that_skims_a_floor_bounces_where_it_meets_a_step() {
    let floor = Rect { min: vec2(320.0, 473.2463), max: vec2(618.0, 473.2463) };
    let boxes = [floor, Rect { min: vec2(380.0, 438.5), max: vec2(420.0, 468.54318) }];
    let ball = circle(553.8693, 467.78152, 5.464756);
    let (route, _) = move_ball(ball, vec2(-233.86932, 3.0517578e-5), &boxes);
    assert_within(0.001, route[0], 425.46476, 467.78152);
}

#[test]
fn a_mover_of_no_size_cannot_run_down_a_seam_in_a_wall() {
    let wall = [Rect::new(32.0, 0.0, 16.0, 16.0), Rect::new(32.0, 16.0, 16.0, 16.0)];
    let (from, motion) = (vec2(0.0, 16.0), vec2(100.0, 0.0));
    let (end, normals) = move_box(from, Vec2::ZERO, motion, &wall);
    assert_within(1e-4, end, 32.0, 16.0);
    assert_eq!(normals, [Vec2::NEG_X]);
    assert_within(1e-4, move_box(from, vec2(4.0, 0.0), motion, &wall).0, 28.0, 16.0);
    assert_within(1e-4, move_ball(Circle::new(from, 0.0), motion, &wall).0[0], 32.0, 16.0);
}

#[test]
fn a_box_of_no_size_stays_on_its_own_side_of_a_wall_of_no_thickness() {
    let wall = [Rect::new(0.0, -9.0, 0.0, 18.0)];
    let step = |at, _| move_box(at, Vec2::ZERO, Vec2::X, &wall).0;
    assert!((-1e-4..0.0).contains(&(0..9).fold(vec2(-3.0, 0.0), step).x));
}

#[test]
fn a_point_on_a_floor_runs_along_all_of_its_pieces() {
    let floor = [segment(0.0, 0.0, 4.0, 0.0), segment(4.0, 0.0, 9.0, 0.0)];
    assert_within(1e-5, slide(Vec2::X, vec2(6.0, 0.0), &floor), 7.0, 0.0);
}

#[test]
fn a_point_that_lands_on_a_joint_is_not_caught_by_the_wall_behind_it() {
    let floor = [segment(-9.0, 2.0, 1.0, 2.0), segment(1.0, 2.0, 9.0, 2.0)];
    let walls = [floor[0], floor[1], segment(1.0, 2.0, 1.0, 500.0)];
    for from in [vec2(0.0, 0.0), vec2(-1.0, 0.0), vec2(-3.0, 1.0)] {
        let motion = (vec2(1.0, 2.0) - from) * 2.0;
        assert_within(1e-3, slide(from, motion, &walls), from.x + motion.x, 2.0);
    }
}

#[test]
fn a_hitbox_at_the_tip_of_a_spike_is_not_turned_by_the_far_side() {
    let tip = vec2(78.0, 214.0);
    let spike = [vec![vec2(78.0, 0.0), tip], vec![tip, vec2(90.0, 0.0)]];
    let shape = Rect::new(-16.0, -16.0, 16.0, 16.0).corners();
    let end = slide_hitbox(&shape, tip - vec2(0.0001, 0.0013), vec2(400.0, 10.0), &spike);
    assert_within(0.002, end, 78.0, 224.0);
}

#[test]
fn a_ball_bounces_as_high_in_metres_as_in_pixels() {
    let highest = |unit: f32| {
        let floor = [Rect::new(-unit, unit, 2.0 * unit, 0.1 * unit)];
        let (mut at, mut velocity, mut top) = (vec2(0.0, 0.8 * unit), Vec2::ZERO, unit);
        for _ in 0..3600 {
            velocity.y += 9.8 / 3600.0 * unit;
            (at, velocity) = fly(Circle::new(at, 0.02 * unit), velocity, &floor);
            top = top.min(at.y);
        }
        0.98 - top / unit
    };
    let (metres, pixels) = (highest(1.0), highest(100.0));
    assert!((metres - pixels).abs() < 0.001 && metres < 0.25, "{metres} and {pixels}");
}

#[test]
fn a_hitbox_runs_down_a_narrow_corridor_in_metres() {
    let shape = Rect::new(0.0, 0.0, 0.1, 0.1).corners();
    let walls = outlines(&[Rect::new(-1.0, -1.0, 5.0, 1.0), Rect::new(-1.0, 0.108, 5.0, 1.0)]);
    for y in [0.0, 0.008] {
        let step = |at, _| slide_hitbox(&shape, at, vec2(0.02, 0.0), &walls);
        assert_within(1e-4, (0..60).fold(vec2(0.0, y), step), 1.2, y);
    }
}

#[test]
fn a_hitbox_in_a_corridor_a_hair_too_narrow_does_not_go_through_its_sides() {
    let shape = Rect::new(0.0, 0.0, 0.1, 0.1).corners();
    let side = |y: f32| vec![vec2(-1.0, y), vec2(1.0, y)];
    for motion in [Vec2::Y, Vec2::NEG_Y] {
        let step = |at, _| slide_hitbox(&shape, at, motion, &[side(1e-8), side(0.09999999)]);
        assert_within(1e-4, (0..3).fold(Vec2::ZERO, step), 0.0, 0.0);
    }
}

#[test]
fn a_point_pressed_into_a_floor_in_metres_is_still() {
    for level in [0.0, 1.0] {
        let floor = [segment(-1.0, level, 1.0, level)];
        let press = |at, _| slide(at, vec2(0.0, 0.003), &floor);
        let rest = (0..10).fold(vec2(0.0, level - 0.01), press);
        assert!(level - rest.y < 1e-5 && press(rest, 0) == rest, "{rest}");
    }
}

#[test]
fn a_motion_that_is_not_a_number_moves_nothing() {
    let (from, boxes) = (vec2(1.0, 2.0), [Rect::new(9.0, -50.0, 5.0, 100.0)]);
    let (walls, shape) = ([segment(9.0, -50.0, 9.0, 50.0)], [Vec2::ZERO, Vec2::X, Vec2::Y]);
    for motion in [Vec2::NAN, vec2(3.0, f32::NAN), vec2(f32::INFINITY, 30.0)] {
        assert_eq!(slide(from, motion, &walls), from);
        assert_eq!(slide_hitbox(&shape, from, motion, &outlines(&boxes)), from);
        assert_eq!(move_box(from, Vec2::ONE, motion, &boxes), (from, vec![]));
        assert_eq!(move_ball(Circle::new(from, 1.0), motion, &boxes), (vec![from], Vec2::ZERO));
    }
}

/// Comparing each of these walls with each other one would take 2,500 million tests.
#[test]
fn fifty_thousand_walls_at_one_joint_hide_behind_the_nearest() {
    let spoke = |at: i32| segment(0.0, 0.0, (at % 250 - 125) as f32, (1 + at / 250) as f32);
    let mut walls: Vec<Segment> = (0..50_000).map(spoke).collect();
    walls.insert(777, segment(-9.0, 0.0, 9.0, 0.0));
    assert_eq!(nearest_hit(segment(-4.0, -1.0, 4.0, 1.0), &walls).unwrap().normal, Vec2::NEG_Y);
}

type Respond<'a> = &'a mut dyn FnMut(Bump) -> Response;

/// Each mover goes from (0, 0) by (20, 10), and would touch the boxes at x = 4, 10 and 14.
fn each_mover(check: impl Fn(&dyn Fn(Respond) -> Moved)) {
    let (from, motion) = (Vec2::ZERO, vec2(20.0, 10.0));
    let boxes = [15.0, 5.0, 11.0].map(|x| Rect::new(x, -50.0, 1.0, 100.0));
    let walls = boxes.map(|rect| segment(rect.min.x - 1.0, -50.0, rect.min.x - 1.0, 50.0));
    let shape = Rect::new(0.0, 0.0, 1.0, 1.0).corners();
    check(&|respond| move_shape(from, motion, &walls, respond));
    check(&|respond| move_shape(&shape, motion, &outlines(&boxes), respond));
    check(&|respond| move_shape(Rect { min: from, max: Vec2::ONE }, motion, &boxes, respond));
    check(&|respond| move_shape(Circle::new(from, 1.0), motion, &boxes, respond));
    let faces = boxes.map(|rect| segment(rect.min.x, -50.0, rect.min.x, 50.0));
    check(&|respond| move_shape(Circle::new(from, 1.0), motion, &faces, respond));
}

#[test]
fn every_mover_says_what_it_met_and_does_as_it_is_told() {
    let outcomes = [
        (Response::Stop, vec2(10.0, 5.0), Vec2::ZERO),
        (Response::Slide, vec2(10.0, 10.0), vec2(0.0, 10.0)),
        (Response::Bounce, vec2(0.0, 10.0), vec2(-20.0, 10.0)),
    ];
    for (response, end, velocity) in outcomes {
        each_mover(|mover| {
            let mut bumps = Vec::new();
            let moved = mover(&mut |bump| {
                bumps.push(bump);
                if bump.index == 1 { Response::Pass } else { response }
            });
            let seen: Vec<_> = bumps
                .iter()
                .map(|it| (it.index, (it.time * 1e4).round() / 1e4, it.normal))
                .collect();
            assert_eq!(
                (seen, moved.velocity),
                (vec![(1, 0.2, -Vec2::X), (2, 0.5, -Vec2::X)], velocity)
            );
            assert_within(1e-4, bumps[0].position, 4.0, 2.0);
            assert_within(1e-4, moved.position, end.x, end.y);
        });
    }
    each_mover(|mover| assert_eq!(mover(&mut |_| Response::Pass).position, vec2(20.0, 10.0)));
}

#[test]
fn a_time_after_a_bounce_is_a_fraction_of_the_whole_move() {
    let walls = [segment(2.0, -9.0, 2.0, 9.0), segment(-3.0, -9.0, -3.0, 9.0)];
    let mut times = Vec::new();
    move_shape(Vec2::ZERO, vec2(10.0, 0.0), &walls, |bump| {
        times.push((bump.time * 100.0).round());
        Response::Bounce
    });
    assert_eq!(times, [20.0, 70.0]);
}

#[test]
fn a_ball_on_a_seam_is_told_of_both_bricks_and_bounces_once() {
    let mut bricks = Vec::new();
    let moved = move_shape(circle(16.0, 30.0, 4.0), vec2(0.0, -20.0), &tiles(3, 1, 0.0), |bump| {
        bricks.push(bump.index);
        [Response::Bounce, Response::Slide][bump.index]
    });
    assert_eq!((bricks, moved.velocity), (vec![0, 1], vec2(0.0, 20.0)));
}

#[test]
fn a_box_is_not_pushed_out_of_what_it_may_pass() {
    let (pool, floor) = (Rect::new(-9.0, -9.0, 30.0, 30.0), Rect::new(-9.0, 5.0, 30.0, 30.0));
    let respond = |bump: Bump| [Response::Pass, Response::Slide][bump.index];
    let moved = move_shape(Rect::new(0.0, 0.0, 1.0, 1.0), vec2(2.0, 8.0), &[pool, floor], respond);
    assert_eq!(moved.position, vec2(2.0, 4.0));
}

#[test]
fn a_point_that_ends_on_the_tip_of_a_thin_wedge_is_not_eased_out_through_it() {
    let room = [vec2(181.65295, 456.4112), vec2(458.34705, 23.588806), vec2(498.16238, 49.041897)];
    let (from, walls) = (vec2(181.6558, 456.40714), exact::sign::outline(&room));
    let end = slide(from, vec2(-0.0028533936, 0.004058838), &walls);
    assert!(collide::point_in_polygon(end, &room), "{end}");
}

#[test]
fn a_shot_that_grazes_a_wall_does_not_stop_before_the_wall_begins() {
    let (from, wall) = (vec2(0.0, 299.9999), segment(400.0, 300.0, 600.0, 300.0));
    let moved = move_shape(from, vec2(600.0, 0.00012), &[wall], |_| Response::Stop);
    assert!(moved.stopped_by == Some(0) && moved.position.x > 399.99, "{moved:?}");
}

#[test]
fn a_box_in_a_gap_that_is_a_hair_too_narrow_is_not_thrown_out_of_it() {
    let left = Rect { min: vec2(-82.0, -48.0), max: vec2(-56.236206, 32.0) };
    let right = Rect { min: vec2(-23.948242, -43.0), max: vec2(-4.0, 17.0) };
    let (from, size) = (vec2(-56.236206, -36.5), vec2(32.287994, 37.5));
    assert_within(0.001, move_box(from, size, vec2(0.2, 0.1), &[left, right]).0, from.x, -36.4);
}
