//! The parts of the book that come from code: its figures, its sample worksheets and its listings.
//! `cargo book` writes them, and a test checks that they are current.

mod diagrams;
mod languages;
mod listings;
mod pieces;

pub use languages::{attribute, escape};
pub use listings::{check_listings, listing_faults};
pub use pieces::{example, expand_pieces};

use canvas::Canvas;
use coach::{Fallible, root};
use player::Listing;
use player::host::{Frame, Session};
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Sharp enough for print, and for a page on a fine screen.
const SCALE: f32 = 1.5;

/// A scene that the book shows: a lesson's default one, or a file in `book/src/demos`.
pub struct Demo {
    /// It begins with the lesson's number.
    pub name: String,
    pub lesson: Listing,
    pub scene: String,
}

impl Demo {
    pub fn session(&self) -> Fallible<Session> {
        let name = format!("book/src/demos/{}.toml", self.name);
        Ok(Session::new(self.lesson, Some((&name, self.scene.as_bytes())))?)
    }

    /// The figure is the last frame of the scene's tour.
    pub fn figure(&self) -> Fallible<Canvas> {
        let (mut session, mut canvas) = (self.session()?, Frame::Figure.canvas(SCALE));
        session.finish_tour();
        session.draw(&mut canvas, Frame::Figure);
        Ok(canvas)
    }

    pub fn figure_path(&self) -> PathBuf {
        root().join(format!("book/src/demos/{}.png", self.name))
    }
}

pub fn demos() -> Fallible<Vec<Demo>> {
    let default = |&lesson: &Listing| Demo {
        name: lesson.name().into(),
        lesson,
        scene: lesson.about().scene.into(),
    };
    let mut demos: Vec<Demo> = course::LESSONS.iter().map(default).collect();
    for path in files_in(&root().join("book/src/demos"), "toml")? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let lesson = course::find(name.split('-').next().unwrap_or_default());
        let lesson = lesson
            .ok_or(format!("{}: the name must begin with a lesson's number", path.display()))?;
        let scene = player::host::decode(&path.to_string_lossy(), &fs::read(&path)?)?;
        demos.push(Demo { name, lesson, scene });
    }
    Ok(demos)
}

/// Each generated file that is out of date, with what it should hold.
pub fn stale() -> Fallible<Vec<(PathBuf, Vec<u8>)>> {
    let check = |demo: &Demo| Ok(if_stale(demo.figure_path(), &demo.figure()?));
    let figures: Fallible<Vec<_>> =
        coach::run::on_all_cores(&demos()?, check).into_iter().collect();
    let mut stale: Vec<(PathBuf, Vec<u8>)> = figures?.into_iter().flatten().collect();
    stale.extend(diagrams::all().iter().filter_map(|it| if_stale(it.path(), &it.picture())));
    let path = root().join("book/src/teaching/sheets.txt");
    let sheets = format!(
        "<style>\n{}</style>\n<div id=\"sheets\">\n{}</div>\n",
        worksheets::STYLE,
        worksheets::sheets(0, 1, 1)
    );
    if fs::read_to_string(&path).ok().as_ref() != Some(&sheets) {
        stale.push((path, sheets.into_bytes()));
    }
    Ok(stale)
}

/// Pixels are compared, not bytes, since another encoder may pack them differently.
fn if_stale(path: PathBuf, picture: &Canvas) -> Option<(PathBuf, Vec<u8>)> {
    let pixels = fs::read(&path).ok().and_then(|file| decode_png(&file));
    (pixels != Some(picture.rgb())).then(|| (path, player::host::encode_png(picture)))
}

/// The red, green and blue bytes of a picture that `encode_png` wrote.
pub fn decode_png(file: &[u8]) -> Option<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
    let mut rgb = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut rgb).ok().map(|_| rgb)
}

/// The files under a folder that have this ending (any, if it is empty), in order.
pub fn files_in(folder: &Path, ending: &str) -> Fallible<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() && (ending.is_empty() || path.extension().is_some_and(|it| it == ending))
        {
            files.push(path);
        }
    }
    Ok(files)
}
