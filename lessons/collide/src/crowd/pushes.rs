//! How hard the circles of a crowd push each other.

use crate::grid::pairs::layered_grid;
use crate::grid::tally::{Tally, numbered};
use crate::wide::at_angle;
use shapes::{Circle, Vec2};

/// The pushes are worked out this many times over before they are made.
const ROUNDS: usize = 2;
/// A circle that starts a tick this far into one that is ahead of it, as a share of their radii,
/// takes its whole move back. So the pressure in a jam does not grow with the size of the crowd.
const JAMMED: f32 = 0.1;
/// Circles that are within this share of their radii may be pushed into each other, so they are
/// looked at too.
const NEARLY: f32 = 0.125;
/// All the pushes on a circle are added up. With many neighbours each push is weakened, to this
/// share of the overlap divided by their number. From 2 upwards, the crowd would shake.
const STIFFNESS: f32 = 1.75;
/// Multiples of this angle never point the same way twice.
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
/// Room is made at once for this many pairs a circle, so that the list is seldom moved as it grows.
const PAIRS_EACH: usize = 12;

/// How far each circle should go, now that it has made its step. Every round works from the places
/// that the last one left, so the order of the list does not matter.
pub fn pushes(circles: &[Circle], steps: &[Vec2]) -> Vec<Vec2> {
    let pairs = near_pairs(circles);
    let (mut neighbours, mut jams) = (vec![0; circles.len()], vec![0.0; circles.len()]);
    for &(a, b) in &pairs {
        let at_first = circles[a].center - circles[b].center - (steps[a] - steps[b]);
        let depth = 1.0 - at_first.length() / (circles[a].radius + circles[b].radius);
        for (one, closing) in [(a, -at_first.dot(steps[a])), (b, at_first.dot(steps[b]))] {
            neighbours[one] += 1;
            jams[one] = larger(depth * JAMMED.recip() * f32::from(closing > 0.0), jams[one]);
        }
    }
    let member = |((&circle, step), (jam, neighbours)): ((&Circle, &Vec2), (f32, u32))| Member {
        circle,
        push: -step * jam.min(1.0),
        share: STIFFNESS / larger(neighbours as f32, 2.0 * STIFFNESS),
    };
    let found = jams.into_iter().zip(neighbours);
    let mut members: Vec<Member> = circles.iter().zip(steps).zip(found).map(member).collect();
    let mut pushes: Vec<Vec2> = members.iter().map(|it| it.push).collect();
    for _ in 0..ROUNDS {
        members.iter_mut().zip(&pushes).for_each(|(it, &push)| it.push = push);
        for &(a, b) in &pairs {
            let (one, other) = (&members[a], &members[b]);
            let offset = one.circle.center - other.circle.center + (one.push - other.push);
            let (distance, reach) = (offset.length(), one.circle.radius + other.circle.radius);
            let size = larger(reach - distance, 0.0) * smaller(one.share, other.share);
            let push = match distance > 0.0 {
                true => offset * (size / distance),
                false => {
                    at_angle((a as f64 * circles.len() as f64 + b as f64) * GOLDEN_ANGLE).as_vec2()
                        * size
                }
            };
            pushes[a] += push;
            pushes[b] -= push;
        }
    }
    pushes
}

/// A circle as a round starts.
struct Member {
    circle: Circle,
    push: Vec2,
    /// The most of an overlap that it is pushed by, or pushes another by.
    share: f32,
}

fn near_pairs(circles: &[Circle]) -> Vec<(usize, usize)> {
    let mut balls = numbered(circles);
    balls.iter_mut().for_each(|ball| ball.circle.radius *= 1.0 + NEARLY);
    let pairs = Vec::with_capacity(PAIRS_EACH * circles.len());
    let mut tally = Tally { pairs, ..Tally::default() };
    layered_grid(balls, &mut tally);
    tally.pairs
}

/// `max`, in one instruction. If the first is NaN, it gives the second.
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
