//! Lessons that show one of several views. Implement [`Views`], and [`Lesson`] comes with it.

use crate::{
    About, Arrangement, Control, Facts, File, Input, Lesson, Panel, Puzzle, Scene, SceneError,
};
use canvas::Canvas;

/// One picture with its working. Each method means what it does in [`Lesson`].
pub trait View {
    fn draw(&self, canvas: &mut Canvas, reveal: bool);

    fn working(&self, panel: &mut Panel);

    fn words(&self) -> String;

    /// Adds this view's facts to those that all the views share.
    fn facts(&self, shared: Facts) -> Facts;

    fn hint(&self) -> Option<&'static str> {
        None
    }

    fn puzzle_hint(&self) -> Option<&'static str> {
        None
    }

    fn draw_inset(&self, _canvas: &mut Canvas) {}

    fn puzzle(&self) -> Option<Puzzle> {
        None
    }
}

/// What a lesson's views have in common. Each method means what it does in [`Lesson`].
pub trait Views: Sized {
    fn about() -> About;

    fn new(scene: &Scene) -> Result<Self, SceneError>;

    fn update(&mut self, input: &Input);

    /// The view that is on show.
    fn view(&self) -> &dyn View;

    /// The facts that come first, whichever view is on show.
    fn shared_facts(&self) -> Facts;

    fn setting(&self, control: Control) -> Option<String>;

    fn arrangement(&self) -> Arrangement;

    fn opens(&self) -> Option<&'static str> {
        None
    }

    fn open(&mut self, _files: &[File]) -> Result<(), String> {
        Ok(())
    }
}

impl<T: Views> Lesson for T {
    fn about() -> About {
        <T as Views>::about()
    }

    fn new(scene: &Scene) -> Result<T, SceneError> {
        Views::new(scene)
    }

    fn update(&mut self, input: &Input) {
        Views::update(self, input);
    }

    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        self.view().draw(canvas, reveal);
    }

    fn working(&self, panel: &mut Panel) {
        self.view().working(panel);
    }

    fn words(&self) -> String {
        self.view().words()
    }

    fn facts(&self) -> Facts {
        self.view().facts(self.shared_facts())
    }

    fn setting(&self, control: Control) -> Option<String> {
        Views::setting(self, control)
    }

    fn hint(&self) -> Option<&'static str> {
        self.view().hint()
    }

    fn puzzle_hint(&self) -> Option<&'static str> {
        self.view().puzzle_hint()
    }

    fn draw_inset(&self, canvas: &mut Canvas) {
        self.view().draw_inset(canvas);
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.view().puzzle()
    }

    fn arrangement(&self) -> Arrangement {
        Views::arrangement(self)
    }

    fn opens(&self) -> Option<&'static str> {
        Views::opens(self)
    }

    fn open(&mut self, files: &[File]) -> Result<(), String> {
        Views::open(self, files)
    }
}
