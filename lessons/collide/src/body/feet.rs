//! What is the body standing on?

use super::{Body, Surface};
use crate::mover::touch::{Leg, Touch};
use glam::DVec2;

/// A gap or a step of this many margins may be only rounding.
pub const CRACK: f64 = 4.0;
/// A look downwards goes on by this share of the body's height. Each solid has a margin of its own,
/// which the look must get past.
const OVERSHOOT: f64 = 0.125;

#[derive(Clone, Copy)]
pub struct Footing {
    /// Where the body is when it has been put down.
    pub at: DVec2,
    pub ground: Touch,
}

impl Body<'_> {
    pub(super) fn probe_length(&self, reach: f64) -> f64 {
        reach + OVERSHOOT * self.size.y + self.slack(CRACK * self.scene.margin())
    }

    /// How far it may be straight down to ground that is within a margin or so.
    pub(super) fn slack(&self, margin: f64) -> f64 {
        2.0 * (1.0 + self.max_slope) * margin
    }

    /// Visits each surface that is within reach below the body, with how far down it is, and how
    /// far down the body would be too deep in it.
    #[inline(always)]
    pub(super) fn each_below(
        &self,
        at: DVec2,
        reach: f64,
        clock: f64,
        mut visit: impl FnMut(Touch, f64, f64),
    ) {
        let length = self.probe_length(reach);
        let leg = Leg::frozen(at, -self.scene.up * length, clock);
        self.scene.each_touch(&leg, self.scene.area(at, at + leg.motion), |touch| {
            if touch.time * length <= reach + self.slack(touch.margin) {
                visit(touch, touch.time * length, touch.deep * length);
            }
        });
    }

    /// The highest ground within reach below the body, if nothing steep is in the way.
    pub(super) fn footing(&self, at: DVec2, reach: f64, clock: f64) -> Option<Footing> {
        let (mut best, mut steep) = (None::<(Touch, f64)>, f64::INFINITY);
        self.each_below(at, reach, clock, |touch, drop, too_deep| {
            let is_better = |&(other, its_drop): &(Touch, f64)| {
                let is_level = (drop - its_drop).abs() <= touch.margin.max(other.margin);
                if is_level { self.rank(&touch) < self.rank(&other) } else { drop < its_drop }
            };
            if self.surface(touch.normal) != Surface::Ground {
                steep = steep.min(too_deep);
            } else if best.as_ref().is_none_or(is_better) {
                best = Some((touch, drop));
            }
        });
        let (ground, drop) = best.filter(|&(_, drop)| drop <= steep)?;
        Some(Footing { at: at - self.scene.up * drop, ground })
    }

    /// Of two grounds that are level, the body stands on the one that rises faster, then the one that
    /// is slower sideways, then the one that is further under it, and then the first.
    fn rank(&self, ground: &Touch) -> ([f64; 6], usize) {
        let (up, [behind, ahead]) = (self.scene.up, ground.room);
        let (surface, flatness) = (ground.surface, ground.normal.dot(up));
        let under = behind.min(ahead);
        ([-surface.dot(up), surface.x.abs(), surface.x, -under, -behind, -flatness], ground.number)
    }
}
