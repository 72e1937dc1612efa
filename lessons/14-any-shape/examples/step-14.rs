//! Cut every blue rock, and touch nothing. The arrow keys fly, and Space swings the blade.

use canvas::colour::*;
use canvas::*;
use minifb::{Key, Window, WindowOptions};
use round_movers::plain::nearest_on_segment;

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

/// The corners, turned about `pivot` and then shifted. A positive `angle` is clockwise.
fn moved(corners: &[Vec2], pivot: Vec2, motion: Vec2, angle: f32) -> Vec<Vec2> {
    let mut new = Vec::new();
    for &corner in corners {
        new.push(pivot + Vec2::from_angle(angle).rotate(corner - pivot) + motion);
    }
    new
}

struct Rock {
    corners: Vec<Vec2>,
    radius: f32,
    center: Vec2,
    velocity: Vec2,
}

/// Twelve rocks in a ring. Two in every six are round: a point and a segment, each with a radius.
fn new_rocks() -> Vec<Rock> {
    let kinds = [
        vec![vec2(-24.0, 16.0), vec2(0.0, -26.0), vec2(24.0, 16.0)],
        Rect::around(Vec2::ZERO, vec2(70.0, 12.0)).corners().to_vec(),
        vec![Vec2::ZERO],
        vec![vec2(-30.0, 0.0), vec2(10.0, -18.0), vec2(24.0, 0.0), vec2(10.0, 18.0)],
        Rect::around(Vec2::ZERO, vec2(32.0, 32.0)).corners().to_vec(),
        vec![vec2(-25.0, 0.0), vec2(25.0, 0.0)],
    ];
    let mut rocks = Vec::new();
    for i in 0..12 {
        let way = Vec2::from_angle(0.52 * i as f32);
        let center = vec2(320.0, 240.0) + way * 210.0;
        let corners = moved(&kinds[i % 6], Vec2::ZERO, center, 0.0);
        let radius = if corners.len() < 3 { 12.0 } else { 0.0 };
        rocks.push(Rock { corners, radius, center, velocity: way.perp() * (0.6 + 0.1 * i as f32) });
    }
    rocks
}

/// The corner that lies furthest in a direction.
fn support(corners: &[Vec2], way: Vec2) -> Vec2 {
    let mut best = corners[0];
    for &corner in corners {
        if corner.dot(way) > best.dot(way) {
            best = corner;
        }
    }
    best
}

/// The point between `p` and `q` that is nearest to the origin.
fn nearest_to_origin(p: Vec2, q: Vec2) -> Vec2 {
    if p == q { p } else { nearest_on_segment(Vec2::ZERO, Segment::new(p, q)) }
}

/// Is the origin in the triangle? Seen from there, each side must go round the same way.
fn holds_origin(p: Vec2, q: Vec2, r: Vec2) -> bool {
    let (one, two, three) = (p.perp_dot(q), q.perp_dot(r), r.perp_dot(p));
    one * two > 0.0 && two * three > 0.0
}

/// A length smaller than this is only rounding, for shapes that fit on the screen.
const TINY: f32 = 0.001;

/// The distance between two convex shapes, or 0 if they overlap.
fn convex_distance(a: &[Vec2], b: &[Vec2]) -> f32 {
    let mut p = a[0] - b[0];
    let mut q = p;
    for _ in 0..20 {
        let nearest = nearest_to_origin(p, q);
        let new = support(a, -nearest) - support(b, nearest);
        let at_most = nearest.length();
        let at_least = new.dot(nearest.normalize_or_zero()).max(0.0);
        if at_most - at_least < TINY {
            break;
        }
        if holds_origin(p, q, new) {
            return 0.0;
        }
        if nearest_to_origin(p, new).length() < nearest_to_origin(q, new).length() {
            q = new;
        } else {
            p = new;
        }
    }
    nearest_to_origin(p, q).length()
}

/// The time at which a shape that turns about a moving pivot comes within 0.01 of an obstacle.
fn sweep_turning(
    mover: &[Vec2],
    pivot: Vec2,
    motion: Vec2,
    angle: f32,
    obstacle: &[Vec2],
) -> Option<f32> {
    let mut arm: f32 = 0.0;
    for &corner in mover {
        arm = arm.max(corner.distance(pivot));
    }
    let top_speed = motion.length() + arm * angle.abs();
    let mut time = 0.0;
    while time <= 1.0 {
        let shape = moved(mover, pivot, motion * time, angle * time);
        let gap = convex_distance(&shape, obstacle);
        if gap < 0.01 {
            return Some(time);
        }
        time += gap / top_speed;
    }
    None
}

fn main() {
    let mut window = Window::new("My game", 640, 480, WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let mut canvas = Canvas::new(640, 480, 1.0);

    // Make the rocks.
    let mut rocks = new_rocks();

    // Make the ship.
    let (mut place, mut facing) = (vec2(320.0, 240.0), Vec2::X);

    // Count the frames since the blade was swung.
    let mut since_swing = 100;

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // Each rock drifts and spins, and turns back at the edges of the window.
        for rock in &mut rocks {
            rock.corners = moved(&rock.corners, rock.center, rock.velocity, 0.02);
            rock.center += rock.velocity;
            if rock.center.x < 0.0 || rock.center.x > 640.0 {
                rock.velocity.x = -rock.velocity.x;
            }
            if rock.center.y < 0.0 || rock.center.y > 480.0 {
                rock.velocity.y = -rock.velocity.y;
            }
            if rock.radius > 0.0 {
                let last = rock.corners[rock.corners.len() - 1];
                canvas.line(rock.corners[0], last, 2.0 * rock.radius, PURPLE);
            } else {
                canvas.fill_polygon(&rock.corners, BLUE);
            }
        }

        // Fly the ship. It faces the way that it last went.
        facing = arrows(&window).normalize_or(facing);
        place = (place + arrows(&window) * 3.0).clamp(Vec2::ZERO, vec2(640.0, 480.0));
        let (back, aside) = (place - facing * 9.0, facing.perp() * 9.0);
        let ship = [place + facing * 14.0, back + aside, back - aside];
        canvas.fill_polygon(&ship, ORANGE);

        // Measure the gap to the nearest rock. With no gap left, start again.
        let mut gap: f32 = 999.0;
        for rock in &rocks {
            gap = gap.min(convex_distance(&ship, &rock.corners) - rock.radius);
        }
        canvas.text(vec2(8.0, 8.0), &format!("gap {gap:.0}"), 11.0, INK);
        if gap < TINY {
            (rocks, place) = (new_rocks(), vec2(320.0, 240.0));
        }

        // Space starts a swing.
        since_swing += 1;
        if since_swing > 30 && window.is_key_down(Key::Space) {
            since_swing = 0;
        }

        // While it lasts, the blade cuts from left to right in every frame. Round rocks are safe.
        if since_swing < 8 {
            let blade = [place, place - facing.perp() * 60.0];
            rocks.retain(|rock| {
                rock.radius > 0.0
                    || sweep_turning(&blade, place, Vec2::ZERO, 3.0, &rock.corners).is_none()
            });
            for i in 0..=12 {
                let tip = moved(&blade, place, Vec2::ZERO, 0.25 * i as f32)[1];
                canvas.line(place.lerp(tip, 0.3), tip, 2.0, YELLOW);
            }
        }
        if rocks.len() == 4 {
            canvas.text(vec2(200.0, 180.0), "You win!", 24.0, GREEN);
        }

        // Show the picture.
        window.update_with_buffer(canvas.pixels(), 640, 480).unwrap();
    }
}
