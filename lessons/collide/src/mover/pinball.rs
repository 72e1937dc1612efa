//! A ball among rounded shapes that turn. Take the first hit, bounce off the surface as it is
//! moving at that spot, and go on with what is left of the tick.

use crate::{rounded_contact, sweep_turning_rounded, turned};
use shapes::{Circle, Vec2};
use std::borrow::Cow;

/// The gap kept from a bumper, as a share of the ball's radius and the bumper's together.
const SKIN: f32 = 0.01;
/// A flipper that carries the ball meets it again and again: about ten times in a fast tick.
const ROUNDS: usize = 64;

/// Anything that a pinball bounces off: a wall, a post or a flipper.
///
/// ```
/// # use collide::*;
/// let mut flipper = Bumper::new(&[vec2(0.0, 0.0), vec2(60.0, 0.0)], 6.0, 0.2);
/// flipper.turn = -0.15;
/// assert_eq!(flipper.pivot, vec2(0.0, 0.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bumper {
    /// A convex shape, as it is when the tick starts. One corner is a post, and two are a bar.
    pub corners: Vec<Vec2>,
    /// How far it reaches beyond its corners.
    pub radius: f32,
    /// The point that it turns about.
    pub pivot: Vec2,
    /// How far it turns in this tick, in radians from x towards y.
    pub turn: f32,
    /// The share of the ball's inward speed that comes back. More than 1 is a kick.
    pub bounce: f32,
}

impl Bumper {
    /// A bumper that stands still. Its pivot is its first corner.
    pub fn new(corners: &[Vec2], radius: f32, bounce: f32) -> Bumper {
        let pivot = corners.first().copied().unwrap_or_default();
        Bumper { corners: corners.to_vec(), radius, pivot, turn: 0.0, bounce }
    }
}

/// Moves a ball for one tick. Returns its new centre and velocity, and the number of each bumper
/// that it met, once each. The caller adds gravity, and turns the bumpers afterwards.
///
/// Leave a ball room to get away: one that is pinched between two bumpers stops for the rest of
/// the tick, and a bumper that goes on closing will pass through it.
///
/// ```
/// # use collide::*;
/// let mut flipper = Bumper::new(&[vec2(0.0, 0.0), vec2(60.0, 0.0)], 2.0, 0.5);
/// flipper.turn = -1.0;
/// let (_, velocity, met) = move_pinball(Circle::new(vec2(40.0, -10.0), 4.0), Vec2::ZERO, &[flipper]);
/// assert!(met == [0] && velocity.y < -40.0);
/// ```
pub fn move_pinball(
    mut ball: Circle,
    mut velocity: Vec2,
    bumpers: &[Bumper],
) -> (Vec2, Vec2, Vec<usize>) {
    let (mut now, mut met) = (0.0, Vec::new());
    for _ in 0..ROUNDS {
        let (rest, mut first) = (1.0 - now, None);
        for (number, bumper) in bumpers.iter().enumerate() {
            let (shape, reach) = (bumper.at(now), bumper.radius + ball.radius);
            // As the ball sees it, the bumper is what moves.
            let (motion, angle) = (-velocity * rest, bumper.turn * rest);
            let hit =
                sweep_turning_rounded(&shape, bumper.pivot, motion, angle, &[ball.center], reach);
            if let Some(hit) = hit
                && first.is_none_or(|(time, _, _)| hit.time < time)
            {
                first = Some((hit.time, -hit.normal, number));
            }
        }
        let Some((time, normal, number)) = first else {
            ball.center += if velocity.is_finite() { velocity * rest } else { Vec2::ZERO };
            break;
        };
        let bumper = &bumpers[number];
        ball.center += velocity * rest * time;
        now += rest * time;
        let sunk = rounded_contact(&[ball.center], ball.radius, &bumper.at(now), bumper.radius);
        let skin = SKIN * (ball.radius + bumper.radius);
        ball.center += normal * (sunk.map_or(0.0, |contact| contact.depth) + skin);
        let surface = (ball.center - bumper.pivot).perp() * bumper.turn;
        let inwards = (surface - velocity).dot(normal).max(0.0);
        velocity += normal * inwards * (1.0 + bumper.bounce);
        if !met.contains(&number) {
            met.push(number);
        }
    }
    (ball.center, velocity, met)
}

impl Bumper {
    /// Its corners, this far through the tick. They are copied only if they have turned.
    fn at(&self, time: f32) -> Cow<'_, [Vec2]> {
        match self.turn * time {
            0.0 => Cow::Borrowed(&self.corners),
            angle => Cow::Owned(turned(&self.corners, self.pivot, angle)),
        }
    }
}
