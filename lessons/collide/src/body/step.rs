//! What a game asks of a platformer's body, and what it is told.

use super::take_step;
use crate::{ListOrWorld, Solid};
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

/// How a tick ended. Each number is a solid's: its number in the world, or its place in the list.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    pub body: Rect,
    /// What it stands on. Of several, this is the one that rises fastest, then the one that is
    /// slowest sideways, and then the one that is nearest to the body's middle.
    pub ground: Option<usize>,
    /// The ground's normal, or zero in the air.
    pub normal: Vec2,
    /// A wall, or a slope too steep to stand on, that got in its way or that it is pushing along.
    pub wall: Option<usize>,
    /// A ceiling that got in its way.
    pub ceiling: Option<usize>,
    /// There was no room for it. It is left where it was caught, and is never pushed through.
    pub crushed: bool,
}

/// Moves a body for one tick, by the default rules. `ground` is the last step's ground.
///
/// The solids are a list, or a [`World`](crate::World). The caller keeps the velocity, adds gravity,
/// and advances the solids afterwards. `motion.x` is kept whole on ground, and a motion upwards
/// leaves the ground.
///
/// A body that starts inside a solid is put out, as [`move_shape`](crate::move_shape) would put it.
/// A motion that is not finite counts as none.
///
/// ```
/// # use collide::*;
/// let floor = [Solid::new(&Rect::new(0.0, 100.0, 640.0, 20.0).corners())];
/// let step = step_body(Rect::new(0.0, 80.0, 12.0, 16.0), vec2(3.0, 8.0), None, &floor);
/// assert_eq!((step.body.min, step.ground), (vec2(3.0, 84.0), Some(0)));
/// ```
pub fn step_body<S: ListOrWorld<Solid> + ?Sized>(
    body: Rect,
    motion: Vec2,
    ground: Option<usize>,
    solids: &S,
) -> Step {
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
pub fn step_body_with<S: ListOrWorld<Solid> + ?Sized>(
    body: Rect,
    motion: Vec2,
    ground: Option<usize>,
    solids: &S,
    rules: BodyRules,
) -> Step {
    take_step(body, motion, ground, &solids.only(rules.layers), rules)
}
