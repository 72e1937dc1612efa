//! Running pupils' answers. A hand-in is always confined: Rust as WebAssembly in the harness's
//! cage, and Python in Pyodide under Deno. Only a pupil's own Rust runs as an ordinary program.

mod guard;
mod limits;
mod offered;
mod program;
mod python;
mod rust;
mod toolchain;

pub use python::Interpreter;

use crate::check::check;
use crate::exercises::{self, Exercise, Language};
use crate::paper::Paper;
use crate::python::Kit;
use crate::reply::Runner;
use crate::report::Report;
use crate::{Fallible, words};
use python::Script;
use rayon::prelude::*;
use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, OnceLock};
use toolchain::Toolchain;

pub type Answer<'a> = (&'static Exercise, Language, &'a str);
/// An answer that is ready to be asked questions, or else why it does not compile.
pub type Loaded<'a> = Result<Box<dyn Runner + 'a>, String>;

/// One pupil's answers.
pub struct Work<'a> {
    pub pupil: &'a str,
    pub answers: Vec<Answer<'a>>,
}

/// What it takes to run each language. Each part is found when it is first needed.
/// Every error from here is a fault of the machine, never of a pupil.
pub struct Workshop {
    rust: LazyLock<Fallible<Toolchain>>,
    python: LazyLock<Fallible<Kit>>,
}

impl Workshop {
    /// For someone who is checking what they wrote themselves.
    pub fn for_own_work() -> Workshop {
        Workshop { rust: LazyLock::new(Toolchain::native), python: LazyLock::new(Kit::fetch) }
    }

    /// Finds out now, and not after a minute's work, if this machine cannot do the job.
    pub fn for_marking(class: &[Work]) -> Fallible<Workshop> {
        let workshop =
            Workshop { rust: LazyLock::new(Toolchain::caged), python: LazyLock::new(Kit::fetch) };
        for language in [Language::Rust, Language::Python] {
            if class.iter().flat_map(|it| &it.answers).any(|it| it.1 == language) {
                workshop.try_out(language)?;
            }
        }
        Ok(workshop)
    }

    /// A report on each answer of each pupil. No two pupils share a program or a Python.
    pub fn mark(&self, class: &[Work]) -> Fallible<Vec<Vec<Report>>> {
        let done = AtomicUsize::new(0);
        let mark = |work: &Work| {
            let reports = self.check(&Interpreter::default(), &work.answers)?;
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
        on_all_cores(class, mark).into_iter().collect()
    }

    /// A report on each of one pupil's answers.
    pub fn check(&self, python: &Interpreter, answers: &[Answer]) -> Fallible<Vec<Report>> {
        let report = |(loaded, &(exercise, language, source)): (Loaded, &Answer)| match loaded {
            Ok(runner) => check(&*runner, paper(exercise), language, source),
            Err(advice) => {
                // An error that names no line may be the linker's, or a full disk.
                if !["--> ", "Line "].iter().any(|it| advice.contains(it)) {
                    self.try_out(language)?;
                }
                Ok(Report::new(exercise, language, "does not compile", advice))
            }
        };
        self.load(python, answers)?.into_iter().zip(answers).map(report).collect()
    }

    pub fn load<'a>(
        &'a self,
        interpreter: &'a Interpreter,
        answers: &[Answer<'a>],
    ) -> Fallible<Vec<Loaded<'a>>> {
        let in_rust = answers.iter().filter(|it| it.1 == Language::Rust).map(|it| (it.0, it.2));
        let mut programs = match &in_rust.collect::<Vec<_>>()[..] {
            [] => Vec::new().into_iter(),
            in_rust => rust::compile(found(&self.rust)?, in_rust)?.into_iter(),
        };
        let load =
            |&(exercise, language, source): &Answer<'a>| {
                Ok(match language {
                    Language::Rust => {
                        programs.next().expect("one for each").map(|it| Box::new(it) as _)
                    }
                    Language::Python => Ok(Box::new(Script {
                        kit: found(&self.python)?,
                        interpreter,
                        exercise,
                        source,
                    }) as _),
                })
            };
        answers.iter().map(load).collect()
    }

    /// Builds and runs an answer that is known to work, to see that this machine can.
    fn try_out(&self, language: Language) -> Fallible<()> {
        let (exercise, python) = (exercises::all()[0], Interpreter::default());
        let said = match self
            .load(&python, &[(exercise, language, exercise.starter(language))])?
            .remove(0)
        {
            Ok(runner) => match runner.ask(&paper(exercise).cases[..1])? {
                reply if reply.stop.is_none() => return Ok(()),
                reply => reply.error + &reply.printed,
            },
            Err(errors) => errors,
        };
        Err(format!(
            "this computer cannot run even the starter of {}, so the fault is in no pupil's work:\n{}",
            exercise.file_name(language),
            words::excerpt(&said)
        )
        .into())
    }
}

fn found<T>(part: &Fallible<T>) -> Fallible<&T> {
    part.as_ref().map_err(|error| error.to_string().into())
}

/// An exercise's paper, which is made only once.
pub fn paper(exercise: &'static Exercise) -> &'static Paper {
    static PAPERS: LazyLock<HashMap<&str, OnceLock<Paper>>> =
        LazyLock::new(|| exercises::all().iter().map(|it| (it.name, OnceLock::new())).collect());
    PAPERS[exercise.name].get_or_init(|| Paper::new(exercise))
}

/// Does the jobs on every core, and returns their results in order.
pub fn on_all_cores<J: Sync, R: Send>(jobs: &[J], work: impl Fn(&J) -> R + Sync + Send) -> Vec<R> {
    jobs.par_iter().with_max_len(1).map(work).collect()
}
