//! Running pupils' answers. A hand-in is always confined: Rust as WebAssembly in the harness's
//! cage, and Python in Pyodide under Deno. Only a pupil's own Rust runs as an ordinary program.

mod guard;
mod kit;
mod offered;
mod process;
mod python;
mod rust;
mod toolchain;

pub use kit::Kit;

use crate::case::Case;
use crate::check::{Answer, check};
use crate::exercises::{self, Language};
use crate::reply::Runner;
use crate::report::{DOES_NOT_COMPILE, Report};
use crate::{Fallible, words};
use python::Deno;
use rayon::prelude::*;
use std::cell::Cell;
use std::sync::LazyLock;
use toolchain::Toolchain;

// Each is found when it is first needed.
static NATIVE: LazyLock<Fallible<Toolchain>> = LazyLock::new(Toolchain::native);
static CAGED: LazyLock<Fallible<Toolchain>> = LazyLock::new(Toolchain::caged);
static KIT: LazyLock<Fallible<Kit>> = LazyLock::new(Kit::fetch);

/// An answer that is ready to be asked questions, or else why it does not compile.
pub type Loaded<'a> = Result<Box<Runner<'a>>, String>;

/// Where one pupil's answers run. Every error from here is a fault of the machine, not the pupil.
pub struct Workshop {
    rust: &'static LazyLock<Fallible<Toolchain>>,
    python: Cell<Option<Deno>>,
}

impl Workshop {
    /// For someone who is checking what they wrote themselves.
    pub fn for_own_work() -> Workshop {
        Workshop { rust: &NATIVE, python: Cell::new(None) }
    }

    pub fn for_marking() -> Workshop {
        Workshop { rust: &CAGED, python: Cell::new(None) }
    }

    pub fn check(&self, answers: &[Answer]) -> Fallible<Vec<Report>> {
        let report = |(loaded, &answer): (Loaded, &Answer)| match loaded {
            Ok(runner) => check(&runner, answer),
            Err(advice) => {
                // An error that names no line may be the linker's, or a full disk.
                if !advice.contains("--> ") && !advice.contains("Line ") {
                    self.try_out(answer.language)?;
                }
                Ok(Report::new(answer.exercise, answer.language, DOES_NOT_COMPILE).advising(advice))
            }
        };
        self.load(answers)?.into_iter().zip(answers).map(report).collect()
    }

    pub fn load<'a>(&'a self, answers: &[Answer<'a>]) -> Fallible<Vec<Loaded<'a>>> {
        let mut in_rust = answers.to_vec();
        in_rust.retain(|it| it.language == Language::Rust);
        let mut programs = match in_rust[..] {
            [] => Vec::new(),
            _ => rust::compile(found(self.rust)?, &in_rust)?,
        };
        let load = |&answer: &Answer<'a>| match answer.language {
            Language::Rust => programs.remove(0),
            Language::Python => Ok(self.in_python(answer)),
        };
        Ok(answers.iter().map(load).collect())
    }

    fn in_python<'a>(&'a self, answer: Answer<'a>) -> Box<Runner<'a>> {
        Box::new(move |cases: &[Case]| {
            let deno = self.python.take().map_or_else(|| Deno::start(found(&KIT)?), Ok)?;
            let (reply, deno) = deno.ask(answer, cases)?;
            self.python.set(deno);
            Ok(reply)
        })
    }

    /// Builds and runs an answer that is known to work, to see that this machine can.
    pub fn try_out(&self, language: Language) -> Fallible<()> {
        let exercise = exercises::all()[0];
        let starter = Answer { exercise, language, source: exercise.starter(language) };
        let said = match self.load(&[starter])?.remove(0) {
            Ok(runner) => match runner(&exercise.paper().cases[..1])? {
                reply if reply.stop.is_none() => return Ok(()),
                reply => reply.error + &reply.printed,
            },
            Err(errors) => errors,
        };
        let fault = format!("cannot run even the starter of {}", exercise.file_name(language));
        let said = words::excerpt(&said);
        Err(format!("this computer {fault}, so the fault is in no pupil's work:\n{said}").into())
    }
}

fn found<T>(part: &Fallible<T>) -> Fallible<&T> {
    part.as_ref().map_err(|error| error.to_string().into())
}

/// Does the jobs on every core, and returns their results in order.
pub fn on_all_cores<J: Sync, R: Send>(jobs: &[J], work: impl Fn(&J) -> R + Sync + Send) -> Vec<R> {
    jobs.par_iter().with_max_len(1).map(work).collect()
}
