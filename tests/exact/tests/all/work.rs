//! How many tests the broad phase makes. Counting them checks its speed without a clock.

use crate::inputs::circle;

use canvas::{Circle, Rect};
use collide::working::{Log, Tally, layered_grid, numbered};
use player::Random;

/// A crowd that covers a fifth of its world has about one candidate a ball. The grid's folding
/// and a huge ball's layer add a few more.
const MOST_TESTS_A_BALL: usize = 5;

#[test]
fn the_tests_grow_in_step_with_the_crowd_at_any_scale() {
    for (count, scale, huge) in [(500, 1.0, 1.0), (8000, 1.0, 1.0), (8000, 0.001, 100.0)] {
        let (mut random, width) = (Random::new(1), 4.0 * scale * (count as f32).sqrt());
        let mut ball = |_| circle(random.between(0.0, width), random.between(0.0, width), scale);
        let mut circles: Vec<Circle> = (0..count).map(&mut ball).collect();
        circles[0].radius *= huge;
        let mut tally = Tally::default();
        layered_grid(numbered(&circles), &mut tally);
        let allowed = tally.pairs.len()..=MOST_TESTS_A_BALL * count;
        assert!(allowed.contains(&tally.tests), "{count} balls took {} tests", tally.tests);
    }
}

#[test]
fn points_on_a_lattice_and_dust_among_boulders_take_few_tests() {
    let count = 10_000;
    let lattice = |gap: f32| {
        (0..count).map(move |at| circle((at % 100) as f32 * gap, (at / 100) as f32 * gap, 0.0))
    };
    let with_boulders = lattice(3.0).zip(0..).map(|(dust, at)| Circle {
        radius: if at % 500 == 0 { 0.25 * (1 << (at / 500 % 8)) as f32 } else { 0.05 },
        ..dust
    });
    let crowds: [Vec<Circle>; 4] = [
        lattice(64.0).collect(),
        lattice(1.0).collect(),
        lattice(1000.0).collect(),
        with_boulders.collect(),
    ];
    for circles in crowds {
        let mut tally = Tally::default();
        layered_grid(numbered(&circles), &mut tally);
        assert!(
            tally.tests <= 2 * MOST_TESTS_A_BALL * count,
            "{:?} took {}",
            circles[1],
            tally.tests
        );
        let mut expected =
            trees::Tree::new(&circles.iter().map(bounds).collect::<Vec<_>>()).pairs();
        expected.retain(|&(a, b)| circle::circles_overlap(circles[a], circles[b]));
        expected.sort_unstable();
        tally.pairs.sort_unstable();
        assert_eq!(tally.pairs, expected);
    }
}

fn bounds(ball: &Circle) -> Rect {
    Rect { min: ball.center, max: ball.center }.grown(ball.radius + 0.01)
}

#[test]
fn the_log_keeps_every_test_or_just_those_of_one_ball() {
    let balls = numbered(&[circle(0.0, 0.0, 1.0); 3]);
    let logged = |only: Option<u32>| {
        let mut tally = Tally { log: Some(Log { only, tested: Vec::new() }), ..Tally::default() };
        tally.test(balls[0], &balls[1..]);
        tally.log.unwrap().tested
    };
    assert_eq!(logged(None), [(0, 1), (0, 2)]);
    assert_eq!(logged(Some(0)), [(0, 1), (0, 2)]);
    assert_eq!(logged(Some(2)), [(0, 2)]);
}
