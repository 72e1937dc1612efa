//! One ball's part in a tick.

use super::Ball;
use crate::mover::figure::Figure;
use crate::mover::push_out::Place;
use crate::mover::scene::Scene;
use crate::mover::trip::{Ahead, Reply, Trip};
use crate::solids::Source;
use crate::sweep::circles::sweep_past;
use crate::wide::{NOWHERE, narrow};
use glam::DVec2;
use shapes::Rect;

/// Balls that close at less than this share of their speed are running side by side.
const SIDE_BY_SIDE: f64 = 8.0 * f32::EPSILON as f64;

pub struct Flight {
    pub figure: Figure,
    pub start: DVec2,
    pub mass: f64,
    pub trip: Trip,
    /// The leg that it is on. There is none once the trip is over.
    pub ahead: Option<Ahead>,
    /// It starts clear of the solids, and its first leg meets none.
    pub is_plain: bool,
    /// The solid that it starts in, if there is no way out.
    pub trapped_by: Option<usize>,
    /// How often its course has changed. What was expected of an earlier one is forgotten.
    pub course: usize,
    pub knocks: usize,
    /// The velocity that it had when it jammed, and will have again in the next tick.
    pub jammed: Option<DVec2>,
}

impl Flight {
    pub fn new(ball: &Ball, solids: &dyn Source) -> Flight {
        let (figure, start) = (Figure::round(ball.circle.radius), ball.circle.center.as_dvec2());
        let (scene, velocity) = (Scene::new(solids, &figure, start), ball.velocity.as_dvec2());
        let free = Place::new(&scene, start, 0.0).push_out(velocity);
        let mut trip = Trip::new(free.unwrap_or(start), velocity);
        trip.is_over = free.is_err();
        let ahead = free.is_ok().then(|| trip.look(&scene));
        let is_plain = free == Ok(start) && ahead.as_ref().is_some_and(|it| it.touches.is_empty());
        let (mass, trapped_by, jammed) = (ball.mass.into(), free.err(), None);
        Flight {
            figure,
            start,
            mass,
            trip,
            ahead,
            is_plain,
            trapped_by,
            course: 0,
            knocks: 0,
            jammed,
        }
    }

    pub fn path(&self, time: f64) -> Path {
        let velocity = if self.ahead.is_some() { self.trip.velocity } else { DVec2::ZERO };
        let at = self.trip.at + velocity * (time - self.trip.now);
        Path { at, velocity, radius: self.figure.radius }
    }

    /// When the leg that it is on ends.
    pub fn until(&self) -> f64 {
        self.ahead.as_ref().map_or(1.0, |ahead| ahead.time)
    }

    pub fn bounds(&self) -> Rect {
        let (from, to) = (self.trip.at, self.path(self.until()).at);
        let (min, max) = (from.min(to) - self.figure.radius, from.max(to) + self.figure.radius);
        if (from + self.figure.min).is_nan() {
            NOWHERE
        } else {
            Rect { min: min.as_vec2(), max: max.as_vec2() }
        }
    }

    /// Is it stuck where it is, so that other balls cannot shift it?
    pub fn is_stuck(&self) -> bool {
        self.jammed.is_some() || self.ahead.is_none()
    }

    /// Takes the last leg, which meets nothing.
    pub fn land(mut self, ball: &mut Ball, solids: &dyn Source) {
        if let Some(ahead) = self.ahead.take() {
            self.trip.take(ahead, &mut |_, _, _| Reply::Bounce);
        }
        let end = self.trip.end(&Scene::new(solids, &self.figure, self.start));
        ball.circle.center = end.filter(|_| self.start.is_finite()).unwrap_or(ball.circle.center);
        ball.velocity = narrow(self.jammed.unwrap_or(self.trip.own));
    }
}

#[derive(Clone, Copy)]
pub struct Path {
    pub at: DVec2,
    pub velocity: DVec2,
    pub radius: f64,
}

/// How long until two balls meet, if they do within `span`, and the way out for the first.
pub fn meeting(a: Path, b: Path, span: f64) -> Option<(f64, DVec2)> {
    let (share, normal) =
        sweep_past(a.radius + b.radius, (a.velocity - b.velocity) * span, b.at - a.at)?;
    let speeds = a.velocity.length() + b.velocity.length();
    ((b.velocity - a.velocity).dot(normal) > SIDE_BY_SIDE * speeds)
        .then_some((share * span, normal))
}
