//! A pupil's own folder, and the commands that work on it.
//!
//! ```text
//! 01-boxes.rs              the pupil's work, one file an exercise
//! mistakes/01-boxes.png    the latest failing case, as a picture and as a scene
//! old/01-boxes-1.rs        attempts that were reset
//! .coach/                  hints given, and copies of what has passed; safe to delete
//! ```

use crate::check::{NOT_STARTED, Verdict, check, check_file, on_all_cores, read_source};
use crate::exercises::{self, Exercise};
use crate::judge::Paper;
use crate::run::Workshop;
use crate::{Fallible, report, write};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

pub struct Folder(pub PathBuf);

impl Folder {
    fn file(&self, exercise: &Exercise) -> PathBuf {
        self.0.join(exercise.file_name())
    }

    fn note(&self, exercise: &Exercise, kind: &str) -> PathBuf {
        self.0.join(".coach").join(exercise.name).with_extension(kind)
    }

    /// The folder that is used when none is named. git ignores it.
    pub fn usual() -> Folder {
        Folder(crate::root().join("my-exercises"))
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
            write(&self.file(exercise), exercise.starter)?;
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

    /// Each exercise's verdict, or `None` if it is not started. Of several files, one is compiled
    /// only if it is neither the starter nor something that has passed before.
    fn verdicts(
        &self,
        workshop: &Workshop,
        wanted: &[&'static Exercise],
    ) -> Fallible<Vec<Option<Verdict>>> {
        let verdict = |&exercise: &&'static Exercise| {
            let source = match read_source(&self.file(exercise)) {
                Ok(source) => source,
                Err(why) => return Ok(Some(Verdict::Missing(why))),
            };
            let (note, several) = (self.note(exercise, "passed"), wanted.len() > 1);
            if several && source == exercise.starter {
                return Ok(None);
            }
            if several && fs::read_to_string(&note).is_ok_and(|passed| passed == source) {
                return Ok(Some(Verdict::Pass));
            }
            let verdict = check(workshop, &Paper::new(exercise), &source)?;
            if verdict.passed() {
                write(&note, source)?;
            }
            Ok(Some(verdict))
        };
        on_all_cores(wanted, verdict).into_iter().collect()
    }

    /// Prints the table, and returns the first exercise that does not pass.
    pub fn list(
        &self,
        workshop: &Workshop,
        wanted: &[&'static Exercise],
    ) -> Fallible<Option<(&'static Exercise, Option<Verdict>)>> {
        let verdicts = self.verdicts(workshop, wanted)?;
        let mut out = io::stdout().lock();
        for (exercise, verdict) in wanted.iter().zip(&verdicts) {
            let state = verdict.as_ref().map_or(NOT_STARTED.to_string(), Verdict::summary);
            writeln!(out, "  {:<15}{:<20}{state}", exercise.name, exercise.code.function)?;
        }
        let count = verdicts.iter().filter(|verdict| passes(verdict)).count();
        writeln!(out, "{count} of {} pass.", wanted.len())?;
        Ok(wanted.iter().copied().zip(verdicts).find(|row| !passes(&row.1)))
    }

    /// Lists the exercises and explains the first that fails. Returns whether they all pass.
    pub fn check(&self, workshop: &Workshop, wanted: &[&'static Exercise]) -> Fallible<bool> {
        let Some((exercise, verdict)) = self.list(workshop, wanted)? else { return Ok(true) };
        let path = self.file(exercise);
        let verdict =
            verdict.map_or_else(|| check_file(workshop, &Paper::new(exercise), &path), Ok)?;
        let mut out = io::stdout().lock();
        writeln!(out, "\n{}\n\n{}", path.display(), report::explain(exercise, &verdict))?;
        match &verdict {
            Verdict::Fails(failure) => {
                if let Some(misconception) = failure.misconception {
                    writeln!(out, "Read:    {}", report::section_url(misconception))?;
                }
                let [scene, picture] = report::draw(exercise, failure, &self.0.join("mistakes"))?;
                writeln!(out, "Look:    {}", picture.display())?;
                writeln!(
                    out,
                    "Play:    cargo run -- {} --scene {}",
                    exercise.lesson(),
                    quoted(&scene)
                )?;
                writeln!(out, "Stuck?   cargo coach hint {}{}", exercise.name, self.flag())?;
            }
            Verdict::Missing(_) => {
                writeln!(out, "`cargo coach start` puts back any starter that is missing.")?
            }
            _ => {}
        }
        Ok(false)
    }

    /// Checks again after every save, until the exercises pass.
    pub fn watch(&self, workshop: &Workshop, wanted: &[&'static Exercise]) -> Fallible<()> {
        let read = || -> Vec<Result<String, String>> {
            wanted.iter().map(|it| read_source(&self.file(it))).collect()
        };
        loop {
            let checked = read();
            if self.check(workshop, wanted)? {
                return Ok(());
            }
            writeln!(io::stdout(), "\nWatching for saves. Ctrl+C stops.\n")?;
            // Wait for a change, then for the editor to finish writing it.
            let mut before = checked.clone();
            loop {
                std::thread::sleep(Duration::from_millis(100));
                let now = read();
                if now != checked && now == before {
                    break;
                }
                before = now;
            }
        }
    }

    /// The first of these exercises that does not pass yet.
    pub fn first_unfinished(
        &self,
        wanted: &[&'static Exercise],
    ) -> Fallible<Option<&'static Exercise>> {
        let verdicts = self.verdicts(&Workshop::open()?, wanted)?;
        Ok(verdicts.iter().position(|verdict| !passes(verdict)).map(|index| wanted[index]))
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
                "That was the last. Chapter {} of the book works through `{}`.",
                exercise.lesson(),
                exercise.code.function
            )?;
        }
        write(&note, number.to_string())
    }

    /// Puts the starter back, after moving the attempt to a name that is not taken.
    pub fn reset(&self, exercise: &Exercise) -> Fallible<()> {
        let file = self.file(exercise);
        if file.symlink_metadata().is_ok()
            && fs::read(&file).ok().as_deref() != Some(exercise.starter.as_bytes())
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
        write(&file, exercise.starter)?;
        write(&self.note(exercise, "hints"), "0")?;
        Ok(writeln!(io::stdout(), "{} is the starter again.", file.display())?)
    }
}

fn passes(verdict: &Option<Verdict>) -> bool {
    verdict.as_ref().is_some_and(Verdict::passed)
}

/// A path as it must be typed in a command.
fn quoted(path: &std::path::Path) -> String {
    let text = report::printable(&path.display().to_string());
    match text.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter)) {
        true => text,
        false if cfg!(windows) => format!("\"{text}\""),
        false => format!("'{}'", text.replace('\'', "'\\''")),
    }
}
