//! An area that stops nothing, and says when a body enters or leaves it.

use crate::boxes_overlap;
use crate::sweep_box;
use shapes::Rect;

/// An area that watches one body.
///
/// ```
/// # use collide::*;
/// let mut finish = Trigger::new(Rect::new(50.0, 0.0, 1.0, 100.0));
/// let hero = Rect::new(0.0, 0.0, 12.0, 16.0);
/// let crossing = finish.update(hero, hero.shifted(vec2(200.0, 0.0)));
/// assert!(crossing.entered && crossing.left);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trigger {
    pub area: Rect,
    /// The body was in the area at the last update.
    pub is_inside: bool,
}

/// What happened at a trigger in one tick. Both are true if the body went right through.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crossing {
    pub entered: bool,
    pub left: bool,
}

impl Trigger {
    pub fn new(area: Rect) -> Trigger {
        Trigger { area, is_inside: false }
    }

    /// Call it once a tick, with the body before and after its step.
    pub fn update(&mut self, before: Rect, after: Rect) -> Crossing {
        let was_inside = self.is_inside;
        self.is_inside = boxes_overlap(after, self.area);
        let passed = sweep_box(before, after.min - before.min, self.area).is_some();
        let entered = !was_inside && (self.is_inside || passed);
        let left = (was_inside || entered) && !self.is_inside;
        Crossing { entered, left }
    }
}
