//! A search for a box, along a ray or for pairs, with the nodes that it visits.

use super::visits::{Visits, draw_boxes, draw_numbers, leaves};
use crate::plain::Node;
use crate::wrong;
use canvas::colour::{GREEN, INK, ORANGE, PURPLE, YELLOW};
use canvas::{Canvas, Rect, Segment};
use player::{Arrow, Facts, Input, Panel, Puzzle, View, num};
use std::rc::Rc;

/// Later than any hit.
const NEVER: f32 = 2.0;
/// A heap has far more overlaps than can be drawn in a frame.
const MOST_DRAWN: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Ask {
    Box,
    Ray,
    Pairs,
}

#[derive(Clone, PartialEq)]
pub struct Search {
    pub root: Rc<Node>,
    pub ask: Ask,
    pub area: Rect,
    pub arrow: Arrow,
}

impl Search {
    pub fn update(&mut self, input: &Input) {
        match self.ask {
            Ask::Box => self.area = input.steer_box(self.area),
            Ask::Ray => _ = self.arrow.update(input),
            Ask::Pairs => {}
        }
    }

    pub fn path(&self) -> Segment {
        Segment::new(self.arrow.start, self.arrow.end())
    }

    /// The visits, and the time of a ray's hit.
    fn run(&self) -> (Visits, Option<f32>) {
        let (mut visits, mut time) = (Visits::default(), NEVER);
        match self.ask {
            Ask::Box => visits.touching(&self.root, self.area),
            Ask::Ray => time = visits.first_touch(&self.root, self.path(), NEVER),
            Ask::Pairs => visits.pairs(&self.root),
        }
        (visits, (time < NEVER).then_some(time))
    }

    fn result(&self, visits: &Visits, time: Option<f32>) -> String {
        match (self.ask, time) {
            (Ask::Box, _) => format!("{} found", visits.found.len()),
            (Ask::Pairs, _) => format!("pairs: {}", visits.found.len() / 2),
            (Ask::Ray, Some(time)) => format!("box {} at {}", visits.found[0], num(time)),
            (Ask::Ray, None) => "clear".into(),
        }
    }

    fn tests_with_no_tree(&self) -> usize {
        let count = leaves(&self.root).len();
        if self.ask == Ask::Pairs { count * (count - 1) / 2 } else { count }
    }
}

impl View for Search {
    fn hint(&self) -> Option<&'static str> {
        match self.ask {
            Ask::Box => None,
            Ask::Ray => {
                Some("Drag either end of the ray, or use the arrow keys (Space swaps ends).")
            }
            Ask::Pairs => {
                Some("Yellow shows where two nodes overlap. Left and Right change the count.")
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        let (visits, time) = if reveal { self.run() } else { Default::default() };
        let (gap, shade) = (canvas.points(3.0), if self.ask == Ask::Pairs { 0.14 } else { 0.06 });
        for &rect in visits.opened.iter().take(MOST_DRAWN) {
            canvas.fill_rect(rect.grown(gap), YELLOW.faded(shade));
        }
        for &rect in visits.opened.iter().filter(|_| self.ask != Ask::Pairs) {
            canvas.rect(rect.grown(gap), false, PURPLE.faded(0.55));
        }
        for rect in &visits.skipped {
            let corners = rect.grown(gap).corners();
            (0..4)
                .for_each(|side| canvas.dashed(corners[side], corners[(side + 1) % 4], 1.5, GREEN));
        }
        draw_boxes(canvas, &self.root, &visits.found);
        match self.ask {
            Ask::Box => canvas.rect(self.area, !visits.found.is_empty(), ORANGE),
            Ask::Ray => self.arrow.draw(canvas),
            Ask::Pairs => {}
        }
        if let Some(time) = time {
            canvas.line(self.arrow.start, self.path().at(time), 4.0, ORANGE.faded(0.7));
            canvas.cross(self.path().at(time), INK);
        }
        draw_numbers(canvas, &self.root);
    }

    fn working(&self, panel: &mut Panel) {
        let (visits, time) = self.run();
        panel.verdict(self.result(&visits, time).to_uppercase(), !visits.found.is_empty());
        panel.heading("Box tests");
        panel.value("with no tree", self.tests_with_no_tree().to_string());
        panel.test("with the tree", visits.tests.to_string(), true);
        panel.heading("Nodes");
        panel.test("opened (shaded)", visits.opened.len().to_string(), false);
        if self.ask != Ask::Pairs {
            panel.test("skipped whole (dashed)", visits.skipped.len().to_string(), false);
        }
    }

    fn words(&self) -> String {
        let (visits, time) = self.run();
        let (tests, all) = (visits.tests, self.tests_with_no_tree());
        format!(
            "The search takes {tests} tests, against {all} with no tree. Result: {}.",
            self.result(&visits, time)
        )
    }

    fn facts(&self, shared: Facts) -> Facts {
        let (visits, time) = self.run();
        let found = visits.found.len() / if self.ask == Ask::Pairs { 2 } else { 1 };
        shared.count("tests", visits.tests).count("found", found).number("time", time)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let truth = self.run().1;
        let is_late = wrong::first_found(&self.root, self.path()) > truth;
        (self.ask == Ask::Ray).then_some(Puzzle {
            test: "\"Go into the node that the ray reaches first, and stop at the first box it hits.\"",
            claim: if is_late { "a far box" } else { "nearest box" },
            truth: "nearest box",
            why: "Nodes overlap. The ray reached one first, but the other held a nearer box.",
        })
    }

    fn puzzle_hint(&self) -> Option<&'static str> {
        Some("Drag either end of the ray, so that the wrong search stops at the wrong box.")
    }
}
