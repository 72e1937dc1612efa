//! Running one pupil's file as a small program of its own, so that no mistake can affect
//! another exercise.

// It is named here only so that it is linted and formatted with the rest.
#[cfg(clippy)]
#[allow(dead_code)]
mod harness;
mod lessons;
mod limits;
mod program;
mod python;
mod rust;

use crate::check::check;
use crate::exercises::{self, Exercise, Language};
use crate::paper::Paper;
use crate::python::Kit;
use crate::report::Report;
use crate::{Fallible, words};
use lessons::Libraries;
use python::Interpreter;
use rayon::prelude::*;
use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

const MOST_MEMORY: usize = 256 << 20;
/// The exit code of a program that reaches the memory limit.
const OUT_OF_MEMORY: i32 = 77;

/// One pupil's answers.
pub struct Work<'a> {
    pub pupil: &'a str,
    pub answers: Vec<(&'static Exercise, Language, &'a str)>,
}

/// What it takes to run each language. Each part is found when it is first needed.
#[derive(Default)]
pub struct Workshop {
    libraries: OnceLock<Result<Libraries, String>>,
    kit: OnceLock<Result<Kit, String>>,
}

impl Workshop {
    /// Finds out now, and not after a minute's work, if this machine cannot do the job.
    pub fn for_marking(class: &[Work]) -> Fallible<Workshop> {
        let workshop = Workshop::default();
        for language in [Language::Rust, Language::Python] {
            if class.iter().flat_map(|it| &it.answers).any(|it| it.1 == language) {
                workshop.try_out(language)?;
            }
        }
        Ok(workshop)
    }

    /// A report on each answer of each pupil.
    pub fn mark(&self, class: &[Work]) -> Fallible<Vec<Vec<Report>>> {
        let done = AtomicUsize::new(0);
        let mark = |work: &Work| {
            let reports = work.answers.iter().map(|&(exercise, language, source)| {
                self.check(&Paper::new(exercise), language, source)
            });
            let reports = reports.collect::<Fallible<Vec<Report>>>()?;
            let passed = reports.iter().filter(|it| it.passed()).count();
            let number = done.fetch_add(1, Ordering::Relaxed) + 1;
            // Marking goes on even if nobody is reading the progress.
            let _ = writeln!(
                io::stderr(),
                "[{number}/{}] {}: {passed} passed",
                class.len(),
                work.pupil
            );
            Ok(reports)
        };
        class.par_iter().map(mark).collect()
    }

    /// An error is a fault of the machine, never of the pupil.
    pub fn check(&self, paper: &Paper, language: Language, source: &str) -> Fallible<Report> {
        if language == Language::Python {
            let kit = self.kit.get_or_init(|| Kit::fetch().map_err(|error| error.to_string()));
            let python = Interpreter::new(kit.as_ref().map_err(String::clone)?);
            return check(&python.load(paper.exercise, source), paper, language, source);
        }
        match self.program(paper.exercise, language, source)? {
            Ok(program) => check(&program, paper, language, source),
            Err(errors) => {
                let advice = rust::explain(paper.exercise, &errors);
                Ok(Report::new(paper.exercise, language, "does not compile", advice))
            }
        }
    }

    /// Builds and runs an answer that is known to work, to see that this machine can.
    pub fn try_out(&self, language: Language) -> Fallible<()> {
        let exercise = exercises::all()[0];
        let report = self.check(&Paper::new(exercise), language, exercise.starter(language))?;
        if report.answer.is_some() {
            return Ok(());
        }
        Err(format!(
            "this computer cannot run even the starter of {}, so the fault is in no pupil's work:\n{}",
            exercise.file_name(language),
            words::excerpt(&report.explain())
        )
        .into())
    }

    /// The program, or else what the compiler said.
    pub fn program(
        &self,
        exercise: &Exercise,
        _: Language,
        source: &str,
    ) -> Fallible<Result<program::Program, String>> {
        let libraries = self.libraries.get_or_init(Libraries::build).as_ref();
        rust::compile(libraries.map_err(String::clone)?, exercise, source)
    }
}

/// Does the jobs on every core, and returns their results in order.
pub fn on_all_cores<J: Sync, R: Send>(jobs: &[J], work: impl Fn(&J) -> R + Sync + Send) -> Vec<R> {
    jobs.par_iter().map(work).collect()
}
