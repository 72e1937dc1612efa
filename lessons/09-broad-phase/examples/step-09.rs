//! Barge through a crowd, and paint every ball that you touch.
//! The arrow keys push the orange ball. Hold Space to test all pairs.

use canvas::colour::*;
use canvas::*;
use minifb::{Key, Window, WindowOptions};

use circle::{circle_contact, circles_overlap};

use std::time::Instant;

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
    for b in 0..balls.len() {
        for a in 0..b {
            if circles_overlap(balls[a], balls[b]) {
                pairs.push((a, b));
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
    for b in 0..balls.len() {
        let column = (balls[b].center.x.clamp(0.0, 640.0) / cell) as usize + 1;
        let row = (balls[b].center.y.clamp(0.0, 480.0) / cell) as usize + 1;
        for y in [row - 1, row, row + 1] {
            for x in [column - 1, column, column + 1] {
                for &a in &cells[y * columns + x] {
                    if circles_overlap(balls[a], balls[b]) {
                        pairs.push((a, b));
                    }
                }
            }
        }
        cells[row * columns + column].push(b);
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

    // Line up 25 rows of 40 balls, each heading a different way.
    let mut balls = Vec::new();
    let mut velocities = Vec::new();
    let mut colours = Vec::new();
    for row in 0..25 {
        for column in 0..40 {
            let place = vec2(8.0 + 16.0 * column as f32, 12.0 + 19.0 * row as f32);
            let angle = balls.len() as f32;
            balls.push(Circle::new(place, RADIUS));
            velocities.push(vec2(angle.cos(), angle.sin()) * 0.5);
            colours.push(BLUE.faded(0.5)); // Pale blue.
        }
    }
    balls[0].center = vec2(320.0, 230.0);

    // Start the score.
    let mut painted = 0;

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // Push ball 0, which is yours.
        velocities[0] += arrows(&window) * 0.3;

        // Move every ball, and turn it back from an edge at half speed.
        for index in 0..balls.len() {
            let wanted = balls[index].center + velocities[index];
            balls[index].center = wanted.clamp(Vec2::ZERO, vec2(640.0, 480.0));
            if balls[index].center.x != wanted.x {
                velocities[index].x *= -0.5;
            }
            if balls[index].center.y != wanted.y {
                velocities[index].y *= -0.5;
            }
        }

        // Draw the balls, with a ring round yours.
        for index in 0..balls.len() {
            canvas.fill_circle(balls[index], colours[index]);
        }
        canvas.circle(Circle::new(balls[0].center, 9.0), true, ORANGE);

        // Find the pairs, and time it.
        let start = Instant::now();
        let slow = window.is_key_down(Key::Space);
        let pairs = if slow { all_pairs(&balls) } else { grid_pairs(&balls, 2.0 * RADIUS) };
        let ms = start.elapsed().as_secs_f32() * 1000.0;
        canvas.label(vec2(0.0, 0.0), vec2(1.0, 1.0), &format!("Search: {ms:.1} ms"), INK);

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
