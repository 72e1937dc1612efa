//! The ideas in plain Rust, for solids that are still and a body that starts clear of them.
//! collide has the finished function.

use crate::Solid;
use hitbox_sweep::sweep_hitbox;
use shapes::{Hit, Rect, Vec2, vec2};

// ANCHOR: surface
/// A slope of 50° rises by this much for each 1 along.
pub const MAX_SLOPE: f32 = 1.192;

pub fn surface(normal: Vec2) -> &'static str {
    if normal.x.abs() > MAX_SLOPE * normal.y.abs() {
        "wall"
    } else if normal.y < 0.0 {
        "ground"
    } else {
        "ceiling"
    }
}
// ANCHOR_END: surface

// ANCHOR: go
/// The gap left after a hit, so that the next sweep starts clear.
const SKIN: f32 = 0.01;

/// Moves the body as far as the first solid, and returns the hit.
pub fn go(body: &mut Rect, motion: Vec2, solids: &[Solid]) -> Option<Hit> {
    let mut first: Option<Hit> = None;
    for solid in solids {
        let Some(hit) = sweep_hitbox(&body.corners(), motion, &solid.corners) else { continue };
        let is_sooner = first.is_none() || hit.time < first.unwrap().time;
        if is_sooner && blocks(solid, hit) {
            first = Some(hit);
        }
    }
    match first {
        Some(hit) => *body = body.shifted(motion * hit.time + hit.normal * SKIN),
        None => *body = body.shifted(motion),
    }
    first
}
// ANCHOR_END: go

// ANCHOR: blocks
/// A one-way solid counts only if the body starts outside it, and meets its top.
pub fn blocks(solid: &Solid, hit: Hit) -> bool {
    !solid.one_way || (hit.time > 0.0 && hit.normal.y < 0.0)
}
// ANCHOR_END: blocks

// ANCHOR: walk
/// Goes `run` sideways. If ground is in the way, the rest of the run goes up it.
pub fn walk(body: &mut Rect, run: f32, solids: &[Solid]) {
    let Some(hit) = go(body, vec2(run, 0.0), solids) else { return };
    if surface(hit.normal) == "ground" {
        let rest = run * (1.0 - hit.time);
        go(body, vec2(rest, -rest * hit.normal.x / hit.normal.y), solids);
    }
}
// ANCHOR_END: walk

// ANCHOR: stick
/// Puts the body down, if there is ground within reach. Otherwise it stays where it is.
pub fn stick(body: &mut Rect, reach: f32, solids: &[Solid]) -> bool {
    let mut trial = *body;
    let Some(hit) = go(&mut trial, vec2(0.0, reach), solids) else { return false };
    if surface(hit.normal) != "ground" {
        return false;
    }
    *body = body.shifted(vec2(0.0, trial.min.y - body.min.y));
    true
}
// ANCHOR_END: stick

// ANCHOR: step_up
/// Tries up, along and down. It counts only if it ends on ground.
pub fn step_up(body: &mut Rect, run: f32, height: f32, solids: &[Solid]) {
    let mut trial = *body;
    go(&mut trial, vec2(0.0, -height), solids);
    walk(&mut trial, run, solids);
    if stick(&mut trial, height, solids) {
        *body = trial;
    }
}
// ANCHOR_END: step_up
