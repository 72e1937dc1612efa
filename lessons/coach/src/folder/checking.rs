//! `list`, `check` and `check --watch`: telling a pupil how their work stands.

use super::verdicts::first_unfinished;
use super::{Folder, quoted};
use crate::diagnosis::Misconception;
use crate::exercises::Exercise;
use crate::files::{encoded, read_source};
use crate::report::{MISSING, Report};
use crate::{Fallible, picture, root, write};
use std::io::{self, Write};
use std::time::Duration;

impl Folder {
    /// Prints the table, and returns the verdict that is most worth explaining: the first that is
    /// not a pass. A missing file comes last, since it may be an exercise that was never set.
    pub fn list(&self, wanted: &[&'static Exercise]) -> Fallible<Option<Report>> {
        let reports = self.reports(wanted)?;
        let mut out = io::stdout().lock();
        for Report { exercise, summary, .. } in &reports {
            writeln!(out, "  {:<15}{:<20}{summary}", exercise.name, exercise.function)?;
        }
        let count = reports.iter().filter(|report| report.passed()).count();
        writeln!(out, "{count} of {} pass.", wanted.len())?;
        Ok(first_unfinished(reports))
    }

    /// Lists the exercises and explains the first that fails. Returns whether they all pass.
    pub fn check(&self, wanted: &[&'static Exercise]) -> Fallible<bool> {
        // A folder is judged on the exercises that it was started with.
        let is_there = |it: &&Exercise| self.file(it).exists();
        let (there, absent): (Vec<&Exercise>, Vec<&Exercise>) =
            wanted.iter().copied().partition(is_there);
        let unfinished = self.list(if there.is_empty() { wanted } else { &there })?;
        let mut out = io::stdout();
        if !there.is_empty() && !absent.is_empty() {
            writeln!(out, "For {} more, run: cargo coach start{}", absent.len(), self.flag())?;
        }
        let Some(mut report) = unfinished else { return Ok(true) };
        let exercise = report.exercise;
        if report.advice.is_empty() {
            report = self.reports(&[exercise])?.remove(0);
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
    pub fn watch(&self, wanted: &[&'static Exercise]) -> Fallible<()> {
        let read = || -> Vec<Result<String, String>> {
            wanted.iter().map(|it| read_source(&self.file(it))).collect()
        };
        loop {
            let checked = read();
            if self.check(wanted)? {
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
}

/// The section of the book that explains a misconception: built if it is, or else its source.
fn section_url(misconception: &Misconception) -> Option<String> {
    let (page, _, anchor) = misconception.section()?;
    let built = [format!("target/book/{page}.html"), format!("book/{page}.html")];
    let built = built.into_iter().map(|page| root().join(page)).find(|page| page.exists());
    let path = built.unwrap_or(root().join(format!("book/src/{page}.md")));
    Some(format!("file:///{}#{anchor}", encoded(&path).trim_start_matches('/')))
}
