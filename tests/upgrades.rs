//! Each "after" in the changelog.

use collide::*;

const WALL: Rect = Rect::new(50.0, -100.0, 10.0, 200.0);

#[test]
fn a_point_a_ball_and_a_box_move_with_move_shape() {
    let (from, motion, size) = (Vec2::ZERO, vec2(100.0, 10.0), vec2(8.0, 8.0));
    let (ball, boxes, walls) = (Circle::new(from, 5.0), vec![WALL], sides(&WALL.corners()));
    let respond = |_: Bump| Response::Slide;
    // ANCHOR: movers
    let point = move_shape(from, motion, &walls, respond);
    let circle = move_shape(ball, motion, &walls, respond);
    let bounced = move_shape(ball, motion, &boxes, respond);
    let block = move_shape(Rect::new(from.x, from.y, size.x, size.y), motion, &boxes, respond);
    // ANCHOR_END: movers
    for (moved, x) in [(point, 50.0), (circle, 45.0), (bounced, 45.0), (block, 42.0)] {
        assert!(moved.position.distance(vec2(x, 10.0)) < 0.001, "{moved:?}");
    }
}

#[test]
fn a_hitbox_moves_with_move_shape() {
    let shape = [vec2(-4.0, -4.0), vec2(4.0, 0.0), vec2(-4.0, 4.0)];
    let (from, motion, obstacles) = (vec2(10.0, 0.0), vec2(100.0, 10.0), [WALL.corners().to_vec()]);
    let respond = |_: Bump| Response::Slide;
    // ANCHOR: hitbox
    let moved = move_shape(&placed(&shape, from), motion, &obstacles, respond);
    let position = moved.position - shape[0];
    // ANCHOR_END: hitbox
    assert_eq!(position, vec2(46.0, 10.0));
}

#[test]
fn a_body_steps_in_a_world() {
    let solids = vec![Solid::from(Rect::new(0.0, 100.0, 640.0, 20.0))];
    let (body, motion) = (Rect::new(0.0, 80.0, 12.0, 16.0), vec2(3.0, 8.0));
    let (ground, rules) = (None, BodyRules::default());
    // ANCHOR: body
    // Once. The first solid is number 0, so each keeps its number.
    let mut world = World::new();
    for solid in solids {
        world.add(solid);
    }
    // In each tick.
    let step = step_body_with(body, motion, ground, &world, rules);
    world.advance();
    // ANCHOR_END: body
    assert_eq!((step.body.min, step.ground), (vec2(3.0, 84.0), Some(0)));
}

#[test]
fn a_flipper_in_a_world_bats_a_pinball() {
    let (corners, radius, bounce) = ([Vec2::ZERO, vec2(60.0, 0.0)], 6.0, 0.2);
    let (circle, velocity) = (Circle::new(vec2(40.0, -15.0), 8.0), vec2(0.0, 1.0));
    // ANCHOR: pinball
    // Once.
    let mut table = World::new();
    let flipper = table.add(Shape::new(&corners, radius));
    table.change(flipper, |solid| solid.bounce = bounce);
    let mut balls = [Ball { circle, velocity, mass: 1.0 }];
    // In each tick. `advance` turns the flipper, so delete your own code for that.
    table.change(flipper, |solid| solid.turn = -0.15);
    let met = move_balls(&mut balls, &table);
    table.advance();
    // ANCHOR_END: pinball
    assert_eq!(met[0].struck, Struck::Wall(flipper));
    assert!(balls[0].velocity.y < -6.0 && table.fits(balls[0].circle), "{balls:?}");
}

#[test]
fn a_paddle_in_a_world_stops_short_of_a_pinned_ball() {
    let mut world = World::new();
    world.add(WALL);
    let (paddle, motion) = (world.add(Rect::new(0.0, -5.0, 20.0, 10.0)), vec2(20.0, 0.0));
    let circle = Circle::new(vec2(40.0, 0.0), 10.0);
    let mut balls = [Ball { circle, velocity: Vec2::ZERO, mass: 1.0 }];
    // ANCHOR: paddle
    // The paddle, the walls and the bricks are all in the world. This is the ball's own move too.
    world.change(paddle, |solid| solid.motion = motion);
    for impact in move_balls(&mut balls, &world) {
        if impact.crushed {
            world.change(paddle, |solid| solid.motion = motion * impact.time);
        }
    }
    world.advance();
    // ANCHOR_END: paddle
    assert_eq!(world.solid(paddle).unwrap().corners[0], vec2(10.0, -5.0));
    assert_eq!(balls[0].circle, circle);
}

#[test]
fn a_point_stops_short_of_a_wall() {
    let (path, walls) = (Segment::new(Vec2::ZERO, vec2(100.0, 0.0)), sides(&WALL.corners()));
    // ANCHOR: approach
    let end = move_shape(path.start, path.end - path.start, &walls, |_| Response::Stop).position;
    // ANCHOR_END: approach
    assert!((49.99..50.0).contains(&end.x), "{end}");
}
