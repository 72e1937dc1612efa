//! The shape that is being moved, made ready.

use crate::contact::grown::{Ring, ring};
use crate::contact::outlines::level_box;
use crate::wide::bounds;
use glam::{DVec2, dvec2};
use shapes::{Rect, Vec2};

pub struct Figure {
    /// They are measured from its position, and turn from x towards y.
    pub corners: Ring,
    pub radius: f64,
    pub form: Form,
    /// The box round its corners, without its radius.
    pub min: DVec2,
    pub max: DVec2,
    /// About how thick it is where it is thinnest, with its radius.
    pub thickness: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A level box, or a single corner.
    Box,
    Convex,
    /// It is moved as its sides, each of which is convex.
    Dented,
}

impl Figure {
    /// The corners are given as they are when the mover is at `position`. With none, or with a
    /// number that is not finite, the figure meets nothing.
    pub fn new(corners: &[Vec2], radius: f32, position: Vec2) -> Figure {
        let from_position = |corner: DVec2| corner - position.as_dvec2();
        let Rect { min, max } = bounds(corners);
        let (min, max) = (from_position(min.into()), from_position(max.into()));
        let is_sound = radius.is_finite() && corners.iter().all(|corner| corner.is_finite());
        let radius = f64::from(radius.max(0.0));
        if !is_sound || corners.is_empty() {
            return Figure::level(DVec2::NAN, DVec2::NAN, 0.0);
        } else if corners.len() == 1 || level_box(corners).is_some() {
            return Figure::level(min, max, radius);
        }
        let (form, mut corners) = match ring(corners) {
            Some(ring) => (Form::Convex, ring),
            None => (Form::Dented, corners.iter().map(|corner| corner.as_dvec2()).collect()),
        };
        corners.iter_mut().for_each(|corner| *corner = from_position(*corner));
        let twice_the_area: f64 = (2..corners.len())
            .map(|at| (corners[at - 1] - corners[0]).perp_dot(corners[at] - corners[0]))
            .sum();
        if form == Form::Dented && twice_the_area < 0.0 {
            corners[1..].reverse();
        }
        let core = match form {
            Form::Convex if corners.len() > 2 => twice_the_area / 2.0 / (max - min).length(),
            _ => 0.0,
        };
        Figure { corners, radius, form, min, max, thickness: core + 2.0 * radius }
    }

    #[inline(always)]
    pub fn level(min: DVec2, max: DVec2, radius: f64) -> Figure {
        let (count, second) = match (min.x < max.x, min.y < max.y) {
            (true, true) => (4, dvec2(max.x, min.y)),
            (false, false) => (1, max),
            _ => (2, max),
        };
        let corners = Ring::first(count, [min, second, max, dvec2(min.x, max.y)]);
        let thickness = (max - min).min_element() + 2.0 * radius;
        Figure { corners, radius, form: Form::Box, min, max, thickness }
    }

    pub fn round(radius: f32) -> Figure {
        Figure::new(&[Vec2::ZERO], radius, Vec2::ZERO)
    }

    /// Its width and height, with its radius.
    pub fn size(&self) -> DVec2 {
        self.max - self.min + 2.0 * self.radius
    }

    /// A point that is part of it. The middle of a dented shape may not be, so that has a corner.
    pub fn middle(&self) -> DVec2 {
        match self.form {
            Form::Dented => self.corners[0],
            _ => self.corners.iter().sum::<DVec2>() / self.corners.len() as f64,
        }
    }

    /// Visits each of its convex parts. Given the way that is up, it leaves out the sides that do not
    /// face down. Those could meet a one-way solid only from within.
    pub fn each_part(&self, up: Option<DVec2>, mut visit: impl FnMut(&[DVec2])) {
        if self.form != Form::Dented {
            return visit(&self.corners);
        }
        // An outline with no width has no side that faces down, and must keep them all.
        let up = up.filter(|_| self.min.x < self.max.x);
        for (&start, &end) in self.corners.iter().zip(self.corners.iter().cycle().skip(1)) {
            if start != end && up.is_none_or(|up| (end - start).perp_dot(up) > 0.0) {
                visit(&[start, end]);
            }
        }
    }
}
