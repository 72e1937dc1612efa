//! Scene files: from bytes to text, to a tree of values, to a running lesson.

mod read;
mod text;
mod tree;

pub use text::{MAX_BYTES, decode, to_text};
pub use tree::Scene;

use crate::timeline::Stored;
use crate::tour::Tour;
use crate::{Listing, WORLD};
use canvas::{Rect, Vec2};
use std::fmt;

/// Why a scene was refused. It displays as `file, line 3: cause`.
#[derive(Clone, Debug, PartialEq)]
pub struct SceneError {
    file: String,
    line: Option<usize>,
    cause: String,
}

impl SceneError {
    fn new(file: &str, line: Option<usize>, cause: impl Into<String>) -> SceneError {
        // The cause quotes the file, which must not be able to send commands to a terminal.
        let cause = cause.into().replace(char::is_control, "\u{FFFD}");
        SceneError { file: file.to_string(), line, cause }
    }
}

impl fmt::Display for SceneError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}, line {line}: {}", self.file, self.cause),
            None => write!(out, "{}: {}", self.file, self.cause),
        }
    }
}

impl std::error::Error for SceneError {}

/// The part of the world that is shown.
#[derive(Clone, Copy)]
pub(crate) struct Camera {
    pub corner: Vec2,
    pub zoom: f32,
}

impl Camera {
    pub fn visible(self) -> Rect {
        Rect { min: self.corner, max: self.corner + WORLD.size() / self.zoom }
    }

    /// The mouse lands on whole units, which keeps the numbers on screen short and exact.
    pub fn to_world(self, on_screen: Vec2) -> Vec2 {
        (self.corner + on_screen / self.zoom).round()
    }

    fn read(scene: &Scene) -> Result<Camera, SceneError> {
        let Some(camera) = scene.maybe("camera") else {
            return Ok(Camera { corner: Vec2::ZERO, zoom: 1.0 });
        };
        Ok(Camera {
            corner: camera.maybe("corner").map_or(Ok(Vec2::ZERO), Scene::point)?,
            zoom: camera.maybe("zoom").map_or(Ok(1.0), |zoom| zoom.number(0.002, 200.0))?,
        })
    }
}

/// All that a scene describes.
pub(crate) struct Setup {
    pub lesson: Box<dyn Stored>,
    pub tour: Tour,
    pub camera: Camera,
    pub is_puzzle: bool,
}

impl Setup {
    /// Reads the default scene, changed by each named file in turn.
    pub fn read(listing: Listing, files: &[(&str, &[u8])]) -> Result<Setup, SceneError> {
        let about = listing.about();
        let default_name = format!("{}/scene.toml", listing.name());
        let default_text = decode(&default_name, about.scene.as_bytes())?;
        let defaults = Scene::parse(&default_name, &default_text, false)?;
        let mut scene = defaults.clone();
        for (name, bytes) in files {
            scene.change(Scene::parse(name, &decode(name, bytes)?, true)?);
        }

        let lesson = (listing.start)(&scene)?;
        let camera = Camera::read(&scene)?;
        let mut tour = Tour::read(&scene, about.controls)?;
        let mut is_puzzle = false;
        if let Some(puzzle) = scene.maybe("puzzle") {
            is_puzzle = puzzle.flag()?;
            if is_puzzle && lesson.puzzle().is_none() {
                return Err(puzzle.error("is true, but this view of the lesson has no puzzle"));
            }
        }
        scene.refuse_unread_keys()?;

        // The default captions describe the default run. They go if the run has changed, even
        // when the file spells them out, as a saved copy of the default scene does.
        let default_tour = Tour::read(&defaults, about.controls)?;
        if !scene.same_apart_from(&defaults, &["tour", "camera"]) || !tour.moves_like(&default_tour)
        {
            tour.drop_captions_of(&default_tour);
        }
        Ok(Setup { lesson, tour, camera, is_puzzle })
    }
}
