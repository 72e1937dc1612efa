//! `cargo peers`: the listed functions timed beside parry2d, Bevy and broccoli, on the same inputs.
//! Every contender's answers are checked against ours before anything is timed.

mod crowds;
mod inputs;
mod queries;
mod race;

use std::process::ExitCode;

fn main() -> ExitCode {
    let part = std::env::args().nth(1);
    let outcome = match part.as_deref() {
        None => queries::report().and_then(|()| crowds::report()),
        Some("queries") => queries::report(),
        Some("pairs") => crowds::report(),
        Some(_) => {
            eprintln!("usage: cargo peers [queries | pairs]");
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(disagreement) => {
            eprintln!("{disagreement}");
            ExitCode::FAILURE
        }
    }
}
