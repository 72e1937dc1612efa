//! What an exercise is made of, and the list of them all.

use crate::case::{Case, Param};

/// Writes an exercise's `Code` from one description of how its function is called.
macro_rules! code {
    ($solution:path as $name:ident, |$n:ident| $arguments:tt, starter: $starter:path => $fault:ident,
     mistakes: [$($mistake:expr => $misconception:ident),* $(,)?]) => {
        Code {
            function: stringify!($name),
            call: stringify!(|mut $n: Numbers| pupil::$name $arguments),
            solution: code!(@call $solution, $n, $arguments),
            mistakes: &[
                Mistake { function: code!(@call $starter, $n, $arguments), misconception: &$fault },
                $(Mistake { function: code!(@call $mistake, $n, $arguments), misconception: &$misconception }),*
            ],
        }
    };
    (@call $function:expr, $n:ident, $arguments:tt) => {
        |numbers| {
            let (function, mut $n) = ($function, Numbers(numbers.iter()));
            crate::wire::Answer::numbers(function $arguments)
        }
    };
}

mod misconceptions;
mod mistakes;
mod part_one;
mod part_two;
mod starters;

pub use misconceptions::Misconception;

pub struct Exercise {
    /// The lesson's number, a dash and a word. The pupil's file is this with `.rs` on the end.
    pub name: &'static str,
    pub starter: &'static str,
    pub params: &'static [Param],
    pub answer: Shape,
    pub code: Code,
    /// The lessons whose functions the pupil may call.
    pub given: &'static [Given],
    /// Is this a case that the exercise asks about, and that rounding cannot decide?
    pub is_fair: fn(&Case) -> bool,
    /// The keys of a scene that shows the case in the lesson.
    pub scene: fn(&Case) -> String,
    pub hints: &'static [&'static str],
}

pub struct Code {
    pub function: &'static str,
    /// A closure that calls the pupil's function, as source.
    pub call: &'static str,
    pub solution: fn(&[f32]) -> Vec<f32>,
    /// The known wrong answers. The first is the starter.
    pub mistakes: &'static [Mistake],
}

pub struct Mistake {
    pub function: fn(&[f32]) -> Vec<f32>,
    pub misconception: &'static Misconception,
}

/// A lesson's idea file, under the name of the lesson's library.
pub struct Given {
    pub library: &'static str,
    pub source: &'static str,
}

const CIRCLE: Given =
    Given { library: "circle", source: include_str!("../../../02-circle/src/circles.rs") };
const PONG: Given =
    Given { library: "pong_mixed", source: include_str!("../../../03-pong-mixed/src/nearest.rs") };
const MOVING: Given =
    Given { library: "tunnelling", source: include_str!("../../../04-tunnelling/src/moving.rs") };
const SEGMENTS: Given = Given {
    library: "segment_sweep",
    source: include_str!("../../../05-segment-sweep/src/segments.rs"),
};
const HITBOX: Given = Given {
    library: "hitbox_sweep",
    source: include_str!("../../../06-hitbox-sweep/src/hitbox.rs"),
};

/// What a function returns.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Flag,
    Time,
    Point,
    Rect,
    Contact,
    Hit,
    Splat,
    Pairs,
}

impl Exercise {
    pub fn lesson(&self) -> &'static str {
        self.name.split('-').next().unwrap_or_default()
    }

    pub fn file_name(&self) -> String {
        format!("{}.rs", self.name)
    }

    /// Is this still the starter, apart from blank space at its ends?
    pub fn is_untouched(&self, source: &str) -> bool {
        source.trim() == self.starter.trim()
    }

    pub fn solve(&self, case: &Case) -> Vec<f32> {
        (self.code.solution)(&case.numbers())
    }
}

pub fn all() -> Vec<&'static Exercise> {
    part_one::EXERCISES.iter().chain(part_two::EXERCISES).collect()
}

/// The exercises meant by a name, a file name, a function's name or a lesson's number.
pub fn find(wanted: &str) -> Result<Vec<&'static Exercise>, String> {
    let typed = wanted.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    let typed = typed.trim_end_matches(".rs");
    let mut found = all();
    found.retain(|it| {
        [it.name, it.code.function].contains(&typed)
            || course::find(it.lesson()).is_some_and(|lesson| lesson.is_called(typed))
    });
    if found.is_empty() {
        let names: Vec<&str> = all().iter().map(|exercise| exercise.name).collect();
        return Err(format!("there is no exercise {wanted:?}. They are: {}", names.join(", ")));
    }
    Ok(found)
}
