//! The fine print of each mover's answer, in cases that are small enough to work out on paper.

use crate::inputs::{circle, segment};
use collide::*;

#[track_caller]
fn assert_near(found: Vec2, x: f32, y: f32) {
    assert!(found.distance(vec2(x, y)) < 0.002, "{found} is not ({x}, {y})");
}

fn with(shape: impl Into<Solid>, change: impl Fn(&mut Solid)) -> Solid {
    let mut solid = shape.into();
    change(&mut solid);
    solid
}

fn world(solids: &[Solid]) -> World {
    let mut world = World::new();
    solids.iter().for_each(|solid| _ = world.add(solid.clone()));
    world
}

fn ball(x: f32, speed: f32, mass: f32) -> Ball {
    Ball { circle: circle(x, 7.0, 3.0), velocity: vec2(speed, 0.0), mass }
}

#[test]
fn an_impact_says_where_the_two_things_touch() {
    let mut balls = [ball(10.0, 20.0, 1.0), ball(21.0, 0.0, 1.0)];
    let impacts = move_balls(&mut balls, &[segment(30.0, 0.0, 30.0, 20.0)]);
    assert_eq!([impacts[0].struck, impacts[1].struck], [Struck::Ball(1), Struck::Wall(0)]);
    assert_near(impacts[0].point, 18.0, 7.0);
    assert_near(impacts[1].point, 30.0, 7.0);
}

#[test]
fn two_balls_of_endless_mass_knock_as_equals() {
    let mut balls = [ball(10.0, 10.0, f32::INFINITY), ball(21.0, 0.0, f32::INFINITY)];
    move_balls(&mut balls, &[]);
    assert_eq!(balls.map(|it| it.velocity.x), [0.0, 10.0]);
}

#[test]
fn a_ball_that_is_trapped_is_as_firm_as_a_post() {
    let walls = [segment(22.5, 6.0, 22.5, 8.0), segment(21.0, 4.5, 24.0, 4.5)];
    let cage = [walls[0], walls[1], segment(20.5, 6.0, 20.5, 8.0), segment(21.0, 9.5, 24.0, 9.5)];
    let mut balls = [ball(10.0, 10.0, 1.0), ball(21.0, 0.0, 1.0)];
    assert!(move_balls(&mut balls, &cage)[0].crushed);
    assert_eq!(balls, [ball(10.0, -10.0, 1.0), ball(21.0, 0.0, 1.0)]);
}

#[test]
fn a_ball_that_is_crushed_goes_on_along_the_gap() {
    let paddle = with(Rect::new(0.0, 0.0, 7.0, 99.0), |it| it.motion = vec2(8.0, 0.0));
    let table = world(&[paddle, Rect::new(15.0, 0.0, 9.0, 99.0).into()]);
    let mut balls = [Ball { velocity: vec2(0.0, 20.0), ..ball(12.0, 0.0, 1.0) }];
    assert_eq!(move_balls(&mut balls, &table).iter().find(|it| it.crushed).unwrap().time, 0.25);
    assert_near(balls[0].circle.center, 12.0, 27.0);
}

#[test]
fn a_ball_bounces_at_most_256_times_in_a_tick() {
    let sides = [Rect::new(-9.0, -99.0, 9.0, 999.0), Rect::new(7.0, -99.0, 9.0, 999.0)];
    let (route, _) = move_ball(circle(3.5, 0.0, 3.0), vec2(1000.0, 100.0), &sides);
    assert!((256..=258).contains(&route.len()), "{}", route.len());
    assert!((route.last().unwrap().y - 100.0).abs() < 0.002);
}

#[test]
fn a_shape_is_stopped_by_what_takes_the_last_of_its_motion() {
    let room = [Rect::new(0.0, 10.0, 99.0, 9.0), Rect::new(20.0, 0.0, 9.0, 10.0)];
    let slide = |motion| move_shape(circle(5.0, 5.0, 2.0), motion, &room, |_| Response::Slide);
    assert_eq!([9.0, 30.0].map(|x| slide(vec2(x, 12.0)).stopped_by), [None, Some(1)]);

    let pusher = [with(room[1], |it| it.motion = vec2(-20.0, 0.0))];
    let wait = |reply| move_shape(circle(5.0, 5.0, 2.0), Vec2::ZERO, &pusher, |_| reply).stopped_by;
    assert_eq!([Response::Slide, Response::Stop].map(wait), [None, Some(0)]);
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
fn two_slanting_pushers_drive_a_shape_where_both_leave_it_room() {
    // Their normals are (0.6, -0.8) and (-0.6, -0.8). They close in at 3 and 1.2 along those.
    let left = with(segment(-83.0, -56.0, 77.0, 64.0), |it| it.motion = vec2(5.0, 0.0));
    let right = with(segment(83.0, -56.0, -77.0, 64.0), |it| it.motion = vec2(-2.0, 0.0));
    let moved = move_shape(circle(0.0, 0.0, 5.0), Vec2::ZERO, &[left, right], |_| Response::Slide);
    assert_near(moved.position, 1.5, -2.625);
}

#[test]
fn a_one_way_outline_with_a_dent_has_a_top_and_no_underside() {
    let corners = [(0, 20), (20, 24), (40, 20), (40, 40), (0, 40)];
    let mut bowl = corners.map(|(x, y)| vec2(x as f32 + 100.0, y as f32 + 300.0));
    for _ in 0..2 {
        let solids = [with(&bowl, |it| it.one_way = true)];
        let drop =
            |y| move_shape(circle(120.0, y, 1.0), vec2(0.0, 50.0), &solids, |_| Response::Stop);
        assert_eq!([300.0, 332.0].map(|y| drop(y).stopped_by), [Some(0), None]);
        bowl.reverse();
    }
}

#[test]
fn a_body_that_is_half_through_a_one_way_slope_does_not_land_on_its_joint() {
    let piece = |x: f32| with(segment(x, 200.0 - x, x + 50.0, 150.0 - x), |it| it.one_way = true);
    let (body, slope) = (Rect::new(44.0, 132.0, 12.0, 16.0), [piece(0.0), piece(50.0)]);
    let step = step_body(body, vec2(0.0, 9.0), None, &slope);
    assert_eq!((step.body.min.y, step.ground), (141.0, None));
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
fn a_crowd_lands_on_a_one_way_shelf_whichever_way_is_up() {
    for (mut world, up) in [(World::new(), -1.0), (World::with_y_up(), 1.0)] {
        world.add(with(segment(-50.0, 0.0, 50.0, 0.0), |it| it.one_way = true));
        let mut crowd = [circle(0.0, 8.0 * up, 5.0)];
        move_crowd(&mut crowd, &[vec2(0.0, -9.0 * up)], &world);
        assert_near(crowd[0].center, 0.0, 5.0 * up);
    }
}

#[test]
fn a_jam_does_not_squeeze_its_front_any_harder_for_being_long() {
    let gaps = |count: usize| {
        let mut queue: Vec<Circle> =
            (0..count).map(|at| circle(5.0 + 10.0 * at as f32, 0.0, 5.0)).collect();
        for _ in 0..300 {
            move_crowd(&mut queue, &[vec2(-1.0, 0.0); 60], &[Rect::new(-9.0, -50.0, 9.0, 100.0)]);
        }
        [0, count / 2].map(|at| queue[at + 1].center.x - queue[at].center.x)
    };
    let (short, long) = (gaps(20), gaps(60));
    assert!((short[0] - long[0]).abs() < 0.1 && long[0] > 6.0, "{short:?} {long:?}");
    assert!((long[1] - 9.0).abs() < 0.01, "the rest overlap by a tenth: {long:?}");
}

#[test]
fn a_ball_does_not_creep_into_one_that_rests_against_a_wall() {
    // Each tick's push is less than the wall's margin, so the wall never turns the first ball.
    let wall = [segment(100.0, -900.0, 100.5, 900.0)];
    for count in [2, 20] {
        let mut balls: Vec<Ball> =
            (0..count).map(|at| ball(97.25 - 6.0 * at as f32, 0.0, 1.0)).collect();
        for _ in 0..3000 {
            balls.iter_mut().for_each(|ball| ball.velocity = vec2(0.0002, 0.0));
            move_balls(&mut balls, &wall);
        }
        let gaps = balls.windows(2).map(|it| it[0].circle.center.distance(it[1].circle.center));
        assert!(gaps.fold(6.0, f32::min) > 5.98, "{balls:?}");
    }
}

#[test]
fn bounces_off_walls_at_one_moment_are_listed_from_the_top_and_then_from_the_left() {
    let at = |x, y, velocity| Ball { circle: circle(x, y, 3.0), velocity, mass: 1.0 };
    let walls = [
        segment(0.0, 0.0, 40.0, 0.0),
        segment(60.0, 1.0, 140.0, 1.0),
        segment(0.0, 3.0, -40.0, 3.0),
    ];
    let (down, up) = (vec2(0.0, 4.0), vec2(0.0, -4.0));
    let mut balls =
        [at(-20.0, -2.0, down), at(90.0, -4.0, down), at(70.0, 6.0, up), at(20.0, 5.0, up)];
    let order: Vec<usize> = move_balls(&mut balls, &walls).iter().map(|it| it.ball).collect();
    assert_eq!(order, [3, 2, 1, 0]);
}

#[test]
fn a_ball_that_has_been_knocked_aside_is_not_hit_where_it_would_have_been() {
    let at = |x, y, velocity| Ball { circle: circle(x, y, 3.0), velocity, mass: 1.0 };
    let mut balls =
        [at(0.0, 0.0, vec2(28.0, 0.0)), at(30.0, 0.0, Vec2::ZERO), at(30.0, -7.0, vec2(0.0, 20.0))];
    move_balls(&mut balls, &[]);
    assert_eq!(balls.map(|it| it.velocity), [vec2(28.0, 0.0), vec2(0.0, 20.0), Vec2::ZERO]);
}

#[test]
fn a_solid_that_moves_is_asked_about_once_however_often_it_is_met() {
    let post = [with(circle(88.0, 100.0, 5.0), |it| it.motion = vec2(2.0, 0.0))];
    let mut asked = 0;
    move_shape(segment(94.0, 102.0, 94.0, 94.0), vec2(-8.0, 8.0), &post, |_| {
        asked += 1;
        Response::Slide
    });
    assert_eq!(asked, 1);
}

#[test]
fn a_shape_is_let_go_when_it_has_slid_off_the_end_of_its_pusher() {
    // They are side by side for the first half of the tick, in which it is pushed by 2.
    let pusher = [with(Rect::new(90.0, 100.0, 10.0, 6.0), |it| it.motion = vec2(4.0, -6.0))];
    let moved =
        move_shape(Rect::new(100.0, 101.0, 4.0, 4.0), vec2(0.0, 4.0), &pusher, |_| Response::Slide);
    assert_near(moved.position, 102.0, 105.0);
}

#[test]
fn a_shape_that_slides_squarely_into_a_corner_stays_there() {
    let vee = [segment(80.0, 80.0, 100.0, 100.0), segment(100.0, 100.0, 120.0, 80.0)];
    let moved = move_shape(circle(96.0, 80.0, 2.0), vec2(10.0, 40.0), &vee, |_| Response::Slide);
    assert_near(moved.position, 100.0, 100.0 - 2.0 * 2.0_f32.sqrt());
}

#[test]
fn only_two_bounces_in_a_tick_can_add_speed() {
    let side = |x, bounce| with(Rect::new(x, -99.0, 9.0, 199.0), |it| it.bounce = bounce);
    let speed = |left, right| {
        let table = world(&[side(-9.0, left), side(10.0, right)]);
        let mut balls = [ball(5.0, 40.0, 1.0)];
        move_balls(&mut balls, &table);
        balls[0].velocity.length()
    };
    assert_eq!([speed(2.0, 2.0), speed(1.0, 2.0), speed(2.0, 1.0)], [160.0; 3]);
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
fn a_body_with_no_pull_downwards_still_follows_its_slope() {
    let slope = [Solid::from(segment(0.0, 50.0, 200.0, 150.0))];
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
fn a_circle_with_no_room_is_not_shoved_by_the_crowd() {
    let slot = [-22.0, 2.0].map(|x| Rect::new(x, -99.0, 20.0, 199.0));
    let mut crowd = [circle(0.0, 0.0, 5.0), circle(0.0, 4.0, 1.0)];
    move_crowd(&mut crowd, &[], &slot);
    assert!(crowd[0].center == Vec2::ZERO && crowd[1].center.y > 4.5, "{crowd:?}");
}

#[test]
fn of_two_circles_in_a_jam_only_the_one_behind_takes_its_move_back() {
    for order in [[0, 1], [1, 0]] {
        let mut crowd = order.map(|at| circle(8.0 * at as f32, 0.0, 5.0));
        move_crowd(&mut crowd, &[vec2(3.0, 0.0); 2], &World::new());
        assert_eq!(crowd.map(|it| it.center.x), order.map(|at| 11.0 * at as f32));
    }
}

#[test]
fn a_heap_of_circles_spreads_out_on_all_sides_and_comes_to_rest() {
    let mut crowd = [circle(100.0, 100.0, 5.0); 40];
    let mut tick = || {
        move_crowd(&mut crowd, &[], &World::new());
        crowd
    };
    let ticks: Vec<[Circle; 40]> = (0..100).map(|_| tick()).collect();
    let furthest = |[a, b]: [&[Circle; 40]; 2]| {
        a.iter().zip(b).map(|(a, b)| a.center.distance(b.center)).fold(0.0, f32::max)
    };
    assert!(furthest([&ticks[98], &ticks[99]]) < 0.01);
    assert!(furthest([&ticks[99], &[circle(100.0, 100.0, 5.0); 40]]) < 45.0);
}

#[test]
fn a_circle_with_many_neighbours_is_not_shaken() {
    // It starts a little to one side, between two banks of six. It must end nearer to the middle.
    let mut crowd = vec![circle(0.5, 0.0, 100.0)];
    for x in [-97.0, 97.0] {
        crowd.extend((0..6).map(|at| circle(x, at as f32 * 3.0 - 7.5, 1.3)));
    }
    move_crowd(&mut crowd, &[], &World::new());
    assert!(crowd[0].center.x.abs() < 0.5, "{crowd:?}");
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
