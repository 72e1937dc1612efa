//! A failing case as files that a pupil can keep: a picture, and a scene.

use super::{Picture, view};
use crate::case::Case;
use crate::report::Report;
use crate::words;
use canvas::colour::{INK, PANEL};
use canvas::{Canvas, Rect, Vec2, vec2};

/// A report's case as a PNG file, with the pupil's answer beside the right one.
pub fn png(report: &Report) -> Option<Vec<u8>> {
    let (case, size) = (report.case.as_ref()?, vec2(474.0, 356.0));
    let (truth, mut canvas) = (case.solve(), Canvas::new(960, 392, 1.0));
    canvas.clear(PANEL);
    let sides =
        [(4.0, "your", report.answer.as_ref(), false), (482.0, "right", Some(&truth), true)];
    for (x, whose, answer, is_right) in sides {
        let words = answer.map_or("none".to_string(), |it| words::answer(report.language, it));
        let whole = canvas.look(Rect::new(x, 0.0, size.x, 32.0), Vec2::ZERO, 1.0);
        canvas.text(vec2(4.0, 8.0), &format!("{whose} answer: {words}"), 8.0, INK);
        canvas.restore(whole);
        let picture = Picture { language: report.language, case, answer, is_right };
        picture.draw(&mut canvas, Rect::new(x, 32.0, size.x, size.y), view(case, size));
        canvas.restore(whole);
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    // A class has hundreds of these, and the usual way is slow in a debug build.
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&canvas.rgb())).ok()?;
    Some(file)
}

/// A scene that shows the case in the exercise's lesson, if the exercise says how.
pub fn scene(case: &Case) -> Option<String> {
    let exercise = case.exercise;
    let mut keys = match exercise.rules.scene {
        Some(scene) => scene(&case.values),
        None => exercise.scene?.to_string(),
    };
    for (argument, value) in case.arguments() {
        keys = keys.replace(&format!("<{}>", argument.name), &words::toml(value));
    }
    let (area, world) = (case.bounds().grown(1.5), player::WORLD.size());
    let zoom = (world / area.size()).min_element().floor().clamp(1.0, 60.0);
    let [x, y] = ((area.center() - world / zoom / 2.0).round() - 0.25).to_array();
    let (name, camera) = (exercise.name, format!("{{ corner = [{x}, {y}], zoom = {zoom} }}"));
    Some(format!(
        "# A case for the exercise {name}.\ntour = []\ncamera = {camera}\n{}\n",
        keys.trim_end()
    ))
}
