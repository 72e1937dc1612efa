//! `cargo peers`: the library's functions timed beside parry2d, Bevy and broccoli, on the same
//! inputs. Every contender's answers are checked against ours before anything is timed.

mod bodies;
mod convex;
mod crowds;
mod growth;
mod inputs;
mod maps;
mod masks;
mod queries;
mod race;
mod round;
mod shooter;
mod tiled;
mod tree;
mod world;

use std::process::ExitCode;

type Report = fn() -> Result<(), String>;

/// `cargo peers NAME` runs one of these alone.
const PARTS: &[(&str, Report)] = &[
    ("queries", queries::report), //
    ("pairs", crowds::report),
    ("maps", maps::report),
    ("round", round::report),
    ("bodies", bodies::report),
    ("convex", convex::report),
    ("tree", tree::report),
    ("masks", masks::report),
    ("world", world::report),
    ("tiled", tiled::report),
    ("shooter", shooter::report),
    ("growth", growth::report),
];

fn main() -> ExitCode {
    let wanted = std::env::args().nth(1);
    let chosen = PARTS.iter().filter(|part| wanted.as_ref().is_none_or(|name| name == part.0));
    if chosen.clone().next().is_none() {
        let names: Vec<&str> = PARTS.iter().map(|part| part.0).collect();
        eprintln!("usage: cargo peers [{}]", names.join(" | "));
        return ExitCode::from(2);
    }
    match chosen.map(|part| part.1).try_for_each(|report| report()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(disagreement) => {
            eprintln!("{disagreement}");
            ExitCode::FAILURE
        }
    }
}
