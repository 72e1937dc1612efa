//! Maps of square tiles.

pub mod map;
pub mod rays;
pub mod sight;
