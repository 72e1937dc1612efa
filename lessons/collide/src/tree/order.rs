//! Lines boxes up so that neighbours in the line are neighbours in the world. They are sorted along
//! a Hilbert curve, which visits every quarter of a square, and of each quarter, with no jumps.
//!
//! ```text
//!   +-+ +-+
//!   | +-+ |
//!   +-+ +-+
//!   --+ +--
//! ```

use crate::tree::node::kept;
use crate::wide::{NOWHERE, around};
use shapes::{Rect, Vec2};

/// A key's top bits are the box's class of size, and these are its place on the curve.
const CURVE_BITS: u32 = 29;
/// So few boxes fill only a node or two, in whatever order they come.
const FEW: usize = 16;
/// A long list is sorted by this many bits of its keys at a time.
const DIGIT: u32 = 11;

/// The boxes' numbers, in the order that the tree keeps them.
pub fn line_up(boxes: &[Rect]) -> Vec<u32> {
    let count = u32::try_from(boxes.len()).expect("a tree holds at most 4,294,967,295 boxes");
    let mut entries: Vec<(u32, u32)> = (0..count).map(|number| (0, number)).collect();
    sort(&mut entries, boxes, true);
    entries.into_iter().map(|entry| entry.1).collect()
}

/// Each entry is a key and a box's number.
fn sort(entries: &mut [(u32, u32)], boxes: &[Rect], by_size: bool) {
    // Quarters keep the largest numbers from overflowing. An empty box gets NaN, and so key 0.
    let middle = |number: u32| {
        let rect = kept(boxes[number as usize]);
        rect.min / 4.0 + rect.max / 4.0
    };
    let middles = entries.iter().map(|entry| middle(entry.1)).filter(|at| at.is_finite());
    let world = middles.fold(NOWHERE, |world, at| around(world, Rect { min: at, max: at }));
    let scale = 65535.0 / world.size().max_element();
    if entries.len() <= FEW || !(scale > 0.0 && scale.is_finite()) {
        return;
    }
    // A box much larger than the gaps between boxes would swell every node above it. So those go
    // in classes of their own, each four times the size of the last.
    let per_gap = (entries.len() as f32).sqrt() / (4.0 * world.size().max_element());
    for (key, number) in entries.iter_mut() {
        let gaps =
            if by_size { boxes[*number as usize].size().max_element() * per_gap } else { 0.0 };
        let class = ((gaps as u32 | 1).ilog2().div_ceil(2)).min(7);
        *key = class << CURVE_BITS
            | along_curve((middle(*number) - world.min) * scale) >> (32 - CURVE_BITS);
    }
    sort_by_key(entries);
    // One box that is very far away squeezes the rest on to a single spot. Look at those closer.
    let all = entries.len();
    for crowd in
        entries.chunk_by_mut(|a, b| a.0 == b.0).filter(|it| (FEW + 1..all).contains(&it.len()))
    {
        sort(crowd, boxes, by_size);
    }
}

/// A counting sort on each digit in turn, as in lesson 09's grid.
fn sort_by_key(entries: &mut [(u32, u32)]) {
    if entries.len() < 1 << DIGIT {
        return entries.sort_unstable();
    }
    let (mut from, mut to) = (entries.to_vec(), entries.to_vec());
    for shift in (0..32).step_by(DIGIT as usize) {
        let digit = |entry: &(u32, u32)| (entry.0 >> shift) as usize % (1 << DIGIT);
        let (mut starts, mut total) = ([0_u32; 1 << DIGIT], 0);
        from.iter().for_each(|entry| starts[digit(entry)] += 1);
        for start in &mut starts {
            (*start, total) = (total, total + *start);
        }
        for entry in &from {
            to[starts[digit(entry)] as usize] = *entry;
            starts[digit(entry)] += 1;
        }
        (from, to) = (to, from);
    }
    entries.copy_from_slice(&from);
}

/// How far along the curve a point is, when x and y each run from 0 to 65,535.
fn along_curve(point: Vec2) -> u32 {
    let (x, y) = (point.x as u16 as usize, point.y as u16 as usize);
    let (mut place, mut facing) = (0, 0);
    for shift in [12, 8, 4, 0] {
        let entry = CURVE[facing << 8 | (x >> shift & 15) << 4 | y >> shift & 15];
        (place, facing) = (place << 8 | u32::from(entry & 255), usize::from(entry >> 8 & 3));
    }
    place
}

/// The curve through 16 by 16 squares, for each of the four ways that it can face. An entry is the
/// way that the curve faces inside that square, then the square's place on the curve.
static CURVE: [u16; 1024] = {
    const SWAPPED: usize = 1;
    const FLIPPED: usize = 2;
    let (mut table, mut index) = ([0; 1024], 0);
    while index < 1024 {
        let (mut facing, mut place, mut bit) = (index >> 8, 0, 4);
        while bit > 0 {
            bit -= 1;
            let flip = facing / FLIPPED;
            let (x, y) = ((index >> (4 + bit) & 1) ^ flip, (index >> bit & 1) ^ flip);
            let (x, y) = if facing & SWAPPED == 0 { (x, y) } else { (y, x) };
            // The quarters go (0, 0), (0, 1), (1, 1), (1, 0). The first and last are turned to fit.
            let quarter = (3 * x) ^ y;
            place = place << 2 | quarter;
            facing ^= [SWAPPED, 0, 0, SWAPPED | FLIPPED][quarter];
        }
        table[index] = (facing << 8 | place) as u16;
        index += 1;
    }
    table
};
