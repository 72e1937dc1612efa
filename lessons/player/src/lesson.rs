//! What a lesson must provide.

use crate::timeline::Stored;
use crate::{Arrangement, Control, Facts, Input, Panel, Scene, SceneError};
use canvas::{Canvas, Rect};

/// The world that a lesson draws in.
pub const WORLD: Rect = Rect::new(0.0, 0.0, 640.0, 480.0);
/// The time between two calls of [`Lesson::update`], in seconds.
pub const TICK: f32 = 1.0 / 60.0;

/// A lesson's state. Derive `Clone` and `PartialEq` too: the player steps back through copies.
pub trait Lesson {
    fn about() -> About
    where
        Self: Sized;

    /// Sets the lesson up. Any key in the scene that this does not read is reported as unknown.
    fn new(scene: &Scene) -> Result<Self, SceneError>
    where
        Self: Sized;

    /// Moves on by one tick.
    fn update(&mut self, input: &Input);

    /// Draws the world. While `reveal` is false, nothing may give the verdict away.
    fn draw(&self, canvas: &mut Canvas, reveal: bool);

    /// Writes the test's working beside the world.
    fn working(&self, panel: &mut Panel);

    /// The state in a sentence or two, for the terminal and for screen readers.
    fn words(&self) -> String;

    /// The state as data, for `--json`.
    fn facts(&self) -> Facts;

    /// What a control is set to, or `None` while it has no use.
    fn setting(&self, _control: Control) -> Option<String> {
        None
    }

    /// What to do in the current view, where that is not [`About::hint`]. In any hint, a sentence
    /// that names a control's key is left out while that control has no use.
    fn hint(&self) -> Option<&'static str> {
        None
    }

    /// What to do while the scene says `puzzle = true`, where that is not the usual hint.
    fn puzzle_hint(&self) -> Option<&'static str> {
        None
    }

    /// Draws in the room kept by [`Panel::inset`].
    fn draw_inset(&self, _canvas: &mut Canvas) {}

    /// A wrong test for the reader to break, shown when the scene says `puzzle = true`.
    fn puzzle(&self) -> Option<Puzzle> {
        None
    }

    /// The scene keys that the reader can change by playing, as they stand now. A link keeps them.
    fn arrangement(&self) -> Arrangement {
        Arrangement::new()
    }

    /// What the reader may give this lesson, to finish the words "Open…" and "Drop…", such as
    /// `a PNG`. With `None`, it takes no files.
    fn opens(&self) -> Option<&'static str> {
        None
    }

    /// Takes the reader's own files: all that they have given so far, with the newest first.
    /// It is called just after [`Lesson::new`]. An error names the file, the cause and what to do.
    fn open(&mut self, _files: &[File]) -> Result<(), String> {
        Ok(())
    }

    /// Roughly how many bytes a copy takes, if that can be more than 100,000.
    /// The player then keeps fewer copies to step back through.
    fn bytes(&self) -> usize {
        0
    }
}

/// A file's name, without its folder, and its bytes.
pub type File = (String, Vec<u8>);

/// The parts of a lesson that never change.
#[derive(Clone, Copy, Debug)]
pub struct About {
    pub title: &'static str,
    /// One or two sentences on what to do, shown under the world.
    pub hint: &'static str,
    /// The text of the default scene.
    pub scene: &'static str,
    pub controls: &'static [Control],
}

/// A plausible wrong test beside the truth. The puzzle is solved when they differ.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The wrong test, in words.
    pub test: &'static str,
    pub claim: &'static str,
    pub truth: &'static str,
    /// Why it fails, shown once it has. It is empty for a failure that is not the one asked for.
    pub why: &'static str,
}

impl Puzzle {
    pub(crate) fn is_solved(&self) -> bool {
        self.claim != self.truth && !self.why.is_empty()
    }

    /// A puzzle about whether two shapes touch.
    pub fn touching(test: &'static str, claim: bool, truth: bool, why: &'static str) -> Puzzle {
        let word = |touching: bool| if touching { "hit" } else { "miss" };
        Puzzle { test, claim: word(claim), truth: word(truth), why }
    }
}

/// A lesson under its name, as it stands in the course's list.
#[derive(Clone, Copy)]
pub struct Listing {
    name: &'static str,
    about: fn() -> About,
    pub(crate) start: fn(&Scene) -> Result<Box<dyn Stored>, SceneError>,
}

impl Listing {
    pub const fn of<L: Lesson + Clone + PartialEq + 'static>(name: &'static str) -> Listing {
        Listing { name, about: L::about, start: |scene| Ok(Box::new(L::new(scene)?)) }
    }

    /// The name of the lesson's folder and binary, such as `01-aabb`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn about(&self) -> About {
        (self.about)()
    }

    /// The number and the title, such as `01 Boxes`.
    pub fn heading(&self) -> String {
        format!("{} {}", self.name.split('-').next().unwrap_or_default(), self.about().title)
    }

    /// Is this the lesson that someone means by `1`, `01`, `aabb` or `01-aabb`?
    pub fn is_called(&self, wanted: &str) -> bool {
        let wanted = wanted.to_lowercase().replace('_', "-");
        let (number, word) = self.name.split_once('-').unwrap_or((self.name, self.name));
        [self.name, word, number, number.trim_start_matches('0')].contains(&wanted.as_str())
    }
}
