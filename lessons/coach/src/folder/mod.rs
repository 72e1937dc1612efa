//! A pupil's own folder, and the commands that work on it.
//!
//! ```text
//! 01-boxes.rs              the pupil's work, one file an exercise
//! mistakes/01-boxes.png    the latest failing case, as a picture and as a scene
//! old/01-boxes-1.rs        attempts that were reset
//! .coach/                  hints given, and copies of what has passed; safe to delete
//! ```

mod checking;
mod verdicts;

use crate::exercises::Language::Rust;
use crate::exercises::{self, Exercise};
use crate::{Fallible, root, words, write};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

pub struct Folder(pub PathBuf);

impl Folder {
    fn file(&self, exercise: &Exercise) -> PathBuf {
        self.0.join(exercise.file_name(Rust))
    }

    fn note(&self, exercise: &Exercise, kind: &str) -> PathBuf {
        self.0.join(".coach").join(exercise.name).with_extension(kind)
    }

    /// The folder that is used when none is named. git ignores it.
    pub fn usual() -> Folder {
        Folder(root().join("my-exercises"))
    }

    /// What a command needs on its end to mean this folder.
    fn flag(&self) -> String {
        if self.0 == Folder::usual().0 {
            String::new()
        } else {
            format!(" --dir {}", quoted(&self.0))
        }
    }

    pub fn must_exist(self) -> Fallible<Folder> {
        if !self.0.is_dir() {
            return Err(format!(
                "there is no folder {}. Make one with `cargo coach start`",
                self.0.display()
            )
            .into());
        }
        Ok(self)
    }

    /// Copies in each starter whose file is not there yet.
    pub fn start(&self) -> Fallible<()> {
        let mut new = exercises::all();
        new.retain(|exercise| self.file(exercise).symlink_metadata().is_err());
        for exercise in &new {
            write(&self.file(exercise), exercise.starter(Rust))?;
        }
        let kept = exercises::all().len() - new.len();
        let flag = self.flag();
        writeln!(
            io::stdout(),
            "Copied {} starters to {}, and left {kept} files as they were.",
            new.len(),
            self.0.display()
        )?;
        Ok(writeln!(io::stdout(), "Open 01-intervals.rs there, then run: cargo coach check{flag}")?)
    }

    /// Gives one hint more than last time.
    pub fn hint(&self, exercise: &Exercise) -> Fallible<()> {
        let (note, count) = (self.note(exercise, "hints"), exercise.hints.len());
        let given: usize =
            fs::read_to_string(&note).ok().and_then(|text| text.trim().parse().ok()).unwrap_or(0);
        let mut out = io::stdout().lock();
        let number = given.min(count - 1) + 1;
        writeln!(
            out,
            "{}, hint {number} of {count}: {}",
            exercise.name,
            exercise.hints[number - 1]
        )?;
        if given >= count {
            writeln!(
                out,
                "That was the last. Chapter {} of the book has the idea.",
                exercise.lesson()
            )?;
        }
        write(&note, number.to_string())
    }

    /// Puts the starter back, after moving the attempt to a name that is not taken.
    pub fn reset(&self, exercise: &Exercise) -> Fallible<()> {
        let file = self.file(exercise);
        if file.symlink_metadata().is_ok()
            && fs::read(&file).ok().as_deref() != Some(exercise.starter(Rust).as_bytes())
        {
            let mut names = (1..)
                .map(|number| self.0.join("old").join(format!("{}-{number}.rs", exercise.name)));
            let kept = names
                .find(|name| name.symlink_metadata().is_err())
                .expect("the numbers never run out");
            fs::create_dir_all(self.0.join("old"))
                .and_then(|()| fs::rename(&file, &kept))
                .map_err(|error| {
                    format!("cannot keep your attempt as {}: {error}", kept.display())
                })?;
            writeln!(io::stdout(), "Your attempt is kept as {}.", kept.display())?;
        }
        write(&file, exercise.starter(Rust))?;
        write(&self.note(exercise, "hints"), "0")?;
        Ok(writeln!(io::stdout(), "{} is the starter again.", file.display())?)
    }
}

/// A path as it must be typed in a command.
fn quoted(path: &std::path::Path) -> String {
    shell_escape::escape(words::printable(&path.display().to_string()).into()).into_owned()
}
