//! Answers to check, for both test programs.

use coach::exercises::{self, Exercise, Language};
use coach::paper::Paper;
use coach::report::Report;
use coach::run::{Interpreter, Workshop};
use std::sync::LazyLock;

/// It runs Rust as marking does.
pub static WORKSHOP: LazyLock<Workshop> = LazyLock::new(|| Workshop::for_marking(&[]).unwrap());

thread_local! {
    /// Starting a Python for each answer would take most of the time.
    pub static PYTHON: Interpreter = Interpreter::default();
}

pub fn paper(name: &str) -> &'static Paper {
    coach::run::paper(exercises::named(name).unwrap())
}

pub fn check(name: &str, language: Language, source: &str) -> Report {
    let answer = (exercises::named(name).unwrap(), language, source);
    PYTHON.with(|python| WORKSHOP.check(python, &[answer])).unwrap().remove(0)
}

pub fn solution(name: &str, language: Language) -> String {
    let path = format!("lessons/coach/exercises/{name}/solution.{}", language.ending());
    std::fs::read_to_string(coach::root().join(path)).unwrap()
}

/// The solution passes, and the starter fails on a case that is easy to read.
pub fn try_both_ends(exercise: &Exercise, language: Language) {
    let name = exercise.name;
    let solved = check(name, language, &solution(name, language));
    assert!(solved.passed(), "{name}: {}", solved.explain());
    let started = check(name, language, exercise.starter(language));
    assert_eq!(started.summary, "not started", "{name}: {}", started.explain());
    let numbers =
        started.case.as_ref().unwrap_or_else(|| panic!("{name}: {}", started.explain())).numbers();
    assert!(
        numbers.iter().all(|n| n.fract() == 0.0 && n.abs() < 12.0),
        "{name}: {}",
        started.explain()
    );
    if started.answer.is_some() {
        let named = started.misconception.as_ref().map(|it| &*it.name);
        assert_eq!(
            named,
            exercise.mistakes.first().map(|it| it.name),
            "{name}: {}",
            started.explain()
        );
    }
}
