//! A world's solids, each at the place that the tree knows its box by, and found by its number.
//!
//! At first, a solid's place is simply its number. Places are used again and numbers are not, so
//! later ones are found by a hash. A `HashMap` would take four times the memory of these chains.

use crate::Solid;
use crate::tree::changing::push_snugly;

/// It ends a chain, and is no place in the list.
const END: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub struct Entries {
    list: Vec<Option<(usize, Solid)>>,
    /// The first place in each hash's chain, and the place that comes after each place.
    firsts: Vec<u32>,
    nexts: Vec<u32>,
}

impl Entries {
    pub fn iter(&self) -> impl Iterator<Item = &(usize, Solid)> {
        self.list.iter().flatten()
    }

    /// The number and the solid at a place that is in use.
    #[inline(always)]
    pub fn at(&self, place: u32) -> &(usize, Solid) {
        self.list[place as usize].as_ref().expect("the place is in use")
    }

    #[inline(always)]
    pub fn solid_mut(&mut self, place: u32) -> &mut Solid {
        &mut self.list[place as usize].as_mut().expect("the place is in use").1
    }

    #[inline(always)]
    pub fn place(&self, number: usize) -> Option<u32> {
        if matches!(self.list.get(number), Some(Some(entry)) if entry.0 == number) {
            return Some(number as u32);
        }
        let mut place = *self.firsts.get(self.hash(number))?;
        while place != END && self.at(place).0 != number {
            place = self.nexts[place as usize];
        }
        (place != END).then_some(place)
    }

    /// The place must be one that was emptied, or else the next.
    pub fn put(&mut self, place: u32, number: usize, solid: Solid) {
        match self.list.get_mut(place as usize) {
            Some(entry) => *entry = Some((number, solid)),
            None => push_snugly(&mut self.list, Some((number, solid))),
        }
        if number == place as usize || self.list.len() <= self.firsts.len() {
            return self.link(place);
        }
        self.firsts = vec![END; self.list.len().next_power_of_two()];
        self.nexts = self.firsts.clone();
        (0..self.list.len() as u32).for_each(|place| self.link(place));
    }

    #[inline]
    pub fn take(&mut self, place: u32) -> Option<Solid> {
        let (number, solid) = self.list[place as usize].take()?;
        if number != place as usize {
            let (hash, after) = (self.hash(number), self.nexts[place as usize]);
            let mut link = &mut self.firsts[hash];
            while *link != place {
                let before = *link as usize;
                link = &mut self.nexts[before];
            }
            *link = after;
        }
        Some(solid)
    }

    /// Puts a place in its chain, if it needs one.
    fn link(&mut self, place: u32) {
        if let Some((number, _)) = self.list[place as usize]
            && number != place as usize
        {
            let hash = self.hash(number);
            self.nexts[place as usize] = std::mem::replace(&mut self.firsts[hash], place);
        }
    }

    /// The world gives out its own numbers, so one multiplication is enough to scatter them.
    #[inline(always)]
    fn hash(&self, number: usize) -> usize {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let share = (number as u64).wrapping_mul(GOLDEN_RATIO) >> 32;
        ((share * self.firsts.len() as u64) >> 32) as usize
    }
}
