//! The sweep against a piece that turns, by lesson 14's conservative advancement.

use super::piece::{MARGIN, Piece};
use super::scene::Scene;
use super::touch::{CORNER, Entry, Leg, Part, SUNK, Touch};
use crate::contact::grown::{Face, Gap};
use crate::sweep::turning::{MOST_ROUNDS, Sweep};
use crate::wide::at_angle;
use glam::DVec2;

/// A mover that starts nearly too deep may go deeper by this share, or it could not set off.
const LEEWAY: f64 = 0.25;
/// Within this many of the least margins of too deep is near enough.
const NEAR_ENOUGH: f64 = 0.1;
/// A mover that runs along a piece sinks a little in every leg, as the piece turns. It is too deep at
/// this share of the least margin, so that it is never deep enough to catch on the next piece.
const RIDING: f64 = 0.5;
/// It runs along a face if less than this share of its speed is towards it.
const GLANCING: f64 = 0.125;

impl Piece<'_, '_> {
    pub fn enter_turning(&self, leg: &Leg, scene: &Scene) -> Option<Entry> {
        let ([corners, mover], about) = (self.turning?, self.about);
        let (pivot, turn) = (about.solid.pivot.as_dvec2(), f64::from(about.solid.turn));
        // As the mover sees it, the solid does all of the moving.
        let motion = self.shift(leg.span) - leg.motion;
        let sweep = Sweep::new(corners, pivot, motion, turn * leg.span, mover);
        let mut gap = self.gap(leg.at, leg.clock);
        if about.solid.one_way && gap.size < -SUNK * about.margin {
            return None;
        }
        // No piece here has a smaller margin than this, however the solid is cut.
        let arc = (pivot + self.shift(leg.clock)).distance(leg.at) * turn.abs().min(1.0);
        let least = scene.margin().max(MARGIN * arc).min(about.margin);
        let is_riding = gap.size < about.margin && self.is_run_along(leg, gap);
        let depth = if is_riding { RIDING * least } else { about.margin };
        let mut floor = f64::min(-depth, gap.size - LEEWAY * depth);
        if about.is_thin {
            floor = floor.max((gap.size - about.radius) / 2.0).min(-depth);
        }
        let too_deep = floor + f64::min(NEAR_ENOUGH * least, (gap.size - floor) / 2.0);

        let (mut share, mut time, mut at) = (0.0, leg.clock, leg.at);
        for _ in 0..MOST_ROUNDS {
            scene.rounds.update(|count| count + 1);
            let (way, center) = (at_angle(turn * time), pivot + self.shift(time) - at);
            share += sweep.safe_time(way, center, -gap.normal, about.radius + floor);
            if share >= 1.0 || share.is_nan() {
                return None;
            }
            (time, at) = (leg.clock + leg.span * share, leg.at + leg.motion * share);
            gap = self.gap(at, time);
            if gap.size <= too_deep {
                break;
            }
        }
        // It touched a little earlier, by as long as it takes to sink that far.
        self.turned(time, |faces| {
            let (place, mut entry) =
                (at - self.shift(time), self.entry_at(faces, gap, share, share));
            let touch = self.touch_at(faces, &entry, place);
            let approach = touch.surface * leg.span - leg.motion;
            let has_a_claim = |face: &&Face| face.gap(place) > about.radius - CORNER * about.margin;
            if entry.part == Part::Face && faces.iter().filter(has_a_claim).count() > 1 {
                entry.part = Part::Corner;
            }
            let closing = approach.dot(gap.normal);
            let sinking = if closing > 0.0 { (-gap.size / closing).clamp(0.0, share) } else { 0.0 };
            // But it was not before it came to the face.
            let sideways = approach.dot(gap.normal.perp());
            let room = touch.room[usize::from(sideways > 0.0)] + CORNER * about.margin;
            Some(Entry { time: share - sinking.min(room / sideways.abs()), ..entry })
        })
    }

    /// The surface is taken from when the mover is too deep, so that obeying it leads back out. The
    /// room is taken from when it touched, or a push would end just short of each seam.
    pub fn touch_turning(&self, leg: &Leg, entry: &Entry) -> Touch {
        let time = leg.clock + leg.span * entry.deep;
        let place = leg.at + leg.motion * entry.deep - self.shift(time);
        let mut touch = self.turned(time, |faces| self.touch_at(faces, entry, place));
        let sideways = (leg.motion - touch.surface * leg.span).dot(touch.normal.perp());
        let ahead = usize::from(sideways > 0.0);
        touch.room[ahead] += sideways.abs() * (entry.deep - entry.time);
        touch
    }

    /// Does the leg set off along the nearest face, and not into it?
    fn is_run_along(&self, leg: &Leg, gap: Gap) -> bool {
        let touch = self.turned(leg.clock, |faces| {
            let entry = self.entry_at(faces, gap, 0.0, 0.0);
            self.touch_at(faces, &entry, leg.at - self.shift(leg.clock))
        });
        let approach = touch.surface * leg.span - leg.motion;
        approach.dot(gap.normal) <= GLANCING * approach.length()
    }

    /// A side of a one-way outline that turns is there only while it faces up.
    pub fn is_there(&self, time: f64, up: DVec2) -> bool {
        let Some([&[start, end], _]) = self.turning.filter(|_| self.about.is_a_side) else {
            return true;
        };
        at_angle(f64::from(self.about.solid.turn) * time).rotate(end - start).perp_dot(up) < 0.0
    }
}
