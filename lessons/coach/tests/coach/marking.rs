//! `cargo coach mark`, from end to end.

use crate::answers::solution;
use crate::{BOXES, boxes_with, coach, command, scratch};
use coach::exercises::Language::Python;
use coach::mark::{hand_in_file, zipped};
use coach::write;
use std::fs;
use std::process::Command;

/// The cell in a pupil's row and an exercise's column.
fn mark(csv: &str, pupil: &str, exercise: &str) -> String {
    let mut sheet = csv::Reader::from_reader(csv.as_bytes());
    let column = sheet.headers().unwrap().iter().position(|it| it == exercise).unwrap();
    let row = sheet.records().flatten().find(|row| row[0].trim_start_matches('\'') == pupil);
    row.unwrap()[column].to_string()
}

fn python_boxes(body: &str) -> Vec<u8> {
    format!("def boxes_overlap(a, b):\n    {body}\n").into()
}

#[test]
#[ignore = "needs the marking tools"]
fn a_bad_answer_costs_only_that_exercise_and_nothing_is_changed() {
    let top = scratch("class");
    let notepad = format!("\u{FEFF}{BOXES}").replace('\n', "\r\n");
    let notepad: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let one_axis = boxes_with("a.min.y <= b.max.y && b.min.y <= a.max.y");
    let hoard = boxes_with("let mut all = vec![]; loop { all.push(vec![0u8; 1 << 20]) }");
    let files: Vec<(&str, Vec<u8>, &str)> = vec![
        ("Élève à part/my-exercises/01_Boxes.RS", format!("\u{FEFF}{BOXES}").into(), "pass"),
        ("Notepad/01-boxes.rs.txt", notepad, "pass"),
        ("=1+1/01-boxes.rs", one_axis.into(), "wrong: one axis only"),
        (
            "A & B, 'both'/01-boxes.py",
            python_boxes("return a.min.y <= b.max.y and b.min.y <= a.max.y"),
            "wrong: one axis only",
        ),
        ("Broken/01-boxes.rs", "<script>alert(1)</script>".into(), "does not compile"),
        ("Panics/01-boxes.rs", boxes_with("panic!(\"<b>oh</b>\")").into(), "panicked"),
        ("Loops/01-boxes.rs", boxes_with("loop {}").into(), "did not finish"),
        ("Recurses/01-boxes.rs", boxes_with("!boxes_overlap(b, a)").into(), "panicked"),
        ("Hoards/01-boxes.rs", hoard.into(), "too much memory"),
        (
            "Chatters/01-boxes.rs",
            boxes_with("loop { println!(\"{}\", \"x\".repeat(9999)) }").into(),
            "too much output",
        ),
        ("Quits/01-boxes.rs", boxes_with("std::process::exit(0)").into(), "panicked"),
        ("Spins/01-boxes.py", python_boxes("while True: pass"), "did not finish"),
        ("Shouts/01-boxes.py", python_boxes("while True: print('hello')"), "too much output"),
        ("Raises/01-boxes.py", python_boxes("return a.left"), "raised an error"),
        ("Indents/01-boxes.py", python_boxes("x = 1\n      return x"), "does not compile"),
        ("Nothing/notes.docx", vec![0, 1, 2], "missing"),
    ];
    let handins = top.join("handins/Class 1");
    for (path, contents, _) in &files {
        write(&handins.join(path), contents).unwrap();
    }
    write(&handins.join("Loops/02-overlap.py"), solution("02-overlap", Python)).unwrap();
    write(&handins.join("late.zip"), "").unwrap();

    let (code, out) = coach(&top, "mark handins --out marks");
    assert!(
        code == 0 && out.contains("[16/16]") && out.contains("late.zip: a zip that is damaged"),
        "{out}"
    );
    let read = |name: &str| fs::read_to_string(top.join("marks").join(name)).unwrap();
    let csv = read("marks.csv");
    let columns = r#""01-intervals","01-boxes","01-camera","02-overlap","#;
    assert!(
        csv.starts_with(&format!("\u{FEFF}\"pupil\",\"passed\",{columns}"))
            && csv.matches("\r\n").count() == 17
    );
    for (path, contents, expected) in &files {
        assert_eq!(mark(&csv, path.split('/').next().unwrap(), "01-boxes"), *expected, "{path}");
        assert_eq!(&fs::read(handins.join(path)).unwrap(), contents);
    }
    assert!(
        csv.contains("\"'=1+1\",0,")
            && csv.contains("\"Loops\",1,")
            && csv.contains("\"Nothing\",0,")
    );
    assert!(
        read("marks-semicolons.csv")
            .contains("\"A & B, 'both'\";0;\"missing\";\"wrong: one axis only\";")
    );
    assert_eq!(fs::read_dir(handins.join("Broken")).unwrap().count(), 1);

    let (summary, feedback) =
        (read("summary.html"), |pupil: &str| read(&format!("pupils/{pupil}/index.html")));
    assert!(summary.contains("<td>one axis only</td><td>2</td>") && summary.contains("A &amp; B"));
    assert!(summary.contains("late.zip") && summary.contains("Nothing/notes.docx"));
    assert!(
        feedback("Broken").contains("&lt;script&gt;") && !feedback("Broken").contains("<script")
    );
    assert!(feedback("Panics").contains("&lt;b&gt;oh"));
    assert!(
        feedback("Spins").contains("Line 2: It did not finish")
            && feedback("Indents").contains("Line 3: ")
    );
    // Everything that feedback points to is in its own folder.
    let page = feedback("=1+1");
    let links: Vec<&str> =
        ["href=\"", "src=\""].iter().flat_map(|it| page.split(it).skip(1)).collect();
    let links: Vec<&str> = links.iter().map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(links, ["01-boxes.toml", "01-boxes.png"]);
    assert!(
        links.iter().all(|it| top.join("marks/pupils/=1+1").join(it).exists())
            && page.contains("Two shadows")
    );

    for inside in ["handins/marks", "elsewhere/../handins"] {
        assert!(
            matches!(coach(&top, &format!("mark handins --out {inside}")), (2, out) if out.contains("outside"))
        );
    }
}

#[test]
#[ignore = "needs the marking tools"]
fn a_zip_is_marked_and_of_two_joined_attempts_the_better_counts() {
    let top = scratch("zip");
    let right = solution("01-boxes", Python);
    let from_the_page =
        hand_in_file(&("Pupil Two".into(), vec![("01-boxes".into(), right.clone())]));
    let files = [
        ("Pupil One - 01-boxes.py".to_string(), python_boxes("return True")),
        ("Pupil One - 01-boxes(1).py".to_string(), right.into()),
        ("exercises (3).py".to_string(), from_the_page.into()),
    ];
    write(&top.join("class.zip"), zipped(&files).unwrap()).unwrap();
    let (code, out) = coach(&top, "mark class.zip --out marks");
    assert!(code == 0 && out.contains("Is \"Pupil One\" one pupil, or several?"), "{out}");
    let read = |name: &str| fs::read_to_string(top.join("marks").join(name)).unwrap();
    let marks = ["Pupil One", "Pupil One (2)"].map(|it| mark(&read("marks.csv"), it, "01-boxes"));
    assert_eq!(marks, ["wrong", "pass"]);

    assert!(coach(&top, "mark class.zip --out marks --join Nobody").1.contains("not a name"));
    let joined = command(&top, "mark class.zip --out marks --join").arg("pupil one").output();
    assert!(joined.unwrap().status.success() && !top.join("marks/pupils/Pupil One (2)").exists());
    assert_eq!(
        ["Pupil One", "Pupil Two"].map(|it| mark(&read("marks.csv"), it, "01-boxes")),
        ["pass"; 2]
    );
    assert!(
        read("summary.html")
            .contains("01-boxes(1).py (pass)</td><td>Pupil One - 01-boxes.py (wrong)")
    );
}

#[test]
#[ignore = "needs the marking tools"]
fn marking_again_keeps_the_teachers_changes_and_no_old_feedback() {
    let top = scratch("again");
    let hand_in = |name: &str| top.join(format!("handins/{name} - 01-boxes.py"));
    let read = |name: &str| fs::read_to_string(top.join("marks").join(name)).unwrap();
    let again = || {
        let (code, out) = coach(&top, "mark handins --out marks");
        assert_eq!(code, 0, "{out}");
        out
    };
    for name in ["A", "B", "C"] {
        write(&hand_in(name), python_boxes("return True")).unwrap();
    }
    again();
    let edited = read("marks.csv").replacen(",0,", ",9,", 1);
    write(&top.join("marks/marks.csv"), &edited).unwrap();
    write(&top.join("marks/pupils/A/index.html"), "Well tried").unwrap();
    write(&top.join("marks/pupils/C/note.txt"), "See me").unwrap();
    write(&hand_in("A"), solution("01-boxes", Python)).unwrap();
    ["B", "C"].map(hand_in).iter().for_each(|it| fs::remove_file(it).unwrap());

    assert!(again().contains("Kept your marks.csv as it is. The new marks are in marks (2).csv."));
    assert_eq!(
        (read("marks.csv"), mark(&read("marks (2).csv"), "A", "01-boxes")),
        (edited.clone(), "pass".into())
    );
    assert_eq!(fs::read_dir(top.join("marks/pupils")).unwrap().count(), 1);
    assert!(
        read("pupils/A/index.html").contains("1 of")
            && !top.join("marks/pupils/A/01-boxes.png").exists()
    );
    assert_eq!(
        [read("earlier/pupils/A/index.html"), read("earlier/pupils/C/note.txt")],
        ["Well tried", "See me"]
    );

    // The first release kept no record of what it wrote, so any sheet may have been edited.
    fs::remove_file(top.join("marks/.marked")).unwrap();
    assert!(again().contains("marks (3).csv") && read("marks.csv") == edited);
}

#[test]
#[ignore = "needs the marking tools"]
fn git_sees_neither_the_hand_ins_nor_the_marks() {
    let top = scratch("git");
    let git = |words: &[&str]| {
        let output = Command::new("git").args(words).current_dir(&top).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    git(&["init"]);
    write(&top.join("book/10B[1]/Pupil A/01-boxes.py"), python_boxes("return True")).unwrap();
    write(&top.join("book/mine.md"), "").unwrap();
    for out in ["results", "book"] {
        assert_eq!(coach(&top, &format!("mark book/10B[1] --out {out}")).0, 0);
    }
    assert_eq!(
        git(&["ls-files", "--others", "--exclude-standard"]),
        "book/.gitignore\nbook/mine.md\n"
    );
}
