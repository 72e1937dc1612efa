//! Explaining a verdict: in words, as a scene that opens in the lesson, and as a picture.

use crate::case::Case;
use crate::check::{Failure, Verdict};
use crate::exercises::{Exercise, Misconception};
use crate::judge::describe;
use crate::run::Stop;
use crate::{Fallible, root, write};
use canvas::colour::{GREEN, ORANGE};
use canvas::vec2;
use player::WORLD;
use player::host::{Frame, Session, encode_png};
use std::path::{Path, PathBuf};

/// A compiler's message, or a pupil's printing, is cut to this many lines of this many letters.
const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 160;

/// What went wrong, as plain text.
pub fn explain(exercise: &Exercise, verdict: &Verdict) -> String {
    let failure = match verdict {
        Verdict::Pass => return "Right on every case.".to_string(),
        Verdict::Missing(why) => return why.clone(),
        Verdict::DoesNotCompile(message) => return compile_errors(exercise, message),
        Verdict::Fails(failure) => failure,
    };
    let (yours, right) = answers(exercise, failure);
    let arguments = failure.case.lines().join("\n    ");
    let mut text =
        format!("Given\n    {arguments}\nyour answer:  {yours}\nright answer: {right}\n");
    if !failure.printed.trim().is_empty() {
        text += &format!("\nIt printed:\n{}", excerpt(&failure.printed));
    }
    if let Some(misconception) = failure.misconception {
        text += &format!(
            "\nThis looks like \"{}\". {}\n",
            misconception.name, misconception.explanation
        );
    }
    text
}

/// The errors in the pupil's own file. Any in the checker's mean that the signature is wrong.
fn compile_errors(exercise: &Exercise, message: &str) -> String {
    let (ours, theirs): (Vec<&str>, Vec<&str>) =
        message.split("\n\n").partition(|error| error.contains("--> checker.rs"));
    let mut text = format!("It does not compile:\n\n{}", excerpt(&theirs.join("\n\n")));
    if !ours.is_empty() {
        let signature =
            exercise.starter.lines().find(|line| line.starts_with("pub fn")).unwrap_or_default();
        text +=
            &format!("\nThe checker cannot call your function. It must begin:\n    {signature}\n");
    }
    text
}

fn answers(exercise: &Exercise, failure: &Failure) -> (String, String) {
    let yours = match &failure.answer {
        Ok(answer) => describe(exercise.answer, answer),
        Err(Stop::Panicked) => "none: it panicked or crashed".to_string(),
        Err(Stop::TooSlow) => "none: it did not finish. Is there an endless loop?".to_string(),
        Err(Stop::TooMuchMemory) => "none: it used too much memory".to_string(),
        Err(Stop::TooMuchOutput) => "none: it printed too much".to_string(),
    };
    (yours, describe(exercise.answer, &exercise.solve(&failure.case)))
}

/// The first lines, with nothing in them that could act on a terminal.
fn excerpt(text: &str) -> String {
    let lines =
        text.trim().lines().filter(|line| !line.contains("RUST_BACKTRACE")).take(MOST_LINES);
    lines
        .map(|line| printable(line).chars().take(LONGEST_LINE).collect::<String>() + "\n")
        .collect()
}

pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// The section of the book that explains a misconception: built if it is, or else its source.
pub fn section(misconception: &Misconception) -> (PathBuf, String) {
    let chapter = misconception.chapter;
    let built = [format!("target/book/{chapter}.html"), format!("book/{chapter}.html")];
    let built = built.into_iter().map(|page| root().join(page)).find(|page| page.exists());
    (built.unwrap_or(root().join(format!("book/src/{chapter}.md"))), misconception.anchor())
}

/// A path as it must be written in a link.
pub fn encoded(path: &Path) -> String {
    let text = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let keep = |byte: u8| {
        byte.is_ascii_alphanumeric()
            || b"/-_.".contains(&byte)
            || (byte == b':' && path.is_absolute())
    };
    text.bytes()
        .map(|byte| if keep(byte) { (byte as char).to_string() } else { format!("%{byte:02X}") })
        .collect()
}

pub fn section_url(misconception: &Misconception) -> String {
    let (page, anchor) = section(misconception);
    format!("file:///{}#{anchor}", encoded(&page).trim_start_matches('/'))
}

/// A scene that shows the case on squared paper.
pub fn scene(exercise: &Exercise, case: &Case) -> String {
    let area = case.bounds().grown(1.5);
    let zoom = (WORLD.size() / area.size()).min_element().floor().clamp(1.0, 60.0);
    let corner = (area.center() - WORLD.size() / zoom / 2.0).round() - 0.25;
    format!(
        "# A case for the exercise {}.\ntour = []\ncamera = {{ corner = [{}, {}], zoom = {zoom} }}\n{}\n",
        exercise.name,
        corner.x,
        corner.y,
        (exercise.scene)(case)
    )
}

/// Writes `NAME.toml` and `NAME.png` in a folder, and returns their paths.
pub fn draw(exercise: &Exercise, failure: &Failure, folder: &Path) -> Fallible<[PathBuf; 2]> {
    let (scene, lesson) = (scene(exercise, &failure.case), course::find(exercise.lesson()));
    let session = Session::new(
        lesson.ok_or("the exercise has no lesson")?,
        Some((exercise.name, scene.as_bytes())),
    )?;
    let mut canvas = Frame::Window.canvas(1.0);
    session.draw(&mut canvas, Frame::Figure);
    let (yours, right) = answers(exercise, failure);
    canvas.text(vec2(12.0, 487.0), &format!("your answer:  {yours}"), 10.0, ORANGE);
    canvas.text(vec2(12.0, 511.0), &format!("right answer: {right}"), 10.0, GREEN);
    let paths = ["toml", "png"].map(|ending| folder.join(exercise.name).with_extension(ending));
    write(&paths[0], scene)?;
    write(&paths[1], encode_png(&canvas))?;
    Ok(paths)
}
