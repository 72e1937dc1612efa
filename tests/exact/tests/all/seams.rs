//! Pushes, bounces and jumps whose answer could depend on where a solid is cut into pieces.

use crate::inputs::{assert_near, circle, polygon, segment};
use crate::play::{block, moving, shape, slid, turning};
use collide::*;
use player::Random;

/// It is pushed only at right angles to the bar, and keeps no speed from that.
#[test]
fn a_bar_that_turns_sweeps_a_point_round_a_circle() {
    let bar = [turning(segment(0.0, 0.0, 200.0, 0.0).into(), Vec2::ZERO, 0.5)];
    let end = slid(vec2(100.0, 0.001), Vec2::ZERO, &bar).position;
    assert!(end.distance(Vec2::from_angle(0.5) * 100.0) < 0.12, "{end}");
}

#[test]
fn a_shape_that_slides_towards_a_pivot_is_not_pushed_on_ahead_of_the_bar() {
    // At x the bar rises by x / 64 in the tick, and the box's corner goes from 100 to 20.
    let bar = [turning(segment(0.0, 0.0, 200.0, 0.0).into(), Vec2::ZERO, -1.0 / 64.0)];
    let end = slid(Rect::new(96.0, -4.0, 4.0, 4.0), vec2(-80.0, 0.0), &bar).position;
    // The bar is highest under it at 5/8 of the tick, when the corner is at 50.
    assert!((end.y + 4.0 + 50.0 / 64.0 * 5.0 / 8.0).abs() < 0.08, "{end}");
}

#[test]
fn no_seam_in_a_plank_that_turns_catches_what_slides_along_it() {
    let random = &mut Random::new(1);
    let rounds = std::env::var("ROUNDS").map_or(16, |rounds| rounds.parse().unwrap());
    for round in 0..rounds {
        let (turn, run) = (random.between(-0.4, -0.1), random.between(15.0, 30.0));
        let plank = |cuts: &[f32]| -> Vec<Solid> {
            let piece = |ends: &[f32]| block(ends[0], 0.0, ends[1] - ends[0], 5.0);
            cuts.windows(2).map(|ends| turning(piece(ends), Vec2::ZERO, turn)).collect()
        };
        let cuts = [-900.0, 14.0, 16.0, 18.0, 20.0, 22.0, 24.0, 900.0];
        let shapes: [Shape; 4] = [
            Rect::new(6.0, -4.0, 4.0, 4.0).into(),
            Shape::new(&polygon(&[(10, 0), (7, -4), (12, -5)]), 0.0),
            circle(10.0, -2.0, 2.0).into(),
            vec2(10.0, -0.01).into(),
        ];
        let [whole, cut] = [&[-900.0, 900.0], &cuts[..]]
            .map(|cuts| slid(&shapes[round % 4], vec2(run, 0.0), &plank(cuts)));
        let is_same = !cut.crushed && cut.position.distance(whole.position) < 0.05;
        assert!(is_same, "{turn}, {run}: {whole:?} or {cut:?}");
    }
}

#[test]
fn a_point_leaves_the_corner_of_a_turning_outline_as_it_leaves_that_of_a_triangle() {
    for step in 0..40 {
        let motion = vec2(30.0 + step as f32, 0.0);
        let [plain, dented] =
            [&[(0, 0), (30, 0), (20, 20)][..], &[(0, 0), (30, 0), (20, 20), (15, 5)]]
                .map(|corners| [turning(Solid::new(&polygon(corners)), Vec2::ZERO, -0.3)])
                .map(|solids| slid(vec2(10.0, -0.01), motion, &solids).position);
        assert!(plain.distance(dented) < 0.05, "{motion}: {plain} or {dented}");
    }
}

#[test]
fn a_ball_bounces_straight_back_from_beside_a_seam_in_a_round_rail() {
    let rail = |from, to| Solid::from(Capsule::new(vec2(from, 100.0), vec2(to, 100.0), 5.0));
    for step in 0..40 {
        let ball = circle(100.0 + 0.002 * step as f32, 80.0, 5.0);
        let solids = [rail(0.0, 100.0), rail(100.0, 150.0)].map(|it| moving(it, 0.001, 0.0));
        let moved = move_shape(ball, vec2(0.0, 20.0), &solids, |_| Response::Bounce);
        assert_near(moved.velocity, 0.0, -20.0);
    }
}

#[test]
fn a_wheel_that_spins_on_the_spot_does_not_use_up_a_balls_two_kicks() {
    for step in 1..20 {
        // The ball goes to and fro along a line through the middles of the wheel and the bumper.
        let way = Vec2::from_angle(step as f32);
        let wheel = turning(Circle::new(way * -20.0, 10.0).into(), way * -20.0, 0.3);
        let mut bumper = Solid::from(Circle::new(way * 20.0, 10.0));
        bumper.bounce = 2.0;
        let ball = Circle::new(Vec2::ZERO, 5.0);
        let moved = move_shape(ball, way * -26.0, &[wheel, bumper], |_| Response::Bounce);
        assert!((moved.velocity.length() - 104.0).abs() < 0.1, "{step}: {moved:?}");
    }
}

#[test]
fn a_body_that_jumps_into_a_nook_stays_in_it() {
    // The ceiling is y = x / 2. The wall is x = 105 - y / 10, which the body's foot meets 10 lower down.
    for cut in [50.0, 98.9] {
        let ceiling = |from: f32, to: f32| shape(&[(from, from / 2.0), (to, to / 2.0)]);
        let level =
            [ceiling(0.0, cut), ceiling(cut, 200.0), shape(&[(100.0, 50.0), (90.0, 150.0)])];
        let step = step_body(Rect::new(80.0, 60.0, 8.0, 10.0), vec2(22.0, -20.0), None, &level);
        assert_near(step.body.min, 99.0 + 1.0 / 21.0 - 8.0, 49.5 + 1.0 / 42.0);
    }
}

#[test]
fn a_round_pusher_squeezes_a_ball_along_a_floor_no_further_than_it_must() {
    // Their middles end 10 apart and 6 different in height, so 8 apart along the floor.
    for cut in [5.0, 6.0, 7.0, 50.0] {
        let pusher = moving(circle(0.0, -14.0, 5.0).into(), 0.0, 3.0);
        let solids = [pusher, block(-50.0, 0.0, 50.0 + cut, 9.0), block(cut, 0.0, 50.0, 9.0)];
        let end = slid(circle(4.5, -5.0, 5.0), Vec2::ZERO, &solids).position;
        assert!(end.distance(vec2(8.0, -5.0)) < 0.02, "{cut}: {end}");
    }
}

#[test]
fn a_box_that_lands_right_on_a_seam_slides_on_though_the_floor_is_turning() {
    for (way, fall) in [(1.0, 2.0), (-1.0, 2.0), (1.0, 30.0), (-1.0, 30.0)] {
        let floor = [0.0, 100.0].map(|x| turning(block(x, 100.0, 100.0, 9.0), Vec2::ZERO, 1e-12));
        // Halfway through its move, its leading corner is on the seam.
        let (motion, half) = (vec2(10.0 * way, fall), vec2(2.0 * way, 2.0));
        let start = Rect::around(Vec2::splat(100.0) - half - motion / 2.0, Vec2::splat(4.0));
        assert_near(slid(start, motion, &floor).position, start.min.x + motion.x, 96.0);
    }
}

#[test]
fn a_shot_that_grazes_a_turning_wall_does_not_stop_before_the_wall_begins() {
    for way in [-1.0, 1.0] {
        // It is a hair below the top from the start, and sinks too deep only when it is over the wall.
        let wall =
            turning(Rect::around(vec2(0.0, 105.0), vec2(100.0, 10.0)).into(), Vec2::ZERO, 1e-12);
        let shot = Rect::around(vec2(-100.0 * way, 98.00001), Vec2::splat(4.0));
        let moved = move_shape(shot, vec2(150.0 * way, 0.00006), &[wall], |_| Response::Stop);
        assert!((moved.position.x + 2.0) * way > -52.01, "{moved:?}");
    }
}
