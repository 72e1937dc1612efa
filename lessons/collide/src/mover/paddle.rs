//! A paddle that cannot swallow the ball. Its move is swept too, and the ball is shoved ahead.

use crate::Ball;
use crate::Response;
use crate::bounce;
use crate::parts::skin;
use crate::{move_ball_with, sweep_circle};
use shapes::{Rect, Vec2};

/// A wall whose normal is within about this many radians of the paddle's is square on to it.
const SQUARE_ON: f32 = 1e-3;

/// Moves a paddle, and returns its new place. A ball in its way is shoved ahead and bounced.
/// Call it before the ball's own move. `walls` are the other boxes that stop the ball.
///
/// If the ball is pinned on a wall, the paddle stops short and the ball is sent along that wall:
/// away from the paddle, or else the way that it was going, or else up or left.
///
/// ```
/// # use collide::*;
/// let circle = Circle::new(vec2(16.0, 2.0), 2.0);
/// let mut ball = Ball { circle, velocity: Vec2::ZERO, mass: 1.0 };
/// let paddle = slide_paddle(Rect::new(0.0, 0.0, 10.0, 4.0), vec2(12.0, 0.0), &mut ball, &[]);
/// assert!(paddle.max.x == 22.0 && ball.circle.center.x >= 24.0);
/// assert_eq!(ball.velocity, vec2(24.0, 0.0));
/// ```
pub fn slide_paddle(paddle: Rect, motion: Vec2, ball: &mut Ball, walls: &[Rect]) -> Rect {
    if !motion.is_finite() {
        return paddle;
    }
    // Seen from the paddle, it is the ball that moves.
    let Some(hit) = sweep_circle(ball.circle, -motion, paddle) else {
        return paddle.shifted(motion);
    };
    let gap = 2.0 * skin(&[paddle.min, paddle.max, ball.circle.center + motion]);
    let shove = motion * (1.0 - hit.time) + hit.normal * gap;
    let mut pinned = None;
    let shoved = move_ball_with(ball.circle, shove, walls, |bump| {
        pinned = Some(bump);
        // A floor that the ball only brushes does not pin it.
        if bump.normal.dot(motion) < 0.0 { Response::Stop } else { Response::Slide }
    });
    ball.circle.center = shoved.position;
    let Some(bump) = pinned.filter(|bump| bump.normal.dot(motion) < 0.0) else {
        ball.velocity = bounce(ball.velocity - motion, hit.normal) + motion;
        return paddle.shifted(motion);
    };

    let along = bump.normal.perp();
    let away = Some(along.dot(hit.normal)).filter(|lean| lean.abs() > SQUARE_ON);
    let onwards = Some(along.dot(ball.velocity)).filter(|&speed| speed != 0.0);
    let way = away.or(onwards).unwrap_or(-along.y - along.x);
    ball.velocity = along * ball.velocity.length().max(motion.length()).copysign(way);
    let share = hit.time + (1.0 - hit.time) * bump.time - gap / motion.length();
    paddle.shifted(motion * share.max(0.0))
}
