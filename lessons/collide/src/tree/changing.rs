//! A tree that boxes can join and leave. A new box goes down into whichever node it swells least.
//! A node that is full splits in two, and gives its parent one more. So every box is at the same depth.
//!
//! Boxes whose first layers differ are under different roots, so a search for walls is not slowed by a crowd.

use super::node::{Node, Places, WIDTH, kept};
use super::ray::Ray;
use crate::wide::{NOWHERE, around, holds};
use glam::Vec4;
use shapes::{Hit, Rect, Segment};

const NO_PARENT: u32 = u32::MAX;
/// Each half of a split keeps at least this many.
const SMALLEST_HALF: usize = 3;
/// A box that has gone this many times its own size is given a new place in the tree.
const STRAYED: f32 = 2.0;

#[derive(Clone, Debug)]
struct Branch {
    boxes: Node,
    /// In a leaf they are the numbers of boxes, and otherwise of branches.
    children: [u32; WIDTH],
    parent: u32,
    count: u8,
    is_leaf: bool,
}

impl Branch {
    fn empty(is_leaf: bool, parent: u32) -> Branch {
        Branch {
            boxes: Node::new(std::iter::empty()),
            children: [0; WIDTH],
            parent,
            count: 0,
            is_leaf,
        }
    }

    #[inline]
    fn place_of(&self, child: u32) -> usize {
        let mut places = Places::wherever(|place| self.children[place] == child);
        places.next().expect("a child is in its parent")
    }
}

#[derive(Clone, Debug)]
struct Root {
    branch: u32,
    /// Every layer that a box under it has been on. They all have the same first one.
    layers: u32,
}

/// The boxes are numbered like the items of a list.
#[derive(Clone, Debug, Default)]
pub struct Changing {
    branches: Vec<Branch>,
    unused: Vec<u32>,
    roots: Vec<Root>,
    /// Each box's leaf, and how far the box has moved since it was put there.
    homes: Vec<(u32, f32)>,
}

/// Adds to a list that may be very long, leaving less room to spare than doubling would.
pub fn push_snugly<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(8 + list.len() / 8);
    }
    list.push(item);
}

/// Half of the way round a box. Unlike its area, that means something for a flat one.
#[inline(always)]
fn girth(rect: Rect) -> f32 {
    rect.size().element_sum()
}

impl Changing {
    pub fn len(&self) -> usize {
        self.homes.len()
    }

    pub fn bounds(&self) -> Rect {
        self.roots.iter().map(|it| self.branch(it.branch).boxes.bounds()).fold(NOWHERE, around)
    }

    pub fn push(&mut self, rect: Rect, layers: u32) {
        let number =
            u32::try_from(self.homes.len()).expect("a tree holds at most 4,294,967,295 boxes");
        push_snugly(&mut self.homes, (0, 0.0));
        let root = self.root_for(layers);
        self.insert(root, number, kept(rect));
    }

    /// Moves a box to other layers.
    pub fn transplant(&mut self, number: u32, rect: Rect, layers: u32) {
        self.take_out(number);
        let root = self.root_for(layers);
        self.insert(root, number, kept(rect));
    }

    fn root_for(&mut self, layers: u32) -> usize {
        let is_its = |root: &Root| root.layers.trailing_zeros() == layers.trailing_zeros();
        let root = self.roots.iter().position(is_its).unwrap_or_else(|| {
            let branch = self.sprout(Branch::empty(true, NO_PARENT));
            self.roots.push(Root { branch, layers });
            self.roots.len() - 1
        });
        self.roots[root].layers |= layers;
        root
    }

    fn root_over(&self, mut at: u32) -> usize {
        while self.branch(at).parent != NO_PARENT {
            at = self.branch(at).parent;
        }
        self.roots.iter().position(|root| root.branch == at).expect("every branch has a root")
    }

    fn roots_on(&self, layers: u32) -> impl Iterator<Item = u32> {
        self.roots.iter().filter(move |root| root.layers & layers != 0).map(|root| root.branch)
    }

    /// Takes a box out. The last box takes its number.
    pub fn swap_remove(&mut self, number: u32) {
        self.take_out(number);
        self.homes.swap_remove(number as usize);
        if let Some(&(leaf, _)) = self.homes.get(number as usize) {
            let place = self.branch(leaf).place_of(self.homes.len() as u32);
            self.branches[leaf as usize].children[place] = number;
        }
    }

    pub fn set(&mut self, number: u32, rect: Rect) {
        let ((leaf, strayed), rect) = (self.homes[number as usize], kept(rect));
        let place = self.branch(leaf).place_of(number);
        let old = self.branch(leaf).boxes.get(place);
        let strayed =
            strayed + (rect.min - old.min).abs().max((rect.max - old.max).abs()).max_element();
        if strayed <= STRAYED * rect.size().max_element() {
            self.homes[number as usize].1 = strayed;
            self.branches[leaf as usize].boxes.set(place, rect);
            self.swell(leaf, rect);
        } else {
            let root = self.take_out(number);
            self.insert(root, number, rect);
        }
    }

    /// Visits every box that touches `area`, in no particular order. Some may be on other layers.
    #[inline]
    pub fn each_touching(&self, area: Rect, layers: u32, visit: &mut impl FnMut(u32)) {
        self.roots_on(layers).for_each(|root| self.each_under(root, &kept(area), visit));
    }

    fn each_under(&self, branch: u32, area: &Rect, visit: &mut impl FnMut(u32)) {
        let Branch { boxes, children, is_leaf, .. } = self.branch(branch);
        for child in boxes.touching(*area).map(|place| children[place]) {
            if *is_leaf { visit(child) } else { self.each_under(child, area, visit) }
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
        branch: u32,
        ray: &mut Ray,
        test: &mut impl FnMut(u32) -> Option<(Hit, usize)>,
    ) {
        let Branch { boxes, children, is_leaf, .. } = self.branch(branch);
        ray.each_reached(boxes, |ray, place| match is_leaf {
            true => ray.offer(test(children[place])),
            false => self.cast_under(children[place], ray, test),
        });
    }

    #[inline(always)]
    fn branch(&self, number: u32) -> &Branch {
        &self.branches[number as usize]
    }

    fn insert(&mut self, root: usize, number: u32, rect: Rect) {
        let mut at = self.roots[root].branch;
        while !self.branch(at).is_leaf {
            let Branch { boxes, children, count, .. } = &mut self.branches[at as usize];
            let costs = boxes.fours().map(|four| cost(four, rect).to_array());
            let costs = costs.as_flattened();
            let cheaper = |best: usize, it: usize| if costs[it] < costs[best] { it } else { best };
            let place = (1..usize::from(*count)).fold(0, cheaper);
            boxes.set(place, around(boxes.get(place), rect));
            at = children[place];
        }
        self.homes[number as usize].1 = 0.0;
        self.adopt(at, number, rect);
    }

    /// Gives a branch one more child. The boxes above it must hold the child already.
    fn adopt(&mut self, at: u32, child: u32, rect: Rect) {
        let branch = &mut self.branches[at as usize];
        let place = usize::from(branch.count);
        if place == WIDTH {
            return self.split(at, child, rect);
        }
        branch.boxes.set(place, rect);
        (branch.children[place], branch.count) = (child, branch.count + 1);
        match branch.is_leaf {
            true => self.homes[child as usize].0 = at,
            false => self.branches[child as usize].parent = at,
        }
    }

    fn split(&mut self, at: u32, child: u32, rect: Rect) {
        let Branch { boxes, children, is_leaf, parent, .. } = self.branch(at).clone();
        let all: [(Rect, u32); WIDTH + 1] = std::array::from_fn(|it| {
            if it < WIDTH { (boxes.get(it), children[it]) } else { (rect, child) }
        });
        let (all, cut) = best_cut(all);
        self.branches[at as usize] = Branch::empty(is_leaf, parent);
        let twin = self.sprout(Branch::empty(is_leaf, parent));
        for (place, (rect, child)) in all.into_iter().enumerate() {
            self.adopt(if place < cut { at } else { twin }, child, rect);
        }
        let [own, twins] = [at, twin].map(|it| self.branch(it).boxes.bounds());
        if parent == NO_PARENT {
            let (root, above) = (self.root_over(at), self.sprout(Branch::empty(false, NO_PARENT)));
            self.roots[root].branch = above;
            self.adopt(above, at, own);
        } else {
            let place = self.branch(parent).place_of(at);
            self.branches[parent as usize].boxes.set(place, own);
        }
        self.adopt(self.branch(at).parent, twin, twins);
    }

    fn sprout(&mut self, branch: Branch) -> u32 {
        let Some(number) = self.unused.pop() else {
            push_snugly(&mut self.branches, branch);
            return self.branches.len() as u32 - 1;
        };
        self.branches[number as usize] = branch;
        number
    }

    /// Returns the root that it was under.
    fn take_out(&mut self, number: u32) -> usize {
        let leaf = self.homes[number as usize].0;
        let root = self.root_over(leaf);
        self.disown(leaf, number);
        // A box that is left alone joins some others, so that the tree does not thin out.
        let Branch { boxes, children, count, parent, .. } = self.branch(leaf);
        if *count == 1 && *parent != NO_PARENT {
            let (last, rect) = (children[0], boxes.get(0));
            self.disown(leaf, last);
            self.insert(root, last, rect);
        }
        root
    }

    /// Takes a child from a branch. A branch that has none left goes too.
    fn disown(&mut self, at: u32, child: u32) {
        let branch = &mut self.branches[at as usize];
        let (place, last) = (branch.place_of(child), usize::from(branch.count) - 1);
        branch.boxes.set(place, branch.boxes.get(last));
        branch.boxes.set(last, NOWHERE);
        (branch.children[place], branch.count) = (branch.children[last], branch.count - 1);
        match (branch.count, branch.parent) {
            (0, NO_PARENT) => branch.is_leaf = true,
            (0, parent) => {
                self.unused.push(at);
                self.disown(parent, at);
            }
            _ => self.refit(at),
        }
    }

    /// Makes the boxes above a branch hold one more. They shrink again when a box leaves.
    fn swell(&mut self, mut at: u32, rect: Rect) {
        while self.branch(at).parent != NO_PARENT {
            let parent = self.branch(at).parent;
            let above = &mut self.branches[parent as usize];
            let place = above.place_of(at);
            if holds(above.boxes.get(place), rect) {
                return;
            }
            above.boxes.set(place, around(above.boxes.get(place), rect));
            at = parent;
        }
    }

    /// Makes the boxes above a branch fit it again.
    fn refit(&mut self, mut at: u32) {
        while self.branch(at).parent != NO_PARENT {
            let (parent, rect) = (self.branch(at).parent, self.branch(at).boxes.bounds());
            let place = self.branch(parent).place_of(at);
            if self.branch(parent).boxes.get(place) == rect {
                return;
            }
            self.branches[parent as usize].boxes.set(place, rect);
            at = parent;
        }
    }
}

/// How much worse each of four nodes gets by taking in a box. Of two that need not swell, the smaller is better.
#[inline(always)]
fn cost([left, top, right, bottom]: [Vec4; 4], Rect { min, max }: Rect) -> Vec4 {
    const KEPT_SHARE: f32 = 0.99;
    let width = right.max(Vec4::splat(max.x)) - left.min(Vec4::splat(min.x));
    let height = bottom.max(Vec4::splat(max.y)) - top.min(Vec4::splat(min.y));
    (width + height) - KEPT_SHARE * ((right - left) + (bottom - top))
}

/// Lines the boxes up along x or y, and says where to cut the line so that the halves are smallest.
fn best_cut(mut all: [(Rect, u32); WIDTH + 1]) -> ([(Rect, u32); WIDTH + 1], usize) {
    let mut best = (f32::INFINITY, all, WIDTH / 2);
    for axis in 0..2 {
        let middle = |it: &(Rect, u32)| it.0.min[axis] / 2.0 + it.0.max[axis] / 2.0;
        all.sort_unstable_by(|a, b| middle(a).total_cmp(&middle(b)));
        for cut in SMALLEST_HALF..=all.len() - SMALLEST_HALF {
            let half =
                |it: &[(Rect, u32)]| girth(it.iter().fold(NOWHERE, |all, it| around(all, it.0)));
            let total = half(&all[..cut]) + half(&all[cut..]);
            if total <= best.0 {
                best = (total, all, cut);
            }
        }
    }
    (best.1, best.2)
}
