//! Which exercises a file holds.
//!
//! A file is one exercise, named after it, or else the one file that the page hands in:
//!
//! ```text
//! # First Contact hand-in, version 1
//! # Name: Pupil One
//!
//! # ==== 01-boxes.py ====
//! def boxes_overlap(a, b): ...
//! ```
//!
//! A part with `game` in its title is the pupil's own game, which has no mark.

use super::{Unmarked, names, shown, sites};
use crate::exercises::{self, Exercise, Language};
use crate::words::printable;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const HEADING: &str = "# First Contact hand-in, version ";
const VERSION: &str = "1";
const NAME: &str = "# Name:";
const RULE: &str = "# ==== ";

#[derive(Serialize, Deserialize)]
pub struct Attempt {
    pub exercise: String,
    pub language: Language,
    pub source: String,
    /// Its file's path within the hand-ins.
    pub path: String,
}

/// A file that holds some work.
pub struct File {
    pub path: Vec<String>,
    /// The pupil's name, as far as the file itself tells. It may be empty.
    pub signed: String,
    /// It is the page's hand-in, so it is all of one pupil's work.
    pub is_whole: bool,
    pub attempts: Vec<Attempt>,
}

/// A pupil's name, and each exercise's name and Python.
type Work = (String, Vec<(String, String)>);

/// The text of the file that the page hands in.
pub fn hand_in_file((name, work): &Work) -> String {
    let mut text = format!("{HEADING}{VERSION}\n{NAME} {}\n", printable(name).trim());
    for (exercise, source) in work {
        // A rule that has been pasted into an answer must not cut it in two.
        let source = format!("\n{source}").replace(&format!("\n{RULE}"), "\n#  ==== ");
        text += &format!("\n{RULE}{exercise}.py ===={}\n", source.trim_end());
    }
    text
}

/// What such a file holds, or `None` if this is not one.
pub fn in_hand_in(text: &str) -> Option<Result<Work, String>> {
    let mut sections = text.split("\n# ==== ");
    let top = sections.next()?;
    let version = top.lines().find_map(|line| line.strip_prefix(HEADING))?.trim();
    if version != VERSION {
        let version = printable(version);
        return Some(Err(format!(
            "a hand-in of version {version}, which needs a newer First Contact"
        )));
    }
    let name = top.lines().find_map(|line| line.strip_prefix(NAME)).unwrap_or_default();
    let work = sections.map(|section| {
        let (title, source) = section.split_once('\n').unwrap_or((section, ""));
        (title.split('.').next().unwrap_or(title).to_string(), format!("{}\n", source.trim_end()))
    });
    Some(Ok((name.trim().to_string(), work.collect())))
}

pub fn in_file(path: Vec<String>, text: &str, unmarked: &mut BTreeSet<Unmarked>) -> Option<File> {
    let file = path.last()?.as_str();
    let stem = names::without_endings(sites::stamp(file).map_or(file, |it| it.file));
    let mut refuse = |why: String| _ = unmarked.insert((shown(&path), why));
    let attempt =
        |exercise, language, source| Attempt { exercise, language, source, path: shown(&path) };
    let (signed, is_whole, attempts) = match (in_hand_in(text), exercise_in(stem)) {
        (Some(Err(why)), _) => {
            refuse(why);
            return None;
        }
        (Some(Ok((typed, work))), _) => {
            if work.is_empty() {
                refuse("a hand-in with no exercises in it".into());
            }
            let mut attempts = Vec::new();
            for (title, source) in work {
                if exercises::named(&title).is_some() {
                    attempts.push(attempt(title, Language::Python, source));
                } else if !title.contains("game") {
                    refuse(format!("its part {:?} is not an exercise", printable(&title)));
                }
            }
            // A site may add the pupil's real name to a file's, beside the one that was typed.
            let (typed, signed) = (names::tidy(&typed), names::signature(stem));
            let added = names::tidy(&signed.replacen(&typed, "", 1));
            let is_real = typed.is_empty() || names::is_full_name(&added);
            (if is_real { added } else { typed }, true, attempts)
        }
        (None, Some((exercise, rest))) => {
            let attempt = attempt(exercise.name.into(), language_of(file, text), text.into());
            (names::signature(&rest), false, vec![attempt])
        }
        (None, None) => {
            let defines = |it: &&Exercise| {
                ["fn", "def"].iter().any(|word| text.contains(&format!("{word} {}(", it.function)))
            };
            let guess = exercises::all().into_iter().find(defines);
            let advice = guess.map(|it| format!(". If it is {0}, put {0} in its name", it.name));
            refuse(format!("not named after an exercise{}", advice.unwrap_or_default()));
            return None;
        }
    };
    Some(File { path, signed, is_whole, attempts })
}

/// The exercise in a name such as `Pupil One - 01_Boxes`, and the rest of the name.
pub fn exercise_in(stem: &str) -> Option<(&'static Exercise, String)> {
    let plain = stem.to_ascii_lowercase().replace(['_', ' '], "-");
    exercises::all().into_iter().find_map(|exercise| {
        let (at, _) = plain.match_indices(exercise.name).find(|(at, name)| {
            !plain[at + name.len()..].starts_with(|letter: char| letter.is_ascii_alphabetic())
        })?;
        Some((exercise, format!("{} - {}", &stem[..at], &stem[at + exercise.name.len()..])))
    })
}

/// By the file's ending, or for a bare `.txt` by its text.
fn language_of(file: &str, text: &str) -> Language {
    let file = file.to_lowercase();
    let is_python = match file.trim_end_matches(".txt").rsplit_once('.').unwrap_or_default().1 {
        "py" => true,
        "rs" => false,
        _ => text.lines().any(|line| line.starts_with("def ")),
    };
    if is_python { Language::Python } else { Language::Rust }
}
