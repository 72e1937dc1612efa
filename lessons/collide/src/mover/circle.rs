//! A round player among walls at any angle. The loop is lesson 05's, with this lesson's sweep.

use crate::contact::capsule::to_segment;
use crate::mover::round::{FineHit, Round, Target};
use crate::parts::{passes_by, travel};
use crate::sweep::circles::sweep_wall;
use crate::wide::Wide;
use crate::{Bump, Moved, Response, slide_with};
use shapes::{Circle, Segment, Vec2};

/// Where a circle's centre ends up when it tries to move, sliding along any walls that it meets.
///
/// ```
/// # use collide::*;
/// let wall = Segment::new(vec2(7.0, -9.0), vec2(7.0, 9.0));
/// let end = slide_circle(Circle::new(Vec2::ZERO, 2.0), vec2(10.0, 4.0), &[wall]);
/// assert!(end.distance(vec2(5.0, 4.0)) < 0.0001);
/// ```
pub fn slide_circle(circle: Circle, motion: Vec2, walls: &[Segment]) -> Vec2 {
    slide_circle_with(circle, motion, walls, |_| Response::Slide).position
}

/// Moves a circle as [`slide_circle`] does, but asks `respond` what to do at each wall.
///
/// ```
/// # use collide::*;
/// let ramp = [Segment::new(vec2(0.0, 20.0), vec2(20.0, 0.0))];
/// let ball = Circle::new(vec2(0.0, 10.0), 2.0);
/// let moved = slide_circle_with(ball, vec2(10.0, 0.0), &ramp, |_| Response::Bounce);
/// assert!(moved.velocity.distance(vec2(0.0, -10.0)) < 0.0001);
/// ```
pub fn slide_circle_with(
    circle: Circle,
    motion: Vec2,
    walls: &[Segment],
    mut respond: impl FnMut(Bump) -> Response,
) -> Moved {
    if circle.radius == 0.0 {
        return slide_with(circle.center, motion, walls, respond);
    }
    let round = Round::<Walls> { radius: circle.radius, things: walls };
    travel(circle.center, motion, &round, Vec::new(), &mut respond)
}

struct Walls;

impl Target for Walls {
    type Thing = Segment;

    fn is_far(wall: Segment, path: Segment, radius: f32) -> bool {
        passes_by(path, wall.start.min(wall.end) - radius, wall.start.max(wall.end) + radius)
    }

    fn distance(wall: Segment, point: Vec2) -> f64 {
        to_segment(point, wall).length()
    }

    fn sweep(wall: Segment, center: Vec2, radius: f64, motion: Wide) -> Option<FineHit> {
        sweep_wall(center, radius, motion, wall)
    }
}
