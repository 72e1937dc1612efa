//! A crowd. Each circle makes its own move. Then those that overlap are pushed apart, as in lesson
//! 09, and each push is a move too, so that it cannot put a circle in a wall.

use crate::mover::figure::Figure;
use crate::mover::scene::Scene;
use crate::mover::trip::{Reply, Trip};
use crate::mover::{Start, travel};
use crate::solids::{Source, Thing};
use crate::wide::{at_angle, bounds, holds};
use crate::{Response, Solids, boxes_overlap, overlapping_pairs};
use shapes::{Circle, Rect, Vec2};
use std::ops::Range;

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
/// A circle that stays this many radii from a solid is clear of it, whatever the rounding.
const CLEAR: f32 = 1.01;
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
    let (mut members, mut things) = (Vec::with_capacity(circles.len()), Vec::new());
    for (number, circle) in circles.iter_mut().enumerate() {
        let motion = motions.get(number).copied().filter(|it| it.is_finite()).unwrap_or_default();
        // A circle is pushed by at most its radius in a tick, so one search does for the whole of it.
        let (mut area, first) = (swept(*circle, motion).grown(circle.radius), things.len());
        match circle.radius > 0.0 && !solids.is_crowded(area) {
            true => solids.each_in(area, &mut |number, it| things.push((number, it, it.bounds()))),
            false => area = crate::wide::NOWHERE,
        }
        let (near, from) = (Near { things: &things[first..], area, all: solids }, circle.center);
        let mut is_crushed = false;
        if near.is_clear(*circle, motion) {
            circle.center += motion;
        } else {
            let (figure, slide) = (Figure::round(circle.radius), &mut |_| Response::Slide);
            let moved = travel(&figure, from, motion, &near, Start::Quietly, slide, None);
            (circle.center, is_crushed) = (moved.position, moved.crushed);
        }
        members.push(Member {
            step: circle.center - from,
            is_crushed,
            area,
            things: first..things.len(),
        });
    }

    let pushes = pushes(circles, &members);
    for ((circle, member), push) in circles.iter_mut().zip(members).zip(pushes) {
        let push = push.clamp_length_max(circle.radius.max(0.0));
        if push != Vec2::ZERO && push.is_finite() && !member.is_crushed {
            let near = Near { things: &things[member.things], area: member.area, all: solids };
            circle.center = match near.is_clear(*circle, push) {
                true => circle.center + push,
                false => pushed(*circle, push, &near),
            };
        }
    }
}

struct Member {
    /// The move that it has made.
    step: Vec2,
    is_crushed: bool,
    /// Where the solids in this area are, in the list of those that have been found.
    area: Rect,
    things: Range<usize>,
}

/// The solids in an area, which have been found already, each with its number and its bounds.
struct Near<'a> {
    things: &'a [(usize, Thing<'a>, Rect)],
    area: Rect,
    all: &'a dyn Source,
}

impl Near<'_> {
    /// Is the move plainly in the open? This only saves time.
    fn is_clear(&self, circle: Circle, motion: Vec2) -> bool {
        let is_apart = |&(_, _, Rect { min, max }): &(usize, Thing, Rect)| {
            let out = circle.center - circle.center.max(min).min(max);
            out.dot(out) + out.dot(motion).min(0.0) > circle.radius * CLEAR * out.length()
        };
        holds(self.area, swept(circle, motion)) && self.things.iter().all(is_apart)
    }
}

impl Source for Near<'_> {
    fn each_in<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
        if !holds(self.area, area) {
            return self.all.each_in(area, visit);
        }
        self.things.iter().filter(|it| boxes_overlap(it.2, area)).for_each(|it| visit(it.0, it.1));
    }

    fn is_crowded(&self, area: Rect) -> bool {
        !holds(self.area, area) && self.all.is_crowded(area)
    }

    fn up(&self) -> Vec2 {
        self.all.up()
    }
}

fn swept(circle: Circle, motion: Vec2) -> Rect {
    bounds(&[circle.center, circle.center + motion]).grown(circle.radius)
}

/// How far each circle should go. Every round works from the places that the last one left, so the
/// order of the list does not matter.
fn pushes(circles: &[Circle], members: &[Member]) -> Vec<Vec2> {
    let roomy = |it: &Circle| Circle::new(it.center, it.radius * (1.0 + NEARLY));
    let pairs = overlapping_pairs(&circles.iter().map(roomy).collect::<Vec<Circle>>());
    let (mut neighbours, mut jams) = (vec![0.0_f32; circles.len()], vec![0.0_f32; circles.len()]);
    for &(a, b) in &pairs {
        let (step_a, step_b) = (members[a].step, members[b].step);
        let offset = (circles[a].center - step_a) - (circles[b].center - step_b);
        let jam = (1.0 - offset.length() / (circles[a].radius + circles[b].radius)) / JAMMED;
        for (one, is_behind) in [(a, offset.dot(step_a) < 0.0), (b, offset.dot(step_b) > 0.0)] {
            neighbours[one] += 1.0;
            jams[one] = jams[one].max(if is_behind { jam } else { 0.0 });
        }
    }
    let mut pushes: Vec<Vec2> =
        members.iter().zip(jams).map(|(it, jam)| -it.step * jam.min(1.0)).collect();
    for _ in 0..ROUNDS {
        let before = pushes.clone();
        for &(a, b) in &pairs {
            let offset = (circles[a].center - circles[b].center) + (before[a] - before[b]);
            let distance = offset.length();
            let depth = (circles[a].radius + circles[b].radius - distance).max(0.0);
            let way = match distance > 0.0 {
                true => offset / distance,
                false => at_angle((a * circles.len() + b) as f64 * GOLDEN_ANGLE).as_vec2(),
            };
            let push = way * depth * (STIFFNESS / neighbours[a].max(neighbours[b])).min(0.5);
            pushes[a] += push;
            pushes[b] -= push;
        }
    }
    pushes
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
