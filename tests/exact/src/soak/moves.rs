//! Moves chosen to find cracks.

use super::rooms::any_way;
use canvas::{Segment, Vec2};
use player::Random;

const SHORTEST: f32 = 0.001;
const LONGEST: f32 = 1_000_000.0;

/// The next move from `from`. `walls` are the places where the mover would touch something.
pub fn hostile(random: &mut Random, from: Vec2, last: Vec2, walls: &[Segment]) -> Vec2 {
    // Each power of ten is as likely as any other.
    let length = random.between(SHORTEST.ln(), LONGEST.ln()).exp();
    let wall = walls[random.below(walls.len())];
    let along = (wall.end - wall.start).normalize_or(Vec2::X) * [1.0, -1.0][random.below(2)];
    let on_the_wall = wall.at(random.between(0.0, 1.0));
    let motion = match random.below(12) {
        0 => wall.start - from,
        1 => nudged(random, wall.end) - from,
        2 => (wall.start - from) * 2.0,
        3 => (wall.end - from).normalize_or_zero() * length,
        4 => on_the_wall - from,
        5 => nudged(random, on_the_wall) - from,
        6 => along * length,
        7 => along.perp() * length + along * random.between(0.0, length.min(100.0)),
        8 => [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][random.below(4)] * length,
        9 => last,
        _ => any_way(random) * length,
    };
    if motion.length() < SHORTEST { motion.normalize_or(along) * SHORTEST } else { motion }
}

/// The point, or one of its nearest neighbours in `f32`.
fn nudged(random: &mut Random, point: Vec2) -> Vec2 {
    let mut nudge = |value: f32| [value.next_down(), value, value.next_up()][random.below(3)];
    Vec2::new(nudge(point.x), nudge(point.y))
}
