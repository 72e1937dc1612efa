//! Moving any shape among any solids. Every mover in the library is built from these parts.
//!
//! | File | Its job |
//! | --- | --- |
//! | `figure`, `piece`, `scene` | makes the mover a point among grown convex pieces, and sets the margin |
//! | `touch`, `turning` | sweeps it |
//! | `trip`, `planes` | the loop, which sweeps and responds |
//! | `push_out`, `search`, `edge` | gets it out of what it starts in, and rounds its last place |

pub mod bumps;
mod edge;
pub mod figure;
pub mod lessons;
pub mod piece;
mod planes;
pub mod push_out;
pub mod scene;
mod search;
pub mod touch;
pub mod trip;
mod turning;

use crate::solids::Source;
use crate::wide::narrow;
use crate::{Shape, Solids};
use bumps::{Bump, Moved, Response};
use figure::Figure;
use push_out::Place;
use scene::Scene;
use shapes::{Circle, Vec2};
use trip::{Reply, Respond, Trip};

/// Moves a shape for one tick, while the solids make their own moves, and asks `respond` what to
/// do about each one that it meets.
///
/// ```
/// # use collide::*;
/// let mut world = World::new();
/// let glass = world.add(Segment::new(vec2(4.0, -9.0), vec2(4.0, 9.0)));
/// let post = world.add(Circle::new(vec2(12.0, 0.0), 3.0));
///
/// let bullet = Circle::new(vec2(0.0, 0.0), 1.0);
/// let moved = move_shape(bullet, vec2(50.0, 0.0), &world, |bump| {
///     if bump.index == glass { Response::Pass } else { Response::Stop }
/// });
/// assert_eq!((moved.position, moved.stopped_by), (vec2(8.0, 0.0), Some(post)));
/// ```
///
/// It asks first, at time 0, about any solids that the shape starts inside. The shape is then put
/// out of those that it may not pass, by the shortest way. A solid that moves is asked about only
/// once, and it pushes a shape that is in its way.
///
/// If the motion is NaN or infinite, the shape stays where it is.
pub fn move_shape<S: Solids + ?Sized>(
    shape: impl Into<Shape>,
    motion: Vec2,
    solids: &S,
    mut respond: impl FnMut(Bump) -> Response,
) -> Moved {
    let shape = shape.into();
    let figure = Figure::new(shape.corners(), shape.radius(), shape.position());
    travel(&figure, shape.position(), motion, &solids, Start::Asks, &mut respond, None)
}

/// Is the game told of the solids that a mover starts inside?
#[derive(PartialEq)]
pub enum Start {
    Asks,
    Quietly,
}

/// `route` is given each place at which the mover turns.
pub fn travel(
    figure: &Figure,
    from: Vec2,
    motion: Vec2,
    solids: &dyn Source,
    start: Start,
    respond: &mut dyn FnMut(Bump) -> Response,
    mut route: Option<&mut Vec<Vec2>>,
) -> Moved {
    let stays = Moved { position: from, velocity: Vec2::ZERO, stopped_by: None, crushed: false };
    if !(from + motion).is_finite() {
        return stays;
    }
    let at = from.as_dvec2();
    let scene = Scene::new(solids, figure, at);
    scene.focused(scene.area(at, at + motion.as_dvec2()), |scene| {
        if scene.is_empty() {
            return Moved { position: from + motion + 0.0, velocity: motion + 0.0, ..stays };
        }
        let (place, mut trip) = (Place::new(scene, at, 0.0), Trip::new(at, motion.into()));
        let mut stopped_by = None;
        if !place.is_free() {
            for (index, normal) in if start == Start::Asks { place.inside() } else { Vec::new() } {
                match respond(Bump { index, time: 0.0, position: from, normal: narrow(normal) }) {
                    Response::Pass => trip.passed.push(index),
                    Response::Stop => stopped_by = stopped_by.or(Some(index)),
                    Response::Slide | Response::Bounce => {}
                }
            }
            match (Place { passed: &trip.passed, ..place }).push_out(motion.into()) {
                Ok(free) => trip.at = free,
                Err(number) => return Moved { stopped_by: Some(number), crushed: true, ..stays },
            }
            if stopped_by.is_some() {
                trip.knock(0.0, glam::DVec2::ZERO);
            }
        }
        let reply: Respond = &mut |touch, at, time| {
            let settled = (start == Start::Asks).then(|| Place::new(scene, at, time).settle());
            let (position, normal) =
                (settled.flatten().unwrap_or(narrow(at)), narrow(touch.normal));
            match respond(Bump { index: touch.number, time: time as f32, position, normal }) {
                Response::Pass => Reply::Pass,
                Response::Slide => Reply::Slide,
                Response::Bounce => Reply::Bounce,
                Response::Stop => Reply::Stop,
            }
        };
        while !trip.is_over {
            trip.take(trip.look(scene), reply);
            if let Some(route) = route.as_mut().filter(|_| !trip.is_over) {
                route.push(narrow(trip.at));
            }
            // Only a solid that moves could set it going again.
            trip.is_over |=
                trip.stopped_by.is_some() && scene.is_still(scene.area(trip.at, trip.at));
        }
        Moved {
            position: trip.end(scene).unwrap_or(from),
            velocity: if trip.is_crushed { Vec2::ZERO } else { narrow(trip.own) },
            stopped_by: stopped_by.or(trip.stopped_by.map(|touch| touch.number)),
            crushed: trip.is_crushed,
        }
    })
}

/// Slides a circle among the solids, as they are at the end of the tick.
pub fn pushed(circle: Circle, push: Vec2, solids: &dyn Source) -> Vec2 {
    let (figure, at, push) =
        (Figure::round(circle.radius), circle.center.as_dvec2(), push.as_dvec2());
    let scene = Scene::new(solids, &figure, at);
    scene.focused(scene.area(at, at + push), |scene| {
        let trip = Trip::frozen(at, push, 1.0).run(scene, &mut |_, _, _| Reply::Slide);
        trip.end(scene).unwrap_or(circle.center)
    })
}
