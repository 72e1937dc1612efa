//! The three methods of `plain.rs` as the demo runs them: counting their tests, in any world.

use collide::working::PADDING;
use collide::working::{Ball, Tally};
use shapes::{Rect, Vec2};

/// Tests each ball against all those after it.
pub fn all_pairs(balls: Vec<Ball>, tally: &mut Tally) {
    for (index, &ball) in balls.iter().enumerate() {
        tally.test(ball, &balls[index + 1..]);
    }
}

/// Tests only the balls whose shadows overlap on x.
pub fn sort_and_sweep(mut balls: Vec<Ball>, tally: &mut Tally) {
    let left = |ball: &Ball| ball.circle.center.x as f64 - ball.circle.radius as f64 * PADDING;
    let right = |ball: &Ball| ball.circle.center.x as f64 + ball.circle.radius as f64 * PADDING;
    balls.sort_unstable_by(|a, b| left(a).total_cmp(&left(b)).then(a.index.cmp(&b.index)));
    for (index, &ball) in balls.iter().enumerate() {
        let later = &balls[index + 1..];
        let near = later.iter().take_while(|other| left(other) <= right(&ball)).count();
        tally.test(ball, &later[..near]);
    }
}

/// The grid has at most this many cells along each side, whatever the world's size.
const MOST_CELLS: f32 = 250.0;

/// The box round all the centres, the cell size that the balls ask for, and the one they get.
pub fn grid_plan(balls: &[Ball]) -> (Rect, f32, f32) {
    let min = balls.iter().fold(Vec2::MAX, |min, ball| min.min(ball.circle.center));
    let max = balls.iter().fold(min, |max, ball| max.max(ball.circle.center));
    let largest = balls.iter().fold(0.01, |largest: f32, ball| largest.max(ball.circle.radius));
    let wanted = 2.0 * largest * 1.01;
    (Rect { min, max }, wanted, wanted.max((max - min).max_element() / MOST_CELLS))
}

/// Tests only the balls in the same cell or the next. A cell is as wide as the largest ball.
pub fn uniform_grid(balls: Vec<Ball>, tally: &mut Tally) {
    let (area, _, cell) = grid_plan(&balls);
    // A spare column and row on every side saves checking for the edge.
    let (columns, rows) =
        ((area.size().x / cell) as usize + 3, (area.size().y / cell) as usize + 3);
    let mut cells: Vec<Vec<Ball>> = vec![Vec::new(); columns * rows];
    for ball in balls {
        let place = (ball.circle.center - area.min) / cell;
        let (column, row) = (place.x as usize + 1, place.y as usize + 1);
        for row in row - 1..=row + 1 {
            for column in column - 1..=column + 1 {
                tally.test(ball, &cells[row * columns + column]);
            }
        }
        cells[row * columns + column].push(ball); // Adding it last means each pair is met once.
    }
}
