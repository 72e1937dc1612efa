//! Nearly every move in a crowd is in the open, or slides on one box, or is stuck between two. Those
//! need no loop. This only saves time: the answers are the mover's, but for rounding.

use super::blocks::Block;
use crate::contact::outlines::level_box;
use crate::mover::piece::{MARGIN, THIN};
use crate::solids::Thing;
use crate::sweep_circle;
use crate::wide::{between, extent, holds};
use shapes::{Circle, Rect, Vec2};

/// A gap that is too narrow by only a margin or so lets a circle through. By half this many, it does not.
const WEDGED: f32 = 64.0;

/// How far a circle can go, any way at all, and still be in the open.
#[inline(always)]
pub fn room(circle: Circle, block: &Block) -> f32 {
    let margin = (MARGIN * extent(block.area)) as f32;
    let is_thick = circle.radius > THIN as f32 * margin;
    if is_thick { block.clearance(circle.center) - circle.radius - margin } else { 0.0 }
}

/// Where a circle that slides ends up, if that is plain to see.
pub fn shortcut(circle: Circle, motion: Vec2, block: &Block) -> Option<Vec2> {
    let reach = circle.radius + motion.abs().element_sum();
    let margin = MARGIN as f32 * (circle.center.abs().max_element() + reach);
    let area = Rect { min: circle.center, max: circle.center }.grown(reach + margin);
    if !(holds(block.area, area) && circle.radius > THIN as f32 * margin) {
        return None;
    }
    Mover { circle, motion, margin }.among_boxes(block, area)
}

#[derive(Clone, Copy)]
struct Mover {
    circle: Circle,
    motion: Vec2,
    margin: f32,
}

impl Mover {
    /// From the box's nearest point to the centre.
    #[inline(always)]
    fn out_of(self, Rect { min, max }: Rect) -> Vec2 {
        self.circle.center - self.circle.center.max(min).min(max)
    }

    /// A line through that point keeps all of the box on one side. Does the circle come to the line?
    #[inline(always)]
    fn may_meet(self, rect: Rect, motion: Vec2) -> bool {
        let out = self.out_of(rect);
        out.dot(out) + out.dot(motion).min(0.0) <= (self.circle.radius + self.margin) * out.length()
    }

    fn among_boxes(self, block: &Block, area: Rect) -> Option<Vec2> {
        let (mut walls, mut count, mut others, mut is_plain) = ([area; 2], 0, 0, true);
        block.each_near(area, |&(_, thing), rect| {
            if self.may_meet(rect, self.motion) {
                (walls[count % 2], count) = (rect, count + 1);
                is_plain &= is_a_still_box(thing) && self.is_outside(rect, self.circle.center);
            } else {
                others += 1;
            }
        });
        let [a, b] = walls;
        let end = match (is_plain, count) {
            (_, 0) => return Some(self.circle.center + self.motion),
            (true, 1) => self.slide_on(a)?[1],
            (true, 2) if self.is_stuck(walls) => return Some(self.circle.center),
            (true, 2) => self.slide_past(a, b).or_else(|| self.slide_past(b, a))?,
            _ => return None,
        };
        // The slide may have turned it towards something else.
        let (slid, mut is_clear) = (end - self.circle.center, true);
        if others > 0 {
            block.each_near(area, |_, it| {
                is_clear &= walls[..count].contains(&it) || !self.may_meet(it, slid)
            });
        }
        is_clear.then_some(end)
    }

    /// A slide on one box that misses the other.
    fn slide_past(self, wall: Rect, other: Rect) -> Option<Vec2> {
        let ([turn, end], Circle { center, radius }) = (self.slide_on(wall)?, self.circle);
        let misses = |from, to| sweep_circle(Circle::new(from, radius), to - from, other).is_none();
        (misses(center, turn) && misses(turn, end) && self.is_outside(other, end)).then_some(end)
    }

    fn is_outside(self, wall: Rect, at: Vec2) -> bool {
        let radius = f64::from(self.circle.radius);
        between(at.max(wall.min).min(wall.max), at).length_squared() >= radius * radius
    }

    /// It touches both, they close in, and its motion points between them.
    fn is_stuck(self, walls: [Rect; 2]) -> bool {
        let [a, b] = [self.out_of(walls[0]), self.out_of(walls[1])];
        let (turn, motion) = (a.perp_dot(b), self.motion);
        let sine = turn / (a.length() * b.length());
        a.length().max(b.length()) <= self.circle.radius + self.margin
            && self.circle.radius * sine * sine > WEDGED * self.margin
            && a.perp_dot(motion) * turn < 0.0
            && motion.perp_dot(b) * turn < 0.0
    }

    /// Where it turns, and where it ends. After one turn, a circle cannot meet the same box again.
    fn slide_on(self, wall: Rect) -> Option<[Vec2; 2]> {
        let Mover { circle, motion, margin } = self;
        let Some(hit) = sweep_circle(circle, motion, wall) else {
            return Some([circle.center + motion; 2]).filter(|it| self.is_outside(wall, it[1]));
        };
        let closing = motion.dot(hit.normal);
        if circle.radius * closing * closing <= 2.0 * margin * motion.length_squared() {
            return None; // It may graze a corner by less than a margin, which does not block.
        }
        let along = motion.project_onto_normalized(hit.normal.perp());
        let end = circle.center + (motion * hit.time + along * (1.0 - hit.time));
        let outwards = |at: f32, way: f32| match way {
            0.0 => at,
            0.0.. => at.next_up(),
            _ => at.next_down(),
        };
        let further = || Vec2::new(outwards(end.x, hit.normal.x), outwards(end.y, hit.normal.y));
        let is_outside = |&at: &Vec2| self.is_outside(wall, at);
        let end = Some(end).filter(is_outside).or_else(|| Some(further()).filter(is_outside))?;
        Some([circle.center + motion * hit.time, end])
    }
}

fn is_a_still_box(thing: Thing) -> bool {
    let is_a_box =
        thing.with_shape(|corners, radius| radius == 0.0 && level_box(corners).is_some());
    is_a_box == Some(true) && thing.solid().is_still() && !thing.solid().one_way
}
