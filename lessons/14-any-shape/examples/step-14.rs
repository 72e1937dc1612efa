//! Pinball. The left and right arrow keys work the flippers, and Space drops a new ball.

use canvas::colour::*;
use canvas::*;
use collide::*;
use minifb::{Key, Window, WindowOptions};

/// How far a flipper turns in this frame, on its way up or back down. `raised` keeps count.
fn swing(raised: &mut f32, is_down: bool) -> f32 {
    let wanted = if is_down { 0.9 } else { 0.0 };
    let turn = (wanted - *raised).clamp(-0.1, 0.15);
    *raised += turn;
    turn
}

fn bumper(corners: &[Vec2], radius: f32, bounce: f32) -> Solid {
    let mut solid = Solid::new(corners);
    solid.radius = radius;
    solid.bounce = bounce;
    solid
}

fn main() {
    let mut window = Window::new("Step 14", 640, 480, WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let mut canvas = Canvas::new(640, 480, 1.0);

    // Make the table. Its wall runs from one flipper, over the top, to the other.
    let mut table = World::new();
    let xs = [240.0, 130.0, 130.0, 210.0, 430.0, 510.0, 510.0, 400.0];
    let ys = [410.0, 340.0, 90.0, 16.0, 16.0, 90.0, 340.0, 410.0];
    for i in 0..7 {
        table.add(bumper(&[vec2(xs[i], ys[i]), vec2(xs[i + 1], ys[i + 1])], 6.0, 0.4));
    }

    // Add three posts that kick. They are numbers 7, 8 and 9.
    for place in [vec2(250.0, 140.0), vec2(390.0, 140.0), vec2(320.0, 220.0)] {
        table.add(bumper(&[place], 22.0, 1.2));
    }

    // Add the flippers. They are numbers 10 and 11.
    table.add(bumper(&[vec2(240.0, 410.0), vec2(298.0, 440.0)], 6.0, 0.2));
    table.add(bumper(&[vec2(400.0, 410.0), vec2(342.0, 440.0)], 6.0, 0.2));

    // Both flippers start at rest.
    let mut left_raised = 0.0;
    let mut right_raised = 0.0;

    // Make the ball. It starts below the table, out of play.
    let mut ball = Circle::new(vec2(320.0, 500.0), 8.0);
    let mut velocity = Vec2::ZERO;

    // Start the score.
    let mut score = 0;
    let mut best = 0;

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // Say how far each flipper turns. They are mirror images, so they turn opposite ways.
        let left = swing(&mut left_raised, window.is_key_down(Key::Left));
        let right = swing(&mut right_raised, window.is_key_down(Key::Right));
        table.change(10, |flipper| flipper.turn = -left);
        table.change(11, |flipper| flipper.turn = right);

        // Drop a new ball, once the last one has gone.
        if ball.center.y >= 500.0 && window.is_key_down(Key::Space) {
            // A new ball starts a new score.
            score = 0;

            // It comes in above the first post.
            ball.center = vec2(258.0, 50.0);
            velocity = Vec2::ZERO;
        }

        // Move the ball. The posts add speed, so it needs a limit.
        velocity = (velocity + vec2(0.0, 0.12)).clamp_length_max(14.0);
        let mut balls = [Ball { circle: ball, velocity, mass: 1.0 }];
        let impacts = move_balls(&mut balls, &table);
        let center = balls[0].circle.center;
        ball.center = vec2(center.x, center.y.min(500.0));
        velocity = balls[0].velocity;

        // Each post that was met is worth ten.
        for impact in impacts {
            if let Struck::Wall(7..=9) = impact.struck {
                score += 10;
            }
        }
        best = best.max(score);
        canvas.text(vec2(8.0, 8.0), &format!("score {score}"), 11.0, INK);
        canvas.text(vec2(8.0, 36.0), &format!("best  {best}"), 11.0, GREY);

        // Turn the flippers, now that the ball has been swept past them.
        table.advance();

        // Draw the table. A thick line has round ends, so it is just the right shape.
        for number in table.touching(Rect::new(0.0, 0.0, 640.0, 480.0)) {
            let bumper = table.solid(number).unwrap();
            let (first, last) = (bumper.corners[0], bumper.corners[bumper.corners.len() - 1]);
            let fixed = if bumper.bounce > 1.0 { PURPLE } else { BLUE };
            let colour = if number >= 10 { GREEN } else { fixed };
            canvas.line(first, last, 2.0 * bumper.radius, colour);
        }

        // Draw the ball.
        canvas.fill_circle(ball, ORANGE);

        // Show the picture.
        window.update_with_buffer(canvas.pixels(), 640, 480).unwrap();
    }
}
