//! `slide`.
//!
//! - **Escape:** the point ends outside the room, inside the splinter or on a wall, or it reaches
//!   its target although a wall lies across the straight path. There is no tolerance.
//! - **Sticking:** the straight path touches no wall, yet the point misses its target by any
//!   amount; or it fails [`check_slide`].

use super::ideal::{Faces, check_reach, check_slide};
use super::legal::Room;
use super::{Count, Verdict, moves, require, rooms};
use crate::sign::touches;
use canvas::{Segment, Vec2};
use player::{Random, WORLD};
use segment_sweep::slide;

pub fn walk(seed: u64, steps: u64) -> Result<Count, String> {
    let random = &mut Random::new(seed);
    let whole = seed.is_multiple_of(2);
    let room = Room::new(rooms::polygons(random, whole));
    let (walls, is_legal) = (&room.walls, |place: Vec2| room.holds_point(place));
    let mut count = Count::default();
    let Some(mut from) = rooms::find_start(random, WORLD, whole, is_legal) else {
        return Ok(count);
    };
    let mut motion = Vec2::X;
    for _ in 0..steps {
        motion = moves::hostile(random, from, motion, walls);
        let end = slide(from, motion, walls);
        require(end.is_finite(), "NaN")
            .and_then(|()| require(is_legal(end), "escape: it ended out of bounds"))
            .and_then(|()| check_progress(from, motion, end, walls, &mut count))
            .map_err(|fault| {
                format!("{fault}\nfrom {from:?}, motion {motion:?}, end {end:?}\nwalls {walls:?}")
            })?;
        from = end;
    }
    Ok(count)
}

fn is_clear(path: Segment, walls: &[Segment]) -> bool {
    !walls.iter().any(|&wall| touches(path, Vec2::ZERO, wall))
}

/// The point must arrive if the way is clear, and slide if it is not.
pub fn check_progress(
    from: Vec2,
    motion: Vec2,
    end: Vec2,
    walls: &[Segment],
    count: &mut Count,
) -> Verdict {
    let target = from + motion;
    count.steps += 1;
    if is_clear(Segment::new(from, target), walls) {
        count.free += 1;
        return require(end == target, "stuck: the way was clear");
    }
    require(end != target || is_grazing(from, target, walls), "escape: it jumped a wall")?;
    count.deflected += u64::from(check_slide(from, motion, end, walls, Faces::Both)?);
    check_reach(from, motion, end)
}

/// A point that only clips a corner may slide round it and still reach its target. It has not
/// jumped if there is a clear way there by a place just beside that corner.
fn is_grazing(from: Vec2, target: Vec2, walls: &[Segment]) -> bool {
    let aside = (target - from).normalize().perp() * segment_sweep::SKIN;
    let corners = walls.iter().flat_map(|wall| [wall.start, wall.end]).chain([from]);
    corners.flat_map(|corner| [corner + aside, corner - aside]).any(|by| {
        super::ideal::passes_near(Segment::new(from, target), &[Segment::new(by, by)], 0.02)
            && is_clear(Segment::new(from, by), walls)
            && is_clear(Segment::new(by, target), walls)
    })
}
