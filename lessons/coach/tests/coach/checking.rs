//! Every starter fails, every solution passes, and every known mistake gets its right name.

use crate::boxes_with;
use coach::check::{Verdict, check, on_all_cores};
use coach::exercises::{self, Exercise};
use coach::judge::Paper;
use coach::run::Workshop;
use coach::{report, root};
use player::host::Session;
use std::fs;

/// The lesson's own file, the one that defines the exercise's function, as a pupil's answer.
fn solution(exercise: &Exercise) -> String {
    let folder =
        root().join("lessons").join(course::find(exercise.lesson()).unwrap().name()).join("src");
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let mut files = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| read(entry.unwrap().file_name().to_str().unwrap()));
    let mut source = files
        .find(|source| source.contains(&format!("pub fn {}(", exercise.code.function)))
        .unwrap();
    for sibling in ["simple", "tally"] {
        if source.contains(&format!("use crate::{sibling}")) {
            source += &format!("mod {sibling} {{\n{}}}\n", read(&format!("{sibling}.rs")));
        }
    }
    source.replace("use crate::", "use crate::pupil::")
}

#[test]
fn every_starter_fails_on_a_small_case_and_every_solution_passes() {
    let workshop = Workshop::open().unwrap();
    on_all_cores(&exercises::all(), |&exercise| {
        let (paper, name) = (Paper::new(exercise), exercise.name);
        assert!(paper.cases.len() > 1000, "{name} has only {} cases", paper.cases.len());
        let solved = check(&workshop, &paper, &solution(exercise)).unwrap();
        assert!(solved.passed(), "{name}: {}", report::explain(exercise, &solved));

        let verdict = check(&workshop, &paper, exercise.starter).unwrap();
        let Verdict::Fails(failure) = &verdict else {
            panic!("{name}: {}", report::explain(exercise, &verdict))
        };
        assert_eq!(
            failure.misconception.map(|it| it.name),
            Some(exercise.code.mistakes[0].misconception.name)
        );
        assert!(
            failure.case.numbers().iter().all(|n| n.fract() == 0.0 && n.abs() < 10.0),
            "{:?}",
            failure.case
        );
    });
}

#[test]
fn every_known_mistake_fails_under_its_own_name_and_can_be_opened_in_the_lesson() {
    on_all_cores(&exercises::all(), |&exercise| {
        let paper = Paper::new(exercise);
        for mistake in exercise.code.mistakes {
            let (found, index) = paper
                .diagnose(&paper.answers_of(mistake.function))
                .expect(mistake.misconception.name);
            assert_eq!(
                found.misconception.name, mistake.misconception.name,
                "in {}",
                exercise.name
            );
            for case in paper.cases[index..].iter().step_by(200) {
                let scene = report::scene(exercise, case);
                let opened = Session::new(
                    course::find(exercise.lesson()).unwrap(),
                    Some(("case", scene.as_bytes())),
                );
                assert_eq!(opened.err(), None, "{scene}");
            }
        }
    });
}

#[test]
fn other_correct_methods_pass_and_pupils_own_mistakes_are_named() {
    let contact = "use canvas::*;\npub fn circle_contact(a: Circle, b: Circle) -> Option<Contact> {
        let to = a.center - b.center; let angle = to.y.atan2(to.x); let depth = a.radius + b.radius - to.x.hypot(to.y);
        (depth >= 0.0).then(|| Contact { normal: vec2(angle.cos(), angle.sin()), depth }) }";
    let usual_formula =
        "use canvas::Segment;\npub fn first_touch(p: Segment, w: Segment) -> Option<f32> {
        let (r, s, q) = (p.end - p.start, w.end - w.start, w.start - p.start);
        let (t, u) = (q.perp_dot(s) / r.perp_dot(s), q.perp_dot(r) / r.perp_dot(s));
        (t >= 0.0 && t <= 1.0 && u >= 0.0 && u <= 1.0).then_some(t) }";
    let mended_polygons = exercises::find("08").unwrap()[0]
        .starter
        .replace("for index in 0..a.len() {", "for (s, index) in [a, b].into_iter().flat_map(|s| (0..s.len()).map(move |i| (s, i))) {")
        .replace("(a[(index + 1) % a.len()] - a[index])", "(s[(index + 1) % s.len()] - s[index])");
    let mended_sweep = exercises::find("07").unwrap()[0]
        .starter
        .replace("min > 0.0 || max < 0.0", "min >= 0.0 || max <= 0.0")
        .replace("enter <= leave", "enter < leave");
    let answers = [
        (
            "01-boxes",
            boxes_with("(a.center() - b.center()).abs().cmple((a.size() + b.size()) / 2.0).all()"),
            "pass",
        ),
        (
            "01-boxes",
            boxes_with(
                "!(a.max.x <= b.min.x || b.max.x <= a.min.x || a.max.y <= b.min.y || b.max.y <= a.min.y)",
            ),
            "wrong: touching missed",
        ),
        (
            "01-boxes",
            boxes_with(
                "a.min.floor().cmple(b.max.floor()).all() && b.min.floor().cmple(a.max.floor()).all()",
            ),
            "wrong",
        ),
        ("02-contact", contact.to_string(), "pass"),
        ("05-touch", usual_formula.to_string(), "wrong: parallel lines"),
        ("07-box", mended_sweep, "pass"),
        ("08-polygons", mended_polygons, "pass"),
        ("01-boxes", "pub use aabb::boxes_overlap;".to_string(), "does not compile"),
        ("05-touch", "pub use segment_sweep::first_touch;".to_string(), "does not compile"),
    ];
    let workshop = Workshop::open().unwrap();
    on_all_cores(&answers, |(name, source, expected)| {
        let exercise = exercises::find(name).unwrap()[0];
        let verdict = check(&workshop, &Paper::new(exercise), source).unwrap();
        assert_eq!(
            verdict.summary(),
            *expected,
            "{source}\n{}",
            report::explain(exercise, &verdict)
        );
    });
}

#[test]
fn the_case_that_is_shown_illustrates_the_mistake_that_is_named() {
    let exercise = exercises::find("02-contact").unwrap()[0];
    let verdict =
        check(&Workshop::open().unwrap(), &Paper::new(exercise), exercise.starter).unwrap();
    let text = report::explain(exercise, &verdict);
    assert!(text.contains("normal backwards") && !text.contains("NaN"), "{text}");
}
