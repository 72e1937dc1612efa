//! Find five gems among 20,000 walls. The arrow keys walk, and with Space they shove.

use aabb::boxes_overlap;
use canvas::colour::*;
use canvas::*;
use minifb::{Key, Window, WindowOptions};
use swept_shapes::plain::{grow, in_and_out, move_point};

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

/// A number from 0 to 1 that looks random. Each one stirs `seed` for the next.
fn random(seed: &mut u64) -> f32 {
    *seed = *seed * 48271 % 2147483647;
    *seed as f32 / 2147483647.0
}

/// Most walls are specks, but a few are thousands long. None is left where the hero starts.
pub fn new_walls(seed: &mut u64) -> Vec<Rect> {
    let clearing = Rect::around(vec2(5000.0, 5000.0), vec2(60.0, 60.0));
    let mut walls = Vec::new();
    for i in 0..20_000 {
        let place = vec2(random(seed), random(seed)) * 10_000.0;
        let length = 8.0 / (random(seed) + 0.004);
        let size = if i % 2 == 0 { vec2(length, 8.0) } else { vec2(8.0, length) };
        if !boxes_overlap(Rect::around(place, size), clearing) {
            walls.push(Rect::around(place, size));
        }
    }
    walls
}

struct Node {
    /// The box round everything that is under this node.
    bounds: Rect,
    /// Two smaller nodes, or none for a leaf.
    children: Vec<Node>,
    /// In a leaf, which box of the list it is.
    number: usize,
}

/// The smallest box that holds both.
fn around(a: Rect, b: Rect) -> Rect {
    Rect { min: a.min.min(b.min), max: a.max.max(b.max) }
}

/// A tree of the boxes that have these numbers.
fn build(boxes: &[Rect], mut numbers: Vec<usize>) -> Node {
    let mut bounds = boxes[numbers[0]];
    for &number in &numbers {
        bounds = around(bounds, boxes[number]);
    }
    if numbers.len() == 1 {
        return Node { bounds, children: Vec::new(), number: numbers[0] };
    }
    let axis = if bounds.size().x >= bounds.size().y { Vec2::X } else { Vec2::Y };
    let along = |number: usize| boxes[number].center().dot(axis);
    numbers.sort_by(|&a, &b| along(a).total_cmp(&along(b)));
    let second_half = numbers.split_off(numbers.len() / 2);
    let children = vec![build(boxes, numbers), build(boxes, second_half)];
    Node { bounds, children, number: 0 }
}

/// Adds the number of each box that touches `area` to `found`.
fn touching(node: &Node, area: Rect, found: &mut Vec<usize>) {
    if !boxes_overlap(node.bounds, area) {
        return; // Nothing under this node can touch it either.
    }
    if node.children.is_empty() {
        found.push(node.number);
    }
    for child in &node.children {
        touching(child, area, found);
    }
}

/// When the path reaches a box: 0 if it starts inside, and infinity if it misses.
fn time_to_reach(rect: Rect, path: Segment) -> f32 {
    let motion = path.end - path.start;
    let (x_in, x_out) = in_and_out(path.start.x, motion.x, rect.min.x, rect.max.x);
    let (y_in, y_out) = in_and_out(path.start.y, motion.y, rect.min.y, rect.max.y);
    let time = x_in.max(y_in).max(0.0);
    if time <= x_out.min(y_out) { time } else { f32::INFINITY }
}

/// The time at which the path first touches a box, or `best` if that is no later.
fn first_touch(node: &Node, path: Segment, mut best: f32) -> f32 {
    let time = time_to_reach(node.bounds, path);
    if time >= best {
        return best; // Whatever is in there comes too late.
    }
    if node.children.is_empty() {
        return time;
    }
    for child in &node.children {
        best = first_touch(child, path, best);
    }
    best
}

/// Makes every node fit again, after the boxes have moved.
fn refit(node: &mut Node, boxes: &[Rect]) {
    if node.children.is_empty() {
        node.bounds = boxes[node.number];
    } else {
        refit(&mut node.children[0], boxes);
        refit(&mut node.children[1], boxes);
        node.bounds = around(node.children[0].bounds, node.children[1].bounds);
    }
}

/// The numbers of the boxes that touch `area`.
fn search(tree: &Node, area: Rect) -> Vec<usize> {
    let mut found = Vec::new();
    touching(tree, area, &mut found);
    found
}

fn main() {
    let mut window = Window::new("My game", 640, 480, WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let mut canvas = Canvas::new(640, 480, 1.0);

    // Make the walls, and their tree.
    let mut seed = 15;
    let mut walls = new_walls(&mut seed);
    let mut tree = build(&walls, (0..walls.len()).collect());

    // Make the hero, in the middle of the world.
    let (mut hero, size) = (vec2(5000.0, 5000.0), vec2(14.0, 14.0));

    // Hide the first gem.
    let mut gem = hero + vec2(400.0, -200.0);
    let (mut gems, mut frames) = (0, 0);

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // Say where the hero wants to go.
        let mut motion = arrows(&window) * 4.0;

        // Shoving is slow. It moves the walls that are in the way, so the tree must be refitted.
        if window.is_key_down(Key::Space) {
            motion /= 2.0;
            for number in search(&tree, Rect::around(hero + motion, size)) {
                walls[number] = walls[number].shifted(motion);
            }
            refit(&mut tree, &walls);
        }

        // Move the hero among the few walls that are near it.
        let mut grown = Vec::new();
        for number in search(&tree, Rect::around(hero, size).grown(5.0)) {
            grown.push(grow(walls[number], size));
        }
        hero = move_point(hero, motion, &grown).0;

        // Keep the hero in the middle of the window.
        let view = Rect::around(hero, vec2(640.0, 480.0));
        let whole_window = canvas.look(Rect::new(0.0, 0.0, 640.0, 480.0), view.min, 1.0);

        // Shine a lamp, made of 60 rays.
        for i in 0..60 {
            let way = Vec2::from_angle((6.0 * i as f32).to_radians());
            let ray = Segment::new(hero, hero + way * 240.0);
            canvas.line(hero, ray.at(first_touch(&tree, ray, 1.0)), 1.5, YELLOW);
        }

        // Draw the walls that are in view, and the hero.
        for number in search(&tree, view) {
            canvas.fill_rect(walls[number], BLUE);
        }
        canvas.fill_rect(Rect::around(hero, size), ORANGE);

        // An arrow points to the gem. Reach it, and the next is hidden 600 away.
        let way = (gem - hero).normalize_or_zero();
        canvas.arrow(hero + way * 16.0, hero + way * 40.0, 3.0, PURPLE);
        canvas.fill_circle(Circle::new(gem, 10.0), GREEN);
        if hero.distance(gem) < 24.0 {
            gem += Vec2::from_angle(random(&mut seed) * 6.3) * 600.0;
            gems += 1;
        }

        // Go back to the window's own places.
        canvas.restore(whole_window);

        // The stopwatch runs until there are five.
        if gems < 5 {
            frames += 1;
        } else {
            canvas.text(vec2(200.0, 180.0), "You win!", 24.0, GREEN);
        }
        canvas.fill_rect(Rect::new(0.0, 0.0, 640.0, 30.0), PANEL);
        canvas.text(vec2(8.0, 3.0), &format!("{gems} of 5 gems, {} s", frames / 60), 11.0, INK);

        // Show the picture.
        window.update_with_buffer(canvas.pixels(), 640, 480).unwrap();
    }
}
