//! The broad phase against testing every pair: lesson 09.

use crate::agree;
use crate::inputs::{circle, for_all};
use broad_phase::overlapping_pairs;
use canvas::Circle;
use circle::circles_overlap;
use exact::reference::gap;
use exact::whole::{Point, steps};
use player::Random;

fn every_pair(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |a| (a + 1..count).map(move |b| (a, b)))
}

/// Checks crowds of several sizes, since the size decides how the grid is folded.
#[track_caller]
fn check_crowds(ball: impl Fn(&mut Random, usize) -> Circle) {
    let mut overlaps = 0;
    for count in [0, 1, 2, 31, 32, 33, 100, 500] {
        let mut random = Random::new(count as u64);
        let circles: Vec<Circle> = (0..count).map(|index| ball(&mut random, index)).collect();
        let expected: Vec<_> =
            every_pair(count).filter(|&(a, b)| circles_overlap(circles[a], circles[b])).collect();
        let mut found = overlapping_pairs(&circles);
        found.sort();
        assert!(found == expected, "{count} balls: {} pairs, not {}", found.len(), expected.len());
        overlaps += found.len();
    }
    assert!(overlaps > 0, "these crowds test nothing");
}

fn scattered(random: &mut Random, reach: f32, radius: f32) -> Circle {
    circle(random.between(-reach, reach), random.between(-reach, reach), radius)
}

#[test]
fn small_crowds_match_the_reference() {
    for_all(100, |inputs| {
        let circles: Vec<Circle> = (0..12).map(|_| inputs.circle()).collect();
        let found = overlapping_pairs(&circles);
        let mut listed = 0;
        for (a, b) in every_pair(circles.len()) {
            let reach = steps(circles[a].radius) + steps(circles[b].radius);
            let gap = gap(Point::of(circles[a].center), reach, &[Point::of(circles[b].center)]);
            assert!(agree::verdict(inputs, found.contains(&(a, b)), gap), "{a} {b} {circles:?}");
            listed += usize::from(found.contains(&(a, b)));
        }
        assert_eq!(listed, found.len(), "a pair is repeated or back to front: {found:?}");
    });
}

#[test]
fn like_sized_balls() {
    check_crowds(|random, index| scattered(random, 100.0, 3.0 + (index % 3) as f32));
}

#[test]
fn one_huge_ball_among_small_ones() {
    check_crowds(|random, index| scattered(random, 300.0, if index == 1 { 200.0 } else { 2.0 }));
}

#[test]
fn a_heap_on_one_spot() {
    check_crowds(|_, _| circle(7.5, -3.25, 1.0));
}

#[test]
fn crowds_far_apart() {
    check_crowds(|random, index| {
        let (ball, far) = (scattered(random, 20.0, 1.0), [-99_000.0, 99_000.0][index % 2]);
        Circle::new(ball.center + far, ball.radius)
    });
}

#[test]
fn lines_of_balls_that_just_touch() {
    for (x, y) in [(5.0, 0.0), (0.0, 5.0), (3.0, 4.0), (-4.0, 3.0)] {
        check_crowds(|_, index| circle(x * index as f32 - 40.0, y * index as f32 - 40.0, 2.5));
    }
    check_crowds(|_, index| circle(0.2 * index as f32, 0.0, 0.1));
}

#[test]
fn balls_with_no_radius() {
    check_crowds(|random, _| circle(random.below(9) as f32, random.below(9) as f32 * 1e4, 0.0));
    check_crowds(|random, index| scattered(random, 20.0, (index % 2) as f32));
}

#[test]
fn wildly_mixed_sizes() {
    check_crowds(|random, _| {
        let (reach, radius) = (random.between(-7.0, 11.0).exp(), random.between(-9.0, 9.0).exp());
        scattered(random, reach, radius)
    });
}

#[test]
fn a_negative_radius_overlaps_nothing() {
    let circles = [circle(0.0, 0.0, 5.0), circle(0.0, 0.0, -1.0), circle(1.0, 0.0, 0.0)];
    assert_eq!(overlapping_pairs(&circles), [(0, 2)]);
}
