//! Many fast balls. Each makes its own trip among the solids, and two that meet on the way knock
//! each other.

mod flight;
mod parting;
mod table;

use crate::ListOrWorld;
use crate::solids::Source;
use flight::{Flight, Path, meeting};
use shapes::{Circle, Segment, Vec2};

/// So few balls are first checked pair by pair, which takes no memory.
const FEW: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub circle: Circle,
    /// Its motion in one tick.
    pub velocity: Vec2,
    /// More than 0. Other balls cannot shift one whose mass is `f32::INFINITY`.
    pub mass: f32,
}

/// What a ball has hit: a ball by its place in the list, or a wall or solid by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Struck {
    Ball(usize),
    Wall(usize),
}

/// One bounce. Of two balls, `ball` is the one that is listed first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    pub ball: usize,
    pub struck: Struck,
    /// A fraction of the tick, from 0 to 1.
    pub time: f32,
    /// Where they touch.
    pub point: Vec2,
    /// The way out for `ball`.
    pub normal: Vec2,
    /// The solid has left the ball no room. The ball has gone on as though the solid had stopped there.
    /// So to stop a paddle, multiply its motion by `time` before the world advances.
    pub crushed: bool,
}

/// Moves the balls for one tick, bouncing them off each other and off a list of walls, or the solids
/// of a [`World`](crate::World). No energy is lost, unless a solid's `bounce` says so.
///
/// Returns the impacts in order of time. Of two at the same moment, the higher comes first, or else
/// the one further left. A solid that moves has only one impact with each ball, besides a crush.
///
/// A ball whose velocity is NaN or infinite is stopped. One that other balls knock 256 times in a
/// tick is jammed, and waits for the next tick. Two that end a tick overlapping, by less than 1/64
/// of the smaller radius, are moved apart without a knock.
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
pub fn move_balls<S: ListOrWorld<Segment> + ?Sized>(balls: &mut [Ball], walls: &S) -> Vec<Impact> {
    let impacts = move_all(balls, &walls);
    parting::part(balls, &walls);
    impacts
}

fn move_all(balls: &mut [Ball], solids: &dyn Source) -> Vec<Impact> {
    for ball in balls.iter_mut().filter(|ball| !(ball.circle.center + ball.velocity).is_finite()) {
        ball.velocity = Vec2::ZERO;
    }
    let meets_another = |(number, ball): (usize, &Ball)| {
        let path = |it: &Ball| Path {
            at: it.circle.center.into(),
            velocity: it.velocity.into(),
            radius: it.circle.radius.into(),
        };
        balls[..number].iter().any(|other| meeting(path(ball), path(other), 1.0).is_some())
    };
    let meets_a_solid = |ball: &Ball| !Flight::new(ball, solids).is_plain;
    if balls.len() <= FEW
        && !balls.iter().enumerate().any(meets_another)
        && !balls.iter().any(meets_a_solid)
    {
        balls.iter_mut().for_each(|ball| Flight::new(ball, solids).land(ball, solids));
        return Vec::new();
    }

    table::play(balls, solids)
}
