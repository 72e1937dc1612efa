//! Which circles overlap? A grid for each size of circle, each folded into a small table.
//! Time and memory follow the number of circles and pairs, not the size of the world.

use crate::grid::layer::{Grid, crowding};
use crate::grid::tally::{Ball, Tally, numbered};
use shapes::Circle;

/// Every overlapping pair once, with the lower index first, in no particular order.
///
/// The circles may be of any sizes, and anywhere. Touching counts.
///
/// ```
/// # use collide::*;
/// let balls = [0.0, 500.0, 9.0].map(|x| Circle::new(vec2(x, 0.0), 5.0));
/// assert_eq!(overlapping_pairs(&balls), [(0, 2)]);
/// ```
pub fn overlapping_pairs(circles: &[Circle]) -> Vec<(usize, usize)> {
    let mut tally = Tally::default();
    layered_grid(numbered(circles), &mut tally);
    tally.pairs
}

/// The balls in one layer differ in radius by no more than this factor...
const SPREAD: f32 = 4.0;
/// ...unless all that are left would share a cell with no more than this many others each.
const ROOMY: f32 = 2.5;

pub fn layered_grid(mut balls: Vec<Ball>, tally: &mut Tally) {
    let mut layers: Vec<Grid> = Vec::new();
    while !balls.is_empty() {
        let largest = balls.iter().map(|ball| ball.circle.radius).fold(0.0, f32::max);
        let is_small = |ball: &Ball| ball.circle.radius * SPREAD < largest;
        let own = match balls.iter().any(is_small) && crowding(&balls, largest) > ROOMY {
            true => balls.extract_if(.., |ball| !is_small(ball)).collect(),
            false => std::mem::take(&mut balls),
        };
        let grid = Grid::new(&own, largest);
        grid.test_among_its_own(tally);
        layers.iter().for_each(|larger| larger.test_against_smaller(&grid, tally));
        layers.push(grid);
    }
}
