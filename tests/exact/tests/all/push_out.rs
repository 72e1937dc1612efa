//! A mover that starts in a solid must come out at the nearest free place. The judge tries every place on a grid.

use crate::inputs::{assert_near, circle, polygon};
use collide::*;
use exact::posed::Posed;
use player::Random;

/// A shape with whole-number corners, so that ties are common. Two kinds in six have a dent.
fn any_shape(random: &mut Random, size: usize) -> Shape {
    let mut whole = |count: usize| random.below(count) as i32;
    let (at, wide, tall) =
        (vec2(whole(13) as f32, whole(13) as f32), 2 + whole(size), 2 + whole(size));
    let (corners, radius) = match whole(6) {
        0 => (vec![(0, 0), (wide, 0), (wide, tall), (0, tall)], 0),
        1 => (vec![(0, 0)], wide),
        2 => (vec![(0, 0), (wide, tall - 4)], 1 + whole(3)),
        3 => (vec![(0, 0), (wide, 1), (whole(size), tall + size as i32)], 0),
        4 => {
            (vec![(0, 0), (wide, tall - 1), (2 * wide, 0), (2 * wide, 2 * tall), (0, 2 * tall)], 0)
        }
        _ => (
            vec![(0, 0), (2, 0), (2, tall), (2 + wide, tall), (2 + wide, 2 + tall), (0, 2 + tall)],
            0,
        ),
    };
    Shape::new(&polygon(&corners), radius as f32).at(at + 100.0)
}

#[test]
fn no_free_place_is_nearer_than_the_one_that_is_found() {
    let (random, mut pushed) = (&mut Random::new(1), 0);
    for round in 0..600 {
        let solids: Vec<Solid> = (0..=round % 3).map(|_| any_shape(random, 8).into()).collect();
        let shape = any_shape(random, 3);
        let posed: Vec<Posed> = solids.iter().map(|solid| Posed::solid(solid, 0.0)).collect();
        let has_gap = |at: Vec2, gap: f64| {
            let mover = Posed::shape(&shape, at);
            posed.iter().all(|solid| solid.gap(&mover) > gap)
        };
        let (from, moved) =
            (shape.position(), move_shape(&shape, Vec2::ZERO, &solids, |_| Response::Slide));
        if moved.crushed {
            continue;
        }
        assert!(has_gap(moved.position, -0.001), "{shape:?} is still in {solids:?}: {moved:?}");
        let length = moved.position.distance(from);
        let reach = (2.0 * length) as i32;
        let grid = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y)));
        for push in grid.map(|(x, y)| vec2(x as f32, y as f32) / 2.0 + 0.01) {
            let is_better = push.length() < length - 0.001 && has_gap(from + push, 0.001);
            assert!(!is_better, "{shape:?} could leave {solids:?} by {push}: {moved:?}");
        }
        pushed += usize::from(length > 0.0);
    }
    assert!(pushed > 200, "only {pushed} were pushed out");
}

fn out(shape: impl Into<Shape>, motion: Vec2, solids: &[Solid]) -> (Vec2, bool, Vec<usize>) {
    let mut asked = Vec::new();
    let moved = move_shape(shape, motion, solids, |bump| {
        asked.push(bump.index);
        Response::Stop
    });
    ((moved.position * 100.0).round() / 100.0, moved.crushed, asked)
}

fn bowl() -> Shape {
    Shape::new(&polygon(&[(100, 100), (110, 104), (120, 100), (120, 130), (100, 130)]), 0.0)
}

#[test]
fn what_is_wholly_inside_an_outline_with_a_dent_comes_out() {
    let speck = circle(104.0, 115.0, 1.0);
    assert_eq!(out(speck, Vec2::ZERO, &[bowl().into()]), (vec2(99.0, 115.0), false, vec![0]));
    let post = [speck.into()];
    assert_eq!(out(bowl(), Vec2::ZERO, &post), (vec2(105.0, 100.0), false, vec![0]));
}

#[test]
fn a_mover_with_a_dent_is_asked_about_what_it_holds_as_well_as_what_it_crosses() {
    let posts = [circle(100.0, 115.0, 1.0), circle(103.0, 115.0, 1.0)].map(Solid::from);
    assert_eq!(out(bowl(), Vec2::ZERO, &posts).2, [0, 1]);
}

#[test]
fn a_point_on_the_edge_of_an_outline_is_not_inside_it() {
    assert_eq!(
        out(vec2(100.0, 115.0), vec2(-5.0, 0.0), &[bowl().into()]),
        (vec2(95.0, 115.0), false, vec![])
    );
}

#[test]
fn a_buried_mover_is_not_put_out_through_a_solid_that_it_is_clear_of() {
    let rock = Solid::from(Rect::new(100.0, 100.0, 40.0, 40.0));
    let mut lid = Solid::from(Rect::new(90.0, 101.0, 60.0, 0.5));
    lid.motion = Vec2::X;
    let speck = circle(120.0, 103.0, 1.0);
    assert_eq!(out(speck, Vec2::ZERO, std::slice::from_ref(&rock)).0, vec2(120.0, 99.0));
    assert!(out(speck, Vec2::ZERO, &[rock, lid]).1);
}

#[test]
fn a_mover_whose_middle_is_in_the_open_goes_no_further_than_its_own_size() {
    // The slot is too narrow for the ball, whose box is 14.1 from corner to corner.
    let slot = [-22.0, 2.0].map(|x| Solid::from(Rect::new(x, 100.0, 20.0, 99.0)));
    assert_eq!(
        [108.0, 111.0].map(|y| out(circle(0.0, y, 5.0), Vec2::ZERO, &slot).1),
        [false, true]
    );
}

#[test]
fn a_capsules_own_size_includes_its_radius() {
    // Its box is 16 by 6, so it may go 17. It needs 13.
    let slot = [-22.0, 2.0].map(|x| Solid::from(Rect::new(x, 100.0, 20.0, 99.0)));
    let pill = Capsule::new(vec2(0.0, 100.76), vec2(0.0, 110.76), 3.0);
    assert_eq!(out(pill, Vec2::ZERO, &slot).0, vec2(0.0, 87.76));
}

#[test]
fn a_mover_is_not_put_out_across_a_gap_and_through_another_solid() {
    let solids = [Rect::new(0.0, 100.0, 300.0, 99.0), Rect::new(0.0, 97.0, 300.0, 1.0)];
    assert!(out(circle(150.0, 101.0, 2.0), Vec2::ZERO, &solids.map(Solid::from)).1);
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
fn a_buried_mover_is_not_put_out_into_an_outline_that_is_some_way_off() {
    let outline = polygon(&[(36, -20), (80, -20), (70, 20), (80, 60), (36, 60)]);
    let solids = [Rect::new(0.0, 0.0, 40.0, 40.0).into(), Solid::new(&outline)];
    assert_eq!(out(circle(32.0, 19.0, 1.0), Vec2::ZERO, &solids).0, vec2(32.0, -1.0));
}

#[test]
fn of_two_ways_out_that_are_equally_short_the_higher_wins_unless_it_is_against_the_motion() {
    let rock = [Rect::new(0.0, 100.0, 100.0, 100.0).into()];
    let end = |motion| out(Rect::new(99.0, 97.0, 4.0, 4.0), motion, &rock).0;
    assert_eq!([Vec2::X, Vec2::Y].map(end), [vec2(99.0, 96.0), vec2(100.0, 97.0)]);
}

#[test]
fn a_box_fits_a_gap_that_only_rounding_has_made_too_small() {
    let sides =
        [Rect::new(0.0, 0.0, 100.0, 99.0), Rect::new(104.0_f32.next_down(), 0.0, 9.0, 99.0)];
    assert!(crate::play::world(&sides.map(Solid::from)).fits(Rect::new(100.0, 50.0, 4.0, 4.0)));
}

#[test]
fn a_mover_that_starts_with_no_way_out_is_told_what_crushes_it() {
    let slot = [Rect::new(-22.0, 100.0, 20.0, 99.0), Rect::new(4.0, 100.0, 20.0, 99.0)];
    let moved = move_shape(circle(0.0, 150.0, 5.0), Vec2::ZERO, &slot, |_| Response::Slide);
    assert_eq!((moved.crushed, moved.stopped_by), (true, Some(0)));
}

#[test]
fn shapes_with_no_thickness_or_with_a_dent_fit_where_they_only_touch() {
    let world = crate::play::world(&[bowl().into(), Rect::new(0.0, 0.0, 50.0, 50.0).into()]);
    assert!(world.fits(vec2(100.0, 115.0)) && world.fits(bowl().at(vec2(50.0, 50.0))));
}

#[test]
fn a_body_that_stands_on_a_floor_inside_an_outline_comes_out() {
    let level = [Rect::new(0.0, 120.0, 300.0, 2.0).into(), Solid::from(bowl())];
    let step = step_body(Rect::new(104.0, 116.0, 2.0, 4.0), Vec2::ZERO, Some(0), &level);
    assert_near(step.body.min, 98.0, 116.0);
}

#[test]
fn a_point_on_the_edge_of_a_box_is_not_inside_it_whatever_else_is_near() {
    let rocks = [Rect::new(92.0, 94.0, 4.0, 14.0), Rect::new(88.0, 96.0, 12.0, 12.0)];
    let mut solids = rocks.map(Solid::from).to_vec();
    for _ in 0..2 {
        assert_eq!(out(vec2(92.0, 100.0), vec2(20.0, 0.0), &solids).2, [1]);
        solids.push(bowl().at(vec2(105.0, 95.0)).into());
    }
}

#[test]
fn a_buried_mover_may_come_out_in_a_one_way_solid() {
    let cloud = crate::play::one_way(Rect::new(90.0, 90.0, 60.0, 20.0).into());
    let solids = [Rect::new(100.0, 100.0, 40.0, 40.0).into(), cloud];
    assert_eq!(out(circle(120.0, 103.0, 1.0), Vec2::ZERO, &solids).0, vec2(120.0, 99.0));
}
