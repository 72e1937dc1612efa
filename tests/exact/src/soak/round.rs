//! `slide_circle`.
//!
//! - **Escape:** the centre ends outside the room or in the splinter, or any leg of its route
//!   takes the circle more than [`ROUNDING`] into a wall.
//! - **Sticking:** the way is clear, yet it does not arrive; or it meets the flat side of a wall
//!   with room beside it, and loses some of its motion along that wall.

use super::ideal::{Faces, check_reach, check_slide, passes_near};
use super::legal::Room;
use super::units::{Unit, legs};
use super::{Count, ROUNDING, Verdict, moves, require, rooms, slack};
use canvas::{Circle, Segment, Vec2};
use collide::move_shape;
use player::{Random, WORLD};

pub fn walk(seed: u64, steps: u64) -> Result<Count, String> {
    let random = &mut Random::new(seed);
    let whole = seed.is_multiple_of(2);
    let radius =
        if whole { 1.0 + random.below(20) as f32 } else { random.between(-3.0, 3.0).exp() };
    let room = Room::new(rooms::polygons(random, whole));
    // Aim at the joints themselves, and at where the centre is when the circle lies on a wall.
    let beside = |&wall: &Segment| [radius, -radius].map(|by| shifted(wall, by));
    let aims: Vec<Segment> = room.walls.iter().flat_map(beside).chain(room.walls.clone()).collect();
    let fits =
        |at: Vec2| room.holds_point(at) && !passes_near(Segment::new(at, at), &room.walls, radius);
    let mut count = Count::default();
    let Some(mut from) = rooms::find_start(random, WORLD, whole, fits) else { return Ok(count) };
    let (mut motion, unit) = (Vec2::X, Unit::of_room(seed));
    let given = unit.walls(&room.walls);
    for _ in 0..steps {
        motion = moves::hostile(random, from, motion, &aims);
        let route = unit.route(from, motion, |at, by, respond| {
            move_shape(Circle::new(at, radius * unit.0), by, &given, respond)
        });
        check(&room, radius, &route, motion, &mut count).map_err(|fault| {
            format!(
                "{fault}\nmotion {motion:?}, route {route:?}\nradius {radius:?}, {:?}",
                room.walls
            )
        })?;
        from = route[route.len() - 1];
    }
    Ok(count)
}

fn shifted(wall: Segment, by: f32) -> Segment {
    let out = (wall.end - wall.start).perp().normalize_or_zero() * by;
    Segment::new(wall.start + out, wall.end + out)
}

fn check(room: &Room, radius: f32, route: &[Vec2], motion: Vec2, count: &mut Count) -> Verdict {
    let (from, end) = (route[0], route[route.len() - 1]);
    count.steps += 1;
    require(end.is_finite(), "NaN")?;
    require(room.holds_point(end), "escape: it ended out of bounds")?;
    let dents = |leg: Segment| passes_near(leg, &room.walls, radius - ROUNDING);
    require(!legs(route).any(dents), "escape: its route went into a wall")?;
    let path = Segment::new(from, from + motion);
    if !passes_near(path, &room.walls, radius + ROUNDING / 100.0) {
        count.free += 1;
        return require(route == [from, path.end], "stuck: the way was clear");
    }
    for (index, &wall) in room.walls.iter().enumerate() {
        // Where a slide along this wall alone would take it. Nothing else may be near that route.
        let along = (wall.end - wall.start).normalize_or_zero();
        let side = along.perp_dot(from - wall.start);
        let closing = -along.perp_dot(motion) * side.signum();
        let time = (side.abs() - radius) / closing;
        let (touch, goal) =
            (path.at(time), path.at(time) + along * along.dot(motion) * (1.0 - time));
        let room_to_spare = radius + 0.01 + slack(motion);
        let others = [&room.walls[..index], &room.walls[index + 1..]].concat();
        // The point that touches is rounded, so a shallow approach would be judged unfairly.
        if closing > 0.1 * motion.length()
            && (0.0..1.0).contains(&time)
            && !legs(&[from, touch, goal]).any(|leg| passes_near(leg, &others, room_to_spare))
        {
            let out = along.perp() * radius.copysign(side);
            count.deflected +=
                u64::from(check_slide(from - out, motion, end - out, &[wall], Faces::Both)?);
        }
    }
    check_reach(from, motion, end)
}
