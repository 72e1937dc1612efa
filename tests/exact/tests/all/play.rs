//! Solids in few words, and a platformer's loop.

use collide::*;

pub fn block(x: f32, y: f32, width: f32, height: f32) -> Solid {
    Solid::new(&Rect::new(x, y, width, height).corners())
}

pub fn shape(corners: &[(f32, f32)]) -> Solid {
    Solid::new(&corners.iter().map(|&corner| corner.into()).collect::<Vec<Vec2>>())
}

pub fn moving(mut solid: Solid, x: f32, y: f32) -> Solid {
    solid.motion = vec2(x, y);
    solid
}

pub fn turning(mut solid: Solid, pivot: Vec2, turn: f32) -> Solid {
    (solid.pivot, solid.turn) = (pivot, turn);
    solid
}

pub fn one_way(mut solid: Solid) -> Solid {
    solid.one_way = true;
    solid
}

pub fn with(shape: impl Into<Solid>, change: impl Fn(&mut Solid)) -> Solid {
    let mut solid = shape.into();
    change(&mut solid);
    solid
}

pub fn world(solids: &[Solid]) -> World {
    let mut world = World::new();
    solids.iter().for_each(|solid| _ = world.add(solid.clone()));
    world
}

pub fn slid(shape: impl Into<Shape>, motion: Vec2, solids: &[Solid]) -> Moved {
    move_shape(shape, motion, solids, |_| Response::Slide)
}

/// A game's loop, with a gravity of 0.5.
#[derive(Clone)]
pub struct Play {
    pub solids: Vec<Solid>,
    pub body: Rect,
    pub ground: Option<usize>,
    pub fall: f32,
    pub rules: BodyRules,
}

impl Play {
    /// Drops a 12 by 16 body from a place on to whatever is below.
    pub fn new(x: f32, y: f32, solids: &[Solid]) -> Play {
        Play::dropping(Rect::new(x, y, 12.0, 16.0), solids)
    }

    pub fn dropping(body: Rect, solids: &[Solid]) -> Play {
        let still = |it: &Solid| turning(moving(it.clone(), 0.0, 0.0), it.pivot, 0.0);
        let still: Vec<Solid> = solids.iter().map(still).collect();
        let Step { body, ground, .. } = step_body(body, vec2(0.0, 500.0), None, &still);
        Play { solids: solids.to_vec(), body, ground, fall: 0.0, rules: BodyRules::default() }
    }

    pub fn tick(&mut self, run: f32) -> Step {
        self.fall += 0.5;
        let step =
            step_body_with(self.body, vec2(run, self.fall), self.ground, &self.solids, self.rules);
        self.solids.iter_mut().for_each(Solid::advance);
        (self.body, self.ground) = (step.body, step.ground);
        if step.ground.is_some() {
            self.fall = 0.0;
        }
        step
    }

    pub fn run(&mut self, run: f32, ticks: usize) -> Step {
        (0..ticks).map(|_| self.tick(run)).last().unwrap()
    }

    #[track_caller]
    pub fn keeps_pace_on_the_ground(&mut self, run: f32, ticks: usize) {
        for tick in 0..ticks {
            let (before, step) = (self.body, self.tick(run));
            let pace = step.body.min.x - before.min.x;
            assert!(step.ground.is_some() && (pace - run).abs() < 1e-3, "tick {tick}: {step:?}");
        }
    }
}
