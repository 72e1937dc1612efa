//! The Python that runs round a pupil's function, in the page and on a teacher's computer.

#[cfg(not(target_family = "wasm"))]
mod kit;

#[cfg(not(target_family = "wasm"))]
pub use kit::Kit;

use crate::exercises::{self, Exercise};

pub const DRIVER: &str = include_str!("../../python/driver.py");
const VECTOR: &str = include_str!("../../python/vector.py");
pub const SHAPES: &str = include_str!("../../python/first_contact.py");

/// The module `first_contact` as this exercise sees it: the shapes, and the functions that come
/// before it in the course.
pub fn library(exercise: &Exercise) -> String {
    let before = exercises::all().into_iter().take_while(|it| it.name != exercise.name);
    let files = before.flat_map(|it| [it.given, it.lent]).chain([exercise.given]);
    let lines = [SHAPES].into_iter().chain(files).flat_map(str::lines);
    let lines = lines.filter(|line| {
        !["from first_contact ", "from pygame"].iter().any(|it| line.starts_with(it))
    });
    lines.fold(VECTOR.to_string(), |library, line| library + line + "\n")
}
