//! Boxes round boxes, so that a search can skip nearly all of them.

pub mod changing;
mod choices;
pub mod node;
pub mod order;
pub mod packed;
mod ray;
pub mod search;
