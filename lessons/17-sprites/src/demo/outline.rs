//! A shot at the ground: tested against its mask where it lands, and swept against its outlines.

use super::SLACK;
use super::pair::{Pair, size};
use canvas::colour::{GREEN, INK, PURPLE};
use canvas::{Canvas, Hit, Segment, Vec2, vec2};
use collide::{nearest_hit, sides};
use player::{Facts, Input, Panel, Scene, SceneError, View, draw_handles, num, pair};
use std::rc::Rc;

const SLACKS: [f32; 6] = [0.0, 0.5, 1.0, 2.0, 4.0, 8.0];
/// More corners than this get no dots, and more sides than that are not drawn.
const MOST_DOTS: usize = 300;
const MOST_DRAWN: usize = 6000;

#[derive(Clone, PartialEq)]
pub struct Outline {
    pair: Pair,
    pub slack: f32,
    walls: Rc<[Segment]>,
    /// The shot's start and end, in the ground's pixels, and the one that the arrow keys move.
    ends: [Vec2; 2],
    chosen: usize,
}

impl Outline {
    pub fn read(scene: &Scene, pair: Pair) -> Result<Outline, SceneError> {
        let (path, slack) = (scene.get("path")?.segment()?, scene.get("slack")?.number(0.0, 8.0)?);
        let ends = [path.start, path.end].map(Vec2::floor);
        let mut outline = Outline { pair, slack, walls: [].into(), ends, chosen: 1 };
        outline.trace();
        Ok(outline)
    }

    pub fn replace(&mut self, pair: Pair) {
        self.ends = [vec2(-2.0, 0.0), (size(&pair.ground) / 2.0).floor()];
        self.pair = pair;
        self.trace();
    }

    fn trace(&mut self) {
        self.walls =
            self.pair.ground.outlines(self.slack).iter().flat_map(|it| sides(it)).collect();
    }

    pub fn path(&self) -> Segment {
        Segment::new(self.ends[0], self.ends[1])
    }

    /// The shot goes from the middle of one pixel to the middle of another.
    fn handles(&self) -> [Vec2; 2] {
        self.ends.map(|end| self.pair.shown(end + 0.5))
    }

    pub fn update(&mut self, input: &Input) {
        let slack = input.dial(SLACK, self.slack, &SLACKS);
        if std::mem::replace(&mut self.slack, slack) != slack {
            self.trace();
        }
        let (mut by_pixels, mut handles) = (input.clone(), self.handles());
        by_pixels.nudge = input.nudge.clamp(Vec2::NEG_ONE, Vec2::ONE) * self.pair.cell().max(1.0);
        self.chosen = by_pixels.drag(&mut handles, self.chosen);
        if handles != self.handles() {
            self.ends[self.chosen] = self.pair.pointed_at(handles[self.chosen]).floor();
        }
    }

    fn lands_in_it(&self) -> bool {
        self.pair.ground.get(self.ends[1].x as i32, self.ends[1].y as i32)
    }

    fn hit(&self) -> Option<Hit> {
        nearest_hit(Segment::new(self.ends[0] + 0.5, self.ends[1] + 0.5), &self.walls)
    }
}

impl View for Outline {
    fn hint(&self) -> Option<&'static str> {
        Some("Drag the ends of the shot. D straightens the outline. V goes on to the next view.")
    }

    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        self.pair.draw_paper(canvas);
        self.pair.draw_ground(canvas);
        for wall in self.walls.iter().take(MOST_DRAWN) {
            canvas.line(self.pair.shown(wall.start), self.pair.shown(wall.end), 2.0, PURPLE);
            if self.walls.len() <= MOST_DOTS {
                canvas.dot(self.pair.shown(wall.start), 3.0, PURPLE);
            }
        }
        let [from, to] = self.handles();
        canvas.arrow(from, to - (to - from).clamp_length_max(7.0), 1.5, INK);
        if let Some(hit) = self.hit().filter(|_| reveal) {
            let at = from.lerp(to, hit.time);
            canvas.arrow(at, at + hit.normal * 60.0, 3.0, GREEN);
        }
        draw_handles(canvas, &[from, to], self.chosen);
    }

    fn working(&self, panel: &mut Panel) {
        let (hit, lands) = (self.hit(), self.lands_in_it());
        let verdict = match (hit, lands) {
            (_, true) => "HIT",
            (Some(_), false) => "THE MASK MISSES IT",
            (None, false) => "CLEAR",
        };
        panel.verdict(verdict, hit.is_some() || lands);
        panel.heading("The mask, where the shot lands");
        panel.test(
            format!("pixel {}", pair(self.ends[1])),
            if lands { "solid" } else { "empty" },
            lands,
        );
        panel.heading("The outline, swept");
        panel.value("slack", num(self.slack));
        panel.value("corners", self.walls.len().to_string());
        panel.test("time", hit.map_or("no hit".into(), |it| num(it.time)), hit.is_some());
        panel.test("normal", hit.map_or("none".into(), |it| pair(it.normal)), false);
        if self.walls.len() > MOST_DRAWN {
            panel.line(format!("Only {MOST_DRAWN} sides are drawn."));
        }
        self.pair.add_note(panel);
    }

    fn words(&self) -> String {
        let pixel = if self.lands_in_it() { "a solid" } else { "an empty" };
        let sweep = self.hit().map_or("misses the outline".into(), |hit| {
            format!("hits the outline at time {}, with normal {}", num(hit.time), pair(hit.normal))
        });
        format!("The shot lands on {pixel} pixel, and {sweep}. Corners: {}.", self.walls.len())
    }

    fn facts(&self, shared: Facts) -> Facts {
        let facts = shared.flag("lands", self.lands_in_it()).count("corners", self.walls.len());
        facts
            .number("time", self.hit().map(|it| it.time))
            .point("normal", self.hit().map(|it| it.normal))
    }
}
