//! What the views share: solids read from a scene, and the keys that move a hero.

use crate::Solid;
use canvas::colour::{BLUE, GREEN, PURPLE};
use canvas::{Canvas, Rect, Vec2, vec2};
use player::{Input, Scene, SceneError};
use separating_axes::is_convex;

const MOST_SOLIDS: usize = 100;
const MOST_IN_ALL: usize = 500;
const MOST_CORNERS: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub struct Pace {
    pub run: f32,
    pub jump: f32,
    pub gravity: f32,
}

impl Pace {
    pub fn read(scene: &Scene) -> Result<Pace, SceneError> {
        Ok(Pace {
            run: scene.get("run")?.number(0.1, 200.0)?,
            jump: scene.get("jump")?.number(0.0, 200.0)?,
            gravity: scene.get("gravity")?.number(0.01, 20.0)?,
        })
    }
}

#[derive(Clone, PartialEq)]
pub struct Level {
    pub solids: Vec<Solid>,
    /// Each solid's motion on its way out.
    speeds: Vec<Vec2>,
    tick: u32,
}

fn read_solid(scene: &Scene) -> Result<Solid, SceneError> {
    let mut solid = match scene.maybe("box") {
        Some(keys) if keys.list().is_err() => Solid::new(&keys.rect()?.corners()),
        Some(numbers) => match numbers.each(|it| it.number(-100_000.0, 100_000.0))?[..] {
            [x, y, width, height] if width >= 0.0 && height >= 0.0 => {
                Solid::new(&Rect::new(x, y, width, height).corners())
            }
            _ => return Err(numbers.error("must be [x, y, width, height], with no size below 0")),
        },
        None => Solid::new(&scene.get("corners")?.polygon()?),
    };
    if solid.corners.len() > MOST_CORNERS {
        return Err(scene.error(format!("has too many corners; the limit is {MOST_CORNERS}")));
    } else if !is_convex(&solid.corners) {
        return Err(scene.error("has a dent, or crosses itself. Cut it into convex pieces"));
    }
    solid.motion = scene.maybe("speed").map_or(Ok(Vec2::ZERO), Scene::point)?;
    solid.one_way = scene.maybe("one_way").map_or(Ok(false), Scene::flag)?;
    solid.layers = scene.maybe("layers").map_or(Ok(1), |it| it.whole(0, 255))? as u32;
    Ok(solid)
}

impl Level {
    /// Reads `solids`, and adds a wall beyond each side of the world.
    pub fn read(scene: &Scene) -> Result<Level, SceneError> {
        let list = scene.get("solids")?;
        if list.list()?.len() > MOST_SOLIDS {
            return Err(list.error(format!("has too many solids; the limit is {MOST_SOLIDS}")));
        }
        let mut solids = list.each(read_solid)?;
        if solids.iter().map(|it| it.corners.len()).sum::<usize>() > MOST_IN_ALL {
            return Err(
                list.error(format!("has too many corners; the limit is {MOST_IN_ALL} in all"))
            );
        }
        let walls = [-42.0, 642.0].map(|x| Rect::new(x, -2000.0, 40.0, 3000.0));
        solids.extend(walls.map(|wall| Solid::new(&wall.corners())));
        Ok(Level { speeds: solids.iter().map(|solid| solid.motion).collect(), solids, tick: 0 })
    }

    /// Moves the solids, and sets their next motions: out, a rest, back, and another rest.
    pub fn advance(&mut self) {
        self.tick = (self.tick + 1) % 320;
        let way = match self.tick {
            0..100 => 1.0,
            160..260 => -1.0,
            _ => 0.0,
        };
        for (solid, &speed) in self.solids.iter_mut().zip(&self.speeds) {
            solid.advance();
            solid.motion = speed * way;
        }
    }

    /// A one-way solid is only an outline. One that moves is purple.
    pub fn draw(&self, canvas: &mut Canvas) {
        for (solid, &speed) in self.solids.iter().zip(&self.speeds).rev().skip(2) {
            let still = if solid.layers == 1 { BLUE } else { GREEN };
            let colour = if speed == Vec2::ZERO { still } else { PURPLE };
            canvas.polygon(&solid.corners, !solid.one_way, colour);
        }
    }
}

/// Turns the keys, or a held mouse, into a direction for the hero.
#[derive(Clone, Default, PartialEq)]
pub struct Pad {
    pointer: Option<Vec2>,
}

impl Pad {
    pub fn read(&mut self, input: &Input, hero: Rect) -> Vec2 {
        self.pointer = input.mouse.or(self.pointer).filter(|_| input.held);
        let Some(pointer) = self.pointer else {
            // With no pointer, it is Space that is held.
            return vec2(input.arrows.x, if input.held { -1.0 } else { input.arrows.y });
        };
        let away = pointer - hero.center();
        Vec2::select(away.abs().cmpgt(vec2(10.0, 40.0)), away.signum(), Vec2::ZERO)
    }
}
