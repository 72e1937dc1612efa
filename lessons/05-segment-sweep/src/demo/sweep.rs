//! What the first two views share: one move among walls, with its side tests.

use crate::{Response, first_touch, nearest_hit, side, slide, wrong};
use canvas::colour::{BLUE, GREEN, GREY, INK, ORANGE, PURPLE};
use canvas::{Canvas, Hit, Segment, Vec2};
use collide::move_shape;
use player::{Facts, Panel, Puzzle, num, pair};

/// One move, and how it is to be handled.
#[derive(Clone, PartialEq)]
pub struct Sweep {
    pub path: Segment,
    pub walls: Vec<Segment>,
    pub slides: bool,
    /// False for the usual formula, which leaks.
    pub uses_sides: bool,
}

impl Sweep {
    fn touch(&self, wall: Segment) -> Option<f32> {
        if self.uses_sides {
            first_touch(self.path, wall)
        } else {
            wrong::usual_formula(self.path, wall)
        }
    }

    fn hit(&self) -> Option<Hit> {
        let noticed = self.walls.iter().any(|&wall| self.touch(wall).is_some());
        nearest_hit(self.path, &self.walls).filter(|_| noticed)
    }

    fn leaks(&self) -> bool {
        self.hit().is_none() && nearest_hit(self.path, &self.walls).is_some()
    }

    pub fn end(&self) -> Vec2 {
        let Segment { start, end } = self.path;
        match self.hit() {
            None => end,
            Some(_) if self.slides => slide(start, end - start, &self.walls),
            Some(_) => move_shape(start, end - start, &self.walls, |_| Response::Stop).position,
        }
    }

    /// The wall whose side tests are shown: the one that is hit, or else the closest to the tip.
    fn studied(&self) -> Option<(usize, Segment)> {
        let rank = |wall: Segment| {
            (first_touch(self.path, wall).unwrap_or(2.0), wall.at(0.5).distance(self.path.end))
        };
        let walls = self.walls.iter().copied().enumerate();
        walls.reduce(|best, next| if rank(next.1) < rank(best.1) { next } else { best })
    }

    pub fn draw(&self, canvas: &mut Canvas, reveal: bool, show_sides: bool) {
        let (path, studied) = (self.path, self.studied().filter(|_| show_sides));
        if let Some((_, wall)) = studied {
            let beyond =
                (wall.end - wall.start).normalize_or_zero() * canvas.visible().size().length();
            canvas.dashed(wall.start - beyond, wall.end + beyond, 1.0, BLUE.faded(0.5));
            // Left and right are as seen by someone who walks along the wall this way.
            canvas.arrow(wall.start, wall.end, 3.0, BLUE);
            let across = (wall.end - wall.start).perp().normalize_or_zero();
            for point in [path.start, path.end] {
                canvas.dashed(point, point - across * across.dot(point - wall.start), 1.0, PURPLE);
            }
        }
        for (wall, number) in self.walls.iter().zip(1..) {
            canvas.line(wall.start, wall.end, 3.0, BLUE);
            let out = (wall.end - wall.start).perp().normalize_or_zero();
            canvas.label(wall.at(0.25), -out, &format!("{number}"), BLUE);
        }
        if !reveal {
            return;
        }
        if let Some((_, wall)) = studied {
            let ends = [(wall, path, PURPLE), (path, wall, BLUE)];
            for (line, other, colour) in ends {
                let outwards = (other.end - other.start).normalize_or(Vec2::X) * 1.3;
                for (end, outwards) in [(other.start, -outwards), (other.end, outwards)] {
                    let side = side(line, end);
                    let lift = if side == 0.0 { Vec2::NEG_Y } else { Vec2::ZERO };
                    canvas.label(end, outwards + lift, side_name(side), colour);
                }
            }
        }
        for time in self.walls.iter().filter_map(|&wall| self.touch(wall)) {
            canvas.cross(path.at(time), GREY);
        }
        if let Some(hit) = self.hit() {
            let touch = path.at(hit.time);
            canvas.line(path.start, touch, 4.0, ORANGE.faded(0.6));
            canvas.line(touch, self.end(), 6.0, ORANGE.faded(0.6));
            let tip = touch + hit.normal * canvas.points(48.0);
            canvas.arrow(touch, tip, 2.5, GREEN);
            // The path often runs close to the normal, so the name goes on the far side from it.
            let aside = hit.normal.perp();
            let away = if aside.dot(path.start - touch) < 0.0 { aside } else { -aside };
            canvas.label(tip, hit.normal + away, "normal", GREEN);
            canvas.cross(touch, INK);
        }
        canvas.dot(self.end(), 5.0, ORANGE);
    }

    pub fn working(&self, panel: &mut Panel) {
        let hit = self.hit();
        let miss = if self.leaks() { "LEAKED THROUGH" } else { "CLEAR" };
        panel.verdict(if hit.is_some() { "HIT" } else { miss }, hit.is_some());
        let Some((index, wall)) = self.studied() else { return };
        let questions = [
            (format!("The path's ends, from wall {}", index + 1), wall, self.path),
            ("The wall's ends, from the path".to_string(), self.path, wall),
        ];
        for (heading, line, other) in questions {
            let (start, end) = (side(line, other.start), side(line, other.end));
            panel.heading(heading);
            panel.test(format!("start: side = {}", side_text(start)), side_name(start), false);
            panel.test(format!("end:   side = {}", side_text(end)), side_name(end), false);
            let split = start * end <= 0.0;
            panel.test(
                "opposite sides, or touching?",
                if split { "yes" } else { "no" },
                split == hit.is_some(),
            );
        }
        if let Some(hit) = hit {
            let (before, after) = (side(wall, self.path.start), side(wall, self.path.end));
            panel.line("");
            panel.answer(match before == after {
                true => format!("in line, so by shadows: time = {}", num(hit.time)),
                false => format!(
                    "time = {} / {} = {}",
                    side_text(before.abs()),
                    side_text((before - after).abs()),
                    (hit.time * 1000.0).round() / 1000.0
                ),
            });
            panel.answer(format!("normal = {}", pair(hit.normal)));
            panel.answer(format!("ends at {}", pair(self.end())));
        } else if self.leaks() {
            panel.line("");
            panel.answer("The side tests find a wall. The usual formula missed it.");
        } else if [self.path.start, self.path.end].iter().all(|&end| side(wall, end) == 0.0)
            && [wall.start, wall.end].iter().all(|&end| side(self.path, end) == 0.0)
        {
            panel.line("");
            panel.answer("All in one line, so sides cannot tell. The shadows have a gap.");
        }
    }

    pub fn words(&self) -> String {
        let path = format!("The path from {} to {}", pair(self.path.start), pair(self.path.end));
        match (self.hit(), self.studied()) {
            (Some(hit), Some((index, _))) => {
                format!(
                    "{path} hits wall {} at time {}. The point ends at {}.",
                    index + 1,
                    num(hit.time),
                    pair(self.end())
                )
            }
            _ if self.leaks() => format!("{path} leaks through a wall."),
            _ => format!("{path} is clear."),
        }
    }

    pub fn facts(&self, facts: Facts) -> Facts {
        facts
            .point("from", self.path.start)
            .point("to", self.path.end)
            .number("time", self.hit().map(|hit| hit.time))
            .point("normal", self.hit().map(|hit| hit.normal))
            .point("end", self.end())
            .flag("leaks", self.leaks())
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::touching(
            "\"A move hits a wall unless both of its ends are on the same side.\"",
            self.walls.iter().any(|&wall| wrong::changes_side(self.path, wall)),
            nearest_hit(self.path, &self.walls).is_some(),
            "That tests the endless line through the wall. You met it beyond the wall's end.",
        )
    }
}

fn side_name(side: f64) -> &'static str {
    match side {
        0.0 => "on it",
        ..0.0 => "left",
        _ => "right",
    }
}

/// A tiny value keeps its digits, since its sign is what matters.
fn side_text(side: f64) -> String {
    match side.abs() {
        1e-300..0.01 => format!("{side:.1e}"),
        100.0.. => format!("{side:.0}"),
        _ => num(side as f32),
    }
}
