//! Marking hand-ins as they really arrive.

use crate::{BOXES, boxes_with, coach, scratch};
use coach::write;
use std::fs;

#[test]
fn a_bad_answer_costs_only_that_exercise_and_nothing_is_changed() {
    let top = scratch("class");
    let notepad: Vec<u8> = format!("\u{FEFF}{BOXES}")
        .replace('\n', "\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let one_axis = boxes_with("a.min.y <= b.max.y && b.min.y <= a.max.y");
    let files: Vec<(&str, Vec<u8>, &str)> = vec![
        ("Élève à part/my-exercises/01_Boxes.RS", format!("\u{FEFF}{BOXES}").into(), "pass"),
        ("Notepad/01-boxes.rs.txt", notepad, "pass"),
        ("=1+1/01-boxes.rs", one_axis.clone().into(), "wrong: one axis only"),
        ("A & B, 'both'/01-boxes.rs", one_axis.into(), "wrong: one axis only"),
        ("Broken/01-boxes.rs", "<script>alert(1)</script>".into(), "does not compile"),
        ("Panics/01-boxes.rs", boxes_with("panic!(\"<b>oh</b>\")").into(), "panicked"),
        ("Loops/01-boxes.rs", boxes_with("loop {}").into(), "did not finish"),
        ("Recurses/01-boxes.rs", boxes_with("!boxes_overlap(b, a)").into(), "panicked"),
        (
            "Hoards/01-boxes.rs",
            boxes_with("let mut all = vec![]; loop { all.push(vec![0u8; 1 << 20]) }").into(),
            "too much memory",
        ),
        (
            "Chatters/01-boxes.rs",
            boxes_with("loop { println!(\"{:9999}\", 1) }").into(),
            "too much output",
        ),
        ("Quits/01-boxes.rs", boxes_with("std::process::exit(0)").into(), "panicked"),
        ("Nothing/notes.docx", vec![0, 1, 2], "missing"),
    ];
    let handins = top.join("handins/Class 1");
    for (path, contents, _) in &files {
        write(&handins.join(path), contents).unwrap();
    }
    write(&handins.join("Loops/02-overlap.rs"), include_str!("../../../02-circle/src/circles.rs"))
        .unwrap();
    write(&handins.join("late.zip"), "").unwrap();

    let (code, out) = coach(&top, "mark handins --out marks");
    assert!(code == 0 && out.contains("[12/12]"), "{out}");
    let read = |name: &str| fs::read_to_string(top.join("marks").join(name)).unwrap();
    let csv = read("marks.csv");
    assert!(
        csv.starts_with("\u{FEFF}pupil,passed,01-intervals,01-boxes,")
            && csv.matches("\r\n").count() == 13
    );
    for (path, contents, mark) in &files {
        let pupil = path.split('/').next().unwrap();
        let row = csv.lines().find(|row| row.contains(&format!("{pupil}\","))).unwrap();
        assert!(row.contains(&format!(",\"missing\",\"{mark}\",")) || *mark == "missing", "{row}");
        assert_eq!(&fs::read(handins.join(path)).unwrap(), contents);
    }
    assert!(
        csv.contains("\"'=1+1\",0,")
            && csv.contains("\"Loops\",1,")
            && csv.contains("\"Nothing\",0,")
    );
    assert_eq!(fs::read_dir(handins.join("Broken")).unwrap().count(), 1);

    let summary = read("summary.html");
    assert!(
        summary.contains("<td>one axis only</td><td>2</td>")
            && summary.contains("A &amp; B")
            && summary.contains("late.zip")
    );
    assert!(
        read("pupils/Broken/index.html").contains("&lt;script&gt;")
            && !read("pupils/Broken/index.html").contains("<script")
    );
    assert!(read("pupils/Panics/index.html").contains("&lt;b&gt;oh"));
    assert!(
        read("pupils/=1+1/index.html").contains("01-boxes.png")
            && top.join("marks/pupils/=1+1/01-boxes.png").exists()
    );

    for inside in ["handins/marks", "elsewhere/../handins"] {
        assert!(
            matches!(coach(&top, &format!("mark handins --out {inside}")), (2, out) if out.contains("outside"))
        );
    }
}
