//! Barge through a crowd, and paint every ball that you touch.
//! The arrow keys push the orange ball. Hold Space to test all pairs.

use canvas::colour::*;
use canvas::*;
use minifb::{Key, Window, WindowOptions};

use circle::{circle_contact, circles_overlap};

use std::time::Instant;

const COLUMNS: usize = 40;
const ROWS: usize = 25;
const RADIUS: f32 = 4.0;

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

/// Every pair that overlaps, found by testing each ball against all those before it.
fn all_pairs(balls: &[Circle]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (index, &ball) in balls.iter().enumerate() {
        for (other, &earlier) in balls[..index].iter().enumerate() {
            if circles_overlap(earlier, ball) {
                pairs.push((other, index));
            }
        }
    }
    pairs
}

/// Every pair that overlaps, found with a grid. No ball may be wider than a `cell`.
fn grid_pairs(balls: &[Circle], cell: f32) -> Vec<(usize, usize)> {
    // The whole cells, and 3 more: one for the part that is left, and a spare at each end.
    let columns = (640.0 / cell) as usize + 3;
    let rows = (480.0 / cell) as usize + 3;
    let mut cells: Vec<Vec<usize>> = vec![Vec::new(); columns * rows];
    let mut pairs = Vec::new();
    for (index, &ball) in balls.iter().enumerate() {
        let column = (ball.center.x.clamp(0.0, 640.0) / cell) as usize + 1;
        let row = (ball.center.y.clamp(0.0, 480.0) / cell) as usize + 1;
        for y in [row - 1, row, row + 1] {
            for x in [column - 1, column, column + 1] {
                for &other in &cells[y * columns + x] {
                    if circles_overlap(balls[other], ball) {
                        pairs.push((other, index));
                    }
                }
            }
        }
        cells[row * columns + column].push(index);
    }
    pairs
}

/// The velocities of two equal balls after they meet. `normal` is the first one's way out.
fn exchange(a: Vec2, b: Vec2, normal: Vec2) -> (Vec2, Vec2) {
    let closing = b.dot(normal) - a.dot(normal);
    if closing <= 0.0 {
        return (a, b); // They are parting already.
    }
    (a + normal * closing, b - normal * closing)
}

fn main() {
    let mut window = Window::new("My game", 640, 480, WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let mut canvas = Canvas::new(640, 480, 1.0);

    // Line the crowd up, with a different velocity for each ball.
    let (mut balls, mut velocities) = (Vec::new(), Vec::new());
    for index in 0..COLUMNS * ROWS {
        let place = vec2((index % COLUMNS) as f32 + 0.5, (index / COLUMNS) as f32 + 0.5);
        balls.push(Circle::new(place * vec2(640.0 / COLUMNS as f32, 480.0 / ROWS as f32), RADIUS));
        velocities.push(vec2((index as f32).cos(), (index as f32).sin()) * 0.5);
    }
    balls[0].center = vec2(320.0, 230.0);
    let mut colours = vec![BLUE.faded(0.5); balls.len()];
    let mut painted = 0;

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // Push ball 0, which is yours.
        velocities[0] += arrows(&window) * 0.3;

        // Move every ball, and turn it back at the edges.
        for index in 0..balls.len() {
            let wanted = balls[index].center + velocities[index];
            balls[index].center = wanted.clamp(Vec2::ZERO, vec2(640.0, 480.0));
            if balls[index].center.x != wanted.x {
                velocities[index].x *= -0.5;
            }
            if balls[index].center.y != wanted.y {
                velocities[index].y *= -0.5;
            }
            canvas.fill_circle(balls[index], colours[index]);
        }
        canvas.circle(Circle::new(balls[0].center, 9.0), true, ORANGE);

        // Find the pairs, and time it.
        let start = Instant::now();
        let slow = window.is_key_down(Key::Space);
        let pairs = if slow { all_pairs(&balls) } else { grid_pairs(&balls, 2.0 * RADIUS) };
        let ms = start.elapsed().as_secs_f32() * 1000.0;
        canvas.label(vec2(0.0, 0.0), Vec2::ONE, &format!("Search: {ms:.1} ms"), INK);

        // Bounce each pair.
        for &(a, b) in &pairs {
            if let Some(contact) = circle_contact(balls[a], balls[b]) {
                balls[a].center += contact.normal * contact.depth / 2.0;
                balls[b].center -= contact.normal * contact.depth / 2.0;
                (velocities[a], velocities[b]) =
                    exchange(velocities[a], velocities[b], contact.normal);
            }
        }

        // Paint the balls that yours has touched.
        for &(a, b) in &pairs {
            if a == 0 && colours[b] != GREEN {
                colours[b] = GREEN;
                painted += 1;
            }
        }
        canvas.label(vec2(640.0, 0.0), vec2(-1.0, 1.0), &format!("Painted: {painted}"), INK);

        // Show the picture.
        window.update_with_buffer(canvas.pixels(), 640, 480).unwrap();
    }
}
