//! One test program, since each extra one has to be linked.

mod any_shape;
mod book;
mod demos;
mod drawing;
mod fuzz;
mod games;
mod levels;
mod one_world;
mod part_one;
mod part_two;
mod platformer;
mod playing;
mod recipes;
mod released;
mod round_movers;
mod scenes;
mod sprites;
mod step_programs;
mod tiles_rays;
mod tours;
mod trees;
mod upgrades;

use canvas::{Vec2, vec2};
use player::host::{Frame, Key, Session};
use serde_json::Value;

fn open(lesson: &str, scene: &str) -> Session {
    let lesson = course::find(lesson).unwrap();
    Session::new(lesson, Some(("mine.toml", scene.as_bytes())))
        .unwrap_or_else(|error| panic!("{error}"))
}

fn state(session: &Session) -> Value {
    serde_json::from_str::<Value>(&session.json()).unwrap()["state"].take()
}

fn point(value: &Value) -> Vec2 {
    vec2(value[0].as_f64().unwrap() as f32, value[1].as_f64().unwrap() as f32)
}

fn wait(session: &mut Session, ticks: usize) {
    (0..ticks).for_each(|_| session.tick());
}

/// Presses and releases a key between two ticks.
fn tap(session: &mut Session, key: Key) {
    session.key(key, true);
    session.key(key, false);
    session.tick();
}

fn pixels(session: &Session) -> Vec<u32> {
    let mut canvas = Frame::Window.canvas(1.0);
    session.draw(&mut canvas, Frame::Window);
    canvas.pixels().to_vec()
}
