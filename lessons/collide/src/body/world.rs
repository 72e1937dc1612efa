//! The body as a point among the grown solids near it, and the one sweep that moves it.
//!
//! A move stops exactly on a face, with no skin. But it is blocked only if it would go more than
//! a margin deep, so that neither rounding nor the seam between two tiles can catch it.

use crate::body::grown::{self, Face, UP};
use crate::wide::{Wide, wide, widen};
use crate::{BodyRules, Solid};
use shapes::{Rect, Vec2};
use std::ops::Range;

/// The margin, as a share of the largest coordinate: four to eight of the gaps between `f32`s.
const MARGIN: f64 = 4.0 * f32::EPSILON as f64;
/// A normal must point up by this much to be a one-way solid's top, and not its side.
const UPWARDS: f64 = 0.01;

pub struct Near {
    pub solid: usize,
    pub motion: Wide,
    pub one_way: bool,
    pub faces: Range<usize>,
}

#[derive(Clone, Copy)]
pub struct Touch {
    pub solid: usize,
    /// Its place in the list of near solids.
    pub near: usize,
    pub time: f64,
    pub normal: Wide,
}

/// The caller's own way to find the solids that touch an area, if it has one.
pub type Search<'a> = Option<&'a dyn Fn(Rect) -> Vec<usize>>;

pub struct World<'a> {
    solids: &'a [Solid],
    search: Search<'a>,
    start: Rect,
    /// Every solid that comes into this area during the tick is in `near`.
    area: [Wide; 2],
    pub near: Vec<Near>,
    pub faces: Vec<Face>,
    pub rules: BodyRules,
    /// The body's centre, and half of its size.
    pub at: Wide,
    pub half: Wide,
    pub margin: f64,
    /// How much of their motion the solids have made.
    pub time: f64,
    pub wall: Option<usize>,
    pub ceiling: Option<usize>,
}

fn center(body: Rect) -> Wide {
    (widen(body.min) + widen(body.max)) * 0.5
}

impl<'a> World<'a> {
    pub fn new(
        body: Rect,
        motion: Wide,
        solids: &'a [Solid],
        mut rules: BodyRules,
        search: Search<'a>,
    ) -> World<'a> {
        let within = |number: f32, most| if number > 0.0 { number.min(most) } else { 0.0 };
        rules.max_slope = within(rules.max_slope, 100.0);
        rules.max_step = within(rules.max_step, 100.0);
        let (at, half) = (center(body), (widen(body.max) - center(body)).abs());
        // The motion counts only for a speck at the origin, which has no size of its own.
        let mut scale = (at.abs() + half).larger().max(motion.abs().larger().min(1e-6));
        let mut world = World {
            solids,
            search,
            start: body,
            area: [f64::INFINITY, f64::NEG_INFINITY].map(Wide::splat),
            near: Vec::new(),
            faces: Vec::new(),
            rules,
            at,
            // A body of no size would slip down a seam.
            half: half.max(Wide::splat(8.0 * MARGIN * scale)),
            margin: 0.0,
            time: 0.0,
            wall: None,
            ceiling: None,
        };
        world.gather(at + motion);
        // A solid that slants or moves has been rounded too, at the size of its own corners.
        for near in world.near.iter().filter(|it| it.faces.len() > 4 || it.motion != Wide::ZERO) {
            let [min, max] = grown::bounds(&solids[near.solid].corners);
            scale = scale.max(min.abs().max(max.abs()).larger());
        }
        world.margin = (MARGIN * scale).min(world.half.smaller() / 8.0);
        world
    }

    /// Makes sure that `near` has every solid that could be met on the way to a point.
    pub fn gather(&mut self, to: Wide) {
        let (min, max, old) = (self.at.min(to), self.at.max(to), self.area);
        if old[0].within(min - self.half) && (max + self.half).within(old[1]) {
            return;
        }
        // There is room to spare, so that one look through the list is usually enough.
        self.area = [old[0].min(min - self.half * 3.0), old[1].max(max + self.half * 3.0)];
        let Some(search) = self.search else {
            return (0..self.solids.len()).for_each(|number| self.add_if_new(number, old));
        };
        let mut numbers = search(Rect { min: self.area[0].narrow(), max: self.area[1].narrow() });
        numbers.sort_unstable();
        numbers.dedup();
        numbers.into_iter().for_each(|number| self.add_if_new(number, old));
    }

    /// Adds a solid to `near` if it comes into the area, and did not come into the `old` one.
    #[inline(always)]
    fn add_if_new(&mut self, number: usize, old: [Wide; 2]) {
        let Some(solid) = self.solids.get(number) else { return };
        let (bounds, motion) = (grown::bounds(&solid.corners), widen(solid.motion));
        let swept = [bounds[0] + motion.min(Wide::ZERO), bounds[1] + motion.max(Wide::ZERO)];
        let meets = |[min, max]: [Wide; 2]| swept[0].within(max) && min.within(swept[1]);
        if meets(self.area) && !meets(old) && self.heeds(solid) {
            if self.near.is_empty() {
                self.faces.reserve(32);
            }
            let first = self.faces.len();
            grown::add_faces(&mut self.faces, &solid.corners, bounds, self.half);
            let faces = first..self.faces.len();
            self.near.push(Near { solid: number, motion, one_way: solid.one_way, faces });
        }
    }

    fn heeds(&self, solid: &Solid) -> bool {
        solid.layers & self.rules.layers != 0
            && !(solid.one_way && self.rules.drops)
            && solid.motion.is_finite()
            && solid.corners.iter().all(|corner| corner.is_finite())
    }

    pub fn faces_of(&self, near: &Near) -> &[Face] {
        &self.faces[near.faces.clone()]
    }

    /// How far a point is inside a solid now.
    pub fn depth(&self, near: &Near, point: Wide) -> f64 {
        grown::depth(self.faces_of(near), point - near.motion * self.time)
    }

    /// Is this the normal of ground or of a ceiling, and not of a wall?
    pub fn is_gentle(&self, normal: Wide) -> bool {
        normal.x.abs() <= f64::from(self.rules.max_slope) * normal.y.abs()
    }

    pub fn is_ground(&self, normal: Wide) -> bool {
        normal.y < 0.0 && self.is_gentle(normal)
    }

    /// The first thing to block a move, while the solids make the rest of their own.
    pub fn sweep(&mut self, motion: Wide) -> Option<Touch> {
        self.gather(self.at + motion);
        let touches = (0..self.near.len()).filter_map(|near| self.touch(near, motion));
        // A face comes before a corner, which may be only a seam. Then the normal decides.
        let order = |(enter, touch): &([f64; 2], Touch)| (*enter, touch.normal.y, touch.normal.x);
        touches.reduce(|a, b| if order(&b) < order(&a) { b } else { a }).map(|first| first.1)
    }

    /// When a move would go too deep into one solid, and how it first touches it.
    pub fn touch(&self, index: usize, motion: Wide) -> Option<([f64; 2], Touch)> {
        let near = &self.near[index];
        let start = self.at - near.motion * self.time;
        let motion = motion - near.motion * (1.0 - self.time);
        let passage = grown::passage(self.faces_of(near), start, motion, self.margin)?;
        let mut face = passage.face;
        if passage.enter[0] == f64::NEG_INFINITY || face.gap(start) < -1.5 * self.margin {
            return None; // It is inside already, as when it jumps up through a one-way solid.
        }
        let entry = start + motion * passage.enter[0];
        if face.normal.y == 0.0 {
            // The very foot of a ramp is part of the ramp, and not a tiny wall.
            let ramps = self.faces_of(near)[4..].iter().filter(|it| self.is_ground(it.normal));
            let mut ramps = ramps.filter(|it| it.normal.dot(motion) < -1e-9 * motion.x.abs());
            face = *ramps.find(|it| it.gap(entry) > -2.0 * self.margin).unwrap_or(&face);
        }
        if near.one_way && (face.normal.y > -UPWARDS || self.is_joint(near, face, entry)) {
            return None;
        }
        let time = (face.gap(start) / -face.normal.dot(motion)).clamp(0.0, 1.0);
        Some((passage.enter, Touch { solid: near.solid, near: index, time, normal: face.normal }))
    }

    /// Is this the top corner of one piece of a one-way slope, while the body is in the next piece?
    /// It could not stand there if the slope were whole.
    fn is_joint(&self, near: &Near, face: Face, entry: Wide) -> bool {
        if face.normal != UP || near.faces.len() == 4 {
            return false;
        }
        let corners = |near: &Near| self.solids[near.solid].corners.iter().map(|it| widen(*it));
        let top = corners(near).map(|corner| corner.y).fold(f64::INFINITY, f64::min);
        let mut peaks = corners(near).filter(|corner| corner.y == top);
        let (Some(peak), None) = (peaks.next(), peaks.next()) else { return false };
        self.near.iter().filter(|next| next.one_way && next.motion == near.motion).any(|next| {
            corners(next).any(|corner| (corner - peak).length() <= self.margin)
                && grown::depth(self.faces_of(next), entry) > 2.0 * self.margin
        })
    }

    /// The body where it is now. One side is rounded and the other follows it, so that rounding
    /// cannot make the body grow or shrink as time goes by.
    pub fn body(&self) -> Rect {
        let shift = self.at - center(self.start);
        let (min, max) = (widen(self.start.min), widen(self.start.max));
        let coarser = |at: f64, min, max| if at > 0.0 { max } else { min };
        let side = wide(coarser(self.at.x, min.x, max.x), coarser(self.at.y, min.y, max.y));
        let limit = Vec2::splat(f32::MAX);
        let shift = widen((side + shift).narrow().clamp(-limit, limit)) - side;
        Rect { min: (min + shift).narrow(), max: (max + shift).narrow() }
    }
}
