//! Makes every small change to every solution. A mutant that passes must give the solution's own
//! answers on many more cases, by a comparison that knows nothing of the judge's allowances.
//! One that does not is a hole in the checker, unless its exercise lists it as `harmless`.

use crate::answers::{WORKSHOP, check, solution};
use coach::check::Answer;
use coach::exercises::Language;
use coach::judge::within;
use coach::paper::Paper;
use coach::run::{Workshop, on_all_cores};
use std::collections::BTreeMap;

/// How many more papers a mutant that passes is compared on.
const PAPERS: u64 = 6;

/// A piece of text, and what it may become.
#[rustfmt::skip]
const CHANGES: [(&str, &[&str]); 40] = [
    (" <= ", &[" < ", " >= ", " <= 0.01 + "]), (" < ", &[" <= ", " > ", " < 0.01 + "]),
    (" >= ", &[" > ", " <= ", " >= 0.01 + "]), (" > ", &[" >= ", " < ", " > 0.01 + "]),
    (" == ", &[" != "]), (" != ", &[" == "]), (" + ", &[" - "]), (" - ", &[" + "]),
    (" * ", &[" / "]), (" / ", &[" * "]), (" // ", &[" * "]), ("(-", &["("]), (" -", &[" "]), ("=-", &["="]),
    (" && ", &[" || "]), (" || ", &[" && "]), (" and ", &[" or "]), (" or ", &[" and "]),
    ("!", &[""]), ("not ", &[""]), ("true", &["false"]), ("false", &["true"]),
    ("True", &["False"]), ("False", &["True"]), (".x", &[".y"]), (".y", &[".x"]),
    ("min", &["max"]), ("max", &["min"]), (".start", &[".end"]), (".end", &[".start"]),
    ("a.", &["b."]), ("b.", &["a."]), ("..=", &[".."]), ("break", &["continue"]),
    ("continue", &["break"]), ("0", &["1"]), ("1", &["0", "2"]), ("2", &["1", "3"]),
    ("::X", &["::Y"]), ("::NEG_", &["::"]),
];

/// Each mutant's changed line, and its whole source.
fn mutants(source: &str) -> Vec<(String, String)> {
    let (lines, mut mutants) = (source.lines().collect::<Vec<&str>>(), Vec::new());
    let is_word = |letter: Option<char>| letter.is_some_and(|it| it.is_alphanumeric() || it == '_');
    for (number, line) in lines.iter().enumerate() {
        let skipped = ["use ", "from ", "def ", "fn ", "pub fn ", "//", "\"\"\""];
        if skipped.iter().any(|start| line.trim_start().starts_with(start)) {
            continue;
        }
        for (old, news) in CHANGES {
            for (at, _) in line.match_indices(old) {
                let (before, after) = (&line[..at], &line[at + old.len()..]);
                let joins = (is_word(old.chars().next()) && is_word(before.chars().last()))
                    || (is_word(old.chars().last())
                        && is_word(after.chars().next())
                        && old != "::NEG_");
                let is_decimal =
                    old.parse::<u8>().is_ok() && before.ends_with('.') && !before.ends_with("..");
                let is_subtraction = old == " -" && after.starts_with(' ');
                for new in news.iter().filter(|_| !(joins || is_decimal || is_subtraction)) {
                    let (changed, mut all) = (format!("{before}{new}{after}"), lines.clone());
                    all[number] = &changed;
                    mutants.push((changed.trim().to_string(), all.join("\n")));
                }
            }
        }
    }
    mutants
}

/// What becomes of a mutant. It panics at a hole.
fn fate(mutant: Answer, line: &str, more: &[Paper]) -> &'static str {
    let Answer { exercise, language, source } = mutant;
    let report = check(exercise.name, language, source);
    match &*report.summary {
        "does not compile" => return "do not build",
        "pass" if exercise.harmless.contains(&line) => return "are harmless",
        "pass" => {}
        _ if report.misconception.is_some() => return "fail with a named mistake",
        _ => return "fail with no name",
    }
    let original = Answer { source: &solution(exercise.name, language), ..mutant };
    let compare = |workshop: &Workshop| {
        let runners = [original, mutant].map(|it| workshop.load(&[it]).unwrap().remove(0).unwrap());
        for Paper { cases, .. } in more {
            let [ours, theirs] = runners.each_ref().map(|ask| ask(cases).unwrap().answers);
            assert!(ours.len() == cases.len() && theirs.len() == cases.len(), "`{line}` stops");
            for ((case, ours), theirs) in cases.iter().zip(ours).zip(theirs) {
                let (ours, theirs) = (exercise.tidy(ours), exercise.tidy(theirs));
                let is_same = within(&ours, &theirs, 0.001);
                assert!(
                    is_same,
                    "`{line}` passes, but gives {theirs} for {ours} on {}",
                    case.line()
                );
            }
        }
    };
    WORKSHOP.with(compare);
    "change no answer"
}

fn mutate(language: Language) {
    let mut counts = BTreeMap::new();
    for exercise in crate::chosen() {
        println!("{}", exercise.name);
        let more = on_all_cores(&Vec::from_iter(2..2 + PAPERS), |&seed| Paper::new(exercise, seed));
        let fates = on_all_cores(&mutants(&solution(exercise.name, language)), |(line, source)| {
            fate(Answer { exercise, language, source }, line, &more)
        });
        fates.into_iter().for_each(|fate| *counts.entry(fate).or_insert(0) += 1);
    }
    println!("{language:?} mutants: {counts:?}");
    assert!(counts.keys().any(|fate| fate.starts_with("fail")));
}

#[test]
fn every_python_mutant_that_changes_an_answer_fails() {
    mutate(Language::Python);
}

#[test]
fn every_rust_mutant_that_changes_an_answer_fails() {
    mutate(Language::Rust);
}
