//! Marking a class. Hand-ins are only ever read: each file is copied before it is compiled.

mod handins;
mod pages;

use crate::check::{Verdict, check_file, on_all_cores};
use crate::judge::Paper;
use crate::run::Workshop;
use crate::{Fallible, exercises, report, write};
use handins::Handin;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

struct Marked<'a> {
    handin: &'a Handin,
    verdicts: Vec<Verdict>,
}

impl Marked<'_> {
    fn passed(&self) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.passed()).count()
    }
}

pub fn mark(top: &Path, out: &Path) -> Fallible<()> {
    let (handins, strays) = handins::find(top)?;
    let (real_top, real_out) = (top.canonicalize()?, resolved(out)?);
    if real_out.starts_with(&real_top) || real_top.starts_with(real_out.join("pupils")) {
        return Err(
            "--out must be outside the hand-ins' folder, which marking never changes".into()
        );
    }
    // Find out now, not after a minute's work, if the folder cannot be written to.
    write(&out.join("summary.html"), "Marking has not finished.")?;
    let (workshop, done) = (Workshop::open()?, AtomicUsize::new(0));
    let papers = on_all_cores(&exercises::all(), |exercise| Paper::new(exercise));
    let class = on_all_cores(&handins.iter().collect::<Vec<&Handin>>(), |&handin| {
        let pupil = mark_one(&workshop, &papers, handin, &out.join("pupils").join(&handin.folder))?;
        let number = done.fetch_add(1, Ordering::Relaxed) + 1;
        // Marking goes on even if nobody is reading the progress.
        let _ = writeln!(
            io::stderr(),
            "[{number}/{}] {}: {} passed",
            handins.len(),
            handin.name(),
            pupil.passed()
        );
        Ok(pupil)
    });
    let class = class.into_iter().collect::<Fallible<Vec<Marked>>>()?;
    write(&out.join("summary.html"), pages::summary(&class, &strays))?;
    write(&out.join("marks.csv"), pages::csv(&class))?;
    if !strays.is_empty() {
        writeln!(
            io::stdout(),
            "Files in no pupil's folder, and so not marked: {}. The summary lists them.",
            strays.len()
        )?;
    }
    Ok(writeln!(
        io::stdout(),
        "Wrote marks.csv, summary.html and a page for each pupil in {}",
        out.display()
    )?)
}

fn mark_one<'a>(
    workshop: &Workshop,
    papers: &[Paper],
    handin: &'a Handin,
    out: &Path,
) -> Fallible<Marked<'a>> {
    let mut pupil = Marked { handin, verdicts: Vec::new() };
    for (paper, files) in papers.iter().zip(&handin.files) {
        let verdict = match files.first() {
            // A program that wrecks its own folder costs only this exercise.
            Some(file) => check_file(workshop, paper, file).unwrap_or_else(|error| {
                Verdict::Missing(format!("It could not be checked: {error}"))
            }),
            None => Verdict::Missing(String::new()),
        };
        if let Verdict::Fails(failure) = &verdict {
            report::draw(paper.exercise, failure, out)?;
        }
        pupil.verdicts.push(verdict);
    }
    write(&out.join("index.html"), pages::feedback(&pupil))?;
    Ok(pupil)
}

/// Where a path really leads, though its last parts may not exist yet.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        match part {
            Component::ParentDir => _ = real.pop(),
            _ => real.push(part),
        }
        real = real.canonicalize().unwrap_or(real);
    }
    Ok(real)
}
