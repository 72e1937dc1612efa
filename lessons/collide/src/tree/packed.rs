//! Line the boxes up, and put a box round every eight. Then put a box round every eight of those,
//! until one node is left. Box `n` of a level goes round node `n` of the level below, so no node
//! has to say where its children are.
//!
//! ```text
//!   [       .       .       ]
//!   [ . . . ] [ . . . ] [ . ]
//! ```

use crate::tree::node::{Node, WIDTH, kept};
use crate::tree::order::line_up;
use shapes::Rect;

/// A list of boxes, arranged so that a search can skip nearly all of them. Every answer is a
/// number in that list. A box with a NaN or a negative size keeps its number, and is never found.
///
/// ```
/// # use collide::*;
/// let mut walls = [0.0, 4.0, 50.0].map(|x| Rect::new(x, 0.0, 5.0, 5.0));
/// let mut tree = Tree::new(&walls);
/// assert_eq!(tree.pairs(), [(0, 1)]);
/// assert_eq!(tree.touching(Rect::new(40.0, 0.0, 20.0, 1.0)), [2]);
///
/// walls[2] = Rect::new(30.0, 0.0, 5.0, 5.0);
/// tree.refit_one(2, walls[2]);
/// let ray = Segment::new(vec2(20.0, 1.0), vec2(60.0, 1.0));
/// let (hit, number) = tree.nearest_hit(ray, |number| cast_ray_box(ray, walls[number])).unwrap();
/// assert_eq!((hit.time, number), (0.25, 2));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    /// Level 0 holds the boxes themselves. The last level has one node.
    pub(crate) levels: Vec<Vec<Node>>,
    /// The number of the box at each place in level 0, and the place of each number.
    pub(crate) numbers: Vec<u32>,
    places: Vec<u32>,
}

impl Tree {
    /// Builds a tree, in a time that is in step with the number of boxes.
    pub fn new(boxes: &[Rect]) -> Tree {
        let (numbers, mut places) = (line_up(boxes), vec![0; boxes.len()]);
        numbers.iter().zip(0..).for_each(|(&number, place)| places[number as usize] = place);
        let mut tree = Tree { levels: Vec::new(), numbers, places };
        tree.refit(boxes);
        tree
    }

    /// Takes new places for all of the boxes, and keeps the same groups. Answers stay right however
    /// far they have gone, but searches slow down as the groups drift apart: then build a new tree.
    /// A list of another length gets a new tree at once.
    pub fn refit(&mut self, boxes: &[Rect]) {
        if boxes.len() != self.numbers.len() {
            *self = Tree::new(boxes);
            return;
        }
        let group = |numbers: &[u32]| Node::new(numbers.iter().map(|&it| kept(boxes[it as usize])));
        let mut level: Vec<Node> = self.numbers.chunks(WIDTH).map(group).collect();
        self.levels.clear();
        while level.len() > 1 {
            let above = level
                .chunks(WIDTH)
                .map(|nodes| Node::new(nodes.iter().map(Node::bounds)))
                .collect();
            self.levels.push(std::mem::replace(&mut level, above));
        }
        level.resize(1, Node::EMPTY);
        self.levels.push(level);
    }

    /// Moves one box, and refits only the few nodes above it.
    ///
    /// # Panics
    ///
    /// If the tree has no box with that number, as a list would.
    pub fn refit_one(&mut self, number: usize, rect: Rect) {
        let (mut place, mut rect) = (self.places[number] as usize, kept(rect));
        for level in &mut self.levels {
            let node = &mut level[place / WIDTH];
            node.set(place % WIDTH, rect);
            (place, rect) = (place / WIDTH, node.bounds());
        }
    }
}
