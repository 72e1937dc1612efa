//! Reach the gold with the arrow keys, and keep out of the guards' lights.

use canvas::colour::*;
use canvas::*;
use minifb::{Key, Window, WindowOptions};
use swept_shapes::plain::{grow, move_point};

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

const MAP: [&str; 14] = [
    "########################",
    "#....#.........#.......#",
    "#....#.........#.......#",
    "#....#..##.##..#..###..#",
    "#.......#...#.....#....#",
    "#.......#...#.....#....#",
    "#....#..#####..#..###..#",
    "#....#.........#.......#",
    "######.........#.......#",
    "#....####..#######..####",
    "#..........#...........#",
    "#..##......#...##..##..#",
    "#..........#...........#",
    "########################",
];

struct TileMap {
    rows: Vec<&'static str>,
}

impl TileMap {
    fn tile_size(&self) -> f32 {
        40.0
    }

    /// Everything outside the map is empty.
    fn is_solid(&self, column: i32, row: i32) -> bool {
        let is_inside = column >= 0 && row >= 0 && row < self.rows.len() as i32;
        is_inside && self.rows[row as usize].chars().nth(column as usize) == Some('#')
    }

    fn tile(&self, column: i32, row: i32) -> Rect {
        let size = self.tile_size();
        Rect::new(column as f32 * size, row as f32 * size, size, size)
    }
}

/// The column that holds an x, or the row that holds a y.
fn cell(place: f32, size: f32) -> i32 {
    (place / size).floor() as i32
}

/// The solid tiles under a box.
fn solids_in(area: Rect, map: &TileMap) -> Vec<Rect> {
    let size = map.tile_size();
    let mut solids = Vec::new();
    for row in cell(area.min.y, size)..=cell(area.max.y, size) {
        for column in cell(area.min.x, size)..=cell(area.max.x, size) {
            if map.is_solid(column, row) {
                solids.push(map.tile(column, row));
            }
        }
    }
    solids
}

/// On one axis: when does a ray reach the far side of column, or row, `number`?
fn time_to_leave(start: f32, motion: f32, number: i32, size: f32) -> f32 {
    if motion == 0.0 {
        return f32::INFINITY; // Never.
    }
    let line = if motion > 0.0 { number + 1 } else { number };
    (line as f32 * size - start) / motion
}

/// The time at which the path first enters a solid tile.
fn cast_ray(path: Segment, map: &TileMap) -> Option<f32> {
    let (motion, size) = (path.end - path.start, map.tile_size());
    let mut column = cell(path.start.x, size);
    let mut row = cell(path.start.y, size);
    let mut time = 0.0;
    while time <= 1.0 {
        if map.is_solid(column, row) {
            return Some(time);
        }
        let time_x = time_to_leave(path.start.x, motion.x, column, size);
        let time_y = time_to_leave(path.start.y, motion.y, row, size);
        if time_x < time_y {
            column += motion.x.signum() as i32;
        } else {
            row += motion.y.signum() as i32;
        }
        time = time_x.min(time_y);
    }
    None
}

/// Roughly what can be seen from `eye`, as far as `rim`: the eye, and the end of each ray.
fn fan(eye: Vec2, rim: Segment, rays: usize, map: &TileMap) -> Vec<Vec2> {
    let mut corners = vec![eye];
    for i in 0..rays {
        let ray = Segment::new(eye, rim.at(i as f32 / (rays - 1) as f32));
        if let Some(time) = cast_ray(ray, map) {
            corners.push(ray.at(time));
        } else {
            corners.push(ray.end);
        }
    }
    corners
}

/// Is the target in the beam, with no tile in the way? `torch` has length 1.
fn sees(eye: Vec2, torch: Vec2, target: Vec2, map: &TileMap) -> bool {
    let along = (target - eye).dot(torch);
    let across = (target - eye).dot(torch.perp());
    let is_in_beam = along < 160.0 && across.abs() < along / 2.0;
    is_in_beam && cast_ray(Segment::new(eye, target), map).is_none()
}

struct Guard {
    place: Vec2,
    heading: Vec2,
    torch: Vec2,
}

fn main() {
    let mut window = Window::new("My game", 640, 480, WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let mut canvas = Canvas::new(640, 480, 1.0);

    // Make the map, and the hero.
    let map = TileMap { rows: MAP.to_vec() };
    let (start, size) = (vec2(100.0, 100.0), vec2(20.0, 20.0));
    let mut hero = start;

    // Make the guards.
    let mut guards = Vec::new();
    for place in [vec2(260.0, 60.0), vec2(660.0, 60.0), vec2(500.0, 420.0)] {
        guards.push(Guard { place, heading: Vec2::X, torch: Vec2::X });
    }

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // Move the hero among the few tiles that are near it.
        let mut grown = Vec::new();
        for tile in solids_in(Rect::around(hero, size).grown(4.0), &map) {
            grown.push(grow(tile, size));
        }
        hero = move_point(hero, arrows(&window) * 3.0, &grown).0;

        // A hero who is seen goes back to the start.
        for guard in &guards {
            if sees(guard.place, guard.torch, hero, &map) {
                hero = start;
            }
        }

        // Follow the hero with the camera, and draw only the tiles that are in view.
        let screen = Rect::new(0.0, 0.0, 640.0, 480.0);
        let camera = (hero - vec2(320.0, 240.0)).clamp(Vec2::ZERO, vec2(320.0, 80.0));
        let whole_window = canvas.look(screen, camera, 1.0);
        for tile in solids_in(screen.shifted(camera), &map) {
            canvas.rect(tile, true, BLUE);
        }

        // Each guard walks on, and turns right when there is a wall just ahead.
        for guard in &mut guards {
            let feeler = Segment::new(guard.place, guard.place + guard.heading * 20.0);
            if cast_ray(feeler, &map).is_some() {
                guard.heading = guard.heading.perp();
            }
            guard.place += guard.heading;
            canvas.circle(Circle::new(guard.place, 12.0), true, PURPLE);
        }

        // Each torch swings round after its guard, and lights a fan.
        for guard in &mut guards {
            guard.torch = (guard.torch + guard.heading * 0.05).normalize();
            let (far, aside) = (guard.place + guard.torch * 160.0, guard.torch.perp() * 80.0);
            let light = fan(guard.place, Segment::new(far - aside, far + aside), 80, &map);
            canvas.fill_polygon(&light, YELLOW.faded(0.6));
        }

        // Draw the hero and the gold. Then go back to the window's own places.
        let gold = Circle::new(vec2(720.0, 460.0), 22.0);
        canvas.fill_circle(gold, YELLOW);
        canvas.rect(Rect::around(hero, size), true, ORANGE);
        canvas.restore(whole_window);

        // At the gold, the guards give up.
        if hero.distance(gold.center) < gold.radius || guards.is_empty() {
            guards.clear();
            canvas.text(vec2(200.0, 180.0), "You win!", 24.0, GREEN);
        }

        // Show the picture.
        window.update_with_buffer(canvas.pixels(), 640, 480).unwrap();
    }
}
