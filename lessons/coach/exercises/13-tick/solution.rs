use collide::{Rect, Vec2, sweep_box, vec2};

pub fn one_tick(body: Rect, velocity: Vec2, stood: bool, blocks: &[Rect]) -> (Rect, f32, bool) {
    let (body, _) = go(body, vec2(velocity.x, 0.0), blocks);
    if stood {
        let (lower, is_ground) = go(body, vec2(0.0, 1.0), blocks);
        if is_ground {
            return (lower, 0.0, true);
        }
    }
    let speed = velocity.y + 0.5;
    let (body, was_hit) = go(body, vec2(0.0, speed), blocks);
    if was_hit { (body, 0.0, speed > 0.0) } else { (body, speed, false) }
}

/// The body after a move that stops a skin short of the first block, and whether it hit one.
fn go(body: Rect, motion: Vec2, blocks: &[Rect]) -> (Rect, bool) {
    let hits = blocks.iter().filter_map(|&block| sweep_box(body, motion, block));
    match hits.min_by(|a, b| a.time.total_cmp(&b.time)) {
        Some(hit) => (body.shifted(motion * hit.time + hit.normal * 0.01), true),
        None => (body.shifted(motion), false),
    }
}
