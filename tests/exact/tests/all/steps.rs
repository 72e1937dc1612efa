//! Moving in steps: lesson 04.

use crate::agree::{FINE, NEAR};
use crate::inputs::for_all;
use canvas::{Rect, Vec2, vec2};
use exact::reference::{difference, gap};
use exact::whole::Point;
use tunnelling::{move_if_clear, move_in_substeps, share_that_tunnels, substeps_needed};

fn is_taken(place: Rect, walls: &[Rect]) -> bool {
    let gap_to =
        |wall: &Rect| gap(Point::ORIGIN, 0, &difference(&place.corners(), &wall.corners()));
    walls.iter().any(|wall| gap_to(wall).sign.is_le())
}

#[test]
fn a_step_is_refused_exactly_when_it_ends_on_a_wall() {
    for_all(600, |inputs| {
        let (mover, step) = (inputs.rect(), inputs.motion());
        let (moved, walls) = (mover.shifted(step), [inputs.rect(), inputs.rect()]);
        // Cancelling decimals can leave a number too small for the reference to hold.
        if [moved.min, moved.max].iter().all(|p| p.abs().min_element() > NEAR) || inputs.is_exact()
        {
            let expected = if is_taken(moved, &walls) { mover } else { moved };
            assert_eq!(move_if_clear(mover, step, &walls), expected, "{mover:?} {step} {walls:?}");
        }
    });
}

#[test]
fn substeps_stop_before_the_first_piece_that_is_refused() {
    for_all(300, |inputs| {
        let (mover, step, walls) = (inputs.rect(), inputs.motion(), [inputs.rect()]);
        if inputs.is_exact() {
            let places = (1..=4).map(|piece| mover.shifted(step * piece as f32 / 4.0));
            let expected = places.take_while(|&place| !is_taken(place, &walls)).last();
            assert_eq!(move_in_substeps(mover, step, &walls, 4), expected.unwrap_or(mover));
        }
        let free = move_in_substeps(mover, step, &[], 3);
        assert!(free.min.distance(mover.min + step) <= NEAR, "{mover:?} {step}");
        assert_eq!(move_in_substeps(mover, step, &walls, 0), mover);
    });
}

#[test]
fn the_substeps_needed_are_the_fewest_that_are_short_enough() {
    for (x, y, width) in (0..30).flat_map(|x| (0..15).map(move |y| (x, y, 1 + (x + y) % 6))) {
        let fewest = (1..).find(|count| x * x + y * y < (count * width) * (count * width));
        assert_eq!(Some(substeps_needed(vec2(x as f32, y as f32), width as f32)), fewest);
    }
    assert_eq!(substeps_needed(Vec2::X, 0.0), u32::MAX);
}

#[test]
fn the_share_that_tunnels_matches_a_count_of_starting_places() {
    for (step, thickness) in (1..12).flat_map(|step| (0..8).map(move |wall| (step, wall as f32))) {
        let wall = Rect::new(30.0, 0.0, thickness, 1.0);
        // Starting half-way between whole numbers stands for the whole unit around.
        let gets_through = |start: &i32| {
            let mut mover = Rect::new(*start as f32 + 0.5, 0.0, 1.0, 1.0);
            for _ in 0..50 {
                mover = move_if_clear(mover, vec2(step as f32, 0.0), &[wall]);
            }
            mover.min.x > wall.max.x
        };
        let counted = (0..step).filter(gets_through).count() as f32 / step as f32;
        let share = share_that_tunnels(step as f32, thickness + 1.0);
        assert!((share - counted).abs() <= FINE, "step {step}, wall {thickness}");
    }
    assert_eq!(share_that_tunnels(0.0, 0.0), 0.0);
}
