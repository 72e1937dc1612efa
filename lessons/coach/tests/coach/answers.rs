//! Answers to check, for both test programs.

use coach::check::Answer;
use coach::exercises::{self, Exercise, Language};
use coach::report::Report;
use coach::run::Workshop;

thread_local! {
    /// Starting a Python for each answer would take most of the time.
    pub static WORKSHOP: Workshop = Workshop::for_marking();
}

pub fn answer<'a>(name: &str, language: Language, source: &'a str) -> Answer<'a> {
    Answer { exercise: exercises::named(name).unwrap(), language, source }
}

pub fn check(name: &str, language: Language, source: &str) -> Report {
    WORKSHOP.with(|it| it.check(&[answer(name, language, source)])).unwrap().remove(0)
}

/// Sees that the answer gets this summary.
#[track_caller]
pub fn assert_marked(name: &str, language: Language, source: &str, summary: &str) -> Report {
    let report = check(name, language, source);
    assert_eq!(report.summary, summary, "{name}\n{source}\n{}", report.explain());
    report
}

pub fn solution(name: &str, language: Language) -> String {
    let file = ["solution.rs", "solution.py"][language as usize];
    let path = coach::root().join(format!("lessons/coach/exercises/{name}/{file}"));
    std::fs::read_to_string(path).unwrap()
}

/// The solution passes, and the starter fails on a case that is easy to read.
pub fn try_both_ends(exercise: &Exercise, language: Language) {
    let name = exercise.name;
    assert_marked(name, language, &solution(name, language), "pass");
    let started = assert_marked(name, language, exercise.starter(language), "not started");
    let said = format!("{name}: {}", started.explain());
    let numbers = started.case.expect(&said).numbers();
    assert!(numbers.iter().all(|n| n.fract() == 0.0 && n.abs() < 12.0), "{said}");
    if started.answer.is_some() {
        let named = started.misconception.as_ref().map(|it| &*it.name);
        assert_eq!(named, exercise.mistakes.first().map(|it| it.name), "{said}");
    }
}
