//! The sweep against a piece that turns, by lesson 14's conservative advancement.

use super::piece::Piece;
use super::touch::{CORNER, Entry, Leg, Part, SUNK};
use crate::contact::grown::Face;
use crate::sweep::turning::{MOST_ROUNDS, Sweep};
use crate::wide::at_angle;
use std::cell::Cell;

/// A mover that starts nearly too deep may go this many margins deeper, or it could not set off.
const LEEWAY: f64 = 0.25;
/// Within this many margins of too deep is near enough.
const NEAR_ENOUGH: f64 = 0.1;

impl Piece<'_, '_> {
    pub fn enter_turning(&self, leg: &Leg, rounds: &Cell<usize>) -> Option<Entry> {
        let ([corners, mover], about) = (self.turning?, self.about);
        let (pivot, turn) = (about.solid.pivot.as_dvec2(), f64::from(about.solid.turn));
        // As the mover sees it, the solid does all of the moving.
        let motion = self.shift(leg.span) - leg.motion;
        let sweep = Sweep::new(corners, pivot, motion, turn * leg.span, mover);
        let mut gap = self.gap(leg.at, leg.clock);
        if about.solid.one_way && gap.size < -SUNK * about.margin {
            return None;
        }
        let mut floor = f64::min(-about.margin, gap.size - LEEWAY * about.margin);
        if about.is_thin {
            floor = floor.max((gap.size - about.radius) / 2.0).min(-about.margin);
        }
        let too_deep = floor + f64::min(NEAR_ENOUGH * about.margin, (gap.size - floor) / 2.0);

        let (mut share, mut time, mut at) = (0.0, leg.clock, leg.at);
        for _ in 0..MOST_ROUNDS {
            rounds.update(|count| count + 1);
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
}
