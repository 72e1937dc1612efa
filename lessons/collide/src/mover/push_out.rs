//! The one push-out. A mover that starts in a solid is put at the nearest free place. It is crushed
//! instead if its middle would have to go through another solid to get there, or if its middle is in
//! the open and the place is further off than its own size.

use super::figure::Form;
use super::piece::{Piece, in_one_piece};
use super::scene::Scene;
use super::search::Search;
use super::touch::{Leg, SUNK, UPWARDS};
use crate::Solid;
use crate::contact::grown::Gap;
use crate::contact::outlines::{cast, is_inside, touch};
use crate::few::Few;
use crate::wide::{bounds, narrow};
use glam::DVec2;
use shapes::{Rect, Segment, Vec2};

/// An overlap of fewer margins than this is only `f64` rounding.
pub const NOISE: f64 = 1e-6;
/// An overlap of up to this many margins comes from `f32` rounding. It crushes nothing.
const HAIR: f64 = 4.0;
/// A mover that is squeezed along between solids that turn sinks a little in each leg. Up to this many
/// margins of that are mended as the move ends.
const CREEP: f64 = 64.0;
/// A hair of overlap may be mended by going this many times as far. Then even a 1° wedge has room.
const OUT_OF_A_WEDGE: f64 = 128.0;
/// A shape that is this many margins deep still fits. A mover may be left one deep, and is rounded.
const FITS: f64 = 1.5;

/// A mover's place, and the solids that it has to mind.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub scene: &'a Scene<'a>,
    pub at: DVec2,
    /// How far through their tick the solids are.
    pub clock: f64,
    /// The solids that it is let through, in order.
    pub passed: &'a [usize],
}

/// How a mover is in a solid.
#[derive(Clone, Copy)]
pub struct Overlap {
    pub number: usize,
    pub gap: Gap,
    /// Its depth, counted in margins.
    pub margins: f64,
    is_thin: bool,
}

impl<'a> Place<'a> {
    pub fn new(scene: &'a Scene<'a>, at: DVec2, clock: f64) -> Place<'a> {
        Place { scene, at, clock, passed: &[] }
    }

    /// A one-way solid counts only for a mover that is on its top.
    pub fn minds(&self, piece: &Piece) -> bool {
        let is_on_top = || {
            let gap = piece.gap(self.at, self.clock);
            gap.size.abs() <= SUNK * piece.about.margin
                && gap.normal.dot(self.scene.up) > UPWARDS
                && piece.is_there(self.clock, self.scene.up)
        };
        self.passed.binary_search(&piece.about.number).is_err()
            && (!piece.about.solid.one_way || is_on_top())
    }

    #[inline(always)]
    fn each_overlap(&self, at: DVec2, mut visit: impl FnMut(Overlap)) {
        self.scene.each_piece(self.scene.area(at, at), |piece| {
            if piece.is_clear_of(at, self.clock) {
                return;
            }
            let (about, gap) = (piece.about, piece.gap(at, self.clock));
            let margins = -gap.size / about.margin;
            if margins > NOISE && self.minds(&piece) {
                visit(Overlap { number: about.number, gap, margins, is_thin: about.is_thin });
            }
        });
    }

    /// The worst overlap that the mover would have, if it were at `at`.
    fn deepest(&self, at: DVec2) -> Option<Overlap> {
        let mut deepest: Option<Overlap> = None;
        self.each_overlap(at, |overlap| {
            deepest = deepest.filter(|it| it.margins >= overlap.margins).or(Some(overlap));
        });
        deepest
    }

    /// Visits the solids in an area that are neither one-way nor passed, as the tick starts.
    fn each_solid(&self, area: Rect, mut visit: impl FnMut(usize, &Solid, &[Vec2], f32)) {
        self.scene.source.each_in(area, &mut |number, thing| {
            if !thing.solid().one_way && self.passed.binary_search(&number).is_err() {
                thing.with_shape(|corners, radius| visit(number, thing.solid(), corners, radius));
            }
        });
    }

    /// Where sides are swept, one shape can be wholly inside the other without touching any.
    pub fn each_enclosing(&self, at: DVec2, mut visit: impl FnMut(usize)) {
        let (figure, area) = (self.scene.figure, self.scene.area(at, at));
        if figure.form != Form::Dented && self.scene.has_no_outlines(area) {
            return;
        }
        self.each_solid(area, |number, _, corners, _| {
            let holds_it = || {
                let own: Few<Vec2, 16> = figure.corners.iter().map(|&it| narrow(at + it)).collect();
                is_inside(corners[0], &own)
            };
            let is_in_it = is_inside(narrow(at + figure.middle()), corners);
            let is_enclosed = match figure.form {
                Form::Dented => is_in_it || holds_it(),
                _ => is_in_it && in_one_piece(corners).is_none(),
            };
            if is_enclosed {
                visit(number);
            }
        });
    }

    fn enclosing(&self) -> Option<usize> {
        let mut found = None;
        self.each_enclosing(self.at, |number| found = found.or(Some(number)));
        found
    }

    /// The solids that the mover is well inside, in order, each with the way out of it.
    pub fn inside(&self) -> Vec<(usize, DVec2)> {
        let mut found = Vec::new();
        self.each_overlap(self.at, |it| {
            found.extend((it.margins > HAIR).then_some((it.number, it.gap.normal)));
        });
        if self.deepest(self.at).is_none_or(|it| it.margins > HAIR) {
            self.each_enclosing(self.at, |number| found.push((number, self.scene.up)));
        }
        found.sort_by_key(|it| it.0);
        found.dedup_by_key(|it| it.0);
        found
    }

    /// Is it in nothing at all?
    #[inline]
    pub fn is_free(&self) -> bool {
        self.deepest(self.at).is_none() && self.enclosing().is_none()
    }

    /// Is it in nothing, but for what rounding explains?
    pub fn fits(&self) -> bool {
        match self.deepest(self.at) {
            // A point on the seam between two tiles only touches each, but has no way out.
            Some(it) if it.is_thin => {
                it.margins <= FITS
                    && self
                        .ease(it, DVec2::ZERO)
                        .is_some_and(|at| Place { at, ..*self }.enclosing().is_none())
            }
            Some(it) if it.margins > FITS => false,
            _ => self.enclosing().is_none(),
        }
    }

    /// The place to start a move from, or else the number of a solid that crushes the mover.
    pub fn push_out(&self, motion: DVec2) -> Result<DVec2, usize> {
        let deepest = self.deepest(self.at);
        let hair = deepest.filter(|it| it.margins <= HAIR);
        let start =
            Place { at: hair.and_then(|it| self.ease(it, motion)).unwrap_or(self.at), ..*self };
        let left = if start.at == self.at { deepest } else { None };
        // In a gap that is too small by less than a margin, there is nothing to mend.
        let enclosing = start.enclosing();
        let Some(number) = left.filter(|it| it.margins > 1.0).map(|it| it.number).or(enclosing)
        else {
            return Ok(start.at);
        };
        let Some(hair) = hair.filter(|_| enclosing.is_none()) else {
            return start.way_out(motion).ok_or(number);
        };
        // A hair is not worth a jump, unless a mover with no thickness is right on a wall.
        let is_near = |to: &DVec2| to.distance(self.at) <= -hair.gap.size * OUT_OF_A_WEDGE;
        Ok(start.way_out(motion).filter(|to| hair.is_thin || is_near(to)).unwrap_or(start.at))
    }

    /// Mends a hair of overlap, by a tested step.
    fn ease(&self, overlap: Overlap, motion: DVec2) -> Option<DVec2> {
        let straight_out = self.at - overlap.gap.normal * overlap.gap.size;
        let is_shallow = overlap.margins < 1.0;
        let knows_its_side = is_shallow || overlap.gap.normal.dot(motion) > 0.0;
        // At the tip of a wedge, one skin out from a wall can be beyond the other wall.
        let is_safe = || is_shallow && !overlap.is_thin || self.is_clear_to(straight_out);
        if knows_its_side && self.deepest(straight_out).is_none() && is_safe() {
            return Some(straight_out);
        }
        let reach = -overlap.gap.size * OUT_OF_A_WEDGE;
        let search = Search { place: *self, motion, is_buried: false, reach, allowed: NOISE };
        search.nearest(|to| self.is_clear_to(to))
    }

    fn is_clear_to(&self, to: DVec2) -> bool {
        self.scene.first(&Leg::frozen(self.at, to - self.at, self.clock), self.passed).is_empty()
    }

    fn way_out(&self, motion: DVec2) -> Option<DVec2> {
        let middle = |at: DVec2| narrow(at + self.scene.figure.middle());
        let is_buried = self.covers(middle(self.at), |_| true) || self.enclosing().is_some();
        let size = self.scene.figure.size().length() + OUT_OF_A_WEDGE * self.scene.margin();
        let reach = if is_buried { f64::INFINITY } else { size };
        let search = Search { place: *self, motion, is_buried, reach, allowed: 0.5 };
        let to = search.nearest(|to| {
            let mut is_enclosed = false;
            self.each_enclosing(to, |_| is_enclosed = true);
            !is_enclosed
        })?;
        (!self.goes_through(Segment::new(middle(self.at), middle(to)))).then_some(to)
    }

    fn covers(&self, point: Vec2, counts: impl Fn(&Solid) -> bool) -> bool {
        let mut covers = false;
        self.each_solid(bounds(&[point]), |_, solid, corners, radius| {
            covers |= counts(solid) && touch(&[point], 0.0, corners, radius);
        });
        covers
    }

    /// Does the path enter a solid? From one tile into the next is not entering, if they move as one.
    fn goes_through(&self, path: Segment) -> bool {
        let area = bounds(&[path.start, path.end]);
        let step = (HAIR * super::piece::MARGIN * crate::wide::extent(area)) as f32;
        let mut enters = false;
        self.each_solid(area, |_, solid, corners, radius| {
            if let Some(hit) = cast(path, corners, radius).filter(|hit| hit.time > 0.0) {
                let before = path.at((hit.time - step / path.start.distance(path.end)).max(0.0));
                enters = enters
                    || !self
                        .covers(before, |it| (it.motion, it.turn) == (solid.motion, solid.turn));
            }
        });
        enters
    }

    /// Rounds the place to `f32`, away from whatever it touches. `None` means that a mover with no
    /// thickness would end up on a wall, or beyond it.
    #[inline]
    pub fn settle(&self) -> Option<Vec2> {
        let nearest = narrow(self.at).clamp(Vec2::MIN, Vec2::MAX);
        match self.deepest(nearest.into()) {
            None => Some(nearest),
            Some(overlap) => self.settle_beside(overlap.is_thin),
        }
    }

    fn settle_beside(&self, is_thin: bool) -> Option<Vec2> {
        let hair = self.deepest(self.at).filter(|it| it.margins <= CREEP);
        let at = hair.and_then(|it| self.ease(it, DVec2::ZERO)).unwrap_or(self.at);
        let either_side = |exact: f64| match exact as f32 {
            near if f64::from(near) < exact => [near, near.next_up()],
            near if f64::from(near) > exact => [near, near.next_down()],
            near => [near; 2],
        };
        let mut best: Option<(f64, Vec2)> = None;
        for x in either_side(at.x) {
            for place in either_side(at.y).map(|y| Vec2::new(x, y) + 0.0) {
                let Some(overlap) = self.deepest(place.into()) else { return Some(place) };
                let is_safe =
                    || overlap.margins < 1.0 && Place { at, ..*self }.is_clear_to(place.into());
                if best.is_none_or(|best| overlap.margins < best.0) && (!is_thin || is_safe()) {
                    best = Some((overlap.margins, place));
                }
            }
        }
        best.map(|best| best.1)
    }
}
