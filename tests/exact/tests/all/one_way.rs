//! One-way solids, and what is left of them when a mover is part of the way through.

use crate::inputs::{circle, polygon, segment};
use crate::play::{turning, with};
use collide::*;

fn one_way(shape: impl Into<Solid>) -> Solid {
    let mut solid = shape.into();
    solid.one_way = true;
    solid
}

/// How far a shape gets, to two decimal places.
fn gets(shape: impl Into<Shape>, motion: Vec2, solids: &[Solid]) -> Vec2 {
    let shape = shape.into();
    let moved = move_shape(&shape, motion, solids, |_| Response::Stop);
    ((moved.position - shape.position()) * 100.0).round() / 100.0
}

const STEP: [(i32, i32); 6] =
    [(100, 100), (110, 100), (110, 120), (120, 120), (120, 130), (100, 130)];
const BOWL: [(i32, i32); 5] = [(100, 100), (110, 104), (120, 100), (120, 130), (100, 130)];

#[test]
fn a_mover_with_a_dent_lands_on_its_feet_and_never_hangs_by_its_roof() {
    for mut corners in [polygon(&STEP), polygon(&BOWL)] {
        for _ in 0..2 {
            let fall =
                |y| gets(&corners[..], vec2(0.0, 50.0), &[one_way(segment(0.0, y, 300.0, y))]).y;
            assert_eq!([140.0, 125.0, 110.0].map(fall), [10.0, 50.0, 50.0], "{corners:?}");
            corners.reverse();
        }
    }
}

#[test]
fn an_outline_with_an_overhang_has_nothing_to_land_on_inside_it() {
    let upside_down = polygon(&STEP.map(|(x, y)| (x, 230 - y)));
    let speck = Rect::new(108.0, 102.0, 4.0, 4.0);
    assert_eq!(gets(speck, vec2(0.0, 50.0), &[one_way(&upside_down[..])]).y, 50.0);
}

#[test]
fn a_round_thing_is_landed_on_while_it_moves() {
    for motion in [vec2(0.0, 0.0), vec2(6.0, 2.0), vec2(-1.0, -4.0)] {
        let mut dome = one_way(circle(110.0, 110.0, 5.0));
        dome.motion = motion;
        let step =
            step_body(Rect::new(95.0, 90.0, 30.0, 8.0), vec2(0.0, 12.0), None, &[dome.clone()]);
        assert!((step.body.max.y - 105.0 - motion.y).abs() < 0.002 && step.ground == Some(0));
        let moved = move_shape(Rect::new(95.0, 90.0, 30.0, 8.0), vec2(0.0, 12.0), &[dome], |_| {
            Response::Stop
        });
        assert_eq!(moved.stopped_by, Some(0));
    }
}

#[test]
fn the_end_of_a_shelf_holds_a_mover_that_is_in_another_shelf() {
    let shelves =
        [one_way(segment(100.0, 110.0, 100.0, 130.0)), one_way(segment(0.0, 100.0, 300.0, 100.0))];
    assert_eq!(gets(circle(100.0, 100.0, 6.0), vec2(0.0, 20.0), &shelves).y, 4.0);
}

#[test]
fn a_slope_that_is_entered_by_its_end_holds_nothing_up() {
    let slope = [one_way(segment(98.0, 96.0, 116.0, 94.0))];
    assert_eq!(gets(Rect::new(94.0, 90.0, 4.0, 8.0), vec2(2.0, 4.0), &slope), vec2(2.0, 4.0));
}

#[test]
fn a_box_that_comes_down_on_the_very_corner_of_a_shelf_lands() {
    let shelf = [one_way(Rect::new(100.0, 100.0, 50.0, 10.0))];
    let corner = Rect::new(86.0, 91.0 - 0.00004, 4.0, 4.0);
    assert_eq!(gets(corner, vec2(20.0, 10.0), &shelf), vec2(10.0, 5.0));
    let sunk = corner.shifted(vec2(0.0, 0.00008));
    assert_eq!(gets(sunk, vec2(20.0, 10.0), &shelf), vec2(10.0, 5.0));
}

#[test]
fn a_shelf_that_rises_goes_through_what_it_would_crush() {
    let mut shelf = one_way(segment(0.0, 120.0, 300.0, 120.0));
    shelf.motion = vec2(0.0, -15.0);
    let solids =
        [Rect::new(95.0, 108.0, 2.0, 2.0).into(), shelf, Rect::new(0.0, 90.0, 300.0, 10.0).into()];
    let respond = |bump: Bump| if bump.index == 0 { Response::Pass } else { Response::Slide };
    let moved = move_shape(Rect::new(90.0, 106.0, 10.0, 10.0), Vec2::ZERO, &solids, respond);
    assert!(!moved.crushed && moved.position.distance(vec2(90.0, 100.0)) < 0.002, "{moved:?}");
}

#[test]
fn a_corner_is_not_landed_on_by_a_box_that_goes_in_below_it() {
    let wedge = [one_way(&polygon(&[(100, 100), (120, 90), (100, 120)])[..])];
    assert_eq!(gets(Rect::new(92.0, 94.0, 4.0, 4.0), vec2(8.0, 8.0), &wedge), vec2(8.0, 8.0));
}

#[test]
fn a_side_of_an_outline_that_turns_blocks_for_just_as_long_as_it_faces_up() {
    // Each pillar leans a little, and tips over the other way. The ball comes to its left side late.
    let pillar = |lean: i32, turn: f32| {
        let corners = polygon(&[(100 + lean, 0), (160, 0), (150, 50), (160, 100), (100, 100)]);
        [turning(one_way(&corners[..]), vec2(100.0, 100.0), turn)]
    };
    let blocks = |x, run, solids: [Solid; 1]| {
        move_shape(circle(x, 50.0, 2.0), vec2(run, 0.0), &solids, |_| Response::Stop).stopped_by
    };
    assert_eq!(blocks(70.0, 50.0, pillar(-2, 0.2)), Some(0));
    assert_eq!(blocks(70.0, 50.0, pillar(2, -0.2)), None);
    // From within there is nothing to meet, whichever way the side faces.
    assert_eq!(blocks(120.0, -50.0, pillar(-2, 0.2)), None);
    assert_eq!(blocks(120.0, -50.0, pillar(2, -0.2)), None);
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
fn a_mover_with_no_width_that_doubles_back_lands_on_a_shelf() {
    let (stick, shelf) =
        (polygon(&[(9, 0), (9, 8), (9, 4), (9, 10)]), segment(0.0, 15.0, 20.0, 15.0));
    assert_eq!(gets(&stick[..], vec2(0.0, 30.0), &[one_way(shelf)]).y, 5.0);
}

#[test]
fn a_mover_with_a_dent_may_jump_to_just_the_top_of_a_shelf_that_moves() {
    let shelf = with(Rect::new(84.0, 100.0, 20.0, 14.0), |it| {
        (it.one_way, it.motion) = (true, vec2(3.0, 2.0))
    });
    let cup = polygon(&[(104, 116), (108, 118), (112, 116), (112, 124), (104, 124)]);
    assert_eq!(gets(&cup[..], vec2(-2.0, -22.0), &[shelf]), vec2(-2.0, -22.0));
}

#[test]
fn a_ball_that_jumps_from_within_an_outline_is_not_caught_by_its_dent() {
    let (bowl, jump) = (one_way(&polygon(&BOWL)[..]), vec2(18.0, -14.0));
    for x in [101.0, 102.0, 103.0, 104.0] {
        assert_eq!(gets(circle(x, 106.0, 3.0), jump, std::slice::from_ref(&bowl)), jump);
    }
}

#[test]
fn an_outline_that_turns_is_landed_on_at_once_and_carries_what_stands_on_it() {
    let bowl = [turning(one_way(&polygon(&BOWL)[..]), vec2(110.0, 204.0), 0.05)];
    for fall in [20.0, 40.0, 60.0, 80.0] {
        let moved =
            move_shape(circle(104.0, 98.0, 3.0), vec2(0.0, fall), &bowl, |_| Response::Stop);
        assert!(moved.stopped_by == Some(0) && moved.position.y < 100.0, "{moved:?}");
    }
    // Its foot is on the rim, 104 above the pivot and 10 to its left.
    let step = step_body(Rect::new(98.0, 92.0, 4.0, 8.0), Vec2::ZERO, Some(0), &bowl);
    let carried = Vec2::from_angle(0.05).rotate(vec2(-10.0, -104.0)) - vec2(-10.0, -104.0);
    assert!(step.body.min.distance(vec2(98.0, 92.0) + carried) < 0.1, "{step:?}");
}

#[test]
fn a_body_keeps_its_footing_on_a_shelf_that_sinks_and_tilts() {
    let shelf = with(Rect::new(94.0, 102.0, 16.0, 20.0), |it| {
        (it.one_way, it.motion, it.turn) = (true, vec2(-3.0, 7.0), 0.25)
    });
    let step = step_body(Rect::new(100.0, 94.0, 4.0, 8.0), vec2(4.0, 3.0), Some(0), &[shelf]);
    assert_eq!(step.ground, Some(0));
}

#[test]
fn a_point_that_is_put_out_on_to_a_shelf_is_not_crushed() {
    let solids =
        [Rect::new(86.0, 104.0, 20.0, 6.0).into(), one_way(Rect::new(86.0, 110.0, 10.0, 16.0))];
    assert!(!crate::play::slid(vec2(92.0, 108.0), vec2(0.0, 12.0), &solids).crushed);
}
