//! Tracing a mask: walk round each piece with it on the right, and then straighten the stairs.

use super::Mask;
use crate::nearest_on_segment;
use shapes::{Segment, Vec2, vec2};

/// No side stands for more corners than this, which keeps the work in step with an outline's length.
const LONGEST_RUN: usize = 512;

impl Mask {
    /// An outline round each piece, and round each hole.
    /// Pixel (x, y) is the square from (x, y) to (x + 1, y + 1). A piece's outline goes clockwise,
    /// and a hole's the other way. Pixels that meet only at a corner are not joined there.
    ///
    /// With a `slack` of 0 they follow the pixels exactly, so every normal is level or upright. With
    /// more, they pass within that distance of each true corner; 1 turns stairs into slopes.
    ///
    /// A [`Solid`](crate::Solid) made from an outline is solid all through. For caves, make one
    /// from each of its [`sides`](crate::sides).
    ///
    /// ```
    /// # use collide::*;
    /// let ramp = Mask::from_fn(20, 20, |x, y| x <= y);
    /// assert_eq!(ramp.outlines(0.0)[0].len(), 42);
    /// assert_eq!(ramp.outlines(1.0)[0].len(), 3);
    /// ```
    pub fn outlines(&self, slack: f32) -> Vec<Vec<Vec2>> {
        // Every outline goes along the top of some pixel. These are the tops that are left to walk.
        let mut tops = self.clone();
        tops.erase(self, (0, 1));
        let mut outlines = Vec::new();
        for y in 0..self.height as i32 {
            for x in 0..self.width as i32 {
                if tops.get(x, y) {
                    outlines.push(straightened(self.walk((x, y), &mut tops), slack));
                }
            }
        }
        outlines
    }

    fn walk(&self, start: (i32, i32), tops: &mut Mask) -> Vec<Vec2> {
        // The pixel that is ahead and on the right, from a corner, when going each way.
        let is_solid = |(x, y): (i32, i32), way: usize| {
            self.get(x - [0, 1, 1, 0][way % 4], y - [0, 0, 1, 1][way % 4])
        };
        let (mut at, mut way, mut corners) = (start, 0, Vec::new());
        loop {
            if way == 0 {
                tops.set(at.0, at.1, false);
            }
            at = (at.0 + [1, 0, -1, 0][way], at.1 + [0, 1, 0, -1][way]);
            let turn = if is_solid(at, way) { 3 * usize::from(is_solid(at, way + 3)) } else { 1 };
            way = (way + turn) % 4;
            corners.extend((turn != 0).then(|| vec2(at.0 as f32, at.1 as f32)));
            if (at, way) == (start, 0) {
                corners.rotate_right(1);
                return corners;
            }
        }
    }
}

/// Joins two corners, keeps the corner between them that is furthest from that line, and does the
/// same on each side of it, until none is further than the slack.
fn straightened(corners: Vec<Vec2>, slack: f32) -> Vec<Vec2> {
    let count = corners.len();
    let mut is_kept: Vec<bool> = (0..count).map(|at| at % LONGEST_RUN == 0).collect();
    let starts = (0..count).step_by(LONGEST_RUN);
    let mut runs: Vec<_> = starts.map(|at| (at, count.min(at + LONGEST_RUN))).collect();
    while let Some((from, to)) = runs.pop().filter(|_| slack > 0.0) {
        let line = Segment::new(corners[from], corners[to % count]);
        let gap = |at: usize| corners[at].distance(nearest_on_segment(corners[at], line));
        let gaps = (from + 1..to).map(|at| (gap(at), at));
        if let Some((_, at)) = gaps.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|it| it.0 > slack) {
            is_kept[at] = true;
            runs.extend([(from, at), (at, to)]);
        }
    }
    let kept: Vec<Vec2> = (0..count).filter(|&at| is_kept[at]).map(|at| corners[at]).collect();
    // A speck that is thinner than the slack must not vanish.
    if slack > 0.0 && kept.len() >= 3 { kept } else { corners }
}
