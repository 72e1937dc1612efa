//! A tree that boxes can join and leave. A new box goes down into whichever node it swells least.
//! A node that is full splits in two, and gives its parent one more. So every box is at the same depth.
//!
//! Each node has a fence round it, with some room to spare. A box that moves within its leaf's fence
//! troubles no other node. One that crosses it is taken out, and put in afresh.
//!
//! Boxes whose first layers differ are under different roots, so a search for walls is not slowed by a crowd.

mod choices;
mod search;

use super::node::kept;
use crate::wide::{NOWHERE, around, holds};
use choices::{Node, WIDTH, best_cut, cheapest, girth};
use shapes::{Rect, Vec2};

/// A leaf's fence stands off from its boxes by this share of their width and height.
const ROOM: f32 = 1.0 / 24.0;
/// A fence is drawn in once it is this many times as long as it need be.
const LOOSE: f32 = 1.25;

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

#[derive(Clone, Debug)]
struct Branch {
    boxes: Node,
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
    /// It is in the list of leaves that wait for `tidy`.
    is_untidy: bool,
}

#[derive(Clone, Debug)]
struct Root {
    branch: usize,
    /// Every layer that a box under it has been on. They all have the same first one.
    layers: u32,
}

/// A new box takes the number of one that has been removed, or else the next from 0.
#[derive(Clone, Debug, Default)]
pub struct Changing {
    branches: Vec<Branch>,
    tags: Vec<Tag>,
    roots: Vec<Root>,
    /// A box round all of the roots, if there are any.
    bounds: Option<Rect>,
    /// Each box's seat, and half of the girth that it had when it was put there.
    homes: Vec<(Seat, f32)>,
    /// These three are always given room ahead, so that removing a box asks for no memory.
    spare_numbers: Vec<u32>,
    spare_branches: Vec<u32>,
    untidy: Vec<u32>,
}

/// Adds to a list that may be very long, leaving less room to spare than doubling would.
pub fn push_snugly<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(8 + list.len() / 8);
    }
    list.push(item);
}

impl Changing {
    /// Would the area hold more boxes than this, if they were spread evenly?
    #[inline]
    pub fn is_likely_to_hold(&self, area: Rect, most: f32) -> bool {
        let count = (self.homes.len() - self.spare_numbers.len()) as f32;
        self.bounds.filter(|_| count > most).is_some_and(|all| {
            let shared = (area.max.min(all.max) - area.min.max(all.min)).max(Vec2::ZERO);
            (shared / all.size()).element_product() * count > most
        })
    }

    /// Adds a box, and returns its number.
    pub fn push(&mut self, rect: Rect, layers: u32) -> u32 {
        self.tidy();
        let number = self.spare_numbers.pop().unwrap_or_else(|| {
            push_snugly(&mut self.homes, (Seat::NONE, 0.0));
            self.spare_numbers.reserve_exact(self.homes.capacity());
            self.homes.len() as u32 - 1
        });
        self.insert(number, rect, layers);
        number
    }

    fn insert(&mut self, number: u32, rect: Rect, layers: u32) {
        let (mut at, rect) = (self.root_for(layers), kept(rect));
        while !self.tags[at].is_leaf {
            let Branch { boxes, children } = &self.branches[at];
            at = children[cheapest(boxes, self.tags[at].taken, rect)] as usize;
        }
        self.homes[number as usize].1 = girth(rect) / 2.0;
        self.adopt(at, number, rect);
    }

    /// The box is never found again, but the fences round it wait for `tidy`.
    #[inline]
    pub fn remove(&mut self, number: u32) {
        let leaf = self.vacate(self.homes[number as usize].0);
        if !std::mem::replace(&mut self.tags[leaf].is_untidy, true) {
            self.untidy.push(leaf as u32);
        }
        self.spare_numbers.push(number);
    }

    /// Refits the leaves that boxes have been removed from, once each.
    #[inline]
    pub fn tidy(&mut self) {
        while let Some(leaf) = self.untidy.pop() {
            self.tags[leaf as usize].is_untidy = false;
            self.prune(leaf as usize);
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
        self.tidy();
        let leaf = self.vacate(self.homes[number as usize].0);
        self.prune(leaf);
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

    /// Gives a branch one more child.
    fn adopt(&mut self, at: usize, child: u32, rect: Rect) {
        match self.tags[at].taken.trailing_ones() as usize {
            WIDTH => self.split(at, child, rect),
            place => {
                self.seat(at, place, child, rect);
                self.refit(at);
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
        let Branch { boxes, children } = &self.branches[at];
        let (all, cut) = best_cut(&std::array::from_fn(|it| {
            if it < WIDTH { (boxes.get(it), children[it]) } else { (rect, child) }
        }));
        let Tag { is_leaf, seat, .. } = self.tags[at];
        (self.branches[at].boxes, self.tags[at].taken) = (Node::EMPTY, 0);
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
        let tag = Tag { fence: NOWHERE, seat, taken: 0, is_leaf, is_untidy: false };
        let Some(at) = self.spare_branches.pop().map(|at| at as usize) else {
            push_snugly(&mut self.branches, Branch { boxes: Node::EMPTY, children: [0; WIDTH] });
            push_snugly(&mut self.tags, tag);
            self.untidy.reserve_exact(self.tags.capacity());
            self.spare_branches.reserve_exact(self.tags.capacity());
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

    /// Empties a seat, and returns its branch.
    #[inline(always)]
    fn vacate(&mut self, seat: Seat) -> usize {
        let (at, place) = seat.parts();
        self.branches[at].boxes.set(place, NOWHERE);
        self.tags[at].taken &= !(1 << place);
        at
    }

    /// Refits a branch that has lost a child. One that has none left goes, unless it is a root.
    fn prune(&mut self, mut at: usize) {
        while self.tags[at].taken == 0 && self.tags[at].seat != Seat::NONE {
            self.spare_branches.push(at as u32);
            at = self.vacate(self.tags[at].seat);
        }
        self.tags[at].is_leaf |= self.tags[at].taken == 0;
        self.refit(at);
    }

    /// Moves a branch's fence if it is too tight or too loose, and so on up the tree.
    fn refit(&mut self, mut at: usize) {
        loop {
            let (snug, tag) = (self.snug_fence(at), &mut self.tags[at]);
            if holds(tag.fence, snug) & (girth(tag.fence) <= LOOSE * girth(snug)) {
                return;
            }
            tag.fence = snug;
            if tag.seat == Seat::NONE {
                self.bounds = self.roots.iter().map(|it| self.tags[it.branch].fence).reduce(around);
                return;
            }
            let (parent, place) = tag.seat.parts();
            self.branches[parent].boxes.set(place, snug);
            at = parent;
        }
    }
}
