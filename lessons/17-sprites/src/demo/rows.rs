//! One row of each sprite, as bits.

use super::pair::Pair;
use crate::Mask;
use canvas::colour::YELLOW;
use canvas::{Canvas, Rect, Vec2};
use player::{Facts, Panel, View};

/// As many bits as fit in the panel.
const MOST_BITS: usize = 20;

#[derive(Clone, PartialEq)]
pub struct Rows {
    pub pair: Pair,
    /// The mover's row that is shown.
    pub row: usize,
}

impl Rows {
    pub fn turn(&mut self, notches: i32) {
        self.row = (self.row as i32 + notches).rem_euclid(self.pair.mover.height() as i32) as usize;
    }

    fn ground_row(&self) -> i32 {
        self.row as i32 + self.pair.at.1
    }

    fn shared(&self) -> usize {
        let Pair { ground, mover, at, .. } = &self.pair;
        let row = Mask::from_fn(mover.width(), 1, |x, _| mover.get(x as i32, self.row as i32));
        ground.overlap_count(&row, (at.0, self.ground_row()))
    }
}

impl View for Rows {
    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        self.pair.draw_paper(canvas);
        let left = self.pair.pointed_at(Vec2::ZERO).x;
        let band = Rect::new(left, self.ground_row() as f32, 640.0 / self.pair.cell(), 1.0);
        self.pair.fill(canvas, band, YELLOW.faded(0.6));
        self.pair.draw(canvas, reveal);
    }

    fn working(&self, panel: &mut Panel) {
        let Pair { ground, mover, at, .. } = &self.pair;
        let (row, under, meets) = (self.row as i32, self.ground_row(), self.shared() > 0);
        let count = ground.width().max(mover.width());
        let first = if count > MOST_BITS { at.0.max(0) } else { 0 };
        let bits = |is_set: &dyn Fn(i32) -> bool| -> String {
            (0..count.min(MOST_BITS) as i32).map(|x| if is_set(x) { '1' } else { '0' }).collect()
        };
        let (shift, on_ground) = (at.0 - first, |x: i32| ground.get(first + x, under));
        let shifted = |x: i32| mover.get(x - shift, row);
        panel.verdict(if meets { "THESE ROWS MEET" } else { "THESE ROWS MISS" }, meets);
        panel.heading("Shift the mover's row into place");
        panel.value(format!("its row {row}"), bits(&|x| mover.get(x, row)));
        let way = if shift < 0 { "<<" } else { ">>" };
        panel.value(format!("{way} {}", shift.abs()), bits(&shifted));
        panel.heading("Keep the bits that are 1 in both");
        panel.value(format!("ground row {under}"), bits(&on_ground));
        panel.test("&", bits(&|x| shifted(x) && on_ground(x)), true);
        if count > MOST_BITS {
            panel.line(format!("These are {MOST_BITS} columns, from column {first}."));
        }
        let size = self.pair.window().map_or(Vec2::ZERO, |it| it.size());
        panel.heading("Tests for the whole sprite");
        panel.value("a pixel at a time", (size.x * size.y).to_string());
        panel.value("64 bits at a time", ((size.x / 64.0).ceil() * size.y).to_string());
    }

    fn words(&self) -> String {
        let (row, under, count) = (self.row, self.ground_row(), self.shared());
        format!("The mover's row {row} is on the ground's row {under}. Bits shared: {count}.")
    }

    fn facts(&self, shared: Facts) -> Facts {
        self.pair.facts(shared).count("row", self.row).count("bits", self.shared())
    }
}
