//! Along the ground, over slopes and steps. The run is kept whole, whatever the slope.

use super::{AFTER, Body, Progress, Surface, along};
use crate::mover::touch::Touch;
use crate::mover::trip::{Reply, Trip};
use glam::{DVec2, dvec2};

/// A walk is cut into strides of half the body's width, so that it follows the ground's shape.
/// A very long walk has this many longer ones.
pub const MOST_STRIDES: usize = 64;
/// How many steps one stride may climb.
const MOST_STEPS: usize = 1024;
/// A wall that moves away is still being pushed, if it is within this share of the run.
const AT_HAND: f64 = 1.0 / 64.0;

/// Where a sideways move ended, and what stopped it short.
struct Reached {
    at: DVec2,
    obstacle: Option<Touch>,
}

impl Body<'_> {
    /// Walks until the motion is used up, something is in the way, or the ground ends.
    pub(super) fn walk(&self, mut progress: Progress, motion: DVec2) -> Progress {
        while progress.left > 0.0 && motion.x != 0.0 {
            let share = self.share_of_a_stride(motion).min(progress.left);
            let Reached { at, obstacle } = self.stride(progress.at, motion.x * share);
            let footing = self.footing(at, self.drop_for(motion * share), AFTER);
            progress.left -= share;
            progress = progress.put_down(&footing, at);
            if let Some(obstacle) = &obstacle {
                self.note(&mut progress, obstacle);
            }
            if footing.is_none() {
                return progress;
            } else if obstacle.is_some() {
                break;
            }
        }
        let wall = progress.wall.or_else(|| self.wall_at_hand(progress.at, motion.x));
        Progress { left: 0.0, wall, ..progress }
    }

    fn share_of_a_stride(&self, motion: DVec2) -> f64 {
        (self.size.x / 2.0 / motion.x.abs()).clamp(1.0 / MOST_STRIDES as f64, 1.0)
    }

    /// How far the ground may fall away in a stride, and still be followed.
    pub(super) fn drop_for(&self, stride: DVec2) -> f64 {
        let slope = stride.x.abs() * self.max_slope;
        match self.sticks {
            // A stride can overshoot a crest by as much as the far side falls.
            true => slope + slope.max(self.step_height),
            false => (-stride.dot(self.scene.up)).max(0.0),
        }
    }

    /// Goes `run` sideways. Where something is in the way, it tries up, along and down.
    fn stride(&self, from: DVec2, run: f64) -> Reached {
        let end = from.x + run;
        let mut reached = self.glide(from, end);
        for _ in 0..MOST_STEPS {
            let Some(obstacle) = reached.obstacle else { break };
            let over = self.glide(self.rise(reached.at, AFTER), end).at;
            let is_further = (over.x - reached.at.x).abs() > obstacle.margin;
            let height = (over - reached.at).dot(self.scene.up).max(0.0);
            match is_further.then(|| self.footing(over, height, AFTER)).flatten() {
                Some(footing) => reached = self.glide(footing.at, end),
                None => break,
            }
        }
        reached
    }

    /// Goes sideways as far as `end`, up any ground and down any ceiling.
    fn glide(&self, from: DVec2, end: f64) -> Reached {
        let (run, mut last) = (end - from.x, None);
        let trip =
            Trip::frozen(from, dvec2(run, 0.0), AFTER).run(self.scene, &mut |touch, _, _| {
                let surface = self.surface(touch.normal);
                if surface != Surface::Ground {
                    last = Some(*touch);
                }
                if surface == Surface::Wall {
                    Reply::Stop
                } else {
                    Reply::Steer(along(touch.normal, run))
                }
            });
        Reached { at: trip.at, obstacle: trip.stopped_by.and(last) }
    }

    /// Goes up by the height of a step, or as far as the ceiling.
    pub(super) fn rise(&self, from: DVec2, clock: f64) -> DVec2 {
        let trip = Trip::frozen(from, self.scene.up * self.step_height, clock);
        trip.run(self.scene, &mut |_, _, _| Reply::Stop).at
    }

    /// A crate that is being pushed moves just ahead of the body, and so never quite blocks it.
    fn wall_at_hand(&self, at: DVec2, run: f64) -> Option<usize> {
        if run == 0.0 || self.scene.is_still(self.scene.area(at, at + dvec2(run * AT_HAND, 0.0))) {
            return None;
        }
        let further = run * AT_HAND + (super::feet::CRACK * self.scene.margin()).copysign(run);
        let is_pushed =
            |it: &Touch| it.surface.x * run > 0.0 && self.surface(it.normal) == Surface::Wall;
        self.stride(at, further).obstacle.filter(is_pushed).map(|touch| touch.number)
    }
}
