//! The book says what the code does.

use crate::{open, state};
use canvas::{Circle, Rect, vec2};
use coach::root;
use player::Random;
use std::fs;

fn chapter(name: &str) -> String {
    fs::read_to_string(root().join(format!("book/src/{name}.md"))).unwrap()
}

#[test]
fn every_listing_is_included_from_a_real_anchor() {
    figures::check_listings().unwrap();
}

#[test]
fn a_missing_file_or_anchor_or_a_typed_listing_is_a_fault() {
    let faults = |text: &str| figures::listing_faults(&root().join("page.md"), text).concat();
    assert_eq!(faults("```rust\n{{#include lessons/shapes/src/lib.rs:rect}}\n```"), "");
    assert!(faults("{{#include gone.rs}}").contains("no file gone.rs"));
    assert!(faults("{{#include lessons/shapes/src/lib.rs:rec}}").contains("no anchor `rec`"));
    assert!(faults("\n```rust\nfn typed() {}\n```").contains("line 3"));
}

#[test]
fn the_canvas_page_lists_all_of_canvas() {
    let page = chapter("canvas");
    for folder in ["lessons/canvas/src", "lessons/shapes/src"] {
        for file in figures::files_in(&root().join(folder), "rs").unwrap() {
            let source = fs::read_to_string(&file).unwrap();
            let lines: Vec<&str> = source.lines().map(str::trim).collect();
            for pair in lines.windows(2).filter(|pair| pair[0] != "#[doc(hidden)]") {
                let kinds = ["pub const fn ", "pub fn ", "pub const "];
                let Some(rest) = kinds.iter().find_map(|it| pair[1].strip_prefix(it)) else {
                    continue;
                };
                let name = rest.split(['(', ':', '<']).next().unwrap();
                let is_listed =
                    [format!("{name}("), format!("`{name}`")].iter().any(|it| page.contains(it));
                assert!(is_listed, "{name}, from {}", file.display());
            }
        }
    }
}

#[test]
fn the_grid_of_shapes_has_one_of_the_library_s_functions_in_every_cell() {
    let files = figures::files_in(&root().join("lessons/collide/src"), "rs").unwrap();
    let library: String = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let page = chapter("which-test");
    let rows = page.lines().filter(|line| line.starts_with("| **"));
    let grid: Vec<Vec<&str>> =
        rows.map(|row| row.split('`').skip(1).step_by(2).collect()).collect();
    assert_eq!(grid.iter().map(Vec::len).collect::<Vec<usize>>(), [6; 6]);
    for (row, column) in (0..36).map(|cell| (cell / 6, cell % 6)) {
        let name = grid[row][column];
        assert!(
            library.contains(&format!("pub fn {name}(")) && name == grid[column][row],
            "{name}"
        );
    }
}

#[test]
fn the_figures_are_current() {
    let stale: Vec<_> = figures::stale().unwrap().into_iter().map(|file| file.0).collect();
    assert!(stale.is_empty(), "run `cargo book figures`, and look at: {stale:#?}");
}

#[test]
fn every_puzzle_starts_unsolved_and_can_be_solved_by_dragging() {
    let drags = [
        ("01", [180, 90], [415, 250]),
        ("02", [520, 110], [420, 270]),
        ("03", [110, 320], [250, 150]),
        ("04", [320, 320], [420, 90]),
        ("05", [260, 240], [500, 60]),
        ("06", [350, 390], [330, 130]),
        ("07", [220, 110], [296, 196]),
        ("08", [170, 190], [280, 200]),
        ("09", [150, 160], [200, 160]),
        ("10", [200, 200], [400, 330]),
        ("16", [320, 350], [320, 200]),
    ];
    for (lesson, from, to) in drags {
        let scene = fs::read_to_string(root().join(format!("book/src/demos/{lesson}-puzzle.toml")))
            .unwrap();
        let mut session = open(lesson, &scene);
        assert_eq!(session.solved(), None, "{lesson}");
        for [x, y] in [from, to] {
            session.mouse(vec2(x as f32, y as f32), true);
            session.tick();
        }
        assert!(session.solved().is_some(), "{lesson}: {}", session.words());
    }
}

#[test]
fn the_usual_formula_leaks_at_the_joint_and_the_side_tests_do_not() {
    let mut session =
        open("05", &fs::read_to_string(root().join("book/src/demos/05-leak.toml")).unwrap());
    assert_eq!(state(&session)["leaks"], true);
    session.press('M', false);
    session.tick();
    assert!((state(&session)["time"].as_f64().unwrap() - 0.5).abs() < 1e-4);
}

#[test]
fn the_steps_on_the_way_agree_with_the_functions_that_they_lead_to() {
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let [a, b] = [(); 2].map(|()| [(); 4].map(|()| random.below(8) as f32));
        let [box_a, box_b] = [a, b].map(|[x, y, width, height]| Rect::new(x, y, width, height));
        assert_eq!(aabb::steps::boxes_overlap(box_a, box_b), aabb::boxes_overlap(box_a, box_b));
        assert_eq!(aabb::steps::no_gap(box_a, box_b), aabb::boxes_overlap(box_a, box_b));
        let [a, b] = [a, b].map(|[x, y, radius, _]| Circle::new(vec2(x, y), radius));
        assert_eq!(circle::steps::overlap_with_root(a, b), circle::circles_overlap(a, b));
    }
    let (nan, far) = (Rect::new(f32::NAN, 0.0, 1.0, 1.0), Rect::new(100.0, 0.0, 1.0, 1.0));
    assert!(aabb::steps::no_gap(nan, far) && !aabb::boxes_overlap(nan, far));
}
