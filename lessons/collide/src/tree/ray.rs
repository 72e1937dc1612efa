//! A ray on its way down a tree. It goes into the nearest box first, and into none that it would
//! reach after the best hit so far.

use super::node::{Boxes, Places};
use glam::Vec4;
use shapes::{Hit, Segment, Vec2};

/// Times are stretched by this much, so that rounding never hides a box that a ray just grazes.
const SLACK: f32 = 1.0 + 8.0 * f32::EPSILON;

pub struct Ray {
    start: Vec2,
    /// The time that it takes to go one unit on each axis.
    per_unit: Vec2,
    pub best: Option<(Hit, usize)>,
    /// A box that is reached after this cannot hold anything better.
    until: f32,
}

impl Ray {
    #[inline]
    pub fn new(path: Segment) -> Option<Ray> {
        let motion = Some(path.end - path.start).filter(|motion| motion.is_finite())?;
        Some(Ray { start: path.start, per_unit: motion.recip(), best: None, until: SLACK })
    }

    /// This is lesson 07's entering and leaving, for four boxes at once.
    #[inline(always)]
    pub fn each_reached<const FOURS: usize>(
        &mut self,
        boxes: &Boxes<FOURS>,
        mut visit: impl FnMut(&mut Ray, usize),
    ) {
        let (mut enters, mut left) = ([[0.0; 4]; FOURS], Places(0));
        for (at, sides) in boxes.0.iter().enumerate() {
            let (mut last_in, mut first_out) = (Vec4::ZERO, Vec4::splat(self.until));
            for axis in 0..2 {
                let (start, per_unit) = (self.start[axis], self.per_unit[axis]);
                let near = axis + 2 * usize::from(per_unit < 0.0);
                // A ray that runs right along a side gets NaN there, which these leave out.
                let enter = (sides[near] - start) * per_unit;
                let leave = (sides[near ^ 2] - start) * per_unit * SLACK;
                last_in = Vec4::select(enter.cmpgt(last_in), enter, last_in);
                first_out = Vec4::select(leave.cmplt(first_out), leave, first_out);
            }
            enters[at] = last_in.to_array();
            left.0 |= last_in.cmple(first_out).bitmask() << (4 * at);
        }
        let enters = enters.as_flattened();
        while let Some(place) = left.reduce(|a, b| if enters[b] < enters[a] { b } else { a }) {
            if enters[place] > self.until {
                return;
            }
            left.0 &= !(1 << place);
            visit(self, place);
        }
    }

    /// Keeps the sooner hit. Of equal times, the lower number wins.
    #[inline]
    pub fn offer(&mut self, found: Option<(Hit, usize)>) {
        let Some((hit, number)) = found else { return };
        if self.best.is_none_or(|(best, its_number)| (hit.time, number) < (best.time, its_number)) {
            (self.best, self.until) = (found, hit.time * SLACK);
        }
    }
}
