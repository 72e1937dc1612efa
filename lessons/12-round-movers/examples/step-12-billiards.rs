//! Billiards. Click where the orange ball should go: the further away, the harder the shot.

use canvas::colour::*;
use canvas::*;
use circle::circle_contact;
use minifb::{Key, MouseButton, MouseMode, Window, WindowOptions};
use pong_mixed::bounce;
use segment_sweep::{first_touch, wall_normal};
use swept_shapes::plain::{SKIN, earlier, sweep_corner};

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

/// The point on the wall that is nearest to `point`.
fn nearest_on_segment(point: Vec2, wall: Segment) -> Vec2 {
    let along = wall.end - wall.start;
    let share = (point - wall.start).dot(along) / along.dot(along);
    wall.start + along * share.clamp(0.0, 1.0)
}

/// When a moving circle is first blocked by a still one.
fn sweep_circles(mover: Circle, motion: Vec2, other: Circle) -> Option<Hit> {
    let grown = Circle::new(mover.center, mover.radius + other.radius);
    sweep_corner(grown, motion, other.center)
}

struct Ball {
    circle: Circle,
    velocity: Vec2,
    mass: f32,
}

fn ball_at(x: f32, y: f32) -> Ball {
    Ball { circle: Circle::new(vec2(x, y), 13.0), velocity: Vec2::ZERO, mass: 1.0 }
}

/// The velocities of two balls after they meet. `normal` is the way out for ball a.
fn knock(a: Vec2, a_mass: f32, b: Vec2, b_mass: f32, normal: Vec2) -> (Vec2, Vec2) {
    let closing = (b - a).dot(normal);
    let change = normal * 2.0 * closing;
    let a_share = b_mass / (a_mass + b_mass);
    (a + change * a_share, b - change * (1.0 - a_share))
}

/// A hit at time 0, if the circles are within a skin of each other and closing.
fn pressing(mover: Circle, motion: Vec2, other: Circle) -> Option<Hit> {
    let contact = circle_contact(Circle::new(mover.center, mover.radius + SKIN), other)?;
    let is_closing = motion.dot(contact.normal) < -0.001; // Any slower is only rounding.
    if is_closing { Some(Hit { time: 0.0, normal: contact.normal }) } else { None }
}

struct Impact {
    hit: Hit,
    ball: usize,
    /// The other ball's number, or `None` for a wall.
    other: Option<usize>,
}

/// Each impact that is less than a whole tick away.
fn impacts(balls: &[Ball], walls: &[Segment]) -> Vec<Impact> {
    let mut found = Vec::new();
    for (a, ball) in balls.iter().enumerate() {
        for &wall in walls {
            let nearest = Circle::new(nearest_on_segment(ball.circle.center, wall), 0.0);
            let swept = sweep_circle_segment(ball.circle, ball.velocity, wall);
            if let Some(hit) = earlier(pressing(ball.circle, ball.velocity, nearest), swept) {
                found.push(Impact { hit, ball: a, other: None });
            }
        }
        for (b, other) in balls.iter().enumerate().skip(a + 1) {
            let motion = ball.velocity - other.velocity;
            let swept = sweep_circles(ball.circle, motion, other.circle);
            if let Some(hit) = earlier(pressing(ball.circle, motion, other.circle), swept) {
                found.push(Impact { hit, ball: a, other: Some(b) });
            }
        }
    }
    found
}

/// Moves all the balls for one tick, taking up to 100 impacts in order of time.
fn roll(balls: &mut [Ball], walls: &[Segment]) {
    let mut time_left = 1.0;
    for _ in 0..100 {
        // 2. Keep the earliest impact, if it comes within the time that is left.
        let (mut time, mut first) = (time_left, None);
        for impact in impacts(balls, walls) {
            if impact.hit.time < time {
                time = impact.hit.time;
                first = Some(impact);
            }
        }
        // 3. Move all the balls on to that moment.
        for ball in balls.iter_mut() {
            ball.circle.center += ball.velocity * time;
        }
        time_left -= time;
        // 4. Bounce. If there was no impact, the tick is over.
        let Some(impact) = first else { return };
        let (a, normal) = (impact.ball, impact.hit.normal);
        if let Some(b) = impact.other {
            (balls[a].velocity, balls[b].velocity) =
                knock(balls[a].velocity, balls[a].mass, balls[b].velocity, balls[b].mass, normal);
        } else {
            balls[a].velocity = bounce(balls[a].velocity, normal);
        }
    }
}

fn main() {
    let mut window = Window::new("My game", 640, 480, WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let mut canvas = Canvas::new(640, 480, 1.0);

    // Make the cushions, and rack the balls. Ball 0 is the cue ball.
    let corners = Rect::new(40.0, 100.0, 560.0, 280.0).corners();
    let mut cushions = Vec::new();
    for i in 0..4 {
        cushions.push(Segment::new(corners[i], corners[(i + 1) % 4]));
    }
    let mut balls = vec![ball_at(160.0, 240.0), ball_at(420.0, 240.0)];
    balls.extend([ball_at(444.0, 226.0), ball_at(444.0, 254.0)]);
    balls.extend([ball_at(468.0, 212.0), ball_at(468.0, 240.0), ball_at(468.0, 268.0)]);

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // Aim and shoot, once the cue ball has stopped.
        if let Some((x, y)) = window.get_mouse_pos(MouseMode::Discard)
            && balls[0].velocity == Vec2::ZERO
        {
            canvas.dashed(balls[0].circle.center, vec2(x, y), 1.5, GREY);
            if window.get_mouse_down(MouseButton::Left) {
                balls[0].velocity = (vec2(x, y) - balls[0].circle.center) / 12.0;
            }
        }

        // Move the balls. The cloth slows them down.
        roll(&mut balls, &cushions);
        for ball in &mut balls {
            ball.velocity = (ball.velocity * 0.985).move_towards(Vec2::ZERO, 0.01);
        }

        // A blue ball drops into a pocket when its centre is over it.
        for pocket in corners {
            canvas.fill_circle(Circle::new(pocket, 40.0), INK.faded(0.3));
            for number in (1..balls.len()).rev() {
                if balls[number].circle.center.distance(pocket) < 40.0 {
                    balls.remove(number);
                }
            }
        }
        if balls.len() == 1 {
            canvas.text(vec2(200.0, 180.0), "You win!", 24.0, GREEN);
        }

        // Draw the table and the balls.
        canvas.polygon(&corners, false, INK);
        for (number, ball) in balls.iter().enumerate() {
            canvas.fill_circle(ball.circle, if number == 0 { ORANGE } else { BLUE });
        }

        // Show the picture.
        window.update_with_buffer(canvas.pixels(), 640, 480).unwrap();
    }
}
