//! The game: blast your way down to the gems.

use super::picture::{from_lines, paint};
use crate::Mask;
use canvas::colour::{BLUE, GREEN, INK, ORANGE, PAPER, PURPLE, YELLOW};
use canvas::{Canvas, Colour, Vec2, vec2};
use collide::{bounce, turned};
use player::{Facts, Input, Panel, Scene, SceneError, View, pair};
use std::rc::Rc;

/// How large a pixel is drawn.
const CELL: f32 = 4.0;
const START: Vec2 = vec2(76.0, 20.0);
/// The furthest that the ship can go.
const FURTHEST: Vec2 = vec2(151.0, 115.0);
/// A blast shows for this many ticks.
const FLASH: usize = 10;

#[derive(PartialEq)]
struct Rules {
    gravity: f32,
    bounce: f32,
    fuse: usize,
    ship: Mask,
    bomb: Mask,
    blast: Mask,
    gem: Mask,
}

#[derive(Clone, PartialEq)]
pub struct Game {
    rules: Rc<Rules>,
    ground: Mask,
    ship: Vec2,
    /// Where the mouse is, while its button is down.
    pointer: Option<Vec2>,
    bomb: Vec2,
    velocity: Vec2,
    /// The ticks until the blast is over, and there can be another bomb.
    fuse: usize,
    normal: Option<Vec2>,
    gems: Vec<Vec2>,
    blown: usize,
}

fn disc(radius: usize) -> Mask {
    let from_center = |x: usize, y: usize| vec2(x as f32, y as f32) + 0.5 - radius as f32;
    Mask::from_fn(2 * radius, 2 * radius, |x, y| from_center(x, y).length() < radius as f32)
}

/// A sine that has the same bits on every computer.
fn sine(angle: f32) -> f32 {
    turned(&[Vec2::X], Vec2::ZERO, angle)[0].y
}

fn pixel(place: Vec2) -> (i32, i32) {
    (place.x.floor() as i32, place.y.floor() as i32)
}

impl Game {
    pub fn read(scene: &Scene) -> Result<Game, SceneError> {
        let rules = Rules {
            gravity: scene.get("gravity")?.number(0.0, 1.0)?,
            bounce: scene.get("bounce")?.number(0.0, 1.0)?,
            fuse: scene.get("fuse")?.whole(1, 600)?,
            ship: from_lines(&["...###...", "..#####..", "#########", "#########", ".#.....#."]),
            bomb: disc(2),
            blast: disc(scene.get("blast")?.whole(1, 60)?),
            gem: from_lines(&[".###.", "#####", ".###.", "..#.."]),
        };
        let top = |x: usize| 70.0 + 8.0 * sine(x as f32 / 14.0) + 2.0 * sine(x as f32 / 5.0);
        let tops: Vec<usize> = (0..160).map(|x| top(x) as usize).collect();
        Ok(Game {
            rules: rules.into(),
            ground: Mask::from_fn(160, 120, |x, y| y >= tops[x]),
            ship: START,
            pointer: None,
            bomb: Vec2::ZERO,
            velocity: Vec2::ZERO,
            fuse: 0,
            normal: None,
            gems: scene.get("gems")?.each(Scene::point)?.into_iter().map(Vec2::floor).collect(),
            blown: 0,
        })
    }

    pub fn update(&mut self, input: &Input) {
        let rules = self.rules.clone();
        self.pointer = input.mouse.or(self.pointer).filter(|_| input.held);
        let towards = |mouse: Vec2| (mouse / CELL).floor() - vec2(4.0, 2.0) - self.ship;
        let way = self.pointer.map_or(input.arrows, towards).clamp(Vec2::NEG_ONE, Vec2::ONE);
        if input.pressed && self.fuse == 0 {
            (self.bomb, self.velocity) = (self.ship + vec2(3.0, 0.0), way * 0.6);
            self.fuse = rules.fuse + FLASH;
        }
        for axis in [Vec2::X, Vec2::Y] {
            let next = (self.ship + way * axis).clamp(Vec2::ZERO, FURTHEST);
            if self.ground.overlap(&rules.ship, pixel(next)).is_none() {
                self.ship = next;
            }
        }
        if self.fuse > FLASH {
            self.velocity = (self.velocity + vec2(0.0, rules.gravity)).clamp_length_max(1.0);
            match self.ground.normal(&rules.bomb, pixel(self.bomb + self.velocity)) {
                Some(normal) => {
                    self.velocity = bounce(self.velocity, normal) * rules.bounce;
                    self.normal = Some(normal);
                }
                None => self.bomb += self.velocity,
            }
        } else if self.fuse > 0 {
            self.blown += self.ground.overlap_count(&rules.blast, pixel(self.blast()));
            self.ground.erase(&rules.blast, pixel(self.blast()));
            if rules.blast.overlap(&rules.ship, pixel(self.ship - self.blast())).is_some() {
                self.ship = START;
            }
        }
        self.fuse = self.fuse.saturating_sub(1);
        self.gems.retain(|&gem| rules.gem.overlap(&rules.ship, pixel(self.ship - gem)).is_none());
    }

    fn blast(&self) -> Vec2 {
        self.bomb.floor() + 2.0 - (self.rules.blast.width() / 2) as f32
    }
}

impl View for Game {
    fn hint(&self) -> Option<&'static str> {
        Some(
            "The arrow keys fly, and Space throws a bomb. Or press to throw, and hold to fly. \
             Keep clear of the blast.",
        )
    }

    fn draw(&self, canvas: &mut Canvas, _: bool) {
        canvas.clear(PAPER);
        let mut show = |mask: &Mask, place: Vec2, colour: Colour| {
            paint(canvas, mask, place.floor() * CELL, CELL, colour);
        };
        show(&self.ground, Vec2::ZERO, BLUE);
        self.gems.iter().for_each(|&gem| show(&self.rules.gem, gem, YELLOW));
        show(&self.rules.ship, self.ship, ORANGE);
        if self.fuse >= FLASH {
            show(&self.rules.bomb, self.bomb, INK);
        } else if self.fuse > 0 {
            show(&self.rules.blast, self.blast(), PURPLE.faded(self.fuse as f32 / FLASH as f32));
        }
        if self.gems.is_empty() {
            canvas.label(vec2(320.0, 24.0), Vec2::ZERO, "You win!", GREEN);
        }
    }

    fn working(&self, panel: &mut Panel) {
        panel.verdict(
            if self.gems.is_empty() { "YOU WIN" } else { "DIGGING" },
            self.gems.is_empty(),
        );
        panel.value("gems left", self.gems.len().to_string());
        panel.heading("The ground's pixels");
        panel.value("solid", self.ground.count().to_string());
        panel.value("blown away", self.blown.to_string());
        panel.heading("The bomb");
        panel.value("fuse", self.fuse.saturating_sub(FLASH).to_string());
        panel.value("its last normal", self.normal.map_or("none".into(), pair));
    }

    fn words(&self) -> String {
        let (ship, gems, blown) = (pair(self.ship), self.gems.len(), self.blown);
        format!("The ship is at {ship}. Gems left: {gems}. Pixels blown away: {blown}.")
    }

    fn facts(&self, shared: Facts) -> Facts {
        let facts = shared.point("ship", self.ship).count("gems", self.gems.len());
        facts.count("solid", self.ground.count()).count("blown", self.blown)
    }
}
