//! `move_box`.
//!
//! - **Escape:** the box ends outside the room or more than [`ROUNDING`] into a tile, or a leg
//!   of its route cuts that far into one.
//! - **Sticking:** no tile is in the way, though some may touch its route, yet the box does not
//!   arrive; or it fails [`check_slide`].

use super::ideal::{Faces, check_reach, check_slide, passes_near};
use super::legal::box_fits;
use super::units::{Unit, legs};
use super::{Count, ROUNDING, Verdict, moves, require, rooms, slack};
use crate::sign::{outline, touches};
use canvas::{Rect, Segment, Vec2, vec2};
use collide::{move_box, move_shape};
use player::Random;

struct Level {
    size: Vec2,
    inside: Rect,
    tiles: Vec<Rect>,
    limits: Vec<Segment>,
}

pub fn walk(seed: u64, steps: u64) -> Result<Count, String> {
    let random = &mut Random::new(seed);
    let whole = seed.is_multiple_of(2);
    let size = rooms::snap(vec2(random.between(1.0, 40.0), random.between(1.0, 40.0)), whole);
    let (inside, tiles) = rooms::tiles(random, whole, size);
    let limits = contact_positions(size, &tiles);
    let level = Level { size, inside, tiles, limits };
    let mut count = Count::default();
    let start = rooms::find_start(random, inside, whole, |place| level.is_clear(place, place));
    let Some(mut from) = start else { return Ok(count) };
    let (mut motion, unit) = (Vec2::X, Unit::of_room(seed));
    let given = unit.boxes(&level.tiles);
    for _ in 0..steps {
        // A change of units rounds the very tiniest numbers, so both forms are given it rounded.
        motion = moves::hostile(random, from, motion, &level.limits) * unit.0 / unit.0;
        let (far, rounded) = (from + size, (from + size) - from);
        let (mut end, normals) = move_box(from, rounded, motion, &level.tiles);
        let route = unit.route(from, motion, |at, by, respond| {
            move_shape(Rect { min: at, max: at + size * unit.0 }, by, &given, respond)
        });
        // One form takes a size and the other a far corner. Unless those are exactly the same box, the
        // forms may break a tie differently, and only the route is judged.
        if far.as_dvec2() - from.as_dvec2() != rounded.as_dvec2() {
            end = route[route.len() - 1];
        }
        level.check(&route, motion, end, &normals, &mut count).map_err(|fault| {
            let scene = format!("size {size:?}\ntiles {:?}", level.tiles);
            format!("{fault}\nfrom {from:?}, motion {motion:?}, end {end:?}\n{scene}")
        })?;
        from = end;
    }
    Ok(count)
}

/// Where the box's corner is when it touches a tile.
pub fn contact_positions(size: Vec2, tiles: &[Rect]) -> Vec<Segment> {
    tiles.iter().flat_map(|&tile| outline(&reach(tile, size).corners())).collect()
}

fn reach(tile: Rect, size: Vec2) -> Rect {
    Rect { min: tile.min - size, max: tile.max }
}

impl Level {
    /// Is the smallest box that holds the mover at both places in the room, and in no tile?
    fn is_clear(&self, a: Vec2, b: Vec2) -> bool {
        box_fits(Rect { min: a.min(b), max: a.max(b) + self.size }, self.inside, &self.tiles)
    }

    fn check(
        &self,
        route: &[Vec2],
        motion: Vec2,
        end: Vec2,
        normals: &[Vec2],
        count: &mut Count,
    ) -> Verdict {
        let from = route[0];
        let path = Segment::new(from, from + motion);
        count.steps += 1;
        require(end.is_finite(), "NaN")?;
        require(route[route.len() - 1].abs_diff_eq(end, ROUNDING), "its two forms disagree")?;
        let core = |min: Vec2| Rect { min, max: min + self.size }.grown(-ROUNDING);
        let fits = |&at: &Vec2| box_fits(core(at), self.inside, &self.tiles);
        require(route.iter().all(fits), "escape: it ended out of bounds")?;
        let opposed = |normal: &Vec2| normal.length() == 1.0 && normal.dot(motion) < 0.0;
        require(normals.len() <= 2 && normals.iter().all(opposed), "a wrong normal")?;
        // Rounding the target can hide the last sliver of the motion, so look a little further.
        let sliver = Vec2::select(motion.cmpeq(Vec2::ZERO), motion, motion.signum() * ROUNDING);
        if self.is_clear(from, path.end + sliver) || !passes_near(path, &self.limits, slack(motion))
        {
            count.free += 1;
            return require(end.distance(path.end) <= ROUNDING, "stuck: the way was clear");
        }
        let cuts = |tile: &Rect| {
            let core = reach(*tile, self.size).grown(-ROUNDING);
            let sides = outline(&core.corners());
            legs(route).any(|leg| sides.iter().any(|&side| touches(leg, Vec2::ZERO, side)))
        };
        require(!self.tiles.iter().any(cuts), "escape: its route crossed a tile")?;
        count.deflected += u64::from(check_slide(from, motion, end, &self.limits, Faces::Outer)?);
        check_reach(from, motion, end)
    }
}
