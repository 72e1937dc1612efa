//! A WRONG method, kept so that its fault can be seen. Do not copy it.

use collide::working::seen_from;
use shapes::Vec2;

/// WRONG: slides by the mover's own corners alone, so a spike can slip between them.
pub fn slide_corners(shape: &[Vec2], from: Vec2, motion: Vec2, obstacles: &[Vec<Vec2>]) -> Vec2 {
    let walls: Vec<_> = obstacles.iter().flat_map(|obstacle| seen_from(shape, obstacle)).collect();
    segment_sweep::slide(from, motion, &walls)
}
