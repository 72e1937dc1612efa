//! The boxes, how they drift, and the tree that is kept round them.

use super::{COUNT, LAYOUT, MOTION};
use crate::plain::{Node, build, refit};
use canvas::{Rect, Vec2, vec2};
use player::{Arrangement, Control, Input, Random, Scene, SceneError, Switch, WORLD};
use std::rc::Rc;

/// More than this could not be told apart on the screen.
const MOST: usize = 512;
/// Listed boxes may all overlap, and then a search for pairs can skip nothing.
const MOST_LISTED: usize = 200;
const COUNTS: [f32; 7] = [8.0, 16.0, 32.0, 64.0, 128.0, 256.0, MOST as f32];
const TOP_SPEED: f32 = 0.6;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Alike,
    Mixed,
    Clumps,
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Still,
    Refitted,
    Rebuilt,
}

#[derive(Clone, PartialEq)]
pub struct Crowd {
    pub root: Rc<Node>,
    boxes: Rc<[Rect]>,
    velocities: Rc<[Vec2]>,
    layout: Switch<Layout>,
    motion: Switch<Motion>,
    seed: u64,
    /// The scene lists the boxes, so there is no layout or count to change.
    is_listed: bool,
}

impl Crowd {
    pub fn read(scene: &Scene) -> Result<Crowd, SceneError> {
        let layouts =
            [("alike", Layout::Alike), ("mixed", Layout::Mixed), ("clumps", Layout::Clumps)];
        let motions = [
            ("still", Motion::Still),
            ("refitted", Motion::Refitted),
            ("rebuilt", Motion::Rebuilt),
        ];
        let layout = Switch::read(scene.get("layout")?, &layouts)?;
        let seed = scene.get("seed")?.whole(0, 1_000_000)? as u64;
        let list = scene.get("boxes")?;
        if list.list()?.len() > MOST_LISTED {
            return Err(list.error(format!("has too many boxes; the limit is {MOST_LISTED}")));
        }
        let (listed, count) = (list.each(Scene::rect)?, scene.get("count")?.whole(1, MOST)?);
        let is_listed = !listed.is_empty();
        let boxes = if is_listed { listed.into() } else { scatter(layout.now(), count, seed) };
        let (root, mut random) = (tree_of(&boxes), Random::new(seed + 1));
        let mut speed = || random.between(-TOP_SPEED, TOP_SPEED);
        let velocities = (0..MOST).map(|_| vec2(speed(), speed())).collect();
        let motion = Switch::read(scene.get("motion")?, &motions)?;
        Ok(Crowd { root, boxes, velocities, layout, motion, seed, is_listed })
    }

    pub fn update(&mut self, input: &Input, lean: i32) {
        self.motion.turn(input.turn(MOTION));
        let count = input.dial(COUNT, self.boxes.len() as f32, &COUNTS) as usize;
        let mut notches = COUNTS.iter().map(|&notch| notch as usize);
        let count = match lean {
            0 => count,
            1.. => notches.find(|&notch| notch > count).unwrap_or(count),
            _ => notches.rfind(|&notch| notch < count).unwrap_or(count),
        };
        if !self.is_listed && (self.layout.turn(input.turn(LAYOUT)) || count != self.boxes.len()) {
            self.boxes = scatter(self.layout.now(), count, self.seed);
            self.root = tree_of(&self.boxes);
        }
        if self.motion.now() == Motion::Still {
            return;
        }
        for (rect, velocity) in
            Rc::make_mut(&mut self.boxes).iter_mut().zip(Rc::make_mut(&mut self.velocities))
        {
            let outside = rect.center() - rect.center().clamp(WORLD.min, WORLD.max);
            *velocity =
                Vec2::select((outside * *velocity).cmpgt(Vec2::ZERO), -*velocity, *velocity);
            *rect = rect.shifted(*velocity);
        }
        match self.motion.now() {
            Motion::Refitted => refit(Rc::make_mut(&mut self.root), &self.boxes),
            _ => self.root = tree_of(&self.boxes),
        }
    }

    pub fn setting(&self, control: Control) -> Option<String> {
        match control {
            MOTION => self.motion.setting(),
            _ if self.is_listed => None,
            LAYOUT => self.layout.setting(),
            _ => Some(self.boxes.len().to_string()),
        }
    }

    pub fn arrangement(&self, keys: Arrangement) -> Arrangement {
        // A switch would outlast an edit of the scene. The layout is the boxes, so it must not.
        let keys = keys.toml("layout", format!("{:?}", self.layout.name()));
        keys.switch("motion", &self.motion).number("count", self.boxes.len() as f32)
    }
}

fn tree_of(boxes: &[Rect]) -> Rc<Node> {
    Rc::new(build(boxes, (0..boxes.len()).collect()))
}

fn scatter(layout: Layout, count: usize, seed: u64) -> Rc<[Rect]> {
    let mut random = Random::new(seed);
    let make = |number: usize| {
        let share = vec2(random.between(0.0, 1.0), random.between(0.0, 1.0));
        let (size, anywhere) =
            (random.between(7.0, 11.0), vec2(30.0, 30.0) + share * vec2(580.0, 420.0));
        let clump = [vec2(60.0, 50.0), vec2(450.0, 90.0), vec2(250.0, 320.0)][number % 3];
        let (center, size) = match layout {
            Layout::Clumps => (clump + share * 120.0, Vec2::splat(size * 0.7)),
            Layout::Mixed if number.is_multiple_of(32) => (anywhere, vec2(size * 24.0, 8.0)),
            Layout::Mixed if number % 32 == 16 => (anywhere, vec2(8.0, size * 14.0)),
            _ => (anywhere, Vec2::splat(size)),
        };
        Rect::new(0.0, 0.0, size.x.round(), size.y.round()).shifted((center - size / 2.0).round())
    };
    (0..count).map(make).collect()
}
