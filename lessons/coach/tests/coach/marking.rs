//! `cargo coach mark`, from end to end.

use crate::answers::solution;
use crate::{BOXES, Scratch, assert_has, boxes_with, python_boxes, run};
use coach::exercises::Language::Python;
use coach::mark::{hand_in_file, zipped};
use std::fs;
use std::process::Command;

pub const MARK: &str = "mark handins --out marks";

/// A pupil's cell for 01-boxes.
fn boxes_mark(csv: &str, pupil: &str) -> String {
    let mut sheet = csv::Reader::from_reader(csv.as_bytes());
    let column = sheet.headers().unwrap().iter().position(|it| it == "01-boxes").unwrap();
    let row = sheet.records().flatten().find(|row| row[0].trim_start_matches('\'') == pupil);
    row.unwrap()[column].to_string()
}

#[test]
#[ignore = "needs the marking tools"]
fn a_bad_answer_costs_only_that_exercise_and_nothing_is_changed() {
    let top = Scratch::new("class");
    let notepad = format!("\u{FEFF}{BOXES}").replace('\n', "\r\n");
    let notepad: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (rust, python) = (|it| boxes_with(it).into(), |it| python_boxes(it).into());
    let on_y = "return a.min.y <= b.max.y and b.min.y <= a.max.y";
    let hoard = "let mut all = vec![]; loop { all.push(vec![0u8; 1 << 20]) }";
    let files: [(&str, Vec<u8>, &str); _] = [
        ("Élève à part/my-exercises/01_Boxes.RS", format!("\u{FEFF}{BOXES}").into(), "pass"),
        ("Notepad/01-boxes.rs.txt", notepad, "pass"),
        ("=1+1/01-boxes.rs", BOXES.replace("on_x && on_y", "on_y").into(), "wrong: one axis only"),
        ("A & B, 'both'/01-boxes.py", python(on_y), "wrong: one axis only"),
        ("Broken/01-boxes.rs", "<script>alert(1)</script>".into(), "does not compile"),
        ("Panics/01-boxes.rs", rust("panic!(\"<b>oh</b>\")"), "panicked"),
        ("Loops/01-boxes.rs", rust("loop {}"), "did not finish"),
        ("Recurses/01-boxes.rs", rust("!boxes_overlap(b, a)"), "panicked"),
        ("Hoards/01-boxes.rs", rust(hoard), "too much memory"),
        (
            "Chatters/01-boxes.rs",
            rust(r#"loop { print!("{}", "x".repeat(9999)) }"#),
            "too much output",
        ),
        ("Quits/01-boxes.rs", rust("std::process::exit(0)"), "panicked"),
        ("Spins/01-boxes.py", python("while True: pass"), "did not finish"),
        ("Shouts/01-boxes.py", python("while True: print('hello')"), "too much output"),
        ("Raises/01-boxes.py", python("return a.left"), "raised an error"),
        ("Indents/01-boxes.py", python("x = 1\n      return x"), "does not compile"),
        ("Nothing/notes.docx", vec![0, 1, 2], "missing"),
    ];
    let class = |path: &str| format!("handins/Class 1/{path}");
    files.iter().for_each(|(path, contents, _)| top.write(&class(path), contents));
    top.write(&class("Loops/02-overlap.py"), solution("02-overlap", Python));
    top.write(&class("late.zip"), "");

    top.coach(MARK, 0, &["[16/16]", "late.zip: a zip that is damaged"]);
    let csv = top.read("marks/marks.csv");
    let columns = r#""pupil","passed","01-intervals","01-boxes","01-camera","02-overlap","#;
    assert!(csv.starts_with(&format!("\u{FEFF}{columns}")) && csv.matches("\r\n").count() == 17);
    for (path, contents, expected) in &files {
        assert_eq!(boxes_mark(&csv, path.split('/').next().unwrap()), *expected, "{path}");
        assert_eq!(&fs::read(top.0.join(class(path))).unwrap(), contents);
    }
    assert_eq!(fs::read_dir(top.0.join(class("Broken"))).unwrap().count(), 1);
    for (file, parts) in [
        ("marks.csv", &["\"'=1+1\",0,", "\"Loops\",1,", "\"Nothing\",0,"][..]),
        ("marks-semicolons.csv", &[r#""A & B, 'both'";0;"missing";"wrong: one axis only";"#]),
        ("summary.html", &["<td>one axis only</td><td>2</td>", "A &amp; B"]),
        ("summary.html", &["late.zip", "Nothing/notes.docx"]),
        ("pupils/Broken/index.html", &["&lt;script&gt;"]),
        ("pupils/Panics/index.html", &["&lt;b&gt;oh"]),
        ("pupils/Spins/index.html", &["Line 2: It did not finish"]),
        ("pupils/Indents/index.html", &["Line 3: "]),
        ("pupils/=1+1/index.html", &["Two shadows"]),
    ] {
        let text = top.read(&format!("marks/{file}"));
        assert_has(&text, parts);
        assert!(!text.contains("<script"));
    }
    // Everything that feedback points to is in its own folder.
    let page = top.read("marks/pupils/=1+1/index.html");
    let links = ["href=\"", "src=\""].iter().flat_map(|it| page.split(it).skip(1));
    let links: Vec<&str> = links.map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(links, ["01-boxes.toml", "01-boxes.png"]);
    assert!(links.iter().all(|it| top.has(&format!("marks/pupils/=1+1/{it}"))));

    top.coach("mark handins --out handins/marks", 2, &["outside"]);
    top.coach("mark handins --out elsewhere/../handins", 2, &["outside"]);
}

#[test]
#[ignore = "needs the marking tools"]
fn a_folder_from_the_first_release_is_marked() {
    let top = Scratch::new("version 1 marked");
    for (name, text) in crate::commands::version_1() {
        top.write(&format!("handins/Pupil One/{name}"), text);
    }
    top.coach(MARK, 0, &[]);
    assert_has(&top.read("marks/marks.csv"), &["Pupil One\",2,", "wrong: margin added"]);
}

#[test]
#[ignore = "needs the marking tools"]
fn a_zip_is_marked_and_of_two_joined_attempts_the_better_counts() {
    let (top, right) = (Scratch::new("zip"), solution("01-boxes", Python));
    let from_the_page = ("Pupil Two".into(), vec![("01-boxes".into(), right.clone())]);
    let files = [
        ("Pupil One - 01-boxes.py".into(), python_boxes("return True").into()),
        ("Pupil One - 01-boxes(1).py".into(), right.into()),
        ("exercises (3).py".into(), hand_in_file(&from_the_page).into()),
    ];
    top.write("class.zip", zipped(&files).unwrap());
    let marks = |pupils: [&str; 2]| pupils.map(|it| boxes_mark(&top.read("marks/marks.csv"), it));
    top.coach("mark class.zip --out marks", 0, &["Is \"Pupil One\" one pupil, or several?"]);
    assert_eq!(marks(["Pupil One", "Pupil One (2)"]), ["wrong", "pass"]);

    top.coach("mark class.zip --out marks --join Nobody", 2, &["not a name"]);
    run(top.command("mark class.zip --out marks --join").arg("pupil one"), 0, &[]);
    assert!(!top.has("marks/pupils/Pupil One (2)"));
    assert_eq!(marks(["Pupil One", "Pupil Two"]), ["pass"; 2]);
    let both = "01-boxes(1).py (pass)</td><td>Pupil One - 01-boxes.py (wrong)";
    assert_has(&top.read("marks/summary.html"), &[both]);
}

#[test]
#[ignore = "needs the marking tools"]
fn marking_again_keeps_the_teachers_changes_and_no_old_feedback() {
    let (top, hand_in) = (Scratch::new("again"), |name| format!("handins/{name} - 01-boxes.py"));
    ["A", "B", "C"].map(hand_in).iter().for_each(|it| top.write(it, python_boxes("return True")));
    top.coach(MARK, 0, &[]);
    let edited = top.read("marks/marks.csv").replacen(",0,", ",9,", 1);
    top.write("marks/marks.csv", &edited);
    top.write("marks/pupils/A/index.html", "Well tried");
    top.write("marks/pupils/C/note.txt", "See me");
    top.write(&hand_in("A"), solution("01-boxes", Python));
    ["B", "C"].map(hand_in).iter().for_each(|it| fs::remove_file(top.0.join(it)).unwrap());

    top.coach(MARK, 0, &["Kept your marks.csv as it is. The new marks are in marks (2).csv."]);
    assert_eq!(boxes_mark(&top.read("marks/marks (2).csv"), "A"), "pass");
    assert_eq!(fs::read_dir(top.0.join("marks/pupils")).unwrap().count(), 1);
    assert_has(&top.read("marks/pupils/A/index.html"), &["1 of"]);
    assert!(!top.has("marks/pupils/A/01-boxes.png"));
    assert_eq!(top.read("marks/earlier/pupils/A/index.html"), "Well tried");
    assert_eq!(top.read("marks/earlier/pupils/C/note.txt"), "See me");

    // The first release kept no record of what it wrote, so any sheet may have been edited.
    fs::remove_file(top.0.join("marks/.marked")).unwrap();
    top.coach(MARK, 0, &["marks (3).csv"]);
    assert_eq!(top.read("marks/marks.csv"), edited);
}

/// macOS reaches its temporary folder through a link, and people's folders have all sorts of names.
#[cfg(unix)]
#[test]
#[ignore = "needs the marking tools"]
fn marking_works_through_links_and_in_oddly_named_folders() {
    let (top, odd) = (Scratch::new("links"), "É #1, 100%20 (a)");
    top.write(&format!("{odd}/lessons/coach/Cargo.toml"), "");
    top.write(&format!("{odd}/handins/A/01-boxes.py"), solution("01-boxes", Python));
    let (kit, link) = (coach::run::Kit::fetch().unwrap(), top.0.join("link"));
    run(Command::new("cp").arg("-R").arg(kit.folder()).arg(top.0.join(odd)), 0, &[]);
    std::os::unix::fs::symlink(odd, &link).unwrap();
    let mut mark = top.command("mark link/handins --out link/marks");
    run(mark.env("CARGO_MANIFEST_DIR", &link).env("TMPDIR", &link), 0, &["A: 1 passed"]);
    top.coach("mark link/handins --out link/handins/../handins/marks", 2, &["outside"]);
}

#[test]
#[ignore = "needs the marking tools"]
fn git_sees_neither_the_hand_ins_nor_the_marks() {
    let top = Scratch::new("git");
    let git = |words: &[&str]| run(Command::new("git").args(words).current_dir(&top.0), 0, &[]);
    git(&["init"]);
    top.write("book/10B[1]/Pupil A/01-boxes.py", python_boxes("return True"));
    top.write("book/mine.md", "");
    top.coach("mark book/10B[1] --out results", 0, &[]);
    top.coach("mark book/10B[1] --out book", 0, &[]);
    let seen = git(&["ls-files", "--others", "--exclude-standard"]);
    assert_eq!(seen, "book/.gitignore\nbook/mine.md\n");
}
