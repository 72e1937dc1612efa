//! Collect the coins on a map from Tiled. Left and Right run, Up jumps, and Down drops off a shelf.

use canvas::colour::*;
use canvas::*;
use collide::*;
use minifb::{Key, Window, WindowOptions};

/// The `level.tmx` that is beside `Cargo.toml`.
const OUR_MAP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/level.tmx");

/// The world's layers. Whatever is on one of the map's solid layers starts on the first.
const WALLS: u32 = 1;
const COINS: u32 = 2;
const LAVA: u32 = 4;

/// Gives each object the meaning that its class has in this game.
fn furnish(level: &mut Level) {
    for object in &level.objects {
        for &number in &object.solids {
            level.world.change(number, |solid| solid.one_way = object.class == "shelf");
        }
        if object.class == "coin" || object.class == "lava" {
            let number = level.world.add(object.bounds);
            let layers = if object.class == "coin" { COINS } else { LAVA };
            level.world.change(number, |solid| solid.layers = layers);
        }
    }
}

/// The hero's box. On a map that has no hero, it falls from the top.
fn start(level: &Level) -> Rect {
    let mut body = Rect::new(level.bounds.center().x, level.bounds.min.y, 16.0, 24.0);
    for object in &level.objects {
        if object.class == "hero" {
            body = Rect::around(object.bounds.center(), object.bounds.size().max(body.size()));
        }
    }
    body
}

/// When was the file last saved? Each `ok()` turns an error into `None`.
fn saved_at(path: &str) -> Option<std::time::SystemTime> {
    std::fs::metadata(path).ok()?.modified().ok()
}

/// Draws the solids that are in an area. A one-way solid is only an outline, and a round
/// one is a corner with a radius.
fn draw(canvas: &mut Canvas, world: &World, area: Rect) {
    for number in world.touching(area) {
        let solid = world.solid(number).unwrap();
        match solid.layers {
            COINS => canvas.fill_circle(Circle::new(solid.bounds().center(), 8.0), YELLOW),
            LAVA => canvas.polygon(&solid.corners, true, PURPLE),
            _ => canvas.polygon(&solid.corners, !solid.one_way, BLUE),
        }
        if solid.radius > 0.0 {
            for &corner in &solid.corners {
                canvas.circle(Circle::new(corner, solid.radius), true, BLUE);
            }
        }
    }
}

fn main() {
    let mut window = Window::new("My game", 640, 480, WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let mut canvas = Canvas::new(640, 480, 1.0);

    // Choose the map, and which of its layers are solid.
    let mut path = OUR_MAP;
    let mut layers = vec!["ground", "platforms"];

    // The words after `cargo run` may name another map, and then its solid layers.
    let words: Vec<String> = std::env::args().collect();
    if words.len() > 1 {
        path = &words[1];
    }
    if words.len() > 2 {
        layers.clear();
        for word in &words[2..] {
            layers.push(word);
        }
    }

    // Load the map, or else say why not, and stop.
    let mut level = match load_tiled(path, &layers) {
        Ok(level) => level,
        Err(why) => {
            eprintln!("{why}");
            std::process::exit(2);
        }
    };

    // Make the hero. A larger one runs and jumps further, and is seen from further off.
    let mut hero = start(&level);
    let scale = hero.size().y / 24.0;

    // It starts in the air.
    let (mut speed_y, mut ground) = (0.0, None);

    // Furnish the level.
    furnish(&mut level);

    // Start the clock.
    let mut ticks = 0;

    // Note when the map was saved.
    let mut saved = saved_at(path);

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // Load the map again whenever it is saved. If that fails, play on with the old one.
        if saved_at(path) != saved {
            saved = saved_at(path);
            match load_tiled(path, &layers) {
                Ok(new) => {
                    level = new;
                    furnish(&mut level);
                    ticks = 0;
                }
                Err(why) => eprintln!("{why}"),
            }
        }

        // Whatever has a speed goes out for 100 ticks, and then back.
        let way = if ticks % 200 < 100 { 1.0 } else { -1.0 };
        ticks += 1;
        for object in &level.objects {
            let speed_x = object.property("speed_x").unwrap_or(0.0);
            let motion = vec2(speed_x, object.property("speed_y").unwrap_or(0.0)) * way;
            for &number in &object.solids {
                level.world.change(number, |solid| solid.motion = motion);
            }
        }

        // Move the hero, and end the world's tick.
        let left = if window.is_key_down(Key::Left) { 3.0 } else { 0.0 };
        let right = if window.is_key_down(Key::Right) { 3.0 } else { 0.0 };
        let jumps = ground.is_some() && window.is_key_down(Key::Up);
        speed_y = if jumps { -9.0 } else { speed_y + 0.5 };
        let mut rules = BodyRules::default();
        rules.drops = window.is_key_down(Key::Down);
        let motion = vec2(right - left, speed_y) * scale;
        let step = step_body_with(hero, motion, ground, &level.world.only(WALLS), rules);
        (hero, ground) = (step.body, step.ground);
        if ground.is_some() || step.ceiling.is_some() {
            speed_y = 0.0;
        }
        level.world.advance();

        // Take the coins that it touches. Lava, a crush or a long fall sends it back.
        for coin in level.world.only(COINS).touching(hero) {
            level.world.remove(coin);
        }
        let is_burnt = !level.world.only(LAVA).touching(hero).is_empty();
        if is_burnt || step.crushed || hero.min.y > level.bounds.max.y {
            (hero, speed_y, ground) = (start(&level), 0.0, None);
        }

        // Draw what is round the hero.
        let area = Rect::around(hero.center(), vec2(640.0, 480.0) * scale);
        let view = canvas.look(Rect::new(0.0, 0.0, 640.0, 480.0), area.min, 1.0 / scale);
        draw(&mut canvas, &level.world, area);
        canvas.fill_rect(hero, ORANGE);
        canvas.restore(view);

        // Count the coins that are left.
        match level.world.only(COINS).touching(level.bounds).len() {
            0 => canvas.text(vec2(200.0, 180.0), "You win!", 24.0, GREEN),
            count => canvas.text(vec2(10.0, 10.0), &format!("{count} to go"), 12.0, INK),
        }

        // Show the picture.
        window.update_with_buffer(canvas.pixels(), 640, 480).unwrap();
    }
}
