//! Large and wild inputs get the right answer, or a stated one. `cargo peers growth` times them.

use crate::inputs::circle;
use collide::*;
use exact::soak::yard::{KINDS_OF_SHAPE, any_shape};
use player::Random;

fn map(size: usize, is_solid: impl Fn(usize, usize) -> bool) -> TileMap {
    let row = |y| {
        (0..size).map(|x| if is_solid(x, y) { '#' } else { '.' }).chain(['\n']).collect::<String>()
    };
    TileMap::from_text(&(0..size).map(row).collect::<String>(), 16.0)
}

fn wheel(corners: usize, center: Vec2) -> Vec<Vec2> {
    let angle = |at: usize| at as f32 / corners as f32 * std::f32::consts::TAU;
    (0..corners).map(|at| center + Vec2::from_angle(angle(at)) * 1000.0).collect()
}

#[test]
fn a_box_that_is_buried_40_tiles_deep_comes_out_at_the_top() {
    let (from, size) = (vec2(800.0, 640.0), Vec2::splat(12.0));
    assert_eq!(
        move_box_on_map(from, size, Vec2::ZERO, &map(101, |_, _| true)).0,
        vec2(800.0, -12.0)
    );
}

#[test]
fn a_body_that_is_buried_among_576_tiles_comes_out_at_the_top() {
    let tile = |at: i32| Rect::new((at % 24 * 16) as f32, (at / 24 * 16) as f32, 16.0, 16.0).into();
    let tiles: Vec<Solid> = (0..576).map(tile).collect();
    let step = step_body(Rect::new(186.0, 150.0, 12.0, 20.0), Vec2::ZERO, None, &tiles);
    assert_eq!((step.body.min, step.crushed), (vec2(186.0, -20.0), false));
}

#[test]
fn a_body_stands_on_a_solid_of_10_000_corners() {
    let solids = [Solid::new(&wheel(10_000, vec2(0.0, 1000.0)))];
    let step = step_body(Rect::new(-6.0, -30.0, 12.0, 20.0), vec2(0.0, 20.0), None, &solids);
    assert!(step.ground == Some(0) && step.body.max.y.abs() < 0.01, "{step:?}");
}

#[test]
fn two_outlines_of_10_000_corners_are_parted_by_the_shortest_way() {
    let (a, b) = (wheel(10_000, Vec2::ZERO), wheel(10_000, vec2(1500.0, 0.0)));
    let Contact { normal, depth } = rounded_contact(&a, 0.0, &b, 0.0).unwrap();
    assert!(normal.x < -0.9999 && (depth - 500.0).abs() < 0.01, "{normal} {depth}");
}

#[test]
fn a_very_long_diagonal_ends_in_the_far_corner_of_a_wide_map() {
    let walled = map(600, |x, y| x == 599 || y == 599);
    let (end, _) = move_box_on_map(Vec2::ZERO, Vec2::splat(12.0), Vec2::splat(1e6), &walled);
    assert_eq!(end, vec2(599.0 * 16.0 - 12.0, 599.0 * 16.0 - 12.0));
}

#[test]
fn a_shut_room_is_lit_alike_at_any_range() {
    let room = map(300, |x, y| !((148..152).contains(&x) && (148..152).contains(&y)));
    let area = |range: f32| {
        let eye = vec2(2395.0, 2403.0);
        let rim = Rect { min: eye, max: eye }.grown(range * 16.0).corners();
        let light = visible_polygon(eye, &[0, 1, 2, 3, 0].map(|it| rim[it]), &room);
        let from_the_middle = |at: usize| light[at % light.len()] - 2400.0;
        (0..light.len())
            .map(|at| from_the_middle(at).perp_dot(from_the_middle(at + 1)))
            .sum::<f32>()
            / 2.0
    };
    assert!([15.0, 150.0].into_iter().all(|range| (area(range).abs() - 4096.0).abs() < 1.0));
}

#[test]
fn a_bar_that_spins_a_thousand_million_radians_gets_an_answer() {
    let (bar, wall) = ([Vec2::ZERO, vec2(20.0, 0.0)], [vec2(0.0, 20.00002), vec2(100.0, 20.00002)]);
    for turn in [1e6, 1e9, f32::MAX] {
        let hit = sweep_turning(&bar, Vec2::ZERO, vec2(100.0, 0.0), turn, &wall);
        assert!(
            hit.is_none_or(|hit| (0.0..=1.0).contains(&hit.time) && hit.normal.is_normalized())
        );
    }
}

/// Every number in a scene is now and then tiny, huge or the largest that there is.
#[test]
fn no_finite_input_hangs_a_mover_or_gives_a_nan() {
    let random = &mut Random::new(9);
    let rounds = std::env::var("ROUNDS").map_or(30, |rounds| rounds.parse().unwrap());
    for round in 0..rounds {
        let wild = |random: &mut Random| {
            let sizes = [0.0, 1e-42, 1e-20, 1e9, 1e20, f32::MAX];
            sizes.get(random.below(30)).unwrap_or(&30.0) * random.between(-1.0, 1.0)
        };
        let point = |random: &mut Random| vec2(wild(random), wild(random));
        let shape = |random: &mut Random| {
            let (kind, at, size) =
                (random.below(KINDS_OF_SHAPE), point(random), wild(random).abs());
            any_shape(random, kind, at / 4.0, size / 4.0, false)
        };
        let mut world = World::new();
        for _ in 0..4 {
            let mut solid = Solid::from(shape(random));
            if random.below(2) == 0 {
                (solid.motion, solid.turn, solid.bounce) =
                    (point(random), wild(random) / 30.0, wild(random));
            }
            world.add(solid);
        }
        world.add_map(&map(3, |x, y| x == y));
        let (mover, motion) = (shape(random), point(random));
        let mut crowd = [circle(0.0, 0.0, wild(random).abs()), Circle::new(mover.position(), 3.0)];
        let mut balls = crowd.map(|circle| Ball { circle, velocity: motion, mass: 1.0 });
        move_balls(&mut balls, &world);
        move_crowd(&mut crowd, &[motion; 2], &world);
        let ends = [
            move_shape(&mover, motion, &world, |_| Response::Slide).position,
            move_shape(&mover, motion, &world, |_| Response::Bounce).position,
            step_body(mover.bounds(), motion, Some(0), &world).body.min,
            balls[0].circle.center,
            balls[1].circle.center,
            crowd[0].center,
            crowd[1].center,
        ];
        assert!(ends.iter().all(|end| !end.is_nan()), "round {round}: {ends:?}");
    }
}
