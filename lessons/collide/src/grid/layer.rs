//! One layer of `overlapping_pairs`: a grid whose cells fit its largest ball.

use crate::grid::tally::{Ball, Tally};
use shapes::Vec2;

/// Sizes are padded by this factor, so that rounding never hides a pair that just touches.
pub const PADDING: f64 = 1.0001;
/// Even points need cells of some size. It is no round number, or points on a lattice would be a
/// whole number of rings apart, and all share a few slots.
const SMALLEST_CELL: f64 = std::f64::consts::E * 1e-9;
/// Crowding is judged from about this many balls.
const SAMPLE: usize = 2000;
/// Finding a row of slots takes about as long as this many tests.
const ROW_COST: f64 = 4.0;

/// An endless grid, wound round a ring of slots. Far-apart cells may share a slot, which costs
/// a wasted test but never a wrong answer.
pub struct Grid {
    largest: f32,
    cells_per_unit: f64,
    /// The number of slots, a power of two, and how many of them lie between two rows.
    slots: usize,
    row_step: usize,
    /// The balls in order of slot. Those of slot `s` are `balls[starts[s]..starts[s + 1]]`.
    balls: Vec<Ball>,
    starts: Vec<u32>,
    /// The slot of each of those balls.
    homes: Vec<u32>,
}

impl Grid {
    fn empty(count: usize, largest: f32) -> Grid {
        let slots = (2 * count).next_power_of_two().max(64);
        Grid {
            largest,
            cells_per_unit: 1.0 / (2.0 * largest as f64 * PADDING).max(SMALLEST_CELL),
            slots,
            // Stepping by the golden ratio spreads the rows evenly round the ring.
            row_step: (slots as f64 * 0.381_966_011) as usize | 1,
            balls: Vec::new(),
            starts: vec![0; slots + 1],
            homes: Vec::new(),
        }
    }

    pub fn new(balls: &[Ball], largest: f32) -> Grid {
        let mut grid = Grid { balls: balls.to_vec(), ..Grid::empty(balls.len(), largest) };
        // A counting sort: count each slot's balls, add the counts up, then deal the balls out.
        let homes: Vec<u32> =
            balls.iter().map(|ball| grid.slot(ball.circle.center) as u32).collect();
        for &slot in &homes {
            grid.starts[slot as usize] += 1;
        }
        let mut total = 0;
        for start in &mut grid.starts {
            total += *start;
            *start = total;
        }
        grid.homes = vec![0; balls.len()];
        for (&ball, &slot) in balls.iter().zip(&homes) {
            grid.starts[slot as usize] -= 1;
            let place = grid.starts[slot as usize] as usize;
            (grid.balls[place], grid.homes[place]) = (ball, slot);
        }
        grid
    }

    /// `as i64` rounds towards zero, which makes cell 0 twice as wide. That does no harm.
    fn cell(&self, place: f64) -> i64 {
        (place * self.cells_per_unit) as i64
    }

    fn slot_at(&self, column: i64, row: i64) -> usize {
        self.wrap((row as usize).wrapping_mul(self.row_step).wrapping_add(column as usize))
    }

    fn slot(&self, center: Vec2) -> usize {
        self.slot_at(self.cell(center.x as f64), self.cell(center.y as f64))
    }

    fn wrap(&self, slot: usize) -> usize {
        slot & (self.slots - 1)
    }

    /// Each ball looks at the rest of its cell, the cell to its right and the three below.
    /// The other four neighbours look at it.
    pub fn test_among_its_own(&self, tally: &mut Tally) {
        for (index, (&ball, &slot)) in self.balls.iter().zip(&self.homes).enumerate() {
            let slot = slot as usize;
            self.test_run(ball, index + 1, slot + 2, tally);
            self.test_row(ball, slot + self.row_step, tally);
        }
    }

    /// Either each small ball visits this grid, or each ball here looks over the cells that it
    /// covers in the other. A few boulders among much dust do better to look.
    pub fn test_against_smaller(&self, small: &Grid, tally: &mut Tally) {
        let share = small.balls.len() as f64 / small.slots as f64;
        let across = |ball: &Ball| 2.0 * small.reach(*ball) * small.cells_per_unit + 1.0;
        let to_look: f64 =
            self.balls.iter().map(across).map(|it| it * (ROW_COST + it * share)).sum();
        if to_look < small.balls.len() as f64 * 3.0 * (ROW_COST + 1.0) {
            self.balls.iter().for_each(|&ball| small.test_giant(ball, tally));
        } else {
            small.balls.iter().for_each(|&ball| self.test_visitor(ball, tally));
        }
    }

    /// How far from a ball's centre the centre of one in this grid can be, and still touch it.
    fn reach(&self, ball: Ball) -> f64 {
        (ball.circle.radius as f64 + self.largest as f64) * PADDING
    }

    /// A larger ball looks along each row of cells that it covers. Its rows may share slots, so it
    /// keeps only the balls that really are in the row.
    fn test_giant(&self, ball: Ball, tally: &mut Tally) {
        let ends = |at: f32| [-1.0, 1.0].map(|way| self.cell(at as f64 + way * self.reach(ball)));
        let ([left, right], [top, bottom]) =
            (ends(ball.circle.center.x), ends(ball.circle.center.y));
        let width = (right.abs_diff(left) as usize).min(self.slots - 1) + 1;
        for row in top..=bottom {
            let first = self.slot_at(left, row);
            let is_in_row = |other: Ball| self.cell(other.circle.center.y as f64) == row;
            for run in self.run(self.starts[first] as usize, first + width) {
                tally.test_where(ball, run, is_in_row);
            }
        }
    }

    /// A smaller ball looks at all nine cells around it.
    fn test_visitor(&self, ball: Ball, tally: &mut Tally) {
        let slot = self.slot(ball.circle.center) + self.slots;
        for middle in [slot - self.row_step, slot, slot + self.row_step] {
            self.test_row(ball, middle, tally);
        }
    }

    /// Three cells side by side are three slots in a row, so their balls lie together.
    #[inline(always)]
    fn test_row(&self, ball: Ball, middle: usize, tally: &mut Tally) {
        let first = self.wrap(middle - 1);
        self.test_run(ball, self.starts[first] as usize, first + 3, tally);
    }

    #[inline(always)]
    fn test_run(&self, ball: Ball, from: usize, end: usize, tally: &mut Tally) {
        match self.starts.get(end) {
            Some(&to) => tally.test(ball, &self.balls[from..to as usize]),
            None => self.run(from, end).into_iter().for_each(|run| tally.test(ball, run)),
        }
    }

    /// The balls from number `from` up to where slot `end` starts, going round the ring.
    #[inline(always)]
    fn run(&self, from: usize, end: usize) -> [&[Ball]; 2] {
        let wrapped = if end > self.slots { self.starts[end - self.slots] as usize } else { 0 };
        [&self.balls[from..self.starts[end.min(self.slots)] as usize], &self.balls[..wrapped]]
    }
}

/// About how many others a ball would share its slot with, if they all went in one grid.
pub fn crowding(balls: &[Ball], largest: f32) -> f32 {
    let (mut grid, size, mut shared) =
        (Grid::empty(balls.len(), largest), balls.len().min(SAMPLE), 0);
    for pick in 0..size {
        // One from each stretch of the list, at a place that no pattern in the list will follow.
        let (from, to) = (pick * balls.len() / size, (pick + 1) * balls.len() / size);
        let stirred = (pick as u32).wrapping_mul(2_654_435_761) as usize >> 8;
        let slot = grid.slot(balls[from + stirred % (to - from)].circle.center);
        shared += grid.starts[slot];
        grid.starts[slot] += 1;
    }
    2.0 * shared as f32 * balls.len() as f32 / (size * size) as f32
}
