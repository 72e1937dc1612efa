//! One level of the tree at a time.

use super::visits::{at_level, draw_boxes, draw_numbers, leaves};
use crate::plain::Node;
use canvas::Canvas;
use canvas::colour::{PURPLE, YELLOW};
use player::{Facts, Panel, View};
use std::rc::Rc;

/// The largest crowd is all leaves by this level.
pub const DEEPEST: usize = 9;

#[derive(Clone, PartialEq)]
pub struct Levels {
    pub root: Rc<Node>,
    pub level: usize,
}

impl Levels {
    pub fn turn(&mut self, notches: i32) {
        self.level = self.level.saturating_add_signed(notches as isize).min(DEEPEST);
    }

    /// The areas of this level's nodes added up, for each hundred of the root's.
    fn cover(&self) -> f32 {
        let area = |node: &Node| node.bounds.size().element_product();
        let sum: f32 = at_level(&self.root, self.level).into_iter().map(area).sum();
        (100.0 * sum / area(&self.root).max(f32::MIN_POSITIVE)).round()
    }
}

impl View for Levels {
    fn hint(&self) -> Option<&'static str> {
        Some(
            "Left and Right change the level. C sets the boxes moving. V goes on to the next view.",
        )
    }

    fn draw(&self, canvas: &mut Canvas, _: bool) {
        for node in at_level(&self.root, self.level) {
            let outline = node.bounds.grown(canvas.points(3.0));
            canvas.fill_rect(outline, YELLOW.faded(0.18));
            canvas.rect(outline, false, PURPLE);
        }
        draw_boxes(canvas, &self.root, &[]);
        draw_numbers(canvas, &self.root);
    }

    fn working(&self, panel: &mut Panel) {
        let nodes = at_level(&self.root, self.level);
        panel.verdict(format!("LEVEL {}", self.level), false);
        panel.value("nodes", nodes.len().to_string());
        panel.value("boxes in the first", leaves(nodes[0]).len().to_string());
        panel.heading("How tight is it?");
        panel.value("their areas / the root's", format!("{}%", self.cover()));
        panel.line("");
        panel.line("The less they cover, the more a search can skip.");
    }

    fn words(&self) -> String {
        let count = at_level(&self.root, self.level).len();
        format!(
            "Level {} has {count} nodes, with {}% of the root's area.",
            self.level,
            self.cover()
        )
    }

    fn facts(&self, shared: Facts) -> Facts {
        shared.count("level", self.level).number("cover", self.cover())
    }
}
