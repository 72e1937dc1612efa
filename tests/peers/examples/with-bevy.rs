//! The library with Bevy's vectors, in a world whose y points up.

use bevy_math::{Vec2, Vec3, Vec3Swizzles};

// ANCHOR: all
fn level() -> collide::World {
    let mut world = collide::World::with_y_up();
    world.add(collide::Rect::new(-100.0, -20.0, 200.0, 20.0));
    world
}

/// `place` is a `Transform`'s translation, which is the middle of its sprite.
fn walk(place: &mut Vec3, motion: Vec2, ground: &mut Option<usize>, world: &collide::World) {
    let body = collide::Rect::around(place.xy().to_array().into(), collide::vec2(12.0, 16.0));
    let step = collide::step_body(body, motion.to_array().into(), *ground, world);
    *place = Vec2::from(step.body.center().to_array()).extend(place.z);
    *ground = step.ground;
}
// ANCHOR_END: all

fn main() {
    let (mut place, mut ground) = (Vec3::new(0.0, 10.0, 1.0), None);
    walk(&mut place, Vec2::new(3.0, -5.0), &mut ground, &level());
    assert_eq!((place, ground), (Vec3::new(3.0, 8.0, 1.0), Some(0)));
}
