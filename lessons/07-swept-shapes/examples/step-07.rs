//! A platformer. Left and Right run, and Up jumps. Collect the coins.

use canvas::colour::*;
use canvas::*;
use minifb::{Key, Window, WindowOptions};

const SIZE: Vec2 = vec2(24.0, 32.0);

/// Each letter is a square of 40 by 40: # is a tile and o is a coin.
const MAP: [&str; 12] = [
    "################",
    "#..............#",
    "#.o..........o.#",
    "####.....o..####",
    "#.......###....#",
    "#....##........#",
    "#............o.#",
    "#.o........#####",
    "###....o.......#",
    "#......###.....#",
    "#....o.......o.#",
    "################",
];

/// The obstacle, with half of the mover's size added on every side.
fn grow(obstacle: Rect, size: Vec2) -> Rect {
    Rect { min: obstacle.min - size / 2.0, max: obstacle.max + size / 2.0 }
}

/// When a number that moves from `start` goes into the shadow, and when it comes out.
fn in_and_out(start: f32, motion: f32, min: f32, max: f32) -> (f32, f32) {
    if motion > 0.0 {
        ((min - start) / motion, (max - start) / motion)
    } else if motion < 0.0 {
        ((max - start) / motion, (min - start) / motion)
    } else if min < start && start < max {
        (-f32::INFINITY, f32::INFINITY) // It is still, and always in.
    } else {
        (f32::INFINITY, -f32::INFINITY) // It is still, and never in.
    }
}

/// When a moving point is first blocked by a box.
fn sweep_point(start: Vec2, motion: Vec2, rect: Rect) -> Option<Hit> {
    let (x_in, x_out) = in_and_out(start.x, motion.x, rect.min.x, rect.max.x);
    let (y_in, y_out) = in_and_out(start.y, motion.y, rect.min.y, rect.max.y);
    let last_in = x_in.max(y_in);
    let first_out = x_out.min(y_out);
    if last_in >= first_out {
        return None; // It goes past a corner.
    }
    if last_in >= 1.0 {
        return None; // It stops short.
    }
    if last_in < 0.0 {
        return None; // The box is behind it.
    }
    if x_in > y_in {
        Some(Hit { time: last_in, normal: vec2(-motion.x.signum(), 0.0) })
    } else {
        Some(Hit { time: last_in, normal: vec2(0.0, -motion.y.signum()) })
    }
}

/// The earlier of two hits, either of which may be missing.
fn earlier(a: Option<Hit>, b: Option<Hit>) -> Option<Hit> {
    let Some(first) = a else { return b };
    let Some(second) = b else { return a };
    if second.time < first.time { b } else { a }
}

/// The earliest hit on any of the boxes.
fn first_hit(start: Vec2, motion: Vec2, boxes: &[Rect]) -> Option<Hit> {
    let mut first = None;
    for &rect in boxes {
        first = earlier(first, sweep_point(start, motion, rect));
    }
    first
}

/// The gap left after a hit, so that rounding cannot put the point inside a box.
const SKIN: f32 = 0.01;

/// Moves a point for one tick, sliding along the boxes. Returns its new place and velocity.
fn move_point(mut point: Vec2, mut velocity: Vec2, boxes: &[Rect]) -> (Vec2, Vec2) {
    let mut time_left = 1.0;
    while let Some(hit) = first_hit(point, velocity * time_left, boxes) {
        point += velocity * time_left * hit.time + hit.normal * SKIN;
        velocity -= hit.normal * velocity.dot(hit.normal);
        time_left *= 1.0 - hit.time;
    }
    (point + velocity * time_left, velocity)
}

fn main() {
    let mut window = Window::new("My game", 640, 480, WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let mut canvas = Canvas::new(640, 480, 1.0);
    let mut hero = vec2(150.0, 300.0);
    let mut velocity = Vec2::ZERO;

    // Read the map.
    let (mut tiles, mut grown, mut coins) = (Vec::new(), Vec::new(), Vec::new());
    for (row, line) in MAP.iter().enumerate() {
        for (column, letter) in line.chars().enumerate() {
            let square = Rect::new(column as f32 * 40.0, row as f32 * 40.0, 40.0, 40.0);
            if letter == '#' {
                tiles.push(square);
                grown.push(grow(square, SIZE));
            } else if letter == 'o' {
                coins.push(square.center());
            }
        }
    }

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // Run and jump.
        velocity.x = if window.is_key_down(Key::Right) { 3.0 } else { 0.0 };
        velocity.x -= if window.is_key_down(Key::Left) { 3.0 } else { 0.0 };
        let on_ground = first_hit(hero, Vec2::Y, &grown).is_some();
        if on_ground && window.is_key_down(Key::Up) {
            velocity.y = -12.0;
        }

        // Fall, and slide along the tiles.
        velocity.y += 0.5;
        (hero, velocity) = move_point(hero, velocity, &grown);

        // Show where the hero would land.
        let down = vec2(0.0, 480.0);
        if let Some(hit) = first_hit(hero, down, &grown) {
            canvas.rect(Rect::around(hero + down * hit.time, SIZE), false, GREY);
        }

        // Draw the tiles.
        for &tile in &tiles {
            canvas.rect(tile, true, BLUE);
        }

        // Keep the coins that the hero has not reached.
        let mut left = Vec::new();
        for coin in coins {
            if coin.distance(hero) > 24.0 {
                canvas.circle(Circle::new(coin, 8.0), true, PURPLE);
                left.push(coin);
            }
        }
        coins = left;
        canvas.text(vec2(250.0, 48.0), &format!("Coins left: {}", coins.len()), 10.0, INK);

        // Show the picture.
        canvas.rect(Rect::around(hero, SIZE), true, ORANGE);
        window.update_with_buffer(canvas.pixels(), 640, 480).unwrap();
    }
}
