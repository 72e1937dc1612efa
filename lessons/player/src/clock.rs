//! Turns real time into whole ticks.

/// A slow frame is made up for with up to this many ticks. Anything longer is a stall (a dragged
/// window, a sleeping laptop), and the lost time is dropped.
const MOST_TICKS: f64 = 6.0;
/// A frame this close to one tick counts as exactly one. Otherwise a 60 Hz display would
/// sometimes get none and then two, and stutter.
const JITTER: f64 = 0.06;

#[derive(Default)]
pub struct Clock {
    /// The part of a tick that is left over from earlier frames.
    owed: f64,
}

impl Clock {
    /// How many ticks to run for a frame that took `seconds`.
    pub fn ticks(&mut self, seconds: f64) -> u32 {
        let ticks = seconds * 60.0;
        if (ticks - 1.0).abs() < JITTER || !(0.0..=MOST_TICKS).contains(&ticks) {
            return 1;
        }
        self.owed += ticks;
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }
}
