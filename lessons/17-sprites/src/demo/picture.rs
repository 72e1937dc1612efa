//! Masks from typed rows and from the reader's PNG files, and how to paint one.

use crate::Mask;
use canvas::{Canvas, Colour, Rect, Vec2, vec2};
use player::{File, Scene, SceneError};
use png::Transformations;
use std::io::Cursor;

/// The longest side of a typed sprite, of a PNG, and of one that is shown without shrinking.
const MOST_TYPED: usize = 64;
const MOST_READ: usize = 4096;
const MOST_SHOWN: usize = 256;
const THRESHOLD: u8 = 127;

/// A mask, and what the reader should know about how it was made.
pub struct Picture {
    pub mask: Mask,
    pub note: String,
}

pub fn typed(scene: &Scene) -> Result<Mask, SceneError> {
    let lines = scene.each(|line| line.line(MOST_TYPED))?;
    for (line, place) in lines.iter().zip(scene.list()?) {
        if let Some(letter) = line.chars().find(|letter| !"#. ".contains(*letter)) {
            return Err(place.error(format!("has {letter:?}. Use # for solid and . for empty")));
        }
    }
    if lines.len() > MOST_TYPED {
        return Err(scene.error(format!("has too many rows; the limit is {MOST_TYPED}")));
    }
    let mask = from_lines(&lines);
    if mask.count() == 0 { Err(scene.error("needs at least one #")) } else { Ok(mask) }
}

pub fn from_lines(lines: &[impl AsRef<str>]) -> Mask {
    let width = lines.iter().map(|line| line.as_ref().len()).max().unwrap_or(0);
    Mask::from_fn(width, lines.len(), |x, y| lines[y].as_ref().as_bytes().get(x) == Some(&b'#'))
}

pub fn read((name, bytes): &File) -> Result<Picture, String> {
    let name = name.replace(char::is_control, " ");
    if !bytes.starts_with(b"\x89PNG") {
        return Err(format!("{name} is not a PNG. Export it as one from your paint program."));
    }
    let damaged = |why| format!("{name} is damaged ({why}). Export it again.");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    if width.max(height) > MOST_READ {
        return Err(format!(
            "{name} is {width} by {height}. Shrink it to {MOST_READ} a side or less."
        ));
    }
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    let (width, height) = (frame.width as usize, frame.height as usize);

    let shrink = width.max(height).div_ceil(MOST_SHOWN);
    let mut mask = Mask::from_fn(width.div_ceil(shrink), height.div_ceil(shrink), |_, _| false);
    for (y, row) in samples.chunks(frame.line_size).take(height).enumerate() {
        // In grey or in colour, alpha comes last.
        let pixels = row.chunks(frame.color_type.samples()).enumerate();
        for (x, _) in pixels.filter(|(_, pixel)| pixel.last() > Some(&THRESHOLD)) {
            mask.set((x / shrink) as i32, (y / shrink) as i32, true);
        }
    }
    let mut note = String::new();
    if mask.count() == 0 {
        return Err(format!("{name} is see-through all over, so it has no solid pixel."));
    } else if mask.count() == mask.width() * mask.height() {
        note += "A PNG has no see-through part, so its mask is its box. Erase its background. ";
    }
    if shrink > 1 {
        note += &format!("A PNG has been shrunk {shrink} times. ");
    }
    Ok(Picture { mask, note })
}

/// Paints each run of solid pixels, `size` across each, from a top left corner.
pub fn paint(canvas: &mut Canvas, mask: &Mask, corner: Vec2, size: f32, colour: Colour) {
    let place = |x: i32, y: i32| corner + vec2(x as f32, y as f32) * size;
    for y in 0..mask.height() as i32 {
        let mut start = 0;
        for x in (0..=mask.width() as i32).filter(|&x| !mask.get(x, y)) {
            if start < x {
                canvas.fill_rect(Rect { min: place(start, y), max: place(x, y + 1) }, colour);
            }
            start = x + 1;
        }
    }
}
