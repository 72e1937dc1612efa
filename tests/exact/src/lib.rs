//! Judges for the functions that the book lists. None of them calls the code that it judges.
//!
//! - [`whole`] and [`reference`](mod@reference) answer single questions in whole numbers.
//! - [`sign`] answers yes-or-no questions exactly for any `f32`, however small.
//! - [`posed`] measures the gap between any two shapes, side by side.
//! - [`soak`] drives the moving functions round hostile rooms.

pub mod posed;
pub mod reference;
pub mod sign;
pub mod soak;
pub mod whole;
