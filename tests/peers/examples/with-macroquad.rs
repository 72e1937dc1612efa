//! The library beside macroquad, which has a `Rect`, a `Circle` and a `Vec2` of its own.

// ANCHOR: all
use macroquad::prelude::*;

#[macroquad::main("A ball and a wall")]
async fn main() {
    let wall = collide::Rect::new(300.0, 100.0, 20.0, 300.0);
    let mut world = collide::World::new();
    world.add(wall);
    let mut ball = collide::Circle::new(collide::vec2(100.0, 100.0), 16.0);
    loop {
        let motion = collide::Vec2::from(mouse_position()) - ball.center;
        let moved = collide::move_shape(ball, motion, &world, |_| collide::Response::Slide);
        ball.center = moved.position;

        clear_background(BLACK);
        draw_rectangle(wall.min.x, wall.min.y, wall.size().x, wall.size().y, GRAY);
        draw_circle(ball.center.x, ball.center.y, ball.radius, ORANGE);
        next_frame().await;
    }
}
// ANCHOR_END: all
