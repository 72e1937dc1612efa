//! The exercises fit the chapters that they are in.

use crate::answers::{assert_marked, check};
use coach::exercises::Language::Rust;
use coach::exercises::{self, Exercise};
use coach::root;
use coach::run::on_all_cores;
use std::fs;

/// The pages whose names start so, and the Rust that they include, but for the files that are named.
fn pages(start: &str, but: &[&str]) -> (String, Vec<String>) {
    let folder = root().join("book/src");
    let names =
        fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let names = names.filter(|name| name.starts_with(start) && name.ends_with(".md"));
    let text: String = names.map(|name| fs::read_to_string(folder.join(name)).unwrap()).collect();
    let targets = text.split("{{#include ").skip(1).map(|rest| rest.split_once("}}").unwrap().0);
    let listings = targets
        .filter(|target| target.contains(".rs") && !but.iter().any(|it| target.contains(it)))
        .map(|target| {
            let (file, anchor) = target.split_once(':').unwrap_or((target, ""));
            let source = fs::read_to_string(folder.join(file)).unwrap();
            let after = source.split(&format!("ANCHOR: {anchor}\n")).last().unwrap();
            after.split(&format!("// ANCHOR_END: {anchor}\n")).next().unwrap().to_string()
        });
    let listings = listings.collect();
    (text, listings)
}

/// The starter as far as its function's opening brace, and that function's first line.
fn top_of(exercise: &Exercise) -> (&str, &str) {
    let starter = exercise.starter(Rust);
    let (top, rest) = starter.split_at(starter.find("pub fn").unwrap());
    (top, rest.lines().next().unwrap())
}

#[test]
fn a_chapters_listing_is_judged_when_it_is_pasted_into_its_exercise() {
    let mut answers = Vec::new();
    for exercise in crate::chosen() {
        let (top, first_line) = top_of(exercise);
        let mut listings = pages(exercise.lesson(), &["wrong.rs"]).1;
        listings.retain(|it| it.lines().any(|line| line.replace("mut ", "") == first_line));
        answers.extend(listings.iter().map(|it| (exercise.name, format!("{top}{it}"))));
    }
    on_all_cores(&answers, |(name, source)| {
        let report = check(name, Rust, source);
        // A plain listing may have the one fault that its chapter goes on to mend.
        let is_judged = report.passed() || report.misconception.is_some();
        assert!(is_judged, "{source}\n{}", report.explain());
    });
    assert!(answers.len() >= 10 || std::env::var_os("EXERCISE").is_some());
}

#[test]
fn every_function_that_a_chapter_lists_can_be_called_from_its_exercises() {
    on_all_cores(&crate::chosen(), |exercise| {
        let listings = pages(exercise.lesson(), &["wrong.rs", "recipes.rs", "/step-"]).1.concat();
        let functions = listings.lines().filter_map(|line| line.strip_prefix("pub fn "));
        let calls = functions.filter_map(|it| Some(format!("let _ = {};", it.split_once('(')?.0)));
        let source =
            format!("{}\nfn unused() {{ {} }}", exercise.starter(Rust), String::from_iter(calls));
        let report = check(exercise.name, Rust, &source);
        assert_ne!(report.summary, "does not compile", "{}", report.explain());
    });
}

#[test]
fn answers_that_are_built_from_the_plain_functions_pass() {
    let bodies = [
        ("06-drop", "let times = blocks.iter().map(|it| hitbox_time(piece, vec2(0.0, 100.0), it));
            times.filter(|&time| time < 1.0).map(|time| time * 100.0).reduce(f32::min)"),
        ("07-box", "sweep_point(mover.center(), motion, grow(obstacle, mover.size()))"),
        ("07-lava", "let (at, grown) = (mover.center(), grow(lava, mover.size()));
            let [x, y] = [0, 1].map(|it| in_and_out(at[it], motion[it], grown.min[it], grown.max[it]));
            (x.1.min(y.1).min(1.0) - x.0.max(y.0).max(0.0)).max(0.0)"),
        ("08-parcel", "let shadows = axes(parcel, parcel).into_iter().map(|it| shadow(parcel, it));
            shadows.map(|(min, max)| max - min).fold(f32::INFINITY, f32::min)"),
    ];
    on_all_cores(&bodies, |(name, body)| {
        let (top, first_line) = top_of(exercises::named(name).unwrap());
        assert_marked(name, Rust, &format!("{top}{first_line}\n{body}\n}}"), "pass");
    });
}

#[test]
fn each_lesson_has_a_new_problem_whose_function_the_book_never_shows() {
    let (text, listings) = pages("", &["wrong.rs"]);
    let book = text + &listings.concat();
    for exercise in exercises::all() {
        let lesson = exercises::find(exercise.lesson()).unwrap();
        assert!(lesson.iter().any(|it| it.is_new), "{}", exercise.name);
        let is_shown = book.contains(&format!("fn {}(", exercise.function));
        assert!(!(exercise.is_new && is_shown), "{}", exercise.name);
    }
}
