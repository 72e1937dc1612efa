//! One convex piece of a solid, as one mover meets it, and the one rule for margins.
//!
//! **A mover stops right on a surface. But it is blocked only if it would go more than a margin
//! deep**, so that neither rounding nor the seam between two tiles can catch it. A mover with no
//! thickness could not tell which side of a wall it was on, so it wears a skin, one margin thick.

use super::figure::{Figure, Form};
use crate::Solid;
use crate::contact::grown::{self, Face, Gap, MOST_CORNERS, grow, ring};
use crate::contact::outlines::{level_box, spines};
use crate::few::Few;
use crate::solids::Thing;
use crate::wide::{around, at_angle, bounds, extent};
use crate::{boxes_overlap, side};
use glam::{DVec2, dvec2};
use shapes::{Rect, Segment, Vec2};

/// The margin, as a share of the largest coordinate: four to eight of the gaps between `f32`s.
pub const MARGIN: f64 = 4.0 * f32::EPSILON as f64;
/// A mover that is fewer than this many margins thick wears a skin.
pub const THIN: f64 = 8.0;
/// The skin is this many margins. The little extra is what blocks, just before it truly touches.
const SKIN: f64 = 1.0 + 1.0 / 1024.0;
/// At the origin itself there is no size to take a share of.
const SMALLEST_SCALE: f64 = 1e-30;

/// What a piece has besides its shape.
#[derive(Clone, Copy)]
pub struct About<'a> {
    pub number: usize,
    pub solid: &'a Solid,
    /// The solid's radius and the mover's, or its skin.
    pub radius: f64,
    pub margin: f64,
    pub is_thin: bool,
    /// It is one side of a one-way outline, which goes round from x towards y.
    pub is_a_side: bool,
}

#[derive(Clone, Copy)]
pub struct Piece<'a, 'f> {
    pub about: &'f About<'a>,
    /// The grown shape as the tick starts.
    pub faces: &'f [Face],
    /// For a solid that turns: the piece's own corners, and the mover's. It is grown afresh for each
    /// moment that is asked about.
    pub turning: Option<[&'f [DVec2]; 2]>,
}

impl Piece<'_, '_> {
    /// How far the solid has moved, this far through the tick.
    #[inline]
    pub fn shift(&self, time: f64) -> DVec2 {
        self.about.solid.motion.as_dvec2() * time
    }

    /// Gives `ask` the grown shape as it has turned by then. It is still to be shifted.
    #[inline(always)]
    pub fn turned<T>(&self, time: f64, ask: impl FnOnce(&[Face]) -> T) -> T {
        match self.turning {
            None => ask(self.faces),
            Some(rings) => ask(&self.grown_at(time, rings)),
        }
    }

    fn grown_at(&self, time: f64, [corners, mover]: [&[DVec2]; 2]) -> Few<Face, MOST_CORNERS> {
        let Solid { pivot, turn, .. } = *self.about.solid;
        let (pivot, way) = (pivot.as_dvec2(), at_angle(f64::from(turn) * time));
        let corners: grown::Ring =
            corners.iter().map(|&at| pivot + way.rotate(at - pivot)).collect();
        let mut faces = Few::<Face, MOST_CORNERS>::default();
        grow(&corners, mover, |face| faces.push(face));
        faces
    }

    /// How far the mover is from the surface.
    #[inline]
    pub fn gap(&self, at: DVec2, time: f64) -> Gap {
        let gap = self.turned(time, |faces| grown::gap(faces, at - self.shift(time)));
        Gap { size: gap.size - self.about.radius, ..gap }
    }

    /// Is the mover plainly outside? This only saves time.
    #[inline]
    pub fn is_clear_of(&self, at: DVec2, time: f64) -> bool {
        let at = at - self.shift(time);
        self.turning.is_none() && self.faces.iter().any(|face| face.gap(at) >= self.about.radius)
    }
}

/// Cuts a thing into convex pieces, and visits those that may come into the area. `scale` is the
/// largest of the mover's own coordinates. Returns true if the pieces are only its sides.
pub fn each_piece<'a>(
    (number, thing): (usize, Thing<'a>),
    (figure, scale): (&Figure, f64),
    (area, up): (Rect, DVec2),
    visit: &mut dyn FnMut(Piece<'a, '_>),
) -> bool {
    let solid = thing.solid();
    let by_sides = thing.with_shape(|corners, radius| {
        let level = level_box(corners);
        // A solid that slants or moves has been rounded too, at the size of its own corners.
        let is_thin = figure.thickness < THIN * MARGIN * scale.max(SMALLEST_SCALE);
        let mut margin = MARGIN * scale.max(SMALLEST_SCALE);
        if is_thin || level.is_none() || !solid.is_still() {
            margin = margin.max(MARGIN * extent(thing.bounds()));
        }
        let (margin, own_radius) = match is_thin {
            true => (margin, figure.radius.max(SKIN * margin)),
            false => (margin.min(figure.thickness / THIN), figure.radius),
        };
        let grown_by = own_radius + f64::from(radius);
        let about = About { number, solid, radius: grown_by, margin, is_thin, is_a_side: false };

        if let (Some(rect), Form::Box, 0.0) = (level, figure.form, solid.turn) {
            let (min, max) = (rect.min.as_dvec2(), rect.max.as_dvec2());
            if (min - figure.max).cmplt(max - figure.min).all() {
                let faces = &box_faces(min, max, figure);
                visit(Piece { about: &about, faces, turning: None });
                return false;
            }
        }
        if let (&[center], &[own], 0.0) = (corners, &figure.corners[..], solid.turn) {
            let (start, on_solid) = (center.as_dvec2() - own, center.into());
            let faces = &[Face { start, normal: DVec2::NEG_Y, on_solid }];
            visit(Piece { about: &about, faces, turning: None });
            return false;
        }
        let mut visit_ring = |corners: &[DVec2], is_a_side: bool| {
            let about = About { is_a_side, ..about };
            figure.each_part(solid.one_way.then_some(up), |part| {
                let mut faces = Few::<Face, MOST_CORNERS>::default();
                grow(corners, part, |face| faces.push(face));
                let turning = (solid.turn != 0.0).then_some([corners, part]);
                visit(Piece { about: &about, faces: &faces, turning });
            });
        };
        if let Some(ring) = in_one_piece(corners) {
            visit_ring(&ring, false);
            return false;
        }
        // An outline with dents, or with many corners, is met side by side.
        let winding = if solid.one_way { twice_the_area(corners) } else { 0.0 };
        for Segment { start, end } in spines(corners).filter(|side| side.start != side.end) {
            let mut reach = bounds(&[start, end]);
            if solid.turn != 0.0 {
                reach = solid.bounds_of_turn(reach);
            }
            let reach = around(reach, reach.shifted(solid.motion)).grown(radius);
            let [start, end] =
                if winding < 0.0 { [end, start] } else { [start, end] }.map(DVec2::from);
            let may_face_up =
                winding == 0.0 || solid.turn != 0.0 || (end - start).perp_dot(up) < 0.0;
            if boxes_overlap(reach, area) && may_face_up {
                visit_ring(&[start, end], winding != 0.0);
            }
        }
        true
    });
    by_sides == Some(true)
}

/// A solid's corners, unless it must be met side by side.
#[inline]
pub fn in_one_piece(corners: &[Vec2]) -> Option<grown::Ring> {
    Some(corners).filter(|it| it.len() <= MOST_CORNERS).and_then(ring)
}

/// More than zero if the outline turns from x towards y.
fn twice_the_area(corners: &[Vec2]) -> f64 {
    spines(corners).map(|it| side(it, corners[0])).sum()
}

/// A box that is grown by a box needs no sorting of sides.
#[inline]
fn box_faces(min: DVec2, max: DVec2, figure: &Figure) -> [Face; 4] {
    let (low, high) = (min - figure.max, max - figure.min);
    let face = |start, normal, on_solid| Face { start, normal, on_solid };
    [
        face(low, DVec2::NEG_Y, min),
        face(dvec2(high.x, low.y), DVec2::X, dvec2(max.x, min.y)),
        face(high, DVec2::Y, max),
        face(dvec2(low.x, high.y), DVec2::NEG_X, dvec2(min.x, max.y)),
    ]
}
