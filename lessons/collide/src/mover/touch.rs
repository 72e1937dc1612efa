//! The one sweep: when does a move go too deep into a piece, and where did it first touch?

use super::piece::Piece;
use super::scene::Scene;
use crate::contact::grown::{self, Face, with_next};
use crate::sweep::circles::sweep_past;
use glam::DVec2;
use shapes::Vec2;

/// A hit within this many margins of a face's end may be only the seam between two tiles.
pub const CORNER: f64 = 2.5;
/// A mover that has sunk this many margins into a one-way solid's top is still on top.
pub const SUNK: f64 = 2.0;
/// A normal must point up by this much to be a one-way solid's top, and not its side.
pub const UPWARDS: f64 = 0.01;
/// A motion that closes on a face by less than this share of its length runs along it.
pub const ALONG: f64 = 1e-9;
/// A curve counts as flat for this share of its radius, each way.
const NEARLY_FLAT: f64 = 1.0 / 32.0;
/// Of the sides that meet at a joint, this many are tried as its outside.
const MOST_AT_A_JOINT: usize = 16;

/// One straight part of a move.
#[derive(Clone, Copy)]
pub struct Leg {
    pub at: DVec2,
    pub motion: DVec2,
    /// How far through their tick the solids are as it starts, and how much further they get.
    pub clock: f64,
    pub span: f64,
}

impl Leg {
    /// A move among solids that are held still, this far through their tick.
    pub fn frozen(at: DVec2, motion: DVec2, clock: f64) -> Leg {
        Leg { at, motion, clock, span: 0.0 }
    }
}

/// It is copied often, so it is kept to 128 bytes. Beyond that, each copy is a call.
#[derive(Clone, Copy)]
pub struct Touch {
    pub number: usize,
    /// The share of the leg after which the mover touches, and that after which it is too deep.
    pub time: f64,
    pub deep: f64,
    pub normal: DVec2,
    pub margin: f64,
    pub part: Part,
    /// How far the mover can slide against `normal.perp()`, and with it, before the face ends.
    pub room: [f64; 2],
    /// From the solid's pivot to where they touch, and the velocity of that spot.
    pub arm: DVec2,
    pub surface: DVec2,
    pub turn: f32,
    pub bounce: f32,
    pub one_way: bool,
    /// The solid's corner that is touched, if it is one of those.
    peak: Option<Vec2>,
}

impl Touch {
    /// Does either end of its face reach out beyond the other's face?
    fn stands_out_from(&self, other: &Touch) -> bool {
        let ([behind, ahead], rise) = (self.room, self.normal.perp().dot(other.normal));
        f64::max(ahead * rise, -behind * rise) > CORNER * self.margin
    }

    /// Is it only the rounded corner at a seam, or a face that ends just behind the other?
    fn is_flush_with(&self, other: &Touch) -> bool {
        let facing = self.normal.dot(other.normal);
        match self.part {
            Part::Curve(radius) => f64::from(radius) * (1.0 - facing) <= CORNER * self.margin,
            _ => facing > 0.0 && !self.stands_out_from(other),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Face,
    /// The very end of a face.
    Corner,
    /// A rounded corner, with its radius.
    Curve(f32),
}

/// A hit on a grown shape, before anything is known about the solid.
#[derive(Clone, Copy)]
pub struct Entry {
    pub time: f64,
    pub deep: f64,
    pub face: usize,
    pub normal: DVec2,
    pub part: Part,
}

impl Scene<'_> {
    /// Visits each touch that the leg would make, were it the only one. It may leave out those that
    /// are not in `area`.
    #[inline(always)]
    pub fn each_touch(&self, leg: &Leg, area: shapes::Rect, mut visit: impl FnMut(Touch)) {
        self.each_piece(area, |piece| {
            if let Some(touch) = piece.touch(leg, self)
                && !(touch.one_way && self.is_joint(leg, &touch))
            {
                visit(touch);
            }
        });
    }

    /// Is this the end of one piece of a one-way slope, while the mover is in the next piece?
    /// There would be no corner to stand on, if the slope were whole.
    fn is_joint(&self, leg: &Leg, touch: &Touch) -> bool {
        let Some(peak) = touch.peak else { return false };
        let (at, time) = (leg.at + leg.motion * touch.time, leg.clock + leg.span * touch.time);
        let mut is_joint = false;
        self.each_piece(self.area(at, at), |next| {
            let is_peak = |face: &Face| face.on_solid.distance(peak.into()) <= touch.margin;
            is_joint |= next.about.solid.one_way
                && next.is_there(time, self.up)
                && next.turned(time, |faces| faces.iter().any(is_peak))
                && next.gap(at, time).size < -SUNK * next.about.margin;
        });
        is_joint
    }

    /// What the leg meets first: nothing, one thing, or several at the same moment. The one that
    /// matters most comes first. `passed` must be in order.
    pub fn first(&self, leg: &Leg, passed: &[usize]) -> Vec<Touch> {
        let (mut touches, mut soonest) = (Vec::<Touch>::new(), f64::INFINITY);
        let speed = |touch: &Touch| (leg.motion - touch.surface * leg.span).length();
        let is_with = |touch: &Touch, deep: f64| (touch.deep - deep) * speed(touch) <= touch.margin;
        self.in_stretches(leg, |area, end| {
            self.each_touch(leg, area, |touch| {
                let is_soon = touch.deep <= soonest || is_with(&touch, soonest);
                if is_soon && passed.binary_search(&touch.number).is_err() {
                    soonest = soonest.min(touch.deep);
                    touches.push(touch);
                }
            });
            soonest < end
        });
        if touches.len() < 2 {
            return touches;
        }
        touches.retain(|touch| is_with(touch, soonest));
        self.sort(&mut touches, leg.motion);
        let first = touches[0];
        touches.retain_mut(|touch| {
            if touch.part != Part::Corner && touch.is_flush_with(&first) {
                touch.normal = first.normal;
            }
            let is_hidden = touch.part == Part::Corner && touch.normal != first.normal;
            !is_hidden && (touch.time - first.time).abs() * speed(touch) <= CORNER * touch.margin
        });
        // Several pieces of one solid may make the same touch.
        touches[1..].sort_by_key(|touch| (touch.number != first.number, touch.number));
        touches.dedup_by(|a, b| (a.number, a.normal) == (b.number, b.normal));
        touches
    }

    /// Puts touches that are made at one moment in order. A face comes before a corner, and a seam
    /// comes last. Of equals, the more head-on comes first, then a floor or ceiling before a wall,
    /// then the one that faces up, and then the one that faces left.
    fn sort(&self, touches: &mut [Touch], motion: DVec2) {
        let order = |&Touch { part, deep, normal, number, .. }: &Touch| {
            let facing = (normal.dot(motion), normal.x.abs(), -normal.dot(self.up), normal.x);
            (if part == Part::Corner { f64::INFINITY } else { deep }, facing, number)
        };
        touches.sort_by(|a, b| order(a).partial_cmp(&order(b)).unwrap_or(a.number.cmp(&b.number)));
        if touches[0].part == Part::Corner {
            let is_outermost = |it: &Touch| !touches.iter().any(|other| other.stands_out_from(it));
            let best = touches.iter().take(MOST_AT_A_JOINT).position(is_outermost);
            touches[..=best.unwrap_or(0)].rotate_right(1);
        } else if let Part::Curve(_) = touches[0].part {
            let hides_it = |it: &Touch| it.part == Part::Face && touches[0].is_flush_with(it);
            let best = touches.iter().position(hides_it);
            touches[..=best.unwrap_or(0)].rotate_right(1);
        }
    }

    /// Gives `search` the box round each stretch of the leg in turn, with the share at which that
    /// stretch ends, until it says that it is done. So a long diagonal does not search a whole map.
    #[inline(always)]
    fn in_stretches(&self, leg: &Leg, mut search: impl FnMut(shapes::Rect, f64) -> bool) {
        let area =
            |from: f64, to: f64| self.area(leg.at + leg.motion * from, leg.at + leg.motion * to);
        let (mut from, mut share) = (0.0, 1.0);
        while from < 1.0 {
            let to = f64::min(from + share, 1.0);
            let stretch = area(from, to);
            let can_halve = || {
                stretch.size().max_element() > 4.0 * area(from, from).size().max_element()
                    && from + share / 2.0 > from
            };
            if !self.has_at_hand(stretch) && self.source.is_crowded(stretch) && can_halve() {
                share /= 2.0;
            } else if search(stretch, to) {
                return;
            } else {
                (from, share) = (to, 2.0 * share);
            }
        }
    }
}

impl Piece<'_, '_> {
    #[inline(always)]
    fn touch(&self, leg: &Leg, scene: &Scene) -> Option<Touch> {
        let (start, motion) = (leg.at - self.shift(leg.clock), leg.motion - self.shift(leg.span));
        let nearest = |face: &Face| face.gap(start).min(face.gap(start + motion));
        let limit = self.about.radius - self.about.margin;
        // Most pieces are missed, and then one face usually keeps the whole leg out.
        if self.turning.is_none() && self.faces.iter().any(|face| nearest(face) >= limit) {
            return None;
        }
        self.close_touch(leg, start, motion, scene)
    }

    fn close_touch(&self, leg: &Leg, start: DVec2, motion: DVec2, scene: &Scene) -> Option<Touch> {
        let up = scene.up;
        let entry = match self.turning {
            None => self.enter(self.faces, start, motion, up)?,
            Some(_) if leg.span > 0.0 => self.enter_turning(leg, scene)?,
            Some(_) => self.turned(leg.clock, |faces| self.enter(faces, start, motion, up))?,
        };
        let (about, solid) = (self.about, self.about.solid);
        let is_from_above = || {
            entry.normal.dot(up) > UPWARDS
                && self.is_there(leg.clock + leg.span * entry.deep, up)
                && (entry.time > 0.0 || self.gap(leg.at, leg.clock).size >= -SUNK * about.margin)
        };
        if solid.one_way && !is_from_above() {
            return None;
        }
        Some(match self.turning {
            None => self.touch_at(self.faces, &entry, start + motion * entry.time),
            Some(_) => self.touch_turning(leg, &entry),
        })
    }

    /// Adds what the solid is doing at the spot that is touched.
    #[inline(always)]
    pub fn touch_at(&self, faces: &[Face], entry: &Entry, place: DVec2) -> Touch {
        let (solid, Entry { time, deep, normal, part, face }) = (self.about.solid, *entry);
        let (face, next) = (&faces[face], faces.get(face + 1).unwrap_or(&faces[0]));
        let (room, spot) = match part {
            Part::Curve(radius) => ([NEARLY_FLAT * f64::from(radius); 2], face.on_solid),
            _ => {
                let room = [place - face.start, next.start - place];
                let [behind, ahead] = room.map(|it| normal.perp().dot(it).max(0.0));
                let share = behind / (behind + ahead).max(f64::MIN_POSITIVE);
                ([behind, ahead], face.on_solid + (next.on_solid - face.on_solid) * share)
            }
        };
        let arm = spot + normal * f64::from(solid.radius.max(0.0)) - solid.pivot.as_dvec2();
        let is_peak = matches!(part, Part::Curve(_)) || face.on_solid == next.on_solid;
        Touch {
            number: self.about.number,
            time,
            deep,
            normal,
            margin: self.about.margin,
            part,
            room,
            arm,
            surface: solid.motion.as_dvec2() + arm.perp() * f64::from(solid.turn),
            turn: solid.turn,
            bounce: if solid.bounce.is_finite() { solid.bounce.max(0.0) } else { 1.0 },
            one_way: solid.one_way,
            peak: is_peak.then_some(face.on_solid.as_vec2()),
        }
    }

    #[inline(always)]
    fn enter(&self, faces: &[Face], start: DVec2, motion: DVec2, up: DVec2) -> Option<Entry> {
        let limit = self.about.radius - self.about.margin;
        if faces.iter().all(|face| face.gap(start) < limit) {
            let gap = grown::gap(faces, start);
            if gap.size < limit {
                // It is too deep already, and is blocked only from going deeper. From right on a
                // wall of no thickness, either way is out.
                let goes_in = gap.normal.dot(motion) < -ALONG * motion.length();
                let is_on_a_line = gap.size == 0.0 && faces.len() <= 2;
                return (goes_in && !is_on_a_line).then(|| self.entry_at(faces, gap, 0.0, 0.0));
            }
        }
        match limit > 0.0 {
            true => self.enter_rounded(faces, start, motion),
            false => self.enter_sharp(faces, start, motion, up),
        }
    }

    pub fn entry_at(&self, faces: &[Face], gap: grown::Gap, time: f64, deep: f64) -> Entry {
        let is_flat = gap.normal == faces[gap.face].normal && faces.len() > 1;
        let part = if is_flat { Part::Face } else { Part::Curve(self.about.radius as f32) };
        Entry { time, deep, face: gap.face, normal: gap.normal, part }
    }

    /// The touch is on the same path as the deep place, and before it, so it has been tested.
    fn on_face(
        &self,
        faces: &[Face],
        face: usize,
        [start, motion]: [DVec2; 2],
        deep: f64,
        part: Part,
    ) -> Entry {
        let (normal, gap) = (faces[face].normal, faces[face].gap(start) - self.about.radius);
        let on_its_line = gap / -normal.dot(motion);
        // A graze crosses the face's line long before it comes to the face.
        let (along, speed) = (normal.perp(), normal.perp().dot(motion));
        let near_end = if speed > 0.0 { face } else { (face + 1) % faces.len() };
        let way = along.dot(faces[near_end].start - start) * speed.signum();
        let beside_it =
            if speed == 0.0 { 0.0 } else { (way - CORNER * self.about.margin) / speed.abs() };
        Entry { time: on_its_line.max(beside_it).max(0.0).min(deep), deep, face, normal, part }
    }

    /// Lesson 07's "last in, first out", for any number of faces.
    fn enter_sharp(&self, faces: &[Face], start: DVec2, motion: DVec2, up: DVec2) -> Option<Entry> {
        let (radius, margin) = (self.about.radius, self.about.margin);
        let (mut enter, mut leave, mut last_in) = (f64::NEG_INFINITY, 1.0_f64, 0);
        for (number, face) in faces.iter().enumerate() {
            let (gap, closing) = (face.gap(start) - (radius - margin), -face.normal.dot(motion));
            if closing > 0.0 {
                let time = gap / closing;
                let is_flatter = || face.normal.x.abs() < faces[last_in].normal.x.abs();
                if time > enter || time == enter && is_flatter() {
                    (enter, last_in) = (time, number);
                }
            } else if gap >= 0.0 {
                return None;
            } else if closing < 0.0 {
                leave = leave.min(gap / closing);
            }
        }
        if !(0.0..leave).contains(&enter) {
            return None;
        }
        // At a corner, two faces have a claim. A one-way solid has only those that face up.
        let place = start + motion * enter;
        let is_rival =
            |&it: &usize| it != last_in && faces[it].gap(place) > radius - CORNER * margin;
        let rival = (0..faces.len()).find(is_rival);
        let is_top =
            |&it: &usize| faces[it].normal.dot(up) > UPWARDS && faces[it].normal.dot(motion) < 0.0;
        let face = match self.about.solid.one_way && !is_top(&last_in) {
            true => rival.filter(is_top)?,
            false => last_in,
        };
        let part = if rival.is_some() { Part::Corner } else { Part::Face };
        Some(self.on_face(faces, face, [start, motion], enter, part))
    }

    /// Lesson 12's sweep: a flat side, or else a round corner.
    fn enter_rounded(&self, faces: &[Face], start: DVec2, motion: DVec2) -> Option<Entry> {
        let (radius, margin) = (self.about.radius, self.about.margin);
        // A skin is too thin to have corners that are worth rounding.
        let (limit, is_a_skin) = (radius - margin, radius < 2.0 * margin);
        for (number, (face, next)) in with_next(faces).enumerate().filter(|_| faces.len() > 1) {
            let (gap, closing) = (face.gap(start) - limit, -face.normal.dot(motion));
            if gap >= 0.0 && closing > gap {
                let (place, along) = (start + motion * (gap / closing), face.normal.perp());
                let room = along.dot(place - face.start).min(along.dot(next.start - place));
                if room >= 0.0 {
                    let is_at_an_end = is_a_skin && room < CORNER * margin;
                    let part = if is_at_an_end { Part::Corner } else { Part::Face };
                    return Some(self.on_face(faces, number, [start, motion], gap / closing, part));
                }
            }
        }
        let past = |radius: f64, face: usize| sweep_past(radius, motion, faces[face].start - start);
        let hits = (0..faces.len()).filter_map(|face| Some((past(limit, face)?, face)));
        let ((deep, normal), face) = hits.min_by(|a, b| a.0.0.total_cmp(&b.0.0))?;
        if is_a_skin && faces.len() > 1 {
            let facing = |it: usize| (faces[it].normal.dot(motion), faces[it].normal.x.abs());
            let before = (face + faces.len() - 1) % faces.len();
            let side = if facing(before) < facing(face) { before } else { face };
            if facing(side).0 < -ALONG * motion.length() {
                return Some(self.on_face(faces, side, [start, motion], deep, Part::Corner));
            }
        }
        let (time, normal) = past(radius, face).unwrap_or((deep, normal));
        Some(Entry {
            time,
            deep,
            face,
            normal: normal.normalize(),
            part: Part::Curve(radius as f32),
        })
    }
}
