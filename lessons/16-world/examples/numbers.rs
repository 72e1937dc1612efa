//! A world's numbers and layers, in words.

use collide::*;

const COINS: u32 = 2;
const LAVA: u32 = 4;

fn main() {
    // ANCHOR: add
    let mut world = World::new();
    let door = world.add(Rect::new(96.0, 0.0, 8.0, 32.0)); // This is number 0,
    let coin = world.add(Circle::new(vec2(40.0, 20.0), 6.0)); // and this is 1.
    // ANCHOR_END: add

    let hero = Rect::new(30.0, 8.0, 16.0, 24.0);
    // ANCHOR: only
    world.change(coin, |solid| solid.layers = COINS);
    let found = world.only(COINS | LAVA).touching(hero);
    // ANCHOR_END: only
    println!("The hero touches {found:?}.");

    // ANCHOR: change
    println!("{:?}", world.solid(door)); // Look at it.
    world.change(door, |solid| solid.motion = vec2(0.0, -1.0)); // Change it.
    world.remove(door); // Take it out.
    // ANCHOR_END: change
}
