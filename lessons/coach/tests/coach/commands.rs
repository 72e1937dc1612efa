//! The commands, but for `mark`.

use crate::{BOXES, Scratch, boxes_with, run};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

#[test]
fn a_pupil_starts_checks_asks_for_hints_and_resets_without_losing_work() {
    let top = Scratch::new("pupil");
    top.coach("check --dir mine", 2, &["cargo coach start"]);
    top.coach("start mine", 0, &[]);

    let says = ["your answer:  true\nright answer: false", "one axis only", "#two-shadows"];
    top.coach("check 01-boxes --dir mine", 1, &says);
    assert!(top.has("mine/mistakes/01-boxes.png") && top.has("mine/mistakes/01-boxes.toml"));
    top.coach("hint 01-boxes --dir mine", 0, &["hint 1 of 3"]);
    top.coach("hint 01-boxes --dir mine", 0, &["hint 2 of 3"]);

    top.write("mine/01-boxes.rs", BOXES);
    top.write("mine/01-intervals.rs", "fn oops( {");
    top.coach("start mine", 0, &[]);
    top.coach("check 01-boxes --dir mine", 0, &[]);
    top.coach("list --dir mine", 0, &["does not compile", "\n1 of "]);

    top.coach("reset 01-boxes --dir mine", 0, &[]);
    top.write("mine/01-boxes.rs", "second attempt");
    top.coach("reset 01-boxes --dir mine", 0, &[]);
    assert_eq!(top.read("mine/old/01-boxes-1.rs"), BOXES);
    assert_eq!(top.read("mine/old/01-boxes-2.rs"), "second attempt");
    top.coach("list 01 --dir mine", 0, &["not started"]);
    top.coach("check 01-bixes --dir mine", 2, &["01-boxes"]);
}

#[test]
fn watching_ends_when_a_save_passes() {
    let top = Scratch::new("watch");
    top.coach("start .", 0, &[]);
    let mut watch = top.command("check 01-boxes --watch --dir .");
    let mut child = watch.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Watching")));
    top.write("01-boxes.rs", BOXES);
    assert!(lines.any(|line| line == "1 of 1 pass.") && child.wait().unwrap().success());
}

/// The files of a folder that the first release made and checked, with some work in it.
pub fn version_1() -> Vec<(String, String)> {
    let old = coach::root().join("lessons/coach/tests/coach/version-1");
    let paths = walkdir::WalkDir::new(&old).into_iter().map(|it| it.unwrap().into_path());
    let name = |path: &std::path::Path| path.strip_prefix(&old).unwrap().display().to_string();
    paths.filter(|it| it.is_file()).map(|it| (name(&it), fs::read_to_string(it).unwrap())).collect()
}

#[test]
fn a_folder_from_the_first_release_is_checked_and_gains_the_new_exercises() {
    let top = Scratch::new("version 1");
    version_1().iter().for_each(|(name, text)| top.write(name, text));
    // That release passed the one with a margin, and noted that it had.
    let out = top.coach("check --dir .", 1, &["\n2 of 15 pass.\nFor ", "wrong: margin added"]);
    // 06-hitbox calls a helper that the book never showed, and that the library does not have.
    assert_eq!(["does not compile", "not started"].map(|it| out.matches(it).count()), [1, 11]);
    top.coach("hint 03-contact --dir .", 0, &["hint 2 of 3"]);
    top.coach("start .", 0, &["left 15 files"]);
    assert!(top.has("03-bounce.rs"));
    assert!(
        version_1().iter().all(|(name, text)| name.starts_with('.') || top.read(name) == *text)
    );
}

#[test]
fn a_pupils_own_check_stops_a_runaway_and_refuses_what_marking_would() {
    let top = Scratch::new("own");
    for (body, expected) in [
        ("let mut all = vec![]; loop { all.push(vec![0u8; 1 << 20]) }", "too much memory"),
        ("loop {}", "did not finish"),
        ("print!(\"at {}\", 7); true", "It printed:\nat 7\n"),
        ("include!(\"other.rs\")", "Line 2 has `include`"),
    ] {
        top.write("01-boxes.rs", boxes_with(body));
        top.coach("check 01-boxes --dir .", 1, &[expected]);
    }
}

#[test]
fn worksheets_are_written_for_a_class() {
    let top = Scratch::new("sheets");
    top.coach("worksheets --seed 5 --copies 3 --out class.html", 0, &[]);
    assert_eq!(top.read("class.html").matches("<section").count(), 3 * 5 * 2);
    top.coach("worksheets 13 --out class.html", 0, &[]);
    assert!(top.read("class.html").contains("Answers 13: "));
    top.coach("worksheets 14 --out class.html", 2, &[]);
}

#[test]
fn a_copied_course_uses_its_own_folder() {
    let copy = Scratch::new("copy");
    copy.write("lessons/coach/Cargo.toml", "");
    // This is what `cargo coach` sets, in the copy, as it runs the program that was built before.
    run(copy.command("start").env("CARGO_MANIFEST_DIR", copy.0.join("lessons/coach")), 0, &[]);
    assert!(copy.has("my-exercises/01-boxes.rs"));
}
