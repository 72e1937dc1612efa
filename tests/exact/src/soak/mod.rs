//! Long walks round hostile rooms, with every step judged.
//!
//! Each walk says what counts as an escape and as sticking for its mover. A NaN is always a fault.

mod ball;
pub mod body;
mod far;
mod general;
mod hitbox;
mod ideal;
mod legal;
pub mod moves;
mod platformer;
mod point;
pub mod rooms;
mod round;
mod steady;
mod units;
pub mod yard;

/// How many steps were taken, and how many of them each rule about sticking applied to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    pub steps: u64,
    /// Nothing was in the way, so the mover had to arrive.
    pub free: u64,
    /// A wall was in the way with room beside it, so the mover had to slide or bounce.
    pub deflected: u64,
}

impl std::ops::AddAssign for Count {
    fn add_assign(&mut self, other: Count) {
        self.steps += other.steps;
        self.free += other.free;
        self.deflected += other.deflected;
    }
}

/// Takes some steps in the room that the seed makes. An error gives the fault and its input.
pub type Walk = fn(seed: u64, steps: u64) -> Result<Count, String>;

/// Each walk's name, the walk, and its steps in a full soak.
pub const SOAKS: [(&str, Walk, u64); 12] = [
    ("slide", point::walk, 10_000_000),
    ("slide_hitbox", hitbox::walk, 10_000_000),
    ("move_box", platformer::walk, 10_000_000),
    ("move_ball", ball::walk, 10_000_000),
    ("slide_circle", round::walk, 10_000_000),
    ("step_body", body::walk, 10_000_000),
    ("far", far::walk, 10_000_000),
    ("steady", steady::walk, 10_000_000),
    ("move_shape", general::shapes, 4_000_000),
    ("move_balls", general::balls, 1_000_000),
    ("move_crowd", general::crowd, 1_000_000),
    ("turning", general::body, 2_000_000),
];

/// The outcome of judging one step.
type Verdict = Result<(), &'static str>;

fn require(holds: bool, fault: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(fault) }
}

/// More than `f32` rounding adds up to in one step inside the world, where neighbouring numbers
/// are up to 0.00006 apart.
const ROUNDING: f32 = 0.0005;

/// A long move's direction is only good to a few parts in ten million.
fn slack(motion: canvas::Vec2) -> f32 {
    ROUNDING + 1e-6 * motion.length()
}
