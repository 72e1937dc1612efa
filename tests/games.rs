//! Playing the lessons' games and races through to their ends.

use crate::{open, point, state, tap, wait};
use canvas::{Segment, Vec2, vec2};
use player::host::{Clock, Key};
use segment_sweep::{nearest_hit, slide};
use std::collections::{HashMap, VecDeque};

#[test]
fn pong_is_lost_by_standing_still_and_can_be_won_by_aiming() {
    for (aims, winner) in [(false, "computer_score"), (true, "your_score")] {
        let mut session = open("03", "method = \"exact\"");
        let mut ticks = 0..60 * 60 * 5;
        while state(&session)[winner] != 5 {
            let tick = ticks.next().expect("the game goes on too long");
            let ball = point(&state(&session)["ball"]);
            let y = if aims { ball.y + 35.0 * (240.0 - ball.y).signum() } else { 0.0 };
            session.mouse(vec2(50.0, y.clamp(0.0, 480.0)), tick % 60 == 0);
            session.tick();
        }
    }
}

#[test]
fn the_share_of_starts_that_tunnel_is_what_the_map_says() {
    let through = (0..100).filter(|start| {
        let start = (f64::from(*start) + 0.5) / 600.0;
        let mut session =
            open("04", &format!("view = \"race\"\nrace = {{ start = {start}, slow_motion = 1 }}"));
        wait(&mut session, 60);
        assert_eq!(state(&session)["runners"][0]["outcome"], "stopped");
        state(&session)["runners"][1]["outcome"] == "through"
    });
    assert_eq!(through.count(), 40);
}

#[test]
fn nobody_gets_through_the_swept_wall_at_any_frame_rate() {
    for fps in 1..=240 {
        let speed = [3.0, 5.0, 77.7, 1e6][fps % 4];
        let mut session = open(
            "05",
            &format!("view = \"race\"\nrace = {{ bottom_fps = {fps}, speed = {speed} }}"),
        );
        wait(&mut session, 300);
        assert_eq!(state(&session)["runners"][1]["outcome"], "stopped", "{fps} fps at {speed} m/s");
    }
}

#[test]
fn a_crowd_that_is_too_heavy_is_capped_with_a_word() {
    let session = open("09", "count = 50000");
    assert!(state(&session)["balls"] == 1000 && session.working().contains("Capped"));
    assert_eq!(state(&open("09", "count = 50000\nmethod = \"layered grid\""))["balls"], 50_000);
}

struct Maze {
    walls: Vec<Segment>,
    start: Vec2,
    exit: Vec2,
}

/// The maze that the demo shows for a level with these numbers.
fn generate_maze(seed: u64, columns: usize, rows: usize, skew: f32) -> Maze {
    let level = format!("{{ seed = {seed}, columns = {columns}, rows = {rows}, skew = {skew} }}");
    let shown = state(&open("10", &format!("walls = \"shown\"\nlevels = [{level}]")));
    let walls = shown["walls"].as_array().unwrap().iter();
    let walls = walls.map(|it| Segment::new(point(&it["start"]), point(&it["end"]))).collect();
    Maze { walls, start: point(&shown["player"]), exit: point(&shown["exit"]) }
}

/// A route from the start to the exit, found on a lattice with no knowledge of the maze's cells.
fn route(maze: &Maze) -> Vec<Vec2> {
    let clear = |from: Vec2, to: Vec2| nearest_hit(Segment::new(from, to), &maze.walls).is_none();
    let mut came_from = HashMap::from([((0, 0), (0, 0))]);
    let place = |(x, y): (i32, i32)| maze.exit.round() + 12.0 * vec2(x as f32, y as f32);
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some(mut at) = queue.pop_front() {
        if place(at).distance(maze.start) < 12.0 && clear(place(at), maze.start) {
            let mut route = vec![place(at)];
            while at != (0, 0) {
                at = came_from[&at];
                route.push(place(at));
            }
            return route;
        }
        for next in [(at.0 + 1, at.1), (at.0 - 1, at.1), (at.0, at.1 + 1), (at.0, at.1 - 1)] {
            if !came_from.contains_key(&next) && clear(place(at), place(next)) {
                assert!(place(next).abs().max_element() < 640.0, "the maze is not closed");
                came_from.insert(next, at);
                queue.push_back(next);
            }
        }
    }
    panic!("the maze cannot be solved");
}

#[test]
fn mazes_from_any_seed_are_closed_and_can_be_solved() {
    for seed in 0..20 {
        let maze = generate_maze(
            seed,
            2 + seed as usize % 7,
            2 + seed as usize % 5,
            (seed % 3) as f32 / 2.0,
        );
        assert!(route(&maze).len() > 5);
    }
}

#[test]
fn every_level_is_played_to_its_exit() {
    let levels = [(3, 4, 3, 0.0), (2, 6, 4, 0.0), (3, 7, 5, 0.7), (4, 9, 6, 1.0), (5, 11, 8, 1.0)];
    let (mut session, mut lengths) = (open("10", ""), Vec::new());
    let mut ticks = 0..60 * 600;
    for (seed, columns, rows, skew) in levels {
        let maze = generate_maze(seed, columns, rows, skew);
        assert_eq!(point(&state(&session)["exit"]), maze.exit);
        let route = route(&maze);
        lengths.push(route.len());
        for target in route {
            while state(&session)["out"] == false
                && point(&state(&session)["player"]).distance(target) > 0.01
            {
                assert!(ticks.next().is_some(), "stuck on the way to {target}");
                session.mouse(target, true);
                session.tick();
            }
        }
        assert_eq!(state(&session)["out"], true);
        for down in [false, true].into_iter().filter(|_| lengths.len() < levels.len()) {
            session.mouse(maze.exit, down);
            session.tick();
        }
    }
    assert!(state(&session)["won"] == true && session.words().starts_with("YOU WIN"));
    assert!(lengths.is_sorted(), "each level should be longer than the last: {lengths:?}");
}

#[test]
fn keys_held_for_the_same_real_time_walk_as_far_at_any_frame_rate() {
    // Down is held for two seconds, and Right for the second of them, which slides along a wall.
    let play = |fps: u32| {
        let (mut session, mut clock) = (open("10", ""), Clock::default());
        for frame in 0..2 * fps {
            session.key(Key::Down, true);
            session.key(Key::Right, frame >= fps);
            wait(&mut session, clock.ticks(1.0 / f64::from(fps)) as usize);
        }
        (point(&state(&session)["player"]), state(&session)["ticks"].as_u64().unwrap())
    };
    let (place, ticks) = play(60);
    assert!(ticks == 120 && place.distance(vec2(201.1, 313.3)) < 0.1, "{place}");
    for fps in [15, 24, 50, 75, 144, 240] {
        let (other_place, other_ticks) = play(fps);
        // A key's change can fall either side of one tick, which is 2.5 units of walking.
        assert!(
            other_ticks.abs_diff(ticks) <= 1 && other_place.distance(place) <= 2.5,
            "{fps} fps"
        );
    }
}

#[test]
fn every_plain_maze_can_be_solved_and_backwards_it_takes_only_up_and_left() {
    let (start, exit) = (vec2(57.0, 57.0), vec2(582.0, 432.0));
    for seed in 1..=12 {
        let walls = paint_maze::plain::maze(seed);
        let end = (0..1000).fold(exit, |at, _| slide(at, -Vec2::ONE.normalize() * 3.0, &walls));
        assert!(walls.len() == 39 && end.distance(vec2(20.0, 20.0)) < 5.0, "{seed}: {end}");
        assert!(route(&Maze { walls, start, exit }).len() > 40);
    }
}

#[test]
fn the_maze_can_be_played_with_keys_alone() {
    let mut session = open("10", "burst = 1");
    tap(&mut session, Key::Down);
    tap(&mut session, Key::Space);
    wait(&mut session, 20);
    assert!(point(&state(&session)["last_splat"]).distance(vec2(95.0, 313.333)) < 0.01);
}
