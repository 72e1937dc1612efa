//! Playing the lessons' games and races through to their ends.

use crate::{open, point, state, tap, wait};
use canvas::{Segment, Vec2, vec2};
use paint_maze::{Maze, generate_maze};
use player::host::{Clock, Key};
use segment_sweep::nearest_hit;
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
fn every_level_is_played_to_its_exit_and_replays_alike_at_any_frame_rate() {
    let levels = [(3, 4, 3, 0.0), (2, 6, 4, 0.0), (3, 7, 5, 0.7), (4, 9, 6, 1.0), (5, 11, 8, 1.0)];
    let (mut session, mut inputs, mut lengths) = (open("10", ""), Vec::new(), Vec::new());
    for (seed, columns, rows, skew) in levels {
        let maze = generate_maze(seed, columns, rows, skew);
        assert_eq!(point(&state(&session)["exit"]), maze.exit);
        let route = route(&maze);
        lengths.push(route.len());
        for target in route {
            while state(&session)["out"] == false
                && point(&state(&session)["player"]).distance(target) > 0.01
            {
                assert!(inputs.len() < 60 * 600, "stuck on the way to {target}");
                inputs.push((target, true));
                session.mouse(target, true);
                session.tick();
            }
        }
        assert_eq!(state(&session)["out"], true);
        for down in [false, true].into_iter().filter(|_| lengths.len() < levels.len()) {
            inputs.push((maze.exit, down));
            session.mouse(maze.exit, down);
            session.tick();
        }
    }
    assert!(state(&session)["won"] == true && session.words().starts_with("YOU WIN"));
    assert!(lengths.is_sorted(), "each level should be longer than the last: {lengths:?}");

    for fps in [24.0, 144.0] {
        let (mut replay, mut clock, mut inputs) = (open("10", ""), Clock::default(), inputs.iter());
        while inputs.len() > 0 {
            for &(at, down) in inputs.by_ref().take(clock.ticks(1.0 / fps) as usize) {
                replay.mouse(at, down);
                replay.tick();
            }
        }
        assert_eq!(replay.json(), session.json(), "at {fps} fps");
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
