//! The book's picture of a game is a frame that its bot saw.

use std::fs::File;
use std::io::BufReader;

/// `sin` and `cos` differ a little between systems, and so may this many of a frame's bytes.
const MOST_DIFFERENT: usize = 300;

/// Compares a frame with `book/src/games/NAME.png`. `INSTA_UPDATE=always` writes that first.
pub fn check(name: &str, pixels: &[u32]) {
    let path = format!("{}/../../book/src/games/{name}.png", env!("CARGO_MANIFEST_DIR"));
    let seen: Vec<u8> = pixels.iter().flat_map(|it| it.to_be_bytes().into_iter().skip(1)).collect();
    if std::env::var("INSTA_UPDATE").is_ok_and(|it| it == "always") {
        let mut encoder = png::Encoder::new(File::create(&path).unwrap(), 640, 480);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&seen).unwrap();
    }
    let decoder = png::Decoder::new(BufReader::new(File::open(&path).expect(&path)));
    let mut shown = vec![0; seen.len()];
    decoder.read_info().unwrap().next_frame(&mut shown).unwrap();
    let different = seen.iter().zip(shown).filter(|&(a, b)| a.abs_diff(b) > 8).count();
    assert!(different <= MOST_DIFFERENT, "{path} is out of date: set INSTA_UPDATE=always");
}
