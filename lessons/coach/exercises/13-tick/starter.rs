//! Lesson 13, the tick: finish the function.
//!
//! Move a hero for one tick. Return its body, its speed on y, and whether it stands.
//! 1. Go sideways by `velocity.x`.
//! 2. If it stood, look 1 down for ground. If there is some, it stands on that, with a speed of 0.
//! 3. Otherwise add 0.5 to its speed on y, and go by that. A hit makes the speed 0, and it stands if
//!    it was going down.

use collide::{Rect, Vec2, sweep_box, vec2};

pub fn one_tick(body: Rect, velocity: Vec2, stood: bool, blocks: &[Rect]) -> (Rect, f32, bool) {
    let (body, _) = go(body, vec2(velocity.x, 0.0), blocks);
    if stood {
        let (lower, is_ground) = go(body, vec2(0.0, 1.0), blocks);
        if is_ground {
            return (lower, 0.0, true);
        }
    }
    (body, velocity.y, false)
}

/// The body after a move that stops a skin short of the first block, and whether it hit one.
fn go(body: Rect, motion: Vec2, blocks: &[Rect]) -> (Rect, bool) {
    let hits = blocks.iter().filter_map(|&block| sweep_box(body, motion, block));
    match hits.min_by(|a, b| a.time.total_cmp(&b.time)) {
        Some(hit) => (body.shifted(motion * hit.time + hit.normal * 0.01), true),
        None => (body.shifted(motion), false),
    }
}
