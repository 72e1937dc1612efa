//! The sweep in beginner's Rust. It misses a wall that it meets exactly end-on, and in `f32` a
//! side can come out wrong for a point within rounding of a wall. The library mends both.

use shapes::{Hit, Segment, Vec2};

// ANCHOR: side
/// Which side of the line is the point on? Positive is right, negative is left, zero is on it.
pub fn side(line: Segment, point: Vec2) -> f32 {
    let along = line.end - line.start;
    let to_point = point - line.start;
    along.x * to_point.y - along.y * to_point.x
}
// ANCHOR_END: side

// ANCHOR: first_touch
/// The time, from 0 to 1, at which the path crosses the wall.
pub fn first_touch(path: Segment, wall: Segment) -> Option<f32> {
    let before = side(wall, path.start);
    let after = side(wall, path.end);
    if before * after > 0.0 || before == after {
        return None; // The path stays on one side of the wall, or runs along it.
    }
    if side(path, wall.start) * side(path, wall.end) > 0.0 {
        return None; // The wall is all on one side of the path.
    }
    Some(before / (before - after))
}
// ANCHOR_END: first_touch

// ANCHOR: nearest_hit
/// The first wall along the path, whatever order the walls are listed in.
pub fn nearest_hit(path: Segment, walls: &[Segment]) -> Option<Hit> {
    let mut nearest = None;
    let mut soonest = 2.0; // Later than any hit can be.
    for &wall in walls {
        let Some(time) = first_touch(path, wall) else { continue };
        if time < soonest {
            let right = (wall.end - wall.start).perp().normalize();
            let normal = if side(wall, path.start) > 0.0 { right } else { -right };
            nearest = Some(Hit { time, normal });
            soonest = time;
        }
    }
    nearest
}
// ANCHOR_END: nearest_hit

// ANCHOR: slide
/// The gap kept from a wall: too small to see, but far wider than any rounding.
const SKIN: f32 = 0.01;

/// Where a point ends up when it tries to move, sliding along any walls that it meets.
pub fn slide(from: Vec2, motion: Vec2, walls: &[Segment]) -> Vec2 {
    let mut position = from;
    let mut rest = motion;
    for _ in 0..4 {
        let path = Segment::new(position, position + rest);
        let Some(hit) = nearest_hit(path, walls) else { return path.end };

        // Stop just short of the wall.
        let stop = path.at(hit.time) + hit.normal * SKIN;
        if nearest_hit(Segment::new(position, stop), walls).is_none() {
            position = stop; // Never take a step that you have not tested.
        }

        // Keep the part of the rest that runs along the wall.
        let along = hit.normal.perp();
        rest = along * rest.dot(along) * (1.0 - hit.time);

        // Never slide backwards.
        if rest.dot(motion) <= 0.0 {
            break;
        }
    }
    position
}
// ANCHOR_END: slide
