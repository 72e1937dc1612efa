//! Who handed in what, in the layouts that sites and teachers make.

use coach::mark::{Class, Delivery, Pupil, Roll, hand_in_file, zipped};

type File = (String, Vec<u8>);

fn add(class: &mut Class, files: Vec<File>) -> Result<(), String> {
    let mut delivery = Delivery::default();
    for (path, bytes) in files {
        let path: Vec<String> = path.split('/').map(str::to_string).collect();
        delivery.file(&path, &mut |_| Ok(bytes.clone()))?;
    }
    class.add("handins", delivery)
}

fn class_of(files: Vec<File>) -> Class {
    let mut class = Class::default();
    add(&mut class, files).unwrap();
    class
}

/// The page's hand-in, with this name typed in it. The answer looks like the start of another.
fn from_page(path: &str, name: &str, exercise: &str) -> File {
    let work = vec![(exercise.into(), format!("# ==== {path}"))];
    (path.to_string(), hand_in_file(&(name.into(), work)).into())
}

fn file(path: &str) -> File {
    (path.to_string(), b"fn work() {}".to_vec())
}

fn zip(path: &str, files: &[File]) -> File {
    (path.to_string(), zipped(files).unwrap())
}

/// Each pupil with their number of attempts, and then each name that the teacher is asked about.
fn roll(class: &Class) -> String {
    let Roll { pupils, doubts } = Roll::new(class);
    let row = |it: &Pupil| {
        let attempts = it.hand_ins.iter().map(|&at| class.hand_ins[at].attempts.len());
        format!("{} {}", it.name, attempts.sum::<usize>())
    };
    let asked = doubts.iter().map(|it| format!("{}?", class.hand_ins[it[0]].family));
    pupils.iter().map(row).chain(asked).collect::<Vec<String>>().join(", ")
}

/// The paths have a `|` between them.
#[track_caller]
fn assert_rolls(layouts: &[(&str, &str)]) {
    for (paths, expected) in layouts {
        assert_eq!(roll(&class_of(paths.split('|').map(file).collect())), *expected, "{paths}");
    }
}

#[test]
fn names_come_out_clean() {
    let layouts = [
        "Pupil One - 01-boxes.rs|Pupil Two - 01-boxes.rs",
        "01-boxes - Pupil One.rs|01-boxes (1) - Pupil Two.py",
        "Pupil_One_01_boxes.rs|01-boxes - Pupil Two(1).txt",
        "Boxes-20240101T101010Z-001/Boxes/Pupil One - 01-boxes.rs|Boxes-20240101T101010Z-001/Boxes/Pupil Two - 02-overlap.rs",
        "Pupil One_123_assignsubmission_file/01-boxes.rs|Pupil Two_45_assignsubmission_file_/a/b/01-boxes.rs",
        "Pupil One_123_assignsubmission_file_01-boxes.rs|Pupil Two_4_assignsubmission_file_01-boxes.rs",
        "Student Work/Submitted files/Pupil One/Box Tests/Version 1/01-boxes.rs|Student Work/Submitted files/Pupil Two/Box Tests/Version 1/01-boxes.rs",
        "10A/Pupil One/01-boxes.rs|10B/Pupil Two/my-exercises/02-overlap.rs",
        "Maths/Pupil One/01-boxes.rs|Maths/Pupil Two/02-overlap.rs",
    ];
    assert_rolls(&layouts.map(|paths| (paths, "Pupil One 1, Pupil Two 1")));
    assert_rolls(&[
        (
            "Sam Lee_1_assignsubmission_file/01-boxes.rs|Sam Lee_2_assignsubmission_file/01-boxes.rs",
            "Sam Lee 1, Sam Lee (2) 1",
        ),
        (
            "Pupil One/Box Tests/Version 1/01-boxes.rs|Pupil One/Box Tests/Version 2/01-boxes.rs|Pupil Two/Box Tests/Version 1/01-boxes.rs",
            "Pupil One 2, Pupil Two 1",
        ),
        (
            "Ann/Box Tests/01-boxes.rs|Ann/Round Things/02-overlap.rs|Bo/Box Tests/01-boxes.rs|Bo/Round Things/02-overlap.rs",
            "Ann 2, Bo 2",
        ),
        (
            "Red/Ann/01-boxes.rs|Red/Bo/01-boxes.rs|Blue/Ann/01-boxes.rs|Blue/Cy/01-boxes.rs",
            "Ann (Blue) 1, Ann (Red) 1, Bo 1, Cy 1, Ann?",
        ),
        ("Class A/ann - 01-boxes.rs|Class B/bo - 01-boxes.rs", "ann 1, bo 1"),
        ("Homework 1/Ann/01-boxes.rs|Homework 2/Ann/02-overlap.rs", "Ann 2"),
        (
            "Ann/01-boxes - Copy.rs|Ann/01-boxes(1).rs|Ann/01-boxes.txt|Ann/Copy of 01-boxes.rs|Bo/01-boxes copy 2.rs",
            "Ann 4, Bo 1",
        ),
        (
            "Pupil One/01-boxes.rs|Pupil One/01-boxes - Copy.rs|Pupil One/01-boxes final.rs",
            "Pupil One 3",
        ),
        (
            "Ann/week 1/01-boxes.rs|Ann/week 2/01-boxes.rs|Bo/boxes/01-boxes.rs|Bo/circles/02-overlap.rs",
            "Ann 2, Bo 2",
        ),
        (
            "Ann/Ann Smith - 01-boxes.rs|Bo/01-boxes.rs|Bo/old/01-boxes.rs|Cy/notes.docx",
            "Ann 1, Bo 1, Cy 0",
        ),
        ("007/01-boxes.rs|20931/01-boxes.rs|Pupil 3/01-boxes.rs", "007 1, 20931 1, Pupil 3 1"),
        ("01-boxes - Ann.zip/01-boxes.rs|02-overlap - Ann.zip/02-overlap.rs", "Ann 2"),
        ("Pupil_3_01_boxes.rs|Pupil_4_01_boxes.rs", "Pupil 3 1, Pupil 4 1"),
        ("01-boxes.rs|02-overlap.rs", "handins 2"),
    ]);
    assert_eq!(
        add(&mut Class::default(), vec![file("Ann/main.rs")]).unwrap_err(),
        "there is nothing to mark in handins\n  Ann/main.rs: not named after an exercise"
    );
}

#[test]
fn canvas_and_blackboard_give_one_row_a_pupil() {
    assert_rolls(&[
        ("pupila_1234_56789_01-boxes.rs|pupila_1234_56790_01-intervals.rs", "pupila 2"),
        (
            "pupila_1234_56789_01-boxes.rs|pupila_LATE_1234_56999_01-boxes-1.rs|pupilb_1235_56791_notes.docx",
            "pupila 2, pupilb 0",
        ),
        ("pupila_1234_56789_01-boxes.rs|pupila_1299_56790_02-overlap.rs", "pupila 1, pupila (2) 1"),
        (
            "Homework 1_pupila_attempt_2026-10-01-09-00-00_01-boxes.rs|Homework 1_pupilb_attempt_2026-10-01-09-00-00_01-boxes.rs",
            "pupila 1, pupilb 1",
        ),
        (
            "Boxes_pupila_attempt_2026-10-01-09-00-00_01-boxes.rs|Boxes_pupila_attempt_2026-10-02-10-00-00_02-overlap.rs|Boxes_pupila_attempt_2026-10-01-09-00-00.txt|Boxes_pupilb_attempt_2026-10-01-09-00-00.txt",
            "pupila 2, pupilb 0",
        ),
        (
            "A_2026_1001_x - y_pupila_attempt_2026-10-01-09-00-00_01-boxes.rs|A_2026_1001_x - y_pupilb_attempt_2026-10-01-09-00-00_01-boxes.rs",
            "pupila 1, pupilb 1",
        ),
    ]);
    let namesakes = ["pupila_1236_56792", "pupilb_1237_56793"];
    let named = |it| from_page(&format!("{it}_Pupil - exercises.py"), "Pupil", "01-boxes");
    assert_eq!(roll(&class_of(namesakes.map(named).into())), "pupila 1, pupilb 1");
    let zipped = zip("pupila_1236_56792_my-exercises-1.zip", &[file("Bo/01-boxes.rs")]);
    assert_eq!(roll(&class_of(vec![zipped])), "pupila 1");

    // The title names another exercise, and the usernames end alike.
    let mut files = Vec::new();
    for user in ["a_pupil", "b_pupil"] {
        let stamp = format!("01-boxes_{user}_attempt_2026-10-01-09-00-00");
        files.push(file(&format!("{stamp}_02-overlap.rs")));
        files.push((format!("{stamp}.txt"), format!("Name: A Pupil ({user})\r\n").into()));
    }
    let class = class_of(files.clone());
    assert_eq!(roll(&class), "a_pupil 1, b_pupil 1");
    assert!(class.unmarked.is_empty() && class.hand_ins[0].attempts[0].exercise == "02-overlap");
    files.retain(|it| it.0.ends_with(".rs"));
    assert_eq!(roll(&class_of(files)), "pupil 1, pupil (2) 1, pupil?");
}

#[test]
fn what_may_be_two_pupils_is_kept_apart_until_the_teacher_says() {
    assert_rolls(&[
        ("Ann - 01-boxes.rs|Ann - 01-boxes(1).rs|Ann - 02-overlap.rs", "Ann 2, Ann (2) 1, Ann?"),
        ("Ann.zip/01-boxes.rs|Ann (1).zip/02-overlap.rs", "Ann 1, Ann (2) 1, Ann?"),
        ("Ann/01-boxes.rs|Ann - 02-overlap.rs", "Ann 1, Ann (2) 1, Ann?"),
        (
            "Ann/monday/01-boxes.rs|Ann/tuesday/01-boxes.rs|Bo/01-boxes.rs",
            "Bo 1, monday 1, tuesday 1, Ann?",
        ),
        (
            "maths/ann/01-boxes.rs|maths/bo/02-overlap.rs|Cy/01-boxes.rs",
            "ann 1, bo 1, Cy 1, maths?",
        ),
        ("01-boxes.rs|01-boxes(1).rs", "handins 1, handins (2) 1, handins?"),
        (
            "Downloads/01-boxes.rs|Downloads/01-boxes(1).rs",
            "Downloads 1, Downloads (2) 1, Downloads?",
        ),
        (
            "my-exercises/01-boxes.rs|my-exercises/02-overlap.rs|my-exercises (1)/03-nearest.rs",
            "handins 2, handins (2) 1, handins?",
        ),
    ]);
    let mut class = class_of(vec![
        from_page("Pupil - exercises (1).py", "Pupil", "02-overlap"),
        from_page("Pupil - exercises (2).py", "pupil", "01-boxes"),
        from_page("Pupil - exercises.py", "Pupil", "01-boxes"),
    ]);
    assert_eq!(roll(&class), "Pupil 1, Pupil (2) 1, Pupil (3) 1, Pupil?");
    assert_eq!(class.hand_ins[0].from, "Pupil - exercises.py");
    (class.hand_ins[0].is_joined, class.hand_ins[2].is_joined) = (true, true);
    assert_eq!(roll(&class), "Pupil 2, Pupil (2) 1, Pupil?");
}

#[test]
fn late_hand_ins_join_the_class_and_those_given_again_do_not() {
    let first = vec![file("pupila_1234_56789_01-boxes.rs"), from_page("Bo.py", "Bo", "01-boxes")];
    let mut class = class_of(first.clone());
    let late = vec![file("pupila_LATE_1234_56999_02-overlap.rs"), file("Cy/01-boxes.rs")];
    add(&mut class, late).unwrap();
    add(&mut class, first).unwrap();
    assert_eq!(roll(&class), "Bo 1, Cy 1, pupila 2");
    add(&mut class, vec![from_page("Bo.py", "Bo", "02-overlap")]).unwrap();
    assert_eq!(roll(&class), "Bo 1, Bo (2) 1, Cy 1, pupila 2, Bo?");
}

#[test]
fn a_first_version_hand_in_opens_whole_with_a_stray_byte_or_a_game() {
    let text = b"# First Contact hand-in, version 1\r\n# Name: Pupil A\r\n\r\n\
        # ==== 01-boxes.py ====\r\n# caf\xE9\r\nx = 1\r\n\r\n\
        # ==== 01-game.py ====\r\ny = 2\r\n\r\n# ==== 02-overlap.py ====\r\nz = 3\r\n";
    let class = class_of(vec![("work.py".into(), text.into())]);
    let found = class.hand_ins[0].attempts.iter().map(|it| (&*it.exercise, &*it.source));
    assert!(found.eq([("01-boxes", "# caf\u{FFFD}\nx = 1\n"), ("02-overlap", "z = 3\n")]));
    assert!(roll(&class) == "Pupil A 2" && class.unmarked.is_empty());
}

#[test]
fn zips_open_within_limits_and_whatever_is_not_marked_is_listed() {
    let work = [file("my-exercises/01-boxes.rs")];
    let mut damaged = zip("Pupil Six.zip", &work);
    let at = damaged.1.windows(4).position(|it| it == b"work").unwrap();
    damaged.1[at] = b'W';
    let later = String::from_utf8(from_page("", "Seven", "01-boxes").1).unwrap();
    let mut twice = zip("twice.zip", &[file("A - 01-boxes.rs"), file("B - 01-boxes.rs")]);
    while let Some(at) = twice.1.windows(6).position(|it| it == b"B - 01") {
        twice.1[at] = b'A';
    }
    let site = [
        twice,
        zip("Pupil One - my-exercises.zip", &work),
        zip("Pupil Two_7_assignsubmission_file/work.zip", &work),
        zip("Pupil Three.zip", &[zip("a.zip", &[zip("b.zip", &work)])]),
        ("Pupil Four/01-boxes.rs".to_string(), vec![b' '; 300_000]),
        from_page("p5 - exercises - Pupil Five.py", "p5", "01-boxes"),
        ("later.py".to_string(), later.replace("version 1", "version 2").into()),
        damaged,
        file("02-overlap.rs"),
    ];
    let class = class_of(vec![zip("download.zip", &site), file("../01-boxes.rs")]);
    let unmarked: Vec<String> =
        class.unmarked.iter().map(|it| format!("{}: {}", it.0, it.1)).collect();
    let expected = [
        "../: a hidden folder, or a path that leads outside",
        "download.zip/02-overlap.rs: in no pupil's folder, and with no name on it",
        "download.zip/Pupil Four/01-boxes.rs: larger than the limit of 256 KiB",
        "download.zip/Pupil Six.zip/my-exercises/01-boxes.rs: damaged in its zip",
        "download.zip/Pupil Three.zip/a.zip/b.zip: inside more than 3 zips",
        "download.zip/later.py: a hand-in of version 2, which needs a newer First Contact",
        "download.zip/twice.zip: a zip with two files of one name: unzip it, keeping both",
    ];
    assert_eq!(unmarked, expected);
    assert_eq!(
        roll(&class),
        "Pupil Five 1, Pupil Four 0, Pupil One 1, Pupil Six 0, Pupil Three 0, Pupil Two 1"
    );
}

#[test]
fn a_typed_name_cannot_choose_where_feedback_is_written() {
    let names = (0..).zip(["../../up", "C:\\top", "NUL"]);
    let file = |(at, name)| from_page(&format!("exercises ({at}).py"), name, "01-boxes");
    let class = class_of(names.map(file).collect());
    let folders: Vec<String> = Roll::new(&class).pupils.into_iter().map(|it| it.folder).collect();
    assert_eq!(folders, ["_.._up", "C__top", "_NUL"]);
}
