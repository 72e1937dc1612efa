//! The two choices that keep a changing tree's nodes small: where a box goes, and how a full node is cut.

use crate::tree::node::{Boxes, Places};
use crate::wide::{NOWHERE, around};
use glam::Vec4;
use shapes::Rect;

/// Wide nodes make a shallow tree. In a large one, each level is a wait for memory.
pub const WIDTH: usize = 16;
pub type Node = Boxes<{ WIDTH / 4 }>;

/// Each half of a cut keeps at least this many.
const SMALLEST_HALF: usize = 6;
/// How much it counts against a node that a box is far from its middle. With none, large nodes
/// would take every box, and come to lie on top of each other.
const OFF_CENTRE: f32 = 0.03;

/// The children of a full node and one more, with their boxes.
type Overfull = [(Rect, u32); WIDTH + 1];

/// Half of the way round a box. Unlike its area, that means something for a flat one.
#[inline(always)]
pub fn girth(rect: Rect) -> f32 {
    rect.size().element_sum()
}

/// Of the places that are taken, the one whose box swells least by taking in another.
#[inline(always)]
pub fn cheapest(boxes: &Node, taken: u16, Rect { min, max }: Rect) -> usize {
    let on_axis = |before: Vec4, after: Vec4| {
        before.max(Vec4::ZERO) + after.max(Vec4::ZERO) + OFF_CENTRE * (before - after).abs()
    };
    let mut costs = [Vec4::ZERO; WIDTH / 4];
    for (cost, &[left, top, right, bottom]) in costs.iter_mut().zip(&boxes.0) {
        let sum = on_axis(left - min.x, max.x - right) + on_axis(top - min.y, max.y - bottom);
        // An empty box gives NaN, whose `min` is not the same on every processor.
        *cost = Vec4::select(sum.cmplt(Vec4::INFINITY), sum, Vec4::INFINITY);
    }
    let least = Vec4::splat(costs.into_iter().fold(Vec4::INFINITY, Vec4::min).min_element());
    let best = Places::wherever(&costs, |cost| cost.cmpeq(least).bitmask());
    (best.0 & u32::from(taken)).trailing_zeros() as usize % WIDTH
}

/// Lines the boxes up along x or y, and says where to cut the line so that the halves are smallest.
pub fn best_cut(all: &Overfull) -> (Overfull, usize) {
    let lines = [0, 1].map(|axis| lined_up(all, axis));
    let most = all.len() - SMALLEST_HALF;
    let mut best = (f32::INFINITY, 0, WIDTH / 2);
    for (axis, line) in lines.iter().enumerate() {
        let (mut totals, mut first, mut last) = ([0.0; WIDTH + 1], NOWHERE, NOWHERE);
        for count in 1..=most {
            let rest = line.len() - count;
            (first, last) = (around(first, line[count - 1].0), around(last, line[rest].0));
            totals[count] += girth(first);
            totals[rest] += girth(last);
        }
        for (cut, &total) in (SMALLEST_HALF..=most).zip(&totals[SMALLEST_HALF..]) {
            best = if total <= best.0 { (total, axis, cut) } else { best };
        }
    }
    (lines[best.1], best.2)
}

/// For so few, counting the ones that come before each is quicker than a sort.
fn lined_up(all: &Overfull, axis: usize) -> Overfull {
    let middles = all.map(|(rect, _)| (rect.min[axis] / 2.0 + rect.max[axis] / 2.0).max(f32::MIN));
    let (mut line, mut ties) = (*all, [0; WIDTH + 1]);
    for (&child, own) in all.iter().zip(middles) {
        let before = middles.iter().map(|&it| u32::from(it < own)).sum::<u32>() as usize;
        line[before + ties[before]] = child;
        ties[before] += 1;
    }
    line
}
