//! A WRONG search, for the puzzle. Do not copy it.

use crate::plain::{Node, time_to_reach};
use shapes::Segment;

// ANCHOR: wrong
/// WRONG: goes into the child that the path reaches sooner, and stops at the first box it finds.
pub fn first_found(node: &Node, path: Segment) -> Option<f32> {
    let time = time_to_reach(node.bounds, path);
    if time > 1.0 {
        return None;
    }
    if node.children.is_empty() {
        return Some(time);
    }
    let (mut near, mut far) = (&node.children[0], &node.children[1]);
    if time_to_reach(far.bounds, path) < time_to_reach(near.bounds, path) {
        (near, far) = (far, near);
    }
    first_found(near, path).or(first_found(far, path))
}
// ANCHOR_END: wrong
