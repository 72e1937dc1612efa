//! Shapes among solids that turn, in cases that can be worked out on paper.

use crate::inputs::{assert_near, circle};
use crate::play::*;
use collide::*;

/// A square with a dent in its top.
fn bowl(x: f32, y: f32, size: f32) -> Solid {
    let corners = [(0.0, 0.0), (0.5, 0.25), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    shape(&corners.map(|(across, down)| (x + across * size, y + down * size)))
}

#[test]
fn a_shape_is_let_go_where_the_corner_of_a_turning_pusher_passes_it() {
    // The bottom left corner starts at (110, 112). The turn adds 1 to its 8 sideways.
    let pusher = turning(moving(bowl(110.0, 96.0, 16.0), 8.0, 7.0), vec2(110.0, 96.0), -0.0625);
    let moved = move_shape(vec2(112.0, 114.0), vec2(-2.0, -18.0), &[pusher], |_| Response::Stop);
    assert_near(moved.position, moved.position.x, 112.0 + (moved.position.x - 110.0) * 7.0 / 9.0);
}

#[test]
fn a_shape_is_not_caught_on_a_corner_that_is_turning_away_from_its_own() {
    let solid = turning(bowl(86.0, 100.0, 8.0), vec2(86.0, 100.0), 0.125);
    let mover = Shape::new(&bowl(94.0, 94.0, 6.0).corners, 0.0);
    assert_near(slid(mover, vec2(2.0, 18.0), &[solid]).position, 96.0, 112.0);
}

#[test]
fn a_side_that_meets_a_turning_bat_squarely_is_hit_by_its_fastest_part() {
    // That part is 4 from the pivot, and comes on at 0.25. They close at 4.25, and part at 1.5 times that.
    let bat = with(Rect::new(88.0, 108.0, 4.0, 16.0), |it| it.bounce = 1.5);
    let (bat, mover) = ([turning(bat, vec2(88.0, 108.0), 0.0625)], bowl(84.0, 108.0, 4.0).corners);
    let moved = move_shape(Shape::new(&mover, 0.0), vec2(4.0, 4.0), &bat, |_| Response::Bounce);
    assert_near(moved.velocity, -6.625, 4.0);
}

#[test]
fn a_point_in_the_dent_of_a_one_way_solid_that_turns_is_not_crushed() {
    let solids = [(90.0, 110.0), (94.0, 112.0)]
        .map(|(x, y)| one_way(turning(bowl(x, y, 8.0), vec2(90.0, 110.0), -0.25)));
    assert!(!slid(vec2(116.0, 94.0), vec2(-22.0, 20.0), &solids).crushed);
}

#[test]
fn a_shape_that_is_whirled_round_in_a_cage_is_crushed_only_after_many_turns() {
    let is_crushed = |turn: f32| {
        let cage = sides(&Rect::new(109.5, 109.5, 11.0, 11.0).corners()).into_iter();
        let cage: Vec<Solid> =
            cage.map(|it| turning(it.into(), vec2(100.0, 100.0), turn)).collect();
        slid(circle(115.0, 115.0, 5.0), Vec2::ZERO, &cage).crushed
    };
    assert_eq!([6.0, 600.0].map(is_crushed), [false, true]);
}
