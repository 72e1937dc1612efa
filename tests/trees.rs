//! Lesson 15's demo: its tour, its counts and its puzzle.

use crate::part_one::is_solved_only_for_its_reason;
use crate::tours::tour;
use crate::{open, state};

#[test]
fn a_search_skips_most_boxes_and_each_of_grid_and_tree_wins_somewhere() {
    let states = tour("15", [2, 4]);
    let number = |step: usize, name: &str| states[step][name].as_f64().unwrap();
    assert!((0..3).all(|step| number(step, "tests") < 64.0 && number(step, "found") > 0.0));
    assert!(number(3, "tests") < 8128.0 / 10.0);
    assert!(number(4, "cover") > 1.5 * number(5, "cover"), "a refit swells the nodes");
    assert!(number(6, "grid_tests") > number(6, "tree_tests"));
    assert!(number(7, "grid_tests") < number(7, "tree_tests"));
}

#[test]
fn the_puzzle_is_solved_by_a_nearer_box_in_the_node_that_is_reached_second() {
    is_solved_only_for_its_reason("15", |[x, from, to, ..]| {
        // The first node is a speck and the floor. The second is a shelf between them, and a speck.
        let boxes = [(0, 2, 0), (0, 6, 7), (4, 4, 2), (30, 4, 0)]
            .map(|(x, y, width)| format!("{{ x = {x}, y = {y}, width = {width}, height = 0 }}"));
        let path = format!("path = {{ from = [{x}.5, {from}], to = [{x}.5, {to}] }}");
        let scene = format!("view = \"ray\"\n{path}\nboxes = [{}]", boxes.join(", "));
        (scene, (4..6).contains(&x) && from <= 4 && to >= 6)
    });
}

#[test]
fn an_edited_scene_has_the_layout_that_it_names() {
    let scene = "view = \"race\"\nlayout = \"alike\"\ntour = []";
    let mut session = open("15", scene);
    let grid_wins = |it: serde_json::Value| it["grid_tests"].as_u64() < it["tree_tests"].as_u64();
    session.press('M', false);
    session.tick();
    assert!(!grid_wins(state(&session)));
    session.reload("mine.toml", format!("{scene}\ncount = 512").as_bytes());
    assert!(grid_wins(state(&session)));
}
