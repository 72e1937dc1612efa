//! The functions that move something among walls: a short soak, and the inputs worth keeping.

use crate::agree::NEAR;
use crate::inputs::{circle, polygon, segment};
use canvas::{Rect, Vec2, vec2};
use exact::sign::{dents, outline};
use exact::soak::{Count, SOAKS};
use hitbox_sweep::{hitboxes_overlap, placed, slide_hitbox};
use segment_sweep::slide;
use swept_shapes::{move_ball, move_box};

#[track_caller]
fn assert_near(found: Vec2, x: f32, y: f32) {
    assert!(found.distance(vec2(x, y)) <= NEAR, "{found} is not ({x}, {y})");
}

fn walk_rooms(function: &str, rooms: u64) -> Count {
    let (_, walk, _) = SOAKS.into_iter().find(|soak| soak.0 == function).unwrap();
    let mut total = Count::default();
    for room in 0..rooms {
        total += walk(room, 100).unwrap_or_else(|fault| panic!("room {room}: {fault}"));
    }
    total
}

fn short_soak(function: &str, rooms: u64) {
    let total = walk_rooms(function, rooms);
    assert!(total.free.min(total.deflected) > total.steps / 30, "too few were judged: {total:?}");
}

#[test]
fn a_point_survives_a_short_soak() {
    short_soak("slide", 60);
}

#[test]
fn a_hitbox_survives_a_short_soak() {
    short_soak("slide_hitbox", 10);
}

#[test]
fn a_box_survives_a_short_soak() {
    short_soak("move_box", 60);
}

#[test]
fn a_ball_survives_a_short_soak() {
    short_soak("move_ball", 10);
}

#[test]
fn a_round_slider_survives_a_short_soak() {
    short_soak("slide_circle", 16);
}

#[test]
fn the_general_movers_survive_a_short_soak_among_solids_that_move_and_turn() {
    for name in ["move_shape", "move_balls", "move_crowd", "turning"] {
        short_soak(name, 8);
    }
}

#[test]
fn a_body_keeps_its_ground_in_steady_play() {
    assert_eq!(walk_rooms("steady", 100).deflected, 10_000);
}

#[test]
fn every_mover_survives_a_short_soak_far_from_the_origin() {
    let total = walk_rooms("far", 40);
    assert!(total.free > total.steps / 50, "too few were judged: {total:?}");
}

#[test]
fn a_point_that_hits_a_wall_almost_head_on_keeps_its_sideways_motion() {
    let wall = segment(117.0, 426.0, 523.0, 54.0);
    let (from, motion) = (vec2(342.69058, 219.22179), vec2(-837.9581, -914.55615));
    let slid = (slide(from, motion, &[wall]) - from).dot((wall.end - wall.start).normalize());
    assert!((slid - 0.0077).abs() < 0.001, "{slid}");
}

#[test]
fn a_point_on_a_wall_may_leave_it_either_way() {
    let wall = [segment(0.0, -5.0, 0.0, 5.0)];
    for motion in [Vec2::X, Vec2::NEG_X, Vec2::Y] {
        assert_near(slide(Vec2::ZERO, motion, &wall), motion.x, motion.y);
    }
}

#[test]
fn a_point_that_meets_a_wall_end_on_stops() {
    let end = slide(Vec2::ZERO, vec2(10.0, 0.0), &[segment(4.0, 0.0, 6.0, 0.0)]);
    assert_near(end, 4.0, 0.0);
}

#[test]
fn a_point_slides_from_a_floor_up_a_ramp() {
    let walls = outline(&polygon(&[(0, 0), (20, 0), (60, -30)]));
    let end = slide(vec2(6.0, -1.0), vec2(20.0, 2.0), &walls[..2]);
    assert!(end.distance(vec2(23.84, -2.88)) < 4.0 * NEAR, "{end}");
}

#[test]
fn a_point_does_not_slide_backwards_out_of_a_corner() {
    let walls = [segment(0.0, 0.0, 100.0, 0.0), segment(100.0, 0.0, 140.0, -30.0)];
    let end = slide(vec2(90.0, -10.0), vec2(100.0, 400.0), &walls);
    assert!(end.distance(vec2(100.0, 0.0)) < 4.0 * NEAR, "{end}");
}

#[test]
fn a_point_backs_out_of_a_corner_until_there_is_room_for_the_skin() {
    let walls = [segment(0.0, 1.0, 100.0, 0.0), segment(0.0, -1.0, 100.0, 0.0)];
    let end = slide(Vec2::ZERO, vec2(200.0, 0.0), &walls);
    assert!((99.99..99.999).contains(&end.x) && end.y.abs() < 1e-6, "{end}");
}

#[test]
fn a_hitbox_that_lands_exactly_on_a_joint_slides_on() {
    let square = polygon(&[(-10, -10), (10, -10), (10, 10), (-10, 10)]);
    let walls = [polygon(&[(127, 113), (261, 113)]), polygon(&[(261, 113), (395, 77)])];
    let end = slide_hitbox(&square, vec2(271.0, 123.01), vec2(-40.0, -0.020004272), &walls);
    assert_near(end, 231.0, 123.0);
}

#[test]
fn a_hitbox_that_starts_touching_may_leave_or_slide_but_not_enter() {
    let square = polygon(&[(-1, -1), (1, -1), (1, 1), (-1, 1)]);
    let block = [polygon(&[(20, 30), (40, 30), (40, 50), (20, 50)])];
    for out in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let from = vec2(30.0, 40.0) + out * 11.0;
        for (motion, moved) in [(out, out), (out.perp(), out.perp()), (-out, Vec2::ZERO)] {
            let end = slide_hitbox(&square, from, motion * 5.0, &block);
            assert!(end.distance(from + moved * 5.0) <= NEAR, "{from} {motion} {end}");
            assert!(!hitboxes_overlap(&placed(&square, end), &block[0]), "{from} {motion} {end}");
        }
    }
}

#[test]
fn a_hitbox_in_a_gap_of_exactly_its_own_width_stays_put() {
    let square = polygon(&[(0, 0), (2, 0), (2, 2), (0, 2)]);
    let walls = [polygon(&[(5, -9), (5, 9)]), polygon(&[(7, -9), (7, 9)])];
    assert_eq!(slide_hitbox(&square, vec2(5.0, 1.0), vec2(4.0, 1.0), &walls), vec2(5.0, 1.0));
}

#[test]
fn a_box_runs_along_a_tunnel_of_exactly_its_own_height() {
    let tile = |x: i32, y: f32| Rect::new(x as f32 * 4.0, y, 4.0, 4.0);
    let tiles: Vec<Rect> = (0..5).flat_map(|x| [tile(x, -4.0), tile(x, 2.0)]).collect();
    let moved = move_box(vec2(2.0, 0.0), Vec2::splat(2.0), vec2(12.0, 3.0), &tiles);
    assert_eq!(moved, (vec2(14.0, 0.0), vec![Vec2::NEG_Y]));
}

#[test]
fn a_box_that_lands_exactly_on_a_seam_slides_on_in_any_direction() {
    for along in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let (down, size) = (along.perp(), Vec2::splat(2.0));
        let tile = |x: f32| Rect::around(along * x + down * 13.0, Vec2::splat(20.0));
        for tiles in [[tile(0.0), tile(20.0)], [tile(20.0), tile(0.0)]] {
            let moved = move_box(along * -21.0 - 1.0, size, along * 60.0 + down * 4.0, &tiles);
            assert_eq!(moved, (along * 39.0 + down * 2.0 - 1.0, vec![-down]));
        }
    }
}

#[test]
fn a_box_that_starts_inside_a_tile_is_pushed_just_out() {
    let tile = Rect::new(0.0, 10.0, 40.0, 20.0);
    let (end, _) = move_box(vec2(20.0, 9.0), Vec2::splat(4.0), Vec2::ZERO, &[tile]);
    assert_eq!(end, vec2(20.0, 6.0));
}

#[test]
fn a_ball_in_a_gap_that_just_fits_is_not_pushed_into_the_floor() {
    let boxes = [Rect::new(340.0, 424.0, 40.0, 30.0), Rect::new(0.0, 480.0, 640.0, 32.0)];
    let (route, _) =
        move_ball(circle(13.55051, 466.94632, 13.0), vec2(732.899, 0.10736084), &boxes);
    for place in route {
        assert!(!boxes.iter().any(|&rect| dents(circle(place.x, place.y, 13.0 - NEAR), rect)));
    }
}

#[test]
fn a_ball_bounces_twice_in_one_tick() {
    let walls = [Rect::new(11.0, -50.0, 1.0, 100.0), Rect::new(-50.0, 21.0, 100.0, 1.0)];
    let (route, velocity) = move_ball(circle(0.0, 0.0, 1.0), vec2(40.0, 40.0), &walls);
    assert_eq!((route.len(), velocity), (3, vec2(-40.0, -40.0)));
    assert_near(route[0], 10.0, 10.0);
    assert_near(route[1], 0.0, 20.0);
    assert_near(route[2], -20.0, 0.0);
}

#[test]
fn a_tall_box_comes_to_rest_on_a_floor_near_zero_and_not_in_it() {
    for floor in (1..200).map(|step| step as f32 / 1000.0) {
        let (tile, size) = (Rect::new(-50.0, floor, 100.0, 10.0), vec2(10.0, 32.3));
        let (end, _) = move_box(vec2(0.0, -40.0), size, vec2(0.0, 20.0), &[tile]);
        assert!((floor - NEAR..=floor).contains(&(end.y + size.y)), "floor {floor}: {end}");
    }
}

#[test]
fn a_box_enters_a_gap_that_only_rounding_has_made_too_small() {
    let check = |from: Vec2, size: Vec2, motion: Vec2, mouth: Vec2, floor: f32| {
        let roof = Rect { min: mouth - vec2(0.0, 30.0), max: mouth + vec2(40.0, 0.0) };
        let (end, _) = move_box(from, size, motion, &[roof, Rect::new(-700.0, floor, 700.0, 1.0)]);
        assert_near(end, from.x + motion.x, floor - size.y);
        let roof = roof.shifted(vec2(0.0, 0.002));
        let (end, _) = move_box(from, size, motion, &[roof, Rect::new(-700.0, floor, 700.0, 1.0)]);
        assert_near(end + size, mouth.x, floor);
    };
    let (from, size) = (vec2(-570.54834, -12.026772), vec2(36.09561, 12.045019));
    check(from, size, vec2(503.0963, 3.8146973e-6), vec2(-299.00018, -12.026764), 0.018249512);
    let (from, size) = (vec2(-640.6453, -20.92838), vec2(17.69216, 21.673567));
    check(from, size, vec2(640.0, 28.519785), vec2(-300.64532, -20.909637), 0.763916);
}

#[test]
fn a_box_backs_out_of_a_gap_a_hair_too_small_by_no_more_than_a_hair() {
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let side = |across: f32| Rect::around(way * 2.0 + way.perp() * across, Vec2::splat(2.0));
        let from = way * 0.0005 - 1.0;
        let (end, _) = move_box(from, Vec2::splat(2.0), Vec2::ZERO, &[side(2.0), side(-1.99999)]);
        let front = end.dot(way).max((end + 2.0).dot(way));
        assert!(front <= 1.0 && end.distance(from) < 0.002, "{way}: {end}");
    }
}

#[test]
fn a_box_is_pushed_out_of_an_overlap_finer_than_its_own_rounding() {
    let floor = Rect::new(-50.0, -1e-9, 100.0, 10.0);
    let (end, _) = move_box(vec2(0.0, -32.0), vec2(10.0, 32.0), Vec2::ZERO, &[floor]);
    assert!((-32.0 - NEAR..-32.0).contains(&end.y), "{end}");
}

#[test]
fn a_ball_with_no_radius_bounces_off_a_wall_with_no_thickness() {
    let wall = [Rect::new(300.7, 0.0, 0.0, 480.0)];
    for step in 0..500 {
        let ball = circle(step as f32 * 0.37, 9.0, 0.0);
        let (route, velocity) = move_ball(ball, vec2(433.3, 0.0), &wall);
        assert!(velocity.x < 0.0 && route.iter().all(|place| place.x < 300.7), "{route:?}");
    }
}

#[test]
fn a_ball_rattling_in_a_tunnel_does_not_creep_into_a_step() {
    let step = Rect { min: vec2(380.0, 395.18744), max: vec2(420.0, 425.18744) };
    let roof = Rect { min: vec2(340.0, 394.37152), max: vec2(380.0, 424.37152) };
    let boxes = [roof, step, Rect::new(320.0, 463.59854, 160.0, 0.0)];
    let ball = circle(374.40338, 443.98502, 19.613512);
    let (route, _) = move_ball(ball, vec2(942.07983, 70.49723), &boxes);
    assert!(route.iter().all(|place| place.x <= ball.center.x), "{route:?}");
}

#[test]
fn the_soaks_hardest_rooms_are_survived() {
    for (name, room) in [
        ("step_body", 1159),
        ("step_body", 6593),
        ("move_shape", 944),
        ("move_balls", 1818),
        ("move_shape", 1644),
        ("move_shape", 4027),
        ("turning", 2572),
    ] {
        let walk = SOAKS.iter().find(|soak| soak.0 == name).unwrap().1;
        assert_eq!(walk(room, 500).err(), None, "{name} {room}");
    }
}
