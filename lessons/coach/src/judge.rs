//! Is an answer right? And if many are wrong, do they add up to a known misconception?

use crate::case::Case;
use crate::exercises::{Exercise, Mistake, Shape};
use canvas::{Vec2, vec2};
use player::{Random, num};

/// Different correct methods round differently, but by far less than this on our small cases.
const TOLERANCE: f32 = 0.002;
/// A shift this small changes a normal only where two normals were equally good.
const NUDGE: f32 = 0.004;
/// An answer that a nudge changes by more than this has jumped, not drifted.
const NEARLY: f32 = 0.1;
/// The nudges go these ways, none of them along an axis or a diagonal.
const WAYS: [Vec2; 4] = [vec2(1.0, 0.3), vec2(-0.3, 1.0), vec2(-1.0, -0.3), vec2(0.3, -1.0)];
/// A misconception is named when it accounts for this share of the cases that either gets wrong.
const LIKENESS: f32 = 0.8;

/// An exercise's cases, lightest first, with their right answers.
pub struct Paper {
    pub exercise: &'static Exercise,
    pub cases: Vec<Case>,
    truths: Vec<Vec<f32>>,
}

impl Paper {
    pub fn new(exercise: &'static Exercise) -> Paper {
        // Tiny grids, where ties are common; a roomy one; and one with fractions and negatives.
        let grids =
            [(3, 1.0, 1.0), (6, 1.0, 0.0), (10, 1.0, 0.0), (24, 1.0, 0.0), (40, 0.25, -4.0)];
        let (mut random, mut cases) = (Random::new(1), Vec::new());
        for (size, unit, low) in grids {
            let made =
                (0..20_000).map(|_| Case::random(exercise.params, &mut random, size, unit, low));
            cases.extend(made.filter(exercise.is_fair).take(240));
        }
        cases.sort_by_cached_key(Case::weight);
        let truths = cases.iter().map(|case| exercise.solve(case)).collect();
        Paper { exercise, cases, truths }
    }

    /// The answers that a function gives to every case.
    pub fn answers_of(&self, function: fn(&[f32]) -> Vec<f32>) -> Vec<Vec<f32>> {
        self.cases.iter().map(|case| function(&case.numbers())).collect()
    }

    /// Which answers are wrong.
    pub fn marks(&self, answers: &[Vec<f32>]) -> Vec<bool> {
        let all = self.cases.iter().zip(&self.truths).zip(answers);
        all.map(|((case, truth), answer)| !accepts(self.exercise, case, truth, answer)).collect()
    }

    /// The known mistake that these answers are most like, and the case that shows it best.
    pub fn diagnose(&self, answers: &[Vec<f32>]) -> Option<(&'static Mistake, usize)> {
        let wrong = self.marks(answers);
        let mut best = None;
        let mut most_alike = LIKENESS;
        for mistake in self.exercise.code.mistakes {
            let theirs = self.answers_of(mistake.function);
            let also_wrong = self.marks(&theirs);
            let mut cases: Vec<usize> =
                (0..wrong.len()).filter(|&at| wrong[at] || also_wrong[at]).collect();
            let either = cases.len();
            cases
                .retain(|&at| wrong[at] && also_wrong[at] && self.alike(&answers[at], &theirs[at]));
            let alike = cases.len() as f32 / either as f32;
            if alike > most_alike {
                let plain = cases.iter().find(|&&at| self.shows_plainly(mistake, &self.cases[at]));
                (best, most_alike) = (Some((mistake, *plain.unwrap_or(&cases[0]))), alike);
            }
        }
        best
    }

    pub fn shows(&self, mistake: &Mistake, case: &Case) -> bool {
        !accepts(
            self.exercise,
            case,
            &self.exercise.solve(case),
            &(mistake.function)(&case.numbers()),
        )
    }

    /// The case shows the mistake without hanging on a tie, which would distract from it.
    /// A mistake that is itself about ties has no such case.
    pub fn shows_plainly(&self, mistake: &Mistake, case: &Case) -> bool {
        let truth = self.exercise.solve(case);
        WAYS.into_iter().map(|way| case.nudged(way * NUDGE)).all(|near| {
            self.shows(mistake, &near) && within(&self.exercise.solve(&near), &truth, NEARLY)
        })
    }

    /// Two pupils with the same fault in a depth or a time may still pick different normals.
    fn alike(&self, a: &[f32], b: &[f32]) -> bool {
        let has_normal = matches!(self.exercise.answer, Shape::Contact | Shape::Hit);
        close(a, b) || (has_normal && a.len() == b.len() && close(&a[..1], &b[..1]))
    }
}

fn close(a: &[f32], b: &[f32]) -> bool {
    within(a, b, TOLERANCE)
}

fn within(a: &[f32], b: &[f32], margin: f32) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| (a - b).abs() <= margin)
}

/// Is `answer` as good as `truth`? Where the case has several right answers, any will do.
pub fn accepts(exercise: &Exercise, case: &Case, truth: &[f32], answer: &[f32]) -> bool {
    if close(truth, answer) {
        return true;
    }
    match (exercise.answer, truth, answer) {
        (Shape::Contact | Shape::Hit, &[size, ..], &[their_size, x, y]) => {
            let changes =
                |way: Vec2| !within(&exercise.solve(&case.nudged(way * NUDGE)), truth, NEARLY);
            let is_tie = WAYS.into_iter().any(changes);
            // A push must really part the shapes. With no time to move in, any normal will do.
            let works = match exercise.answer {
                Shape::Contact => {
                    exercise.solve(&case.nudged(vec2(x, y) * (size + 0.05))).is_empty() && is_tie
                }
                _ => is_tie || size == 0.0,
            };
            works && close(&[size, 1.0], &[their_size, vec2(x, y).length()])
        }
        // Where walls meet, the paint is on each of them.
        (Shape::Splat, &[x, y, _], &[their_x, their_y, wall]) => {
            let mut alone = case.clone();
            alone.args[2] = case.args[2].chunks(4).nth(wall as usize).unwrap_or_default().to_vec();
            close(&[x, y], &[their_x, their_y]) && close(&exercise.solve(&alone), &[x, y, 0.0])
        }
        _ => false,
    }
}

/// An answer in words.
pub fn describe(shape: Shape, answer: &[f32]) -> String {
    let n: Vec<String> = answer.iter().map(|&number| num(number)).collect();
    match (shape, &n[..]) {
        (Shape::Pairs, _) => {
            let pairs: Vec<String> =
                n.chunks(2).take(30).map(|pair| format!("({})", pair.join(", "))).collect();
            format!("[{}]", pairs.join(", "))
        }
        (_, []) => "None".to_string(),
        (Shape::Flag, [_]) => (answer[0] == 1.0).to_string(),
        (Shape::Time, [time]) => format!("time {time}"),
        (Shape::Point, [x, y]) => format!("({x}, {y})"),
        (Shape::Rect, [x, y, width, height]) => format!("a {width} by {height} box at ({x}, {y})"),
        (Shape::Contact, [depth, x, y]) => format!("depth {depth}, normal ({x}, {y})"),
        (Shape::Hit, [time, x, y]) => format!("time {time}, normal ({x}, {y})"),
        (Shape::Splat, [x, y, wall]) => format!("({x}, {y}) on walls[{wall}]"),
        _ => "something of the wrong type".to_string(),
    }
}
