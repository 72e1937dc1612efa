//! Building one pupil's file into a small program, and asking it questions.
//! Each file is compiled alone, by `rustc`, so that no mistake can affect another exercise.

// It is named here only so that it is linted and formatted with the rest.
#[cfg(clippy)]
#[allow(dead_code)]
mod harness;
mod limits;

use crate::case::Case;
use crate::exercises::Exercise;
use crate::{Fallible, root, wire, write};
use limits::Ending;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// A right answer needs a few milliseconds, and compiling about a third of a second.
const RUN_TIME: Duration = Duration::from_secs(3);
const COMPILE_TIME: Duration = Duration::from_secs(30);
const MOST_MEMORY: usize = 256 << 20;
/// The exit code of a program that reaches the memory limit.
const OUT_OF_MEMORY: i32 = 77;

/// Why a program did not answer every question.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Panicked,
    TooSlow,
    TooMuchMemory,
    TooMuchOutput,
}

/// The libraries that a pupil's file may use, already built.
pub struct Workshop {
    libraries: Vec<(String, PathBuf)>,
}

impl Workshop {
    pub fn open() -> Fallible<Workshop> {
        let cargo = std::env::var_os("CARGO").unwrap_or("cargo".into());
        let built = Command::new(cargo)
            .args([
                "build",
                "--quiet",
                "--package",
                "first-contact-canvas",
                "--message-format=json",
            ])
            .current_dir(root())
            .output()
            .map_err(|error| format!("cannot run cargo in {}: {error}", root().display()))?;
        let mut libraries = Vec::new();
        for line in String::from_utf8_lossy(&built.stdout).lines() {
            let message: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
            let files = message["filenames"].as_array().into_iter().flatten();
            let rlib = files.filter_map(|file| file.as_str()).find(|file| file.ends_with(".rlib"));
            libraries.extend(
                message["target"]["name"]
                    .as_str()
                    .zip(rlib)
                    .map(|(name, file)| (name.into(), file.into())),
            );
        }
        if !built.status.success() || libraries.is_empty() {
            return Err(format!(
                "cannot build canvas:\n{}",
                String::from_utf8_lossy(&built.stderr)
            )
            .into());
        }
        Ok(Workshop { libraries })
    }

    /// The program, or else what the compiler said.
    pub fn compile(&self, exercise: &Exercise, source: &str) -> Fallible<Result<Program, String>> {
        static BUILDS: AtomicUsize = AtomicUsize::new(0);
        // It goes beside the libraries, since some schools forbid running programs from /tmp.
        let name =
            format!("coach-{}-{}", std::process::id(), BUILDS.fetch_add(1, Ordering::Relaxed));
        let program = Program { folder: self.libraries[0].1.with_file_name(name) };
        let file = |name: &str, text: &str| write(&program.folder.join(name), text);
        file(&exercise.file_name(), source)?;
        file("wire.rs", include_str!("../wire.rs"))?;
        file("harness.rs", include_str!("harness.rs"))?;
        let function = exercise.code.function;
        let mut main = format!(
            "#[path = \"{}\"] mod pupil;\nmod harness;\nmod wire;\nuse wire::Numbers;\n\
             const MOST_MEMORY: usize = {MOST_MEMORY};\nconst OUT_OF_MEMORY: i32 = {OUT_OF_MEMORY};\n\
             fn main() {{ harness::serve({}) }}\n",
            exercise.file_name(),
            exercise.code.call.replace('\n', " "),
        );
        for given in exercise.given {
            // The lesson's functions are on offer, except for the one that is being asked for.
            let (library, source) = (
                given.library,
                given.source.replace(&format!("pub fn {function}("), &format!("fn {function}(")),
            );
            file(&format!("given_{library}.rs"), &source)?;
            main += &format!(
                "extern crate self as {library};\nmod given_{library};\npub use given_{library}::*;\n"
            );
        }
        file("checker.rs", &main)?;

        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args([
            "checker.rs",
            "--edition=2024",
            "-Awarnings",
            "-Cstrip=symbols",
            "-Ccodegen-units=1",
        ]);
        for (name, path) in &self.libraries {
            rustc.arg("--extern").arg(format!("{name}={}", path.display()));
            rustc
                .arg("-L")
                .arg(format!("dependency={}", path.parent().unwrap_or(Path::new(".")).display()));
        }
        let run = limits::run(rustc, &program.folder, COMPILE_TIME);
        Ok(match run.map_err(|error| format!("cannot run rustc: {error}"))? {
            (Ending::Exited(status), _) if status.success() => Ok(program),
            (Ending::TooSlow, _) => {
                Err(format!("The compiler was stopped after {COMPILE_TIME:?}."))
            }
            (_, message) => Err(message),
        })
    }
}

/// A compiled exercise. Its folder goes when it does.
pub struct Program {
    folder: PathBuf,
}

pub struct Reply {
    /// One for each case, up to the one at which the program stopped.
    pub answers: Vec<Vec<f32>>,
    pub stop: Option<Stop>,
    pub printed: String,
}

impl Program {
    pub fn ask(&self, cases: &[Case]) -> Fallible<Reply> {
        let packed: Vec<u8> = cases.iter().flat_map(|case| wire::pack(&case.numbers())).collect();
        write(&self.folder.join("cases"), packed)?;
        write(&self.folder.join("answers"), [])?;
        let mut command =
            Command::new(self.folder.join(format!("checker{}", std::env::consts::EXE_SUFFIX)));
        command.env("RUST_BACKTRACE", "0");
        let (ending, printed) = limits::run(command, &self.folder, RUN_TIME)?;
        let mut answers = wire::unpack(&limits::read_some(&self.folder.join("answers")));
        let stop = match ending {
            Ending::Exited(_) if answers.len() == cases.len() => None,
            Ending::Exited(status) if status.code() == Some(OUT_OF_MEMORY) => {
                Some(Stop::TooMuchMemory)
            }
            Ending::Exited(_) => Some(Stop::Panicked),
            Ending::TooSlow => Some(Stop::TooSlow),
            Ending::TooMuchOutput => Some(Stop::TooMuchOutput),
        };
        answers.truncate(cases.len() - stop.is_some() as usize);
        Ok(Reply { answers, stop, printed })
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // If this fails, `cargo clean` will clear it away.
        let _ = std::fs::remove_dir_all(&self.folder);
    }
}
