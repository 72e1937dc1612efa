//! A platformer's tick in plain Rust, for a body that starts clear of every solid. A solid that
//! moves must be one-way, since nothing here pushes or crushes. Of a `Solid`, this uses only the
//! three fields that `examples/step-13.rs` gives its own.

use crate::Solid;
use hitbox_sweep::{placed, sweep_hitbox};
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
/// Goes `run` sideways, and up any ground in the way. Returns the part that a wall blocked.
pub fn walk(body: &mut Rect, run: f32, solids: &[Solid]) -> f32 {
    let Some(hit) = go(body, vec2(run, 0.0), solids) else { return 0.0 };
    let rest = run * (1.0 - hit.time);
    if surface(hit.normal) != "ground" {
        return rest;
    }
    let uphill = vec2(rest, -rest * hit.normal.x / hit.normal.y);
    let Some(next) = go(body, uphill, solids) else { return 0.0 };
    rest * (1.0 - next.time)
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

// ANCHOR: fall
/// Goes down by `speed`, or up if that is negative. Returns "ground", "ceiling" or "air".
pub fn fall(body: &mut Rect, speed: f32, solids: &[Solid]) -> &'static str {
    let Some(hit) = go(body, vec2(0.0, speed), solids) else { return "air" };
    if surface(hit.normal) != "wall" {
        return surface(hit.normal);
    }
    let rest = vec2(0.0, speed * (1.0 - hit.time));
    let slide = rest - hit.normal * rest.dot(hit.normal);
    if go(body, slide, solids).is_some() && speed > 0.0 { "ground" } else { "air" }
}
// ANCHOR_END: fall

// ANCHOR: tick
pub struct Hero {
    pub body: Rect,
    pub speed_y: f32,
    pub stands: bool,
}

/// Moves the hero for one tick.
pub fn tick(hero: &mut Hero, run: f32, solids: &[Solid]) {
    // Go sideways.
    let blocked = walk(&mut hero.body, run, solids);

    // A wall may be only a kerb, up to 6 high.
    if hero.stands && blocked != 0.0 {
        step_up(&mut hero.body, blocked, 6.0, solids);
    }

    // On the ground, follow it down slopes and kerbs.
    if hero.stands {
        hero.stands = stick(&mut hero.body, run.abs() * MAX_SLOPE + 6.0, solids);
    }

    // In the air, gravity pulls. Ground ends a fall, and a ceiling ends a jump.
    if !hero.stands {
        hero.speed_y += 0.5;
        let met = fall(&mut hero.body, hero.speed_y, solids);
        hero.stands = met == "ground";
        if met != "air" {
            hero.speed_y = 0.0;
        }
    }
}
// ANCHOR_END: tick

// ANCHOR: ride
/// Moves the solids. One that is just under the feet takes the body with it.
pub fn ride(body: &mut Rect, solids: &mut [Solid]) {
    let mut carry = Vec2::ZERO;
    for solid in solids.iter_mut() {
        let look = vec2(0.0, solid.motion.length() + 2.0 * SKIN);
        if let Some(hit) = sweep_hitbox(&body.corners(), look, &solid.corners)
            && blocks(solid, hit)
            && solid.motion != Vec2::ZERO
        {
            carry = solid.motion;
        }
        solid.corners = placed(&solid.corners, solid.motion);
    }
    go(body, carry, solids);
}
// ANCHOR_END: ride
