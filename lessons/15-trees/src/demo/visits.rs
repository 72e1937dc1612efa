//! The plain searches again, noting down every node that they test.

use crate::plain::Node;
use aabb::boxes_overlap;
use canvas::colour::{BLUE, INK, PAPER};
use canvas::{Canvas, Circle, Rect, Segment, Vec2};
use collide::cast_ray_box;

/// Boxes are numbered in the picture when there are no more than this.
const NUMBERED: usize = 16;

#[derive(Default)]
pub struct Visits {
    pub tests: usize,
    /// The nodes that were gone into, and those that ruled out all that they hold.
    pub opened: Vec<Rect>,
    pub skipped: Vec<Rect>,
    /// The numbers of the boxes in the answer. Pairs come two by two.
    pub found: Vec<usize>,
}

impl Visits {
    /// Notes one test, and returns whether to go on into the node.
    fn test(&mut self, node: &Node, passes: bool) -> bool {
        self.tests += 1;
        if !node.children.is_empty() {
            if passes { &mut self.opened } else { &mut self.skipped }.push(node.bounds);
        }
        passes
    }

    pub fn touching(&mut self, node: &Node, area: Rect) {
        if self.test(node, boxes_overlap(node.bounds, area)) {
            self.found.extend(node.children.is_empty().then_some(node.number));
            node.children.iter().for_each(|child| self.touching(child, area));
        }
    }

    pub fn first_touch(&mut self, node: &Node, path: Segment, best: f32) -> f32 {
        let time = cast_ray_box(path, node.bounds).map_or(best, |hit| hit.time);
        if !self.test(node, time < best) {
            return best;
        }
        if node.children.is_empty() {
            self.found = vec![node.number];
            return time;
        }
        node.children.iter().fold(best, |best, child| self.first_touch(child, path, best))
    }

    pub fn pairs(&mut self, node: &Node) {
        if let [a, b] = &node.children[..] {
            self.pairs(a);
            self.pairs(b);
            self.between(a, b);
        }
    }

    fn between(&mut self, a: &Node, b: &Node) {
        self.tests += 1;
        if !boxes_overlap(a.bounds, b.bounds) {
            return;
        }
        let (open, other) = if a.children.is_empty() { (b, a) } else { (a, b) };
        if open.children.is_empty() {
            return self.found.extend([a.number, b.number]);
        }
        self.opened.push(Rect {
            min: a.bounds.min.max(b.bounds.min),
            max: a.bounds.max.min(b.bounds.max),
        });
        open.children.iter().for_each(|child| self.between(other, child));
    }
}

pub fn leaves(node: &Node) -> Vec<&Node> {
    at_level(node, usize::MAX)
}

/// The nodes that are this far below one, and any leaves that come sooner.
pub fn at_level(node: &Node, level: usize) -> Vec<&Node> {
    let (mut found, mut to_do) = (Vec::new(), vec![(node, 0)]);
    while let Some((node, depth)) = to_do.pop() {
        match depth == level || node.children.is_empty() {
            true => found.push(node),
            false => to_do.extend(node.children.iter().rev().map(|child| (child, depth + 1))),
        }
    }
    found
}

/// Draws every box, filling in those with these numbers.
pub fn draw_boxes(canvas: &mut Canvas, root: &Node, found: &[usize]) {
    let leaves = leaves(root);
    let mut is_found = vec![false; leaves.len()];
    found.iter().for_each(|&number| is_found[number] = true);
    for leaf in &leaves {
        canvas.rect(leaf.bounds, false, BLUE);
        if is_found[leaf.number] {
            canvas.fill_rect(leaf.bounds, BLUE);
        }
    }
}

/// Numbers the boxes, if there are few. It comes last, so that nothing is drawn over a number.
pub fn draw_numbers(canvas: &mut Canvas, root: &Node) {
    let leaves = leaves(root);
    for leaf in leaves.iter().filter(|_| leaves.len() <= NUMBERED) {
        canvas.fill_circle(Circle::new(leaf.bounds.center(), canvas.points(9.0)), PAPER);
        canvas.label(leaf.bounds.center(), Vec2::ZERO, &leaf.number.to_string(), INK);
    }
}
