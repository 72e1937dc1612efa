//! The narrow phase: the exact test that every method hands its candidates to.

use crate::circles_overlap;
use shapes::Circle;

/// With a hit in more than one test in this many, the processor cannot count on a miss.
const COMMON: usize = 6;

/// A circle that remembers its place in the caller's list.
#[derive(Clone, Copy)]
pub struct Ball {
    pub circle: Circle,
    pub index: u32,
}

/// The pairs found so far, and the work that it took.
#[derive(Default)]
pub struct Tally {
    pub pairs: Vec<(usize, usize)>,
    pub tests: usize,
    /// The pairs that were tested, for drawing. Nothing is kept while this is `None`.
    pub log: Option<Log>,
}

impl Tally {
    /// Tests one ball against some others.
    #[inline(always)]
    pub fn test(&mut self, ball: Ball, others: &[Ball]) {
        self.test_where(ball, others, |_| true);
    }

    /// The same, but a pair that overlaps is kept only if `is_wanted` says so of the other ball.
    #[inline(always)]
    pub fn test_where(&mut self, ball: Ball, others: &[Ball], is_wanted: impl Fn(Ball) -> bool) {
        self.tests += others.len();
        let pair = |other: &Ball| {
            let (a, b) = (ball.index as usize, other.index as usize);
            (a.min(b), a.max(b))
        };
        if self.pairs.len() * COMMON <= self.tests {
            for other in others {
                if circles_overlap(ball.circle, other.circle) && is_wanted(*other) {
                    self.pairs.push(pair(other));
                }
            }
        } else {
            // Taking a miss back is quicker than a choice that the processor cannot foresee.
            for other in others {
                let is_kept = circles_overlap(ball.circle, other.circle) & is_wanted(*other);
                let count = self.pairs.len() + usize::from(is_kept);
                self.pairs.push(pair(other));
                self.pairs.truncate(count);
            }
        }
        if let Some(log) = &mut self.log {
            log.note(ball, others);
        }
    }
}

/// Numbers the circles, leaving out those with a NaN or a negative radius: they overlap nothing.
pub fn numbered(circles: &[Circle]) -> Vec<Ball> {
    let mut balls: Vec<Ball> =
        circles.iter().zip(0..).map(|(&circle, index)| Ball { circle, index }).collect();
    balls.retain(|ball| !ball.circle.center.is_nan() && ball.circle.radius >= 0.0);
    balls
}

/// The tests to draw: all of them, or those of one ball.
#[derive(Clone, Default, PartialEq)]
pub struct Log {
    pub only: Option<u32>,
    pub tested: Vec<(u32, u32)>,
}

impl Log {
    fn note(&mut self, ball: Ball, others: &[Ball]) {
        let wanted =
            |other: &&Ball| self.only.is_none_or(|only| only == ball.index || only == other.index);
        self.tested.extend(others.iter().filter(wanted).map(|other| (ball.index, other.index)));
    }
}
