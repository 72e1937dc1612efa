//! The balls take turns, in order of time. A tree finds those whose legs come close.

use super::flight::{Flight, meeting};
use super::{Ball, Impact, Struck};
use crate::Tree;
use crate::mover::scene::Scene;
use crate::mover::trip::{MOST_BOUNCES, Reply};
use crate::solids::Source;
use crate::wide::narrow;
use glam::DVec2;
use shapes::{Rect, Vec2};
use std::cmp::Ordering;
use std::collections::BinaryHeap;

pub fn play(balls: &mut [Ball], solids: &dyn Source) -> Vec<Impact> {
    let flights: Vec<Flight> = balls.iter().map(|ball| Flight::new(ball, solids)).collect();
    let tree = Tree::new(&flights.iter().map(Flight::bounds).collect::<Vec<Rect>>());
    let mut table = Table { solids, flights, tree, events: BinaryHeap::new(), impacts: Vec::new() };
    (0..balls.len()).for_each(|ball| table.expect_turn(ball));
    table.tree.pairs().into_iter().for_each(|(a, b)| table.expect_knock(a, b, 0.0));
    while let Some(event) = table.events.pop() {
        table.handle(event);
    }
    for (flight, ball) in table.flights.into_iter().zip(balls) {
        flight.land(ball, solids);
    }
    table.impacts
}

/// The end of a ball's leg, or a knock between two. Each ball comes with the course that it was on.
#[derive(PartialEq)]
struct Event {
    time: f64,
    point: Vec2,
    ball: (usize, usize),
    other: Option<((usize, usize), DVec2)>,
}

impl Eq for Event {}

impl PartialOrd for Event {
    fn partial_cmp(&self, other: &Event) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A heap gives its greatest first, so the soonest is the greatest.
impl Ord for Event {
    fn cmp(&self, other: &Event) -> Ordering {
        let by_place =
            other.point.y.total_cmp(&self.point.y).then(other.point.x.total_cmp(&self.point.x));
        other.time.total_cmp(&self.time).then(by_place)
    }
}

struct Table<'a> {
    solids: &'a dyn Source,
    flights: Vec<Flight>,
    /// The box round each ball's leg.
    tree: Tree,
    events: BinaryHeap<Event>,
    impacts: Vec<Impact>,
}

impl Table<'_> {
    fn expect_turn(&mut self, ball: usize) {
        let flight = &mut self.flights[ball];
        if let Some(solid) = flight.trapped_by.take() {
            let (struck, point) = (Struck::Wall(solid), narrow(flight.start));
            self.impacts.push(Impact {
                ball,
                struck,
                time: 0.0,
                point,
                normal: self.solids.up(),
                crushed: true,
            });
        }
        let Some(ahead) =
            flight.ahead.as_ref().filter(|it| it.time < 1.0 || !it.touches.is_empty())
        else {
            return;
        };
        let normal = ahead.touches.first().map_or(DVec2::ZERO, |touch| touch.normal);
        let point = narrow(flight.path(ahead.time).at - normal * flight.figure.radius);
        self.events.push(Event {
            time: ahead.time,
            point,
            ball: (ball, flight.course),
            other: None,
        });
    }

    fn expect_knock(&mut self, a: usize, b: usize, now: f64) {
        let (one, other) = (&self.flights[a], &self.flights[b]);
        let span = one.until().min(other.until()) - now;
        if let Some((wait, normal)) = meeting(one.path(now), other.path(now), span)
            && !(one.is_stuck() && other.is_stuck())
        {
            let (time, other) = (now + wait, Some(((b, other.course), normal)));
            let point = narrow(one.path(time).at - normal * one.figure.radius);
            self.events.push(Event { time, point, ball: (a, one.course), other });
        }
    }

    fn handle(&mut self, Event { time, point, ball, other }: Event) {
        let is_current = |(ball, course): (usize, usize)| self.flights[ball].course == course;
        match other {
            None if is_current(ball) => {
                self.turn(ball.0);
                self.set_off(&[ball.0], time);
            }
            Some((other, normal)) if is_current(ball) && is_current(other) => {
                self.knock(ball.0, other.0, time, normal);
                let (struck, normal) = (Struck::Ball(other.0), narrow(normal));
                self.impacts.push(Impact {
                    ball: ball.0,
                    struck,
                    time: time as f32,
                    point,
                    normal,
                    crushed: false,
                });
                self.set_off(&[ball.0, other.0], time);
            }
            _ => {}
        }
    }

    /// Takes a ball to the end of its leg, and bounces it off what is there.
    fn turn(&mut self, ball: usize) {
        let Flight { trip, ahead, figure, .. } = &mut self.flights[ball];
        let impact = |number: usize, normal: DVec2, at: DVec2, time: f64, crushed: bool| {
            let (point, normal) = (narrow(at - normal * figure.radius), narrow(normal));
            Impact { ball, struck: Struck::Wall(number), time: time as f32, point, normal, crushed }
        };
        let Some(ahead) = ahead.take() else { return };
        trip.take(ahead, &mut |touch, at, time| {
            self.impacts.push(impact(touch.number, touch.normal, at, time, false));
            Reply::Bounce
        });
        if let Some(it) = trip.stopped_by.filter(|_| trip.is_crushed) {
            self.impacts.push(impact(it.number, it.normal, trip.at, trip.now, true));
            trip.carry_on();
        }
    }

    /// Lesson 12's knock. Only the ratio of the masses matters, and that can cope with an infinity.
    fn knock(&mut self, a: usize, b: usize, time: f64, normal: DVec2) {
        let (one, other) = (&self.flights[a], &self.flights[b]);
        let share = match (one.is_stuck(), other.is_stuck(), 1.0 / (1.0 + one.mass / other.mass)) {
            (true, _, _) => 0.0,
            (_, true, _) => 1.0,
            (_, _, share) if share.is_nan() => 0.5,
            (_, _, share) => share.clamp(0.0, 1.0),
        };
        let change =
            2.0 * normal * (other.path(time).velocity - one.path(time).velocity).dot(normal);
        for (ball, change) in [(a, change * share), (b, change * (share - 1.0))] {
            let flight = &mut self.flights[ball];
            if !flight.is_stuck() {
                let velocity = flight.trip.velocity + change;
                flight.knocks += 1;
                flight.jammed = (flight.knocks >= MOST_BOUNCES).then_some(velocity);
                flight.trip.knock(time, if flight.is_stuck() { DVec2::ZERO } else { velocity });
            }
        }
    }

    /// Starts the balls on new legs, and looks for what those will meet.
    fn set_off(&mut self, balls: &[usize], now: f64) {
        for &ball in balls {
            let flight = &mut self.flights[ball];
            if !flight.trip.is_over {
                flight.ahead =
                    Some(flight.trip.look(&Scene::new(self.solids, &flight.figure, flight.start)));
            }
            flight.course += 1;
            self.tree.refit_one(ball, flight.bounds());
        }
        for &ball in balls {
            self.expect_turn(ball);
            for other in self.tree.touching(self.flights[ball].bounds()) {
                if other != ball {
                    self.expect_knock(ball.min(other), ball.max(other), now);
                }
            }
        }
    }
}
