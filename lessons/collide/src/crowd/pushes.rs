//! How hard the circles of a crowd push each other.

use crate::overlapping_pairs;
use crate::wide::at_angle;
use shapes::{Circle, Vec2};

/// The pushes are worked out this many times over before they are made.
const ROUNDS: usize = 4;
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

/// Two circles that are near each other.
struct Pair {
    numbers: [u32; 2],
    /// From the second to the first, and their radii together.
    offset: Vec2,
    reach: f32,
    /// The share of their overlap that each is pushed by.
    share: f32,
}

/// How far each circle should go, now that it has made its step. Every round works from the places
/// that the last one left, so the order of the list does not matter.
pub fn pushes(circles: &[Circle], steps: &[Vec2]) -> Vec<Vec2> {
    let roomy = |it: &Circle| Circle::new(it.center, it.radius * (1.0 + NEARLY));
    let near = overlapping_pairs(&circles.iter().map(roomy).collect::<Vec<Circle>>());
    let (mut neighbours, mut jams) = (vec![0; circles.len()], vec![0.0; circles.len()]);
    for &(a, b) in &near {
        neighbours[a] += 1;
        neighbours[b] += 1;
    }
    let pair = |&(a, b): &(usize, usize)| {
        let (offset, reach) =
            (circles[a].center - circles[b].center, circles[a].radius + circles[b].radius);
        let at_first = offset - (steps[a] - steps[b]);
        let jam = (1.0 - at_first.length() / reach) * JAMMED.recip();
        for (one, closing) in [(a, -at_first.dot(steps[a])), (b, at_first.dot(steps[b]))] {
            jams[one] = larger(jam * f32::from(closing > 0.0), jams[one]);
        }
        let share = STIFFNESS / larger(neighbours[a].max(neighbours[b]) as f32, 2.0 * STIFFNESS);
        Pair { numbers: [a as u32, b as u32], offset, reach, share }
    };
    let pairs: Vec<Pair> = near.iter().map(pair).collect();

    let taken_back = |(step, jam): (&Vec2, f32)| -step * jam.min(1.0);
    let mut pushes: Vec<Vec2> = steps.iter().zip(jams).map(taken_back).collect();
    for _ in 0..ROUNDS {
        let before = pushes.clone();
        for pair in &pairs {
            let [a, b] = pair.numbers.map(|it| it as usize);
            let offset = pair.offset + (before[a] - before[b]);
            let distance = offset.length();
            let size = larger(pair.reach - distance, 0.0) * pair.share;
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

/// `max`, in one instruction. If the first is NaN, it gives the second.
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
