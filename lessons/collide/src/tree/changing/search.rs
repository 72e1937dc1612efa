//! The searches of a changing tree.

use super::choices::WIDTH;
use super::{Branch, Changing};
use crate::tree::node::kept;
use crate::tree::ray::Ray;
use shapes::{Hit, Rect, Segment};

/// A search takes up to this many nodes of a level together.
const BATCH: usize = 32;

impl Changing {
    fn roots_on(&self, layers: u32) -> impl Iterator<Item = u32> {
        self.roots.iter().filter(move |it| it.layers & layers != 0).map(|it| it.branch as u32)
    }

    /// Visits every box that touches `area`, in no particular order. Some may be on other layers.
    #[inline]
    pub fn each_touching(&self, area: Rect, layers: u32, visit: &mut impl FnMut(u32)) {
        self.each_batch(area, layers, &mut |batch| batch.iter().for_each(|&it| visit(it)));
    }

    /// The same, several boxes at a time.
    #[inline]
    pub fn each_batch(&self, area: Rect, layers: u32, visit: &mut impl FnMut(&[u32])) {
        self.roots_on(layers).for_each(|root| self.each_under(&[root], &kept(area), visit));
    }

    /// Going a level at a time lets the processor fetch several nodes at once.
    fn each_under(&self, level: &[u32], area: &Rect, visit: &mut impl FnMut(&[u32])) {
        let (mut found, mut count) = ([0; BATCH], 0);
        for (done, &at) in level.iter().enumerate() {
            let Branch { boxes, children } = &self.branches[at as usize];
            for place in boxes.touching(*area) {
                found[count % BATCH] = children[place];
                count += 1;
            }
            if count > BATCH - WIDTH || done + 1 == level.len() {
                let found = &found[..std::mem::take(&mut count)];
                let is_leaf = self.tags[at as usize].is_leaf;
                if is_leaf { visit(found) } else { self.each_under(found, area, visit) }
            }
        }
    }

    /// As [`Tree::nearest_hit`](crate::Tree::nearest_hit), but `test` also gives the name of what it hit.
    pub fn nearest_hit(
        &self,
        path: Segment,
        layers: u32,
        mut test: impl FnMut(u32) -> Option<(Hit, usize)>,
    ) -> Option<(Hit, usize)> {
        let mut ray = Ray::new(path)?;
        self.roots_on(layers).for_each(|root| self.cast_under(root, &mut ray, &mut test));
        ray.best
    }

    fn cast_under(
        &self,
        at: u32,
        ray: &mut Ray,
        test: &mut impl FnMut(u32) -> Option<(Hit, usize)>,
    ) {
        let Branch { boxes, children } = &self.branches[at as usize];
        let is_leaf = self.tags[at as usize].is_leaf;
        ray.each_reached(boxes, |ray, place| match is_leaf {
            true => ray.offer(test(children[place])),
            false => self.cast_under(children[place], ray, test),
        });
    }
}
