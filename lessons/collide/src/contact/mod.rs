//! Two shapes that stand still: do they overlap, how far, and how near are they?

pub mod axes;
pub mod boxes;
pub mod capsule;
pub mod circle_box;
pub mod circles;
pub mod distance;
pub mod gjk;
pub mod grown;
pub mod outlines;
pub mod points;
