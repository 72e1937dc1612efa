//! The cross product: a dot product with the wall's arrow, after a quarter turn.

use canvas::colour::{BLUE, GREEN, INK, ORANGE, YELLOW};
use canvas::{Canvas, Vec2};
use player::{Facts, Input, Panel, Scene, SceneError, View, draw_handles, num, pair};

#[derive(Clone, PartialEq)]
pub struct Cross {
    start: Vec2,
    pub point: Vec2,
    pub end: Vec2,
    chosen: usize,
}

impl Cross {
    pub fn read(scene: &Scene) -> Result<Cross, SceneError> {
        let [start, end, point] = ["from", "to", "point"].map(|key| scene.get(key)?.point());
        Ok(Cross { start: start?, point: point?, end: end?, chosen: 0 })
    }

    pub fn update(&mut self, input: &Input) {
        let mut tips = [self.point, self.end];
        self.chosen = input.drag(&mut tips, self.chosen);
        [self.point, self.end] = tips;
    }

    fn arrows(&self) -> (Vec2, Vec2) {
        (self.end - self.start, self.point - self.start)
    }

    fn answer(&self) -> f32 {
        let (along, to_point) = self.arrows();
        along.perp().dot(to_point)
    }

    fn meaning(&self) -> &'static str {
        match self.answer() {
            0.0 => "on the line",
            ..0.0 => "on the left",
            _ => "on the right",
        }
    }

    fn shadow(&self) -> f32 {
        let (along, to_point) = self.arrows();
        along.perp().normalize_or_zero().dot(to_point)
    }
}

impl View for Cross {
    fn hint(&self) -> Option<&'static str> {
        Some("Drag either ring, or use the arrow keys (Space swaps rings).")
    }

    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        let (start, (along, to_point)) = (self.start, self.arrows());
        let (way, right) = (along.normalize_or_zero(), along.perp().normalize_or_zero());
        let far = canvas.visible().size().length() + start.distance(canvas.visible().min);
        canvas.dashed(start - way * far, start + way * far, 1.0, BLUE);
        canvas.dashed(start - right * far, start + right * far, 1.0, GREEN);
        let foot = start + right * self.shadow();
        if reveal {
            canvas.line(start, foot, 12.0, YELLOW);
            canvas.dashed(self.point, foot, 1.0, INK);
        }
        canvas.arrow(start, self.end, 3.0, BLUE);
        canvas.arrow(start, start + along.perp(), 3.0, GREEN);
        canvas.arrow(start, self.point, 3.0, ORANGE);
        draw_handles(canvas, &[self.point, self.end], self.chosen);
        canvas.label(start + along * 0.6, -right, "along", BLUE);
        canvas.label(start + along.perp() * 0.6, -way * 1.3, "right", GREEN);
        canvas.label(self.point, to_point.normalize_or_zero() * 1.3, "to_point", ORANGE);
        if reveal {
            canvas.label(foot, -way * 1.3, &format!("shadow {}", num(self.shadow())), INK);
        }
    }

    fn working(&self, panel: &mut Panel) {
        let (along, to_point) = self.arrows();
        let right = along.perp();
        let times = |a: f32, b: f32| format!("{} × {}", num(a), num(b));
        panel.verdict(self.meaning().to_uppercase(), self.answer() == 0.0);
        panel.heading("The arrows");
        panel.line(format!("along    = {}", pair(along)));
        panel.line(format!("right    = {}", pair(right)));
        panel.line(format!("to_point = {}", pair(to_point)));
        panel.heading("right · to_point");
        let sum = format!("{} + {}", times(right.x, to_point.x), times(right.y, to_point.y));
        panel.test(sum, num(self.answer()), true);
        panel.heading("The shadow × the wall's length");
        panel.answer(format!("{} = {}", times(self.shadow(), along.length()), num(self.answer())));
    }

    fn words(&self) -> String {
        let (along, to_point) = self.arrows();
        let (answer, meaning) = (num(self.answer()), self.meaning());
        format!("The cross of {} and {} is {answer}: it is {meaning}.", pair(along), pair(to_point))
    }

    fn facts(&self, shared: Facts) -> Facts {
        shared.number("cross", self.answer())
    }
}
