//! Try to leave the room. The arrow keys run, Space dashes, and S slows the frames.

use canvas::colour::*;
use canvas::*;
use minifb::{Key, Window, WindowOptions};

use std::time::{Duration, Instant};

/// The way that the arrow keys point. Each of x and y is -1, 0 or 1.
fn arrows(window: &Window) -> Vec2 {
    let mut way = vec2(0.0, 0.0);
    if window.is_key_down(Key::Left) {
        way.x -= 1.0;
    }
    if window.is_key_down(Key::Right) {
        way.x += 1.0;
    }
    if window.is_key_down(Key::Up) {
        way.y -= 1.0;
    }
    if window.is_key_down(Key::Down) {
        way.y += 1.0;
    }
    way
}

/// Which side of the line is the point on? Positive is right, negative is left, zero is on it.
fn side(line: Segment, point: Vec2) -> f32 {
    let along = line.end - line.start;
    let to_point = point - line.start;
    along.x * to_point.y - along.y * to_point.x
}

/// The time, from 0 to 1, at which the path crosses the wall.
fn first_touch(path: Segment, wall: Segment) -> Option<f32> {
    let before = side(wall, path.start);
    let after = side(wall, path.end);
    if before * after > 0.0 || before == after {
        return None; // The path stays on one side of the wall, or runs along it.
    }
    if side(path, wall.start) * side(path, wall.end) > 0.0 {
        return None; // The wall is all on one side of the path.
    }
    Some(before / (before - after))
}

/// The first wall along the path, whatever order the walls are listed in.
fn nearest_hit(path: Segment, walls: &[Segment]) -> Option<Hit> {
    let mut nearest = None;
    let mut soonest = 2.0; // Later than any hit can be.
    for &wall in walls {
        let Some(time) = first_touch(path, wall) else { continue };
        if time < soonest {
            let right = (wall.end - wall.start).perp().normalize();
            let normal = if side(wall, path.start) > 0.0 { right } else { -right };
            nearest = Some(Hit { time, normal });
            soonest = time;
        }
    }
    nearest
}

/// The gap kept from a wall: too small to see, but far wider than any rounding.
const SKIN: f32 = 0.01;

/// Where a point ends up when it tries to move, sliding along any walls that it meets.
fn slide(from: Vec2, motion: Vec2, walls: &[Segment]) -> Vec2 {
    let mut position = from;
    let mut rest = motion;
    for _ in 0..4 {
        let path = Segment::new(position, position + rest);
        let Some(hit) = nearest_hit(path, walls) else { return path.end };

        // Stop just short of the wall.
        let stop = path.at(hit.time) + hit.normal * SKIN;
        if nearest_hit(Segment::new(position, stop), walls).is_none() {
            position = stop; // Never take a step that you have not tested.
        }

        // Keep the part of the rest that runs along the wall.
        let along = hit.normal.perp();
        rest = along * rest.dot(along) * (1.0 - hit.time);

        // Never slide backwards.
        if rest.dot(motion) <= 0.0 {
            break;
        }
    }
    position
}

fn main() {
    let mut window = Window::new("My game", 640, 480, WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let mut canvas = Canvas::new(640, 480, 1.0);

    // Make the hero, and a room with a wall from each corner to the next.
    let mut hero = vec2(140.0, 240.0);
    let xs = [40.0, 300.0, 340.0, 420.0, 600.0, 420.0, 620.0, 100.0];
    let ys = [120.0, 40.0, 180.0, 50.0, 120.0, 300.0, 440.0, 420.0];
    let mut walls = Vec::new();
    for i in 0..8 {
        let next = (i + 1) % 8;
        walls.push(Segment::new(vec2(xs[i], ys[i]), vec2(xs[next], ys[next])));
    }

    // Put a coin in each corner.
    let mut coins = Vec::new();
    for wall in &walls {
        coins.push(wall.start);
    }

    // Start the clock.
    let mut last_frame = Instant::now();

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // While S is down, play the part of a slow computer.
        if window.is_key_down(Key::S) {
            std::thread::sleep(Duration::from_millis(125));
        }

        // Measure how long the last frame took, in seconds.
        let now = Instant::now();
        let mut dt = (now - last_frame).as_secs_f32();
        last_frame = now;

        // Never believe a very long frame.
        dt = dt.min(0.25);

        // Shine a beam at the mouse, as far as the first wall.
        if let Some((x, y)) = window.get_mouse_pos(minifb::MouseMode::Discard) {
            let beam = Segment::new(hero, vec2(x, y));
            let mut end = beam.end;
            if let Some(hit) = nearest_hit(beam, &walls) {
                end = beam.at(hit.time);
                canvas.arrow(end, end + hit.normal * 30.0, 2.0, GREEN);
            }
            canvas.line(hero, end, 2.0, PURPLE);
        }

        // Move the hero. A dash is a thousand times faster than a run.
        let speed = if window.is_key_down(Key::Space) { 240000.0 } else { 240.0 };
        hero = slide(hero, arrows(&window) * speed * dt, &walls);

        // Keep the coins that the hero has not reached.
        let mut left = Vec::new();
        for coin in coins {
            if coin.distance(hero) > 12.0 {
                canvas.dot(coin, 8.0, YELLOW);
                left.push(coin);
            }
        }
        coins = left;
        canvas.text(vec2(12.0, 8.0), &format!("Coins left: {}", coins.len()), 12.0, INK);

        // Draw the room and the hero.
        for wall in &walls {
            canvas.line(wall.start, wall.end, 2.0, BLUE);
        }
        canvas.dot(hero, 6.0, ORANGE);

        // Show the picture.
        window.update_with_buffer(canvas.pixels(), 640, 480).unwrap();
    }
}
