//! The plain test: each pixel in the boxes' overlap.

use super::pair::Pair;
use crate::wrong::rim_touches;
use canvas::Canvas;
use canvas::colour::YELLOW;
use player::{Facts, Panel, Puzzle, View, pair};

#[derive(Clone, PartialEq)]
pub struct Pixels {
    pub pair: Pair,
}

impl Pixels {
    fn tested(&self) -> usize {
        self.pair.window().map_or(0, |it| it.size().element_product() as usize)
    }
}

impl View for Pixels {
    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        self.pair.draw_paper(canvas);
        if let Some(window) = self.pair.window() {
            self.pair.fill(canvas, window, YELLOW.faded(0.45));
        }
        self.pair.draw(canvas, reveal);
    }

    fn working(&self, panel: &mut Panel) {
        let (count, window) = (self.pair.count(0, 0), self.pair.window());
        let miss = if window.is_some() { "ONLY THE BOXES" } else { "APART" };
        panel.verdict(if count > 0 { "OVERLAP" } else { miss }, count > 0);
        panel.value("the mover is at", pair(self.pair.place()));
        panel.heading("The boxes' overlap");
        match window {
            Some(it) => {
                panel.value("columns", format!("{} to {}", it.min.x, it.max.x - 1.0));
                panel.value("rows", format!("{} to {}", it.min.y, it.max.y - 1.0));
            }
            None => panel.line("There is none."),
        }
        panel.value("pixels to test", self.tested().to_string());
        panel.heading("Is any solid in both?");
        panel.test("shared pixels", count.to_string(), true);
        if let Some((x, y)) = self.pair.ground.overlap(&self.pair.mover, self.pair.at) {
            panel.answer(format!("The first is ({x}, {y})."));
        }
        self.pair.add_note(panel);
    }

    fn words(&self) -> String {
        let (at, tested, count) = (pair(self.pair.place()), self.tested(), self.pair.count(0, 0));
        format!("The mover is at {at}. Pixels tested: {tested}. Pixels shared: {count}.")
    }

    fn facts(&self, shared: Facts) -> Facts {
        self.pair.facts(shared).count("tested", self.tested())
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let Pair { ground, mover, at: (x, y), .. } = &self.pair;
        Some(Puzzle::touching(
            "Test only the pixels round the mover's rim.",
            rim_touches(mover, *x, *y, ground),
            self.pair.count(0, 0) > 0,
            "A speck can be wholly inside the rim. A fast bullet gets there in one step.",
        ))
    }
}
