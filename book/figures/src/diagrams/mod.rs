//! Still pictures of the steps that no demo draws. There is one file a lesson.

mod axes;
mod basics;
mod bodies;
mod convex;
mod crowds;
mod hitbox;
mod maze;
mod moving;
mod pong;
mod recipes;
mod round;
mod sprites;
mod swept;
mod tiles;

use canvas::{Canvas, colour};
use coach::root;
use std::path::PathBuf;

/// Narrow enough for a label to be read on a phone.
const WIDTH: usize = 420;
const SCALE: usize = 2;

pub struct Diagram {
    /// A page shows it as `diagrams/NAME.png`.
    name: &'static str,
    height: usize,
    draw: fn(&mut Canvas),
}

pub fn all() -> Vec<&'static Diagram> {
    let lessons = [
        basics::ALL,
        moving::ALL,
        pong::ALL, //
        hitbox::ALL,
        swept::ALL,
        axes::ALL,
        crowds::ALL,
        maze::ALL,
        tiles::ALL,
        round::ALL,
        bodies::ALL,
        convex::ALL,
        recipes::ALL,
        sprites::ALL,
    ];
    lessons.into_iter().flatten().collect()
}

impl Diagram {
    pub fn picture(&self) -> Canvas {
        let mut canvas = Canvas::new(WIDTH * SCALE, self.height * SCALE, SCALE as f32);
        canvas.clear(colour::PAPER);
        (self.draw)(&mut canvas);
        canvas
    }

    pub fn path(&self) -> PathBuf {
        root().join(format!("book/src/diagrams/{}.png", self.name))
    }
}
