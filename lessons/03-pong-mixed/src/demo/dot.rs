//! The dot product: an arrow's shadow is the shadows of its two parts, end to end.

use canvas::colour::{BLUE, GREEN, GREY, INK, ORANGE, PURPLE, YELLOW};
use canvas::{Canvas, Vec2, vec2};
use player::{Facts, Input, Panel, Scene, SceneError, View, draw_handles, num, pair};

#[derive(Clone, PartialEq)]
pub struct Dot {
    start: Vec2,
    pub velocity: Vec2,
    /// The normal's direction, at any length.
    pub towards: Vec2,
    chosen: usize,
}

impl Dot {
    pub fn read(scene: &Scene) -> Result<Dot, SceneError> {
        let point = |key| scene.get(key)?.point();
        let (velocity, towards) = (point("velocity")?, point("towards")?);
        Ok(Dot { start: point("from")?, velocity, towards, chosen: 0 })
    }

    fn tips(&self) -> [Vec2; 2] {
        [self.start + self.velocity, self.start + self.towards]
    }

    pub fn update(&mut self, input: &Input) {
        let mut tips = self.tips();
        self.chosen = input.drag(&mut tips, self.chosen);
        if tips != self.tips() {
            [self.velocity, self.towards] = tips.map(|tip| tip - self.start);
        }
    }

    fn normal(&self) -> Vec2 {
        self.towards.normalize_or(Vec2::NEG_Y)
    }

    /// It is rounded as the panel rounds it, so that the number and the word agree.
    fn answer(&self) -> f32 {
        (self.velocity.dot(self.normal()) * 100.0).round() / 100.0
    }

    fn meaning(&self) -> &'static str {
        match self.answer() {
            0.0 => "going along",
            ..0.0 => "going in",
            _ => "leaving",
        }
    }
}

impl View for Dot {
    fn hint(&self) -> Option<&'static str> {
        Some("Drag either ring, or use the arrow keys (Space swaps rings).")
    }

    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        let (start, normal, [tip, _]) = (self.start, self.normal(), self.tips());
        let far = canvas.visible().size().length() + start.distance(canvas.visible().min);
        let (floor, deep) = (normal.perp() * far, normal * far);
        let ground = [start - floor, start + floor, start + floor - deep, start - floor - deep];
        canvas.fill_polygon(&ground, BLUE.faded(0.1));
        canvas.line(start - floor, start + floor, 2.0, BLUE);
        canvas.dashed(start - deep, start + deep, 1.0, GREEN);

        let bend = start + vec2(self.velocity.x, 0.0);
        let shadow = |point: Vec2| start + normal * normal.dot(point - start);
        if reveal {
            canvas.line(start, shadow(tip), 16.0, YELLOW);
        }
        let aside = normal.perp() * if normal.perp_dot(bend - start) > 0.0 { -1.0 } else { 1.0 };
        for (from, to, lane, colour) in [(start, bend, -4.0, PURPLE), (bend, tip, 4.0, GREY)] {
            canvas.line(from, to, 2.0, colour);
            if reveal {
                let lane = aside * canvas.points(lane);
                canvas.dashed(to, shadow(to), 1.0, colour);
                canvas.line(shadow(from) + lane, shadow(to) + lane, 4.0, colour);
            }
        }
        canvas.arrow(start, tip, 3.0, ORANGE);
        canvas.arrow(start, start + normal, 3.0, GREEN);
        draw_handles(canvas, &self.tips(), self.chosen);

        let out = vec2(self.velocity.x.signum(), -self.velocity.y.signum());
        canvas.label(tip, self.velocity.normalize_or_zero() * 1.3, "v", ORANGE);
        canvas.label(start + normal * 0.5, aside * 2.0, "n", GREEN);
        canvas.label((start + bend) / 2.0, out * Vec2::Y, "x part", PURPLE);
        canvas.label((bend + tip) / 2.0, out * Vec2::X, "y part", GREY);
        if reveal {
            let name = format!("shadow {}", num(self.answer()));
            canvas.label(shadow(tip), -aside * 1.3, &name, INK);
        }
    }

    fn working(&self, panel: &mut Panel) {
        let (v, n) = (self.velocity, self.normal());
        panel.verdict(self.meaning().to_uppercase(), self.answer() < 0.0);
        panel.heading("The arrows");
        panel.line(format!("v = {}", pair(v)));
        panel.line(format!("n = {}, of length 1", pair(n)));
        panel.heading("Shadows on n's line");
        panel.test(format!("x part: {} × {}", num(v.x), num(n.x)), num(v.x * n.x), false);
        panel.test(format!("y part: {} × {}", num(v.y), num(n.y)), num(v.y * n.y), false);
        panel.test("together: v · n", num(self.answer()), true);
    }

    fn words(&self) -> String {
        let (v, n, answer) = (pair(self.velocity), pair(self.normal()), num(self.answer()));
        format!("The shadow of {v} along {n} is {answer}: it is {}.", self.meaning())
    }

    fn facts(&self, shared: Facts) -> Facts {
        shared.point("normal", self.normal()).number("dot", self.answer())
    }
}
