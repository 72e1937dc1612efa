//! Sliding a hitbox. The sweeps of all its corners become walls for one point, its position,
//! and lesson 05 already knows how to slide a point.

use crate::parts::{Leg, Obstacles, Touch, first_walls, passes_by, skin, travel};
use crate::sweep::hitbox::{each_wall, overlap_at};
use crate::{Bump, Moved, Response, first_touch};
use shapes::{Rect, Segment, Vec2, vec2};

/// Where a hitbox ends up when it tries to move. `shape` is its corners, measured from its
/// position. It should start clear of the obstacles, or just touching them.
///
/// ```
/// # use collide::*;
/// let shape = Rect::new(0.0, 0.0, 4.0, 4.0).corners();
/// let wall = vec![vec2(10.0, -50.0), vec2(10.0, 50.0)];
/// let end = slide_hitbox(&shape, vec2(0.0, 0.0), vec2(20.0, 8.0), &[wall]);
/// // It stops a skin's width from the wall, and keeps all of its motion along it.
/// assert!(end.x < 6.0 && end.distance(vec2(6.0, 8.0)) < 0.02);
/// ```
pub fn slide_hitbox(shape: &[Vec2], from: Vec2, motion: Vec2, obstacles: &[Vec<Vec2>]) -> Vec2 {
    slide_hitbox_with(shape, from, motion, obstacles, |_| Response::Slide).position
}

/// Moves a hitbox as [`slide_hitbox`] does, but asks `respond` what to do at each obstacle.
///
/// ```
/// # use collide::*;
/// let shape = Rect::new(0.0, 0.0, 4.0, 4.0).corners();
/// let walls = [vec![vec2(10.0, -50.0), vec2(10.0, 50.0)]];
/// let moved = slide_hitbox_with(&shape, Vec2::ZERO, vec2(20.0, 8.0), &walls, |_| Response::Bounce);
/// assert_eq!(moved.velocity, vec2(-20.0, 8.0));
/// ```
pub fn slide_hitbox_with(
    shape: &[Vec2],
    from: Vec2,
    motion: Vec2,
    obstacles: &[Vec<Vec2>],
    mut respond: impl FnMut(Bump) -> Response,
) -> Moved {
    let fences = Fences { shape, bounds: bounds(shape), obstacles };
    match fences.step_clear(from, motion) {
        Some(from) => travel(from, motion, &fences, Vec::new(), &mut respond),
        None => Moved { position: from, velocity: Vec2::ZERO },
    }
}

struct Fences<'a> {
    shape: &'a [Vec2],
    bounds: Rect,
    obstacles: &'a [Vec<Vec2>],
}

impl Fences<'_> {
    /// The obstacles that are near the path, each with its number and the skin that suits it.
    fn near(&self, path: Segment) -> impl Iterator<Item = (usize, &[Vec2], f32)> {
        self.obstacles.iter().enumerate().filter_map(move |(index, obstacle)| {
            let Rect { min, max } = bounds(obstacle);
            let (low, high) = (min - self.bounds.max, max - self.bounds.min);
            let skin = skin(&[min, max, low, high]);
            (!passes_by(path, low - skin, high + skin)).then_some((index, &obstacle[..], skin))
        })
    }

    fn meets(&self, place: Vec2, obstacle: &[Vec2]) -> bool {
        let mut meets = overlap_at(self.shape, place, obstacle);
        each_wall(self.shape, obstacle, |wall| {
            meets |= first_touch(Segment::new(place, place), wall).is_some();
        });
        meets
    }

    /// A point that is right on a wall may leave it either way, but a hitbox must leave outwards.
    /// So one that starts in contact first steps a skin's width into the open, if there is room.
    fn step_clear(&self, from: Vec2, motion: Vec2) -> Option<Vec2> {
        if !(from + motion).is_finite() {
            return None;
        }
        let near = |place: Vec2| self.near(Segment::new(place, place));
        let round = |skin: f32| WAYS.map(|(x, y)| from + vec2(x, y) * skin);
        // No small step leaves an obstacle that the hitbox is well inside, so that one is let be.
        let is_in_the_way = |place: Vec2, obstacle: &[Vec2], skin: f32| {
            self.meets(place, obstacle) && round(skin).iter().any(|&by| !self.meets(by, obstacle))
        };
        let touched = near(from).filter(|&(_, obstacle, skin)| is_in_the_way(from, obstacle, skin));
        let Some(skin) = touched.map(|(_, _, skin)| skin).reduce(f32::max) else {
            return Some(from);
        };
        let is_open =
            |place: Vec2| !near(place).any(|(_, obstacle, _)| is_in_the_way(place, obstacle, skin));
        // A place that is only just open may be on the wrong side of a fence, which is rounded.
        let has_room =
            |place: Vec2| WAYS.iter().all(|&(x, y)| is_open(place + vec2(x, y) * skin / 3.0));
        round(skin).into_iter().find(|&place| has_room(place)).or_else(|| {
            // In the tip of a wedge there is no room, but it came in from the open and can go back.
            let is_clear = |motion: Vec2| {
                let path = Segment::new(from, from + motion);
                self.first(Leg { path, motion, passed: &[] }).is_empty()
            };
            let goes_in = |step: Vec2| {
                let is_buried =
                    |obstacle| round(skin).iter().all(|&at| self.meets(at + step, obstacle));
                is_clear(step) && near(from + step).any(|(_, obstacle, _)| is_buried(obstacle))
            };
            let steps = [motion.clamp_length_max(OUT_OF_A_WEDGE * skin), motion];
            (is_clear(Vec2::ZERO) && !steps.into_iter().any(goes_in)).then_some(from)
        })
    }
}

/// This many skins out, even a 1° wedge has room.
const OUT_OF_A_WEDGE: f32 = 256.0;

/// The steps to try, straight ones first.
const WAYS: [(f32, f32); 8] = [
    (0.0, -1.0),
    (0.0, 1.0),
    (-1.0, 0.0),
    (1.0, 0.0),
    (-1.0, -1.0),
    (1.0, -1.0),
    (-1.0, 1.0),
    (1.0, 1.0),
];

impl Obstacles for Fences<'_> {
    fn first(&self, leg: Leg) -> Vec<Touch> {
        let mut met = Vec::new();
        for (index, obstacle, _) in self.near(leg.path).filter(|near| leg.heeds(near.0)) {
            each_wall(self.shape, obstacle, |wall| {
                if first_touch(leg.path, wall).is_some() {
                    met.push((index, wall));
                }
            });
        }
        let mut touches = first_walls(leg.path, &met);
        for touch in &mut touches {
            // The corners are rounded as well as the position.
            touch.skin += skin(self.shape);
        }
        touches
    }
}

/// The smallest level box round the corners.
fn bounds(corners: &[Vec2]) -> Rect {
    let nothing = Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
    corners.iter().fold(nothing, |rect, &at| Rect { min: rect.min.min(at), max: rect.max.max(at) })
}

/// A shape's corners, moved.
///
/// ```
/// # use collide::*;
/// let wall = [vec2(0.0, 0.0), vec2(4.0, 0.0)];
/// assert_eq!(placed(&wall, vec2(1.0, 2.0)), [vec2(1.0, 2.0), vec2(5.0, 2.0)]);
/// ```
pub fn placed(shape: &[Vec2], by: Vec2) -> Vec<Vec2> {
    let mut corners = Vec::new();
    for &corner in shape {
        corners.push(corner + by);
    }
    corners
}
