//! Lesson 14's demo: its tour, its puzzle and its table.

use crate::part_one::is_solved_only_for_its_reason;
use crate::tours::tour;
use crate::{open, point, state};
use player::Random;
use player::host::{Key, Session};

#[test]
fn gjk_finds_the_gap_the_bar_hits_and_the_flipper_returns_the_ball() {
    let states = tour("14", [2, 5]);
    assert!(states[0]["distance"].as_f64() > Some(0.0) && states[1]["distance"] == 0);
    assert!(states[2]["done"] == false && states[3]["done"] == true);
    assert!(states[4]["depth"].is_number() && states[4]["distance"].as_f64() > Some(0.0));
    assert!(states[5]["time"].is_number());
    assert!(states[7]["flips"].as_u64() > Some(0) && point(&states[7]["ball"]).y < 380.0);
}

#[test]
fn the_puzzle_is_solved_by_a_post_in_reach_between_two_looks() {
    is_solved_only_for_its_reason("14", |[x, y, ..]| {
        let (x, y) = (x as f32 - 1.5, y as f32 - 0.25);
        let bar = "bar = [[0, 0], [6, 0]], pivot = [0, 0], degrees = 90";
        let scene = format!("view = \"turning\"\nturning = {{ {bar}, post = [[{x}, {y}]] }}");
        (scene, x > 0.0 && y > 0.0 && x * x + y * y < 36.0)
    });
}

#[test]
fn a_ball_leaves_the_table_only_between_the_flippers() {
    let mut random = Random::new(2);
    for rules in ["top_speed = 14", "top_speed = 300, flip_speed = 0.9"] {
        let mut session = open("14", &format!("view = \"pinball\"\npinball = {{ {rules} }}"));
        for tick in 0..2500 {
            session.key(Key::Space, tick % 50 == 0);
            session.key([Key::Left, Key::Right][random.below(2)], random.below(8) == 0);
            session.tick();
            let ball = state(&session)["ball"].take();
            let (x, y) = if ball.is_null() { (320.0, 240.0) } else { point(&ball).into() };
            let slope = 410.0 - (240.0 - x.min(640.0 - x)).max(0.0) * 70.0 / 110.0;
            let is_on_the_table = (130.0..510.0).contains(&x) && (16.0..slope).contains(&y);
            assert!(is_on_the_table || y > 400.0, "{rules}: ({x}, {y}) at tick {tick}");
        }
        assert!(state(&session)["flips"].as_u64() > Some(0));
    }
}

#[test]
fn a_dented_shape_is_refused_by_name() {
    let scene = b"a = [[0, 0], [4, 2], [0, 4], [1, 2]]";
    let refusal = Session::new(course::find("14").unwrap(), Some(("mine.toml", scene)));
    assert!(refusal.err().unwrap().to_string().contains("`a` has a dent"));
}

#[test]
fn left_and_right_together_raise_both_flippers() {
    let picture = |keys: &[Key]| {
        let mut session = open("14", "view = \"pinball\"\ntour = []");
        keys.iter().for_each(|&key| session.key(key, true));
        crate::wait(&mut session, 20);
        crate::pixels(&session)
    };
    assert!(picture(&[Key::Left, Key::Right]) == picture(&[Key::Up]));
    assert!(picture(&[Key::Up]) != picture(&[]));
}
