//! What a body stands on, leans on and is carried by, in cases that can be worked out on paper.

use crate::inputs::{assert_near, circle, segment};
use crate::play::*;
use collide::*;

#[test]
fn a_body_that_is_wedged_is_carried_down_by_its_wedge() {
    let side = |x: f32| with(segment(x, 0.0, 50.0, 200.0), |it| it.motion = vec2(2.0, 3.0));
    let (body, wedge) = (Rect::new(44.0, 160.0, 12.0, 16.0), [side(0.0), side(100.0)]);
    assert_near(step_body(body, vec2(0.0, 0.5), Some(0), &wedge).body.min, 46.0, 163.0);
}

#[test]
fn across_two_grounds_a_body_goes_with_the_one_that_is_further_under_it() {
    let floors =
        [Rect::new(0.0, 20.0, 50.0, 9.0), Rect::new(50.0, 20.0, 50.0, 9.0)].map(Solid::from);
    let ground = |x| step_body(Rect::new(x, 4.0, 12.0, 16.0), Vec2::Y, None, &floors).ground;
    assert_eq!([40.0, 48.0].map(ground), [Some(0), Some(1)]);
}

#[test]
fn a_fast_body_sets_off_a_trigger_far_from_the_origin() {
    let (before, area) = (Rect::new(-500.0, 0.0, 4.0, 4.0), Rect::new(-480.0, 0.0, 1.0, 9.0));
    assert!(Trigger::new(area).update(before, before.shifted(vec2(50.0, 0.0))).entered);
}

#[test]
fn a_wheel_carries_a_body_the_way_that_its_rim_goes() {
    let wheel = [with(circle(100.0, 100.0, 10.0), |it| it.turn = 0.05)];
    let step = step_body(Rect::new(96.0, 82.0, 8.0, 8.0), Vec2::Y, Some(0), &wheel);
    assert_near(step.body.min, 96.0 + 10.0 * 0.05_f32.sin(), 82.0);
}

#[test]
fn a_body_that_comes_down_to_just_the_ground_stands_on_it() {
    let floor = [Solid::from(Rect::new(0.0, 100.0, 200.0, 9.0))];
    let ground =
        |y, fall| step_body(Rect::new(50.0, y, 4.0, 8.0), vec2(3.0, fall), None, &floor).ground;
    assert_eq!([ground(90.0, 2.0), ground(92.0, 0.0), ground(90.0, 1.9)], [Some(0), Some(0), None]);
}

#[test]
fn a_body_with_no_pull_downwards_still_follows_its_slope_over_a_seam() {
    let slope =
        [segment(0.0, 50.0, 104.0, 102.0), segment(104.0, 102.0, 200.0, 150.0)].map(Solid::from);
    let step = step_body(Rect::new(100.0, 92.0, 4.0, 8.0), vec2(6.0, 0.0), Some(0), &slope);
    assert_near(step.body.min, 106.0, 95.0);
}

#[test]
fn a_body_that_does_not_stick_follows_a_slope_only_as_fast_as_it_falls() {
    let (slope, mut rules) =
        ([Solid::from(segment(0.0, 50.0, 200.0, 150.0))], BodyRules::default());
    rules.sticks = false;
    let step = |fall| {
        step_body_with(Rect::new(100.0, 92.0, 4.0, 8.0), vec2(6.0, fall), Some(0), &slope, rules)
    };
    assert_near(step(4.0).body.min, 106.0, 95.0);
    assert_eq!([step(4.0).ground, step(2.0).ground], [Some(0), None]);
}

#[test]
fn a_body_has_a_wall_only_if_it_is_blocked_or_is_pushing() {
    let wall = |gap: f32, speed: f32| {
        let ahead =
            with(Rect::new(104.0 + gap, 80.0, 9.0, 20.0), |it| it.motion = vec2(speed, 0.0));
        let level = [Rect::new(0.0, 100.0, 200.0, 9.0).into(), ahead];
        step_body(Rect::new(100.0, 92.0, 4.0, 8.0), vec2(2.0, 1.0), Some(0), &level).wall
    };
    assert_eq!([wall(0.0, 2.0), wall(0.0, 2.02), wall(1.0, 0.0)], [Some(1); 3]);
    assert_eq!([wall(0.0, 2.1), wall(2.02, 0.0), wall(3.02, -1.0), wall(50.0, 0.0)], [None; 4]);
}

#[test]
fn of_two_lifts_a_body_goes_with_the_one_that_rises() {
    let lift = |x, speed| with(Rect::new(x, 100.0, 50.0, 9.0), |it| it.motion = speed);
    let lifts = [lift(52.0, vec2(0.0, 1.0)), lift(102.0, vec2(3.0, -1.0))];
    assert_near(
        step_body(Rect::new(96.0, 92.0, 8.0, 8.0), Vec2::Y, Some(0), &lifts).body.min,
        99.0,
        91.0,
    );
}

#[test]
fn a_body_with_one_corner_that_is_no_number_stays_where_it_is() {
    let body = Rect { min: vec2(5.0, 5.0), max: vec2(f32::INFINITY, 9.0) };
    assert_eq!(step_body(body, Vec2::ONE, None, &World::new()).body, body);
}

#[test]
fn a_body_stays_on_a_plank_that_tilts_and_is_not_pulled_down_from_one_that_does_not() {
    for turn in [-0.3, -0.05, 0.05, 0.3] {
        let plank = with(segment(0.0, 100.0, 200.0, 100.0), |it| {
            (it.pivot, it.turn) = (vec2(100.0, 100.0), turn)
        });
        let step = step_body(Rect::new(96.0, 92.0, 20.0, 8.0), Vec2::ZERO, Some(0), &[plank]);
        assert_eq!(step.ground, Some(0), "{turn}");
    }
    let mut rules = BodyRules::default();
    rules.rides = false;
    let lift = [with(segment(0.0, 100.0, 200.0, 100.0), |it| it.motion = vec2(0.0, 1.5))];
    let step = step_body_with(Rect::new(96.0, 92.0, 20.0, 8.0), Vec2::ZERO, Some(0), &lift, rules);
    assert_eq!((step.body.min.y, step.ground), (92.0, None));
}

#[test]
fn a_wedged_body_goes_with_the_side_that_it_stands_on() {
    let side = |x: f32, motion| with(segment(x, 0.0, 50.0, 200.0), |it| it.motion = motion);
    let wedge = [side(0.0, vec2(-2.0, 0.0)), side(100.0, vec2(3.0, 0.0))];
    let x = |ground| {
        step_body(Rect::new(44.0, 160.0, 12.0, 16.0), Vec2::ZERO, Some(ground), &wedge).body.min.x
    };
    assert_eq!([0, 1].map(x), [42.0, 47.0]);
}

#[test]
fn a_body_that_steps_down_on_to_two_grounds_takes_the_one_that_is_further_under_it() {
    let level =
        [block(0.0, 18.0, 50.0, 9.0), block(50.0, 20.0, 3.0, 9.0), block(53.0, 20.0, 50.0, 9.0)];
    let step = step_body(Rect::new(49.0, 2.0, 12.0, 16.0), vec2(2.0, 1.0), Some(0), &level);
    assert_eq!((step.body.min, step.ground), (vec2(51.0, 4.0), Some(2)));
}

#[test]
fn the_steepest_ground_is_still_ground() {
    for slope in [0.0, 1.0] {
        let mut rules = BodyRules::default();
        rules.max_slope = slope;
        let hill = [shape(&[(0.0, 100.0), (200.0, 100.0 + 200.0 * slope)])];
        let step =
            step_body_with(Rect::new(50.0, 0.0, 4.0, 8.0), Vec2::Y * 200.0, None, &hill, rules);
        assert_eq!((step.body.min.x, step.ground), (50.0, Some(0)));
    }
}

#[test]
fn a_body_stands_in_a_slanting_shaft_that_narrows() {
    // Each side goes this far across for each unit down. The second one overhangs.
    for ((below, above), way) in
        [(0.75, 0.7), (0.3, 0.29)].into_iter().flat_map(|it| [(it, 1.0), (it, -1.0)])
    {
        let side = |x: f32, y: f32, lean: f32| {
            shape(&[-50.0, 50.0].map(|down| (way * (x + lean * down), y + down)))
        };
        let shaft = [side(-5.0, 5.0, below), side(5.0, -5.0, above)];
        let body = Rect::around(vec2(-way * below * 10.0, -10.0), Vec2::splat(10.0));
        let step = step_body(body, vec2(0.0, 40.0), None, &shaft);
        assert_near(step.body.center(), 0.0, 0.0);
        assert_eq!(step.ground, Some(0));
    }
}

#[test]
fn a_wall_that_only_rises_is_not_being_pushed() {
    let level = [block(0.0, 100.0, 200.0, 9.0), moving(block(106.02, 0.0, 9.0, 200.0), 0.0, -1.0)];
    let step = step_body(Rect::new(100.0, 92.0, 4.0, 8.0), vec2(2.0, 1.0), Some(0), &level);
    assert_eq!(step.wall, None);
}

#[test]
fn a_steep_wall_is_neither_climbed_nor_clung_to() {
    // The cliff rises 4 for every 3, and the body's corner is on it.
    let (cliff, body) =
        ([Solid::from(segment(70.0, 140.0, 130.0, 60.0))], Rect::new(90.0, 80.0, 10.0, 20.0));
    let moved = |motion| step_body(body, motion, None, &cliff).body.min - body.min;
    assert_near(moved(vec2(9.0, -4.0)), 3.0, -4.0);
    assert_near(moved(vec2(9.0, 5.0)), -2.4, 3.2);
    assert_near(moved(vec2(-1.0, 5.0)), -2.76, 3.68);
}

#[test]
fn a_walk_ends_at_a_wall_however_near_the_end_of_the_run_that_is() {
    for way in [-1.0, 1.0] {
        let wall = Rect::around(vec2(100.0 + 14.0 * way, 90.0), vec2(10.0, 40.0));
        let level = [shape(&[(-900.0, 0.0), (1100.0, 200.0)]), wall.into()];
        let step = Play::dropping(Rect::new(98.0, 0.0, 4.0, 8.0), &level).tick(7.5 * way);
        assert_eq!((step.body.center().x, step.wall), (100.0 + 7.0 * way, Some(1)));
    }
}

#[test]
fn a_body_that_lands_on_a_ledge_and_runs_off_it_keeps_its_whole_run() {
    let ledge = [block(0.0, 100.0, 10.0, 9.0)];
    let step = step_body(Rect::new(2.0, 90.0, 4.0, 8.0), vec2(20.0, 20.0), None, &ledge);
    assert!((step.body.min.x - 22.0).abs() < 0.002 && step.body.min.y > 92.0, "{step:?}");
}

#[test]
fn a_body_that_slides_off_a_cliff_goes_on_the_way_that_it_slid() {
    // Along a cliff that rises 4 for every 3, a fall of 125 is a slide of 100.
    let (cliff, body) =
        ([shape(&[(70.0, 140.0), (130.0, 60.0)])], Rect::new(90.0, 80.0, 10.0, 20.0));
    assert_near(step_body(body, vec2(0.0, 125.0), None, &cliff).body.min, 30.0, 160.0);
}

#[test]
fn a_body_in_a_nook_can_run_out_of_it_while_it_jumps() {
    let nook = [shape(&[(0.0, 50.0), (100.0, 50.0)]), shape(&[(100.0, 50.0), (130.0, 90.0)])];
    let step = step_body(Rect::new(96.0, 50.0, 4.0, 8.0), vec2(-0.5, -7.0), None, &nook);
    assert_near(step.body.min, 95.5, 50.0);
}

#[test]
fn wedged_against_an_upright_wall_a_body_stands_on_the_slope() {
    let wedge = [shape(&[(70.0, 60.0), (130.0, 140.0)]), block(104.0, 0.0, 9.0, 200.0)];
    let step = step_body(Rect::new(100.0, 92.0, 4.0, 8.0), vec2(0.0, 3.0), None, &wedge);
    assert_eq!((step.ground, step.normal), (Some(0), vec2(0.8, -0.6)));
}

#[test]
fn a_body_keeps_its_footing_on_a_slope_that_tilts_either_way() {
    for (slope, turn) in
        [-0.6, 0.2, 0.6].into_iter().flat_map(|it| [-0.2, -0.06, 0.06, 0.2].map(|turn| (it, turn)))
    {
        for pivot in [60.0, 100.0, 140.0] {
            let at = |x: f32| vec2(x, 100.0 + slope * (x - 100.0));
            let plank = turning(Solid::new(&[at(0.0), at(200.0)]), at(pivot), turn);
            let play = Play::new(94.0, 0.0, &[plank]);
            let step = step_body(play.body, Vec2::ZERO, play.ground, &play.solids);
            assert_eq!(step.ground, Some(0), "{slope}, {turn}, {pivot}");
        }
    }
}

#[test]
fn a_body_that_is_carried_and_pushed_on_to_a_kerb_goes_only_as_far_as_its_lift() {
    let (lift, back) = (block(0.0, 100.0, 200.0, 9.0), block(90.0, 50.0, 10.0, 50.0));
    let level = [moving(lift, 4.0, 0.0), moving(back, 4.0, 0.0), block(113.0, 98.0, 40.0, 2.0)];
    let step = step_body(Rect::new(100.0, 84.0, 12.0, 16.0), Vec2::ZERO, Some(0), &level);
    assert_near(step.body.min, 104.0, 82.0);
}

#[test]
fn a_body_that_jumps_into_the_peak_of_a_roof_keeps_its_run() {
    let roof = [segment(50.0, 110.0, 150.0, 90.0), segment(84.0, 85.0, 124.0, 115.0)];
    let body = Rect::new(100.0, 100.0, 4.0, 8.0);
    let step = step_body(body, vec2(0.5, -5.0), None, &roof.map(Solid::from));
    assert_near(step.body.min, 100.5, 100.375);
}

#[test]
fn a_body_that_a_wall_holds_back_stays_on_a_plank_that_tilts_as_it_goes() {
    let plank = moving(segment(110.0, 109.0, 96.0, 113.0).into(), 6.0, -1.0);
    let level = [block(104.0, 90.0, 9.0, 20.0), turning(plank, vec2(110.0, 109.0), -0.1875)];
    let Play { body, ground, .. } = Play::dropping(Rect::new(98.0, 80.0, 4.0, 8.0), &level);
    assert_eq!(step_body(body, Vec2::ZERO, ground, &level).ground, Some(1));
}

#[test]
fn a_body_stays_on_ground_that_tilts_away_from_under_it() {
    let random = &mut player::Random::new(1);
    for _ in 0..2000 {
        let mut any = |most: f32| random.between(-most, most);
        let (middle, half) = (vec2(100.0, 100.0), vec2(40.0, any(30.0)));
        let plank = Solid::from(Capsule::new(middle - half, middle + half, any(4.0).max(0.0)));
        let plank = turning(moving(plank, any(8.0), any(8.0)), middle, any(0.2));
        let Play { body, ground, solids, .. } =
            Play::dropping(Rect::new(98.0 + any(10.0), 60.0, 4.0, 8.0), &[plank]);
        let step = step_body(body, Vec2::ZERO, ground, &solids);
        assert_eq!(step.ground, Some(0), "{body:?} on {solids:?}");
    }
}
