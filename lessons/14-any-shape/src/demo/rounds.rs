//! The plain GJK, one round at a time.

use super::pair::Pair;
use crate::plain::{TINY, holds_origin, nearest_to_origin, support};
use canvas::colour::{BLUE, GREEN, GREY, INK, ORANGE, YELLOW};
use canvas::{Canvas, Vec2};
use player::{Facts, Panel, View, num, pair};

const MOST_ROUNDS: usize = 20;

#[derive(Clone, PartialEq)]
pub struct Rounds {
    pub pair: Pair,
    pub shown: usize,
}

#[derive(Clone, Copy)]
pub struct Round {
    p: Vec2,
    q: Vec2,
    nearest: Vec2,
    on_a: Vec2,
    on_b: Vec2,
    /// How far from the origin the line through the new corner is. The whole difference is beyond it.
    at_least: f32,
    /// The distance, if this round finds it.
    answer: Option<f32>,
}

impl Rounds {
    pub fn turn(&mut self, notches: i32) {
        if notches != 0 {
            let now = self.so_far().len();
            self.shown = now.saturating_add_signed(notches as isize).clamp(1, MOST_ROUNDS);
        }
    }

    pub fn so_far(&self) -> Vec<Round> {
        let Pair { a, b, .. } = &self.pair;
        let (mut ends, mut rounds) = ([a[0] - b[0]; 2], Vec::<Round>::new());
        while rounds.len() < self.shown && rounds.last().is_none_or(|last| last.answer.is_none()) {
            let [p, q] = ends;
            let nearest = nearest_to_origin(p, q);
            let (on_a, on_b) = (support(a, -nearest), support(b, nearest));
            let new = on_a - on_b;
            let at_least = new.dot(nearest.normalize_or_zero()).max(0.0);
            let answer = match nearest.length() - at_least < TINY {
                true => Some(nearest.length()),
                false => holds_origin(p, q, new).then_some(0.0),
            };
            rounds.push(Round { p, q, nearest, on_a, on_b, at_least, answer });
            let keeps_p = nearest_to_origin(p, new).length() < nearest_to_origin(q, new).length();
            ends[usize::from(keeps_p)] = new;
        }
        rounds
    }

    fn latest(&self) -> Round {
        *self.so_far().last().expect("at least one round is shown")
    }
}

impl View for Rounds {
    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        let (round, origin) = (self.latest(), self.pair.origin);
        let [p, q, new] = [round.p, round.q, round.on_a - round.on_b].map(|at| origin + at);
        self.pair.draw(canvas, false);
        canvas.fill_polygon(&[p, q, new], YELLOW.faded(0.5));
        self.pair.draw_difference(canvas, false, 0.45);
        let along = round.nearest.normalize_or_zero().perp() * canvas.points(230.0);
        canvas.line(new - along, new + along, 2.0, GREY);
        canvas.dashed(p, new, 1.5, INK);
        canvas.dashed(q, new, 1.5, INK);
        canvas.line(p, q, 3.0, INK);
        canvas.arrow(origin + round.nearest, origin, 2.0, GREEN);
        for (at, colour) in
            [(p, INK), (q, INK), (new, GREEN), (round.on_a, ORANGE), (round.on_b, BLUE)]
        {
            canvas.dot(at, 5.0, colour);
        }
        canvas.label(new, Vec2::Y * 1.3, "new", GREEN);
        canvas.label(origin + round.nearest, Vec2::X * 1.2, "nearest", INK);
        if along != Vec2::ZERO {
            canvas.label(new - along, Vec2::NEG_X, "barrier", GREY);
        }
        if reveal && round.answer.is_some() {
            self.pair.draw_gap(canvas);
        }
    }

    fn working(&self, panel: &mut Panel) {
        let round = self.latest();
        match round.answer {
            Some(distance) if distance < TINY => panel.verdict("OVERLAP", true),
            Some(distance) => panel.verdict(format!("{} APART", num(distance)), false),
            None => panel.verdict("NOT DONE YET", false),
        }
        panel.heading(format!("Round {}", self.so_far().len()));
        panel.value("p", pair(round.p));
        panel.value("q", pair(round.q));
        panel.value("nearest", pair(round.nearest));
        panel.heading("Furthest towards the origin");
        panel.value("a's corner", pair(round.on_a));
        panel.value("less b's", pair(round.on_b));
        panel.value("new", pair(round.on_a - round.on_b));
        panel.heading("The distance is");
        panel.value("at most, to nearest", num(round.nearest.length()));
        panel.value("at least, to the barrier", num(round.at_least));
        panel.heading("Is it done?");
        let word = |yes: bool| if yes { "yes" } else { "no" };
        let is_found = round.nearest.length() - round.at_least < TINY;
        let is_held = !is_found && round.answer.is_some();
        panel.test("those two the same?", word(is_found), is_found);
        panel.test("origin in the triangle?", word(is_held), is_held);
    }

    fn words(&self) -> String {
        let (round, number) = (self.latest(), self.so_far().len());
        match round.answer {
            Some(distance) => {
                format!("Round {number} is the last: the distance is {}.", num(distance))
            }
            None => {
                format!("Round {number} finds a new corner at {}.", pair(round.on_a - round.on_b))
            }
        }
    }

    fn facts(&self, shared: Facts) -> Facts {
        let done = self.latest().answer.is_some();
        self.pair.facts(shared).count("round", self.so_far().len()).flag("done", done)
    }
}
