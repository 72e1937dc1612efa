//! Eight boxes, stored side by side so that the processor can test several at once.

use crate::wide::NOWHERE;
use glam::Vec4;
use shapes::{Rect, Vec2, vec2};

pub const WIDTH: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// Every box's x, and then every box's y.
    pub min: [[f32; WIDTH]; 2],
    pub max: [[f32; WIDTH]; 2],
}

impl Node {
    pub fn new(boxes: impl Iterator<Item = Rect>) -> Node {
        let mut node =
            Node { min: [[f32::INFINITY; WIDTH]; 2], max: [[f32::NEG_INFINITY; WIDTH]; 2] };
        (0..WIDTH).zip(boxes).for_each(|(place, rect)| node.set(place, rect));
        node
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> Rect {
        let corner = |sides: &[[f32; WIDTH]; 2]| vec2(sides[0][place], sides[1][place]);
        Rect { min: corner(&self.min), max: corner(&self.max) }
    }

    #[inline(always)]
    pub fn set(&mut self, place: usize, rect: Rect) {
        (self.min[0][place], self.min[1][place]) = rect.min.into();
        (self.max[0][place], self.max[1][place]) = rect.max.into();
    }

    #[inline]
    pub fn bounds(&self) -> Rect {
        let [a, b] = self.fours();
        let min = vec2(a[0].min(b[0]).min_element(), a[1].min(b[1]).min_element());
        Rect { min, max: vec2(a[2].max(b[2]).max_element(), a[3].max(b[3]).max_element()) }
    }

    /// The places whose boxes touch `area`.
    #[inline(always)]
    pub fn touching(&self, area: Rect) -> Places {
        let bits = self.fours().map(|[left, top, right, bottom]| {
            let on_x = left.cmple(Vec4::splat(area.max.x)) & right.cmpge(Vec4::splat(area.min.x));
            let on_y = top.cmple(Vec4::splat(area.max.y)) & bottom.cmpge(Vec4::splat(area.min.y));
            (on_x & on_y).bitmask()
        });
        Places(bits[0] | bits[1] << 4)
    }

    /// The sides of the first four boxes, and of the last four.
    #[inline(always)]
    pub fn fours(&self) -> [[Vec4; 4]; 2] {
        let four = |at: usize| {
            let side = |all: &[f32; WIDTH]| Vec4::from_slice(&all[at..]);
            [side(&self.min[0]), side(&self.min[1]), side(&self.max[0]), side(&self.max[1])]
        };
        [four(0), four(4)]
    }
}

/// Some of a node's places, a bit for each.
#[derive(Clone, Copy)]
pub struct Places(pub u32);

impl Places {
    #[inline(always)]
    pub fn wherever(test: impl Fn(usize) -> bool) -> Places {
        Places((0..WIDTH).fold(0, |bits, place| bits | u32::from(test(place)) << place))
    }
}

impl Iterator for Places {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % WIDTH)?;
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
