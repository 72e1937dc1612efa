//! One tick for a platformer's body: the solids move first, and then the body does.

use crate::Solid;
use crate::body::world::{Search, World};
use crate::wide::widen;
use shapes::{Rect, Vec2};

/// What a body can do. Start from `BodyRules::default()`, and change what you need.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BodyRules {
    /// The steepest ground, as rise over run, from 0 to 100. The default of 1.192 is 50°.
    pub max_slope: f32,
    /// The tallest step that it walks up or down, as a share of its height. The default is 0.25.
    pub max_step: f32,
    /// It stays on ground that falls away under it. The default is true.
    pub sticks: bool,
    /// It moves with its ground. The default is true.
    pub rides: bool,
    /// It ignores one-way solids in this tick. The default is false.
    pub drops: bool,
    /// It meets only solids that share one of these bits. The default is all of them.
    pub layers: u32,
}

impl Default for BodyRules {
    fn default() -> BodyRules {
        BodyRules {
            max_slope: 1.192,
            max_step: 0.25,
            sticks: true,
            rides: true,
            drops: false,
            layers: u32::MAX,
        }
    }
}

/// How a tick ended. Each number is a place in the list of solids.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    pub body: Rect,
    /// What it stands on. Of several, this is the one that rises fastest, then the one that is
    /// slowest sideways, and then the one that is nearest to the body's middle.
    pub ground: Option<usize>,
    /// The ground's normal, or zero in the air.
    pub normal: Vec2,
    /// A wall, or a slope too steep to stand on, that got in its way.
    pub wall: Option<usize>,
    /// A ceiling that got in its way.
    pub ceiling: Option<usize>,
    /// There was no room for it. It is left where it was caught, and is never pushed through.
    pub crushed: bool,
}

/// Moves a body for one tick, by the default rules. `ground` is the last step's ground.
///
/// The caller keeps the velocity, adds gravity, and moves the solids afterwards. `motion.x` is
/// kept whole on ground, and a `motion.y` below zero leaves the ground.
///
/// A body that starts inside a solid is put at the nearest free place. If that is further off
/// than half of its own size, it is crushed. A motion that is not finite counts as none, and
/// a solid with such a number in it is ignored.
///
/// ```
/// # use collide::*;
/// let floor = [Solid::new(&Rect::new(0.0, 100.0, 640.0, 20.0).corners())];
/// let step = step_body(Rect::new(0.0, 80.0, 12.0, 16.0), vec2(3.0, 8.0), None, &floor);
/// assert_eq!((step.body.min, step.ground), (vec2(3.0, 84.0), Some(0)));
/// ```
pub fn step_body(body: Rect, motion: Vec2, ground: Option<usize>, solids: &[Solid]) -> Step {
    step_body_with(body, motion, ground, solids, BodyRules::default())
}

/// [`step_body`], by other rules.
///
/// ```
/// # use collide::*;
/// let mut shelf = Solid::new(&[vec2(0.0, 100.0), vec2(60.0, 100.0)]);
/// shelf.one_way = true;
/// let mut rules = BodyRules::default();
/// rules.drops = true;
/// let hero = Rect::new(0.0, 84.0, 12.0, 16.0);
/// assert_eq!(step_body_with(hero, vec2(0.0, 1.0), Some(0), &[shelf], rules).ground, None);
/// ```
pub fn step_body_with(
    body: Rect,
    motion: Vec2,
    ground: Option<usize>,
    solids: &[Solid],
    rules: BodyRules,
) -> Step {
    take_step(body, motion, ground, solids, rules, None)
}

/// [`step_body_with`] for a large level. It gives the same answer without reading the whole list.
///
/// `near` is given an area, and returns the number of every solid whose [`Solid::bounds`] touch it,
/// in any order. Extra numbers do no harm.
///
/// ```
/// # use collide::*;
/// let tile = |x: i32| Solid::new(&Rect::new(20.0 * x as f32, 100.0, 20.0, 20.0).corners());
/// let level: Vec<Solid> = (0..10_000).map(tile).collect();
/// let bounds: Vec<Rect> = level.iter().map(Solid::bounds).collect();
/// let tree = Tree::new(&bounds); // When a solid moves, call `tree.refit_one`.
///
/// let (hero, rules) = (Rect::new(1000.0, 80.0, 12.0, 16.0), BodyRules::default());
/// let step = step_body_near(hero, vec2(3.0, 8.0), None, &level, rules, |area| tree.touching(area));
/// assert_eq!(step.ground, Some(50));
/// ```
pub fn step_body_near(
    body: Rect,
    motion: Vec2,
    ground: Option<usize>,
    solids: &[Solid],
    rules: BodyRules,
    near: impl Fn(Rect) -> Vec<usize>,
) -> Step {
    take_step(body, motion, ground, solids, rules, Some(&near))
}

fn take_step(
    body: Rect,
    motion: Vec2,
    ground: Option<usize>,
    solids: &[Solid],
    rules: BodyRules,
    search: Search,
) -> Step {
    let mut step =
        Step { body, ground: None, normal: Vec2::ZERO, wall: None, ceiling: None, crushed: false };
    if !(body.min.is_finite() && body.max.is_finite()) {
        return step;
    }
    let motion = widen(if motion.is_finite() { motion } else { Vec2::ZERO });
    let mut world = World::new(body, motion, solids, rules, search);

    let is_free = world.get_out();
    let carrier = ground.and_then(|ground| world.carrier(ground));
    step.crushed = !(is_free && world.move_solids(carrier));
    let footing = if step.crushed {
        world.time = 1.0;
        world.footing(0.0)
    } else {
        world.move_body(motion, carrier.is_some())
    };

    step.body = world.body();
    step.ground = footing.map(|touch| touch.solid);
    step.normal = footing.map_or(Vec2::ZERO, |touch| touch.normal.narrow());
    (step.wall, step.ceiling) = (world.wall, world.ceiling);
    step
}
