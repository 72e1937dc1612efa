//! Two shapes, of which one moves: when do they meet?

pub mod boxes;
pub mod circles;
pub mod hitbox;
pub mod paint;
pub mod segments;
pub mod substeps;
pub mod turning;
pub mod walls;
