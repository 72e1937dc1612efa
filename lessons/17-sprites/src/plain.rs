//! Masks in beginner's Rust. A row of bits holds only 64 pixels, and `trace` finds only one piece.

use shapes::{Vec2, vec2};

// ANCHOR: mask
/// `rows[y][x]` is true where the pixel is solid.
pub struct Mask {
    pub width: i32,
    pub height: i32,
    pub rows: Vec<Vec<bool>>,
}

pub fn is_solid(mask: &Mask, x: i32, y: i32) -> bool {
    let is_inside = 0 <= x && x < mask.width && 0 <= y && y < mask.height;
    is_inside && mask.rows[y as usize][x as usize]
}
// ANCHOR_END: mask

// ANCHOR: shared
/// The pixels of the ground that the mover covers, when its top left is at (x, y).
pub fn shared(mover: &Mask, x: i32, y: i32, ground: &Mask) -> Vec<(i32, i32)> {
    let (left, right) = (x.max(0), (x + mover.width).min(ground.width));
    let (top, bottom) = (y.max(0), (y + mover.height).min(ground.height));
    let mut pixels = Vec::new();
    for row in top..bottom {
        for column in left..right {
            if is_solid(ground, column, row) && is_solid(mover, column - x, row - y) {
                pixels.push((column, row));
            }
        }
    }
    pixels
}
// ANCHOR_END: shared

// ANCHOR: rows
/// A row of up to 64 pixels as one number. The leftmost pixel is the highest bit.
pub fn pack(row: &[bool]) -> u64 {
    let mut bits = 0;
    for (x, &solid) in row.iter().enumerate() {
        if solid {
            bits += 1 << (63 - x);
        }
    }
    bits
}

/// Do two rows share a pixel, when the mover's is `x` to the right?
pub fn rows_meet(mover: u64, x: i32, ground: u64) -> bool {
    if x.abs() >= 64 {
        return false;
    }
    let shifted = if x >= 0 { mover >> x } else { mover << -x };
    shifted & ground != 0
}
// ANCHOR_END: rows

// ANCHOR: normal
/// The way in which the mover's overlap shrinks fastest.
pub fn normal(mover: &Mask, x: i32, y: i32, ground: &Mask) -> Vec2 {
    let left = shared(mover, x - 1, y, ground).len() as f32;
    let right = shared(mover, x + 1, y, ground).len() as f32;
    let up = shared(mover, x, y - 1, ground).len() as f32;
    let down = shared(mover, x, y + 1, ground).len() as f32;
    vec2(left - right, up - down).normalize_or(vec2(0.0, -1.0))
}
// ANCHOR_END: normal

// ANCHOR: trace
/// The corners round a piece. `start` is the top left of its first pixel, in reading order.
pub fn trace(mask: &Mask, start: Vec2) -> Vec<Vec2> {
    let (mut at, mut way) = (start, vec2(1.0, 0.0));
    let mut corners = Vec::new();
    loop {
        at += way;
        let right = (at + (way + way.perp()) / 2.0).floor();
        let left = (at + (way - way.perp()) / 2.0).floor();
        if !is_solid(mask, right.x as i32, right.y as i32) {
            way = way.perp();
            corners.push(at);
        } else if is_solid(mask, left.x as i32, left.y as i32) {
            way = -way.perp();
            corners.push(at);
        }
        if at == start {
            return corners;
        }
    }
}
// ANCHOR_END: trace
