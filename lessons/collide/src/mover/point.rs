//! Moving a point among walls. The loop itself is in `travel.rs`.

use crate::mover::travel::{Leg, Obstacles, Touch, stop_short, travel};
use crate::sweep::segments::{first_touch, side};
use crate::sweep::walls::{first_walls, nearest_hit};
use crate::{Bump, Moved, Response};
use shapes::{Hit, Segment, Vec2};

/// The gap that [`approach`] keeps from a wall. It suits pixels: too small to see, but wider than
/// `f32` rounding up to 100,000. The movers work out their own, from the size of the numbers.
pub const SKIN: f32 = 0.01;

/// A tested place just short of the hit, [`SKIN`] off the wall.
///
/// ```
/// # use collide::*;
/// let path = Segment::new(vec2(0.0, 0.0), vec2(10.0, 0.0));
/// let wall = Segment::new(vec2(5.0, -9.0), vec2(5.0, 9.0));
/// let stop = approach(path, nearest_hit(path, &[wall]).unwrap(), &[wall]);
/// assert!(4.98 < stop.x && stop.x < 5.0);
/// ```
pub fn approach(path: Segment, hit: Hit, walls: &[Segment]) -> Vec2 {
    stop_short(path, hit, SKIN, &|step| nearest_hit(step, walls).is_none())
}

/// Where a point ends up when it tries to move, sliding along any walls that it meets.
///
/// ```
/// # use collide::*;
/// let wall = Segment::new(vec2(5.0, -9.0), vec2(5.0, 9.0));
/// let end = slide(vec2(0.0, 0.0), vec2(10.0, 4.0), &[wall]);
/// assert!(end.x < 5.0 && end.distance(vec2(5.0, 4.0)) < 0.02);
/// ```
pub fn slide(from: Vec2, motion: Vec2, walls: &[Segment]) -> Vec2 {
    slide_with(from, motion, walls, |_| Response::Slide).position
}

/// Moves a point as [`slide`] does, but asks `respond` what to do at each wall.
///
/// ```
/// # use collide::*;
/// let walls = [2.0, 5.0].map(|x| Segment::new(vec2(x, -9.0), vec2(x, 9.0)));
/// let (glass, mut smashed_at) = (0, None);
/// let bullet = slide_with(vec2(0.0, 0.0), vec2(10.0, 0.0), &walls, |bump| {
///     if bump.index != glass {
///         return Response::Stop;
///     }
///     smashed_at = Some(bump.time);
///     Response::Pass
/// });
/// assert_eq!(smashed_at, Some(0.2));
/// assert!(bullet.position.distance(vec2(5.0, 0.0)) < 0.0001);
/// ```
pub fn slide_with(
    from: Vec2,
    motion: Vec2,
    walls: &[Segment],
    mut respond: impl FnMut(Bump) -> Response,
) -> Moved {
    travel(from, motion, &Walls { from, walls }, Vec::new(), &mut respond)
}

struct Walls<'a> {
    from: Vec2,
    walls: &'a [Segment],
}

impl Walls<'_> {
    /// Touching is not blocking: a point that starts right on a wall may leave it either way.
    /// The same goes for any wall in line with that one, which may be another piece of it.
    fn is_underfoot(&self, wall: Segment) -> bool {
        let is_on = |wall| first_touch(Segment::new(self.from, self.from), wall).is_some();
        let in_line = |other: Segment| {
            other.start != other.end
                && side(other, wall.start) == 0.0
                && side(other, wall.end) == 0.0
        };
        side(wall, self.from) == 0.0
            && (is_on(wall) || self.walls.iter().any(|&other| is_on(other) && in_line(other)))
    }
}

impl Obstacles for Walls<'_> {
    fn first(&self, leg: Leg) -> Vec<Touch> {
        let mut met = Vec::new();
        for (index, &wall) in self.walls.iter().enumerate() {
            if first_touch(leg.path, wall).is_some() && leg.heeds(index) && !self.is_underfoot(wall)
            {
                met.push((index, wall));
            }
        }
        first_walls(leg.path, &met)
    }
}
