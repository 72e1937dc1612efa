//! Running about in a level from Tiled.

use super::map::Map;
use super::{LAYER, SOLID, listed, yes_or_no};
use canvas::colour::{BLUE, GREEN, GREY, ORANGE, YELLOW};
use canvas::{Canvas, Circle, Colour, Rect, Vec2, vec2};
use collide::{BodyRules, Shape, boxes_overlap, sides, step_body_with};
use player::{Facts, Input, Panel, View, WORLD, pair};

/// The panel has room for this many layers, and for this many letters of a name.
const LAYERS_SHOWN: usize = 6;
const LETTERS: usize = 18;
const MOST_DRAWN: usize = 3000;

#[derive(Clone, PartialEq)]
pub struct Run {
    pub map: Map,
    chosen: usize,
    refusal: Option<String>,
    hero: Rect,
    speed_y: f32,
    ground: Option<usize>,
    wall: Option<usize>,
}

pub fn short(name: &str) -> String {
    name.chars().take(LETTERS).collect()
}

impl Run {
    pub fn new(map: Map) -> Run {
        Run {
            hero: map.start(),
            map,
            chosen: 0,
            refusal: None,
            speed_y: 0.0,
            ground: None,
            wall: None,
        }
    }

    pub fn layer(&self) -> Option<&str> {
        self.map.level.layers.get(self.chosen).map(String::as_str)
    }

    /// A larger hero runs and jumps further, and is seen from further off.
    fn scale(&self) -> f32 {
        self.hero.size().y / 24.0
    }

    pub fn update(&mut self, input: &Input) {
        let count = self.map.level.layers.len().max(1) as i32;
        self.chosen = (self.chosen as i32 + input.turn(LAYER)).rem_euclid(count) as usize;
        match self.layer().filter(|_| input.flip(SOLID, false)).map(|it| self.map.toggled(it)) {
            Some(Ok(map)) => (self.map, self.ground, self.refusal) = (map, None, None),
            Some(Err(why)) => self.refusal = Some(why),
            None => {}
        }
        // A click puts the hero there, so that no map can leave it stuck.
        if let Some(mouse) = input.mouse.filter(|_| input.pressed) {
            let to = self.area().min + mouse * self.scale();
            (self.hero, self.speed_y, self.ground) =
                (self.hero.shifted(to - self.hero.center()), 0.0, None);
        }
        let jumps = self.ground.is_some() && input.arrows.y < 0.0;
        self.speed_y = if jumps { -9.0 } else { f32::min(self.speed_y + 0.5, 16.0) };
        let mut rules = BodyRules::default();
        rules.drops = input.arrows.y > 0.0;
        let motion = vec2(3.0 * input.arrows.x, self.speed_y) * self.scale();
        let step = step_body_with(self.hero, motion, self.ground, &self.map.level.world, rules);
        (self.hero, self.ground, self.wall) = (step.body, step.ground, step.wall);
        if step.ground.is_some() || step.ceiling.is_some() {
            self.speed_y = 0.0;
        }
        if step.crushed || self.hero.min.y > self.map.level.bounds.max.y + 100.0 * self.scale() {
            (self.hero, self.speed_y, self.ground) = (self.map.start(), 0.0, None);
        }
    }

    /// The part of the map that is on show. It stays inside a map that is large enough.
    fn area(&self) -> Rect {
        let (size, all) = (WORLD.size() * self.scale(), self.map.level.bounds.grown(16.0));
        let half = size.min(all.size()) / 2.0;
        let inside = self.hero.center().min(all.max - half).max(all.min + half);
        Rect::around(inside.max(self.hero.max - size / 2.0).min(self.hero.min + size / 2.0), size)
    }

    fn near(&self) -> Vec<usize> {
        self.map.level.world.touching(self.hero.grown(16.0 * self.scale()))
    }

    fn draw_shape(&self, canvas: &mut Canvas, shape: &Shape, filled: bool, colour: Colour) {
        let (corner, scale) = (self.area().min, self.scale());
        let corners: Vec<Vec2> = shape.corners().iter().map(|&it| (it - corner) / scale).collect();
        let radius = shape.radius() / scale;
        if radius == 0.0 {
            return canvas.polygon(&corners, filled, colour);
        }
        corners.iter().for_each(|&it| canvas.circle(Circle::new(it, radius), filled, colour));
        for side in sides(&corners) {
            let out = (side.end - side.start).perp().normalize_or_zero() * radius;
            canvas.line(side.start + out, side.end + out, 2.0, colour);
        }
    }
}

impl View for Run {
    fn draw(&self, canvas: &mut Canvas, _reveal: bool) {
        let (level, area, near) = (&self.map.level, self.area(), self.near());
        let scenery = level
            .objects
            .iter()
            .filter(|it| it.solids.is_empty() && boxes_overlap(it.bounds, area));
        for object in scenery.take(MOST_DRAWN) {
            let colour = if object.class == "coin" { YELLOW } else { GREY.faded(0.5) };
            object
                .shapes
                .iter()
                .for_each(|shape| self.draw_shape(canvas, shape, colour == YELLOW, colour));
        }
        for number in level.world.touching(area).into_iter().take(MOST_DRAWN) {
            let Some(solid) = level.world.solid(number) else { continue };
            let colour = if near.contains(&number) { GREEN } else { BLUE };
            self.draw_shape(canvas, &solid.shape(), !solid.one_way, colour);
        }
        let [min, max] = [self.hero.min, self.hero.max].map(|it| (it - area.min) / self.scale());
        canvas.fill_rect(Rect { min, max }, ORANGE);
    }

    fn working(&self, panel: &mut Panel) {
        match self.ground {
            Some(number) => panel.verdict(format!("ON SOLID {number}"), true),
            None => panel.verdict("IN THE AIR", false),
        }
        panel.heading("step_body (lesson 13)");
        panel.test("near it, in green", listed(&self.near()), false);
        panel.test("ground", listed(self.ground.as_slice()), self.ground.is_some());
        panel.test("wall", listed(self.wall.as_slice()), false);
        panel.heading(format!("Is it solid, in {}?", short(&self.map.name)));
        if let Some(why) = &self.refusal {
            panel.line(why);
        }
        let first = self.chosen / LAYERS_SHOWN * LAYERS_SHOWN;
        for (at, name) in self.map.level.layers.iter().enumerate().skip(first).take(LAYERS_SHOWN) {
            let (mark, is_ticked) =
                (if at == self.chosen { '>' } else { ' ' }, self.map.is_ticked(name));
            let tick = if is_ticked { 'x' } else { ' ' };
            panel.value(format!("{mark} [{tick}] {}", short(name)), yes_or_no(is_ticked));
        }
        if self.map.level.layers.len() > LAYERS_SHOWN {
            panel.line(format!("Layer {} of {}", self.chosen + 1, self.map.level.layers.len()));
        }
    }

    fn words(&self) -> String {
        let doing =
            self.ground.map_or("is in the air".into(), |it| format!("stands on solid {it}"));
        let layers =
            if self.map.ticked.is_empty() { "none".into() } else { self.map.ticked.join(", ") };
        format!("The hero {doing}, at {}. The solid layers are: {layers}.", pair(self.hero.min))
    }

    fn facts(&self, shared: Facts) -> Facts {
        let layers = self.map.ticked.iter().map(|it| Facts::new().text("name", it.as_str()));
        shared
            .text("map", self.map.name.as_str())
            .point("hero", self.hero.min)
            .number("ground", self.ground.map(|it| it as f32))
            .list("solid_layers", layers)
    }
}
