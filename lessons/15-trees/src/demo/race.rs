//! A grid against the tree, by the number of tests that each makes to find the pairs.

use super::visits::{Visits, draw_boxes, draw_numbers, leaves};
use crate::plain::Node;
use canvas::colour::{GREEN, GREY, INK, PURPLE};
use canvas::{Canvas, Rect, Vec2, vec2};
use player::{Facts, Panel, View, num};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Lines closer than this many points would only shade the picture.
const FINEST: f32 = 4.0;

#[derive(Clone, PartialEq)]
pub struct Race {
    pub root: Rc<Node>,
}

impl Race {
    /// As in lesson 09, a cell must fit the largest box.
    fn cell(&self) -> f32 {
        leaves(&self.root).iter().map(|leaf| leaf.bounds.size().max_element()).fold(1.0, f32::max)
    }

    /// Each box is tested against the others in its own cell and the eight round it.
    fn grid_tests(&self) -> usize {
        let (mut cells, size) = (BTreeMap::new(), self.cell());
        for cell in leaves(&self.root).iter().map(|leaf| (leaf.bounds.center() / size).floor()) {
            *cells.entry((cell.x as i32, cell.y as i32)).or_insert(0) += 1;
        }
        let tests = cells.iter().map(|(&(x, y), &count): (_, &usize)| {
            let later = [(x + 1, y), (x - 1, y + 1), (x, y + 1), (x + 1, y + 1)];
            count * (count - 1) / 2
                + count * later.iter().filter_map(|cell| cells.get(cell)).sum::<usize>()
        });
        tests.sum()
    }

    fn tests(&self) -> [usize; 2] {
        let mut visits = Visits::default();
        visits.pairs(&self.root);
        [self.grid_tests(), visits.tests]
    }
}

impl View for Race {
    fn hint(&self) -> Option<&'static str> {
        Some("M changes the layout. Left and Right change the count. V goes on to the next view.")
    }

    fn draw(&self, canvas: &mut Canvas, _: bool) {
        let (seen, cell) = (canvas.visible(), self.cell());
        let lines = if cell < canvas.points(FINEST) { 0.0 } else { seen.size().x / cell + 2.0 };
        for at in (0..lines as usize).map(|line| ((seen.min / cell).floor() + line as f32) * cell) {
            canvas.line(vec2(at.x, seen.min.y), vec2(at.x, seen.max.y), 1.0, GREY.faded(0.5));
            canvas.line(vec2(seen.min.x, at.y), vec2(seen.max.x, at.y), 1.0, GREY.faded(0.5));
        }
        draw_boxes(canvas, &self.root, &[]);
        draw_numbers(canvas, &self.root);
    }

    fn working(&self, panel: &mut Panel) {
        let [grid, tree] = self.tests();
        panel.verdict(if grid <= tree { "THE GRID WINS" } else { "THE TREE WINS" }, false);
        panel.value("a cell fits the largest box", num(self.cell()));
        panel.heading("Box tests to find every pair");
        panel.value("grid", grid.to_string());
        panel.value("tree", tree.to_string());
        panel.chart(84.0);
    }

    fn draw_inset(&self, canvas: &mut Canvas) {
        let tests = self.tests();
        for (row, (name, colour)) in [("grid", GREEN), ("tree", PURPLE)].into_iter().enumerate() {
            let (top, share) =
                (4.0 + 38.0 * row as f32, tests[row] as f32 / tests[0].max(tests[1]).max(1) as f32);
            canvas.text(Vec2::new(8.0, top), name, 8.0, INK);
            canvas.fill_rect(Rect::new(8.0, top + 20.0, 280.0 * share, 12.0), colour);
        }
    }

    fn words(&self) -> String {
        let [grid, tree] = self.tests();
        format!("To find the pairs, the grid makes {grid} tests and the tree makes {tree}.")
    }

    fn facts(&self, shared: Facts) -> Facts {
        let [grid, tree] = self.tests();
        shared.count("grid_tests", grid).count("tree_tests", tree)
    }
}
