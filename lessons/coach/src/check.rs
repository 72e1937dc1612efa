//! Checking one function: run it on every case, find the smallest that fails, and name the mistake.

use crate::Fallible;
use crate::case::{Case, Kind};
use crate::diagnosis::{Misconception, Suspect, diagnose, in_common};
use crate::exercises::{Exercise, Language};
use crate::reply::{Reply, Runner, Stop};
use crate::report::{NOT_STARTED, PASS, Report, WRONG};
use crate::value::Value;
use crate::words;
use canvas::Vec2;

/// Shrinking usually ends after ten rounds or so.
const MOST_ROUNDS: usize = 60;
/// A broad phase is given this many shapes, and may test a tenth of their pairs.
const CROWD: usize = 300;
/// One whose tests cannot be counted gets a crowd that all pairs could never finish in time.
/// The first number is for Rust, and the second for Python.
const HUGE_CROWD: [usize; 2] = [30_000, 1_500];

/// What a pupil wrote for an exercise.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub exercise: &'static Exercise,
    pub language: Language,
    pub source: &'a str,
}

pub fn check(runner: &Runner, Answer { exercise, language, source }: Answer) -> Fallible<Report> {
    let mut report = Checker { runner, exercise, language }.report()?;
    if !report.passed() && exercise.is_untouched(language, source) {
        report.summary = NOT_STARTED.into();
    }
    Ok(report)
}

struct Checker<'a> {
    runner: &'a Runner<'a>,
    exercise: &'static Exercise,
    language: Language,
}

impl Checker<'_> {
    fn ask(&self, cases: &[Case]) -> Fallible<Reply> {
        let mut reply = if cases.is_empty() { Reply::default() } else { (self.runner)(cases)? };
        reply.answers = reply.answers.into_iter().map(|it| self.exercise.tidy(it)).collect();
        Ok(reply)
    }

    fn verdict(&self, summary: &str) -> Report {
        Report::new(self.exercise, self.language, summary)
    }

    fn report(&self) -> Fallible<Report> {
        let paper = self.exercise.paper();
        let reply = self.ask(&paper.cases)?;
        let wrong = paper.mark(&reply.answers);
        let right = wrong.iter().filter(|&&wrong| !wrong).count();
        let report = if reply.stop.is_some() {
            self.stopped(paper.cases[wrong.len()].clone(), reply)?
        } else if right < wrong.len() {
            self.mistaken(&reply.answers, &wrong)?
        } else {
            let pass = self.verdict(PASS).advising(format!("Right on all {right} cases."));
            self.wasteful()?.unwrap_or(pass)
        };
        Ok(Report { right, ..report })
    }

    fn stopped(&self, mut case: Case, mut reply: Reply) -> Fallible<Report> {
        // A runaway is too slow to try again and again. Its case is the lightest anyway.
        if reply.stop == Some(Stop::Crashed) {
            for _ in 0..MOST_ROUNDS {
                let mut simpler = case.simpler();
                simpler.retain(Case::is_asked);
                let reply = self.ask(&simpler)?;
                let Some(Stop::Crashed) = reply.stop else { break };
                case = simpler.swap_remove(reply.answers.len());
            }
            let alone = self.ask(&[case.clone()])?;
            reply = if alone.stop == reply.stop { alone } else { reply };
        }
        let case = (reply.stop != Some(Stop::DoesNotCompile)).then_some(case);
        Ok(Report { case, ..Report::stopped(self.exercise, self.language, &reply) })
    }

    fn mistaken(&self, answers: &[Value], wrong: &[bool]) -> Fallible<Report> {
        let (paper, report) = (self.exercise.paper(), self.verdict(WRONG));
        let failing: Vec<usize> = (0..wrong.len()).filter(|&at| wrong[at]).collect();
        let shown = |at: usize| (paper.cases[at].clone(), answers[at].clone());
        if let Some(&at) = failing.iter().find(|&&at| (self.exercise.typed)(&answers[at]).is_none())
        {
            let forgot = if answers[at] == Value::Nothing { " Is a `return` missing?" } else { "" };
            let advice =
                format!("The answer must be of type {}.", words::python_type(self.exercise));
            return self.showing(shown(at), report.advising(advice + forgot));
        }
        // Keep to cases that show the mistake that is named, and not some second fault or a tie.
        let suspect = diagnose(self.exercise, answers, wrong);
        let shows = |case: &Case| suspect.as_ref().is_none_or(|it| it.shows(case));
        let mut showing = failing.iter().copied().filter(|&at| shows(&paper.cases[at]));
        let plain = showing.clone().find(|&at| !paper.is_tie(at));
        let first = plain.or_else(|| showing.next()).unwrap_or(failing[0]);
        let (case, answer) = self.shrink(shown(first), shows, plain.is_some())?;
        let report = match suspect {
            Some(Suspect { misconception: it, .. }) => {
                report.advising(format!("This looks like \"{}\". {}", it.name, it.says)).naming(it)
            }
            None => {
                let common = in_common(self.language, answers, wrong, &case, &answer);
                report.advising(common + self.clue(&case)?)
            }
        };
        self.showing((case, answer), report)
    }

    /// The report, with a case and what was printed on it.
    fn showing(&self, (case, answer): (Case, Value), report: Report) -> Fallible<Report> {
        let printed = words::excerpt(&self.ask(std::slice::from_ref(&case))?.printed);
        Ok(Report { case: Some(case), answer: Some(answer), printed, ..report })
    }

    /// Swaps the case for a simpler one that fails in the same way, for as long as there is one.
    fn shrink(
        &self,
        mut best: (Case, Value),
        shows: impl Fn(&Case) -> bool,
        no_ties: bool,
    ) -> Fallible<(Case, Value)> {
        for _ in 0..MOST_ROUNDS {
            let mut simpler = best.0.simpler();
            simpler.retain(|case| case.is_fair() && shows(case));
            let answers = self.ask(&simpler)?.answers;
            let found = simpler.into_iter().zip(answers).find(|(case, answer)| {
                !case.is_right(answer) && case.is_asked() && !(no_ties && case.is_tie())
            });
            let Some(found) = found else { break };
            best = found;
        }
        Ok(best)
    }

    /// Tries the failing case moved, and mirrored. Neither should make any difference.
    fn clue(&self, case: &Case) -> Fallible<&'static str> {
        const MOVED: &str = " It gets this same case right if everything is moved somewhere else. Is a place used where a difference belongs?";
        const MIRRORED: &str =
            " It gets this same case right with x and y swapped. Compare what you do with each.";
        if case.has(Kind::Tiles) {
            return Ok("");
        }
        let moved = [16.0, -16.0, -1.0].map(|by| (case.shifted(Vec2::splat(by)), MOVED));
        let tries = moved.into_iter().chain([(case.mirrored(), MIRRORED)]);
        let (cases, clues): (Vec<Case>, Vec<&str>) = tries.filter(|it| it.0.is_asked()).unzip();
        let answers = self.ask(&cases)?.answers;
        let found = cases.iter().zip(&answers).position(|(case, answer)| case.is_right(answer));
        Ok(found.map_or("", |at| clues[at]))
    }

    /// A broad phase must also do less work than testing all pairs. Says how it falls short.
    fn wasteful(&self) -> Fallible<Option<Report>> {
        let Some(crowd) = self.exercise.rules.crowd else { return Ok(None) };
        let too_much = |how: String| {
            let says = format!(
                "The answers are right, but {how}. A broad phase must rule out most pairs without testing them."
            );
            let (name, read) = ("too much work".into(), "09-broad-phase#A grid".into());
            self.verdict(WRONG).advising(&says).naming(Misconception { name, says, read })
        };
        for size in [CROWD, HUGE_CROWD[self.language as usize]] {
            let case = self.exercise.case(&crowd(size));
            let reply = self.ask(std::slice::from_ref(&case))?;
            let (on, tests, pairs) =
                (format!("on a crowd of {size}"), reply.tests, size * (size - 1) / 2);
            return Ok(Some(match (reply.stop, reply.answers.first()) {
                (Some(Stop::TooSlow), _) => too_much(format!("{on} it does not finish")),
                (_, None) => Report::stopped(self.exercise, self.language, &reply),
                _ if tests > pairs / 10 => {
                    too_much(format!("{on} it makes {tests} tests, and there are {pairs} pairs"))
                }
                (_, Some(answer)) if !case.is_right(answer) => self
                    .verdict(WRONG)
                    .advising(format!("It is right on small cases, but wrong {on}.")),
                _ if tests == 0 => continue,
                _ => break,
            }));
        }
        Ok(None)
    }
}
