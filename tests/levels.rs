//! `load_tiled`, on small maps whose answers are worked out from Tiled's description of its format.

use collide::*;
use std::io::ErrorKind;

const SLOPE: &str =
    r#"<objectgroup><object x="0" y="16"><polygon points="0,0 8,0 0,-4"/></object></objectgroup>"#;
const PLAIN: &str =
    r#"<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="9" columns="3"/>"#;

fn map(inside: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
{inside}
</map>"#
    )
}

fn layer(attributes: &str, data: &str) -> String {
    format!(r#"<layer name="solid" width="2" height="2" {attributes}>{data}</layer>"#)
}

fn csv(tiles: [u32; 4]) -> String {
    layer(
        "",
        &format!(r#"<data encoding="csv">{}</data>"#, tiles.map(|it| it.to_string()).join(",")),
    )
}

fn objects(inside: &str) -> String {
    format!(r#"<objectgroup name="solid">{inside}</objectgroup>"#)
}

fn load_files(files: &[(&str, &[u8])], layers: &[&str]) -> Result<Level, LevelError> {
    load_tiled_with(files[0].0, layers, |path| {
        let found = files.iter().find(|it| path.ends_with(it.0));
        found.map(|it| it.1).ok_or(ErrorKind::NotFound.into())
    })
}

fn load(text: &str) -> Level {
    load_files(&[("a.tmx", text.as_bytes())], &["solid"]).unwrap()
}

fn refusal(text: &str) -> String {
    load_files(&[("a.tmx", text.as_bytes())], &["solid"]).unwrap_err().to_string()
}

fn solids(level: &Level) -> Vec<Solid> {
    let numbers = level.world.touching(level.bounds);
    numbers.into_iter().map(|it| level.world.solid(it).unwrap().clone()).collect()
}

fn boxes(text: &str) -> Vec<[f32; 4]> {
    let numbers = |it: Rect| [it.min.x, it.min.y, it.size().x, it.size().y];
    solids(&load(text)).iter().map(Solid::bounds).map(numbers).collect()
}

fn corners(text: &str) -> Vec<Vec<[f32; 2]>> {
    let list = |solid: &Solid| solid.corners.iter().map(Vec2::to_array).collect();
    solids(&load(text)).iter().map(list).collect()
}

#[test]
fn every_encoding_gives_the_same_tiles() {
    let base64 = |compression: &str, text: &str| {
        format!("<data encoding=\"base64\" compression=\"{compression}\">\n   {text}\n  </data>")
    };
    for data in [
        r#"<data><tile gid="1"/><tile/><tile/><tile gid="2147483650"/></data>"#.to_string(),
        "<data encoding=\"csv\">\r\n1,0,\r\n0,2147483650\r\n</data>".to_string(),
        // The bit that turns a hexagon is set here, and means nothing.
        r#"<data encoding="csv">268435457,268435456,0,2</data>"#.to_string(),
        base64("", "AQAAAAAAAAAAAAAAAgAAgA=="),
        base64("zlib", "eJxjZEAAJgaGBgAAqACE"),
        base64("gzip", "H4sIAAAAAAACA2NkQAAmBoYGAG+RYgUQAAAA"),
        base64("zstd", "KLUv/QRYZQAAMAEAAgAAgAEAG8ACE5RqOg=="),
    ] {
        let found = boxes(&map(&(PLAIN.to_string() + &layer("", &data))));
        assert_eq!(found, [[0.0, 0.0, 16.0, 16.0], [16.0, 16.0, 16.0, 16.0]], "{data}");
    }
}

#[test]
fn a_tile_is_flipped_across_its_diagonal_first_and_a_tile_with_no_shape_is_then_not_solid() {
    let tileset = PLAIN.replace("/>", &format!(r#"><tile id="0">{SLOPE}</tile></tileset>"#));
    let (across, down, diagonal) = (1 << 31, 1 << 30, 1 << 29);
    for (flips, expected) in [
        (0, [[0, 16], [8, 16], [0, 12]]),
        (across, [[16, 16], [8, 16], [16, 12]]),
        (down, [[0, 0], [8, 0], [0, 4]]),
        (across | down, [[16, 0], [8, 0], [16, 4]]),
        (diagonal, [[16, 0], [16, 8], [12, 0]]),
        (diagonal | across, [[0, 0], [0, 8], [4, 0]]),
        (diagonal | down, [[16, 16], [16, 8], [12, 16]]),
        (diagonal | across | down, [[0, 16], [0, 8], [4, 16]]),
    ] {
        let found = corners(&map(&(tileset.clone() + &csv([1 | flips, 2, 0, 0]))));
        assert_eq!(found, [expected.map(|it| it.map(|it| it as f32))], "{flips:x}");
    }
}

#[test]
fn a_large_tile_stands_on_the_bottom_left_of_its_square() {
    let tileset = |more: &str, inside: &str| {
        format!(
            r#"<tileset firstgid="1" name="t" tilewidth="20" tileheight="40" tilecount="1" columns="1" {more}>{inside}</tileset>"#
        )
    };
    let at = |tileset: String, tile: u32| boxes(&map(&(tileset + &csv([0, 0, 0, tile]))));
    assert_eq!(at(tileset("", ""), 1), [[16.0, -8.0, 20.0, 40.0]]);
    assert_eq!(at(tileset("", ""), 1 | 1 << 29), [[16.0, 12.0, 40.0, 20.0]]);
    assert_eq!(at(tileset("", r#"<tileoffset x="3" y="-2"/>"#), 1), [[19.0, -10.0, 20.0, 40.0]]);
    assert_eq!(at(tileset(r#"tilerendersize="grid""#, ""), 1), [[16.0, 16.0, 16.0, 16.0]]);
    let fitted = tileset(r#"tilerendersize="grid" fillmode="preserve-aspect-fit""#, "");
    assert_eq!(at(fitted, 1), [[20.0, 16.0, 8.0, 16.0]]);
    let own_size = r#"<tile id="0"><image source="gone.png" width="5" height="7"/></tile>"#;
    assert_eq!(at(tileset("", own_size), 1), [[16.0, 25.0, 5.0, 7.0]]);
    assert_eq!(at(tileset("", r#"<image source="gone.png"/>"#), 1), [[16.0, -8.0, 20.0, 40.0]]);
}

#[test]
fn objects_turn_clockwise_about_their_own_place() {
    let one = |object: &str| corners(&map(&objects(object)));
    let turned = r#"<object x="10" y="20" width="4" height="2" rotation="90"/>"#;
    assert_eq!(one(turned), [[[10.0, 20.0], [10.0, 24.0], [8.0, 24.0], [8.0, 20.0]]]);
    let line = r#"<object x="1" y="2" rotation="-90"><polyline points="0,0 3,0 3,5"/></object>"#;
    assert_eq!(one(line), [[[1.0, 2.0], [1.0, -1.0]], [[1.0, -1.0], [6.0, -1.0]]]);
    assert_eq!(
        one(r#"<object x="1"><point/></object><object/><object><text>a</text></object>"#).len(),
        0
    );

    let round = r#"<object x="10" width="8" height="8" rotation="180"><ellipse/></object>
        <object width="20" height="6"><capsule/></object>"#;
    let shapes: Vec<Shape> =
        solids(&load(&map(&objects(round)))).iter().map(Solid::shape).collect();
    let capsule = Capsule::new(vec2(3.0, 3.0), vec2(17.0, 3.0), 3.0);
    assert_eq!(shapes, [Circle::new(vec2(6.0, -4.0), 4.0).into(), capsule.into()]);
}

#[test]
fn an_ellipse_is_followed_to_a_tenth_of_a_pixel() {
    let level = load(&map(&objects(
        r#"<object width="600" height="100" rotation="30"><ellipse/></object>"#,
    )));
    for step in 0..360 {
        let (way, turn) = (Vec2::from_angle(step as f32), Vec2::from_angle(30.0_f32.to_radians()));
        let (on_it, out) = ((way + 1.0) * vec2(300.0, 50.0), (way / vec2(300.0, 50.0)).normalize());
        let is_in = |by: f32| !level.world.touching(turn.rotate(on_it + out * by)).is_empty();
        assert!(is_in(-0.101) && !is_in(0.001), "{step}");
    }
}

#[test]
fn a_tile_object_is_held_by_its_anchor_and_then_scaled_flipped_and_turned() {
    let object = r#"<object gid="1" x="100" y="100" width="32" height="8"/>"#;
    for (anchor, x, y) in [
        ("unspecified", 100.0, 92.0),
        ("topleft", 100.0, 100.0),
        ("top", 84.0, 100.0),
        ("topright", 68.0, 100.0),
        ("left", 100.0, 96.0),
        ("center", 84.0, 96.0),
        ("right", 68.0, 96.0),
        ("bottomleft", 100.0, 92.0),
        ("bottom", 84.0, 92.0),
        ("bottomright", 68.0, 92.0),
    ] {
        let tileset = PLAIN.replace("/>", &format!(r#" objectalignment="{anchor}"/>"#));
        assert_eq!(boxes(&map(&(tileset + &objects(object)))), [[x, y, 32.0, 8.0]], "{anchor}");
    }
    let tileset = PLAIN.replace("/>", &format!(r#"><tile id="0">{SLOPE}</tile></tileset>"#));
    let object = object.replace(r#"gid="1""#, r#"gid="2147483649" rotation="90""#);
    let found = corners(&map(&(tileset + &objects(&object))));
    assert_eq!(found, [[[100.0, 132.0], [100.0, 116.0], [102.0, 132.0]]]);
}

#[test]
fn offsets_add_up_through_groups_and_a_groups_name_takes_all_that_is_in_it() {
    let tiles =
        csv([1, 0, 0, 0]).replace(r#"name="solid""#, r#"name="a" offsetx="0.5" visible="0""#);
    let text = map(&format!(
        r#"{PLAIN}<group name="solid" offsetx="100"><group name="inner" offsety="-50">{tiles}
        <objectgroup name="b" offsety="1"><object x="1" y="1" width="2" height="2"/></objectgroup>
        </group></group><objectgroup name="c"><object width="9" height="9"/></objectgroup>"#
    ));
    assert_eq!(boxes(&text), [[100.5, -50.0, 16.0, 16.0], [101.0, -48.0, 2.0, 2.0]]);
    let level = load(&text);
    assert_eq!(level.layers, ["solid", "inner", "a", "b", "c"]);
    let (hit, _) =
        level.world.cast_ray(Segment::new(vec2(110.0, -60.0), vec2(110.0, -40.0))).unwrap();
    assert_eq!((hit.time, level.objects[0].position), (0.5, vec2(101.0, -48.0)));
}

#[test]
fn an_infinite_map_has_negative_chunks_which_may_be_far_apart() {
    for far in [32, 3000] {
        let data = format!(
            r#"<data encoding="csv"><chunk x="-16" y="-32" width="2" height="1">0,1</chunk>
            <chunk x="{far}" y="{far}" width="1" height="1">1</chunk></data>"#
        );
        let text =
            map(&(PLAIN.to_string() + &layer("", &data))).replace("<map ", r#"<map infinite="1" "#);
        let at = far as f32 * 16.0;
        assert_eq!(boxes(&text), [[-240.0, -512.0, 16.0, 16.0], [at, at, 16.0, 16.0]]);
        assert!(far > 32 || load(&text).world.tile(0) == Some((-15, -32)));
    }
}

#[test]
fn an_object_takes_what_it_does_not_say_from_its_template_and_then_from_its_tile() {
    let tileset = r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
        <tile id="0" type="block"><properties><property name="a" value="tile"/><property name="b" value="tile"/>
        <property name="c" value="tile"/></properties></tile></tileset>"#;
    let template = r#"<template><tileset firstgid="1" source="t.tsx"/><object name="gem" type="coin" gid="1" width="8" height="4">
        <properties><property name="a" value="template"/><property name="b" value="template"/></properties></object></template>"#;
    let text = map(&format!(
        r##"<tileset firstgid="1" source="t.tsx"/>{}{}"##,
        objects(
            r##"<object id="7" template="g.tx" class="key" x="3" y="9"><properties>
            <property name="a" type="float" value="1.5"/><property name="tint" type="color" value=""/>
            <property name="jump" type="class"><properties><property name="high" type="bool" value="true"/></properties></property>
            <property name="note">one &amp;
two</property></properties></object><object gid="1"/>"##
        ),
        csv([0, 1, 0, 0])
    ));
    let files = [("a.tmx", &*text), ("t.tsx", tileset), ("g.tx", template)]
        .map(|it| (it.0, it.1.as_bytes()));
    let level = load_files(&files, &["solid"]).unwrap();
    let [gem, bare, tile] = &level.objects[..] else { panic!("{:?}", level.objects) };
    assert_eq!(
        (gem.id, &*gem.name, &*gem.class, gem.bounds),
        (7, "gem", "key", Rect::new(3.0, 5.0, 8.0, 4.0))
    );
    assert_eq!(
        (gem.property("a"), gem.property("jump.high"), gem.property::<f32>("b")),
        (Some(1.5), Some(true), None)
    );
    assert_eq!(
        ["b", "c", "tint", "note"].map(|it| &*gem.properties[it]),
        ["template", "tile", "", "one &\ntwo"]
    );
    assert_eq!((&*bare.class, bare.bounds), ("block", Rect::new(0.0, -16.0, 16.0, 16.0)));
    for object in [gem, bare, tile] {
        assert_eq!(level.world.touching(object.bounds.center()), object.solids);
    }
}

#[test]
fn a_map_that_has_been_through_another_editor_is_the_same_map() {
    let text = map(&(PLAIN.to_string() + &csv([1, 0, 0, 1]))).replace("solid", "mur é &amp; ☃");
    let utf16 =
        [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let marked = format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n"));
    let noted = text.replace("1,0,", "1, 0, <!-- a note -->\n").replace('"', "'");
    for bytes in [text.into_bytes(), utf16, marked.into_bytes(), noted.into_bytes()] {
        assert_eq!(solids(&load_files(&[("a.tmx", &bytes)], &["mur é & ☃"]).unwrap()).len(), 2);
    }
}

#[test]
fn a_refusal_gives_the_file_the_cause_and_what_to_do() {
    let good = map(&(PLAIN.to_string() + &csv([1, 0, 0, 1])));
    let big = good.replace(
        r#"name="solid" width="2" height="2""#,
        r#"name="solid" width="2049" height="2048""#,
    );
    for (text, expected) in [
        (
            good.replace("solid", "Walls"),
            r#"a.tmx: has no layer called "solid". Name some of these: ["Walls"]."#,
        ),
        (
            map(r#"<tileset firstgid="1" source="t.tsx"/>"#),
            "t.tsx: is needed by a.tmx, and cannot be opened",
        ),
        (map(&objects(r#"<object template="g.tx"/>"#)), "g.tx: is needed by a.tmx"),
        (" { \"width\": 2 }".into(), "a.tmx: is JSON, which is not read. In Tiled, use Save As"),
        (good.replace("orthogonal", "isometric"), "a.tmx: has the orientation \"isometric\""),
        (PLAIN.into(), "a.tmx: is a tileset, not a map."),
        (String::new(), "a.tmx: is not a file of Tiled's."),
        ("<html></html>".into(), "a.tmx: is not a file of Tiled's."),
        (big, "a.tmx: has more than 4,194,304 tiles on its solid layers"),
        (good.replace("1,0,0,1", "1,0,0"), "does not have the 4 tiles that its size needs"),
        (good.replace("1,0,0,1", "1,0,O,1"), "a tile's number is not a whole number"),
        (good.replace("</map>", ""), "it is cut short"),
        (map(&objects(r#"<object x="NaN" width="1"/>"#)), "a place or a size is not a number"),
        (map(&"<group>".repeat(100_000)), "64 deep"),
    ] {
        assert!(refusal(&text).contains(expected), "{}", refusal(&text));
    }
    let missing = load_tiled("no such map.tmx", &[]).unwrap_err();
    assert!(format!("{missing:?}").starts_with("no such map.tmx: cannot be opened"));
    let endless = load_tiled_with("a.tmx", &[], |_| Ok(std::io::repeat(b' '))).unwrap_err();
    assert!(endless.to_string().contains("larger than 64 MB"));
}

#[test]
fn a_small_file_that_asks_for_millions_of_corners_is_refused() {
    let shape = format!(
        r#"<objectgroup><object><polygon points="{}1,1"/></object></objectgroup>"#,
        "0,0 ".repeat(999)
    );
    let tileset = PLAIN.replace("/>", &format!(r#"><tile id="0">{shape}</tile></tileset>"#));
    let tiles = format!(
        r#"<layer name="solid" width="90" height="90"><data encoding="csv">{}</data></layer>"#,
        "1,".repeat(8100)
    );
    assert!(refusal(&map(&(tileset + &tiles))).contains("more than 8,000,000 corners"));
}

#[test]
fn no_slip_in_the_lessons_map_causes_a_panic() {
    let (text, mut random) =
        (include_str!("../lessons/16-world/level.tmx"), player::Random::new(1));
    let (parts, mut loaded) = (text.split('"').collect::<Vec<&str>>(), 0);
    for _ in 0..600 {
        let mut parts = parts.clone();
        let at = 2 * random.below(parts.len() / 2) + 1;
        parts[at] = ["", "0", "-1", "4294967295", "1e38", "inf", "x", "1"][random.below(8)];
        loaded += usize::from(
            load_files(&[("a.tmx", parts.join("\"").as_bytes())], &["ground", "platforms"]).is_ok(),
        );
    }
    assert!((100..500).contains(&loaded), "{loaded}");
}
