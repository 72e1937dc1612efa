//! A tree in beginner's Rust. It gives the right answers for any list that has at least one box
//! and no NaN, but for a ray that runs exactly along a side. The finished one is several times faster.

use aabb::boxes_overlap;
use shapes::{Rect, Segment, Vec2};
use swept_shapes::plain::in_and_out;

#[derive(Clone, PartialEq)]
// ANCHOR: node
pub struct Node {
    /// The box round everything that is under this node.
    pub bounds: Rect,
    /// Two smaller nodes, or none for a leaf.
    pub children: Vec<Node>,
    /// In a leaf, which box of the list it is.
    pub number: usize,
}

/// The smallest box that holds both.
pub fn around(a: Rect, b: Rect) -> Rect {
    Rect { min: a.min.min(b.min), max: a.max.max(b.max) }
}
// ANCHOR_END: node

// ANCHOR: build
/// A tree of the boxes that have these numbers.
pub fn build(boxes: &[Rect], mut numbers: Vec<usize>) -> Node {
    let mut bounds = boxes[numbers[0]];
    for &number in &numbers {
        bounds = around(bounds, boxes[number]);
    }
    if numbers.len() == 1 {
        return Node { bounds, children: Vec::new(), number: numbers[0] };
    }
    let axis = if bounds.size().x >= bounds.size().y { Vec2::X } else { Vec2::Y };
    let along = |number: usize| boxes[number].center().dot(axis);
    numbers.sort_by(|&a, &b| along(a).total_cmp(&along(b)));
    let second_half = numbers.split_off(numbers.len() / 2);
    let children = vec![build(boxes, numbers), build(boxes, second_half)];
    Node { bounds, children, number: 0 }
}
// ANCHOR_END: build

// ANCHOR: touching
/// Adds the number of each box that touches `area` to `found`.
pub fn touching(node: &Node, area: Rect, found: &mut Vec<usize>) {
    if !boxes_overlap(node.bounds, area) {
        return; // Nothing under this node can touch it either.
    }
    if node.children.is_empty() {
        found.push(node.number);
    }
    for child in &node.children {
        touching(child, area, found);
    }
}
// ANCHOR_END: touching

// ANCHOR: first_touch
/// When the path reaches a box: 0 if it starts inside, and infinity if it misses.
pub fn time_to_reach(rect: Rect, path: Segment) -> f32 {
    let motion = path.end - path.start;
    let (x_in, x_out) = in_and_out(path.start.x, motion.x, rect.min.x, rect.max.x);
    let (y_in, y_out) = in_and_out(path.start.y, motion.y, rect.min.y, rect.max.y);
    let time = x_in.max(y_in).max(0.0);
    if time <= x_out.min(y_out) { time } else { f32::INFINITY }
}

/// The time at which the path first touches a box, or `best` if that is no later.
pub fn first_touch(node: &Node, path: Segment, mut best: f32) -> f32 {
    let time = time_to_reach(node.bounds, path);
    if time >= best {
        return best; // Whatever is in there comes too late.
    }
    if node.children.is_empty() {
        return time;
    }
    for child in &node.children {
        best = first_touch(child, path, best);
    }
    best
}
// ANCHOR_END: first_touch

// ANCHOR: pairs
/// Adds each overlapping pair under one node to `found`.
pub fn pairs(node: &Node, found: &mut Vec<(usize, usize)>) {
    if !node.children.is_empty() {
        pairs(&node.children[0], found);
        pairs(&node.children[1], found);
        pairs_between(&node.children[0], &node.children[1], found);
    }
}

/// The same, for pairs with one box under `a` and one under `b`.
pub fn pairs_between(a: &Node, b: &Node, found: &mut Vec<(usize, usize)>) {
    if !boxes_overlap(a.bounds, b.bounds) {
        return;
    }
    if a.children.is_empty() && b.children.is_empty() {
        found.push((a.number.min(b.number), a.number.max(b.number)));
    } else if a.children.is_empty() {
        pairs_between(b, a, found); // A leaf cannot be opened, so open `b`.
    } else {
        // Open `a`. Putting `b` first gives it the next turn, so that both sides shrink.
        pairs_between(b, &a.children[0], found);
        pairs_between(b, &a.children[1], found);
    }
}
// ANCHOR_END: pairs

// ANCHOR: refit
/// Makes every node fit again, after the boxes have moved.
pub fn refit(node: &mut Node, boxes: &[Rect]) {
    if node.children.is_empty() {
        node.bounds = boxes[node.number];
    } else {
        refit(&mut node.children[0], boxes);
        refit(&mut node.children[1], boxes);
        node.bounds = around(node.children[0].bounds, node.children[1].bounds);
    }
}
// ANCHOR_END: refit
