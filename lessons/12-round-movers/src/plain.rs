//! The ideas in plain Rust, for shapes that start apart and walls that have some length.

use crate::Ball;
use circle::circle_contact;
use pong_mixed::bounce;
use segment_sweep::{first_touch, wall_normal};
use shapes::{Circle, Contact, Hit, Segment, Vec2};
use swept_shapes::plain::{SKIN, earlier, sweep_corner};

// ANCHOR: nearest
/// The point on the wall that is nearest to `point`.
pub fn nearest_on_segment(point: Vec2, wall: Segment) -> Vec2 {
    let along = wall.end - wall.start;
    let share = (point - wall.start).dot(along) / along.dot(along);
    wall.start + along * share.clamp(0.0, 1.0)
}
// ANCHOR_END: nearest

// ANCHOR: contact
/// The shortest push that takes the circle off the wall, if they overlap.
pub fn circle_segment_contact(circle: Circle, wall: Segment) -> Option<Contact> {
    let nearest = nearest_on_segment(circle.center, wall);
    circle_contact(circle, Circle::new(nearest, 0.0))
}
// ANCHOR_END: contact

// ANCHOR: sweep_circles
/// When a moving circle is first blocked by a still one.
pub fn sweep_circles(mover: Circle, motion: Vec2, other: Circle) -> Option<Hit> {
    let grown = Circle::new(mover.center, mover.radius + other.radius);
    sweep_corner(grown, motion, other.center)
}
// ANCHOR_END: sweep_circles

// ANCHOR: sweep_circle_segment
/// When a moving circle is first blocked by a wall.
pub fn sweep_circle_segment(circle: Circle, motion: Vec2, wall: Segment) -> Option<Hit> {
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
// ANCHOR_END: sweep_circle_segment

// ANCHOR: bounce_ball
/// Moves a ball for one tick, bouncing up to 16 times. Returns the numbers of the walls that it hit.
pub fn bounce_ball(ball: &mut Circle, velocity: &mut Vec2, walls: &[Segment]) -> Vec<usize> {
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
// ANCHOR_END: bounce_ball

// ANCHOR: knock
/// The velocities of two balls after they meet. `normal` is the way out for ball a.
pub fn knock(a: Vec2, a_mass: f32, b: Vec2, b_mass: f32, normal: Vec2) -> (Vec2, Vec2) {
    let closing = (b - a).dot(normal);
    let change = normal * 2.0 * closing;
    let a_share = b_mass / (a_mass + b_mass);
    (a + change * a_share, b - change * (1.0 - a_share))
}
// ANCHOR_END: knock

// ANCHOR: pressing
/// A hit at time 0, if the circles are within a skin of each other and closing.
pub fn pressing(mover: Circle, motion: Vec2, other: Circle) -> Option<Hit> {
    let contact = circle_contact(Circle::new(mover.center, mover.radius + SKIN), other)?;
    let is_closing = motion.dot(contact.normal) < -0.001; // Any slower is only rounding.
    if is_closing { Some(Hit { time: 0.0, normal: contact.normal }) } else { None }
}
// ANCHOR_END: pressing

// ANCHOR: impacts
pub struct Impact {
    pub hit: Hit,
    pub ball: usize,
    /// The other ball's number, or `None` for a wall.
    pub other: Option<usize>,
}

/// Each impact that is less than a whole tick away.
pub fn impacts(balls: &[Ball], walls: &[Segment]) -> Vec<Impact> {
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
// ANCHOR_END: impacts

// ANCHOR: roll
/// Moves all the balls for one tick, taking up to 100 impacts in order of time.
pub fn roll(balls: &mut [Ball], walls: &[Segment]) {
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
// ANCHOR_END: roll
