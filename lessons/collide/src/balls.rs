//! Many fast balls. Find the very first impact among them all, move every ball to that moment,
//! bounce, and look again.

use crate::bounce;
use crate::mover::round::{FineHit, sweep_past};
use crate::sweep::circles::sweep_wall;
use crate::wide::Wide;
use shapes::{Circle, Segment, Vec2};

/// After this many impacts for each ball, the rest of the tick is dropped.
const MOST_IMPACTS: usize = 32;
/// Things that close at less than this share of their speed are running side by side. Rounding
/// would swallow their bounce, and the same impact would be found for ever.
const SIDE_BY_SIDE: f32 = 8.0 * f32::EPSILON;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub circle: Circle,
    /// Its motion in one tick.
    pub velocity: Vec2,
    /// More than 0. Other balls cannot shift one whose mass is `f32::INFINITY`.
    pub mass: f32,
}

/// What a ball has hit, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Struck {
    Ball(usize),
    Wall(usize),
}

/// One bounce. Of two balls, `ball` is the one that is listed first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    pub ball: usize,
    pub struck: Struck,
    /// A fraction of the tick, from 0 to 1.
    pub time: f32,
    /// Where they touch.
    pub point: Vec2,
    /// The way out for `ball`.
    pub normal: Vec2,
}

/// Moves the balls for one tick, bouncing them off the walls and each other with no loss of
/// energy. Returns the impacts in order of time. Of two at the same moment, the higher comes
/// first, or else the one further left.
///
/// A ball whose velocity is NaN or infinite is stopped.
///
/// ```
/// # use collide::*;
/// let ball = |x, speed, mass| {
///     Ball { circle: Circle::new(vec2(x, 0.0), 1.0), velocity: vec2(speed, 0.0), mass }
/// };
/// let mut balls = [ball(0.0, 8.0, 1.0), ball(6.0, 0.0, 3.0)];
/// let impacts = move_balls(&mut balls, &[]);
/// assert_eq!((impacts[0].time, impacts[0].struck), (0.5, Struck::Ball(1)));
/// assert_eq!(balls, [ball(2.0, -4.0, 1.0), ball(8.0, 4.0, 3.0)]);
/// ```
pub fn move_balls(balls: &mut [Ball], walls: &[Segment]) -> Vec<Impact> {
    for ball in balls.iter_mut().filter(|ball| !ball.velocity.is_finite()) {
        ball.velocity = Vec2::ZERO;
    }
    let (mut impacts, mut elapsed) = (Vec::new(), 0.0);
    while impacts.len() < MOST_IMPACTS * balls.len() {
        let next = next_impact(balls, walls, 1.0 - elapsed);
        let wait = next.map_or(1.0, |(time, _)| time) * (1.0 - elapsed);
        for ball in balls.iter_mut() {
            ball.circle.center += ball.velocity * wait as f32;
        }
        let Some((_, impact)) = next else { break };
        elapsed += wait;
        let a = balls[impact.ball];
        match impact.struck {
            Struck::Wall(_) => balls[impact.ball].velocity = bounce(a.velocity, impact.normal),
            Struck::Ball(other) => {
                // Only the ratio of the masses matters, and that can cope with an infinity.
                let share = 1.0 / (1.0 + a.mass / balls[other].mass);
                let share = if share.is_nan() { 0.5 } else { share.clamp(0.0, 1.0) };
                (balls[impact.ball].velocity, balls[other].velocity) =
                    knock(a.velocity, 1.0 - share, balls[other].velocity, share, impact.normal);
            }
        }
        impacts.push(Impact { time: elapsed as f32, ..impact });
    }
    impacts
}

/// The first impact in the time that is `left`, and how far through that time it comes.
fn next_impact(balls: &[Ball], walls: &[Segment], left: f64) -> Option<(f64, Impact)> {
    let relative = |a: Vec2, b: Vec2| Wide::between(b, a) * left;
    let mut first: Option<(f64, Impact)> = None;
    for (ball, a) in balls.iter().enumerate() {
        let Circle { center, radius } = a.circle;
        let mut offer = |struck: Struck, velocity: Vec2, hit: Option<FineHit>| {
            let Some((time, normal)) = hit else { return };
            let speeds = a.velocity.length() + velocity.length();
            let point = center + a.velocity * (time * left) as f32 - normal * radius;
            let rank = |time: f64, point: Vec2| (time, point.y, point.x);
            if (velocity - a.velocity).dot(normal) > SIDE_BY_SIDE * speeds
                && first.is_none_or(|best| rank(time, point) < rank(best.0, best.1.point))
            {
                first = Some((time, Impact { ball, struck, time: 0.0, point, normal }));
            }
        };
        for (index, b) in balls.iter().enumerate().skip(ball + 1) {
            let reach = radius as f64 + b.circle.radius as f64;
            let (motion, offset) =
                (relative(a.velocity, b.velocity), Wide::between(center, b.circle.center));
            offer(Struck::Ball(index), b.velocity, sweep_past(reach, motion, offset));
        }
        let motion = relative(a.velocity, Vec2::ZERO);
        for (index, &wall) in walls.iter().enumerate() {
            offer(Struck::Wall(index), Vec2::ZERO, sweep_wall(center, radius as f64, motion, wall));
        }
    }
    first
}

fn knock(a: Vec2, a_mass: f32, b: Vec2, b_mass: f32, normal: Vec2) -> (Vec2, Vec2) {
    let closing = (b - a).dot(normal);
    let change = normal * 2.0 * closing;
    let a_share = b_mass / (a_mass + b_mass);
    (a + change * a_share, b - change * (1.0 - a_share))
}
