//! What a bot can do: look at the picture, hold keys and click.

use crate::Key;
use canvas::colour::{GREEN, ORANGE};
use canvas::{Colour, Rect, Vec2, vec2};
use std::sync::mpsc::{Receiver, Sender};

/// Five minutes of play.
const MOST_FRAMES: usize = 18_000;

#[derive(Default)]
pub struct Hands {
    pub keys: Vec<Key>,
    pub click: Option<Vec2>,
}

pub struct Seat {
    seen: Receiver<Vec<u32>>,
    answer: Sender<Hands>,
    pixels: Vec<u32>,
    pub frames: usize,
}

impl Seat {
    pub fn new(seen: Receiver<Vec<u32>>, answer: Sender<Hands>) -> Seat {
        Seat { pixels: seen.recv().unwrap(), seen, answer, frames: 0 }
    }

    /// Plays one frame.
    #[track_caller]
    pub fn play(&mut self, keys: &[Key], click: Option<Vec2>) {
        self.frames += 1;
        assert!(self.frames < MOST_FRAMES, "stuck, with the hero at {}", self.hero());
        self.answer.send(Hands { keys: keys.to_vec(), click }).unwrap();
        self.pixels = self.seen.recv().unwrap();
    }

    /// Holds keys for a frame, and then until the picture shows something.
    #[track_caller]
    pub fn hold(&mut self, keys: &[Key], is_shown: impl Fn(&Seat) -> bool) {
        self.play(keys, None);
        while !is_shown(self) {
            self.play(keys, None);
        }
    }

    /// This frame is the book's picture of the game.
    pub fn pose(&self, name: &str) {
        crate::still::check(name, &self.pixels);
    }

    /// Each pixel of exactly this colour.
    pub fn all(&self, colour: Colour) -> impl Iterator<Item = Vec2> {
        let found = self.pixels.iter().enumerate().filter(move |it| *it.1 == colour.rgb);
        found.map(|(index, _)| vec2((index % 640) as f32, (index / 640) as f32) + 0.5)
    }

    /// The middle of the box round the pixels of this colour in an area, or NaN if there are none.
    pub fn find(&self, colour: Colour, area: Rect) -> Vec2 {
        let inside = self.all(colour).filter(|&at| at.clamp(area.min, area.max) == at);
        let ends = inside.map(|at| (at, at)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        ends.map_or(Vec2::NAN, |(min, max)| min.midpoint(max))
    }

    pub fn anywhere(&self, colour: Colour) -> Vec2 {
        self.find(colour, Rect::new(0.0, 0.0, 640.0, 480.0))
    }

    pub fn hero(&self) -> Vec2 {
        self.anywhere(ORANGE)
    }

    /// Every game writes "You win!" in the same place. This is its first letter.
    pub fn has_won(&self) -> bool {
        !self.find(GREEN, Rect::new(200.0, 180.0, 24.0, 48.0)).is_nan()
    }
}
