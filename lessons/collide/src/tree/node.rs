//! Boxes in fours, stored side by side so that the processor can test four at once.

use crate::wide::NOWHERE;
use glam::Vec4;
use shapes::{Rect, Vec2, vec2};

/// The left, top, right and bottom sides of four boxes.
type Four = [Vec4; 4];

/// The usual node has eight.
pub const WIDTH: usize = 8;
pub type Node = Boxes<{ WIDTH / 4 }>;

#[derive(Clone, Debug, PartialEq)]
pub struct Boxes<const FOURS: usize>(pub [Four; FOURS]);

impl<const FOURS: usize> Boxes<FOURS> {
    pub const EMPTY: Self =
        Boxes([[Vec4::INFINITY, Vec4::INFINITY, Vec4::NEG_INFINITY, Vec4::NEG_INFINITY]; FOURS]);

    pub fn new(boxes: impl Iterator<Item = Rect>) -> Self {
        let mut node = Self::EMPTY;
        (0..4 * FOURS).zip(boxes).for_each(|(place, rect)| node.set(place, rect));
        node
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> Rect {
        let side = |side: usize| self.0[place / 4][side].as_ref()[place % 4];
        Rect { min: vec2(side(0), side(1)), max: vec2(side(2), side(3)) }
    }

    #[inline(always)]
    pub fn set(&mut self, place: usize, Rect { min, max }: Rect) {
        for (sides, side) in self.0[place / 4].iter_mut().zip([min.x, min.y, max.x, max.y]) {
            sides.as_mut()[place % 4] = side;
        }
    }

    #[inline]
    pub fn bounds(&self) -> Rect {
        let [left, top, right, bottom] = self.0[1..].iter().fold(self.0[0], |a, b| {
            [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
        });
        let min = vec2(left.min_element(), top.min_element());
        Rect { min, max: vec2(right.max_element(), bottom.max_element()) }
    }

    /// The places whose boxes touch `area`.
    #[inline(always)]
    pub fn touching(&self, area: Rect) -> Places {
        Places::wherever(&self.0, |&[left, top, right, bottom]| {
            let on_x = left.cmple(Vec4::splat(area.max.x)) & right.cmpge(Vec4::splat(area.min.x));
            let on_y = top.cmple(Vec4::splat(area.max.y)) & bottom.cmpge(Vec4::splat(area.min.y));
            (on_x & on_y).bitmask()
        })
    }
}

/// Some of a node's places, a bit for each.
#[derive(Clone, Copy)]
pub struct Places(pub u32);

impl Places {
    /// `test` gives the bits for one four.
    #[inline(always)]
    pub fn wherever<T>(fours: &[T], test: impl Fn(&T) -> u32) -> Places {
        Places(fours.iter().rfold(0, |bits, four| bits << 4 | test(four)))
    }
}

impl Iterator for Places {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(place)
    }
}

/// The box as a tree keeps it. With a NaN or a negative size it is empty. An endless one is cut to
/// the largest numbers, so that even it cannot touch an empty one.
#[inline(always)]
pub fn kept(rect: Rect) -> Rect {
    match rect.min.cmple(rect.max).all() {
        true => Rect { min: rect.min.max(Vec2::MIN), max: rect.max.min(Vec2::MAX) },
        false => NOWHERE,
    }
}
