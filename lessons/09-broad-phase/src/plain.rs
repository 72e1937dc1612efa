//! The ideas in plain Rust.

use circle::circles_overlap;
use shapes::{Circle, Vec2};

// ANCHOR: all_pairs
/// Every pair that overlaps, found by testing each ball against all those before it.
pub fn all_pairs(balls: &[Circle]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for b in 0..balls.len() {
        for a in 0..b {
            if circles_overlap(balls[a], balls[b]) {
                pairs.push((a, b));
            }
        }
    }
    pairs
}
// ANCHOR_END: all_pairs

// ANCHOR: sweep_pairs
/// Every pair that overlaps, found by testing only the balls whose shadows overlap on x.
pub fn sweep_pairs(balls: &[Circle]) -> Vec<(usize, usize)> {
    let mut order = Vec::new();
    for index in 0..balls.len() {
        order.push(index);
    }
    order.sort_by(|&a, &b| left_edge(balls[a]).total_cmp(&left_edge(balls[b])));
    let mut pairs = Vec::new();
    for place in 0..order.len() {
        for later in place + 1..order.len() {
            let (a, b) = (order[place], order[later]);
            if left_edge(balls[b]) > balls[a].center.x + balls[a].radius {
                break; // All the rest start later still.
            }
            if circles_overlap(balls[a], balls[b]) {
                pairs.push((a.min(b), a.max(b)));
            }
        }
    }
    pairs
}

fn left_edge(ball: Circle) -> f32 {
    ball.center.x - ball.radius
}
// ANCHOR_END: sweep_pairs

// ANCHOR: grid_pairs
/// Every pair that overlaps, found with a grid. No ball may be wider than a `cell`.
pub fn grid_pairs(balls: &[Circle], cell: f32) -> Vec<(usize, usize)> {
    // The whole cells, and 3 more: one for the part that is left, and a spare at each end.
    let columns = (640.0 / cell) as usize + 3;
    let rows = (480.0 / cell) as usize + 3;
    let mut cells: Vec<Vec<usize>> = vec![Vec::new(); columns * rows];
    let mut pairs = Vec::new();
    for b in 0..balls.len() {
        let column = (balls[b].center.x.clamp(0.0, 640.0) / cell) as usize + 1;
        let row = (balls[b].center.y.clamp(0.0, 480.0) / cell) as usize + 1;
        for y in [row - 1, row, row + 1] {
            for x in [column - 1, column, column + 1] {
                for &a in &cells[y * columns + x] {
                    if circles_overlap(balls[a], balls[b]) {
                        pairs.push((a, b));
                    }
                }
            }
        }
        cells[row * columns + column].push(b);
    }
    pairs
}
// ANCHOR_END: grid_pairs

/// The velocities of two equal balls after they meet. `normal` is the first one's way out.
pub fn exchange(a: Vec2, b: Vec2, normal: Vec2) -> (Vec2, Vec2) {
    let closing = b.dot(normal) - a.dot(normal);
    if closing <= 0.0 {
        return (a, b); // They are parting already.
    }
    (a + normal * closing, b - normal * closing)
}
