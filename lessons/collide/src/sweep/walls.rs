//! Which of many walls does a path meet first? At a joint it meets several at once.

use crate::mover::piece::MARGIN;
use crate::sweep::segments::{first_touch, wall_normal};
use crate::wide::{bounds, extent};
use shapes::{Hit, Segment, Vec2};

/// The first wall along the path, whatever order the walls are listed in.
///
/// ```
/// # use collide::*;
/// let path = Segment::new(vec2(0.0, 0.0), vec2(10.0, 0.0));
/// let walls = [8.0, 5.0].map(|x| Segment::new(vec2(x, -9.0), vec2(x, 9.0)));
/// assert_eq!(nearest_hit(path, &walls), Some(Hit { time: 0.5, normal: vec2(-1.0, 0.0) }));
/// ```
pub fn nearest_hit(path: Segment, walls: &[Segment]) -> Option<Hit> {
    nearest_of(path, walls.iter().copied())
}

/// The earlier of two hits. At a joint both come at once, and the more head-on one counts.
pub fn first_of(a: Option<Hit>, b: Option<Hit>, motion: Vec2) -> Option<Hit> {
    let (Some(first), Some(second)) = (a, b) else { return a.or(b) };
    let wins_a_tie = is_more_head_on(second.normal, first.normal, motion);
    if second.time < first.time || second.time == first.time && wins_a_tie { b } else { a }
}

pub fn nearest_of(path: Segment, walls: impl Iterator<Item = Segment> + Clone) -> Option<Hit> {
    let (mut nearest, mut tied) = (None::<Hit>, false);
    for wall in walls.clone() {
        let Some(time) = first_touch(path, wall) else { continue };
        if nearest.is_none_or(|hit| time <= hit.time) {
            tied = nearest.is_some_and(|hit| time == hit.time);
            let hit = Hit { time, normal: wall_normal(path, wall) };
            nearest = first_of(nearest, Some(hit), path.end - path.start);
        }
    }
    let hit = nearest?;
    if !tied || path.start == path.end {
        return nearest;
    }
    let at_once = walls.filter(|&wall| first_touch(path, wall) == Some(hit.time));
    visible(path, hit.time, at_once).or(nearest)
}

/// The hit on a wall that the path can see. At a seam in a floor, the side of the next tile is
/// touched at the same moment as the floor that hides it, and would trip the mover up.
///
/// The walls leave the joint like spokes. Only the nearest spoke on each hand can be seen.
fn visible(path: Segment, time: f32, walls: impl Iterator<Item = Segment>) -> Option<Hit> {
    let (joint, motion) = (path.at(time), path.end - path.start);
    let rounding =
        |wall: Segment| (MARGIN * extent(bounds(&[path.start, wall.start, wall.end]))) as f32;
    let mut nearest: [Option<(f32, Segment)>; 2] = [None; 2];
    for wall in walls {
        for (root, tip) in [(wall.start, wall.end), (wall.end, wall.start)] {
            let spoke = (tip - root).normalize_or_zero();
            let (ahead, across) = (spoke.dot(motion), spoke.perp_dot(motion));
            for (hand, on_it) in nearest.iter_mut().zip([across <= 0.0, across >= 0.0]) {
                let is_nearer = hand.is_none_or(|(best, _)| ahead < best);
                if on_it && is_nearer && tip.distance(joint) > rounding(wall) {
                    *hand = Some((ahead, wall));
                }
            }
        }
    }
    let in_front = |a: Segment, b: Segment| {
        let out = wall_normal(path, b);
        (a.start - joint).dot(out).max((a.end - joint).dot(out)) > rounding(a).max(rounding(b))
    };
    let [left, right] = nearest.map(|hand| hand.map(|(_, wall)| wall));
    let seen = |wall: Option<Segment>, other: Option<Segment>| {
        let wall = wall?;
        let hidden = other.is_some_and(|other| in_front(other, wall) && !in_front(wall, other));
        (!hidden).then(|| Hit { time, normal: wall_normal(path, wall) })
    };
    first_of(seen(left, right), seen(right, left), motion)
}

/// Is normal `a` met more head-on than `b`? Of two that are equally so, a floor or ceiling
/// comes before a wall, then the one that points up, and then the one that points left.
fn is_more_head_on(a: Vec2, b: Vec2, motion: Vec2) -> bool {
    let rank = |normal: Vec2| (normal.dot(motion), normal.x.abs(), normal.y, normal.x);
    rank(a) < rank(b)
}
