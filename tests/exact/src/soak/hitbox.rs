//! `slide_hitbox`.
//!
//! - **Escape:** the hitbox ends outside the room, touching a wall or sharing a point with the
//!   splinter. With whole-number corners there is no tolerance. With decimals
//!   a wall seen from a corner is rounded, so each corner is first drawn in by [`ROUNDING`].
//! - **Sticking:** as for the point, among the positions at which a corner meets a side.

use super::ideal::{Faces, check_reach, check_slide, passes_near};
use super::legal::Room;
use super::units::Unit;
use super::{Count, ROUNDING, Verdict, moves, require, rooms, slack};
use crate::sign::outline;
use canvas::{Rect, Segment, Vec2};
use collide::slide_hitbox;
use player::{Random, WORLD};

pub fn walk(seed: u64, steps: u64) -> Result<Count, String> {
    let random = &mut Random::new(seed);
    let whole = seed.is_multiple_of(2);
    let shape = any_shape(random, whole);
    let room = Room::new(rooms::polygons(random, whole));
    let obstacles = room.obstacles();
    let limits = contact_positions(&outline(&shape), &room.walls);
    let inset = if whole { 0.0 } else { ROUNDING };
    let core: Vec<Vec2> = shape.iter().map(|c| c.move_towards(Vec2::ZERO, inset)).collect();
    let sides = outline(&core);
    let is_legal = |place: Vec2| room.holds(&sides, place);
    let mut count = Count::default();
    let Some(mut from) = rooms::find_start(random, WORLD, false, is_legal) else {
        return Ok(count);
    };
    let (mut motion, unit) = (Vec2::X, Unit::of_room(seed));
    let (corners, given) = (unit.points(&shape), unit.polygons(&obstacles));
    for _ in 0..steps {
        motion = moves::hostile(random, from, motion, &limits);
        let end = slide_hitbox(&corners, from * unit.0, motion * unit.0, &given) / unit.0;
        require(end.is_finite(), "NaN")
            .and_then(|()| require(is_legal(end), "escape: it ended out of bounds"))
            .and_then(|()| check_progress(from, motion, end, &limits, &mut count))
            .map_err(|fault| {
                let scene = format!("shape {shape:?}\nobstacles {obstacles:?}");
                format!("{fault}\nfrom {from:?}, motion {motion:?}, end {end:?}\n{scene}")
            })?;
        from = end;
    }
    Ok(count)
}

fn check_progress(
    from: Vec2,
    motion: Vec2,
    end: Vec2,
    limits: &[Segment],
    count: &mut Count,
) -> Verdict {
    let path = Segment::new(from, from + motion);
    count.steps += 1;
    if !passes_near(path, limits, slack(motion)) {
        count.free += 1;
        return require(end == path.end, "stuck: the way was clear");
    }
    count.deflected += u64::from(check_slide(from, motion, end, limits, Faces::Both)?);
    check_reach(from, motion, end)
}

/// A box, a triangle or a concave shape.
fn any_shape(random: &mut Random, whole: bool) -> Vec<Vec2> {
    let size = Vec2::splat(random.between(8.0, 30.0));
    let corners = match random.below(4) {
        0 => Rect::around(Vec2::ZERO, size).corners().to_vec(),
        more => rooms::star(random, 2 + more, size),
    };
    corners.iter().map(|&corner| rooms::snap(corner, whole)).collect()
}

/// Each side slid along each wall traces a parallelogram. Neighbours supply two of its edges.
pub fn contact_positions(sides: &[Segment], walls: &[Segment]) -> Vec<Segment> {
    let edges = |side: Segment, wall: Segment| {
        [wall.end - side.start, wall.start - side.end]
            .map(|end| Segment::new(wall.start - side.start, end))
    };
    sides.iter().flat_map(|&side| walls.iter().flat_map(move |&wall| edges(side, wall))).collect()
}
