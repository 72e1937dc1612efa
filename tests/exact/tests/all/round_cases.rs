//! Circles in tight spots: inside a solid, in a crowd, pinched and wedged.

use crate::inputs::{circle, segment};
use crate::play::{block, moving};
use collide::*;
use exact::sign::dents;
use player::Random;

fn ball(circle: Circle, x: f32, y: f32) -> Ball {
    Ball { circle, velocity: vec2(x, y), mass: 1.0 }
}

#[test]
fn a_solid_puts_out_a_circle_that_starts_inside_it() {
    let solid = [Rect::new(0.0, 0.0, 32.0, 32.0)];
    let moved = move_shape(circle(2.0, 16.0, 6.0), vec2(-20.0, 0.0), &solid, |_| Response::Slide);
    assert_eq!((moved.position, moved.crushed), (vec2(-26.0, 16.0), false));
}

#[test]
fn none_of_a_crowd_that_presses_on_the_walls_is_ever_in_one() {
    let mut random = Random::new(2);
    let post = |at: i32| {
        Rect::new((at % 8 * 50) as f32, (at / 8 * 50) as f32, 1.0 + (at % 3 * 9) as f32, 30.0)
    };
    let (walls, mut world): (Vec<Rect>, _) = ((0..64).map(post).collect(), World::new());
    walls.iter().for_each(|&wall| _ = world.add(wall));
    let is_in_a_wall =
        |it: &Circle| walls.iter().any(|&wall| dents(Circle { radius: 2.999, ..*it }, wall));
    let anywhere = |_| circle(random.between(0.0, 400.0), random.between(0.0, 400.0), 3.0);
    let mut crowd: Vec<Circle> =
        (0..).map(anywhere).filter(|it| !is_in_a_wall(it)).take(2000).collect();
    for tick in 0..40 {
        let inwards = |it: &Circle| (Vec2::splat(200.0) - it.center).clamp_length_max(2.0);
        let motions: Vec<Vec2> = crowd.iter().map(inwards).collect();
        move_crowd(&mut crowd, &motions, &world);
        assert!(!crowd.iter().any(is_in_a_wall), "tick {tick}");
    }
}

#[test]
fn a_heap_on_one_spot_spreads_out_and_comes_to_rest() {
    let mut crowd = [circle(50.0, 50.0, 4.0); 40];
    (0..300).for_each(|_| move_crowd(&mut crowd, &[], &World::new()));
    let slimmer = crowd.map(|it| Circle { radius: 3.95, ..it });
    assert_eq!(overlapping_pairs(&slimmer), []);
    assert!(crowd.iter().all(|it| it.center.distance(vec2(50.0, 50.0)) < 45.0));
}

#[test]
fn a_paddle_that_drives_a_ball_into_a_corner_is_told_where_to_stop() {
    let mut world = World::new();
    let walls = [Rect::new(0.0, 100.0, 200.0, 10.0), Rect::new(100.0, 0.0, 10.0, 110.0)];
    walls.iter().for_each(|&wall| _ = world.add(wall));
    let paddle = world.add(moving(block(50.0, 75.0, 20.0, 10.0), 20.0, 0.0));
    let mut balls = [ball(circle(90.0, 90.0, 10.0), 0.0, 0.0)];
    let crush = move_balls(&mut balls, &world).into_iter().find(|it| it.crushed).unwrap();
    assert_eq!(crush.struck, Struck::Wall(paddle));
    world.change(paddle, |solid| solid.motion *= crush.time);
    world.advance();
    let core = Circle { radius: 9.999, ..balls[0].circle };
    assert!(
        !walls
            .into_iter()
            .chain([world.solid(paddle).unwrap().shape().bounds()])
            .any(|it| dents(core, it))
    );
}

#[test]
fn a_pinched_pinball_comes_out_the_same_in_either_order_and_not_in_the_floor() {
    let solids = [block(-50.0, 0.0, 100.0, 10.0), circle(0.0, -14.0, 5.0).into()];
    let ends = [[0, 1], [1, 0]].map(|order| {
        let (mut world, mut balls) = (World::new(), [ball(circle(0.0, -5.0, 5.0), 0.0, 0.0)]);
        order.iter().for_each(|&it| _ = world.add(solids[it].clone()));
        move_balls(&mut balls, &world);
        balls[0].circle.center
    });
    assert!(
        ends[0] == ends[1] && ends[0].distance(vec2(-(19.0_f32.sqrt()), -5.0)) < 1e-4,
        "{ends:?}"
    );
}

#[test]
fn a_wedged_ball_holds_up_no_other() {
    let walls = [segment(-99.0, 0.0, 99.0, 0.0), segment(-99.0, 10.0, 99.0, 10.0)];
    let mut balls =
        [ball(circle(20.0, 5.0, 5.0), 1.0, 1.0), ball(circle(0.0, 100.0, 5.0), 2.0, 0.0)];
    (0..10).for_each(|_| drop(move_balls(&mut balls, &walls)));
    assert_eq!(balls[1].circle.center, vec2(20.0, 100.0));
    assert!(balls[0].circle.center.distance(vec2(30.0, 5.0)) < 0.01, "{balls:?}");
}

#[test]
fn segments_in_one_line_are_parted_across_it() {
    let (a, b) = (
        [vec2(200.0, 200.0), vec2(201.44943, 203.72815)],
        [vec2(200.9059, 202.3301), vec2(202.5365, 206.52428)],
    );
    let Contact { normal, depth } = rounded_contact(&a, 1.0, &b, 0.0).unwrap();
    assert!(normal.dot((a[1] - a[0]).normalize()).abs() < 1e-3 && (depth - 1.0).abs() < 1e-3);
}
