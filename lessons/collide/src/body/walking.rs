//! The body's own move, once the solids have made theirs: through the air, or along the ground.

use crate::body::grown::{UP, along};
use crate::body::world::{Touch, World};
use crate::wide::{Wide, wide};

/// A walk is cut into strides of half the body's width, so that it follows the ground's shape.
/// A very long walk has this many longer ones.
const MOST_STRIDES: f64 = 64.0;
/// Enough for all the strides, with a fall and a landing between each two.
const MOST_LEGS: usize = 256;
/// How many faces, and how many steps, one stride may meet.
const MOST_BUMPS: usize = 8;
/// After this many hits in one place, every way on has been tried.
const MOST_STALLS: usize = 3;

impl World<'_> {
    /// Makes the move, and returns what the body then stands on.
    pub fn move_body(&mut self, motion: Wide, stood: bool) -> Option<Touch> {
        let can_stand = motion.y >= 0.0;
        let mut ground = if stood && can_stand { self.stick(0.0) } else { None };
        let (mut left, mut heading, mut stalls) = (1.0, motion, 0);
        let mut steep: Option<Touch> = None;
        for _ in 0..MOST_LEGS {
            if ground.is_some() {
                if left <= 0.0 || motion.x == 0.0 {
                    return ground;
                }
                let share = (self.half.x / motion.x.abs()).max(1.0 / MOST_STRIDES).min(left);
                let is_blocked = !self.stride(motion.x * share);
                ground = self.stick(self.drop_for(motion * share));
                (left, heading, stalls) = (left - share, motion, 0);
                if is_blocked && ground.is_some() {
                    return ground;
                }
                continue;
            }
            let from = self.at;
            let Some(touch) = self.go(heading * left) else { break };
            left *= 1.0 - touch.time;
            if (self.at - from).length() > self.margin {
                (stalls, steep) = (0, None);
            }
            stalls += 1;
            if can_stand && self.is_ground(touch.normal) {
                ground = self.stick(0.0);
            }
            self.note(touch);
            heading = self.deflected(motion, touch.normal);
            if touch.normal.y < 0.0 && steep.is_none_or(|it| touch.normal.x < it.normal.x) {
                steep = Some(touch);
            }
            if stalls > MOST_STALLS && ground.is_none() {
                // Wedged between steep sides, it must count as standing, or it could never jump.
                return self
                    .footing(0.0)
                    .filter(|_| can_stand)
                    .or(steep.filter(|_| motion.y > 0.0));
            }
        }
        if can_stand { self.footing(0.0) } else { None }
    }

    /// Moves as far as the first touch.
    fn go(&mut self, motion: Wide) -> Option<Touch> {
        let touch = self.sweep(motion);
        self.at = self.at + motion * touch.map_or(1.0, |touch| touch.time);
        touch
    }

    fn note(&mut self, touch: Touch) {
        if !self.is_gentle(touch.normal) {
            self.wall = Some(touch.solid);
        } else if touch.normal.y > 0.0 {
            self.ceiling = Some(touch.solid);
        }
    }

    /// What a face leaves of a motion. Running at a wall neither climbs it nor clings to it.
    fn deflected(&self, motion: Wide, normal: Wide) -> Wide {
        if motion.dot(normal) >= 0.0 {
            return motion;
        } else if self.is_gentle(normal) {
            return along(normal, motion.x);
        } else if motion.y * normal.y >= 0.0 {
            return wide(-motion.y * normal.y / normal.x, motion.y);
        }
        let rest = if motion.x * normal.x < 0.0 { wide(0.0, motion.y) } else { motion };
        rest - normal * rest.dot(normal)
    }

    /// The tallest step. Even with none, a crack that rounding made must not stop a walk.
    fn step_height(&self) -> f64 {
        (2.0 * self.half.y * f64::from(self.rules.max_step)).max(4.0 * self.margin)
    }

    /// How far the ground may fall away in a stride, and still be followed.
    fn drop_for(&self, stride: Wide) -> f64 {
        // A stride can overshoot a crest by as much as the far side falls.
        let slopes = 2.0 * stride.x.abs() * f64::from(self.rules.max_slope);
        if self.rules.sticks { slopes.max(self.step_height() + slopes / 2.0) } else { stride.y }
    }

    /// Goes `x` sideways, over slopes and steps. Returns false if something stops it.
    fn stride(&mut self, x: f64) -> bool {
        let end = self.at.x + x;
        for _ in 0..MOST_BUMPS {
            let Some(obstacle) = self.glide(end) else { return true };
            let foot = self.at;
            self.go(UP * self.step_height());
            self.glide(end);
            let is_further = (self.at.x - foot.x).abs() > self.margin;
            if !(is_further && self.stick((foot.y - self.at.y).max(0.0)).is_some()) {
                self.at = foot;
                self.note(obstacle);
                return false;
            }
        }
        true
    }

    /// Goes sideways as far as `end`, up any ground and down any ceiling. Returns what stops it.
    fn glide(&mut self, end: f64) -> Option<Touch> {
        let mut touch = self.go(wide(end - self.at.x, 0.0))?;
        for _ in 0..MOST_BUMPS {
            if !self.is_gentle(touch.normal) {
                break;
            }
            touch = self.go(along(touch.normal, end - self.at.x))?;
        }
        Some(touch)
    }

    /// Puts the body down on ground that is within reach below it, if nothing else is in the way.
    fn stick(&mut self, reach: f64) -> Option<Touch> {
        let mut ground = self.footing(reach)?;
        let drop = ground.time * self.probe(reach).y;
        if drop > 4.0 * self.margin {
            let from = self.at;
            self.go(-UP * drop);
            let Some(found) = self.footing(0.0) else {
                self.at = from;
                return None;
            };
            ground = found;
        } else if drop > self.margin / 2.0 {
            // Any less is left alone, so that a body at rest does not twitch by a last digit.
            self.go(-UP * drop);
        }
        Some(ground)
    }

    /// A look downwards, which is long enough to find ground that only rounding parts it from.
    fn probe(&self, reach: f64) -> Wide {
        let slant = 1.0 + f64::from(self.rules.max_slope);
        -UP * (reach + 2.0 * slant * self.margin)
    }

    /// The highest ground within reach below the body, with the solids held still.
    pub fn footing(&mut self, reach: f64) -> Option<Touch> {
        let probe = self.probe(reach);
        self.gather(self.at + probe);
        let touches = self.near.iter().enumerate().filter_map(|(index, near)| {
            self.touch(index, probe + near.motion * (1.0 - self.time)).map(|found| found.1)
        });
        let order = |touch: &Touch| {
            let near = &self.near[touch.near];
            let [left, right] = [2, 3].map(|side| self.faces_of(near)[side]);
            let at = self.at - near.motion * self.time;
            let (motion, aside) = (near.motion, left.gap(at).max(right.gap(at)));
            [motion.y, motion.x.abs(), motion.x, aside, -left.offset, touch.normal.y]
        };
        touches.filter(|touch| self.is_ground(touch.normal)).reduce(|a, b| {
            let is_level = (a.time - b.time).abs() * probe.y <= self.margin;
            let is_better = if is_level { order(&b) < order(&a) } else { b.time < a.time };
            if is_better { b } else { a }
        })
    }
}
