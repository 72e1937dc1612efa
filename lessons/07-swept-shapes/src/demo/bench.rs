//! The first two views: one move of a box or a circle, against the grown obstacle.

use crate::{sweep_box, sweep_circle, wrong};
use canvas::colour::{BLUE, GREEN, GREY, INK, ORANGE, PURPLE, YELLOW};
use canvas::{Canvas, Circle, Hit, Rect, Vec2, vec2};
use collide::working::{enter_and_leave, grow};
use player::{Arrangement, Arrow, Facts, Input, Panel, Puzzle, View, num, pair};

#[derive(Clone, PartialEq)]
pub struct Bench {
    /// The moving box, or the moving circle's centre.
    mover: Rect,
    radius: Option<f32>,
    arrow: Arrow,
    obstacle: Rect,
}

impl Bench {
    pub fn with_box(mover: Rect, motion: Vec2, obstacle: Rect) -> Bench {
        Bench { mover, radius: None, arrow: Arrow::from_box(mover, motion), obstacle }
    }

    pub fn with_circle(circle: Circle, motion: Vec2, obstacle: Rect) -> Bench {
        let center = Rect::around(circle.center, Vec2::ZERO);
        Bench { radius: Some(circle.radius), ..Bench::with_box(center, motion, obstacle) }
    }

    pub fn update(&mut self, input: &Input) {
        self.mover = self.mover.shifted(self.arrow.update(input));
    }

    pub fn motion(&self) -> Vec2 {
        self.arrow.motion
    }

    pub fn add_mover(&self, keys: Arrangement) -> Arrangement {
        match self.circle() {
            Some(circle) => keys.circle("circle", circle),
            None => keys.rect("box", self.mover),
        }
    }

    fn circle(&self) -> Option<Circle> {
        Some(Circle::new(self.mover.min, self.radius?))
    }

    fn hit(&self) -> Option<Hit> {
        match self.circle() {
            Some(circle) => sweep_circle(circle, self.arrow.motion, self.obstacle),
            None => sweep_box(self.mover, self.arrow.motion, self.obstacle),
        }
    }

    /// The grown obstacle with square corners, measured from the arrow's start.
    fn grown(&self) -> Rect {
        grow(self.obstacle, self.mover).grown(self.radius.unwrap_or(0.0))
    }

    /// The corner that decides a circle's move, as a circle measured from the arrow's start.
    fn corner_ahead(&self) -> Option<Circle> {
        let (radius, motion) = (self.radius?, self.arrow.motion);
        let (enter, leave) = enter_and_leave(self.grown(), motion);
        let (time, obstacle) = (enter.max_element(), grow(self.obstacle, self.mover));
        let entry = motion * time;
        let nearest = entry.max(obstacle.min).min(obstacle.max);
        let enters = (0.0..leave.min_element().min(1.0)).contains(&time);
        (enters && nearest.x != entry.x && nearest.y != entry.y)
            .then_some(Circle::new(nearest, radius))
    }

    fn write_corner(&self, panel: &mut Panel, corner: Circle) {
        let (motion, radius) = (self.arrow.motion, corner.radius);
        let way = motion.normalize_or_zero();
        let (along, across) = (way.dot(corner.center), way.perp_dot(corner.center).abs());
        panel.heading("The corner, from the path");
        panel.line(format!("along = {}", num(along)));
        panel.line(format!("across = {}", num(across)));
        panel.heading("Is across less than the radius?");
        let answer = if across < radius { "yes" } else { "no" };
        panel.test(format!("{} < {}", num(across), num(radius)), answer, true);
        if across < radius {
            let short = (radius * radius - across * across).sqrt();
            panel.answer(format!("short = {}", num(short)));
            panel.answer(format!("distance = {} of {}", num(along - short), num(motion.length())));
        }
    }

    fn write_shadows(&self, panel: &mut Panel) {
        let (grown, motion) = (self.grown(), self.arrow.motion);
        let (enter, leave) = enter_and_leave(grown, motion);
        for (axis, name) in ["x", "y"].into_iter().enumerate() {
            let (min, max, motion) = (grown.min[axis], grown.max[axis], motion[axis]);
            let (near, far) = if motion > 0.0 { (min, max) } else { (max, min) };
            panel.heading(format!("In the shadow on {name}"));
            if motion == 0.0 {
                panel.line(if min < 0.0 && 0.0 < max {
                    "not moving: always in"
                } else {
                    "not moving: never in"
                });
                panel.line("");
            } else {
                panel.line(format!(
                    "enter = {} / {} = {}",
                    num(near),
                    num(motion),
                    num(enter[axis])
                ));
                panel.line(format!(
                    "leave = {} / {} = {}",
                    num(far),
                    num(motion),
                    num(leave[axis])
                ));
            }
        }
        panel.heading("Is it in both before it leaves one?");
        let in_both = enter.x < leave.y && enter.y < leave.x;
        let times = match enter.max_element().is_finite() && leave.min_element().is_finite() {
            true => format!("{} < {}", num(enter.max_element()), num(leave.min_element())),
            false => "in both at once?".to_string(),
        };
        panel.test(times, if in_both { "yes" } else { "no" }, in_both == self.hit().is_some());
        panel.inset(76.0);
    }
}

impl View for Bench {
    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        let (start, motion, hit) =
            (self.arrow.start, self.arrow.motion, self.hit().filter(|_| reveal));
        let (grown, visible) = (self.grown().shifted(start), canvas.visible());
        for corner in [grown.min, grown.max] {
            canvas.dashed(
                vec2(corner.x, visible.min.y),
                vec2(corner.x, visible.max.y),
                1.0,
                GREY.faded(0.6),
            );
            canvas.dashed(
                vec2(visible.min.x, corner.y),
                vec2(visible.max.x, corner.y),
                1.0,
                GREY.faded(0.6),
            );
        }
        let outline = match self.radius {
            Some(radius) => rounded(self.obstacle, radius),
            None => grown.corners().to_vec(),
        };
        canvas.fill_rect(self.obstacle, BLUE.faded(0.06));
        canvas.polygon(&outline, false, PURPLE);
        canvas.rect(self.obstacle, hit.is_some(), BLUE);

        let mut mover = |shift: Vec2, filled: bool, colour| match self.circle() {
            Some(circle) => {
                canvas.circle(Circle::new(circle.center + shift, circle.radius), filled, colour)
            }
            None => canvas.rect(self.mover.shifted(shift), filled, colour),
        };
        mover(Vec2::ZERO, false, ORANGE);
        if reveal {
            mover(motion * hit.map_or(1.0, |hit| hit.time), hit.is_some(), ORANGE.faded(0.7));
        }
        self.arrow.draw(canvas);
        let (enter, leave) = enter_and_leave(self.grown(), motion);
        let marks = [
            (enter.x, "x in", -1.0),
            (enter.y, "y in", 1.0),
            (leave.x, "x out", -1.0),
            (leave.y, "y out", 1.0),
        ];
        // A whole label's width or height, so that those on opposite sides keep clear.
        let across = (motion.perp().normalize_or_zero() * 2.0).round().clamp(-Vec2::ONE, Vec2::ONE);
        // "x in" keeps off the side that a round corner's normal leans to.
        let leans = |hit: Hit| hit.normal.x != 0.0 && hit.normal.dot(across) < 0.0;
        let across = if hit.is_some_and(leans) { -across } else { across };
        let marks = marks.into_iter().filter(|_| self.corner_ahead().is_none());
        for (time, name, side) in marks.filter(|mark| (0.0..=1.0).contains(&mark.0)) {
            canvas.dot(start + motion * time, 3.5, INK);
            canvas.label(start + motion * time, across * side, name, INK);
        }
        // A label steps aside for those before it, so the one that matters least comes last.
        canvas.label(vec2(grown.center().x, grown.min.y), Vec2::NEG_Y, "grown", PURPLE);
        if let Some(hit) = hit {
            let touch = start + motion * hit.time;
            canvas.arrow(touch, touch + hit.normal * canvas.points(48.0), 2.5, GREEN);
            canvas.cross(touch, INK);
        }
    }

    /// The stretch of the move that is spent in each shadow.
    fn draw_inset(&self, canvas: &mut Canvas) {
        let (enter, leave) = enter_and_leave(self.grown(), self.arrow.motion);
        let mut bar = |from: f32, to: f32, y: f32, height: f32, colour| {
            let place = |time: f32| 70.0 + 170.0 * time.clamp(-0.25, 1.3);
            canvas.fill_rect(
                Rect { min: vec2(place(from), y), max: vec2(place(to), y + height) },
                colour,
            );
        };
        bar(enter.max_element(), leave.min_element(), 4.0, 48.0, YELLOW.faded(0.7));
        bar(enter.x, leave.x, 12.0, 10.0, PURPLE);
        bar(enter.y, leave.y, 34.0, 10.0, PURPLE);
        canvas.text(vec2(6.0, 7.0), "x", 8.0, INK);
        canvas.text(vec2(6.0, 29.0), "y", 8.0, INK);
        for (x, name) in [(70.0, "time 0"), (240.0, "time 1")] {
            canvas.line(vec2(x, 4.0), vec2(x, 54.0), 1.0, INK);
            canvas.label(vec2(x, 52.0), Vec2::Y, name, GREY);
        }
    }

    fn working(&self, panel: &mut Panel) {
        let (grown, motion, hit) = (self.grown(), self.arrow.motion, self.hit());
        let (enter, leave) = enter_and_leave(grown, motion);
        panel.verdict(if hit.is_some() { "BLOCKED" } else { "FREE" }, hit.is_some());
        match self.corner_ahead() {
            Some(corner) => self.write_corner(panel, corner),
            None => self.write_shadows(panel),
        }
        let in_both = enter.x < leave.y && enter.y < leave.x;
        match hit {
            Some(hit) => {
                panel.answer(format!("time = {}", num(hit.time)));
                panel.answer(format!("normal = {}", pair(hit.normal)));
                if hit.normal.x != 0.0 && hit.normal.y != 0.0 {
                    panel.answer("It meets a round corner.");
                }
            }
            None if !in_both => {}
            None if enter.max_element() >= 1.0 => panel.answer("But the move is over by then."),
            None if self.radius.is_some() && enter.max_element() >= 0.0 => {
                panel.answer("But it does not reach the round corner.");
            }
            None => panel.answer("But it is not going further in."),
        }
    }

    fn words(&self) -> String {
        let shape = if self.radius.is_some() { "circle" } else { "box" };
        let result = self.hit().map_or("is free".to_string(), |hit| {
            format!("is blocked at time {} with normal {}", num(hit.time), pair(hit.normal))
        });
        format!(
            "The {shape} at {}, moving {}, {result}.",
            pair(self.arrow.start),
            pair(self.arrow.motion)
        )
    }

    fn facts(&self, facts: Facts) -> Facts {
        facts
            .point("position", self.arrow.start)
            .point("motion", self.arrow.motion)
            .number("time", self.hit().map(|hit| hit.time))
            .point("normal", self.hit().map(|hit| hit.normal))
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let claim =
            wrong::square_corners(self.circle()?, self.arrow.motion, self.obstacle).is_some();
        Some(Puzzle::touching(
            "\"To sweep a circle, grow the box by the radius and sweep the centre.\"",
            claim,
            self.hit().is_some(),
            if claim {
                "The grown shape has round corners. This path cuts only the square corner outside one."
            } else {
                // It also misses when it starts inside, but the corners are not to blame for that.
                ""
            },
        ))
    }
}

/// The outline of a box that has been grown by a circle.
fn rounded(rect: Rect, radius: f32) -> Vec<Vec2> {
    let mut outline = Vec::new();
    let mut from = Vec2::NEG_X;
    for corner in rect.corners() {
        let way = |step: u8| from.lerp(from.perp(), f32::from(step) / 12.0).normalize();
        outline.extend((0..=12).map(|step| corner + way(step) * radius));
        from = from.perp();
    }
    outline
}
