//! A hero falls on to a floor and runs into a coin, in words.

use collide::*;

const WALLS: u32 = 1;
const COINS: u32 = 2;

fn main() {
    let mut world = World::new();
    world.add(Rect::new(0.0, 100.0, 640.0, 20.0));
    let coin = world.add(Circle::new(vec2(100.0, 90.0), 5.0));
    world.change(coin, |solid| solid.layers = COINS);

    let (mut hero, mut ground) = (Rect::new(50.0, 0.0, 16.0, 16.0), None);
    for tick in 1..=4 {
        let step = step_body(hero, vec2(8.0, 30.0), ground, &world.only(WALLS));
        (hero, ground) = (step.body, step.ground);
        println!("tick {tick}: at {}, on the ground: {}", hero.min, ground.is_some());
        for found in world.only(COINS).touching(hero) {
            world.remove(found);
            println!("a coin!");
        }
        world.advance();
    }
}
