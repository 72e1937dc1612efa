//! Lesson 12: capsules, swept circles, many balls and a paddle.

use crate::agree;
use crate::inputs::{circle, for_all, segment};
use crate::sweeps::blocks_agree;
use canvas::{Circle, Rect, Segment, Vec2, vec2};
use exact::reference::{Block, difference, gap, hull};
use exact::sign::{dents, outline};
use exact::whole::{Point, steps};
use player::Random;
use round_movers::*;

fn ends(spine: Segment) -> [Vec2; 2] {
    [spine.start, spine.end]
}

#[test]
fn every_capsule_contact_matches_the_reference() {
    for_all(1500, |inputs| {
        let (round, thick) = (inputs.circle(), inputs.circle().radius);
        let (spine, wall) = (inputs.segment(), inputs.segment());
        let (a, b) =
            (Capsule { spine, radius: round.radius }, Capsule { spine: wall, radius: thick });
        let (dot, both) = ([round.center; 2], steps(round.radius) + steps(thick));
        let answers = [
            (capsule_contact(a, b), ends(spine), both),
            (capsule_segment_contact(a, wall), ends(spine), steps(a.radius)),
            (circle_capsule_contact(round, b), dot, both),
            (circle_segment_contact(round, wall), dot, steps(round.radius)),
        ];
        for (found, first, reach) in answers {
            let shape = difference(&first, &ends(wall));
            let right = agree::contact(inputs, found, |by| gap(by, reach, &shape));
            assert!(right, "{first:?} {round:?} {b:?} {found:?}");
        }
        let to_spine = |reach| gap(Point::ORIGIN, reach, &difference(&dot, &ends(wall)));
        assert!(agree::verdict(inputs, point_in_capsule(round.center, b), to_spine(steps(thick))));
        let nearest = nearest_on_segment(round.center, wall);
        assert!((nearest.distance(round.center) - to_spine(0).size as f32).abs() <= agree::NEAR);
        assert!(point_in_capsule(nearest, Capsule { spine: wall, radius: agree::NEAR }));
    });
}

/// A circle is blocked if its path comes closer to the wall than its radius. Halving finds when.
fn block(start: Point, radius: i128, motion: Point, shape: &[Point]) -> Block {
    let wide = |point: Point| [point.0 as f64, point.1 as f64];
    let ([ax, ay], [dx, dy]) = (wide(shape[0] - start), wide(shape[shape.len() - 1] - shape[0]));
    let [mx, my] = wide(motion);
    let out_at = |time: f64| {
        let (x, y) = (mx * time - ax, my * time - ay);
        let share = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
        [x - dx * share, y - dy * share]
    };
    let hit = |time: f64| Some((time, Vec2::from(out_at(time).map(|v| v as f32)).normalize()));
    let is_closing = |[x, y]: [f64; 2]| x * mx + y * my < -1e-12 * x.hypot(y) * mx.hypot(my);
    if gap(start, radius, shape).sign.is_le() {
        return hit(0.0).filter(|_| gap(start, 0, shape).sign.is_gt() && is_closing(out_at(0.0)));
    }
    let swept = hull(shape.iter().flat_map(|&corner| [corner, corner - motion]).collect());
    let (mut early, mut late) = (0.0, 1.0);
    for _ in 0..50 {
        let (time, out) = ((early + late) / 2.0, out_at((early + late) / 2.0));
        if is_closing(out) && out[0].hypot(out[1]) > radius as f64 {
            early = time
        } else {
            late = time
        }
    }
    hit(early).filter(|_| gap(start, radius, &swept).sign.is_lt())
}

#[test]
fn both_circle_sweeps_match_the_reference() {
    for_all(2500, |inputs| {
        let (ball, motion, wall, other) =
            (inputs.circle(), inputs.motion(), inputs.segment(), inputs.circle());
        let answers = [
            (sweep_circle_segment(ball, motion, wall), ends(wall), steps(ball.radius)),
            (
                sweep_circles(ball, motion, other),
                [other.center; 2],
                steps(ball.radius) + steps(other.radius),
            ),
        ];
        for (found, target, reach) in answers.into_iter().filter(|answer| answer.2 > 0) {
            let shape = difference(&[ball.center], &target);
            let exact = |start| vec![block(start, reach, Point::of(motion), &shape)];
            assert!(blocks_agree(inputs, found, exact), "{ball:?} {motion} {target:?} {found:?}");
        }
    });
}

#[test]
fn the_plain_functions_agree_with_the_finished_ones_for_shapes_that_start_apart() {
    for_all(1000, |inputs| {
        let (ball, motion, wall, other) =
            (inputs.circle(), inputs.motion(), inputs.segment(), inputs.circle());
        if inputs.is_exact() || wall.start == wall.end || ball.radius == 0.0 {
            return;
        }
        let same =
            |a: Option<f32>, b: Option<f32>| (a.unwrap_or(-1.0) - b.unwrap_or(-1.0)).abs() < 0.001;
        let contacts = [plain::circle_segment_contact, circle_segment_contact];
        let [a, b] = contacts.map(|contact| contact(ball, wall).map(|it| it.depth));
        assert!(same(a, b), "{ball:?} {wall:?}");
        let sweeps = [plain::sweep_circle_segment, sweep_circle_segment];
        let [c, d] = sweeps.map(|sweep| sweep(ball, motion, wall).map(|hit| hit.time));
        assert!(b.is_some() || same(c, d), "{ball:?} {motion} {wall:?}");
        let sweeps = [plain::sweep_circles, sweep_circles];
        let [e, f] = sweeps.map(|sweep| sweep(ball, motion, other).map(|hit| hit.time));
        let grazes = (motion.normalize().perp_dot(other.center - ball.center).abs()
            - ball.radius
            - other.radius)
            .abs()
            < 0.001;
        assert!(grazes || f == Some(0.0) || same(e, f), "{ball:?} {motion} {other:?}");
    });
}

#[test]
fn the_plain_functions_fail_where_the_chapter_says() {
    let (wall, on_it) = (segment(0.0, -9.0, 0.0, 9.0), circle(0.0, 0.0, 2.0));
    assert!(plain::nearest_on_segment(Vec2::X, segment(2.0, 2.0, 2.0, 2.0)).is_nan());
    assert_eq!(plain::circle_segment_contact(on_it, wall).unwrap().normal, Vec2::NEG_Y);
    assert_eq!(circle_segment_contact(on_it, wall).unwrap().normal.y, 0.0);
    let resting = circle(1.999, 0.0, 2.0);
    assert_eq!(plain::sweep_circle_segment(resting, -Vec2::X, wall), None);
    assert_eq!(sweep_circle_segment(resting, -Vec2::X, wall).unwrap().time, 0.0);
}

#[test]
fn fast_circles_that_swap_places_meet() {
    let mut balls = [ball(0.0, 0.0, 2.0, vec2(20.0, 0.0)), ball(20.0, 3.0, 3.0, vec2(-20.0, 0.0))];
    assert_eq!(sweep_circles(balls[0].circle, vec2(40.0, 0.0), balls[1].circle).unwrap().time, 0.4);
    assert_eq!(move_balls(&mut balls, &[])[0].time, 0.4);
}

#[test]
fn a_spoilt_shape_meets_nothing() {
    for spoilt in 0..10 {
        let mut numbers = [0.0, 0.0, 2.0, 9.0, 0.0, 1.0, -5.0, 1.0, 5.0, 1.0];
        numbers[spoilt] = f32::NAN;
        let [x, y, radius, dx, dy, a, b, c, d, thick] = numbers;
        let (round, motion, wall) = (circle(x, y, radius), vec2(dx, dy), segment(a, b, c, d));
        assert_eq!(sweep_circle_segment(round, motion, wall).is_some(), spoilt == 9);
        assert_eq!(
            sweep_circles(round, motion, circle(a, b + 5.0, thick)).is_some(),
            [7, 8].contains(&spoilt)
        );
        let contact = circle_capsule_contact(round, Capsule { spine: wall, radius: thick });
        assert_eq!(contact.is_some(), [3, 4].contains(&spoilt), "{numbers:?}");
    }
    assert_eq!(slide_circle(circle(1.0, 2.0, 3.0), Vec2::NAN, &[]), vec2(1.0, 2.0));
    let mut balls = [ball(1.0, 2.0, 3.0, Vec2::NAN)];
    move_balls(&mut balls, &[]);
    assert_eq!(balls, [ball(1.0, 2.0, 3.0, Vec2::ZERO)]);
}

fn ball(x: f32, y: f32, radius: f32, velocity: Vec2) -> Ball {
    Ball { circle: circle(x, y, radius), velocity, mass: 1.0 }
}

#[test]
fn a_knock_is_handed_down_a_row_within_one_tick() {
    let mut balls = [0.0, 5.0, 9.0].map(|x| ball(x, 0.0, 1.0, Vec2::ZERO));
    balls[0].velocity.x = 10.0;
    let times: Vec<f32> = move_balls(&mut balls, &[]).iter().map(|it| it.time).collect();
    assert_eq!((times, balls.map(|it| it.circle.center.x)), (vec![0.3, 0.5], [3.0, 7.0, 14.0]));
}

#[test]
fn a_ball_of_infinite_mass_is_a_post() {
    let post = Ball { mass: f32::INFINITY, ..ball(5.0, 0.0, 1.0, Vec2::ZERO) };
    let mut balls = [ball(0.0, 0.0, 1.0, vec2(6.0, 0.0)), post];
    move_balls(&mut balls, &[]);
    assert_eq!(balls, [ball(0.0, 0.0, 1.0, vec2(-6.0, 0.0)), post]);
}

#[test]
fn a_ball_that_meets_two_at_once_does_the_same_in_any_order() {
    let still = |y: f32| ball(10.0, y, 2.5, Vec2::ZERO);
    let mut balls = [ball(0.0, 0.0, 2.5, vec2(12.0, 0.0)), still(3.0), still(-3.0)];
    let mut reversed = [balls[2], balls[1], balls[0]];
    assert_eq!(move_balls(&mut balls, &[]).len(), move_balls(&mut reversed, &[]).len());
    for (a, b) in balls.iter().zip(reversed.iter().rev()) {
        assert!(a.velocity.distance(b.velocity) < 1e-4, "{balls:?} {reversed:?}");
    }
}

#[test]
fn fast_balls_keep_their_energy_and_stay_apart_and_on_the_table() {
    let (random, table) = (&mut Random::new(12), Rect::new(0.0, 0.0, 300.0, 200.0));
    let walls = outline(&table.corners());
    for speed in [3.0, 60.0, 300.0] {
        let any = |at: usize| Ball {
            circle: circle(
                30.0 + 45.0 * at as f32,
                random.between(30.0, 170.0),
                random.between(2.0, 20.0),
            ),
            velocity: vec2(random.between(-speed, speed), random.between(-speed, speed)),
            mass: random.between(0.5, 5.0),
        };
        let mut balls: Vec<Ball> = (0..6).map(any).collect();
        let energy = |balls: &[Ball]| -> f32 {
            balls.iter().map(|it| it.mass * it.velocity.length_squared()).sum()
        };
        let (before, mut impacts) = (energy(&balls), 0);
        for _ in 0..100 {
            let list = move_balls(&mut balls, &walls);
            assert!(list.is_sorted_by_key(|impact| impact.time) && list.len() < 100);
            impacts += list.len();
            for (index, Ball { circle: Circle { center, radius }, .. }) in balls.iter().enumerate()
            {
                let inside = table.grown(0.001 - radius);
                let is_clear = |it: &Ball| {
                    it.circle.center.distance(*center) > it.circle.radius + radius - 0.001
                };
                assert!(
                    center.clamp(inside.min, inside.max) == *center
                        && balls[..index].iter().all(is_clear)
                );
            }
        }
        assert!(impacts > 5 && (energy(&balls) / before - 1.0).abs() < 1e-4, "{speed}: {impacts}");
    }
}

#[test]
fn a_paddle_knocks_a_ball_away_in_a_corner_and_never_swallows_it() {
    let random = &mut Random::new(7);
    let walls = [Rect::new(0.0, -9000.0, 20.0, 18000.0), Rect::new(0.0, 466.0, 9000.0, 20.0)];
    let mut pinned = 0;
    for round in 0..200 {
        let (speed, walls) = ([12.0, 3.0, 300.0][round % 3], &walls[..1 + round / 100]);
        let velocity =
            vec2(random.between(-4.0, 4.0), random.between(-1.0, 1.0)) * (round % 2) as f32;
        let mut balls =
            [ball(random.between(28.0, 60.0), random.between(423.0, 457.0), 8.0, velocity)];
        let mut world = collide::World::new();
        walls.iter().for_each(|&wall| _ = world.add(wall));
        let number = world.add(Rect::new(70.0, 430.0, 100.0, 20.0));
        for _ in 0..80 {
            world.change(number, |it| it.motion.x = (20.0 - it.corners[0].x).max(-speed));
            for impact in move_balls(&mut balls, &world).iter().filter(|it| it.crushed) {
                world.change(number, |paddle| paddle.motion *= impact.time);
                pinned += 1;
            }
            world.advance();
            let (core, paddle) = (
                Circle::new(balls[0].circle.center, 7.998),
                world.solid(number).unwrap().shape().bounds(),
            );
            assert!(
                !walls.iter().chain([&paddle]).any(|&it| dents(core, it)),
                "{round}: {balls:?} {paddle:?}"
            );
            assert!(
                core.center.x > 20.0 && balls[0].velocity.length() < 200.0 * speed,
                "{round}: {balls:?}"
            );
        }
    }
    assert!(pinned > 100);
}
