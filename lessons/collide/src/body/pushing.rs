//! What the solids do to the body: they carry it, push it, and may crush it.

use crate::body::grown::{self, Face};
use crate::body::world::World;
use crate::wide::Wide;

/// A closing wedge may squeeze a body out at this many times its own speed. Beyond that it
/// crushes, or a press that was not quite level would fire the body across the room.
const SQUEEZE: f64 = 4.0;
/// Enough to be pushed over a hundred bumps in one tick. A body that needs more is jammed.
const MOST_PUSHES: usize = 400;
/// An overlap of up to this many margins comes from rounding, and crushes nothing.
const GRAZE: f64 = 4.0;
/// Far more than `f64` rounds by, as a share of a length, and far less than a margin.
const NOISE: f64 = 1e-12;

/// The allowed point nearest to `wanted` that is on one of these faces, or where two cross.
/// Of two as near, it is the higher, and then the one on the left.
fn nearest_allowed(wanted: Wide, faces: &[Face], allows: impl Fn(Wide) -> bool) -> Option<Wide> {
    let order = |point: Wide| ((point - wanted).dot(point - wanted), point.y, point.x);
    let mut best: Option<Wide> = None;
    for (number, &face) in faces.iter().enumerate() {
        let crossings = faces[..number].iter().map(|&other| face.crossing(other));
        for point in crossings.chain([face.nearest(wanted)]).filter(|it| it.dot(*it).is_finite()) {
            if best.is_none_or(|best| order(point) < order(best)) && allows(point) {
                best = Some(point);
            }
        }
    }
    best
}

impl World<'_> {
    fn deepest(&self, point: Wide) -> f64 {
        let blocking = self.near.iter().filter(|near| !near.one_way);
        blocking.map(|near| self.depth(near, point)).fold(0.0, f64::max)
    }

    /// Takes the body out of whatever it starts in. Returns false if there is no room.
    pub fn get_out(&mut self) -> bool {
        let (depth, allowed) = (self.deepest(self.at), self.margin / 2.0);
        if depth <= allowed {
            return true;
        }
        let is_graze = depth <= GRAZE * self.margin;
        // Within half of its size, it cannot come out on the far side of anything.
        let reach = if is_graze { self.half.min(Wide::splat(64.0 * depth)) } else { self.half };
        let blocking = self.near.iter().filter(|near| !near.one_way);
        let mut faces: Vec<Face> = blocking.flat_map(|it| self.faces_of(it)).copied().collect();
        faces.retain(|face| face.gap(self.at).abs() <= face.normal.abs().dot(reach));
        let is_free = |to: Wide| (to - self.at).abs().within(reach) && self.deepest(to) <= allowed;
        match nearest_allowed(self.at, &faces, is_free) {
            Some(free) => self.at = free,
            None if is_graze => self.margin = self.margin.max(1.01 * depth),
            None => return false,
        }
        true
    }

    /// The motion of what the body stands on. A body across two solids may have to change over.
    pub fn carrier(&mut self, ground: usize) -> Option<Wide> {
        let touches = |near: &_| self.depth(near, self.at).abs() <= GRAZE * self.margin;
        let wedged = self.near.iter().position(|near| near.solid == ground && touches(near));
        if wedged.is_some() && self.near.iter().all(|near| near.motion == Wide::ZERO) {
            return Some(Wide::ZERO);
        }
        let near = self.footing(0.0).map(|touch| touch.near).or(wedged)?;
        Some(self.near[near].motion)
    }

    /// Lets all the solids move at once. Returns false if they crush the body.
    pub fn move_solids(&mut self, carrier: Option<Wide>) -> bool {
        let wanted = carrier.filter(|_| self.rules.rides).unwrap_or_default();
        // The solids that are pushing, and what each one's face demands of the velocity.
        let (mut pushers, mut demands) = (Vec::new(), Vec::new());
        let mut velocity = wanted;
        for _ in 0..MOST_PUSHES {
            let left = 1.0 - self.time;
            let touch = self.sweep(velocity * left);
            let parting = pushers.iter().map(|&near| self.parting(near, velocity));
            let parting = parting.fold(1.0, f64::min);
            let touch = touch.filter(|touch| touch.time <= parting);
            let share = touch.map_or(parting, |touch| touch.time);
            self.at = self.at + velocity * left * share;
            self.time += left * share;
            if touch.is_none() && share == 1.0 {
                self.time = 1.0;
                return true;
            }
            if share > 0.0 {
                // Those that still push are found again at once.
                pushers.clear();
                demands.clear();
            }
            if let Some(touch) = touch {
                let offset = touch.normal.dot(self.near[touch.near].motion);
                pushers.push(touch.near);
                demands.push(Face { normal: touch.normal, offset });
            }
            velocity = match self.obey(wanted, &pushers, &demands) {
                Some(velocity) => velocity,
                None if self.let_through(&pushers) => {
                    pushers.clear();
                    demands.clear();
                    Wide::ZERO
                }
                None => return false,
            };
        }
        false
    }

    /// The velocity nearest to the wanted one that keeps ahead of every pusher.
    fn obey(&self, wanted: Wide, pushers: &[usize], demands: &[Face]) -> Option<Wide> {
        let speeds = pushers.iter().map(|&near| self.near[near].motion.length());
        let fastest = speeds.fold(wanted.length(), f64::max);
        let allows = |velocity: Wide| {
            velocity.length() <= SQUEEZE * fastest
                && demands.iter().all(|demand| demand.gap(velocity) >= -NOISE * fastest)
        };
        if allows(wanted) { Some(wanted) } else { nearest_allowed(wanted, demands, allows) }
    }

    /// The share of the rest of the tick after which the body slides off a pusher's end.
    fn parting(&self, near: usize, velocity: Wide) -> f64 {
        let near = &self.near[near];
        let start = self.at - near.motion * self.time;
        let motion = (velocity - near.motion) * (1.0 - self.time);
        let passage = grown::passage(self.faces_of(near), start, motion, -2.0 * self.margin);
        passage.map_or(1.0, |passage| passage.leave)
    }

    /// A one-way solid never crushes. It passes through the body, if it is among the pushers.
    fn let_through(&mut self, pushers: &[usize]) -> bool {
        let Some(&near) = pushers.iter().find(|&&near| self.near[near].one_way) else {
            return false;
        };
        self.near.remove(near);
        true
    }
}
