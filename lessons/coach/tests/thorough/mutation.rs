//! Makes every small change to every solution. A mutant that passes must give the solution's own
//! answers on many more cases, by a comparison that knows nothing of the judge's allowances.
//! One that does not is a hole in the checker, unless its exercise lists it as `harmless`.

use crate::answers::{PYTHON, WORKSHOP, paper, solution};
use coach::check::check;
use coach::exercises::{Exercise, Language};
use coach::judge::within;
use coach::paper::Paper;
use coach::run::{Interpreter, on_all_cores};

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
                for new in news
                    .iter()
                    .filter(|_| !(joins || is_decimal || (old == " -" && after.starts_with(' '))))
                {
                    let (changed, mut all) = (format!("{before}{new}{after}"), lines.clone());
                    all[number] = &changed;
                    mutants.push((changed.trim().to_string(), all.join("\n")));
                }
            }
        }
    }
    mutants
}

#[derive(Debug, PartialEq)]
enum Fate {
    Unbuilt,
    Named,
    Failed,
    Same,
    Harmless,
    Hole(String),
}

fn fate(
    python: &Interpreter,
    exercise: &'static Exercise,
    language: Language,
    more: &[Paper],
    (line, source): &(String, String),
) -> Fate {
    let Ok(program) = WORKSHOP.load(python, &[(exercise, language, source)]).unwrap().remove(0)
    else {
        return Fate::Unbuilt;
    };
    let report = check(&*program, paper(exercise.name), language, source).unwrap();
    // `SAY=1` shows what a pupil would be told of each mutant.
    if std::env::var_os("SAY").is_some() {
        println!("{} | {line} | {}", exercise.name, report.advice);
    }
    match &*report.summary {
        "does not compile" => return Fate::Unbuilt,
        "pass" => {}
        _ if report.misconception.is_some() => return Fate::Named,
        _ => return Fate::Failed,
    }
    if exercise.harmless.contains(&&**line) {
        return Fate::Harmless;
    }
    let solved = solution(exercise.name, language);
    let original =
        WORKSHOP.load(python, &[(exercise, language, &solved)]).unwrap().remove(0).unwrap();
    for paper in more {
        let [ours, theirs] = [&original, &program].map(|it| it.ask(&paper.cases).unwrap().answers);
        let tidy = |answers: &[coach::value::Value], at: usize| {
            answers.get(at).map(|it| exercise.tidy(it.clone()))
        };
        let differs = |&at: &usize| {
            !tidy(&ours, at).zip(tidy(&theirs, at)).is_some_and(|(a, b)| within(&a, &b, 0.001))
        };
        if let Some(at) = (0..paper.cases.len()).find(differs) {
            let case = coach::words::arguments(language, &paper.cases[at]).join(", ");
            return Fate::Hole(format!(
                "{}: {line}\n    {case}\n    {:?}, not {:?}\n",
                exercise.name,
                theirs.get(at),
                ours.get(at)
            ));
        }
    }
    Fate::Same
}

fn mutate(language: Language) {
    let mut fates = Vec::new();
    for exercise in crate::chosen() {
        let more =
            on_all_cores(&Vec::from_iter(2..2 + PAPERS), |&seed| Paper::from_seed(exercise, seed));
        let mutants = mutants(&solution(exercise.name, language));
        fates.extend(on_all_cores(&mutants, |mutant| {
            PYTHON.with(|python| fate(python, exercise, language, &more, mutant))
        }));
    }
    let count = |wanted: Fate| fates.iter().filter(|fate| **fate == wanted).count();
    let [unbuilt, named, failed, same, harmless] =
        [Fate::Unbuilt, Fate::Named, Fate::Failed, Fate::Same, Fate::Harmless].map(count);
    println!(
        "{language:?}: {} mutants build. {} fail ({named} with a named mistake), {same} change no answer and {harmless} are harmless.",
        fates.len() - unbuilt,
        named + failed
    );
    let holes: String = fates
        .iter()
        .filter_map(|it| if let Fate::Hole(hole) = it { Some(&**hole) } else { None })
        .collect();
    assert!(holes.is_empty() && named + failed > 0, "these pass, but change an answer:\n{holes}");
}

#[test]
fn every_python_mutant_that_changes_an_answer_fails() {
    mutate(Language::Python);
}

#[test]
fn every_rust_mutant_that_changes_an_answer_fails() {
    mutate(Language::Rust);
}
