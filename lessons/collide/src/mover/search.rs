//! The nearest place that is in no piece. Pushing out of each piece in turn will not find it: one
//! pushes the mover into the next, which pushes it back.
//!
//! That place is on the edge of one grown piece, or where the edges of two cross. So try such
//! places, nearest first. Whenever one turns out to be in a new piece, add that piece's places.

use super::edge::{Edge, edges};
use super::piece::About;
use super::push_out::Place;
use crate::boxes_overlap;
use crate::contact::grown::{self, Face};
use crate::tree::changing::Changing;
use crate::wide::bounds;
use glam::DVec2;
use shapes::{Rect, Vec2};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// For a buried mover, a way out that goes against its motion counts as this many times as long.
/// So from near the middle it comes out where it is heading, and from near the surface it comes out there.
const AGAINST_THE_MOTION: f64 = 1.5;
/// The search gives up when it has looked at this many pieces, or at this many pairs of them.
const MOST_PIECES: usize = 100_000;
const MOST_PAIRS: usize = 1_000_000;
/// Each time that it must look further, it looks this many times as far.
const WIDENING: f64 = 1.25;

pub struct Search<'a> {
    pub place: Place<'a>,
    pub motion: DVec2,
    pub is_buried: bool,
    /// The furthest that the mover may go.
    pub reach: f64,
    /// How many margins deep a place may be, and still count as free.
    pub allowed: f64,
}

/// A grown piece, where it is at this moment.
struct Grown<'a> {
    about: About<'a>,
    faces: Vec<Face>,
    bounds: Rect,
    has_been_tried: bool,
}

impl Grown<'_> {
    fn edges(&self) -> impl Iterator<Item = Edge> {
        edges(&self.faces, self.about.radius)
    }
}

/// A place to try, or a piece whose places are to be added. The least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Task {
    /// The bits of an `f32`, which are in the same order as its value. Being rounded, two ways that
    /// are equally long tie. Then one that is not against the motion wins, then the higher, and then
    /// the one on the left.
    length: u32,
    piece: Reverse<Option<u32>>,
    ties: (bool, i64, i64),
    bits: [u64; 2],
}

#[derive(Default)]
struct Found<'a> {
    pieces: Vec<Grown<'a>>,
    tree: Changing,
    /// Every piece within this distance has been found.
    reach: f64,
    tasks: BinaryHeap<Reverse<Task>>,
    pairs: usize,
    /// A place in no piece was refused, so every piece is worth a try.
    tries_all: bool,
}

impl<'a> Search<'a> {
    /// `accepts` has the last word on a place that is in no piece. It may be inside an outline, or
    /// beyond a thin wall.
    pub fn nearest(&self, accepts: impl Fn(DVec2) -> bool) -> Option<DVec2> {
        let (mut found, mut last) = (Found::default(), None);
        self.offer(&mut found, self.place.at);
        self.widen(&mut found, self.place.scene.figure.size().length().min(self.reach));
        while found.pieces.len() < MOST_PIECES && found.pairs < MOST_PAIRS {
            let next = found.tasks.peek().map(|task| f64::from(f32::from_bits(task.0.length)));
            if next.is_none_or(|length| length > found.reach) {
                let is_exhausted = next.is_none() && !found.tries_all;
                if is_exhausted || found.reach >= self.reach.min(f32::MAX.into()) {
                    return None;
                }
                let further = next.unwrap_or(0.0).max(WIDENING * found.reach);
                self.widen(&mut found, further.min(self.reach));
                continue;
            }
            let Reverse(task) = found.tasks.pop()?;
            let at = DVec2::from(task.bits.map(f64::from_bits));
            if let Some(piece) = task.piece.0 {
                self.try_piece(&mut found, piece);
            } else if last.replace(at) == Some(at) {
                continue;
            } else if let Some(piece) = self.holder(&found, at) {
                self.try_piece(&mut found, piece);
            } else if accepts(at) {
                return Some(at);
            } else if !found.tries_all {
                found.tries_all = true;
                self.offer_pieces(&mut found, 0);
            }
        }
        None
    }

    fn widen(&self, found: &mut Found<'a>, reach: f64) {
        let Place { scene, at, clock, .. } = self.place;
        let reach = reach.max(scene.margin()).max(f32::MIN_POSITIVE.into());
        let square = |reach: f64| rough(at - reach, at + reach);
        let (old, count) = ((found.reach > 0.0).then(|| square(found.reach)), found.pieces.len());
        scene.each_piece(scene.area(at - reach, at + reach), |piece| {
            piece.turned(clock, |faces| {
                let placed = |face: &Face| Face { start: face.start + piece.shift(clock), ..*face };
                let corners = || faces.iter().map(|face| placed(face).start);
                let min = corners().fold(DVec2::INFINITY, DVec2::min) - piece.about.radius;
                let max = corners().fold(DVec2::NEG_INFINITY, DVec2::max) + piece.about.radius;
                let bounds = rough(min, max);
                let is_new = boxes_overlap(bounds, square(reach))
                    && !old.is_some_and(|old| boxes_overlap(bounds, old));
                if is_new && self.place.minds(&piece) {
                    found.tree.push(bounds, u32::MAX);
                    let faces = faces.iter().map(placed).collect();
                    found.pieces.push(Grown {
                        about: *piece.about,
                        faces,
                        bounds,
                        has_been_tried: false,
                    });
                }
            });
        });
        found.reach = reach;
        if found.tries_all {
            self.offer_pieces(found, count);
        }
    }

    /// A piece that the place is in. One that has been tried already is best, since it adds no work.
    fn holder(&self, found: &Found, at: DVec2) -> Option<u32> {
        let mut best: Option<(f64, u32)> = None;
        found.tree.each_touching(rough(at, at), u32::MAX, &mut |number| {
            let Grown { about, faces, has_been_tried, .. } = &found.pieces[number as usize];
            if best.is_some_and(|best| best.0 == f64::INFINITY) {
                return;
            }
            let depth = about.radius - grown::gap(faces, at).size;
            let worth = if *has_been_tried { f64::INFINITY } else { depth };
            if depth > self.allowed * about.margin && best.is_none_or(|best| worth > best.0) {
                best = Some((worth, number));
            }
        });
        best.map(|best| best.1)
    }

    fn try_piece(&self, found: &mut Found, number: u32) {
        let (piece, at) = (&found.pieces[number as usize], self.place.at);
        if piece.has_been_tried {
            return;
        }
        let mut places = Vec::new();
        for edge in piece.edges() {
            places.extend(edge.nearest(at, self.place.scene.up));
        }
        found.tree.each_touching(piece.bounds, u32::MAX, &mut |other| {
            let other = &found.pieces[other as usize];
            found.pairs += 1;
            for edge in other.edges().filter(|_| other.has_been_tried) {
                piece.edges().for_each(|own| own.crossings(edge, &mut |at| places.push(at)));
            }
        });
        found.pieces[number as usize].has_been_tried = true;
        places.into_iter().for_each(|at| self.offer(found, at));
    }

    fn offer(&self, found: &mut Found, to: DVec2) {
        let push = to - self.place.at;
        let against = (push * self.motion).cmplt(DVec2::ZERO);
        let bias = if self.is_buried { AGAINST_THE_MOTION } else { 1.0 };
        let length = DVec2::select(against, push * bias, push).length();
        if length <= self.reach {
            let in_order = |share: f64| (share / length * 1e6).round() as i64;
            let height = in_order(-push.dot(self.place.scene.up));
            let ties = (push.dot(self.motion) < 0.0, height, in_order(push.x));
            let (length, bits) = ((length as f32).to_bits(), to.to_array().map(f64::to_bits));
            found.tasks.push(Reverse(Task { length, piece: Reverse(None), ties, bits }));
        }
    }

    fn offer_pieces(&self, found: &mut Found, first: usize) {
        for (piece, number) in found.pieces[first..].iter().zip(first as u32..) {
            let Rect { min, max } = piece.bounds;
            let length = self.place.at.max(min.into()).min(max.into()).distance(self.place.at);
            let (length, piece) = ((length as f32).to_bits(), Reverse(Some(number)));
            found.tasks.push(Reverse(Task { length, piece, ties: (false, 0, 0), bits: [0; 2] }));
        }
    }
}

/// Rounding keeps numbers in order, so boxes that touch still do.
fn rough(min: DVec2, max: DVec2) -> Rect {
    bounds(&[min.as_vec2().max(Vec2::MIN), max.as_vec2().min(Vec2::MAX)])
}
