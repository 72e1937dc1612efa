//! The worksheets and their keys.

#[test]
fn each_seed_gives_its_own_worksheet_with_two_hits_and_two_misses() {
    let sheets = |seed| worksheets::sheets(1, seed, 1).replace(&format!("Seed {seed}"), "");
    assert!(sheets(7) == sheets(7) && sheets(7) != sheets(8));
    let sheet = sheets(7);
    let (questions, key) = sheet.split_once("Answers").unwrap();
    assert!(!questions.contains("<rect") && !questions.contains("They "));
    assert_eq!(["They overlap", "They are apart"].map(|it| key.matches(it).count()), [2, 2]);
}

/// What a sheet and its key say, without the markup or the drawings.
fn words(lesson: usize, seed: u32) -> String {
    let sheets = worksheets::sheets(lesson, seed, 1);
    let paragraphs = sheets.split("<p").filter_map(|it| it.split_once("</p>")?.0.split_once('>'));
    paragraphs.map(|(_, text)| format!("{text}\n")).collect()
}

#[test]
fn the_later_keys_agree_with_answers_that_were_checked_without_the_code() {
    for (lesson, question, answer) in [
        (
            6,
            "corners (4, 6), (6, 4)",
            "Forwards: 0.3. Backwards: 0.2. It stops at time 0.2, at (2, 5).",
        ),
        (
            7,
            "top left at (4, 5)",
            "in 0.6, out 1.2. It is blocked at time 0.6, with normal (0, 1).",
        ),
        (8, "corners (5, 2), (8, 2)", "On (1, 1): 11 to 20 and 7 to 10. They are apart."),
        (9, "centres (5, 7), (10, 4)", "Tested: ac, ad, ae, bc. Overlapping: bc."),
        (10, "at (1, 9) moves", "Times: 0.3, 0.2, a miss. The splat is at (3, 8)."),
        (11, "(11.5, 10.5)", "(3, 2) at 0.3, (2, 2) at 0.5, (2, 1) at 0.9. It hits at time 0.9."),
        (12, "centre (3, 4)", "(1.8, 4.6): distance² = 1.8 and radius² = 4. They overlap."),
        (
            13,
            "runs 8 to the left",
            "The rest of the run is (-6, -1.75). The foot ends at (2, 9.25).",
        ),
    ] {
        let words = words(lesson, 1);
        let (_, after) = words.rsplit_once(question).unwrap();
        assert!(after.lines().nth(1).unwrap().ends_with(answer), "{words}");
    }
}

/// Teachers keep seeds and links. A change to the wording changes these too: see that the numbers
/// are the same before you accept it.
#[test]
fn a_seed_always_gives_the_same_sheet() {
    let checksum = |lesson| {
        let sheets: String = (0..60).map(|seed| words(lesson, seed)).collect();
        crc32fast::hash(sheets.as_bytes())
    };
    assert_eq!(
        Vec::from_iter((1..=worksheets::LAST).map(checksum)),
        [
            838735394, 2049220944, 3182855949, 2716579164, 1711336176, 724131371, 765648563,
            4155929254, 2028240065, 305620912, 41468850, 3209066344, 755929132
        ]
    );
}
