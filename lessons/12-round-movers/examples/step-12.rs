//! Breakout. Left and Right move the paddle, and Space serves.

use canvas::colour::*;
use canvas::*;
use collide::*;
use minifb::{Key, Window, WindowOptions};

const SPEED: f32 = 7.0;
const WALLS: [Rect; 3] = [
    Rect::new(0.0, 0.0, 640.0, 20.0),
    Rect::new(0.0, 0.0, 20.0, 480.0),
    Rect::new(620.0, 0.0, 20.0, 480.0),
];

fn main() {
    let mut window = Window::new("Step 12", 640, 480, WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let mut canvas = Canvas::new(640, 480, 1.0);

    // Make the world, with its walls and the paddle.
    let mut world = World::new();
    for wall in WALLS {
        world.add(wall);
    }
    let mut paddle = Rect::new(270.0, 430.0, 100.0, 20.0);
    let bat = world.add(paddle);

    // Make the ball.
    let circle = Circle::new(vec2(320.0, 400.0), 8.0);
    let mut balls = [Ball { circle, velocity: Vec2::ZERO, mass: 1.0 }];

    // Lay the bricks.
    let mut bricks = Vec::new();
    for row in 0..3 {
        for column in 0..8 {
            let (x, y) = (20.0 + 75.0 * column as f32, 80.0 + 25.0 * row as f32);
            bricks.push(world.add(Rect::new(x, y, 75.0, 25.0)));
        }
    }

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // Say how far the paddle goes. It stops at the walls.
        let mut step: f32 = 0.0;
        if window.is_key_down(Key::Left) {
            step -= 10.0;
        }
        if window.is_key_down(Key::Right) {
            step += 10.0;
        }
        step = step.clamp(20.0 - paddle.min.x, 620.0 - paddle.max.x);
        world.change(bat, |solid| solid.motion.x = step);

        // A ball that is still, or lost, waits above the paddle for a serve.
        let ball = &mut balls[0];
        if ball.velocity == Vec2::ZERO || ball.circle.center.y > 500.0 {
            ball.circle.center = vec2(paddle.center().x, 400.0);
            ball.velocity = Vec2::ZERO;
            if window.is_key_down(Key::Space) {
                ball.velocity = vec2(0.6, -0.8);
            }
        }

        // Move the ball, and note what it hits. If it is pinned, the paddle stops there.
        ball.velocity = ball.velocity.normalize_or_zero() * SPEED;
        let mut struck = Vec::new();
        for impact in move_balls(&mut balls, &world) {
            struck.push(impact.struck);
            if impact.crushed {
                world.change(bat, |solid| solid.motion *= impact.time);
            }
        }

        // Move the paddle.
        paddle = paddle.shifted(world.solid(bat).unwrap().motion);
        world.advance();

        // Break the bricks that were hit.
        for &brick in &bricks {
            if struck.contains(&Struck::Wall(brick)) {
                world.remove(brick);
            }
        }
        bricks.retain(|&brick| world.solid(brick).is_some());
        if bricks.is_empty() {
            canvas.text(vec2(220.0, 220.0), "You win!", 24.0, GREEN);
        }

        // The further out it lands on the paddle, the more the ball goes that way.
        let center = balls[0].circle.center;
        if struck.contains(&Struck::Wall(bat)) && center.y < paddle.min.y {
            balls[0].velocity = vec2(center.x - paddle.center().x, -40.0);
        }

        // Draw everything.
        for wall in WALLS {
            canvas.fill_rect(wall, GREY);
        }
        for &brick in &bricks {
            canvas.rect(world.solid(brick).unwrap().bounds().grown(-1.0), true, BLUE);
        }
        canvas.rect(paddle, true, PURPLE);
        canvas.circle(balls[0].circle, true, ORANGE);

        // Show the picture.
        window.update_with_buffer(canvas.pixels(), 640, 480).unwrap();
    }
}
