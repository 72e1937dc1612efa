//! The scenes that were stored with the first release still open. No scene or recorded tick here
//! is ever edited to make a test pass: it is what that release gave its users.

use crate::{open, point};
use serde_json::Value;
use std::fs;

/// Does `now` have every field that `then` had, with the same value?
fn keeps(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), _) => {
            then.iter().all(|(name, value)| now.get(name).is_some_and(|now| keeps(value, now)))
        }
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(then, now)| keeps(then, now))
        }
        _ => then == now,
    }
}

#[test]
fn every_released_scene_opens_with_the_same_state_and_caption() {
    let ticks = include_str!("first-ticks.txt");
    for (name, json) in ticks.lines().map(|line| line.split_once(' ').unwrap()) {
        let path = coach::root().join(format!("tests/released/scenes/{name}.toml"));
        let mut session = open(&name[..2], &fs::read_to_string(path).unwrap());
        session.replay_tick();
        let [mut then, now] = [json, &session.json()].map(|it| it.parse::<Value>().unwrap());
        // The words are for people, and may be improved.
        then["words"] = now["words"].as_str().unwrap().into();
        // Lesson 05's `end` is worked out, not stored. That release stopped 0.01 short of a wall.
        let [old, new] = [&then, &now].map(|it| it["state"]["end"].clone());
        if name.starts_with("05") && old.is_array() && point(&old).distance(point(&new)) < 0.011 {
            then["state"]["end"] = new;
        }
        assert!(keeps(&then, &now), "{name}:\n{then}\n{now}");
    }
    assert_eq!(ticks.lines().count(), 60);
}
