//! A pupil's compiled Rust, in its scratch folder. It reads cases from one file, and writes each
//! answer to another as soon as it has it.

use super::limits::{self, Allowance, Ending};
use crate::case::Case;
use crate::exercises::Exercise;
use crate::reply::{Reply, Runner, Stop};
use crate::{Fallible, words, write};
use harness::{OUT_OF_FUEL, OUT_OF_MEMORY};
use std::path::PathBuf;
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;
use tempfile::TempDir;

/// A right answer needs a few milliseconds. The clock is generous, since the machine may be busy.
const NATIVE: Allowance = Allowance { working: 3, waiting: Duration::from_secs(15) };
/// The cage counts instructions, and stops a program long before this.
const CAGED: Allowance = Allowance { working: 120, waiting: Duration::from_secs(300) };

pub struct Program {
    pub folder: Rc<TempDir>,
    pub exercise: &'static Exercise,
    pub cage: Option<PathBuf>,
}

impl Runner for Program {
    fn ask(&self, cases: &[Case]) -> Fallible<Reply> {
        let (folder, lines) = (self.folder.path(), cases.iter().map(|case| case.line() + "\n"));
        write(
            &folder.join("cases"),
            format!("{}\n{}", self.exercise.name, lines.collect::<String>()),
        )?;
        let answers = folder.join("answers");
        write(&answers, "")?;
        let (program, allowed) = match &self.cage {
            Some(cage) => (cage.clone(), CAGED),
            None => {
                (folder.join("checker").with_extension(std::env::consts::EXE_EXTENSION), NATIVE)
            }
        };
        let mut command = Command::new(&program);
        command.env("RUST_BACKTRACE", "0");
        let has_started = || answers.metadata().map_or(true, |file| file.len() > 0);
        let (ending, printed) = limits::run(command, folder, allowed, has_started)
            .map_err(|error| format!("cannot run {}: {error}", program.display()))?;
        if !has_started() {
            let said = words::excerpt(&printed);
            return Err(format!(
                "{} did not start. Is it being blocked?\n{said}",
                program.display()
            )
            .into());
        }
        let otherwise = match ending {
            Ending::Exited(status) => match status.code() {
                Some(OUT_OF_MEMORY) => Stop::TooMuchMemory,
                Some(OUT_OF_FUEL) => Stop::TooSlow,
                _ => Stop::Crashed,
            },
            Ending::TooSlow => Stop::TooSlow,
            Ending::TooMuchOutput => Stop::TooMuchOutput,
        };
        let lines = limits::read_some(&answers);
        // A program that is stopped may leave half a line.
        let lines = lines.rsplit_once('\n').unwrap_or_default().0;
        Ok(Reply::read(lines, cases.len(), otherwise, printed))
    }
}
