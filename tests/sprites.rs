//! Lesson 17's demo: its tour, its puzzle and the reader's own pictures.

use crate::part_one::is_solved_only_for_its_reason;
use crate::tours::tour;
use crate::{open, point, state, tap};
use player::File;
use player::host::{Key, MOST_FILE_BYTES, Session};
use png::{BitDepth, ColorType};

#[test]
fn the_box_is_unfair_the_shot_tunnels_and_the_bomb_digs() {
    let states = tour("17", [2, 5]);
    assert!(states[0]["shared"] == 0 && states[0]["tested"].as_u64() > Some(0));
    assert!(states[1]["shared"].as_u64() > Some(0) && states[2]["bits"].as_u64() > Some(0));
    assert!(point(&states[3]["normal"]).x > 0.5, "the way out is towards the hollow");
    assert!(states[4]["lands"] == false && states[4]["time"].is_number());
    let slant = |step: usize| point(&states[step]["normal"]).abs().min_element();
    assert!(slant(4) == 0.0 && slant(5) > 0.3);
    assert!(states[6]["blown"].as_u64() > Some(100));
}

#[test]
fn the_puzzle_is_solved_by_a_speck_inside_the_rim() {
    is_solved_only_for_its_reason("17", |[x, y, ..]| {
        let mover = format!("mover = {:?}", ["#####"; 5]);
        let scene = format!("ground = [\"#\"]\n{mover}\nat = [{}, {}]", -x, -y);
        (scene, (1..=3).contains(&x) && (1..=3).contains(&y))
    });
}

fn picture(name: &str, size: (u32, u32), kind: (ColorType, BitDepth), data: &[u8]) -> File {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.0, size.1);
    encoder.set_color(kind.0);
    encoder.set_depth(kind.1);
    match kind.0 {
        ColorType::Indexed => {
            encoder.set_palette(&[0, 0, 0, 9, 9, 9]);
            encoder.set_trns(&[0]);
        }
        ColorType::Rgb => encoder.set_trns(&[0, 255, 0, 0, 0, 255]),
        _ => {}
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    (name.into(), bytes)
}

/// Three pixels in a row, of which only the middle one is see-through.
fn two_specks(name: &str) -> File {
    picture(name, (3, 1), (ColorType::GrayscaleAlpha, BitDepth::Eight), &[0, 128, 255, 127, 0, 255])
}

fn corners(session: &Session) -> u64 {
    state(session)["corners"].as_u64().unwrap()
}

#[test]
fn a_sprite_is_the_same_however_its_png_is_saved() {
    let rgba = [0, 0, 0, 255, 9, 9, 9, 0, 0, 0, 0, 200];
    for (kind, data) in [
        ((ColorType::Rgba, BitDepth::Eight), rgba.to_vec()),
        (
            (ColorType::Rgba, BitDepth::Sixteen),
            rgba.iter().flat_map(|&it| [it, 255 - it]).collect(),
        ),
        ((ColorType::Indexed, BitDepth::One), vec![0b1010_0000]),
        ((ColorType::Rgb, BitDepth::Eight), vec![0, 0, 0, 255, 0, 255, 0, 0, 0]),
        ((ColorType::GrayscaleAlpha, BitDepth::Eight), vec![0, 128, 255, 127, 0, 255]),
    ] {
        let mut session = open("17", "view = \"outline\"");
        session.open(vec![picture("Héro (1).PNG", (3, 1), kind, &data)]).unwrap();
        assert_eq!(corners(&session), 8, "{kind:?}");
    }
}

#[test]
fn a_large_picture_with_no_see_through_part_is_shrunk_and_says_so() {
    let mut session = open("17", "");
    let grey = (ColorType::Grayscale, BitDepth::Eight);
    session.open(vec![picture("photo.png", (600, 9), grey, &[7; 5400])]).unwrap();
    let said = session.working();
    assert!(said.contains("shrunk 3 times") && said.contains("its mask is its box"), "{said}");
}

#[test]
fn a_bad_file_is_refused_by_name_and_changes_nothing() {
    let mut session = open("17", "view = \"outline\"");
    session.open(vec![two_specks("good.png")]).unwrap();
    let alpha = (ColorType::GrayscaleAlpha, BitDepth::Eight);
    for (file, cause) in [
        (("a.jpg".into(), b"\xFF\xD8\xFF".to_vec()), "a.jpg is not a PNG"),
        (("b.png".into(), Vec::new()), "b.png is not a PNG"),
        (("c.png".into(), two_specks("").1[..45].to_vec()), "c.png is damaged"),
        (picture("d.png", (1, 1), alpha, &[9, 0]), "d.png is see-through all over"),
        (picture("e.png", (4097, 1), alpha, &[255; 8194]), "e.png is 4097 by 1"),
        (("f.png".into(), vec![0; MOST_FILE_BYTES + 1]), "f.png is too large"),
    ] {
        let error = session.open(vec![file]).unwrap_err();
        assert!(error.starts_with(cause), "{error}");
        assert_eq!(corners(&session), 8);
    }
    assert!(open("01", "").open(vec![two_specks("a.png")]).is_err());
}

#[test]
fn the_reader_s_sprites_outlast_a_reset_and_an_edit_and_the_view_stays() {
    let mut session = open("17", "view = [\"pixels\", \"outline\"]");
    tap(&mut session, Key::Letter('V'));
    session.open(vec![two_specks("first.png")]).unwrap();
    assert_eq!(corners(&session), 8);
    session.reload("mine.toml", b"view = [\"pixels\", \"outline\"]\nslack = 0.1");
    assert_eq!(corners(&session), 8);
    tap(&mut session, Key::Letter('R'));
    session.open(vec![two_specks("second.png")]).unwrap();
    tap(&mut session, Key::Right);
    assert!(
        state(&session)["tested"] == 3 && state(&session)["shared"] == 2,
        "the first is the mover"
    );
}
