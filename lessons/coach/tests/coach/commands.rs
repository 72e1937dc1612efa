//! A pupil's commands.

use crate::{BOXES, coach, command, scratch};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

#[test]
fn a_pupil_starts_checks_asks_for_hints_and_resets_without_losing_work() {
    let top = scratch("pupil");
    let (work, run) = (top.join("mine/01-boxes.rs"), |arguments: &str| {
        coach(&top, &format!("{arguments} --dir mine"))
    });
    assert!(matches!(run("check"), (2, out) if out.contains("cargo coach start")));
    assert_eq!(coach(&top, "start mine").0, 0);

    let (code, out) = run("check 01-boxes");
    assert!(code == 1 && out.contains("your answer:  true\nright answer: false"), "{out}");
    assert!(out.contains("one axis only") && out.contains("#two-shadows"));
    assert!(
        top.join("mine/mistakes/01-boxes.png").exists()
            && top.join("mine/mistakes/01-boxes.toml").exists()
    );
    assert!(
        run("hint 01-boxes").1.contains("hint 1 of 3")
            && run("hint 01-boxes").1.contains("hint 2 of 3")
    );

    fs::write(&work, BOXES).unwrap();
    fs::write(top.join("mine/01-intervals.rs"), "fn oops( {").unwrap();
    coach(&top, "start mine");
    assert_eq!(run("check 01-boxes").0, 0);
    let out = run("list").1;
    assert!(out.contains("does not compile") && out.contains("\n1 of "), "{out}");

    run("reset 01-boxes");
    fs::write(&work, "second attempt").unwrap();
    run("reset 01-boxes");
    let old = [1, 2].map(|number| {
        fs::read_to_string(top.join(format!("mine/old/01-boxes-{number}.rs"))).unwrap()
    });
    assert_eq!(old, [BOXES, "second attempt"]);
    assert!(run("list 01").1.contains("not started"));
    assert!(matches!(run("check 01-bixes"), (2, out) if out.contains("01-boxes")));
}

#[test]
fn watching_ends_when_a_save_passes() {
    let top = scratch("watch");
    coach(&top, "start .");
    let mut child =
        command(&top, "check 01-boxes --watch --dir .").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Watching")));
    fs::write(top.join("01-boxes.rs"), BOXES).unwrap();
    assert!(lines.any(|line| line == "1 of 1 pass.") && child.wait().unwrap().success());
}

/// `version-1` is a folder that the first release made and checked, with some work in it.
#[test]
fn a_folder_from_the_first_release_is_checked_and_gains_the_new_exercises() {
    let (top, old) =
        (scratch("version 1"), coach::root().join("lessons/coach/tests/coach/version-1"));
    let files = ["", ".coach"].iter().flat_map(|folder| fs::read_dir(old.join(folder)).unwrap());
    let files: Vec<_> =
        files.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    let copy = |file: &std::path::Path| top.join(file.strip_prefix(&old).unwrap());
    files.iter().for_each(|file| coach::write(&copy(file), fs::read(file).unwrap()).unwrap());

    let (code, out) = coach(&top, "check --dir .");
    assert!(code == 1 && out.contains("\n2 of 15 pass.\nFor "), "{out}");
    // 06-hitbox calls a helper that the book never showed, and that the library does not have.
    assert_eq!(out.matches("does not compile").count(), 1, "{out}");
    // That release passed this one, and noted that it had.
    assert!(
        out.contains("wrong: margin added") && out.matches("not started").count() == 11,
        "{out}"
    );
    assert!(coach(&top, "hint 03-contact --dir .").1.contains("hint 2 of 3"));
    assert!(
        coach(&top, "start .").1.contains("left 15 files") && top.join("03-bounce.rs").exists()
    );
    for file in files.iter().filter(|file| file.parent() == Some(&old)) {
        assert_eq!(fs::read(copy(file)).unwrap(), fs::read(file).unwrap());
    }
}

#[test]
#[ignore = "needs the marking tools"]
fn a_folder_from_the_first_release_is_marked() {
    let (top, old) =
        (scratch("version 1 marked"), coach::root().join("lessons/coach/tests/coach/version-1"));
    for file in ["01-boxes.rs", "02-overlap.rs"] {
        coach::write(&top.join("handins/Pupil One").join(file), fs::read(old.join(file)).unwrap())
            .unwrap();
    }
    assert_eq!(coach(&top, "mark handins --out marks").0, 0);
    let csv = fs::read_to_string(top.join("marks/marks.csv")).unwrap();
    assert!(csv.contains("Pupil One\",1,") && csv.contains("wrong: margin added"), "{csv}");
}

#[test]
fn a_pupils_own_check_stops_a_runaway_and_refuses_what_marking_would() {
    let top = scratch("own");
    for (body, expected) in [
        ("let mut all = vec![]; loop { all.push(vec![0u8; 1 << 20]) }", "too much memory"),
        ("println!(\"at {}\", 7); true", "It printed:\nat 7"),
        ("include!(\"other.rs\")", "Line 2 has `include`"),
    ] {
        fs::write(top.join("01-boxes.rs"), crate::boxes_with(body)).unwrap();
        let (code, out) = coach(&top, "check 01-boxes --dir .");
        assert!(code == 1 && out.contains(expected), "{out}");
    }
}

#[test]
fn a_copied_course_uses_its_own_folder() {
    let copy = scratch("copy");
    coach::write(&copy.join("lessons/coach/Cargo.toml"), "").unwrap();
    // This is what `cargo coach` sets, in the copy, as it runs the program that was built before.
    let run =
        command(&copy, "start").env("CARGO_MANIFEST_DIR", copy.join("lessons/coach")).output();
    assert!(run.unwrap().status.success() && copy.join("my-exercises/01-boxes.rs").exists());
}
