//! A tree that boxes can join and leave. A new box goes down into whichever node it swells least.
//! A node that is full splits in two, and gives its parent one more. So every box is at the same depth.
//!
//! Each node has a fence round it, with some room to spare. A box that moves within its leaf's fence
//! troubles no other node. One that crosses it is taken out, and put in afresh.
//!
//! Boxes whose first layers differ are under different roots, so a search for walls is not slowed by a crowd.

use super::choices::{Boxes, WIDTH, best_cut, cheapest, girth};
use super::node::kept;
use super::ray::Ray;
use crate::wide::{NOWHERE, around, holds};
use shapes::{Hit, Rect, Segment};

/// A leaf's fence stands off from its boxes by this share of their width and height.
const ROOM: f32 = 1.0 / 24.0;
/// A fence is drawn in once it is this many times as long as it need be.
const LOOSE: f32 = 1.25;
/// A search takes up to this many nodes of a level together.
const BATCH: usize = 32;

/// A branch, and one of its places.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Seat(u32);

impl Seat {
    /// Where a root sits.
    const NONE: Seat = Seat(u32::MAX);

    fn new(branch: usize, place: usize) -> Seat {
        Seat(u32::try_from(branch * WIDTH + place).expect("a tree has too many boxes"))
    }

    #[inline(always)]
    fn parts(self) -> (usize, usize) {
        (self.0 as usize / WIDTH, self.0 as usize % WIDTH)
    }
}

/// It is five of the processor's cache lines, and each box is within one.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
struct Branch {
    boxes: Boxes,
    /// In a leaf they are the numbers of boxes, and otherwise of branches.
    children: [u32; WIDTH],
}

/// The rest of what is known of a branch. These are small, and are kept together to be quick to reach.
#[derive(Clone, Debug)]
struct Tag {
    /// It holds all of the branch's boxes, and is the branch's own box in its parent.
    fence: Rect,
    seat: Seat,
    /// A bit for each place that has a child.
    taken: u16,
    is_leaf: bool,
}

#[derive(Clone, Debug)]
struct Root {
    branch: usize,
    /// Every layer that a box under it has been on. They all have the same first one.
    layers: u32,
}

/// The caller numbers the boxes like the items of a list, and may use a number again.
#[derive(Clone, Debug, Default)]
pub struct Changing {
    branches: Vec<Branch>,
    tags: Vec<Tag>,
    unused: Vec<usize>,
    roots: Vec<Root>,
    /// Each box's seat, and half of the girth that it had when it was put there.
    homes: Vec<(Seat, f32)>,
}

/// Adds to a list that may be very long, leaving less room to spare than doubling would.
pub fn push_snugly<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(8 + list.len() / 8);
    }
    list.push(item);
}

impl Changing {
    pub fn bounds(&self) -> Rect {
        self.roots.iter().map(|it| self.tags[it.branch].fence).fold(NOWHERE, around)
    }

    /// Adds a box with the next number.
    pub fn push(&mut self, rect: Rect, layers: u32) {
        push_snugly(&mut self.homes, (Seat::NONE, 0.0));
        self.insert(self.homes.len() as u32 - 1, rect, layers);
    }

    /// Adds a box with the number of one that has been removed.
    pub fn insert(&mut self, number: u32, rect: Rect, layers: u32) {
        let (mut at, rect) = (self.root_for(layers), kept(rect));
        while !self.tags[at].is_leaf {
            let Branch { boxes, children, } = &self.branches[at];
            at = children[cheapest(boxes, self.tags[at].taken, rect)] as usize;
        }
        self.homes[number as usize].1 = girth(rect) / 2.0;
        self.adopt(at, number, rect);
    }

    /// A branch that is left with no children goes too.
    #[inline]
    pub fn remove(&mut self, number: u32) {
        self.take_out(number, 2.0);
    }

    fn take_out(&mut self, number: u32, loose: f32) {
        let mut seat = self.homes[number as usize].0;
        loop {
            let (at, place) = seat.parts();
            self.branches[at].boxes.set(place, NOWHERE);
            let tag = &mut self.tags[at];
            tag.taken &= !(1 << place);
            if tag.taken != 0 || tag.seat == Seat::NONE {
                tag.is_leaf |= tag.taken == 0;
                return self.refit(at, loose);
            }
            seat = tag.seat;
            self.unused.push(at);
        }
    }

    /// Moves a box that stays on the same layers.
    #[inline(always)]
    pub fn set(&mut self, number: u32, rect: Rect, layers: u32) {
        let (seat, least) = self.homes[number as usize];
        let (at, place) = seat.parts();
        // A box that has shrunk a lot may be all that its fence was so large for.
        if holds(self.tags[at].fence, rect) && girth(rect) >= least {
            self.branches[at].boxes.set(place, rect);
        } else {
            self.reinsert(number, rect, layers);
        }
    }

    /// Moves a box to any place, on any layers.
    #[inline(never)]
    pub fn reinsert(&mut self, number: u32, rect: Rect, layers: u32) {
        self.take_out(number, LOOSE);
        self.insert(number, rect, layers);
    }

    fn root_for(&mut self, layers: u32) -> usize {
        let is_its = |root: &Root| root.layers.trailing_zeros() == layers.trailing_zeros();
        let root = self.roots.iter().position(is_its).unwrap_or_else(|| {
            let branch = self.sprout(true, Seat::NONE);
            self.roots.push(Root { branch, layers });
            self.roots.len() - 1
        });
        self.roots[root].layers |= layers;
        self.roots[root].branch
    }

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
            let Branch { boxes, children, } = &self.branches[at as usize];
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
        let Branch { boxes, children, } = &self.branches[at as usize];
        let is_leaf = self.tags[at as usize].is_leaf;
        ray.each_reached(boxes, |ray, place| match is_leaf {
            true => ray.offer(test(children[place])),
            false => self.cast_under(children[place], ray, test),
        });
    }

    /// Gives a branch one more child.
    fn adopt(&mut self, at: usize, child: u32, rect: Rect) {
        match self.tags[at].taken.trailing_ones() as usize {
            WIDTH => self.split(at, child, rect),
            place => {
                self.seat(at, place, child, rect);
                self.refit(at, LOOSE);
            }
        }
    }

    #[inline(always)]
    fn seat(&mut self, at: usize, place: usize, child: u32, rect: Rect) {
        let branch = &mut self.branches[at];
        branch.boxes.set(place, rect);
        branch.children[place] = child;
        self.tags[at].taken |= 1 << place;
        match self.tags[at].is_leaf {
            true => self.homes[child as usize].0 = Seat::new(at, place),
            false => self.tags[child as usize].seat = Seat::new(at, place),
        }
    }

    fn split(&mut self, at: usize, child: u32, rect: Rect) {
        if self.tags[at].seat == Seat::NONE {
            let above = self.sprout(false, Seat::NONE);
            self.roots.iter_mut().filter(|it| it.branch == at).for_each(|it| it.branch = above);
            self.seat(above, 0, at as u32, NOWHERE);
        }
        let Branch { boxes, children, } = &self.branches[at];
        let (all, cut) = best_cut(&std::array::from_fn(|it| {
            if it < WIDTH { (boxes.get(it), children[it]) } else { (rect, child) }
        }));
        let Tag { is_leaf, seat, .. } = self.tags[at];
        (self.branches[at].boxes, self.tags[at].taken) = (Boxes::EMPTY, 0);
        let twin = self.sprout(is_leaf, seat);
        for (half, children) in [(at, &all[..cut]), (twin, &all[cut..])] {
            for (place, &(rect, child)) in children.iter().enumerate() {
                self.seat(half, place, child, rect);
            }
            self.tags[half].fence = self.snug_fence(half);
        }
        let ((parent, place), own) = (seat.parts(), self.tags[at].fence);
        self.branches[parent].boxes.set(place, own);
        self.adopt(parent, twin as u32, self.tags[twin].fence);
    }

    fn sprout(&mut self, is_leaf: bool, seat: Seat) -> usize {
        let tag = Tag { fence: NOWHERE, seat, taken: 0, is_leaf };
        let Some(at) = self.unused.pop() else {
            push_snugly(&mut self.branches, Branch { boxes: Boxes::EMPTY, children: [0; WIDTH] });
            push_snugly(&mut self.tags, tag);
            return self.tags.len() - 1;
        };
        self.tags[at] = tag;
        at
    }

    #[inline(always)]
    fn snug_fence(&self, at: usize) -> Rect {
        let rect = self.branches[at].boxes.bounds();
        let room = (rect.max * ROOM - rect.min * ROOM) * f32::from(self.tags[at].is_leaf);
        kept(Rect { min: rect.min - room, max: rect.max + room })
    }

    /// Moves a branch's fence if it is too tight or too loose, and so on up the tree.
    fn refit(&mut self, mut at: usize, loose: f32) {
        loop {
            let (snug, tag) = (self.snug_fence(at), &mut self.tags[at]);
            if holds(tag.fence, snug) & (girth(tag.fence) <= loose * girth(snug)) {
                return;
            }
            tag.fence = snug;
            if tag.seat == Seat::NONE {
                return;
            }
            let (parent, place) = tag.seat.parts();
            self.branches[parent].boxes.set(place, snug);
            at = parent;
        }
    }
}

