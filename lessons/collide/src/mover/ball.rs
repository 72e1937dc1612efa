//! A ball that bounces among boxes.

use crate::mover::round::{FineHit, Round, Target, sweep_past};
use crate::nearest_point;
use crate::parts::{MOST_TURNS, passes_by, travel};
use crate::wide::Wide;
use crate::{Bump, Moved, Response};
use crate::{move_box_with, sweep_box};
use shapes::{Circle, Rect, Segment, Vec2, vec2};

/// Moves a ball for one tick, bouncing as often as it needs to.
/// Returns its route, ending with its new centre, and its new velocity.
///
/// ```
/// # use collide::*;
/// let (ball, wall) = (Circle::new(vec2(0.0, 0.0), 5.0), Rect::new(45.0, -50.0, 1.0, 100.0));
/// let (route, velocity) = move_ball(ball, vec2(100.0, 0.0), &[wall]);
/// assert_eq!(velocity, vec2(-100.0, 0.0));
/// assert!(route.last().unwrap().distance(vec2(-20.0, 0.0)) < 0.02);
/// ```
pub fn move_ball(ball: Circle, velocity: Vec2, boxes: &[Rect]) -> (Vec<Vec2>, Vec2) {
    let (mut route, mut last) = (Vec::new(), None);
    let moved = move_ball_with(ball, velocity, boxes, |bump| {
        // Two boxes that are met at once make one bounce.
        if last.replace((bump.time, bump.position)) != Some((bump.time, bump.position)) {
            route.push(bump.position);
        }
        Response::Bounce
    });
    route.truncate(MOST_TURNS - 1);
    route.push(moved.position);
    (route, moved.velocity)
}

/// Moves a ball as [`move_ball`] does, but asks `respond` what to do at each box.
///
/// ```
/// # use collide::*;
/// let bricks = [0.0, 20.0, 40.0].map(|x| Rect::new(x, 0.0, 20.0, 10.0));
/// let (ball, mut broken) = (Circle::new(vec2(30.0, 25.0), 5.0), Vec::new());
/// let moved = move_ball_with(ball, vec2(0.0, -20.0), &bricks, |bump| {
///     broken.push(bump.index);
///     Response::Bounce
/// });
/// assert_eq!((broken, moved.velocity), (vec![1], vec2(0.0, 20.0)));
/// ```
pub fn move_ball_with(
    ball: Circle,
    velocity: Vec2,
    boxes: &[Rect],
    mut respond: impl FnMut(Bump) -> Response,
) -> Moved {
    if ball.radius == 0.0 {
        return move_box_with(ball.center, Vec2::ZERO, velocity, boxes, respond);
    }
    let boxes = if ball.radius.is_nan() { &[] } else { boxes };
    let round = Round::<Boxes> { radius: ball.radius, things: boxes };
    travel(ball.center, velocity, &round, Vec::new(), &mut respond)
}

struct Boxes;

impl Target for Boxes {
    type Thing = Rect;

    fn is_far(rect: Rect, path: Segment, radius: f32) -> bool {
        passes_by(path, rect.min - radius, rect.max + radius) || rect.is_nan()
    }

    fn distance(rect: Rect, point: Vec2) -> f64 {
        Wide::between(point, nearest_point(point, rect)).length()
    }

    fn sweep(rect: Rect, center: Vec2, radius: f64, motion: Wide) -> Option<FineHit> {
        let nearest = Wide::between(center, nearest_point(center, rect));
        if nearest.length() == 0.0 {
            let point = Rect { min: center, max: center };
            let hit = sweep_box(point, motion.times(1.0), rect.grown(radius as f32))?;
            return Some((0.0, hit.normal));
        }
        if nearest.length() <= radius {
            let out = nearest.times(-1.0 / nearest.length());
            return (motion.dot(nearest) > 0.0).then_some((0.0, out));
        }
        let (min, max) = (Wide::between(center, rect.min), Wide::between(center, rect.max));
        let face = |[min, max, speed]: [f64; 3], [low, high, drift]: [f64; 3]| {
            let gap = if speed > 0.0 { min - radius } else { -max - radius };
            let time = gap / speed.abs();
            ((0.0..1.0).contains(&time) && (low..=high).contains(&(drift * time))).then_some(time)
        };
        let (x, y) = ([min.x, max.x, motion.x], [min.y, max.y, motion.y]);
        let side = face(x, y).map(|time| (time, vec2(-motion.x.signum() as f32, 0.0)));
        let level = face(y, x).map(|time| (time, vec2(0.0, -motion.y.signum() as f32)));
        side.or(level).or_else(|| {
            let corners = rect.corners().map(|corner| Wide::between(center, corner));
            let hits = corners.into_iter().filter_map(|corner| sweep_past(radius, motion, corner));
            hits.min_by(|a, b| a.0.total_cmp(&b.0))
        })
    }
}
