//! Every starter fails, every solution passes, and every mistake gets a true name or none.

use crate::answers::{assert_marked, check, solution, try_both_ends};
use crate::{assert_has, boxes_with};
use coach::diagnosis::{Misconception, diagnose, known};
use coach::exercises::Language::{Python, Rust};
use coach::exercises::{self, Language};
use coach::picture;
use coach::run::on_all_cores;
use coach::value::Value;
use player::host::Session;
use std::fs;

/// An exercise's solution with pieces of its text changed: old, new, old, new.
fn altered(name: &str, language: Language, changes: &[&str]) -> String {
    changes.chunks(2).fold(solution(name, language), |source, change| {
        assert!(source.contains(change[0]), "{name} has no {:?}", change[0]);
        source.replace(change[0], change[1])
    })
}

#[test]
#[ignore = "needs Python"]
fn every_python_starter_fails_on_a_small_case_and_every_solution_passes() {
    on_all_cores(&exercises::all(), |exercise| {
        let count = exercise.paper().cases.len();
        assert!(count >= 800, "{} has only {count} cases", exercise.name);
        try_both_ends(exercise, Python);
    });
}

#[test]
#[ignore = "slow"]
fn every_known_mistake_fails_under_its_own_name_and_points_to_a_real_section() {
    on_all_cores(&exercises::all(), |exercise| {
        for mistake in exercise.mistakes.iter().map(known) {
            let (paper, Misconception { name, .. }) = (exercise.paper(), &mistake.misconception);
            let answers: Vec<Value> = paper.cases.iter().map(&mistake.function).collect();
            let wrong = paper.mark(&answers);
            let found = diagnose(exercise, &answers, &wrong).map(|it| it.misconception.name);
            assert!(wrong.contains(&true), "{}: {name} passes", exercise.name);
            assert_eq!(found.as_ref(), Some(name), "{}", exercise.name);
            if let Some((page, heading, _)) = mistake.misconception.section() {
                let text = fs::read_to_string(coach::root().join(format!("book/src/{page}.md")));
                assert!(text.unwrap().contains(&format!("# {heading}\n")), "{page}: {heading}");
            }
        }
    });
}

#[test]
#[ignore = "slow"]
fn a_case_opens_in_its_lesson() {
    on_all_cores(&exercises::all(), |exercise| {
        let cases = exercise.paper().cases.iter().step_by(100);
        for scene in cases.filter_map(picture::scene) {
            let lesson = course::find(exercise.lesson()).unwrap();
            let opened = Session::new(lesson, Some(("case", scene.as_bytes())));
            assert_eq!(opened.err(), None, "{scene}");
        }
    });
}

#[test]
#[ignore = "slow"]
fn wrong_rust_that_is_nearly_right_fails_and_other_right_methods_pass() {
    let contact = "pub fn circle_contact(a: Circle, b: Circle) -> Option<Contact> {
        let to = a.center - b.center; let angle = to.y.atan2(to.x); let depth = a.radius + b.radius - to.x.hypot(to.y);
        (depth >= 0.0).then(|| Contact { normal: vec2(angle.cos(), angle.sin()), depth }) }";
    let usual_formula = "let (r, s, q) = (path.end - path.start, wall.end - wall.start, wall.start - path.start);
        if r.perp_dot(s) != 0.0 { let (t, u) = (q.perp_dot(s) / r.perp_dot(s), q.perp_dot(r) / r.perp_dot(s));
        return (t >= 0.0 && t <= 1.0 && u >= 0.0 && u <= 1.0).then_some(t); } let before =";
    let inline = "circles[other].center.distance_squared(circle.center) <= (circles[other].radius + circle.radius).powi(2)";
    let edit = |name, changes: &[&str], expected| (name, altered(name, Rust, changes), expected);
    let answers = [
        edit("07-box", &["goes_in >= enter", "goes_in > enter"], "wrong: no normal at time 0"),
        edit(
            "05-nearest",
            &["time < soonest", "time > 0.0 && time < soonest"],
            "wrong: wall at the start skipped",
        ),
        edit("05-touch", &["let before =", usual_formula], "wrong: the usual formula leaks"),
        edit(
            "04-clear",
            &["(moved, wall)", "(mover, wall) || boxes_overlap(moved, wall)"],
            "wrong: both places tested",
        ),
        edit("02-overlap", &["reach * reach", "0.01 + reach * reach"], "wrong: margin added"),
        edit("09-pairs", &["f32 = 1.0", "f32 = 1e9"], "wrong: too much work"),
        edit("09-pairs", &["circles_overlap(circles[other], circle)", inline], "pass"),
        ("02-contact", contact.to_string(), "pass"),
        (
            "01-boxes",
            boxes_with("(a.center() - b.center()).abs().cmple((a.size() + b.size()) / 2.0).all()"),
            "pass",
        ),
        ("01-boxes", "pub use aabb::boxes_overlap;".to_string(), "does not compile"),
        ("05-touch", "pub use segment_sweep::plain::first_touch;".to_string(), "does not compile"),
    ];
    on_all_cores(&answers, |(name, source, expected)| assert_marked(name, Rust, source, expected));
}

#[test]
#[ignore = "needs Python"]
fn ordinary_mistakes_get_a_true_diagnosis() {
    let inline =
        "circles[other].center.distance_to(circle.center) <= circles[other].radius + circle.radius";
    let mistakes: [(&str, &[&str], &str); _] = [
        ("01-boxes", &["a.min.y <= b", "a.min.y < b"], "\"touching missed\""),
        ("01-boxes", &["on_x and on_y", "not (on_x and on_y)"], "\"answer inside out\""),
        (
            "01-boxes",
            &["and on_y", "and a.min.y <= b.max.y"],
            "a is above the middle of b. Each time, you answer True",
        ),
        ("01-boxes", &["return on_x", "on_x"], "type bool. Is a `return` missing?"),
        ("01-boxes", &["return on_x and on_y", "return True"], "It always answers True"),
        ("02-overlap", &["a.radius + b.radius", "a.radius"], "the radius of b were 0"),
        ("02-overlap", &["<= reach * reach", "< reach"], "\"squared against unsquared\""),
        ("02-contact", &["offset / distance", "-offset / distance"], "\"normal backwards\""),
        (
            "02-contact",
            &["offset / distance", "offset / distance / 3"],
            "your normal's length is not 1",
        ),
        ("02-contact", &["distance == 0", "False"], "Line 12: ZeroDivisionError"),
        ("03-contact", &["best.depth + circle.radius", "best.depth"], "\"radius forgotten\""),
        ("03-bounce", &["velocity - normal", "velocity + normal"], "\"sign not flipped\""),
        ("04-clear", &["in walls", "in walls[:-1]"], "the last item of walls were not there"),
        ("04-substeps", &["range(count)", "range(1, count)"], "\"loop one short\""),
        (
            "05-nearest",
            &[" and (nearest is None or time < nearest.time)", ""],
            "\"last wall instead of nearest\"",
        ),
        ("05-slide", &["normal * 0.01", "normal * 0.002"], "Right on all"),
        ("05-slide", &["hit.normal * 0.01", "hit.normal * 0"], "wrong on"),
        ("05-laps", &["< 0", "> 0"], "\"left taken for right\""),
        ("02-overlap", &["- b.center.y", "+ b.center.y"], "if everything is moved somewhere else"),
        ("03-nearest", &["rect.max.y)", "rect.max.x)"], "with x and y swapped"),
        ("06-hitbox", &["-backwards.normal", "backwards.normal"], "\"normal backwards\""),
        (
            "09-pairs",
            &["cells.get((x, y), [])", "cells.get((x, y), []) if x == column or y == row else []"],
            "\"four neighbours for eight\"",
        ),
        ("09-pairs", &["size = 1", "size = 1e9"], "it makes 44850 tests"),
        (
            "09-pairs",
            &["size = 1", "size = 1e9", "circles_overlap(circles[other], circle)", inline],
            "it does not finish",
        ),
        ("10-splat", &[" and time < soonest", ""], "\"last wall instead of nearest\""),
        ("10-flood", &[" and (x, y) not in painted", ""], "Is there an endless loop?"),
    ];
    on_all_cores(&mistakes, |(name, changes, expected)| {
        assert_has(&check(name, Python, &altered(name, Python, changes)).explain(), &[expected])
    });
}

#[test]
#[ignore = "slow"]
fn the_case_that_is_shown_illustrates_the_mistake_that_is_named() {
    let text =
        check("02-contact", Rust, exercises::named("02-contact").unwrap().starter(Rust)).explain();
    assert!(text.contains("normal backwards") && !text.contains("NaN"), "{text}");
}
