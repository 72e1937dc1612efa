//! The plain way to cut up an outline, one ear at a time.

use super::{SNIP, yes_or_no};
use crate::plain::{is_ear, triangle_at, triangles, turn};
use crate::wrong::sticks_out;
use canvas::colour::{BLUE, GREEN, INK, ORANGE};
use canvas::{Canvas, Vec2};
use collide::{convex_pieces, first_touch, sides};
use player::{Facts, Input, Panel, Puzzle, Scene, SceneError, View, draw_handles, num};

/// The panel has a row for each.
const MOST_CORNERS: usize = 9;

#[derive(Clone, PartialEq)]
pub struct Pieces {
    pub outline: Vec<Vec2>,
    pub snips: usize,
    pub is_puzzle: bool,
    chosen: usize,
}

/// Does it go clockwise on the screen, without touching itself?
fn is_simple(outline: &[Vec2]) -> bool {
    let (sides, count) = (sides(outline), outline.len());
    let touches = |a: usize| {
        (2..count - 1).any(|on| first_touch(sides[a], sides[(a + on) % count]).is_some())
    };
    let area: f32 = sides.iter().map(|side| turn(outline[0], side.start, side.end)).sum();
    area > 0.0 && !(0..count).any(touches)
}

impl Pieces {
    pub fn read(scene: &Scene, is_puzzle: bool) -> Result<Pieces, SceneError> {
        let (key, snips) = (scene.get("outline")?, scene.get("snips")?.whole(0, MOST_CORNERS - 2)?);
        let mut outline = key.polygon()?;
        if !(3..=MOST_CORNERS).contains(&outline.len()) {
            return Err(key.error(format!("must have from 3 to {MOST_CORNERS} corners")));
        }
        if !is_simple(&outline) {
            outline[1..].reverse();
        }
        if !is_simple(&outline) {
            return Err(key.error("must not cross or touch itself"));
        }
        Ok(Pieces { snips: snips.min(outline.len() - 2), outline, is_puzzle, chosen: 0 })
    }

    pub fn update(&mut self, input: &Input) {
        let mut moved = self.outline.clone();
        self.chosen = input.drag(&mut moved, self.chosen);
        if is_simple(&moved) {
            self.outline = moved;
        }
        if !self.is_puzzle {
            self.snips = self
                .snips
                .saturating_add_signed(input.turn(SNIP) as isize)
                .min(self.outline.len() - 2);
        }
    }

    /// The ears that have been cut off, and the corners that are left.
    fn so_far(&self) -> (Vec<[Vec2; 3]>, Vec<Vec2>) {
        let (mut ears, mut left) = (triangles(&self.outline), self.outline.clone());
        ears.truncate(self.snips);
        left.retain(|corner| ears.iter().all(|ear| ear[1] != *corner));
        (ears, if left.len() < 3 { Vec::new() } else { left })
    }

    fn letter(&self, corner: Vec2) -> char {
        (b'A' + self.outline.iter().position(|&it| it == corner).unwrap_or(0) as u8).into()
    }

    /// The corner that the puzzle asks about, or else the one that will be cut off next.
    fn next(&self) -> Option<[Vec2; 3]> {
        match self.is_puzzle {
            true => Some(triangle_at(&self.outline, 0)),
            false => triangles(&self.outline).get(self.snips).copied(),
        }
    }
}

impl View for Pieces {
    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        let (ears, left) = self.so_far();
        ears.iter().for_each(|ear| canvas.polygon(ear, true, GREEN));
        canvas.polygon(&left, true, BLUE);
        if let Some([a, _, c]) = self.next().filter(|_| reveal || self.is_puzzle) {
            canvas.dashed(a, c, 2.0, ORANGE);
        }
        draw_handles(canvas, &self.outline, self.chosen);
        for at in 0..self.outline.len() {
            let [a, b, c] = triangle_at(&self.outline, at);
            let out = -((b - a).normalize_or_zero() + (c - b).normalize_or_zero()).perp();
            canvas.label(b, out.normalize_or(Vec2::Y) * 1.8, &self.letter(b).to_string(), INK);
        }
    }

    fn working(&self, panel: &mut Panel) {
        let left = self.so_far().1;
        match self.next() {
            _ if self.is_puzzle => {}
            Some(ear) => panel.verdict(format!("SNIP {}", self.letter(ear[1])), false),
            None => panel.verdict(format!("{} TRIANGLES", self.snips), true),
        }
        panel.heading("Is it an ear?");
        for at in 0..left.len() {
            let [a, b, c] = triangle_at(&left, at);
            let answer = match is_ear(&left, at) {
                true => "yes",
                false if turn(a, b, c) > 0.0 => "no: not empty",
                false if turn(a, b, c) == 0.0 => "no: straight",
                false => "no: a dent",
            };
            let is_next = self.next().is_some_and(|ear| ear[1] == b);
            panel.test(format!("{} turns {}", self.letter(b), num(turn(a, b, c))), answer, is_next);
        }
        if !self.is_puzzle {
            panel.value("convex_pieces makes", convex_pieces(&self.outline).len().to_string());
        }
    }

    fn words(&self) -> String {
        match self.next() {
            _ if self.is_puzzle => format!(
                "Is corner A an ear? It is {}.",
                if is_ear(&self.outline, 0) { "one" } else { "not" }
            ),
            Some(ear) => {
                format!("After {} snips, the first ear is {}.", self.snips, self.letter(ear[1]))
            }
            None => format!("It is cut into {} triangles.", self.snips),
        }
    }

    fn facts(&self, shared: Facts) -> Facts {
        shared.count("snips", self.snips).point("ear", self.next().map(|ear| ear[1]))
    }

    fn hint(&self) -> Option<&'static str> {
        Some("Drag a corner. S snips off the first ear. V goes on to the next view.")
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(Puzzle {
            test: "A is an ear if it turns right",
            claim: yes_or_no(sticks_out(&self.outline, 0)),
            truth: yes_or_no(is_ear(&self.outline, 0)),
            why: "A dent reaches into the triangle, so the cut would go outside the shape.",
        })
    }
}
