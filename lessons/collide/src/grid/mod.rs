//! The pairs in a crowd of circles.

pub mod layer;
pub mod pairs;
pub mod tally;
