//! The solids near a crowd. The plane is cut into square blocks, and each is searched only once,
//! however many circles are in it.

use crate::solids::{Source, Thing};
use crate::tree::node::{Node, WIDTH};
use crate::wide::{NOWHERE, bounds, holds};
use glam::Vec4;
use shapes::{Rect, Vec2};
use std::ops::Range;

/// A block is at least this many times as wide as its circles reach.
const ACROSS: f32 = 8.0;
/// One row of blocks starts this many slots after the last. By the golden ratio, it spreads them evenly.
const ROW: u32 = 0x61c8_8647;
/// Near this, an `f32` has no fractions. So adding it rounds, and leaves the count in the last bits.
const WHOLE: f32 = (3 << 22) as f32;

pub struct Blocks<'a> {
    all: &'a dyn Source,
    /// A block's place in the list, by where it is. One may take another's slot, which only costs a search.
    slots: Vec<u32>,
    /// The first holds nothing, and is nowhere.
    list: Vec<Searched>,
    /// Every block's solids with their numbers, and their bounds in eights.
    things: Vec<(usize, Thing<'a>)>,
    bounds: Vec<Node>,
}

struct Searched {
    area: Rect,
    first_thing: usize,
    bounds: Range<usize>,
}

impl<'a> Blocks<'a> {
    pub fn new(all: &'a dyn Source, circles: usize) -> Blocks<'a> {
        let slots = vec![0; circles.next_power_of_two()];
        let list = vec![Searched { area: NOWHERE, first_thing: 0, bounds: 0..0 }];
        Blocks { all, slots, list, things: Vec::new(), bounds: Vec::new() }
    }

    /// The number of a block that has the solids within reach of a place, if there are few enough.
    #[inline]
    pub fn find(&mut self, at: Vec2, reach: f32) -> u32 {
        // An `f32` with only its exponent kept is a power of two.
        let side = f32::from_bits((2.0 * ACROSS * reach).to_bits() & f32::INFINITY.to_bits());
        let lines = at / side - 0.5 + WHOLE;
        let (column, row) = (lines.x.to_bits(), lines.y.to_bits());
        let slot = row.wrapping_mul(ROW).wrapping_add(column) as usize & (self.slots.len() - 1);
        if !holds(self.list[self.slots[slot] as usize].area, bounds(&[at]).grown(reach)) {
            let min = (lines - WHOLE) * side;
            self.slots[slot] = self.search(Rect { min, max: min + side }.grown(side / ACROSS));
        }
        self.slots[slot]
    }

    fn search(&mut self, area: Rect) -> u32 {
        if !area.size().is_finite() || self.all.is_crowded(area) {
            return 0;
        }
        let (first_thing, first) = (self.things.len(), self.bounds.len());
        self.all.each_in(area, &mut |number, thing| self.things.push((number, thing)));
        let eights = self.things[first_thing..].chunks(WIDTH);
        self.bounds.extend(eights.map(|it| Node::new(it.iter().map(|it| it.1.bounds()))));
        self.list.push(Searched { area, first_thing, bounds: first..self.bounds.len() });
        self.list.len() as u32 - 1
    }

    #[inline]
    pub fn get(&self, number: u32) -> Block<'_> {
        let Searched { area, first_thing, bounds } = &self.list[number as usize];
        let (things, bounds) = (&self.things[*first_thing..], &self.bounds[bounds.clone()]);
        Block { area: *area, things, bounds, all: self.all }
    }
}

pub struct Block<'a> {
    pub area: Rect,
    things: &'a [(usize, Thing<'a>)],
    bounds: &'a [Node],
    all: &'a dyn Source,
}

impl<'a> Block<'a> {
    /// How far a place is from the bounds of any solid, and from the block's own edge.
    #[inline(always)]
    pub fn clearance(&self, at: Vec2) -> f32 {
        let edge = (at - self.area.min).min(self.area.max - at).max(Vec2::ZERO).min_element();
        let (x, y, mut least) = (Vec4::splat(at.x), Vec4::splat(at.y), Vec4::splat(edge * edge));
        for &[left, top, right, bottom] in self.bounds.iter().flat_map(|it| &it.0) {
            let (across, down) = (x - x.max(left).min(right), y - y.max(top).min(bottom));
            least = least.min(across * across + down * down);
        }
        least.min_element().sqrt()
    }

    /// Visits its solids whose bounds touch an area, with those bounds.
    #[inline(always)]
    pub fn each_near(&self, area: Rect, mut visit: impl FnMut(&'a (usize, Thing<'a>), Rect)) {
        for (eight, bounds) in self.bounds.iter().enumerate() {
            for place in bounds.touching(area) {
                visit(&self.things[eight * WIDTH + place], bounds.get(place));
            }
        }
    }
}

impl Source for Block<'_> {
    fn each_in<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
        match holds(self.area, area) {
            true => self.each_near(area, |it, _| visit(it.0, it.1)),
            false => self.all.each_in(area, visit),
        }
    }

    fn is_crowded(&self, area: Rect) -> bool {
        !holds(self.area, area) && self.all.is_crowded(area)
    }

    fn up(&self) -> Vec2 {
        self.all.up()
    }
}
