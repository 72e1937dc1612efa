//! Through the air, until the feet touch ground.

use super::{AFTER, Body, Ground, Progress, Surface, along};
use crate::mover::touch::{ALONG, Touch};
use crate::mover::trip::{Reply, Trip};
use glam::{DVec2, dvec2};

impl Body<'_> {
    /// Flies until the motion is used up, or it lands.
    pub(super) fn fly(&self, mut progress: Progress, motion: DVec2) -> Progress {
        let (up, rest) = (self.scene.up, motion * progress.left);
        let (mut landing, mut wedge) = (None, None);
        let mut last: Option<(Touch, DVec2)> = None;
        let trip = Trip::frozen(progress.at, rest, AFTER).run(self.scene, &mut |touch, at, _| {
            if self.surface(touch.normal) == Surface::Ground {
                landing = Some(Ground::of(touch));
                return Reply::Stop;
            }
            self.note(&mut progress, touch);
            // Wedged between steep sides, it must count as standing, or it could never jump.
            let here =
                last.replace((*touch, at)).filter(|last| last.1.distance(at) <= touch.margin);
            let pair = here.filter(|(other, _)| other.normal.x * touch.normal.x < 0.0);
            if let Some((other, _)) = pair.filter(|_| rest.dot(up) < 0.0) {
                let holds = |it: &Touch| it.normal.dot(up) > 0.0;
                let sides = [other, *touch].into_iter().filter(holds);
                wedge = sides.min_by(|a, b| a.normal.x.total_cmp(&b.normal.x));
            }
            // In a nook, each side would only turn it into the other.
            let turns_into =
                |a: DVec2, b: DVec2| self.deflected(rest, a).dot(b) < -ALONG * rest.length();
            let is_in_a_nook = here.is_some_and(|(Touch { normal, .. }, _)| {
                turns_into(normal, touch.normal) && turns_into(touch.normal, normal)
            });
            if wedge.is_some() || is_in_a_nook {
                Reply::Stop
            } else {
                Reply::Steer(self.deflected(rest, touch.normal))
            }
        });
        let may_stand = landing.is_some() || motion.dot(up) <= 0.0;
        let footing = may_stand.then(|| self.footing(trip.at, 0.0, AFTER)).flatten();
        let progress = progress.put_down(&footing, trip.at);
        Progress {
            left: if landing.is_some() { progress.left * (1.0 - trip.now) } else { 0.0 },
            ground: progress.ground.or(landing).or(wedge.as_ref().map(Ground::of)),
            ..progress
        }
    }

    /// What a wall or a ceiling leaves of a motion. Running at a wall neither climbs it nor clings to it.
    fn deflected(&self, motion: DVec2, normal: DVec2) -> DVec2 {
        let is_leaving_upright = motion.y * normal.y >= 0.0;
        if motion.dot(normal) >= 0.0 {
            motion
        } else if self.surface(normal) == Surface::Ceiling {
            along(normal, motion.x)
        } else if is_leaving_upright {
            // It rises or falls as it meant to, and the wall takes only from its run.
            dvec2(-motion.y * normal.y / normal.x, motion.y)
        } else {
            let rest = if motion.x * normal.x < 0.0 { dvec2(0.0, motion.y) } else { motion };
            rest - normal * rest.dot(normal)
        }
    }
}
