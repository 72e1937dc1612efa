//! Breakout, on the slant. Left and Right move the paddle, and Space serves.

use canvas::colour::*;
use canvas::*;
use circle::circle_contact;
use minifb::{Key, Window, WindowOptions};
use pong_mixed::bounce;
use segment_sweep::{first_touch, wall_normal};
use swept_shapes::plain::{SKIN, earlier, sweep_corner};

const SPEED: f32 = 6.0;

/// When a moving circle is first blocked by a wall.
fn sweep_circle_segment(circle: Circle, motion: Vec2, wall: Segment) -> Option<Hit> {
    let path = Segment::new(circle.center, circle.center + motion);
    let normal = wall_normal(path, wall);
    let out = normal * circle.radius;
    let mut first = None;
    if let Some(time) = first_touch(path, Segment::new(wall.start + out, wall.end + out)) {
        first = Some(Hit { time, normal });
    }
    first = earlier(first, sweep_corner(circle, motion, wall.start));
    earlier(first, sweep_corner(circle, motion, wall.end))
}

/// Moves a ball for one tick, bouncing up to 16 times. Returns the numbers of the walls that it hit.
fn bounce_ball(ball: &mut Circle, velocity: &mut Vec2, walls: &[Segment]) -> Vec<usize> {
    let mut struck = Vec::new();
    let mut time_left = 1.0;
    for _ in 0..16 {
        let motion = *velocity * time_left;
        // Find the earliest hit. If there is none, the ball goes the whole way.
        let (mut time, mut normal, mut first) = (1.0, Vec2::ZERO, None);
        for (number, &wall) in walls.iter().enumerate() {
            if let Some(hit) = sweep_circle_segment(*ball, motion, wall)
                && hit.time <= time
            {
                (time, normal, first) = (hit.time, hit.normal, Some(number));
            }
        }
        ball.center += motion * time + normal * SKIN;
        let Some(number) = first else { break };
        *velocity = bounce(*velocity, normal);
        time_left *= 1.0 - time;
        struck.push(number);
    }
    struck
}

/// The point on the wall that is nearest to `point`.
fn nearest_on_segment(point: Vec2, wall: Segment) -> Vec2 {
    let along = wall.end - wall.start;
    let share = (point - wall.start).dot(along) / along.dot(along);
    wall.start + along * share.clamp(0.0, 1.0)
}

/// The shortest push that takes the circle off the wall, if they overlap.
fn circle_segment_contact(circle: Circle, wall: Segment) -> Option<Contact> {
    let nearest = nearest_on_segment(circle.center, wall);
    circle_contact(circle, Circle::new(nearest, 0.0))
}

fn main() {
    let mut window = Window::new("My game", 640, 480, WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let mut canvas = Canvas::new(640, 480, 1.0);

    // Make the walls. Number 0 is the paddle, and 1 to 5 go up the left and over the roof.
    let mut walls = vec![Segment::new(vec2(275.0, 440.0), vec2(365.0, 440.0))];
    let xs = [20.0, 20.0, 140.0, 500.0, 620.0, 620.0];
    let ys = [520.0, 110.0, 20.0, 20.0, 110.0, 520.0];
    for i in 0..5 {
        walls.push(Segment::new(vec2(xs[i], ys[i]), vec2(xs[i + 1], ys[i + 1])));
    }

    // Lay the bricks in a zigzag. They are walls too, from number 6 on.
    for row in 0..3 {
        for column in 0..6 {
            let middle = vec2(170.0 + 60.0 * column as f32, 90.0 + 40.0 * row as f32);
            let half = vec2(22.0, if column % 2 == 0 { 10.0 } else { -10.0 });
            walls.push(Segment::new(middle - half, middle + half));
        }
    }

    // Make the ball. Its radius is 7, grown by the walls' 6.
    let mut ball = Circle::new(vec2(320.0, 400.0), 13.0);
    let mut velocity = Vec2::ZERO;

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // Move the paddle. It stops short of the sides, so that it never pins the ball.
        let left = if window.is_key_down(Key::Left) { 8.0 } else { 0.0 };
        let right = if window.is_key_down(Key::Right) { 8.0 } else { 0.0 };
        let x = (walls[0].at(0.5).x + right - left).clamp(95.0, 545.0);
        walls[0] = Segment::new(vec2(x - 45.0, 440.0), vec2(x + 45.0, 440.0));

        // If the paddle has run into the ball, push the ball out.
        if let Some(contact) = circle_segment_contact(ball, walls[0]) {
            ball.center += contact.normal * (contact.depth + SKIN);
            velocity = bounce(velocity, contact.normal);
        }

        // A ball that is still, or lost, waits above the paddle for a serve.
        if velocity == Vec2::ZERO || ball.center.y > 500.0 {
            ball.center = vec2(x, 400.0);
            velocity = if window.is_key_down(Key::Space) { vec2(0.6, -0.8) } else { Vec2::ZERO };
        }

        // Move the ball.
        velocity = velocity.normalize_or_zero() * SPEED;
        let struck = bounce_ball(&mut ball, &mut velocity, &walls);

        // Break the bricks that were hit. Go backwards, since removing one renumbers those after it.
        for number in (6..walls.len()).rev() {
            if struck.contains(&number) {
                walls.remove(number);
            }
        }
        if walls.len() == 6 {
            canvas.text(vec2(200.0, 180.0), "You win!", 24.0, GREEN);
        }

        // The further out it lands on the paddle, the more the ball goes that way.
        if struck.contains(&0) && ball.center.y < 440.0 {
            velocity = vec2(ball.center.x - x, -40.0);
        }

        // A ball that flies almost level would take too long to come back, so it sinks.
        if velocity.y.abs() < 1.0 && velocity != Vec2::ZERO {
            velocity.y += 0.05;
        }

        // Draw everything. A thick line has round ends, so it is a capsule.
        for (number, wall) in walls.iter().enumerate() {
            canvas.line(wall.start, wall.end, 12.0, if number < 6 { PURPLE } else { BLUE });
        }
        canvas.fill_circle(Circle::new(ball.center, 7.0), ORANGE);

        // Show the picture.
        window.update_with_buffer(canvas.pixels(), 640, 480).unwrap();
    }
}
