//! What must not change how the circles of a crowd push each other.

use crate::inputs::circle;
use collide::*;
use player::Random;

fn moved(mut crowd: Vec<Circle>, motions: &[Vec2]) -> Vec<Vec2> {
    move_crowd(&mut crowd, motions, &World::new());
    crowd.iter().map(|it| it.center).collect()
}

#[test]
fn a_crowd_is_the_same_in_any_order_and_in_any_units() {
    let random = &mut Random::new(1);
    let mut point = |size: f32| vec2(random.between(-size, size), random.between(-size, size));
    let crowd: Vec<Circle> =
        (0..60).map(|at| Circle::new(point(40.0), 3.0 + (at % 4) as f32)).collect();
    let motions: Vec<Vec2> = crowd.iter().map(|_| point(2.0)).collect();
    let ends = moved(crowd.clone(), &motions);

    let backwards = moved(
        crowd.iter().rev().copied().collect(),
        &Vec::from_iter(motions.iter().rev().copied()),
    );
    let small = crowd.iter().map(|it| Circle::new(it.center / 64.0, it.radius / 64.0));
    let in_metres = moved(small.collect(), &Vec::from_iter(motions.iter().map(|it| it / 64.0)));
    for (at, end) in ends.iter().enumerate() {
        assert!(end.distance(backwards[59 - at]) < 0.001, "{at}, backwards");
        assert!(end.distance(in_metres[at] * 64.0) < 0.001, "{at}, in metres");
    }
}

#[test]
fn a_circle_that_walks_into_another_shares_its_step_with_it() {
    let ends = moved(vec![circle(0.0, 0.0, 5.0), circle(10.0, 0.0, 5.0)], &[vec2(2.0, 0.0)]);
    assert_eq!(ends, [vec2(1.0, 0.0), vec2(11.0, 0.0)]);
}

#[test]
fn an_endless_circle_sends_none_of_a_crowd_to_nowhere() {
    let ends = moved(vec![circle(0.0, 0.0, f32::INFINITY), circle(3.0, 0.0, 5.0)], &[]);
    assert!(ends.iter().all(|end| end.is_finite()), "{ends:?}");
}
