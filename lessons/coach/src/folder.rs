//! A pupil's own folder, and the commands that work on it.
//!
//! ```text
//! 01-boxes.rs              the pupil's work, one file an exercise
//! mistakes/01-boxes.png    the latest failing case, as a picture and as a scene
//! old/01-boxes-1.rs        attempts that were reset
//! .coach/                  hints given, and copies of what has passed; safe to delete
//! ```

use crate::diagnosis::Misconception;
use crate::exercises::Language::Rust;
use crate::exercises::{self, Exercise};
use crate::files::{encoded, read_source};
use crate::paper::Paper;
use crate::report::{MISSING, NOT_STARTED, Report};
use crate::run::{Workshop, on_all_cores};
use crate::{Fallible, picture, root, words, write};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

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

    /// An exercise's verdict. In a hurry, a starter and an answer that has passed are not compiled.
    fn report(
        &self,
        workshop: &Workshop,
        exercise: &'static Exercise,
        hurry: bool,
    ) -> Fallible<Report> {
        let source = match read_source(&self.file(exercise)) {
            Ok(source) => source,
            Err(why) => {
                let advice =
                    format!("{why}\n`cargo coach start` puts back any starter that is missing.");
                return Ok(Report::new(exercise, Rust, MISSING, advice));
            }
        };
        // A pass counts only for as long as the exercise is judged in the same way.
        let (note, passed) =
            (self.note(exercise, "passed"), format!("// 2 {}\n{source}", exercise.edition));
        if hurry && exercise.is_untouched(Rust, &source) {
            return Ok(Report::new(exercise, Rust, NOT_STARTED, String::new()));
        }
        if hurry && fs::read_to_string(&note).is_ok_and(|noted| noted == passed) {
            return Ok(Report::pass(exercise, Rust, 0));
        }
        let report = workshop.check(&Paper::new(exercise), Rust, &source)?;
        if report.passed() {
            write(&note, passed)?;
        }
        Ok(report)
    }

    fn reports(&self, workshop: &Workshop, wanted: &[&'static Exercise]) -> Fallible<Vec<Report>> {
        on_all_cores(wanted, |exercise| self.report(workshop, exercise, wanted.len() > 1))
            .into_iter()
            .collect()
    }

    /// Prints the table, and returns the verdict that is most worth explaining: the first that is
    /// not a pass. A missing file comes last, since it may be an exercise that was never set.
    pub fn list(
        &self,
        workshop: &Workshop,
        wanted: &[&'static Exercise],
    ) -> Fallible<Option<Report>> {
        let reports = self.reports(workshop, wanted)?;
        let mut out = io::stdout().lock();
        for Report { exercise, summary, .. } in &reports {
            writeln!(out, "  {:<15}{:<20}{summary}", exercise.name, exercise.function)?;
        }
        let count = reports.iter().filter(|report| report.passed()).count();
        writeln!(out, "{count} of {} pass.", wanted.len())?;
        Ok(first_unfinished(reports))
    }

    /// Lists the exercises and explains the first that fails. Returns whether they all pass.
    pub fn check(&self, workshop: &Workshop, wanted: &[&'static Exercise]) -> Fallible<bool> {
        // A folder is judged on the exercises that it was started with.
        let is_there = |it: &&Exercise| self.file(it).exists();
        let (there, absent): (Vec<&Exercise>, Vec<&Exercise>) =
            wanted.iter().copied().partition(is_there);
        let unfinished = self.list(workshop, if there.is_empty() { wanted } else { &there })?;
        let mut out = io::stdout();
        if !there.is_empty() && !absent.is_empty() {
            writeln!(out, "For {} more, run: cargo coach start{}", absent.len(), self.flag())?;
        }
        let Some(mut report) = unfinished else { return Ok(true) };
        let exercise = report.exercise;
        if report.advice.is_empty() {
            report = self.report(workshop, exercise, false)?;
        }
        write!(out, "\n{}\n\n{}\n", self.file(exercise).display(), report.explain())?;
        if let Some(url) = report.misconception.as_ref().and_then(section_url) {
            writeln!(out, "Read:    {url}")?;
        }
        let mistake = self.0.join("mistakes").join(exercise.name);
        if let Some(png) = picture::png(&report) {
            write(&mistake.with_extension("png"), png)?;
            writeln!(out, "Look:    {}", mistake.with_extension("png").display())?;
        }
        if let Some(scene) = report.case.as_ref().and_then(|case| picture::scene(exercise, case)) {
            let path = mistake.with_extension("toml");
            write(&path, scene)?;
            writeln!(out, "Play:    cargo run -- {} --scene {}", exercise.lesson(), quoted(&path))?;
        }
        if report.summary != MISSING {
            writeln!(out, "Stuck?   cargo coach hint {}{}", exercise.name, self.flag())?;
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
        Ok(first_unfinished(self.reports(&Workshop::default(), wanted)?).map(|it| it.exercise))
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

fn first_unfinished(reports: Vec<Report>) -> Option<Report> {
    reports.into_iter().filter(|it| !it.passed()).min_by_key(|it| it.summary == MISSING)
}

/// The section of the book that explains a misconception: built if it is, or else its source.
fn section_url(misconception: &Misconception) -> Option<String> {
    let (page, _, anchor) = misconception.section()?;
    let built = [format!("target/book/{page}.html"), format!("book/{page}.html")];
    let built = built.into_iter().map(|page| root().join(page)).find(|page| page.exists());
    let path = built.unwrap_or(root().join(format!("book/src/{page}.md")));
    Some(format!("file:///{}#{anchor}", encoded(&path).trim_start_matches('/')))
}

/// A path as it must be typed in a command.
fn quoted(path: &std::path::Path) -> String {
    let text = words::printable(&path.display().to_string());
    match text.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter)) {
        true => text,
        false if cfg!(windows) => format!("\"{text}\""),
        false => format!("'{}'", text.replace('\'', "'\\''")),
    }
}
