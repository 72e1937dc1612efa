//! The game: sneak past the guards' torches to the gold.

use super::board;
use crate::{
    TileMap, can_see, move_box_on_map, point_in_circle, point_in_polygon, visible_polygon,
};
use canvas::colour::{INK, ORANGE, PAPER, PURPLE, YELLOW};
use canvas::{Canvas, Circle, Rect, Vec2};
use player::{Facts, Input, Panel, Scene, SceneError, View, WORLD, pair};
use std::rc::Rc;

const TILE: f32 = 40.0;
const HERO: Vec2 = Vec2::splat(20.0);
const HERO_SPEED: f32 = 3.0;
const GOLD_RADIUS: f32 = 22.0;
/// A guard turns when a wall is this close ahead, which keeps it in the middle of a row of tiles.
const LOOK_AHEAD: f32 = TILE / 2.0;
/// A torch swings this share of the way to its guard's heading in a tick.
const SWING: f32 = 0.05;
const BEAM_LENGTH: f32 = 170.0;
const BEAM_SPREAD: f32 = 80.0;
const MOST_GUARDS: usize = 20;

#[derive(Clone, PartialEq)]
struct Guard {
    place: Vec2,
    heading: Vec2,
    torch: Vec2,
}

#[derive(Clone, PartialEq)]
pub struct Game {
    map: Rc<TileMap>,
    start: Vec2,
    /// The middle of the hero.
    hero: Vec2,
    gold: Circle,
    guards: Vec<Guard>,
    /// Where the mouse is in the picture, while its button is down.
    pointer: Option<Vec2>,
    /// The guards wait for the hero's first step.
    has_begun: bool,
    caught: usize,
}

impl Game {
    pub fn read(scene: &Scene) -> Result<Game, SceneError> {
        let map = board::read(scene.get("map")?, TILE)?;
        let on_the_floor = |place: &Scene| match place.point()? {
            at if can_see(at, at, &map) => Ok(at),
            _ => Err(place.clash("is on a solid tile of", scene.get("map")?)),
        };
        let guards = scene.get("guards")?;
        if guards.list()?.len() > MOST_GUARDS {
            return Err(guards.error(format!("has too many guards; the limit is {MOST_GUARDS}")));
        }
        let guard = |it| Ok(Guard { place: on_the_floor(it)?, heading: Vec2::X, torch: Vec2::X });
        let guards = guards.list()?.iter().map(guard).collect::<Result<_, SceneError>>()?;
        let start = on_the_floor(scene.get("hero")?)?;
        let gold = Circle::new(on_the_floor(scene.get("gold")?)?, GOLD_RADIUS);
        let (map, hero) = (Rc::new(map), start);
        Ok(Game { map, start, hero, gold, guards, pointer: None, has_begun: false, caught: 0 })
    }

    pub fn update(&mut self, input: &Input) {
        if self.has_won() {
            if input.pressed {
                (self.hero, self.caught) = (self.start, 0);
            }
            return;
        }
        self.pointer = input.mouse.or(self.pointer).filter(|_| input.held);
        let led = self.pointer.map(|pointer| pointer + self.camera() - self.hero);
        let motion = led.map_or(input.arrows * HERO_SPEED, |way| way.clamp_length_max(HERO_SPEED));
        self.has_begun |= motion != Vec2::ZERO;
        if !self.has_begun {
            return;
        }
        self.hero = move_box_on_map(self.hero - HERO / 2.0, HERO, motion, &self.map).0 + HERO / 2.0;
        for guard in &mut self.guards {
            if !can_see(guard.place, guard.place + guard.heading * LOOK_AHEAD, &self.map) {
                guard.heading = guard.heading.perp();
            }
            if can_see(guard.place, guard.place + guard.heading, &self.map) {
                guard.place += guard.heading;
            }
            guard.torch = (guard.torch + guard.heading * SWING).normalize();
        }
        if self.guards.iter().any(|guard| point_in_polygon(self.hero, &self.light(guard))) {
            self.caught += usize::from(self.hero != self.start);
            self.hero = self.start;
        }
    }

    fn light(&self, guard: &Guard) -> Vec<Vec2> {
        let (far, aside) =
            (guard.place + guard.torch * BEAM_LENGTH, guard.torch.perp() * BEAM_SPREAD);
        visible_polygon(guard.place, &[far - aside, far + aside], &self.map)
    }

    fn has_won(&self) -> bool {
        point_in_circle(self.hero, self.gold)
    }

    fn camera(&self) -> Vec2 {
        (self.hero - WORLD.center()).min(board::far_corner(&self.map) - WORLD.max).max(Vec2::ZERO)
    }
}

impl View for Game {
    fn hint(&self) -> Option<&'static str> {
        Some(
            "Reach the gold, and keep out of the light. Use the arrow keys, or hold the mouse down.",
        )
    }

    fn draw(&self, canvas: &mut Canvas, _: bool) {
        canvas.clear(PAPER);
        let outside = canvas.look(WORLD, self.camera(), 1.0);
        board::draw(canvas, &self.map);
        for guard in &self.guards {
            canvas.fill_polygon(&self.light(guard), YELLOW.faded(0.6));
            canvas.circle(Circle::new(guard.place, 12.0), true, PURPLE);
        }
        canvas.fill_circle(self.gold, YELLOW);
        canvas.rect(Rect::around(self.hero, HERO), true, ORANGE);
        canvas.restore(outside);
        if self.has_won() {
            canvas.label(WORLD.center(), Vec2::ZERO, "You got it! Click or press Space", INK);
        }
    }

    fn working(&self, panel: &mut Panel) {
        panel.verdict(if self.has_won() { "YOU GOT IT" } else { "FIND THE GOLD" }, self.has_won());
        panel.heading("Is a wall between you and each guard?");
        for (guard, number) in self.guards.iter().zip(1..).take(8) {
            let is_hidden = !can_see(guard.place, self.hero, &self.map);
            panel.test(format!("guard {number}"), if is_hidden { "yes" } else { "no" }, false);
        }
        panel.line("");
        panel.value("times caught", self.caught.to_string());
    }

    fn words(&self) -> String {
        let (hero, gold) = (pair(self.hero.round()), pair(self.gold.center));
        match self.has_won() {
            true => format!("You got the gold. Times caught: {}.", self.caught),
            false => format!(
                "You are at {hero} and the gold is at {gold}. Times caught: {}.",
                self.caught
            ),
        }
    }

    fn facts(&self, shared: Facts) -> Facts {
        shared.point("hero", self.hero).count("caught", self.caught).flag("won", self.has_won())
    }
}
