//! The loop that every mover shares: sweep, stop short, ask the game, turn, and sweep again.
//! The one rule: never take a step that you have not tested.

use crate::{Bump, Moved, Response};
use shapes::{Hit, Segment, Vec2};

/// A mover that still has motion left after this many turns waits for the next tick.
pub const MOST_TURNS: usize = 16;
/// How many skins a mover will back out of a corner. A 1° wedge is one skin wide after 57.
const DEEPEST_CORNER: f32 = 256.0;
/// A motion that goes into a wall by less than this share of its length is running along it.
const ALONG: f32 = 4.0 * f32::EPSILON;

/// The gap to keep from a wall: four to eight steps of an `f32`, for numbers as large as these.
pub fn skin(places: &[Vec2]) -> f32 {
    let largest = places.iter().fold(0.0, |most: f32, at| most.max(at.x.abs()).max(at.y.abs()));
    largest * 4.0 * f32::EPSILON
}

/// One straight part of a move.
#[derive(Clone, Copy)]
pub struct Leg<'a> {
    pub path: Segment,
    /// The motion that was asked for. The path's end has been rounded.
    pub motion: Vec2,
    /// The things that the game has let the mover through, in order.
    pub passed: &'a [usize],
}

impl Leg<'_> {
    pub fn heeds(&self, index: usize) -> bool {
        self.passed.binary_search(&index).is_err()
    }
}

/// A hit on one thing in the list.
#[derive(Clone, Copy)]
pub struct Touch {
    pub index: usize,
    pub hit: Hit,
    pub skin: f32,
}

/// A list of obstacles, as one kind of mover sees it.
pub trait Obstacles {
    /// What the leg meets first: nothing, one thing, or several at the same moment.
    fn first(&self, leg: Leg) -> Vec<Touch>;

    /// A safe place to stop for those touches.
    fn stop(&self, leg: Leg, touches: &[Touch]) -> Vec2 {
        let (mut time, mut skin, mut out) = (1.0_f32, 0.0_f32, Vec2::ZERO);
        for (number, touch) in touches.iter().enumerate() {
            (time, skin) = (time.min(touch.hit.time), skin.max(touch.skin));
            if number == 0 || touches[number - 1].hit.normal != touch.hit.normal {
                out += touch.hit.normal;
            }
        }
        stop_short(leg.path, Hit { time, normal: out.normalize_or_zero() }, skin, &|path| {
            self.first(Leg { path, motion: path.end - path.start, ..leg }).is_empty()
        })
    }

    /// Where a leg that meets nothing ends.
    fn arrive(&self, leg: Leg) -> Vec2 {
        leg.path.end
    }
}

/// A tested place a skin off the wall. In a corner, it backs along the path until there is room.
/// Rounding may take that step into a wall that the path only skims, so next it tries a little to
/// each side. Last, it does without the skin.
pub fn stop_short(path: Segment, hit: Hit, skin: f32, is_clear: &dyn Fn(Segment) -> bool) -> Vec2 {
    let touch = path.at(hit.time);
    let distance = touch.distance(path.start);
    let off = hit.normal * skin;
    let aside = (touch - path.start).perp().normalize_or_zero() * skin / 2.0;
    for (out, mut back) in [(off, 0.0), (off + aside, 0.0), (off - aside, 0.0), (Vec2::ZERO, 1.0)] {
        while back <= DEEPEST_CORNER {
            let short = if back * skin < distance {
                touch + (path.start - touch) * (back * skin / distance)
            } else {
                path.start
            };
            if is_clear(Segment::new(path.start, short + out)) {
                return short + out;
            }
            if short == path.start {
                break;
            }
            back = (back * 2.0).max(1.0);
        }
    }
    path.start
}

/// Makes a move, asking `respond` about each thing that is met. `passed` must be in order.
pub fn travel(
    from: Vec2,
    motion: Vec2,
    obstacles: &dyn Obstacles,
    mut passed: Vec<usize>,
    respond: &mut dyn FnMut(Bump) -> Response,
) -> Moved {
    let (mut position, mut velocity, mut heading) = (from, motion, motion);
    let (mut elapsed, mut turns, mut last_two) = (0.0, 0, [None; 2]);
    while turns < MOST_TURNS {
        let rest = velocity * (1.0 - elapsed);
        let leg =
            Leg { path: Segment::new(position, position + rest), motion: rest, passed: &passed };
        if !leg.path.end.is_finite() {
            return Moved { position, velocity: Vec2::ZERO };
        }
        let mut touches = obstacles.first(leg);
        if touches.is_empty() {
            return Moved { position: obstacles.arrive(leg), velocity };
        }
        touches.sort_by(|a, b| more_head_on(a.hit.normal, b.hit.normal, rest));
        let stop = obstacles.stop(leg, &touches);
        let soonest = touches.iter().fold(1.0, |time, touch| touch.hit.time.min(time));
        let time = elapsed + (1.0 - elapsed) * soonest;

        let mut response = Response::Pass;
        touches.retain(|&Touch { index, hit, .. }| {
            let answer = respond(Bump { index, time, position: stop, normal: hit.normal });
            if answer == Response::Pass {
                passed.insert(passed.partition_point(|&other| other < index), index);
            }
            response = response.max(answer);
            answer != Response::Pass
        });
        let Some(&Touch { hit: Hit { normal, .. }, skin, .. }) = touches.first() else { continue };

        (position, elapsed, turns) = (stop, time, turns + 1);
        let along = along_them_all(velocity, &touches);
        // A slide ends in a corner: it would go backwards, or to and fro between two walls.
        let is_this_wall =
            |(out, at): (Vec2, Vec2)| out == normal && (stop - at).dot(out).abs() <= skin;
        let [before_last, last] = last_two.map(|wall| wall.is_some_and(is_this_wall));
        let cornered = along.dot(heading) <= 0.0 || before_last && !last;
        match response {
            Response::Bounce => {
                velocity = along + (along - velocity);
                (heading, last_two) = (velocity, [None; 2]);
            }
            Response::Slide if !cornered => {
                (velocity, last_two) = (along, [last_two[1], Some((normal, stop))])
            }
            _ => return Moved { position, velocity: Vec2::ZERO },
        }
    }
    Moved { position, velocity }
}

/// Puts the more head-on of two normals first. Of two that are equally so, a floor or ceiling
/// comes before a wall, then the one that points up, and then the one that points left.
pub fn more_head_on(a: Vec2, b: Vec2, motion: Vec2) -> std::cmp::Ordering {
    let rank = |normal: Vec2| (normal.dot(motion), normal.x.abs(), normal.y, normal.x);
    rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal)
}

/// The part of the velocity that goes into none of the things touched.
fn along_them_all(velocity: Vec2, touches: &[Touch]) -> Vec2 {
    let normals = || touches.iter().map(|touch| touch.hit.normal);
    if normals().all(|normal| velocity.dot(normal) >= 0.0) {
        return velocity; // Only the rounding of the path's end made it touch.
    }
    normals()
        .filter(|&normal| velocity.dot(normal) < 0.0)
        .map(|normal| normal.perp() * velocity.dot(normal.perp()))
        .find(|way| normals().all(|normal| way.dot(normal) >= -ALONG * way.length()))
        .unwrap_or(Vec2::ZERO)
}
