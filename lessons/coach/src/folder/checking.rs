//! `list`, `check` and `check --watch`: telling a pupil how their work stands.

use super::{Folder, quoted};
use crate::check::Answer;
use crate::diagnosis::Misconception;
use crate::exercises::{Exercise, Language::Rust};
use crate::files::{encoded, read_source};
use crate::report::{MISSING, NOT_STARTED, PASS, Report};
use crate::run::{Workshop, on_all_cores};
use crate::{Fallible, picture, root, write};
use std::fs;
use std::time::Duration;

impl Folder {
    pub(super) fn reports(&self, wanted: &[&'static Exercise]) -> Fallible<Vec<Report>> {
        on_all_cores(wanted, |it| self.report(it, wanted.len() > 1)).into_iter().collect()
    }

    /// In a hurry, a starter and an answer that has passed are not compiled.
    fn report(&self, exercise: &'static Exercise, hurry: bool) -> Fallible<Report> {
        let source = &match read_source(&self.file(exercise)) {
            Ok(source) => source,
            Err(why) => {
                let cure = "\n`cargo coach start` puts back any starter that is missing.";
                return Ok(Report::new(exercise, Rust, MISSING).advising(why + cure));
            }
        };
        // A pass counts only for as long as the exercise is judged in the same way.
        let (note, passed) =
            (self.note(exercise, "passed"), format!("// 2 {}\n{source}", exercise.edition));
        if hurry && exercise.is_untouched(Rust, source) {
            return Ok(Report::new(exercise, Rust, NOT_STARTED));
        } else if hurry && fs::read_to_string(&note).is_ok_and(|noted| noted == passed) {
            return Ok(Report::new(exercise, Rust, PASS));
        }
        let answer = Answer { exercise, language: Rust, source };
        let report = Workshop::for_own_work().check(&[answer])?.remove(0);
        if report.passed() {
            write(&note, passed)?;
        }
        Ok(report)
    }

    /// Prints the table, and returns the verdict that is most worth explaining.
    pub fn list(&self, wanted: &[&'static Exercise]) -> Fallible<Option<Report>> {
        let reports = self.reports(wanted)?;
        for Report { exercise, summary, .. } in &reports {
            say!("  {:<15}{:<20}{summary}", exercise.name, exercise.function);
        }
        let count = reports.iter().filter(|report| report.passed()).count();
        say!("{count} of {} pass.", wanted.len());
        Ok(first_unfinished(reports))
    }

    /// Lists the exercises and explains the first that fails. Returns whether they all pass.
    pub fn check(&self, wanted: &[&'static Exercise]) -> Fallible<bool> {
        // A folder is judged on the exercises that it was started with.
        let (there, absent): (Vec<_>, Vec<_>) =
            wanted.iter().partition(|it| self.file(it).exists());
        let unfinished = self.list(if there.is_empty() { wanted } else { &there })?;
        if !there.is_empty() && !absent.is_empty() {
            say!("For {} more, run: cargo coach start{}", absent.len(), self.flag());
        }
        let Some(mut report) = unfinished else { return Ok(true) };
        let exercise = report.exercise;
        if report.advice.is_empty() {
            report = self.reports(&[exercise])?.remove(0);
        }
        say!("\n{}\n\n{}", self.file(exercise).display(), report.explain());
        if let Some(url) = report.misconception.as_ref().and_then(section_url) {
            say!("Read:    {url}");
        }
        let mistake = self.0.join("mistakes").join(exercise.name);
        if let Some(png) = picture::png(&report) {
            write(&mistake.with_extension("png"), png)?;
            say!("Look:    {}", mistake.with_extension("png").display());
        }
        if let Some(scene) = report.case.as_ref().and_then(picture::scene) {
            let path = mistake.with_extension("toml");
            write(&path, scene)?;
            say!("Play:    cargo run -- {} --scene {}", exercise.lesson(), quoted(&path));
        }
        if report.summary != MISSING {
            say!("Stuck?   cargo coach hint {}{}", exercise.name, self.flag());
        }
        Ok(false)
    }

    /// Checks again after every save, until the exercises pass.
    pub fn watch(&self, wanted: &[&'static Exercise]) -> Fallible<()> {
        let read = || Vec::from_iter(wanted.iter().map(|it| read_source(&self.file(it))));
        loop {
            let checked = read();
            if self.check(wanted)? {
                return Ok(());
            }
            say!("\nWatching for saves. Ctrl+C stops.\n");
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

/// The first that is not a pass. A missing file comes last, since it may never have been set.
pub fn first_unfinished(reports: Vec<Report>) -> Option<Report> {
    reports.into_iter().filter(|it| !it.passed()).min_by_key(|it| it.summary == MISSING)
}

/// The section of the book that explains a misconception: built if it is, or else its source.
fn section_url(misconception: &Misconception) -> Option<String> {
    let (page, _, anchor) = misconception.section()?;
    let built = [format!("target/book/{page}.html"), format!("book/{page}.html")];
    let built = built.into_iter().map(|page| root().join(page)).find(|page| page.exists());
    let path = encoded(&built.unwrap_or(root().join(format!("book/src/{page}.md"))));
    // A path on a school's server begins with `//` and the server's name.
    let path =
        if path.starts_with("//") { path } else { format!("///{}", path.trim_start_matches('/')) };
    Some(format!("file:{path}#{anchor}"))
}
