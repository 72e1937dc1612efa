//! Checking one file: run it on every case, find the smallest that fails, and name the mistake.

use crate::Fallible;
use crate::case::Case;
use crate::exercises::{Misconception, Mistake};
use crate::judge::{Paper, accepts};
use crate::run::{Program, Stop, Workshop};
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::sync::Mutex;

/// Shrinking usually ends after ten rounds or so.
const MOST_ROUNDS: usize = 60;

/// What a table says of a file that is still the starter.
pub const NOT_STARTED: &str = "not started";

pub enum Verdict {
    Pass,
    /// There is no file to check, and why.
    Missing(String),
    DoesNotCompile(String),
    Fails(Failure),
}

pub struct Failure {
    pub case: Case,
    pub answer: Result<Vec<f32>, Stop>,
    /// What the function printed, or said as it panicked, on that case.
    pub printed: String,
    pub misconception: Option<&'static Misconception>,
    /// The file is still the starter.
    pub untouched: bool,
}

impl Verdict {
    pub fn passed(&self) -> bool {
        matches!(self, Verdict::Pass)
    }

    /// A few words, for a table.
    pub fn summary(&self) -> String {
        let Verdict::Fails(failure) = self else {
            return match self {
                Verdict::Pass => "pass",
                Verdict::Missing(_) => "missing",
                _ => "does not compile",
            }
            .to_string();
        };
        match (&failure.answer, failure.misconception) {
            _ if failure.untouched => NOT_STARTED.to_string(),
            (Ok(_), Some(misconception)) => format!("wrong: {}", misconception.name),
            (Ok(_), None) => "wrong".to_string(),
            (Err(Stop::Panicked), _) => "panicked".to_string(),
            (Err(Stop::TooSlow), _) => "did not finish".to_string(),
            (Err(Stop::TooMuchMemory), _) => "too much memory".to_string(),
            (Err(Stop::TooMuchOutput), _) => "too much output".to_string(),
        }
    }
}

/// A pupil's file as text, however it was saved, or why there is none.
pub fn read_source(path: &Path) -> Result<String, String> {
    let (mut bytes, most) = (Vec::new(), player::host::MAX_BYTES);
    let read = match path.is_file() {
        true => {
            File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
        }
        false => Err(ErrorKind::NotFound.into()),
    };
    let name = path.file_name().unwrap_or_default().display();
    match read {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(format!("There is no file called {name}."))
        }
        Err(error) => Err(format!("Cannot read {name}: {error}.")),
        Ok(length) if length > most => {
            Err(format!("{name} is larger than the limit of {} KiB.", most / 1024))
        }
        // An accent in a comment, saved in an old encoding, should not cost the exercise.
        Ok(_) => Ok(player::host::decode("", &bytes)
            .unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned())),
    }
}

pub fn check_file(workshop: &Workshop, paper: &Paper, path: &Path) -> Fallible<Verdict> {
    match read_source(path) {
        Ok(source) => check(workshop, paper, &source),
        Err(why) => Ok(Verdict::Missing(why)),
    }
}

pub fn check(workshop: &Workshop, paper: &Paper, source: &str) -> Fallible<Verdict> {
    let program = match workshop.compile(paper.exercise, source)? {
        Ok(program) => program,
        Err(message) => return Ok(Verdict::DoesNotCompile(message)),
    };
    let reply = program.ask(&paper.cases)?;
    let first_wrong = paper.marks(&reply.answers).iter().position(|&wrong| wrong);
    let to_diagnose = reply.stop.is_none() && first_wrong.is_some();
    let diagnosis = to_diagnose.then(|| paper.diagnose(&reply.answers)).flatten();
    let (index, answer) = match (reply.stop, diagnosis.map(|found| found.1).or(first_wrong)) {
        (Some(stop), _) => (reply.answers.len(), Err(stop)),
        (None, Some(index)) => (index, Ok(reply.answers[index].clone())),
        (None, None) => return Ok(Verdict::Pass),
    };
    let mut failure = Failure {
        case: paper.cases[index].clone(),
        answer,
        printed: String::new(),
        misconception: diagnosis.map(|found| found.0.misconception),
        untouched: paper.exercise.is_untouched(source),
    };
    // A runaway is too slow to try again and again. Its case is the lightest on the paper anyway.
    if matches!(failure.answer, Ok(_) | Err(Stop::Panicked)) {
        shrink(&program, paper, diagnosis.map(|found| found.0), &mut failure)?;
        failure.printed = program.ask(std::slice::from_ref(&failure.case))?.printed;
    }
    Ok(Verdict::Fails(failure))
}

/// Swaps the case for a simpler one that fails in the same way, for as long as there is one.
fn shrink(
    program: &Program,
    paper: &Paper,
    mistake: Option<&Mistake>,
    failure: &mut Failure,
) -> Fallible<()> {
    let exercise = paper.exercise;
    let is_wrong =
        |case: &Case, answer: &[f32]| !accepts(exercise, case, &exercise.solve(case), answer);
    // Keep to cases that show the mistake that has been named, and not some second fault.
    let is_plain = mistake.is_some_and(|mistake| paper.shows_plainly(mistake, &failure.case));
    let shows = if is_plain { Paper::shows_plainly } else { Paper::shows };
    let shows_it = |case: &Case| mistake.is_none_or(|mistake| shows(paper, mistake, case));
    let (mut case, mut answer) = (failure.case.clone(), failure.answer.clone());
    for _ in 0..MOST_ROUNDS {
        let mut simpler = case.simpler();
        simpler.retain(|case| (exercise.is_fair)(case) && shows_it(case));
        if simpler.is_empty() {
            break;
        }
        let reply = program.ask(&simpler)?;
        let wrong =
            simpler.iter().zip(&reply.answers).find(|(case, answer)| is_wrong(case, answer));
        (case, answer) = match (&answer, wrong, reply.stop) {
            (Ok(_), Some((case, answer)), _) => (case.clone(), Ok(answer.clone())),
            (Err(_), _, Some(Stop::Panicked)) => {
                (simpler[reply.answers.len()].clone(), Err(Stop::Panicked))
            }
            _ => break,
        };
    }
    (failure.case, failure.answer) = (case, answer);
    Ok(())
}

/// Does the jobs on every core, and returns their results in order.
pub fn on_all_cores<J: Sync, R: Send>(jobs: &[J], work: impl Fn(&J) -> R + Sync) -> Vec<R> {
    let (queue, results) = (Mutex::new(jobs.iter().enumerate()), Mutex::new(Vec::new()));
    let next = || queue.lock().expect("no worker panics while it holds the queue").next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((index, job)) = next() {
                    let result = work(job);
                    results.lock().expect("pushing does not panic").push((index, result));
                }
            });
        }
    });
    let mut results = results.into_inner().expect("pushing does not panic");
    results.sort_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}
