//! A platformer's body.

pub mod grown;
pub mod pushing;
pub mod step;
pub mod trigger;
pub mod walking;
pub mod world;
