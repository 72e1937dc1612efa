//! `cargo coach mark`. Hand-ins are only ever read.

use super::{Class, Delivery, HandIn, Marked, Roll, names, pages, shelf};
use crate::files::read_up_to;
use crate::run::{Work, Workshop};
use crate::{Fallible, exercises};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use walkdir::WalkDir;

/// The summary lists every file that was not marked. The terminal shows this many.
const SHOWN: usize = 12;

/// `joins` are the teacher's answers to the question of which hand-ins are one pupil's.
pub fn command(top: &Path, out: &Path, joins: &[String]) -> Fallible<()> {
    let unreadable = |error| format!("cannot read the hand-ins in {}: {error}", top.display());
    let (top, real_out) = (top.canonicalize().map_err(unreadable)?, resolved(out)?);
    if real_out.starts_with(&top) || top.starts_with(real_out.join("pupils")) {
        return Err(
            "--out must be outside the hand-ins' folder, which marking never changes".into()
        );
    }
    let (mut class, mut said) = (Class::default(), io::stdout());
    class.add(&top.file_name().unwrap_or_default().to_string_lossy(), gather(&top)?)?;
    join(&mut class, joins)?;
    if shelf::hide_from_git(&top)? {
        writeln!(said, "Told git to ignore the hand-ins, in .git/info/exclude.")?;
    }
    let roll = Roll::new(&class);
    let work = class.hand_ins.iter().enumerate().map(|(at, hand_in)| {
        let answers = hand_in.attempts.iter().map(|it| {
            let exercise = exercises::named(&it.exercise).expect("it was found by this name");
            (exercise, it.language, &*it.source)
        });
        Work { pupil: roll.name_of(at), answers: answers.collect() }
    });
    let work: Vec<Work> = work.collect();
    let workshop = Workshop::for_marking(&work)?;
    shelf::prepare(out)?;
    let reports = workshop.mark(&work)?.into_iter().map(|own| own.into_iter().map(Some).collect());
    let reports: Vec<Vec<_>> = reports.collect();
    let news = shelf::put(out, pages(&class, &roll, &Marked::all(&class, &roll, &reports))?)?;

    if !class.unmarked.is_empty() {
        writeln!(said, "Not marked ({}; the summary lists them all):", class.unmarked.len())?;
    }
    let mut unmarked: Vec<_> = class.unmarked.iter().collect();
    unmarked.sort_by_key(|it| it.0.ends_with('/'));
    for (file, why) in unmarked.into_iter().take(SHOWN) {
        writeln!(said, "  {file}: {why}")?;
    }
    writeln!(said, "Wrote the marks, summary.html and a page for each pupil in {}", out.display())?;
    writeln!(said, "If marks.csv opens as one column, open marks-semicolons.csv instead.")?;
    news.iter().try_for_each(|line| writeln!(said, "{line}"))?;
    for doubt in &roll.doubts {
        let family = &class.hand_ins[doubt[0]].family;
        writeln!(said, "\nIs \"{family}\" one pupil, or several? The files cannot tell.")?;
        for &at in doubt {
            writeln!(said, "  {}  counts for  {}", class.hand_ins[at].from, roll.name_of(at))?;
        }
    }
    if roll.doubts.iter().flatten().any(|&at| !class.hand_ins[at].is_joined) {
        let how = "mark again with --join \"NAME\", or with --join all for every name above";
        writeln!(said, "\nTo give one pupil's hand-ins one row, {how}.")?;
    }
    Ok(())
}

fn join(class: &mut Class, joins: &[String]) -> Fallible<()> {
    let doubted = Roll::new(class).doubts.concat();
    for wanted in joins {
        let is_meant = |it: &HandIn| {
            wanted == "all" || *wanted == it.from || names::key(wanted) == names::key(&it.family)
        };
        let meant = Vec::from_iter(doubted.iter().filter(|&&at| is_meant(&class.hand_ins[at])));
        if meant.is_empty() && wanted != "all" {
            return Err(
                format!("--join {wanted:?} is not a name or a hand-in that is in doubt").into()
            );
        }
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
                let unreadable = |error| format!("unreadable: {error}");
                delivery.file(&within(it.path()), &mut |most| {
                    read_up_to(it.path(), most).map_err(unreadable)
                })?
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
        real = real.canonicalize().unwrap_or(real);
    }
    Ok(real)
}
