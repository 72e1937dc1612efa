//! A world's three questions, and the lessons that answer them.

use super::{ONLY, listed, yes_or_no};
use canvas::colour::{BLUE, GREEN, GREY, INK, ORANGE, YELLOW};
use canvas::{Canvas, Circle, Hit, Rect, Segment, Vec2};
use collide::{Solid, Solids, World, boxes_overlap};
use player::{Facts, Input, Panel, Scene, SceneError, Switch, View, num};

const WALLS: u32 = 1;
const COINS: u32 = 2;
/// Each solid is labelled, so there is room for only so many.
const MOST_SOLIDS: usize = 12;

#[derive(Clone, PartialEq)]
pub struct Ask {
    solids: Vec<Solid>,
    pub rect: Rect,
    eye: Vec2,
    pub only: Switch<u32>,
}

struct Answers {
    near: Vec<usize>,
    touching: Vec<usize>,
    fits: bool,
    ray: Option<(Hit, usize)>,
}

impl Ask {
    pub fn read(scene: &Scene) -> Result<Ask, SceneError> {
        let mut solids: Vec<Solid> =
            scene.get("walls")?.each(Scene::polygon)?.iter().map(Solid::from).collect();
        for coin in scene.get("coins")?.each(Scene::circle)? {
            let mut solid = Solid::from(coin);
            solid.layers = COINS;
            solids.push(solid);
        }
        if solids.len() > MOST_SOLIDS {
            let cause = format!(
                "and the coins make {} solids, and the limit is {MOST_SOLIDS}",
                solids.len()
            );
            return Err(scene.get("walls")?.clash(&cause, scene.get("coins")?));
        }
        let only = Switch::read(
            scene.get("only")?,
            &[("all", WALLS | COINS), ("walls", WALLS), ("coins", COINS)],
        )?;
        Ok(Ask { solids, rect: scene.get("box")?.rect()?, eye: scene.get("eye")?.point()?, only })
    }

    pub fn update(&mut self, input: &Input) {
        self.rect = input.steer_box(self.rect);
        self.only.turn(input.turn(ONLY));
    }

    fn counts(&self, solid: &Solid) -> bool {
        solid.layers & self.only.now() != 0
    }

    fn path(&self) -> Segment {
        Segment::new(self.eye, self.rect.center())
    }

    fn answers(&self) -> Answers {
        let mut world = World::new();
        self.solids.iter().for_each(|solid| _ = world.add(solid.clone()));
        let world = world.only(self.only.now());
        let is_near = |solid| self.counts(solid) && boxes_overlap(Solid::bounds(solid), self.rect);
        Answers {
            near: (0..self.solids.len()).filter(|&it| is_near(&self.solids[it])).collect(),
            touching: world.touching(self.rect),
            fits: world.fits(self.rect),
            ray: world.cast_ray(self.path()),
        }
    }
}

impl View for Ask {
    fn draw(&self, canvas: &mut Canvas, reveal: bool) {
        let answers = self.answers();
        for (number, solid) in self.solids.iter().enumerate() {
            let colour = if solid.layers == COINS { YELLOW } else { BLUE };
            let colour = if self.counts(solid) { colour } else { GREY.faded(0.5) };
            if answers.near.contains(&number) {
                for side in collide::sides(&solid.bounds().corners()) {
                    canvas.dashed(side.start, side.end, 1.5, GREY);
                }
            }
            let filled = reveal && answers.touching.contains(&number);
            match solid.corners[..] {
                [center] => canvas.circle(Circle::new(center, solid.radius), filled, colour),
                _ => canvas.polygon(&solid.corners, filled, colour),
            }
            let highest =
                solid.corners.iter().fold(solid.corners[0], |a, &b| if b.y < a.y { b } else { a });
            canvas.label(highest - Vec2::Y * solid.radius, Vec2::NEG_Y, &number.to_string(), INK);
        }
        canvas.rect(self.rect, false, ORANGE);
        let end = answers.ray.filter(|_| reveal).map(|(hit, _)| self.path().at(hit.time));
        canvas.line(self.eye, end.unwrap_or(self.rect.center()), 2.0, GREEN);
        end.into_iter().for_each(|at| canvas.cross(at, GREEN));
        canvas.dot(self.eye, 5.0, GREEN);
        canvas.label(self.eye, Vec2::NEG_Y, "eye", GREEN);
    }

    fn working(&self, panel: &mut Panel) {
        let Answers { near, touching, fits, ray } = self.answers();
        let named = |numbers: &[usize]| match numbers.len() {
            1 => format!("solid {}", listed(numbers)),
            2 | 3 => format!("solids {}", listed(numbers)),
            _ => listed(numbers),
        };
        panel
            .verdict(format!("TOUCHING {}", named(&touching).to_uppercase()), !touching.is_empty());
        panel.value("layers, in binary", format!("{:03b}", self.only.now()));
        panel.line("Walls are 001, and coins 010.");
        panel.heading("touching(box)");
        panel.test("the tree finds", named(&near), false);
        panel.test("exact tests keep", named(&touching), true);
        panel.heading("fits(box)");
        panel.test("is there room?", yes_or_no(fits), false);
        panel.heading("cast_ray(eye to box)");
        panel.test("it first hits", named(ray.map(|it| it.1).as_slice()), false);
        panel.test("time", ray.map_or("none".into(), |it| num(it.0.time)), false);
    }

    fn words(&self) -> String {
        let Answers { near, touching, fits, .. } = self.answers();
        let room = if fits { "It fits" } else { "It does not fit" };
        format!(
            "The tree finds {}, and the box touches {}. {room}.",
            listed(&near),
            listed(&touching)
        )
    }

    fn facts(&self, shared: Facts) -> Facts {
        let Answers { near, touching, fits, ray } = self.answers();
        let numbers = |all: Vec<usize>| all.into_iter().map(|it| Facts::new().count("number", it));
        shared
            .list("near", numbers(near))
            .list("touching", numbers(touching))
            .flag("fits", fits)
            .number("ray", ray.map(|it| it.1 as f32))
    }

    fn hint(&self) -> Option<&'static str> {
        Some(
            "Move the box with the mouse or the arrow keys. O chooses the layers. V goes on to the next view.",
        )
    }
}
