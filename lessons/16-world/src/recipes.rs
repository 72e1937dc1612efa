//! Eight things that most games need. Each is called once a tick.

use collide::*;

pub const WALLS: u32 = 1;

// ANCHOR: crouch
/// The body, 12 or 24 tall, with its feet where they were.
pub fn crouch(body: Rect, wants_to_crouch: bool, world: &World) -> Rect {
    let low = Rect { min: vec2(body.min.x, body.max.y - 12.0), max: body.max };
    let tall = Rect { min: vec2(body.min.x, body.max.y - 24.0), max: body.max };
    if wants_to_crouch || !world.only(WALLS).fits(tall) { low } else { tall }
}
// ANCHOR_END: crouch

// ANCHOR: patrol
/// An enemy's next run, after a step. It turns round at a wall or a ledge.
pub fn patrol(step: Step, run: f32, world: &World) -> f32 {
    let toe = vec2(if run > 0.0 { step.body.max.x } else { step.body.min.x }, step.body.max.y);
    let reach = vec2(0.0, 1.5 * step.body.size().x);
    let has_floor = world.only(WALLS).cast_ray(Segment::new(toe, toe + reach)).is_some();
    let is_at_a_ledge = step.ground.is_some() && !has_floor;
    if step.wall.is_some() || is_at_a_ledge { -run } else { run }
}
// ANCHOR_END: patrol

// ANCHOR: push_crate
/// Plans a crate's move for the next tick.
pub fn push_crate(world: &mut World, number: usize, run: f32, heros_wall: Option<usize>) {
    let Some(solid) = world.solid(number) else { return };
    let body = solid.shape().bounds();
    let push = if heros_wall == Some(number) { run / 2.0 } else { 0.0 };
    let motion = vec2(push, solid.motion.y.max(0.0) + 0.5);
    let step = step_body(body, motion, None, &world.only(WALLS).except(number));
    world.change(number, |solid| solid.motion = step.body.min - body.min);
}
// ANCHOR_END: push_crate

// ANCHOR: door
/// Opens a door, or shuts it if the hero is not in the doorway.
pub fn work_door(world: &mut World, door: usize, is_open: bool, hero: Rect) {
    let had_room = world.only(WALLS).fits(hero);
    world.change(door, |solid| solid.layers = if is_open { 0 } else { WALLS });
    if had_room && !world.only(WALLS).fits(hero) {
        world.change(door, |solid| solid.layers = 0);
    }
}
// ANCHOR_END: door

// ANCHOR: crumble
/// Takes a platform away 30 ticks after it is first stood on.
pub fn crumble(world: &mut World, platform: usize, ticks: &mut u32, ground: Option<usize>) {
    if *ticks > 0 || ground == Some(platform) {
        *ticks += 1;
    }
    if *ticks > 30 {
        world.remove(platform);
    }
}
// ANCHOR_END: crumble

// ANCHOR: see_saw
/// Tips a plank towards the hero, or lets it go level.
pub fn see_saw(world: &mut World, plank: usize, angle: &mut f32, hero: Step) {
    world.change(plank, |solid| {
        let lever = hero.body.center().x - solid.pivot.x;
        let wanted = if hero.ground == Some(plank) { lever / 200.0 } else { 0.0 };
        solid.turn = (wanted - *angle).clamp(-0.01, 0.01);
        *angle += solid.turn;
    });
}
// ANCHOR_END: see_saw

// ANCHOR: bullet
/// Moves a bullet, and returns the first wall that it hits. It goes through one-way shelves.
pub fn fly(bullet: &mut Circle, velocity: Vec2, world: &World) -> Option<usize> {
    let moved = move_shape(*bullet, velocity, &world.only(WALLS), |bump| {
        let solid = world.solid(bump.index).unwrap();
        if solid.one_way { Response::Pass } else { Response::Stop }
    });
    bullet.center = moved.position;
    moved.stopped_by
}
// ANCHOR_END: bullet

// ANCHOR: crowd
/// Sends a crowd after the hero.
pub fn chase(crowd: &mut [Circle], hero: Vec2, world: &World) {
    let mut motions = Vec::new();
    for enemy in crowd.iter() {
        motions.push((hero - enemy.center).clamp_length_max(1.5));
    }
    move_crowd(crowd, &motions, &world.only(WALLS));
}
// ANCHOR_END: crowd
