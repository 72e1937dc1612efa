//! The Python that runs round a pupil's function, in the page and on a teacher's computer.

#[cfg(not(target_family = "wasm"))]
mod kit;

#[cfg(not(target_family = "wasm"))]
pub use kit::Kit;

pub const SHAPES: &str = include_str!("../../python/first_contact.py");
