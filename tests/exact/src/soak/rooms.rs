//! Rooms the size of the world. Half are in whole numbers, where exact ties are common.

use canvas::{Rect, Vec2, vec2};
use player::{Random, WORLD};
use std::f32::consts::TAU;

pub fn anywhere(random: &mut Random) -> Vec2 {
    vec2(random.between(0.0, WORLD.max.x), random.between(0.0, WORLD.max.y))
}

pub fn any_way(random: &mut Random) -> Vec2 {
    Vec2::from_angle(random.between(0.0, TAU))
}

/// How fast a wedge of 1° to 10° opens.
fn wedge_slope(random: &mut Random) -> f32 {
    random.between(1.0, 10.0).to_radians().tan()
}

/// A polygon whose every corner can be seen from (0, 0). Most are concave.
pub fn star(random: &mut Random, corners: usize, size: Vec2) -> Vec<Vec2> {
    let corner = |index: usize| {
        let turn = (index as f32 + random.between(0.3, 0.7)) / corners as f32;
        Vec2::from_angle(turn * TAU) * size * random.between(0.3, 1.0)
    };
    (0..corners).map(corner).collect()
}

/// A room's outline, and a solid splinter that stands in it or across its walls.
pub fn polygons(random: &mut Random, whole: bool) -> [Vec<Vec2>; 2] {
    let (middle, slope) = (WORLD.center(), wedge_slope(random));
    let room = match random.below(3) {
        0 => {
            let corners = 5 + random.below(8);
            star(random, corners, middle).iter().map(|&corner| corner + middle).collect()
        }
        1 => {
            let half = any_way(random) * middle;
            vec![middle - half, middle + half, middle + half + half.perp() * 2.0 * slope]
        }
        _ => {
            // A spike hangs from the top, and a dead end runs along the bottom.
            let (x, depth) = (random.between(50.0, 200.0), random.between(100.0, 400.0));
            let mouth = vec2(340.0, 480.0 - 300.0 * slope);
            let spike = [vec2(x, 0.0), vec2(x, depth), vec2(x + depth * slope, 0.0)];
            let rest = [vec2(640.0, 0.0), mouth, WORLD.max, vec2(0.0, 480.0), Vec2::ZERO];
            [&spike[..], &rest[..]].concat()
        }
    };
    let (tip, along) = (anywhere(random), any_way(random) * random.between(60.0, 200.0));
    let splinter = vec![tip, tip + along, tip + along + along.perp() * wedge_slope(random)];
    [room, splinter].map(|shape| shape.iter().map(|&corner| snap(corner, whole)).collect())
}

pub fn snap(point: Vec2, whole: bool) -> Vec2 {
    if whole { point.round() } else { point }
}

/// The space inside a room of boxes, and the boxes. Boxes cannot slope, so the wedge is a flight
/// of steps that closes in on the floor, and one gap in it is just the mover's size.
pub fn tiles(random: &mut Random, whole: bool, mover: Vec2) -> (Rect, Vec<Rect>) {
    let inset = snap(anywhere(random) / 20.0, whole) * random.below(2) as f32;
    let inside = Rect { min: inset, max: WORLD.max - inset };
    let Rect { min, max } = inside;
    let thick = [0.0, 0.1, 1.0, 32.0][random.below(4)];
    let mut tiles = vec![
        Rect { min: min - thick, max: vec2(max.x + thick, min.y) },
        Rect { min: min - thick, max: vec2(min.x, max.y + thick) },
    ];
    // The floor and the right-hand wall have seams.
    let seam = |part: usize| if part == 4 { max } else { min.lerp(max, part as f32 / 4.0) };
    for part in 0..4 {
        let (from, to) = (seam(part), seam(part + 1));
        tiles.push(Rect { min: vec2(from.x, max.y), max: vec2(to.x, max.y + thick) });
        tiles.push(Rect { min: vec2(max.x, from.y), max: vec2(max.x + thick, to.y) });
    }
    let slope = wedge_slope(random);
    for step in 0..4 {
        let gap = mover.y + (2 - step) as f32 * 40.0 * slope;
        let corner = vec2(300.0 + 40.0 * step as f32, max.y - gap.max(0.0));
        tiles.push(Rect { min: corner - vec2(40.0, 30.0), max: corner });
    }
    for _ in 0..3 {
        let (corner, size) = (snap(anywhere(random), whole), snap(anywhere(random) / 3.0, whole));
        let size = size * [Vec2::ONE, Vec2::X, Vec2::Y][random.below(3)];
        tiles.push(Rect { min: corner, max: corner + size });
    }
    // A second block stands the mover's width from the last, to make a shaft that just fits.
    let last = tiles[tiles.len() - 1];
    tiles.push(Rect::new(last.max.x + mover.x, last.min.y + 5.0, 20.0, 60.0));
    for index in 1..tiles.len() {
        tiles.swap(index, random.below(index + 1));
    }
    // With a floor near zero, the mover's top is rounded more coarsely than the floor it stands on.
    let by = if random.below(4) == 0 { snap(any_way(random), whole) - max } else { Vec2::ZERO };
    (inside.shifted(by), tiles.iter().map(|tile| tile.shifted(by)).collect())
}

/// A place to start, unless the room is too tight for its mover.
pub fn find_start(
    random: &mut Random,
    area: Rect,
    whole: bool,
    fits: impl Fn(Vec2) -> bool,
) -> Option<Vec2> {
    (0..1000).map(|_| snap(area.min + anywhere(random), whole)).find(|&place| fits(place))
}
