//! Lesson 13's demo: its tour, its puzzle and its game.

use crate::part_one::is_solved_only_for_its_reason;
use crate::tours::tour;
use crate::{open, point, state, wait};
use canvas::{Vec2, vec2};
use player::host::{Key, Session};

#[test]
fn each_fault_shows_and_is_cured() {
    let states = tour("13", [4, 9]);
    assert!(states[0]["surface"] == "ground" && states[1]["surface"] == "wall");
    assert!(point(&states[2]["feet"]).y > 350.0, "it has slipped from 320");
    assert!(point(&states[3]["moved"]).distance(vec2(3.0, -3.0)) < 1e-3);
    assert!(
        states[4]["news"] == "It has left the ground without a jump." && states[5]["news"] == ""
    );
    assert!(point(&states[6]["feet"]).distance(vec2(450.0, 190.0)) < 0.01);
    assert!(point(&states[7]["feet"]).y > 400.0);
    assert!(point(&states[8]["feet"]).y == 340.0 && states[8]["news"] == "It has been crushed.");
    assert!(states[9]["stands"] == true);
}

#[test]
fn the_puzzle_is_solved_by_standing_on_less_than_half_of_the_feet() {
    is_solved_only_for_its_reason("13", |[x, width, ..]| {
        let (x, width) = (x as f32 + 0.25, width as f32 + 1.0);
        let body = format!("body = {{ x = {x}, y = 0, width = {width}, height = 9 }}");
        let scene =
            format!("view = \"feet\"\nfeet = {{ {body}, solids = [{{ box = [0, 50, 6, 9] }}] }}");
        (scene, x < 6.0 && x + width / 2.0 > 6.0)
    });
}

/// Holds some keys until the hero is where it should be.
#[track_caller]
fn hold(session: &mut Session, keys: &[Key], is_there: impl Fn(Vec2, bool) -> bool) {
    keys.iter().for_each(|&key| session.key(key, true));
    let arrives = (0..400).any(|_| {
        session.tick();
        let state = state(session);
        is_there(point(&state["hero"]), state["stands"] == true)
    });
    assert!(arrives, "{}", session.words());
    keys.iter().for_each(|&key| session.key(key, false));
    session.tick();
}

#[test]
fn the_level_can_be_finished_with_every_coin() {
    let game = &mut open("13", "view = \"game\"\ntour = []");
    let (left, right, up) = (Key::Left, Key::Right, Key::Up);
    hold(game, &[right], |at, _| at.x > 235.0);
    wait(game, 200);
    hold(game, &[right], |at, _| at.x > 290.0);
    hold(game, &[], |at, _| at.x > 390.0);
    hold(game, &[right], |at, _| at.x > 590.0);
    for shelf in [380.0, 325.0, 270.0] {
        hold(game, &[up], |at, stands| stands && at.y == shelf - 12.0);
    }
    hold(game, &[left], |at, _| at.x < 420.0);
    wait(game, 225);
    hold(game, &[left], |at, _| at.x < 100.0);
    hold(game, &[], |at, _| at.y < 109.0);
    for (edge, landing) in [(245.0, 93.0), (400.0, 78.0)] {
        hold(game, &[right], |at, _| at.x > edge);
        hold(game, &[right, up], |at, stands| stands && at.y == landing);
    }
    hold(game, &[right], |at, _| at.x > 600.0);
    let end = state(game);
    assert!(end["won"] == true && end["coins"] == 7 && end["falls"] == 0, "{end}");
}

#[test]
fn a_jump_may_be_a_few_ticks_late_or_early_and_no_more() {
    let level = "coins = [], flags = [[30, 100], [600, 0]], solids = [{ box = [0, 100, 60, 9] }]";
    for (ticks, jumps) in [(3, true), (9, false)] {
        let game = &mut open("13", &format!("view = \"game\"\ntour = []\ngame = {{ {level} }}"));
        let rises = |game: &mut Session| {
            game.key(Key::Up, true);
            wait(game, 20);
            point(&state(game)["hero"]).y < 70.0
        };
        hold(game, &[Key::Right], |_, stands| !stands);
        wait(game, ticks);
        assert_eq!(rises(game), jumps, "{ticks} late");

        // From 95 up, it lands on the 19th tick.
        let high = level.replace("[30, 100]", "[30, 5]");
        let game = &mut open("13", &format!("view = \"game\"\ntour = []\ngame = {{ {high} }}"));
        wait(game, 19 - ticks);
        assert_eq!(rises(game), jumps, "{ticks} early");
    }
}

#[test]
fn a_bad_solid_is_refused_with_its_line_and_the_cause() {
    let dent = "{ corners = [[0, 0], [4, 2], [0, 4], [1, 2]] }";
    for (solid, cause) in [(dent, "has a dent"), ("{ box = [1, 2, 3] }", "must be [x, y, width")] {
        let scene = format!("[game]\nsolids = [\n{solid}]");
        let refusal =
            Session::new(course::find("13").unwrap(), Some(("mine.toml", scene.as_bytes())));
        let said = refusal.err().unwrap().to_string();
        assert!(said.contains(cause) && said.contains('3'), "{said}");
    }
}

#[test]
fn old_news_is_dropped() {
    let yard = &mut open("13", "view = \"kerb\"\ntour = []");
    yard.key(Key::Right, true);
    wait(yard, 200);
    assert_eq!(state(yard)["news"], "It has met a wall.");
    yard.key(Key::Right, false);
    wait(yard, 100);
    assert_eq!(state(yard)["news"], "");
}
