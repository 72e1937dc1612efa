//! Blast your way down to three gems. The arrow keys fly, and Space throws a bomb.

use canvas::colour::*;
use canvas::*;
use minifb::{Key, Window, WindowOptions};
use pong_mixed::bounce;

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

/// `rows[y][x]` is true where the pixel is solid.
struct Mask {
    width: i32,
    height: i32,
    rows: Vec<Vec<bool>>,
}

fn is_solid(mask: &Mask, x: i32, y: i32) -> bool {
    let is_inside = 0 <= x && x < mask.width && 0 <= y && y < mask.height;
    is_inside && mask.rows[y as usize][x as usize]
}

fn empty(width: i32, height: i32) -> Mask {
    Mask { width, height, rows: vec![vec![false; width as usize]; height as usize] }
}

/// Paints each solid pixel, with the mask's top left at (x, y).
fn draw(canvas: &mut Canvas, mask: &Mask, x: i32, y: i32, colour: Colour) {
    for row in 0..mask.height {
        for column in 0..mask.width {
            if is_solid(mask, column, row) {
                let pixel = Rect::new((x + column) as f32, (y + row) as f32, 1.0, 1.0);
                canvas.fill_rect(pixel, colour);
            }
        }
    }
}

/// A sprite that is typed out, with `#` for a solid pixel.
fn sprite(lines: &[&str]) -> Mask {
    let mut mask = empty(lines[0].len() as i32, lines.len() as i32);
    for (y, line) in lines.iter().enumerate() {
        for (x, letter) in line.chars().enumerate() {
            mask.rows[y][x] = letter == '#';
        }
    }
    mask
}

/// Every pixel whose middle is within the radius.
fn disc(radius: usize) -> Mask {
    let mut mask = empty(2 * radius as i32, 2 * radius as i32);
    for y in 0..2 * radius {
        for x in 0..2 * radius {
            let from_center = vec2(x as f32, y as f32) + 0.5 - radius as f32;
            mask.rows[y][x] = from_center.length() < radius as f32;
        }
    }
    mask
}

/// The pixels of the ground that the mover covers, when its top left is at (x, y).
fn shared(mover: &Mask, x: i32, y: i32, ground: &Mask) -> Vec<(i32, i32)> {
    let (left, right) = (x.max(0), (x + mover.width).min(ground.width));
    let (top, bottom) = (y.max(0), (y + mover.height).min(ground.height));
    let mut pixels = Vec::new();
    for row in top..bottom {
        for column in left..right {
            if is_solid(ground, column, row) && is_solid(mover, column - x, row - y) {
                pixels.push((column, row));
            }
        }
    }
    pixels
}

/// The way in which the mover's overlap shrinks fastest.
fn normal(mover: &Mask, x: i32, y: i32, ground: &Mask) -> Vec2 {
    let left = shared(mover, x - 1, y, ground).len() as f32;
    let right = shared(mover, x + 1, y, ground).len() as f32;
    let up = shared(mover, x, y - 1, ground).len() as f32;
    let down = shared(mover, x, y + 1, ground).len() as f32;
    vec2(left - right, up - down).normalize_or(vec2(0.0, -1.0))
}

fn main() {
    let mut window = Window::new("My game", 640, 480, WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let mut canvas = Canvas::new(640, 480, 4.0);

    // Make the ground. Two waves add up to hills.
    let mut ground = empty(160, 120);
    for x in 0..160 {
        let top = 70.0 + 8.0 * (x as f32 / 14.0).sin() + 2.0 * (x as f32 / 5.0).sin();
        for y in top as usize..120 {
            ground.rows[y][x] = true;
        }
    }

    // Make the ship.
    let ship = sprite(&["...###...", "..#####..", "#########", "#########", ".#.....#."]);
    let (mut x, mut y) = (76, 20);

    // Make the bomb and its blast. The fuse counts down, and is 0 when there is no bomb.
    let (bomb, blast) = (disc(2), disc(13));
    let (mut place, mut velocity, mut fuse) = (Vec2::ZERO, Vec2::ZERO, 0);

    // Bury the gems.
    let gem = sprite(&[".###.", "#####", ".###.", "..#.."]);
    let mut gems = vec![(24, 100), (72, 108), (132, 96)];

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // Draw the ground.
        draw(&mut canvas, &ground, 0, 0, BLUE);

        // Fly one pixel on x, and then one on y, unless that would share a pixel with the ground.
        let way = arrows(&window);
        let new_x = (x + way.x as i32).clamp(0, 160 - ship.width);
        if shared(&ship, new_x, y, &ground).is_empty() {
            x = new_x;
        }
        let new_y = (y + way.y as i32).clamp(0, 120 - ship.height);
        if shared(&ship, x, new_y, &ground).is_empty() {
            y = new_y;
        }
        draw(&mut canvas, &ship, x, y, ORANGE);

        // Throw a bomb from inside the ship, the way that it is flying.
        if fuse == 0 && window.is_key_down(Key::Space) {
            (place, velocity, fuse) = (vec2(x as f32 + 3.0, y as f32), way * 0.6, 90);
        }

        // The bomb falls, by no more than a pixel. If the new place is blocked, it bounces instead.
        if fuse > 10 {
            velocity = (velocity + vec2(0.0, 0.04)).clamp_length_max(1.0);
            let next = place + velocity;
            let (column, row) = (next.x.floor() as i32, next.y.floor() as i32);
            if shared(&bomb, column, row, &ground).is_empty() {
                place = next;
            } else {
                velocity = bounce(velocity, normal(&bomb, column, row, &ground)) * 0.5;
            }
            draw(&mut canvas, &bomb, place.x.floor() as i32, place.y.floor() as i32, INK);
        }

        // Burn the fuse.
        fuse = (fuse - 1).max(0);

        // The blast rubs out the ground that it covers. A ship that it covers goes back to the start.
        if fuse > 0 && fuse < 10 {
            let (left, top) = (place.x as i32 - 11, place.y as i32 - 11);
            for (column, row) in shared(&blast, left, top, &ground) {
                ground.rows[row as usize][column as usize] = false;
            }
            if !shared(&ship, x - left, y - top, &blast).is_empty() {
                (x, y) = (76, 20);
            }
            draw(&mut canvas, &blast, left, top, PURPLE);
        }

        // Keep the gems that the ship has not touched.
        gems.retain(|&(left, top)| shared(&ship, x - left, y - top, &gem).is_empty());
        for &(left, top) in &gems {
            draw(&mut canvas, &gem, left, top, YELLOW);
        }
        if gems.is_empty() {
            canvas.text(vec2(50.0, 45.0), "You win!", 6.0, GREEN);
        }

        // Show the picture.
        window.update_with_buffer(canvas.pixels(), 640, 480).unwrap();
    }
}
