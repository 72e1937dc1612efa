//! A pupil's own folder, and the commands that work on it.
//!
//! ```text
//! 01-boxes.rs              the pupil's work, one file an exercise
//! mistakes/01-boxes.png    the latest failing case, as a picture and as a scene
//! old/01-boxes-1.rs        attempts that were reset
//! .coach/                  hints given, and copies of what has passed; safe to delete
//! ```

mod checking;

use crate::exercises::Language::Rust;
use crate::exercises::{self, Exercise};
use crate::{Fallible, root, words, write};
use std::fs;
use std::path::{Path, PathBuf};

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
        let is_usual = self.0 == Folder::usual().0;
        if is_usual { String::new() } else { format!(" --dir {}", quoted(&self.0)) }
    }

    /// Copies in each starter whose file is not there yet.
    pub fn start(&self) -> Fallible<()> {
        let (kept, new): (Vec<_>, Vec<_>) =
            exercises::all().into_iter().partition(|it| is_taken(&self.file(it)));
        new.iter().try_for_each(|it| write(&self.file(it), it.starter(Rust)))?;
        let (folder, new, kept) = (self.0.display(), new.len(), kept.len());
        say!("Copied {new} starters to {folder}, and left {kept} files as they were.");
        say!("Open 01-intervals.rs there, then run: cargo coach check{}", self.flag());
        Ok(())
    }

    /// Gives one hint more than last time, for the first of these exercises that needs one.
    pub fn hint(&self, wanted: &[&'static Exercise]) -> Fallible<()> {
        let exercise = match wanted {
            &[only] => Some(only),
            _ => checking::first_unfinished(self.reports(wanted)?).map(|it| it.exercise),
        };
        let Some(exercise) = exercise else {
            say!("They all pass, so you need no hint.");
            return Ok(());
        };
        let (note, count) = (self.note(exercise, "hints"), exercise.hints.len());
        let given = fs::read_to_string(&note).unwrap_or_default().trim().parse().unwrap_or(0);
        let number = (count - 1).min(given) + 1;
        say!("{}, hint {number} of {count}: {}", exercise.name, exercise.hints[number - 1]);
        if given >= count {
            say!("That was the last. Chapter {} of the book has the idea.", exercise.lesson());
        }
        write(&note, number.to_string())
    }

    /// Puts the starter back, after moving the attempt to a name that is not taken.
    pub fn reset(&self, wanted: &[&Exercise]) -> Fallible<()> {
        ensure!(
            wanted.len() == 1,
            "say which one exercise to reset, as in `cargo coach reset 01-boxes`"
        );
        let (exercise, old) = (wanted[0], self.0.join("old"));
        let (file, starter) = (self.file(exercise), exercise.starter(Rust));
        if is_taken(&file) && !fs::read(&file).is_ok_and(|it| it == starter.as_bytes()) {
            let mut names = (1..).map(|number| old.join(format!("{}-{number}.rs", exercise.name)));
            let kept = names.find(|name| !is_taken(name)).expect("the numbers never run out");
            let moved = fs::create_dir_all(old).and_then(|()| fs::rename(&file, &kept));
            moved
                .map_err(|why| format!("cannot keep your attempt as {}: {why}", kept.display()))?;
            say!("Your attempt is kept as {}.", kept.display());
        }
        write(&file, starter)?;
        write(&self.note(exercise, "hints"), "0")?;
        say!("{} is the starter again.", file.display());
        Ok(())
    }
}

/// Even by a link that leads nowhere.
fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// A path as it must be typed in a command.
fn quoted(path: &Path) -> String {
    shell_escape::escape(words::printable(&path.display().to_string()).into()).into_owned()
}
