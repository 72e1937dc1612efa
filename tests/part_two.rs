//! The demos of lessons 06 to 10: their puzzles, their hidden verdicts, and staying in the world.

use crate::{open, pixels, point, state, tap, wait};
use canvas::{Vec2, vec2};
use player::Random;
use player::host::{Key, Session};

fn figure(name: &str) -> Session {
    let path = coach::root().join(format!("book/src/demos/{name}.toml"));
    open(&name[..2], &std::fs::read_to_string(path).unwrap())
}

fn refusal(lesson: &str, scene: &str) -> String {
    let opened = Session::new(course::find(lesson).unwrap(), Some(("a.toml", scene.as_bytes())));
    opened.err().expect(scene).to_string()
}

fn drag(session: &mut Session, from: Vec2, to: Vec2) {
    for (at, down) in [(from, true), (to, true), (to, false)] {
        session.mouse(at, down);
        session.tick();
    }
}

fn hold(session: &mut Session, keys: &[Key], ticks: usize) {
    keys.iter().for_each(|&key| session.key(key, true));
    wait(session, ticks);
    keys.iter().for_each(|&key| session.key(key, false));
}

fn anywhere(random: &mut Random) -> Vec2 {
    vec2(random.below(640) as f32, random.below(480) as f32)
}

/// Drags both ends of a figure's arrow, and returns the reason if that solves its puzzle.
fn aim(name: &str, start: Vec2, end: Vec2) -> Option<&'static str> {
    let mut session = figure(name);
    let (from, motion) = (point(&state(&session)["position"]), point(&state(&session)["motion"]));
    // The tip is parked far away meanwhile, so that each drag picks up the right end.
    let park = if start.x < 320.0 { vec2(639.0, 0.0) } else { vec2(0.0, 0.0) };
    [(from + motion, park), (from, start), (park, end)]
        .into_iter()
        .for_each(|(a, b)| drag(&mut session, a, b));
    assert_eq!(point(&state(&session)["motion"]), end - start);
    session.solved()
}

/// Places along a move, close enough together to judge it by looking at each.
fn along(start: Vec2, end: Vec2) -> impl Iterator<Item = Vec2> + Clone {
    (0..=1500).map(move |step| start.lerp(end, step as f32 / 1500.0))
}

#[test]
fn the_spike_puzzle_is_solved_only_for_the_reason_that_it_gives() {
    let spike = [vec2(360.0, 130.0), vec2(600.0, 120.0), vec2(600.0, 140.0)];
    let square = |at: Vec2| canvas::Rect::around(at, Vec2::splat(100.0)).corners();
    let overlaps = |at: Vec2| separating_axes::polygon_contact(&square(at), &spike).is_some();
    let (mut random, mut counts) = (Random::new(6), [0, 0]);
    for round in 0..300 {
        let start = vec2(random.between(200.0, 600.0), random.between(40.0, 220.0)).round();
        let end = start + (anywhere(&mut random) - start) / [1.0, 8.0][round % 2];
        let Some(why) = aim("06-puzzle", start, end.round()) else { continue };
        assert_eq!(why.contains("before the move"), overlaps(start), "{start} {end}");
        assert!(along(start, end.round()).any(overlaps), "{start} {end}");
        counts[usize::from(overlaps(start))] += 1;
    }
    assert!(counts.iter().all(|&count| count > 3), "{counts:?}");
    assert!(aim("06-puzzle", vec2(480.0, 130.0), vec2(480.0, 155.0)).unwrap().contains("before"));
}

#[test]
fn the_round_corner_puzzle_is_solved_only_for_the_reason_that_it_gives() {
    let outside = |at: Vec2| (at - at.clamp(vec2(360.0, 260.0), vec2(540.0, 380.0))).abs();
    let in_square = |at: Vec2| outside(at).max_element() < 70.0;
    let (mut random, mut solved) = (Random::new(7), 0);
    for _ in 0..600 {
        let (start, end) = (anywhere(&mut random), anywhere(&mut random));
        let Some(why) = aim("07-puzzle", start, end) else { continue };
        let mut path = along(start, end);
        assert!(why.contains("cuts only the square corner") && !in_square(start), "{start} {end}");
        assert!(path.clone().any(in_square) && path.all(|at| outside(at).length() >= 69.99));
        solved += 1;
    }
    assert!(solved > 3, "{solved}");
    assert_eq!(aim("07-puzzle", vec2(296.0, 200.0), vec2(296.0, 440.0)), None, "it starts inside");
}

#[test]
fn the_axes_puzzle_is_solved_just_where_only_the_slanting_side_has_a_gap() {
    let (mut random, mut solved) = (Random::new(8), 0);
    for _ in 0..300 {
        let (mut session, at) = (figure("08-puzzle"), anywhere(&mut random));
        drag(&mut session, vec2(170.0, 190.0), at);
        let no_level_gap = (210.0..=490.0).contains(&at.x) && (100.0..=380.0).contains(&at.y);
        let expected = no_level_gap && at.x + at.y + 100.0 < 590.0;
        assert_eq!(session.solved().map(|why| why.contains("side of b")), expected.then_some(true));
        solved += usize::from(expected);
    }
    assert!(solved > 3);
    let dent = "puzzle = true\npairs = [{ a = [[6, 4], [8, 4], [8, 6], [6, 6]], \
                b = [[0, 0], [4, 0], [4, 8], [12, 8], [12, 12], [0, 12]] }]";
    assert!(open("08", dent).solved().unwrap().contains("dent"));
}

#[test]
fn the_grid_puzzle_is_judged_by_the_lines_that_it_draws() {
    let (mut random, mut counts) = (Random::new(9), [0, 0]);
    for _ in 0..40 {
        let (mut session, ball) = (figure("09-puzzle"), vec2(120.0, 120.0));
        let at = (ball + vec2(random.between(-65.0, 90.0), random.between(-65.0, 90.0))).round();
        drag(&mut session, vec2(150.0, 160.0), at);
        // The lines are read from the picture, along its bottom and right edges, where no ball is.
        let pixels = pixels(&session);
        let is_line = |x: usize, y: usize| pixels[y * 960 + x] & 0xFF < 0xA0;
        let between = |a: f32, b: f32| a.min(b) as usize + 1..=a.max(b) as usize;
        let parted = between(ball.x, at.x).any(|x| is_line(x, 470))
            || between(ball.y, at.y).any(|y| is_line(630, y));
        let expected = parted && at.distance(ball) <= 100.0;
        assert_eq!(session.solved().is_some(), expected, "{at}");
        counts[usize::from(expected)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 3), "{counts:?}");
}

#[test]
fn the_paint_puzzle_is_solved_just_when_the_shot_crosses_both_walls_and_has_no_exit() {
    let (mut session, mut random, mut solved) = (figure("10-puzzle"), Random::new(10), 0);
    for _ in 0..400 {
        let at = anywhere(&mut random);
        session.mouse(at, false);
        session.tick();
        // From (120, 260), the near wall starts at a slope of 40/180 and the far one ends at 160/420.
        let slope = (at.y - 260.0) / (at.x - 120.0);
        let expected = at.x > 120.0 && (40.0 / 180.0..=160.0 / 420.0).contains(&slope);
        assert_eq!(session.solved().is_some(), expected, "{at}");
        solved += usize::from(expected);
    }
    session.mouse(vec2(60.0, 420.0), true);
    wait(&mut session, 200);
    assert!(solved > 3 && point(&state(&session)["player"]).distance(vec2(60.0, 420.0)) < 1.0);
    assert!(state(&session)["out"] == false && !session.hint().contains("exit"));
}

#[test]
fn a_hidden_verdict_keeps_the_numbers_and_as_many_rows_either_way() {
    let hidden = |mut session: Session| {
        session.press('H', false);
        session.working()
    };
    let mut moved = open("08", "");
    drag(&mut moved, vec2(200.0, 220.0), vec2(300.0, 230.0));
    let [apart, overlap] = [open("08", ""), moved].map(hidden);
    assert!(
        [&apart, &overlap]
            .iter()
            .all(|text| text.matches("..").count() == 14 && !text.contains("gap"))
    );
    assert!(hidden(figure("08-small")).contains("a 4.9..7.8 b 9.2..12"));
    let crowd = hidden(open("09", "method = \"grid\""));
    assert!(crowd.contains("balls 200") && crowd.contains("possible pairs 19900"));
    assert!(crowd.contains("overlapping pairs;"));
}

#[test]
fn the_changes_that_a_link_holds_open_on_the_same_state() {
    let mut random = Random::new(1);
    for (lesson, letters, facts) in [
        ("06", "CM", &["position", "motion", "backwards", "time"][..]),
        ("06", "VF", &["view", "fooled"]),
        ("07", "", &["view", "position", "motion", "time"]),
        ("07", "V", &["view", "position", "motion", "time"]),
        ("07", "VVVMS", &["view", "speed"]),
        ("08", "VV", &["shapes", "a", "overlap", "axes_tried"]),
        ("08", "U", &["shapes", "a", "b", "depth", "axes_tried"]),
        ("09", "MCV", &["method", "layout", "balls"]),
        ("09", "VVVVMM", &["method", "layout", "tests", "pairs"]),
        ("10", "VW", &["level", "player"]),
    ] {
        let mut session = open(lesson, "");
        letters.chars().for_each(|letter| tap(&mut session, Key::Letter(letter)));
        for _ in 0..6 {
            drag(&mut session, anywhere(&mut random), anywhere(&mut random));
            hold(&mut session, &[Key::Down], 20);
            let keys =
                session.changes().into_iter().map(|(key, value)| format!("{key} = {value}\n"));
            let (here, there) = (state(&session), state(&open(lesson, &keys.collect::<String>())));
            for &fact in facts {
                assert_eq!(here.get(fact), Some(&there[fact]), "{lesson} after {letters}: {fact}");
            }
        }
    }
}

#[test]
fn a_hitbox_that_has_been_pressed_against_a_wall_leaves_it_at_once() {
    let mut session =
        open("06", "view = \"walk\"\nobstacles = [{ corners = [[200, 0], [200, 480]] }]");
    hold(&mut session, &[Key::Right], 180);
    let pressed = point(&state(&session)["position"]).x;
    tap(&mut session, Key::Left);
    assert!(pressed > 156.9 && point(&state(&session)["position"]).x < pressed - 0.9);
}

#[test]
fn a_walk_never_begins_inside_an_obstacle() {
    let mut session =
        open("06", "obstacles = [{ corners = [[40, 100], [300, 100], [300, 400], [40, 400]] }]");
    assert_eq!(state(&session)["time"], 0);
    tap(&mut session, Key::Letter('V'));
    assert!(state(&session)["view"] == "walk" && state(&session)["time"].is_null());
}

#[test]
fn the_platformer_keeps_to_the_world_at_its_top_and_sides() {
    for seams in ["catch", "cured"] {
        for (key, edge) in [(Key::Left, 0.0), (Key::Right, 616.0)] {
            let map = "platformer = { map = [\"\", \".......P\", \"################\"] }";
            let mut session =
                open("07", &format!("view = \"platformer\"\nseams = \"{seams}\"\n{map}"));
            for _ in 0..300 {
                hold(&mut session, &[Key::Up, key], 1);
                let at = point(&state(&session)["position"]);
                assert!(at.y > -0.01 && (-0.01..616.01).contains(&at.x), "{at}");
            }
            assert!((point(&state(&session)["position"]).x - edge).abs() < 0.01);
        }
    }
}

#[test]
fn a_crowd_that_is_too_heavy_to_draw_is_all_tested_and_every_ball_shows() {
    let balls =
        "{ x = 320, y = 240, radius = 40 },".repeat(499) + "{ x = 90, y = 90, radius = 40 }";
    let session = open(
        "09",
        &format!("layout = \"by hand\"\nmethod = \"sort and sweep\"\nballs = [{balls}]"),
    );
    let is_paper = |x: usize| pixels(&session)[91 * 960 + x] == canvas::colour::PAPER.rgb;
    assert!(state(&session)["pairs"] == 499 * 498 / 2 && !is_paper(90) && is_paper(130));
    assert_eq!(state(&open("09", "count = 50000\nmethod = \"grid\""))["balls"], 20_000);
}

#[test]
fn a_drawn_maze_warns_exactly_when_a_flood_from_the_start_misses_the_exit() {
    let (mut random, mut counts) = (Random::new(10), [0, 0]);
    for _ in 0..200 {
        // Walls along the lines of a grid of 8 by 6, which cross, overlap and meet in every way.
        let walls: Vec<[Vec2; 2]> = (0..16)
            .map(|_| {
                let from = vec2(random.below(9) as f32, random.below(7) as f32) * 80.0;
                [
                    from,
                    from + [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y][random.below(4)]
                        * 80.0
                        * (1 + random.below(5)) as f32,
                ]
            })
            .collect();
        let mut cell = || vec2(random.below(8) as f32, random.below(6) as f32) * 80.0 + 40.0;
        let (start, exit) = (cell(), cell());
        let (mut flooded, mut next) = (vec![start], 0);
        while let Some(&at) = flooded.get(next) {
            for to in [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].map(|way| at + way * 80.0) {
                let door = (at + to) / 2.0;
                let is_shut = walls.iter().any(|&[a, b]| door.clamp(a.min(b), a.max(b)) == door);
                if !is_shut
                    && to.clamp(Vec2::ZERO, vec2(640.0, 480.0)) == to
                    && !flooded.contains(&to)
                {
                    flooded.push(to);
                }
            }
            next += 1;
        }
        let walls: String =
            walls.iter().map(|[a, b]| format!("{{ from = {a}, to = {b} }},")).collect();
        let scene = format!("levels = [{{ start = {start}, exit = {exit}, walls = [{walls}] }}]");
        let is_warned = open("10", &scene).words().contains("cut the exit off");
        assert_eq!(is_warned, !flooded.contains(&exit), "{scene}");
        counts[usize::from(is_warned)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

#[test]
fn a_turn_must_be_a_whole_number_of_notches() {
    let scene = "pairs = [{ a = [[0, 0], [9, 0]], a_turn = 20, b = [[0, 5], [9, 5]] }]";
    assert!(refusal("08", scene).contains("multiple of 15"));
}

#[test]
fn a_position_in_a_maze_must_be_one_that_could_be_walked_to() {
    assert_eq!(
        point(&state(&open("10", "level = 2\nposition = [75, 60]"))["player"]),
        vec2(75.0, 60.0)
    );
    for (scene, cause) in [
        ("position = [170, 93]", "is on a wall"),
        ("position = [5, 5]", "is walled off"),
        ("level = 6", "from 1 to 5"),
    ] {
        assert!(refusal("10", scene).contains(cause), "{scene}");
    }
}
