//! A round player who slides along walls at any angle.

use super::draw_capsule;
use crate::Capsule;
use canvas::colour::{BLUE, GREEN, GREY, INK, ORANGE, PURPLE};
use canvas::{Canvas, Circle, Segment, Vec2};
use collide::{Bump, Response, move_shape};
use player::{Facts, Input, Panel, Scene, SceneError, View, WORLD, num, pair};

/// Each wall is drawn with a capsule round it, which takes time.
const MOST_WALLS: usize = 100;

#[derive(Clone, PartialEq)]
pub struct Walk {
    pub player: Circle,
    speed: f32,
    /// The scene's walls, and then the four edges of the world.
    walls: Vec<Segment>,
    goal: Option<Vec2>,
    motion: Vec2,
    bumps: Vec<Bump>,
}

impl Walk {
    pub fn read(scene: &Scene) -> Result<Walk, SceneError> {
        let list = scene.get("walls")?;
        if list.list()?.len() > MOST_WALLS {
            return Err(list.error(format!("has too many walls; the limit is {MOST_WALLS}")));
        }
        let (mut walls, corners) = (list.each(Scene::segment)?, WORLD.corners());
        walls.extend((0..4).map(|side| Segment::new(corners[side], corners[(side + 1) % 4])));
        let (player, speed) =
            (scene.get("player")?.circle()?, scene.get("speed")?.number(0.0, 5000.0)?);
        Ok(Walk { player, speed, walls, goal: None, motion: Vec2::ZERO, bumps: Vec::new() })
    }

    pub fn update(&mut self, input: &Input) {
        self.goal = input.mouse.or(self.goal).filter(|_| input.arrows == Vec2::ZERO);
        self.motion = match self.goal {
            Some(goal) => (goal - self.player.center).clamp_length_max(self.speed),
            None => input.arrows.normalize_or_zero() * self.speed,
        };
        self.bumps.clear();
        let moved = move_shape(self.player, self.motion, &self.walls, |bump| {
            self.bumps.push(bump);
            Response::Slide
        });
        self.player.center = moved.position;
    }
}

impl View for Walk {
    fn hint(&self) -> Option<&'static str> {
        Some("Lead the player with the mouse or the arrow keys.")
    }

    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        let Circle { center, radius } = self.player;
        for &spine in &self.walls[..self.walls.len() - 4] {
            draw_capsule(canvas, Capsule { spine, radius }, false, PURPLE.faded(0.35));
        }
        for wall in &self.walls {
            canvas.line(wall.start, wall.end, 4.0, BLUE);
        }
        if let Some(goal) = self.goal {
            canvas.dashed(center, goal, 1.0, GREY);
        }
        canvas.circle(self.player, reveal && !self.bumps.is_empty(), ORANGE);
        for bump in self.bumps.iter().filter(|_| reveal) {
            canvas.arrow(center, center + bump.normal * (radius + 24.0), 2.5, GREEN);
        }
        canvas.dot(center, 3.0, INK);
    }

    fn working(&self, panel: &mut Panel) {
        let touching = !self.bumps.is_empty();
        panel.verdict(if touching { "AGAINST A WALL" } else { "FREE" }, touching);
        panel.value("motion", pair(self.motion));
        panel.heading("What it met in this tick");
        for bump in self.bumps.iter().take(4) {
            panel.answer(format!("wall {}, at time {}", bump.index, num(bump.time)));
            panel.answer(format!("normal = {}", pair(bump.normal)));
        }
    }

    fn words(&self) -> String {
        let state = if self.bumps.is_empty() { "free" } else { "against a wall" };
        format!("The player is at {}, {state}.", pair(self.player.center))
    }

    fn facts(&self, facts: Facts) -> Facts {
        facts.point("position", self.player.center).count("bumps", self.bumps.len())
    }
}
