//! A normal from four counts.

use super::pair::{Pair, size};
use canvas::colour::GREEN;
use canvas::{Canvas, Vec2};
use player::{Facts, Panel, View, pair};

#[derive(Clone, PartialEq)]
pub struct Normal {
    pub pair: Pair,
}

impl Normal {
    fn normal(&self) -> Option<Vec2> {
        self.pair.ground.normal(&self.pair.mover, self.pair.at)
    }
}

impl View for Normal {
    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        self.pair.draw_paper(canvas);
        self.pair.draw(canvas, reveal);
        if let Some(normal) = self.normal().filter(|_| reveal) {
            let middle = self.pair.shown(self.pair.place() + size(&self.pair.mover) / 2.0);
            canvas.arrow(middle, middle + normal * 110.0, 4.0, GREEN);
        }
    }

    fn working(&self, panel: &mut Panel) {
        let normal = self.normal();
        panel.verdict(if normal.is_some() { "OVERLAP" } else { "APART" }, normal.is_some());
        let counts = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| self.pair.count(x, y) as i32);
        panel.test("shared pixels", self.pair.count(0, 0).to_string(), false);
        panel.heading("And if the mover goes one");
        for (way, count) in ["left", "right", "up", "down"].into_iter().zip(counts) {
            panel.test(way, count.to_string(), false);
        }
        panel.heading("The way out");
        panel.test("x = left - right", (counts[0] - counts[1]).to_string(), false);
        panel.test("y = up - down", (counts[2] - counts[3]).to_string(), false);
        panel.test("with length 1", normal.map_or("none".into(), pair), true);
        if normal.is_some() && counts[0] == counts[1] && counts[2] == counts[3] {
            panel.answer("No way is best, so it picks up.");
        }
    }

    fn words(&self) -> String {
        match self.normal() {
            Some(it) => {
                format!("Pixels shared: {}. The normal is {}.", self.pair.count(0, 0), pair(it))
            }
            None => "The sprites are apart, so there is no normal.".into(),
        }
    }

    fn facts(&self, shared: Facts) -> Facts {
        self.pair.facts(shared).point("normal", self.normal())
    }
}
