//! `slide`.
//!
//! - **Escape:** the point ends outside the room or inside the splinter, with no tolerance; or a leg
//!   of its route touches a wall, other than by brushing its very end.
//! - **Sticking:** the straight path misses every wall, yet the point misses a target that
//!   is in the open by any amount; or it fails [`check_slide`].

use super::ideal::{Faces, check_reach, check_slide, passes_near};
use super::legal::Room;
use super::units::{Unit, legs};
use super::{Count, ROUNDING, Verdict, moves, require, rooms, slack};
use crate::sign::touches;
use canvas::{Segment, Vec2};
use collide::move_shape;
use player::{Random, WORLD};

pub fn walk(seed: u64, steps: u64) -> Result<Count, String> {
    let random = &mut Random::new(seed);
    let whole = seed.is_multiple_of(2);
    let room = Room::new(rooms::polygons(random, whole));
    let (walls, is_legal) = (&room.walls, |place: Vec2| room.holds_point(place));
    let mut count = Count::default();
    let Some(mut from) = rooms::find_start(random, WORLD, whole, is_legal) else {
        return Ok(count);
    };
    let (mut motion, unit) = (Vec2::X, Unit::of_room(seed));
    let given = unit.walls(walls);
    for _ in 0..steps {
        motion = moves::hostile(random, from, motion, walls);
        let route = unit.route(from, motion, |at, by, respond| move_shape(at, by, &given, respond));
        let end = route[route.len() - 1];
        require(end.is_finite(), "NaN")
            .and_then(|()| require(is_legal(end), "escape: it ended out of bounds"))
            .and_then(|()| check_progress(&route, motion, walls, &mut count))
            .map_err(|fault| {
                format!(
                    "{fault}\nfrom {from:?}, motion {motion:?}, route {route:?}\nwalls {walls:?}"
                )
            })?;
        from = end;
    }
    Ok(count)
}

fn is_clear(path: Segment, walls: &[Segment]) -> bool {
    !walls.iter().any(|&wall| touches(path, Vec2::ZERO, wall))
}

/// The point must arrive if the way is clear, and slide if it is not.
fn check_progress(route: &[Vec2], motion: Vec2, walls: &[Segment], count: &mut Count) -> Verdict {
    let (from, end) = (route[0], route[route.len() - 1]);
    count.steps += 1;
    let path = Segment::new(from, from + motion);
    // The end of this path has been rounded, and the end of the mover's has not.
    let is_too_close_to_call = || route.len() > 2 && passes_near(path, walls, slack(motion) / 10.0);
    if is_clear(path, walls) && !is_too_close_to_call() {
        count.free += 1;
        // It keeps its skin from a wall that it starts or ends beside.
        let is_beside = |at: Vec2| passes_near(Segment::new(at, at), walls, ROUNDING);
        let arrives = route == [from, path.end] || is_beside(from) || is_beside(path.end);
        return require(arrives, "stuck: the way was clear");
    }
    let crosses = |leg: Segment, wall: Segment| {
        let ends = [wall.start, wall.end].map(|end| Segment::new(end, end));
        touches(leg, Vec2::ZERO, wall) && !passes_near(leg, &ends, ROUNDING / 10.0)
    };
    let escapes = legs(route).any(|leg| walls.iter().any(|&wall| crosses(leg, wall)));
    require(!escapes, "escape: its route crossed a wall")?;
    count.deflected += u64::from(check_slide(from, motion, end, walls, Faces::Both)?);
    check_reach(from, motion, end)
}
