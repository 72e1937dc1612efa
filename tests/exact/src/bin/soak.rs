//! `cargo soak [SCALE [NAME [ROOM]]]`: many millions of hostile steps, each one judged.

use exact::soak::{Count, SOAKS, Walk};
use std::process::ExitCode;

const USAGE: &str = "usage: cargo soak [SCALE [NAME [ROOM]]]
  SCALE  the share of a full run, such as 0.01 (default 1)
  NAME   a mover, such as move_shape; far, for four of them near 100,000; or, for more of
         step_body, steady or turning (default all)
  ROOM   the first room, to run in pieces or to see a fault again (default 0)";

/// Long enough to work deep into a corner, and short enough to visit many rooms.
const STEPS_IN_A_ROOM: u64 = 500;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let scale = arguments.first().map_or(Some(1.0), |text| text.parse::<f64>().ok());
    let wanted = |name: &str| arguments.get(1).is_none_or(|only| only == name);
    let room = arguments.get(2).map_or(Some(0), |text| text.parse::<u32>().ok());
    let understood = arguments.len() <= 3 && SOAKS.iter().any(|soak| wanted(soak.0));
    let scale = scale.filter(|scale| understood && scale.is_finite() && *scale > 0.0);
    let Some((scale, room)) = scale.zip(room) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    for (name, walk, steps) in SOAKS.into_iter().filter(|soak| wanted(soak.0)) {
        match soak(name, walk, room.into(), (steps as f64 * scale).ceil() as u64) {
            Ok(Count { steps, free, deflected }) => println!(
                "{name}: {steps} steps, no escape, no NaN, no sticking \
                 ({free} had to arrive, {deflected} had to slide or bounce)"
            ),
            Err(fault) => {
                println!("{name}: FAULT {fault}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

fn soak(name: &str, walk: Walk, mut room: u64, steps: u64) -> Result<Count, String> {
    let (mut total, mut tenths) = (Count::default(), 0);
    let in_a_room = if name == "steady" { 10 * STEPS_IN_A_ROOM } else { STEPS_IN_A_ROOM };
    while total.steps < steps {
        total += walk(room, in_a_room.min(steps - total.steps))
            .map_err(|fault| format!("in room {room}: {fault}"))?;
        room += 1;
        if total.steps * 10 / steps > tenths {
            tenths = total.steps * 10 / steps;
            eprintln!("  {name}: {}% (room {room})", tenths * 10);
        }
    }
    Ok(total)
}
