//! The three searches. Each goes down only into the boxes that could hold an answer.

use crate::Tree;
use crate::tree::node::{Places, WIDTH, kept};
use crate::tree::ray::Ray;
use shapes::{Hit, Rect, Segment};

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
        mut test: impl FnMut(usize) -> Option<Hit>,
    ) -> Option<(Hit, usize)> {
        let mut ray = Ray::new(path)?;
        self.cast_under(self.levels.len() - 1, 0, &mut ray, &mut test);
        ray.best
    }

    fn cast_under(
        &self,
        level: usize,
        node: usize,
        ray: &mut Ray,
        test: &mut impl FnMut(usize) -> Option<Hit>,
    ) {
        ray.each_reached(&self.levels[level][node], |ray, place| match level {
            0 => {
                let number = self.numbers[node * WIDTH + place] as usize;
                ray.offer(test(number).map(|hit| (hit, number)));
            }
            _ => self.cast_under(level - 1, node * WIDTH + place, ray, test),
        });
    }
}
