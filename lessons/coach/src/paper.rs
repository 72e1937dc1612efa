//! The cases that an exercise is checked on, with their right answers.

use crate::case::{Case, Grid};
use crate::exercises::{Exercise, Ties};
use crate::judge::{JUMP, within};
use crate::value::Value;
use canvas::Vec2;
use player::Random;
use std::sync::OnceLock;

/// Tiny grids, where ties are common; a roomy one; and one with fractions and negatives.
const GRIDS: [Grid; 5] = [
    Grid { size: 3, unit: 1.0, low: 1.0 },
    Grid { size: 6, unit: 1.0, low: 0.0 },
    Grid { size: 10, unit: 1.0, low: 0.0 },
    Grid { size: 24, unit: 1.0, low: 0.0 },
    Grid { size: 40, unit: 0.25, low: -4.0 },
];
const ON_EACH_GRID: usize = 160;
/// Making cases gives up after this many tries on a grid where few are fair.
const TRIES: usize = 20_000;
const CLOSE_CALLS: usize = 100;
const CLOSE_CALL_TRIES: usize = 900;
/// A close call is a few of these from a tie: under a thousandth, but far more than rounding.
const HAIR: f32 = 1.0 / 4096.0;
const EDGE_CASES: usize = 80;
const EDGE_TRIES: usize = 400;
/// An edge is found to within this. Its cases are three of these from it: under a hundredth.
const EDGE_STEP: f32 = 1.0 / 512.0;
/// How many cases an exercise's own `more` may add.
const MORE: usize = 80;
const WAYS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];

pub struct Paper {
    /// The lightest comes first.
    pub cases: Vec<Case>,
    pub truths: Vec<Value>,
    ties: OnceLock<Vec<bool>>,
}

impl Paper {
    pub fn new(exercise: &'static Exercise, seed: u64) -> Paper {
        let (mut random, mut cases) = (Random::new(seed), Vec::new());
        let mut any = |grid: usize| Case::random(exercise, &mut random, GRIDS[grid]);
        for grid in 0..GRIDS.len() {
            cases.extend((0..TRIES).map(|_| any(grid)).filter(Case::is_asked).take(ON_EACH_GRID));
        }
        if exercise.ties != Ties::Skip {
            // These grids have small numbers, and ties of every sort.
            let made = (0..CLOSE_CALL_TRIES).map(|at| any(at % 3)).filter(Case::is_fair);
            cases.extend(made.filter_map(close_call).take(CLOSE_CALLS));
        }
        let made = (0..EDGE_TRIES).filter_map(|at| astride_an_edge(any(1 + at % 2), at)).flatten();
        cases.extend(made.filter(|it| it.is_asked() && !it.is_tie()).take(EDGE_CASES));
        if let Some(more) = exercise.rules.more {
            let made = (0..TRIES).map(|_| more(&mut random)).filter(|it| *it != Value::Nothing);
            cases.extend(made.map(|it| exercise.case(&it)).filter(Case::is_asked).take(MORE));
        }
        cases.sort_by_cached_key(Case::weight);
        Paper { truths: cases.iter().map(Case::solve).collect(), cases, ties: OnceLock::new() }
    }

    /// Is this a wrong answer to the case at this place?
    pub fn is_wrong(&self, at: usize, answer: &Value) -> bool {
        !self.cases[at].accepts(&self.truths[at], answer)
    }

    /// Which of these answers are wrong?
    pub fn mark(&self, answers: &[Value]) -> Vec<bool> {
        (0..).zip(answers).map(|(at, answer)| self.is_wrong(at, answer)).collect()
    }

    pub fn is_tie(&self, at: usize) -> bool {
        self.ties.get_or_init(|| self.cases.iter().map(Case::is_tie).collect())[at]
    }
}

/// If the case is a tie, one that is a hair from it and has another answer. These catch a fudge,
/// such as adding 0.01.
fn close_call(tie: Case) -> Option<Case> {
    let truth = tie.solve();
    tie.nudged(HAIR).find(|near| {
        let answer = near.solve();
        // It must be clear of the tie whichever shape moves, or rounding could decide it.
        let holds = |item: usize| {
            let mut nearer = WAYS.into_iter().map(|way| near.moved(item, way * HAIR / 4.0));
            nearer.all(|it| it.is_fair() && within(&it.solve(), &answer, JUMP))
        };
        !within(&answer, &truth, JUMP) && (0..near.items().len()).all(holds)
    })
}

/// Slides one shape until the answer jumps, and returns a case on each side of that edge.
/// `choice` picks the shape and the way.
fn astride_an_edge(case: Case, choice: usize) -> Option<[Case; 2]> {
    let (way, item) = (WAYS[choice / 2 % 4], choice / 8 % case.items().len().max(1));
    let at = |distance: f32| case.moved(item, way * distance);
    let answer = |distance: f32| Some(at(distance)).filter(Case::is_fair).map(|it| it.solve());
    // Starting off the grid keeps the search from landing on a tie.
    let (mut near, mut gap) = (EDGE_STEP / 2.0, 4.0);
    let (mut before, mut after) = (answer(near)?, answer(near + gap)?);
    while !within(&before, &after, JUMP) {
        if gap <= EDGE_STEP {
            return Some([at(near - 3.0 * EDGE_STEP), at(near + 4.0 * EDGE_STEP)]);
        }
        gap /= 2.0;
        let middle = answer(near + gap)?;
        if within(&before, &middle, JUMP) {
            (near, before) = (near + gap, middle);
        } else {
            after = middle;
        }
    }
    None
}
