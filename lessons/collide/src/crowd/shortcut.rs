//! Nearly every move in a crowd is in the open, or meets one box. Those need no loop.

use super::blocks::Block;
use crate::mover::piece::{MARGIN, THIN};
use crate::contact::outlines::level_box;
use crate::solids::Thing;
use crate::sweep_circle;
use crate::wide::{between, bounds, holds};
use shapes::{Circle, Rect, Vec2};

/// Where the mover would leave a circle that slides, if that is plain to see. This only saves time.
#[inline(always)]
pub fn shortcut(circle: Circle, motion: Vec2, block: &Block) -> Option<Vec2> {
    let reach = circle.radius + motion.length();
    let margin = MARGIN as f32 * (circle.center.abs().max_element() + reach);
    let area = bounds(&[circle.center]).grown(reach + margin);
    if !(holds(block.area, area) && circle.radius > THIN as f32 * margin) {
        return None;
    }
    // A line through the box's nearest point keeps all of the box on one side.
    let may_meet = |Rect { min, max }: Rect, motion: Vec2| {
        let out = circle.center - circle.center.max(min).min(max);
        out.dot(out) + out.dot(motion).min(0.0) <= (circle.radius + margin) * out.length()
    };
    let (mut first, mut in_the_way, mut nearby) = (None, 0, 0);
    block.each_near(area, |near, rect| {
        nearby += 1;
        if may_meet(rect, motion) {
            (first, in_the_way) = (Some((&near.1, rect)), in_the_way + 1);
        }
    });
    if in_the_way == 0 {
        return Some(circle.center + motion);
    }
    let (_, wall) = first.filter(|it| in_the_way == 1 && is_plain(*it.0))?;
    let (end, mut is_clear) = (slide_on(wall, circle, motion, margin)?, true);
    if nearby > 1 {
        let slid = end - circle.center;
        block.each_near(area, |_, rect| is_clear &= rect == wall || !may_meet(rect, slid));
    }
    is_clear.then_some(end)
}

/// Is it a level box that is still, and blocks from all sides?
fn is_plain(thing: Thing) -> bool {
    let is_a_box = thing.with_shape(|corners, radius| radius == 0.0 && level_box(corners).is_some());
    is_a_box == Some(true) && thing.solid().is_still() && !thing.solid().one_way
}

/// After one turn, a circle cannot meet the same box again.
fn slide_on(wall: Rect, circle: Circle, motion: Vec2, margin: f32) -> Option<Vec2> {
    let is_outside = |at: Vec2| {
        let out = between(at.max(wall.min).min(wall.max), at);
        out.length_squared() >= f64::from(circle.radius) * f64::from(circle.radius)
    };
    if !is_outside(circle.center) {
        return None;
    }
    let Some(hit) = sweep_circle(circle, motion, wall) else {
        return Some(circle.center + motion).filter(|&end| is_outside(end));
    };
    let closing = motion.dot(hit.normal);
    if circle.radius * closing * closing <= 2.0 * margin * motion.length_squared() {
        return None;
    }
    let end = circle.center + (motion - hit.normal * closing * (1.0 - hit.time));
    if is_outside(end) {
        return Some(end);
    }
    let (up, down) = (end.map(f32::next_up), end.map(f32::next_down));
    let end = Vec2::select(hit.normal.cmpgt(Vec2::ZERO), up, Vec2::select(hit.normal.cmplt(Vec2::ZERO), down, end));
    is_outside(end).then_some(end)
}
