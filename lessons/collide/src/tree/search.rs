//! The three searches. Each goes down only into the boxes that could hold an answer.

use crate::Tree;
use crate::tree::node::{Places, WIDTH, kept};
use shapes::{Hit, Rect, Segment, Vec2};

/// Times are stretched by this much, so that rounding never hides a box that a ray just grazes.
const SLACK: f32 = 1.0 + 8.0 * f32::EPSILON;

impl Tree {
    /// The number of every box that touches `area`, in no particular order.
    pub fn touching(&self, area: Rect) -> Vec<usize> {
        let mut found = Vec::new();
        self.touching_under(self.levels.len() - 1, 0, kept(area), &mut found);
        found
    }

    fn touching_under(&self, level: usize, node: usize, area: Rect, found: &mut Vec<usize>) {
        for child in self.levels[level][node].touching(area).map(|place| node * WIDTH + place) {
            match level {
                0 => found.push(self.numbers[child] as usize),
                _ => self.touching_under(level - 1, child, area, found),
            }
        }
    }

    /// Every pair of boxes that overlap, once, with the lower number first, in no particular order.
    /// Touching counts.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        let (mut found, top) = (Vec::new(), self.levels.len() - 1);
        self.pairs_within(top, 0, &mut found);
        found
    }

    fn pairs_within(&self, level: usize, node: usize, found: &mut Vec<(usize, usize)>) {
        let boxes = &self.levels[level][node];
        for place in 0..WIDTH {
            let child = node * WIDTH + place;
            if level > 0 && child < self.levels[level - 1].len() {
                self.pairs_within(level - 1, child, found);
            }
            let later = Places(boxes.touching(boxes.get(place)).0 >> (place + 1) << (place + 1));
            later.for_each(|other| self.meet(level, child, node * WIDTH + other, found));
        }
    }

    /// Boxes `a` and `b` of a level overlap. Find the pairs that have one box under each.
    #[inline(always)]
    fn meet(&self, level: usize, a: usize, b: usize, found: &mut Vec<(usize, usize)>) {
        if level > 0 {
            return self.pairs_between(level - 1, a, b, found);
        }
        let (a, b) = (self.numbers[a] as usize, self.numbers[b] as usize);
        found.push((a.min(b), a.max(b)));
    }

    fn pairs_between(&self, level: usize, a: usize, b: usize, found: &mut Vec<(usize, usize)>) {
        let (one, other) = (&self.levels[level][a], &self.levels[level][b]);
        for place in one.touching(self.levels[level + 1][b / WIDTH].get(b % WIDTH)) {
            for other_place in other.touching(one.get(place)) {
                self.meet(level, a * WIDTH + place, b * WIDTH + other_place, found);
            }
        }
    }

    /// The nearest hit along a path, and the number of what was hit.
    ///
    /// The tree knows only boxes. For each that the path reaches in time to matter, `test` is given
    /// its number, and says where the path hits the thing inside. Of equal times, the lower number wins.
    pub fn nearest_hit(
        &self,
        path: Segment,
        test: impl FnMut(usize) -> Option<Hit>,
    ) -> Option<(Hit, usize)> {
        if !(path.end - path.start).is_finite() {
            return None;
        }
        let mut ray = Ray {
            start: path.start,
            per_unit: (path.end - path.start).recip(),
            test,
            best: None,
            until: SLACK,
        };
        ray.search(self, self.levels.len() - 1, 0);
        ray.best
    }
}

struct Ray<Test> {
    start: Vec2,
    /// The time that it takes to go one unit on each axis.
    per_unit: Vec2,
    test: Test,
    best: Option<(Hit, usize)>,
    /// A box that is reached after this cannot hold anything better.
    until: f32,
}

impl<Test: FnMut(usize) -> Option<Hit>> Ray<Test> {
    fn search(&mut self, tree: &Tree, level: usize, node: usize) {
        // This is lesson 07's entering and leaving, for eight boxes at once.
        let boxes = &tree.levels[level][node];
        let (mut enters, mut leaves) = ([0.0; WIDTH], [self.until; WIDTH]);
        for axis in 0..2 {
            let (start, per_unit) = (self.start[axis], self.per_unit[axis]);
            let (near, far) =
                if per_unit < 0.0 { (&boxes.max, &boxes.min) } else { (&boxes.min, &boxes.max) };
            for place in 0..WIDTH {
                // A ray that runs right along a side gets NaN there, which these leave out.
                let enter = (near[axis][place] - start) * per_unit;
                let leave = (far[axis][place] - start) * per_unit * SLACK;
                enters[place] = if enter > enters[place] { enter } else { enters[place] };
                leaves[place] = if leave < leaves[place] { leave } else { leaves[place] };
            }
        }
        let mut left = Places::wherever(|place| enters[place] <= leaves[place]);
        while let Some(place) = left.reduce(|a, b| if enters[b] < enters[a] { b } else { a }) {
            if enters[place] > self.until {
                return;
            }
            left.0 &= !(1 << place);
            match level {
                0 => self.try_box(tree.numbers[node * WIDTH + place] as usize),
                _ => self.search(tree, level - 1, node * WIDTH + place),
            }
        }
    }

    fn try_box(&mut self, number: usize) {
        let Some(hit) = (self.test)(number) else { return };
        if self.best.is_none_or(|(best, its_number)| (hit.time, number) < (best.time, its_number)) {
            (self.best, self.until) = (Some((hit, number)), hit.time * SLACK);
        }
    }
}
