//! Is an answer right? Where a case has several right answers, any will do.

use crate::case::Case;
use crate::exercises::Ties;
use crate::value::Value;

/// A shift of a few times this changes an answer much only where two answers were equally good.
pub const NUDGE: f32 = 1.0 / 1024.0;
/// An answer that a nudge changes by more than this has jumped, not drifted.
pub const JUMP: f32 = 0.1;
/// A push that is this much longer than the depth must leave a gap.
const PAST: f32 = 0.01;

/// Are they of one shape, with no number further than `margin` from its partner?
pub fn within(a: &Value, b: &Value, margin: f32) -> bool {
    match (a, b) {
        (Value::List(a), Value::List(b)) | (Value::Tuple(a), Value::Tuple(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| within(a, b, margin))
        }
        (Value::Flag(_) | Value::Whole(_) | Value::Text(_) | Value::Other(_), _) => a == b,
        _ => {
            let ((a_kind, a), (b_kind, b)) = (a.parts(), b.parts());
            let near = |(a, b): (&f32, &f32)| {
                a == b || (a - b).abs() <= margin || (a.is_nan() && b.is_nan())
            };
            a_kind == b_kind && a.iter().zip(&b).all(near)
        }
    }
}

impl Case {
    /// Is this a case that the exercise's task covers?
    pub fn is_fair(&self) -> bool {
        self.is_valid() && self.exercise.rules.fair.is_none_or(|fair| fair(&self.values))
    }

    pub fn solve(&self) -> Value {
        self.exercise.tidy((self.exercise.solution)(&self.values))
    }

    /// Does what `function` answers jump when the shapes move by a few of these steps?
    pub fn jumps(&self, function: impl Fn(&Case) -> Value, step: f32) -> bool {
        let (here, jump) = (function(self), JUMP.max(8.0 * step));
        self.nudged(step).any(|near| !within(&function(&near), &here, jump))
    }

    /// Does the right answer jump if the shapes move by a hair?
    pub fn is_tie(&self) -> bool {
        self.jumps(Case::solve, NUDGE)
    }

    /// Is it fair, and can rounding not decide it?
    pub fn is_asked(&self) -> bool {
        let step = NUDGE.max(self.exercise.tolerance / 4.0);
        self.is_fair() && (self.exercise.ties != Ties::Skip || !self.jumps(Case::solve, step))
    }

    pub fn is_right(&self, answer: &Value) -> bool {
        self.accepts(&self.solve(), answer)
    }

    /// Is `answer` as good as `truth`?
    pub fn accepts(&self, truth: &Value, answer: &Value) -> bool {
        (within(truth, answer, self.exercise.tolerance) || self.has_another_normal(truth, answer))
            && self.exercise.rules.allows.is_none_or(|allows| allows(&self.values, answer))
    }

    /// The right depth or time, with a normal that is as good as the solution's.
    fn has_another_normal(&self, truth: &Value, answer: &Value) -> bool {
        let (size, their_size, normal) = match (truth, answer) {
            (Value::Contact(a), Value::Contact(b)) => (a.depth, b.depth, b.normal),
            (Value::Hit(a), Value::Hit(b)) => (a.time, b.time, b.normal),
            _ => return false,
        };
        let close = |a: f32, b: f32| (a - b).abs() <= self.exercise.tolerance;
        match truth {
            _ if !close(size, their_size) || !close(normal.length(), 1.0) => false,
            Value::Contact(_) => {
                self.moved(0, normal * (size + PAST)).solve() == Value::Nothing && self.is_tie()
            }
            _ if self.exercise.ties == Ties::AnyNormal => size == 0.0 || self.is_tie(),
            // Corner against corner: it must be the normal of a face that is met a hair away.
            _ => self.nudged(NUDGE).any(|near| {
                matches!(near.solve(), Value::Hit(hit)
                    if (hit.time - size).abs() < JUMP && close(hit.normal.distance(normal), 0.0))
            }),
        }
    }
}
