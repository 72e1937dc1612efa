//! Naming a mistake. One is named only if the answers are those that it gives, case by case.

mod patterns;
mod slips;

pub use patterns::in_common;

use crate::case::Case;
use crate::exercises::{Exercise, Mistake};
use crate::judge::{NUDGE, within};
use crate::paper::Paper;
use crate::value::Value;

/// Agreeing on fewer wrong answers than this could be luck.
const ENOUGH: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Misconception {
    pub name: String,
    pub says: String,
    /// A page of the book without its ending, a `#` and a heading. It may be empty.
    pub read: String,
}

impl Misconception {
    /// The page, the heading, and the heading as it stands after the `#` in a link.
    pub fn section(&self) -> Option<(&str, &str, String)> {
        let (page, heading) = self.read.split_once('#')?;
        let anchor = heading.to_lowercase().replace(' ', "-").replace(['?', ',', ':'], "");
        Some((page, heading, anchor))
    }
}

/// A wrong function that the coach knows.
pub struct Suspect {
    pub misconception: Misconception,
    partly: bool,
    pub function: Box<dyn Fn(&Case) -> Value>,
}

impl Suspect {
    /// Does it get this case wrong?
    pub fn shows(&self, case: &Case) -> bool {
        !case.is_right(&(self.function)(case))
    }
}

/// One of an exercise's own known mistakes.
pub fn known(mistake: &'static Mistake) -> Suspect {
    let &Mistake { name, says, read, partly, function } = mistake;
    Suspect {
        misconception: Misconception { name: name.into(), says: says.into(), read: read.into() },
        partly,
        function: Box::new(move |case| case.exercise.tidy(function(&case.values))),
    }
}

/// How well a suspect fits. Less is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    /// The answers are its own but for this many ties, where a second, smaller fault may lie.
    ButForTies(usize),
    /// Every wrong answer is on one of this many cases that it gets wrong.
    Among(usize),
}

pub fn diagnose(exercise: &'static Exercise, answers: &[Value], wrong: &[bool]) -> Option<Suspect> {
    let suspects = exercise.mistakes.iter().map(known).chain(slips::all(exercise));
    let fits = suspects.filter_map(|it| Some((fit(exercise.paper(), &it, answers, wrong)?, it)));
    fits.min_by(|a, b| a.0.cmp(&b.0)).map(|best| best.1)
}

fn fit(paper: &Paper, suspect: &Suspect, answers: &[Value], wrong: &[bool]) -> Option<Fit> {
    let (mut alike, mut alike_on_ties, mut unlike_on_ties, mut its_wrong) = (0, 0, 0, 0);
    let (mut is_like, mut is_among) = (true, suspect.partly);
    for (at, case) in paper.cases.iter().enumerate() {
        let theirs = (suspect.function)(case);
        let also_wrong = paper.is_wrong(at, &theirs);
        its_wrong += also_wrong as usize;
        is_among &= also_wrong || !wrong[at];
        if wrong[at] || also_wrong {
            let same =
                wrong[at] && also_wrong && within(&answers[at], &theirs, case.exercise.tolerance);
            let it_jumps = || is_like && !same && case.jumps(&suspect.function, NUDGE);
            match (same, paper.is_tie(at) || it_jumps()) {
                (true, false) => alike += 1,
                (true, true) => alike_on_ties += 1,
                (false, true) => unlike_on_ties += 1,
                (false, false) => is_like = false,
            }
        }
        if !is_like && !is_among {
            return None;
        }
    }
    match unlike_on_ties {
        0 if is_like && alike + alike_on_ties >= ENOUGH => Some(Fit::Exact),
        count if is_like && alike >= ENOUGH => Some(Fit::ButForTies(count)),
        _ => is_among.then_some(Fit::Among(its_wrong)),
    }
}
