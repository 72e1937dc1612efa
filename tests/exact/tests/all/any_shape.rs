//! GJK, turning sweeps and the pinball: lesson 14.

use crate::agree::{self, NEAR, is_unit};
use crate::inputs::{Inputs, for_all};
use any_shape::*;
use canvas::{Circle, Rect, Vec2, vec2};
use exact::reference::{difference, gap};
use exact::whole::{Point, steps};
use hitbox_sweep::placed;
use player::Random;
use std::f32::consts::{FRAC_PI_2, TAU};

/// A convex shape whose corners may be repeated, or have more in line between them.
fn awkward(inputs: &mut Inputs) -> Vec<Vec2> {
    let (shape, mut corners) = (inputs.convex(), Vec::new());
    for (i, &corner) in shape.iter().enumerate() {
        corners.extend(std::iter::repeat_n(corner, 1 + inputs.random.below(2)));
        if inputs.is_exact() && inputs.random.below(3) == 0 {
            corners.push((corner + shape[(i + 1) % shape.len()]) / 2.0);
        }
    }
    let first = inputs.random.below(corners.len());
    corners.rotate_left(first);
    corners
}

#[test]
fn the_distance_and_the_nearest_points_match_the_reference() {
    for_all(3000, |inputs| {
        let (a, b) = (awkward(inputs), awkward(inputs));
        let (found, exact) = (convex_distance(&a, &b), gap(Point::ORIGIN, 0, &difference(&a, &b)));
        assert_eq!(found == 0.0, exact.sign.is_le(), "{a:?} {b:?} {found}");
        assert!(
            (f64::from(found) - exact.size.max(0.0)).abs() <= 1e-6 * exact.size.abs() + 1e-9,
            "{a:?} {b:?}"
        );
        assert_eq!(nearest_points(&a, &b).is_some(), found > 0.0);
        if let Some((on_a, on_b)) = nearest_points(&a, &b) {
            let errors = [
                convex_distance(&[on_a], &a),
                convex_distance(&[on_b], &b),
                on_a.distance(on_b) - found,
            ];
            assert!(errors.iter().all(|error| error.abs() <= NEAR), "{a:?} {b:?}");
        }
    });
}

#[test]
fn every_pair_of_tiny_shapes_on_a_grid_gets_the_exact_verdict() {
    let points = || (0..9).map(|at| vec2((at % 3) as f32, (at / 3) as f32));
    let triples =
        points().flat_map(|p| points().flat_map(move |q| points().map(move |r| [p, q, r])));
    let shapes: Vec<[Vec2; 3]> = triples.collect();
    for (index, a) in shapes.iter().enumerate() {
        for b in shapes.iter().skip(index % 23).step_by(23) {
            let exact = gap(Point::ORIGIN, 0, &difference(a, b));
            assert!(
                (f64::from(convex_distance(a, b)) - exact.size.max(0.0)).abs() < 1e-6,
                "{a:?} {b:?}"
            );
        }
    }
}

#[test]
fn rounded_shapes_get_the_shortest_push() {
    for_all(2000, |inputs| {
        let (a, b) = (awkward(inputs), awkward(inputs));
        let (a_radius, b_radius) = (inputs.circle().radius, inputs.random.below(2) as f32);
        let (found, shape) = (rounded_contact(&a, a_radius, &b, b_radius), difference(&a, &b));
        let exact = |shift| gap(shift, steps(a_radius) + steps(b_radius), &shape);
        assert!(
            agree::contact(inputs, found, exact),
            "{a:?} {a_radius} {b:?} {b_radius} {found:?}"
        );
    });
}

#[test]
fn the_plain_distance_ends_and_is_right_to_within_its_tolerance() {
    let mut apart_though_overlapping = 0;
    for_all(2000, |inputs| {
        let (a, b) = (awkward(inputs), awkward(inputs));
        let (plain, found) = (plain::convex_distance(&a, &b), convex_distance(&a, &b));
        assert!((plain - found).abs() <= 2.0 * plain::TINY, "{a:?} {b:?} {plain} {found}");
        apart_though_overlapping += usize::from(plain > 0.0 && found == 0.0);
    });
    assert!(apart_though_overlapping > 0, "the chapter says that it can be");
}

#[test]
fn a_turning_sweep_is_never_late_and_stops_at_a_touch() {
    for_all(250, |inputs| {
        let (mover, obstacle, pivot) = (awkward(inputs), awkward(inputs), inputs.point());
        let motion = inputs.motion() * inputs.random.below(2) as f32;
        let angle = [0.0, FRAC_PI_2, -1.0, 0.01, 9.0, -20.0][inputs.random.below(6)];
        let reach = inputs.random.below(2) as f32;
        let hit = sweep_turning_rounded(&mover, pivot, motion, angle, &obstacle, reach);
        // Lesson 08 and the exact reference know nothing of GJK.
        let gap_at = |time: f32| {
            let shape = placed(&turned(&mover, pivot, angle * time), motion * time);
            let shape: Vec<Vec2> =
                shape.iter().map(|&at| (at * 65536.0).round() / 65536.0).collect();
            gap(Point::ORIGIN, steps(reach), &difference(&shape, &obstacle)).size as f32
        };
        let case = format!("{mover:?} {pivot} {motion} {angle} {obstacle:?} {reach} {hit:?}");
        let (until, near) = (hit.map_or(1.0, |hit| hit.time), 8.0 * NEAR);
        assert!(
            until == 0.0 || (0..=24).all(|it| gap_at(until * it as f32 / 24.0) > -near),
            "{case}"
        );
        assert!(hit.is_none_or(|hit| gap_at(hit.time) < near && is_unit(hit.normal)), "{case}");
    });
}

#[test]
fn without_a_turn_it_agrees_with_the_straight_sweep() {
    for_all(1000, |inputs| {
        let (mover, motion, obstacle) = (inputs.convex(), inputs.motion(), inputs.convex());
        let found = sweep_turning(&mover, mover[0], motion, 0.0, &obstacle);
        let straight = hitbox_sweep::sweep_hitbox(&mover, motion, &obstacle);
        let [time, expected] = [found, straight].map(|hit| hit.map_or(2.0, |hit| hit.time));
        assert!(
            (time - expected).abs() < 1e-4 || !inputs.is_exact(),
            "{mover:?} {motion} {obstacle:?} {found:?}"
        );
    });
}

#[test]
fn a_turning_bar_hits_a_post_that_is_clear_before_and_after() {
    let (bar, post) =
        (Rect::new(0.0, -1.0, 20.0, 2.0).corners(), Rect::new(9.0, -11.0, 2.0, 2.0).corners());
    let hit = sweep_turning(&bar, Vec2::ZERO, Vec2::ZERO, -FRAC_PI_2, &post).unwrap();
    // The bar's upper side, 1 from its middle line, meets the corner (11, -9).
    let angle = 9.0_f32.atan2(11.0) - (1.0 / 202.0_f32.sqrt()).asin();
    assert!((hit.time - angle / FRAC_PI_2).abs() < 1e-6, "{hit:?}");
    assert!(hit.normal.distance(vec2(angle.sin(), angle.cos())) < 1e-5, "{hit:?}");
    let plain = plain::sweep_turning(&bar, Vec2::ZERO, Vec2::ZERO, -FRAC_PI_2, &post).unwrap();
    assert!((0.0..0.001).contains(&(hit.time - plain)));
    assert_eq!(sweep_turning(&bar, Vec2::ZERO, Vec2::ZERO, FRAC_PI_2, &post), None);
}

#[test]
fn near_misses_and_wild_spins_end() {
    let (bar, still) = ([vec2(5.0, 0.0), vec2(20.0, 0.0)], Vec2::ZERO);
    for angle in [TAU, 1e4, -1e30] {
        for (post, is_hit) in [(4.999, false), (5.001, true), (19.999, true), (20.001, false)] {
            let hit = sweep_turning(&bar, still, still, angle, &[vec2(0.0, post)]);
            assert_eq!(hit.is_some(), is_hit, "{angle} {post}");
        }
        assert_eq!(sweep_turning(&bar, still, vec2(90.0, 0.0), angle, &[vec2(50.0, 20.1)]), None);
    }
    let floor = [vec2(-900.0, 0.001), vec2(900.0, 0.001)];
    assert_eq!(sweep_turning(&bar, still, vec2(500.0, 0.0), 0.0, &floor), None);
}

#[test]
fn a_shape_that_is_empty_or_not_a_number_meets_nothing() {
    let square = Rect::new(0.0, 0.0, 4.0, 4.0).corners();
    for bad in [vec![], vec![Vec2::ONE, vec2(f32::NAN, 1.0)]] {
        assert_eq!(convex_distance(&bad, &square), f32::INFINITY);
        assert_eq!(nearest_points(&square, &bad), None);
        assert_eq!(rounded_contact(&square, 1.0, &bad, 1.0), None);
        assert_eq!(sweep_turning(&bad, Vec2::ZERO, Vec2::X, 1.0, &square), None);
    }
    assert_eq!(rounded_contact(&square, f32::NAN, &square, 1.0), None);
    assert_eq!(sweep_turning(&square, Vec2::ZERO, Vec2::X, f32::NAN, &square), None);
}

#[test]
fn a_flipper_never_misses_the_ball_at_any_speed_or_scale() {
    let mut random = Random::new(14);
    for _ in 0..1500 {
        let unit = [1.0, 0.01][random.below(2)];
        let mut flipper = collide::Solid::new(&[Vec2::ZERO, vec2(100.0 * unit, 0.0)]);
        (flipper.radius, flipper.bounce) = (2.0 * unit, random.between(0.0, 1.0));
        flipper.turn = -random.between(0.0, 1.2);
        let ball = Circle::new(
            vec2(random.between(20.0, 70.0), random.between(-30.0, -6.5)) * unit,
            4.0 * unit,
        );
        let velocity = vec2(0.0, random.between(0.0, 1.0).powi(4) * 500.0 * unit);
        let (mut world, mut balls) =
            (collide::World::new(), [collide::Ball { circle: ball, velocity, mass: 1.0 }]);
        world.add(flipper.clone());
        collide::move_balls(&mut balls, &world);
        let end = balls[0].circle.center;
        let bar = turned(&flipper.corners, Vec2::ZERO, flipper.turn);
        let is_flung_off = end.length() > 100.0 * unit && end.y < 0.0;
        assert!(
            bar[1].perp_dot(end) < 0.0 || is_flung_off,
            "{flipper:?} {ball:?} {velocity} {end}"
        );
        assert!(
            convex_distance(&bar, &[end]) >= 6.0 * unit * 0.9999,
            "{flipper:?} {ball:?} {velocity}"
        );
    }
}
