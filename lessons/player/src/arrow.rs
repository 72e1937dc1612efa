//! A move that the reader can drag by either end.

use crate::Input;
use crate::input::grip;
use canvas::colour::{INK, PAPER};
use canvas::{Canvas, Rect, Vec2};

#[derive(Clone, Debug, PartialEq)]
pub struct Arrow {
    pub start: Vec2,
    pub motion: Vec2,
    chosen: usize,
}

impl Arrow {
    /// The arrow keys begin by moving its tip.
    pub fn new(start: Vec2, motion: Vec2) -> Arrow {
        Arrow { start, motion, chosen: 1 }
    }

    /// An arrow from the middle of a box, or as near as keeps the box's edges on whole numbers.
    pub fn from_box(rect: Rect, motion: Vec2) -> Arrow {
        Arrow::new(grip(rect), motion)
    }

    pub fn end(&self) -> Vec2 {
        self.start + self.motion
    }

    /// Lets the reader drag it, and returns how far its start has moved.
    pub fn update(&mut self, input: &Input) -> Vec2 {
        let before = [self.start, self.end()];
        let mut ends = before;
        self.chosen = input.drag(&mut ends, self.chosen);
        if ends != before {
            (self.start, self.motion) = (ends[0], ends[1] - ends[0]);
        }
        ends[0] - before[0]
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let short = self.motion.clamp_length_max(canvas.points(7.0));
        canvas.arrow(self.start, self.end() - short, 1.5, INK);
        draw_handles(canvas, &[self.start, self.end()], self.chosen);
    }
}

/// Rings to drag. The one that the arrow keys move has a dot in it.
pub fn draw_handles(canvas: &mut Canvas, handles: &[Vec2], chosen: usize) {
    for (index, &handle) in handles.iter().enumerate() {
        canvas.dot(handle, 7.0, INK);
        canvas.dot(handle, 5.5, PAPER);
        if index == chosen {
            canvas.dot(handle, 3.0, INK);
        }
    }
}
