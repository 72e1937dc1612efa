//! Boxes round boxes, so that a search can skip nearly all of them.

pub mod changing;
pub mod node;
pub mod order;
pub mod packed;
mod ray;
pub mod search;
