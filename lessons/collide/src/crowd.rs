//! A crowd. Each circle makes its own move. Then those that overlap are pushed apart, as in lesson
//! 09, and each push is a move too, so that it cannot put a circle in a wall.

use crate::mover::figure::Figure;
use crate::mover::scene::Scene;
use crate::mover::trip::{Reply, Trip};
use crate::mover::{Start, travel};
use crate::solids::Source;
use crate::wide::{at_angle, bounds};
use crate::{Response, Solids, overlapping_pairs};
use shapes::{Circle, Vec2};

/// The pushes are worked out this many times over before they are made, and made this many times.
const ROUNDS: usize = 3;
const PASSES: usize = 2;
/// Circles that are within this share of their radii may be pushed into each other, so they are
/// looked at too.
const NEARLY: f32 = 0.125;
/// All the pushes on a circle are added up. With many neighbours each push is weakened, to this
/// share of the overlap divided by their number. From 2 upwards, the crowd would shake.
const STIFFNESS: f32 = 1.75;
/// Multiples of this angle never point the same way twice.
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;

/// Moves each circle by its motion, sliding along the solids, and lets those that overlap shoulder
/// each other aside. No circle is ever pushed into a solid, or through one.
///
/// Between themselves the circles are soft. A crowd that presses on overlaps a little, and spreads
/// out over a few ticks when it stops. Circles on the very same spot part in ways that their places
/// in the list decide. A motion that is missing, NaN or infinite counts as none.
///
/// ```
/// # use collide::*;
/// let wall = [Rect::new(-9.0, -50.0, 4.0, 100.0)];
/// let mut crowd = [0.0, 6.0].map(|x| Circle::new(vec2(x, 0.0), 5.0));
/// for _ in 0..30 {
///     move_crowd(&mut crowd, &[Vec2::ZERO; 2], &wall);
/// }
/// assert_eq!(crowd.map(|circle| circle.center.x.round()), [0.0, 10.0]);
/// ```
pub fn move_crowd<S: Solids + ?Sized>(circles: &mut [Circle], motions: &[Vec2], solids: &S) {
    shoulder(circles, motions, &solids);
}

fn shoulder(circles: &mut [Circle], motions: &[Vec2], solids: &dyn Source) {
    // A circle is pushed by at most its radius in a tick. Most have no solid within that.
    let mut members = Vec::with_capacity(circles.len());
    for (number, circle) in circles.iter_mut().enumerate() {
        let motion = motions.get(number).copied().filter(|it| it.is_finite()).unwrap_or_default();
        let area = bounds(&[circle.center, circle.center + motion]).grown(2.0 * circle.radius);
        let mut member = Member {
            is_in_the_open: circle.radius > 0.0 && !solids.is_crowded(area),
            ..Member::default()
        };
        if member.is_in_the_open {
            solids.each_in(area, &mut |_, _| member.is_in_the_open = false);
        }
        if member.is_in_the_open {
            circle.center += motion;
        } else {
            let (figure, slide) = (Figure::round(circle.radius), &mut |_| Response::Slide);
            let moved = travel(&figure, circle.center, motion, solids, Start::Quietly, slide, None);
            (circle.center, member.is_crushed) = (moved.position, moved.crushed);
        }
        members.push(member);
    }

    let roomy = |it: &Circle| Circle::new(it.center, it.radius * (1.0 + NEARLY));
    let pairs = overlapping_pairs(&circles.iter().map(roomy).collect::<Vec<Circle>>());
    for &(a, b) in &pairs {
        members[a].neighbours += 1;
        members[b].neighbours += 1;
    }
    for _ in 0..PASSES {
        let pushes = pushes(circles, &members, &pairs);
        for ((circle, member), push) in circles.iter_mut().zip(&members).zip(pushes) {
            let push = push.clamp_length_max(circle.radius.max(0.0) / PASSES as f32);
            if push == Vec2::ZERO || !push.is_finite() || member.is_crushed {
                continue;
            }
            circle.center = match member.is_in_the_open {
                true => circle.center + push,
                false => pushed(*circle, push, solids),
            };
        }
    }
}

#[derive(Default)]
struct Member {
    is_in_the_open: bool,
    is_crushed: bool,
    neighbours: u32,
}

/// How far each circle should go. Every round works from the places that the last one left, so the
/// order of the list does not matter.
fn pushes(circles: &[Circle], members: &[Member], pairs: &[(usize, usize)]) -> Vec<Vec2> {
    let mut pushes = vec![Vec2::ZERO; circles.len()];
    for _ in 0..ROUNDS {
        let before = pushes.clone();
        for &(a, b) in pairs {
            let offset = (circles[a].center - circles[b].center) + (before[a] - before[b]);
            let distance = offset.length();
            let depth = (circles[a].radius + circles[b].radius - distance).max(0.0);
            let way = match distance > 0.0 {
                true => offset / distance,
                false => at_angle((a * circles.len() + b) as f64 * GOLDEN_ANGLE).as_vec2(),
            };
            let crowding = members[a].neighbours.max(members[b].neighbours) as f32;
            let push = way * depth * (STIFFNESS / crowding).min(0.5);
            pushes[a] += push;
            pushes[b] -= push;
        }
    }
    pushes
}

/// Slides a circle among the solids, as they are at the end of the tick.
fn pushed(circle: Circle, push: Vec2, solids: &dyn Source) -> Vec2 {
    let (figure, at, push) =
        (Figure::round(circle.radius), circle.center.as_dvec2(), push.as_dvec2());
    let scene = Scene::new(solids, &figure, at);
    scene.focused(scene.area(at, at + push), |scene| {
        let trip = Trip::frozen(at, push, 1.0).run(scene, &mut |_, _, _| Reply::Slide);
        trip.end(scene).unwrap_or(circle.center)
    })
}
