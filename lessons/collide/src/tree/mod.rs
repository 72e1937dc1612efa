//! Boxes round boxes, so that a search can skip nearly all of them.

pub mod node;
pub mod order;
pub mod packed;
pub mod search;
