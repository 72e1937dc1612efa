//! Scene files as teachers really save them, and as they really get them wrong.

use crate::{open, state};
use player::host::{MAX_BYTES, Session};

const CLEAN: &str =
    "[b]\nx = 200.0\nwidth = 50.0\n\n[[tour]]\nmouse = [150.0, 240.0]\nsay = \"Voilà\"\n";

fn last_tick(lesson: &str, bytes: &[u8]) -> Result<String, String> {
    let file = Some(("mine.toml", bytes));
    let mut session =
        Session::new(course::find(lesson).unwrap(), file).map_err(|error| error.to_string())?;
    session.finish_tour();
    Ok(session.json())
}

#[track_caller]
fn refused(lesson: &str, scene: &str, line: usize, words: &[&str]) {
    let message = last_tick(lesson, scene.as_bytes()).expect_err(scene);
    assert!(message.starts_with(&format!("mine.toml, line {line}: ")), "{message}");
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn every_way_of_saving_gives_the_same_result() {
    let windows = CLEAN.replace('\n', "\r\n");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let variants: [Vec<u8>; 7] = [
        format!("\u{FEFF}{CLEAN}").into(),
        windows.clone().into(),
        CLEAN.replace('\n', "\r").into(),
        utf16(&format!("\u{FEFF}{windows}"), u16::to_le_bytes),
        utf16(&format!("\u{FEFF}{windows}"), u16::to_be_bytes),
        CLEAN.replace(".0", "").into(),
        CLEAN.replace("[b]", "[B]").replace("width", "WIDTH").replace("tour", "Tour").into(),
    ];
    let clean = last_tick("01", CLEAN.as_bytes());
    assert!(
        clean.as_ref().is_ok_and(|json| json.contains("Voilà") && json.contains("[250,290]")),
        "{clean:?}"
    );
    for variant in variants {
        assert_eq!(last_tick("01", &variant), clean);
    }
    let unmarked: Vec<u8> = utf16("[b]\nx = 200", u16::to_le_bytes);
    assert!(last_tick("01", &unmarked).unwrap_err().contains("line 1: this is not UTF-8"));
}

#[test]
fn a_platformers_box_may_be_written_as_any_other_is() {
    let with = |it: &str| format!("view = 'slope'\nslope.solids = [{{ box = {it} }}]");
    let tick = |it: &str| last_tick("13", with(it).as_bytes()).unwrap();
    assert_eq!(tick("{ x = 0, y = 380, width = 640, height = 80 }"), tick("[0, 380, 640, 80]"));
    refused("13", &with("{ x = 0, y = 380, width = 640 }"), 2, &["needs the key `height`"]);
    refused("05", "walls = 5", 1, &["must be a list, in [square brackets]"]);
}

#[test]
fn json_is_valid_whatever_the_numbers() {
    let facts = player::Facts::new().number("a", f32::NAN).number("b", 0.1).number("c", -0.0);
    let facts = facts.point("at", canvas::vec2(f32::NEG_INFINITY, 250.0)).number("none", None);
    assert_eq!(facts.to_string(), r#"{"a":"NaN","b":0.1,"c":0,"at":["-inf",250],"none":null}"#);
}

#[test]
fn a_misspelt_key_gets_the_nearest_right_one() {
    refused("01", "[b]\nwidht = 5", 2, &["`b.widht`", "did you mean `width`?"]);
    refused("05", "\nwals = []", 2, &["did you mean `walls`?"]);
    refused(
        "04",
        "walls = [\n{ x = 1, y = 1, width = 1, hieght = 1 }]",
        2,
        &["did you mean `height`?"],
    );
    refused("01", "[[tour]]\ntiks = 5", 2, &["did you mean `ticks`?"]);
    refused("01", "[b]\ncolour = 5", 2, &["x, y, width, height"]);
    refused("02", "view = \"psuh\"", 1, &["did you mean \"push\"?"]);
    refused("04", "bottom_fps = 5", 1, &["did you mean `race.bottom_fps`"]);
    refused("12", "speed = 2000", 1, &["`walk.speed`"]);
    refused("02", "[a]\nview = \"push\"", 2, &["top of the file"]);
    refused("01", "[b]\nx = 1\nX = 2", 3, &["twice", "line 2"]);
}

#[test]
fn typing_slips_are_named() {
    refused("01", "[b]\nx = 2,5", 2, &["decimal point"]);
    refused("01", "b = { x = 2,5, y = 1 }", 1, &["decimal point"]);
    refused("05", "player = [2,5, 40]", 1, &["decimal point"]);
    refused("02", "view = “push”", 1, &["curly quotes"]);
    refused("01", "[b]\nx = −5", 2, &["minus sign"]);
    refused("01", "[b]\nx = 5px", 2, &["no unit"]);
    for (line, words) in [
        ("x = .5", "digit before its point"),
        ("x = -.5", "digit before its point"),
        ("x = 5.", "digit after its point"),
        ("x = 05", "spare 0"),
        ("x = 1.2.3", "like 2.5"),
        ("x = 10 + 5", "no unit, sum"),
        ("x = ten", "must be a number"),
        ("x == 5", "= sign too many"),
        ("width =", "nothing after the = sign"),
        ("width = # wide", "nothing after the = sign"),
        ("a = { x = , y = 2 }", "nothing after the = sign"),
        ("width", "an = sign and a value"),
        ("width: 5", "an = sign and a value"),
        ("a = { x = 1", "no } to close"),
        ("a = [1, 2", "no ] to close"),
        ("a = [[1, 2] [3, 4]]", "comma is missing"),
        ("say = \"Hello", "at each end"),
        ("[b]", "given twice"),
    ] {
        refused("01", &format!("[b]\n{line}\n"), 2, &[words]);
    }
    refused("07", "platformer.map = \"\"\"\n#P#\n###\n\"\"\"", 1, &["each row in its own quotes"]);
    refused("01", "[b]\nx = \"\"\"5\n6\"\"\"", 2, &["the text \"5...\""]);
    refused("01", "[b]\nx = \"5\"", 2, &["must be a number"]);
    refused("01", "b = 5", 1, &["must be a table"]);
    refused("01", "camera = 5", 1, &["must be a table"]);
    assert!(last_tick("01", b"\n# caf\xE9").unwrap_err().contains("line 2: this is not UTF-8"));
}

#[test]
fn numbers_that_are_not_numbers_are_refused() {
    for (value, word) in [("nan", "NaN"), ("NaN", "NaN"), ("inf", "infinite"), ("-inf", "infinite")]
    {
        refused("02", &format!("[a]\nradius = {value}"), 2, &[word]);
    }
}

#[test]
fn a_negative_size_is_refused_naming_the_key() {
    refused("01", "[b]\nx = 5\ny = 0\nwidth = -4\nheight = 2", 4, &["`b.width`", "negative"]);
}

#[test]
fn a_box_too_far_out_is_refused() {
    refused("01", "[b]\nx = 16777218", 2, &["`b.x`", "100000"]);
    refused("01", "[b]\nx = 99999", 1, &["reaches beyond"]);
}

#[test]
fn zero_fps_is_refused() {
    refused("04", "[race]\nbottom_fps = 0", 2, &["`race.bottom_fps`", "1 to 240"]);
    refused("05", "[race]\ntop_fps = 0", 2, &["`race.top_fps`"]);
}

#[test]
fn a_player_who_starts_on_a_wall_is_refused_at_the_line_that_changed() {
    refused("05", "\nplayer = [260, 80]", 2, &["starts on the wall `walls[2]`"]);
    refused("05", "walls = [\n\n{ from = [100, 0], to = [100, 400] }]", 3, &["`player` starts on"]);
    refused("04", "[mover]\nx = 180", 1, &["starts on the wall"]);
    refused("04", "[race]\nstart = 2.1", 2, &["on or past the wall"]);
    refused(
        "06",
        "view = \"walk\"\nmover = [[400, 230], [410, 230], [410, 250]]",
        2,
        &["starts on"],
    );
    refused(
        "10",
        "levels = [{ start = [5, 5], exit = [9, 1], walls = [{ from = [0, 0], to = [9, 9] }] }]",
        1,
        &["on the wall"],
    );
}

#[test]
fn scenes_beyond_the_limits_are_refused() {
    let walls = |count| format!("walls = [{}]", "{ from = [0, 0], to = [1, 1] },".repeat(count));
    assert!(last_tick("05", format!("tour = []\n{}", walls(500)).as_bytes()).is_ok());
    refused("05", &walls(501), 1, &["at most 500"]);
    refused("01", "[[tour]]\nticks = 30000\n[[tour]]\nticks = 6001", 3, &["36000 ticks"]);
    refused("01", &format!("x = {}", "[".repeat(100_000)), 1, &[]);
    assert!(last_tick("01", &vec![b' '; MAX_BYTES + 1]).unwrap_err().contains("256 KiB"));
}

#[test]
fn a_concave_shape_loads_with_a_warning() {
    let session = open(
        "08",
        "pairs = [{ a = [[3,2],[4,2],[4,3],[3,3]], b = [[0,0],[2,0],[2,4],[6,4],[6,6],[0,6]] }]",
    );
    assert!(session.words().contains("apart") && session.words().contains("not convex"));
    assert!(state(&session)["overlap"] == true && state(&session)["fooled"] == true);
}

#[test]
fn default_captions_go_when_the_scene_changes() {
    let has_caption =
        |scene: &str| !last_tick("01", scene.as_bytes()).unwrap().contains("\"caption\":null");
    let printed = course::find("01").unwrap().about().scene;
    assert!(has_caption("") && has_caption(printed) && has_caption("[b]\nx = 270.0"));
    assert!(!has_caption("[b]\nx = 500"));
    assert!(!has_caption(&printed.replace("x = 270", "x = 500")));
    assert!(!has_caption(&printed.replace("[500, 280]", "[320, 240]")));
    assert!(has_caption(
        &printed.replace("x = 270", "x = 500").replace("Now you try", "Over to you")
    ));
}

#[test]
fn a_caption_stays_text() {
    let json = last_tick("01", br#"tour = [{ say = "\u001b[2J \"a\" \\ <b>" }]"#).unwrap();
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["caption"],
        " [2J \"a\" \\ <b>"
    );
    assert!(!last_tick("01", br#""\u001b[2J" = 1"#).unwrap_err().contains('\u{1b}'));
}

#[test]
fn letters_that_the_window_cannot_draw_are_named() {
    let warning = |say: &str| open("01", &format!("tour = [{{ say = '{say}' }}]")).warning();
    assert_eq!(warning("„Știu” – Voilà, Łódź"), None);
    assert!(warning("Δx ≤ π → Я, Δy").unwrap().contains("Δ ≤ π → Я as"));
}
