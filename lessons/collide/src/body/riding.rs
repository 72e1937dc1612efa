//! What the solids do to the body: they carry it, push it, and may crush it.

use super::{AFTER, BEFORE, Body, Progress};
use crate::mover::touch::Touch;
use crate::mover::trip::{Reply, Trip};
use crate::wide::at_angle;
use glam::DVec2;

/// How many kerbs the body can be pushed on to in one tick.
const MOST_KERBS: usize = 64;

impl Body<'_> {
    /// Lets all the solids move at once. If they crush the body, it says where and when.
    pub(super) fn ride(
        &self,
        at: DVec2,
        ground: Option<usize>,
        rides: bool,
    ) -> Result<Progress, (DVec2, f64)> {
        let start = Progress::new(at, None);
        let footing = ground.and_then(|_| self.footing(at, 0.0, BEFORE));
        if self.scene.is_still(self.scene.area(at, at)) {
            return Ok(start.put_down(&footing, at));
        }
        let carrier = footing.map(|it| it.ground).or_else(|| self.wedged_on(at, ground?));
        let carry = carrier.filter(|_| rides).map_or(DVec2::ZERO, |it| carried_by(&it));

        let mut trip = self.be_moved(at, carry, BEFORE);
        for _ in 0..MOST_KERBS {
            match trip.is_crushed.then(|| self.over_a_kerb(&trip, carry)).flatten() {
                Some(further) => trip = further,
                None => break,
            }
        }
        if trip.is_crushed {
            return Err((trip.at, trip.now));
        }
        // Ground that turns may tilt away from under the body.
        let tilt = carrier.map_or(0.0, |it| it.turn.abs().min(1.0).into());
        let reach = tilt * (self.size.x + carry.length()) * (1.0 + self.max_slope);
        let footing = carrier.and_then(|_| self.footing(trip.at, reach, AFTER));
        Ok(start.put_down(&footing, trip.at))
    }

    fn be_moved(&self, at: DVec2, carry: DVec2, now: f64) -> Trip {
        Trip::resumed(at, carry, now).run(self.scene, &mut |_, _, _| Reply::Steer(carry))
    }

    /// A body that is wedged between steep sides stands on one of them.
    fn wedged_on(&self, at: DVec2, number: usize) -> Option<Touch> {
        let mut found = None;
        self.each_below(at, 0.0, BEFORE, |touch, _, _| {
            found = found.or((touch.number == number).then_some(touch));
        });
        found
    }

    /// Lifts a body that has been caught by the height of a step, and lets the solids go on.
    /// That counts only if it gets further, and comes down on ground.
    fn over_a_kerb(&self, caught: &Trip, carry: DVec2) -> Option<Trip> {
        let top = self.rise(caught.at, caught.now);
        let mut trip = self.be_moved(top, carry, caught.now);
        let pusher = caught.stopped_by?;
        let is_further = (trip.now - caught.now) * pusher.surface.length() > pusher.margin;
        let footing =
            self.footing(trip.at, top.distance(caught.at), trip.now).filter(|_| is_further)?;
        trip.at = footing.at;
        Some(trip)
    }
}

/// How far the spot that is touched goes in this tick.
fn carried_by(ground: &Touch) -> DVec2 {
    let turn = f64::from(ground.turn);
    let motion = ground.surface - ground.arm.perp() * turn;
    motion + (at_angle(turn).rotate(ground.arm) - ground.arm)
}
