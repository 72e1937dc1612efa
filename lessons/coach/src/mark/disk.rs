//! `cargo coach mark`. Hand-ins are only ever read.

use super::{Attempt, Class, Delivery, HandIn, Marked, Roll, names, pages, shelf};
use crate::Fallible;
use crate::check::Answer;
use crate::exercises::{self, Language};
use crate::files::read_up_to;
use crate::report::Report;
use crate::run::{Workshop, on_all_cores};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use walkdir::WalkDir;

/// The summary lists every file that was not marked. The terminal shows this many.
const SHOWN: usize = 12;

/// `joins` are the teacher's answers to the question of which hand-ins are one pupil's.
pub fn command(top: &Path, out: &Path, joins: &[String]) -> Fallible<()> {
    let unreadable = |error| format!("cannot read the hand-ins in {}: {error}", top.display());
    let (top, real_out) = (top.canonicalize().map_err(unreadable)?, resolved(out)?);
    let is_apart = !real_out.starts_with(&top) && !top.starts_with(real_out.join("pupils"));
    ensure!(is_apart, "--out must be outside the hand-ins' folder, which marking never changes");
    let mut class = Class::default();
    class.add(&top.file_name().unwrap_or_default().to_string_lossy(), gather(&top)?)?;
    join(&mut class, joins)?;
    if shelf::hide_from_git(&top)? {
        say!("Told git to ignore the hand-ins, in .git/info/exclude.");
    }
    // Find out now, and not after a minute's work, if this machine cannot do the job.
    for language in [Language::Rust, Language::Python] {
        if class.hand_ins.iter().flat_map(|it| &it.attempts).any(|it| it.language == language) {
            Workshop::for_marking().try_out(language)?;
        }
    }
    shelf::prepare(out)?;
    let roll = Roll::new(&class);
    let reports = mark(&class, &roll)?;
    let news = shelf::put(out, pages(&class, &roll, &Marked::all(&class, &roll, &reports))?)?;

    if !class.unmarked.is_empty() {
        say!("Not marked ({}; the summary lists them all):", class.unmarked.len());
    }
    let mut unmarked: Vec<_> = class.unmarked.iter().collect();
    unmarked.sort_by_key(|it| it.0.ends_with('/'));
    for (file, why) in unmarked.into_iter().take(SHOWN) {
        say!("  {file}: {why}");
    }
    say!("Wrote the marks, summary.html and a page for each pupil in {}", out.display());
    say!("If marks.csv opens as one column, open marks-semicolons.csv instead.");
    for line in news {
        say!("{line}");
    }
    for doubt in &roll.doubts {
        let family = &class.hand_ins[doubt[0]].family;
        say!("\nIs \"{family}\" one pupil, or several? The files cannot tell.");
        for &at in doubt {
            say!("  {}  counts for  {}", class.hand_ins[at].from, roll.name_of(at));
        }
    }
    if roll.doubts.iter().flatten().any(|&at| !class.hand_ins[at].is_joined) {
        let how = "mark again with --join \"NAME\", or with --join all for every name above";
        say!("\nTo give one pupil's hand-ins one row, {how}.");
    }
    Ok(())
}

/// A report on each attempt of each hand-in. No two hand-ins share a program or a Python.
fn mark(class: &Class, roll: &Roll) -> Fallible<Vec<Vec<Option<Report>>>> {
    fn answer(Attempt { exercise, language, source, .. }: &Attempt) -> Answer<'_> {
        let exercise = exercises::named(exercise).expect("it was found by this name");
        Answer { exercise, language: *language, source }
    }
    let (done, count) = (AtomicUsize::new(1), class.hand_ins.len());
    let mark = |&at: &usize| {
        let answers = Vec::from_iter(class.hand_ins[at].attempts.iter().map(answer));
        let reports = Workshop::for_marking().check(&answers)?;
        let passed = reports.iter().filter(|it| it.passed()).count();
        let number = done.fetch_add(1, Ordering::Relaxed);
        // Marking goes on even if nobody is reading the progress.
        _ = writeln!(io::stderr(), "[{number}/{count}] {}: {passed} passed", roll.name_of(at));
        Ok(reports.into_iter().map(Some).collect())
    };
    on_all_cores(&Vec::from_iter(0..count), mark).into_iter().collect()
}

fn join(class: &mut Class, joins: &[String]) -> Fallible<()> {
    let doubted = Roll::new(class).doubts.concat();
    for wanted in joins {
        let is_meant = |it: &HandIn| {
            wanted == "all" || *wanted == it.from || names::key(wanted) == names::key(&it.family)
        };
        let meant = Vec::from_iter(doubted.iter().filter(|&&at| is_meant(&class.hand_ins[at])));
        let is_known = !meant.is_empty() || wanted == "all";
        ensure!(is_known, "--join {wanted:?} is not a name or a hand-in that is in doubt");
        meant.into_iter().for_each(|&at| class.hand_ins[at].is_joined = true);
    }
    Ok(())
}

fn gather(top: &Path) -> Fallible<Delivery> {
    let is_zip = top.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
    let above = if top.is_dir() || is_zip { top } else { top.parent().unwrap_or(top) };
    let within = |path: &Path| -> Vec<String> {
        let parts = path.strip_prefix(above).into_iter().flatten();
        parts.map(|it| it.to_string_lossy().into_owned()).collect()
    };
    let (mut delivery, mut walk) =
        (Delivery::default(), WalkDir::new(top).sort_by_file_name().into_iter());
    while let Some(entry) = walk.next() {
        match entry {
            Err(error) if error.depth() == 0 => return Err(error.into()),
            Err(error) => delivery.refuse(&within(error.path().unwrap_or(top)), "unreadable"),
            Ok(it) if it.file_type().is_file() => {
                let mut read =
                    |most| read_up_to(it.path(), most).map_err(|why| format!("unreadable: {why}"));
                delivery.file(&within(it.path()), &mut read)?
            }
            Ok(it) if !it.file_type().is_dir() => {
                delivery.refuse(&within(it.path()), "a link, which could lead anywhere")
            }
            Ok(it) if !delivery.folder(&within(it.path())) => walk.skip_current_dir(),
            Ok(_) => {}
        }
    }
    Ok(delivery)
}

/// Where a path really leads, though its last parts may not exist yet.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        match part {
            Component::ParentDir => _ = real.pop(),
            _ => real.push(part),
        }
        // On Windows, `H:` alone means the current folder on that drive, and not its top.
        if real.has_root() {
            real = real.canonicalize().unwrap_or(real);
        }
    }
    Ok(real)
}
