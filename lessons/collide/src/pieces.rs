//! Cutting an outline with dents into convex pieces. Snip off one corner at a time, until all is
//! triangles. Then rub out every cut that leaves no dent behind. That gives at most two cuts a dent.

use crate::contact::grown::ring;
use crate::contact::outlines::spines;
use crate::wide::bounds;
use crate::{Tree, first_touch, side};
use shapes::{Rect, Segment, Vec2};

/// Convex pieces that cover just what the outline does, and go round the same way.
///
/// An outline that crosses or touches itself has no clear inside, so its pieces are its sides, of
/// two corners each. One with a NaN or an infinity has none. A [`Solid`](crate::Solid) may have
/// dents, so this is needed only for the functions that ask for convex shapes.
///
/// ```
/// # use collide::*;
/// let dart = [vec2(0.0, 0.0), vec2(8.0, 4.0), vec2(0.0, 8.0), vec2(3.0, 4.0)];
/// let pieces = convex_pieces(&dart);
/// assert!(pieces.len() == 2 && pieces.iter().all(|piece| is_convex(piece)));
/// ```
pub fn convex_pieces(outline: &[Vec2]) -> Vec<Vec<Vec2>> {
    if outline.is_empty() || !outline.iter().all(|corner| corner.is_finite()) {
        return Vec::new();
    }
    let mut corners = tidied(outline);
    if ring(&corners).is_some() {
        return vec![corners];
    }
    let is_backwards = spines(&corners).map(|it| side(it, corners[0])).sum::<f64>() < 0.0;
    let sides = spines(&corners).map(|it| vec![it.start, it.end]).collect();
    if meets_itself(&corners) {
        return sides;
    } else if is_backwards {
        corners.reverse();
    }
    let mut mesh = Mesh::new(&corners);
    if !mesh.cut_into_triangles() {
        return sides;
    }
    mesh.rub_out_spare_cuts();
    let mut pieces = mesh.pieces();
    pieces.iter_mut().filter(|_| is_backwards).for_each(|piece| piece.reverse());
    pieces
}

/// More than zero where the way from `a` through `b` to `c` turns from x towards y.
fn turn(a: Vec2, b: Vec2, c: Vec2) -> f64 {
    side(Segment::new(a, b), c)
}

/// Without the corners that are repeated, or are on the straight way between their neighbours.
fn tidied(outline: &[Vec2]) -> Vec<Vec2> {
    let mut corners = outline.to_vec();
    corners.dedup();
    if corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
    let count = corners.len();
    let is_needed = |&at: &usize| {
        let [a, b, c] = [count - 1, 0, 1].map(|step| corners[(at + step) % count]);
        turn(a, b, c) != 0.0 || (b - a).as_dvec2().dot((c - b).as_dvec2()) <= 0.0
    };
    (0..count).filter(is_needed).map(|at| corners[at]).collect()
}

fn meets_itself(corners: &[Vec2]) -> bool {
    let sides: Vec<Segment> = spines(corners).collect();
    let boxes: Vec<Rect> = sides.iter().map(|it| bounds(&[it.start, it.end])).collect();
    Tree::new(&boxes).pairs().into_iter().any(|(a, b)| {
        let are_neighbours = b == a + 1 || b - a + 1 == sides.len();
        !are_neighbours && first_touch(sides[a], sides[b]).is_some()
    })
}

/// One side of one piece. A cut makes two, which are next to each other in the list.
#[derive(Clone, Copy)]
struct Edge {
    start: Vec2,
    before: usize,
    after: usize,
    is_gone: bool,
}

struct Mesh {
    edges: Vec<Edge>,
    /// This many edges, at the start of the list, are the outline's own.
    count: usize,
}

impl Mesh {
    fn new(corners: &[Vec2]) -> Mesh {
        let count = corners.len();
        let edge = |at: usize| Edge {
            start: corners[at],
            before: (at + count - 1) % count,
            after: (at + 1) % count,
            is_gone: false,
        };
        Mesh { edges: (0..count).map(edge).collect(), count }
    }

    fn join(&mut self, first: usize, second: usize) {
        (self.edges[first].after, self.edges[second].before) = (second, first);
    }

    /// The corner at which an edge starts, between the corners before and after it.
    fn corner(&self, at: usize) -> [Vec2; 3] {
        [self.edges[at].before, at, self.edges[at].after].map(|it| self.edges[it].start)
    }

    /// A corner can be snipped off if it points outwards, and no dent reaches into it.
    fn cut_into_triangles(&mut self) -> bool {
        let corners = (0..self.count).map(|at| self.corner(at));
        let dents: Vec<Vec2> =
            corners.filter(|&[a, b, c]| turn(a, b, c) <= 0.0).map(|it| it[1]).collect();
        let tree = Tree::new(&dents.iter().map(|&at| bounds(&[at])).collect::<Vec<Rect>>());
        let is_an_ear = |[a, b, c]: [Vec2; 3]| {
            let is_in = |at: Vec2| {
                ![a, b, c].contains(&at)
                    && turn(a, b, at).min(turn(b, c, at)).min(turn(c, a, at)) >= 0.0
            };
            turn(a, b, c) > 0.0
                && !tree.touching(bounds(&[a, b, c])).into_iter().any(|it| is_in(dents[it]))
        };
        // A snip changes only the two corners beside it. They wait their turn, so that cuts stay short.
        let mut waiting: std::collections::VecDeque<usize> = (0..self.count).collect();
        let (mut left, mut is_cut_off) = (self.count, vec![false; 3 * self.count]);
        let mut turns = vec![1; 3 * self.count];
        while let Some(at) = waiting.pop_front().filter(|_| left > 3) {
            turns[at] -= 1;
            if is_cut_off[at] || turns[at] > 0 || !is_an_ear(self.corner(at)) {
                continue;
            }
            let (Edge { before, after, .. }, inner) = (self.edges[at], self.edges.len());
            let (earlier, outer) = (self.edges[before].before, inner + 1);
            self.edges.extend([self.edges[after], self.edges[before]]);
            for (first, second) in [(at, inner), (inner, before), (earlier, outer), (outer, after)]
            {
                self.join(first, second);
            }
            (is_cut_off[before], is_cut_off[at], left) = (true, true, left - 1);
            turns[after] += 1;
            waiting.extend([outer, after]);
        }
        left == 3
    }

    fn rub_out_spare_cuts(&mut self) {
        for one in (self.count..self.edges.len()).step_by(2) {
            let (a, b) = (self.edges[one], self.edges[one + 1]);
            let stays_convex = |from: Edge, to: Edge| {
                let end = self.edges[self.edges[to.after].after].start;
                turn(self.edges[from.before].start, from.start, end) >= 0.0
            };
            if stays_convex(a, b) && stays_convex(b, a) {
                self.join(a.before, b.after);
                self.join(b.before, a.after);
                (self.edges[one].is_gone, self.edges[one + 1].is_gone) = (true, true);
            }
        }
    }

    fn pieces(mut self) -> Vec<Vec<Vec2>> {
        let mut pieces = Vec::new();
        for mut at in 0..self.edges.len() {
            let mut corners = Vec::new();
            while !std::mem::replace(&mut self.edges[at].is_gone, true) {
                corners.push(self.edges[at].start);
                at = self.edges[at].after;
            }
            pieces.extend((!corners.is_empty()).then(|| tidied(&corners)));
        }
        pieces
    }
}
