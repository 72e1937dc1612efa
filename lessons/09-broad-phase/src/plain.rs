//! The ideas in plain Rust.

use circle::circles_overlap;
use shapes::{Circle, Vec2};

// ANCHOR: all_pairs
/// Every pair that overlaps, found by testing each ball against all those before it.
pub fn all_pairs(balls: &[Circle]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (index, &ball) in balls.iter().enumerate() {
        for (other, &earlier) in balls[..index].iter().enumerate() {
            if circles_overlap(earlier, ball) {
                pairs.push((other, index));
            }
        }
    }
    pairs
}
// ANCHOR_END: all_pairs

// ANCHOR: sweep_pairs
/// Every pair that overlaps, found by testing only the balls whose shadows overlap on x.
pub fn sweep_pairs(balls: &[Circle]) -> Vec<(usize, usize)> {
    let mut lefts = Vec::new();
    for (index, &ball) in balls.iter().enumerate() {
        lefts.push((ball.center.x - ball.radius, index));
    }
    lefts.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut pairs = Vec::new();
    for (place, &(_, index)) in lefts.iter().enumerate() {
        let ball = balls[index];
        for &(left, other) in &lefts[place + 1..] {
            if left > ball.center.x + ball.radius {
                break; // All the rest start later still.
            }
            if circles_overlap(ball, balls[other]) {
                pairs.push((index.min(other), index.max(other)));
            }
        }
    }
    pairs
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
    for (index, &ball) in balls.iter().enumerate() {
        let column = (ball.center.x.clamp(0.0, 640.0) / cell) as usize + 1;
        let row = (ball.center.y.clamp(0.0, 480.0) / cell) as usize + 1;
        for y in [row - 1, row, row + 1] {
            for x in [column - 1, column, column + 1] {
                for &other in &cells[y * columns + x] {
                    if circles_overlap(balls[other], ball) {
                        pairs.push((other, index));
                    }
                }
            }
        }
        cells[row * columns + column].push(index);
    }
    pairs
}
// ANCHOR_END: grid_pairs

// ANCHOR: exchange
/// The velocities of two equal balls after they meet. `normal` is the first one's way out.
pub fn exchange(a: Vec2, b: Vec2, normal: Vec2) -> (Vec2, Vec2) {
    let closing = b.dot(normal) - a.dot(normal);
    if closing <= 0.0 {
        return (a, b); // They are parting already.
    }
    (a + normal * closing, b - normal * closing)
}
// ANCHOR_END: exchange
