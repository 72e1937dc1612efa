//! The searches of a changing tree.

use super::choices::WIDTH;
use super::{Branch, Changing};
use crate::boxes_overlap;
use crate::tree::node::kept;
use crate::tree::ray::Ray;
use shapes::{Hit, Rect, Segment};

/// With more nodes than this waiting, a search deals with the rest as it meets them.
const QUEUE: usize = 32;
// There is a root for each layer, and one for boxes on none, which is never searched.
const _: () = assert!(QUEUE >= u32::BITS as usize);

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
        let is_near = |&root: &u32| boxes_overlap(self.tags[root as usize].fence, area);
        self.each_under(self.roots_on(layers).filter(is_near), kept(area), visit);
    }

    /// Nodes wait in a queue, which lets the processor fetch several at once.
    fn each_under(
        &self,
        tops: impl Iterator<Item = u32>,
        area: Rect,
        visit: &mut impl FnMut(&[u32]),
    ) {
        let (mut queue, mut next, mut end) = ([0; QUEUE], 0, 0);
        tops.for_each(|top| (queue[end % QUEUE], end) = (top, end + 1));
        let (mut found, mut count) = ([0; WIDTH], 0);
        while next < end {
            let at = queue[next % QUEUE] as usize;
            next += 1;
            let Branch { boxes, children } = &self.branches[at];
            let touching = boxes.touching(area).map(|place| children[place % WIDTH]);
            if self.tags[at].is_leaf {
                for number in touching {
                    found[count % WIDTH] = number;
                    count += 1;
                    if count == WIDTH {
                        visit(&found[..std::mem::take(&mut count)]);
                    }
                }
            } else if end - next > QUEUE - WIDTH {
                touching.for_each(|child| self.each_under(std::iter::once(child), area, visit));
            } else {
                touching.for_each(|child| (queue[end % QUEUE], end) = (child, end + 1));
            }
        }
        if count > 0 {
            visit(&found[..count]);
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
