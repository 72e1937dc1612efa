//! Timing that stands up to a busy machine.

use std::time::{Duration, Instant};

/// A race goes on for this long, so that every runner gets some undisturbed turns.
const LENGTH: Duration = Duration::from_millis(1500);
const FEWEST_ROUNDS: usize = 5;

/// Each runner's best time in seconds. They take turns, so that noise falls on all alike.
pub fn best_times(runners: &[&dyn Fn()]) -> Vec<f64> {
    let (mut best, began, mut rounds) = (vec![f64::INFINITY; runners.len()], Instant::now(), 0);
    while rounds < FEWEST_ROUNDS || began.elapsed() < LENGTH {
        for (run, best) in runners.iter().zip(&mut best) {
            let start = Instant::now();
            run();
            *best = best.min(start.elapsed().as_secs_f64());
        }
        rounds += 1;
    }
    best
}

/// The target, and whether the ratio meets it as printed, to two decimal places.
pub fn verdict(ratio: f64, target: f64) -> String {
    let met = (ratio * 100.0).round() <= (target * 100.0).round();
    format!("{target}, {}", if met { "met" } else { "missed" })
}
