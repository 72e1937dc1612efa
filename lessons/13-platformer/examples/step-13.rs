//! Climb to the flag, with all seven coins. Left and Right run, and Up jumps.

use canvas::colour::*;
use canvas::*;
use hitbox_sweep::{placed, sweep_hitbox};
use minifb::{Key, KeyRepeat, Window, WindowOptions};

struct Solid {
    corners: Vec<Vec2>,
    one_way: bool,
    motion: Vec2,
}

fn block(x: f32, y: f32, width: f32, height: f32, one_way: bool) -> Solid {
    let corners = Rect::new(x, y, width, height).corners().to_vec();
    Solid { corners, one_way, motion: Vec2::ZERO }
}

/// A slope of 50° rises by this much for each 1 along.
const MAX_SLOPE: f32 = 1.192;

fn surface(normal: Vec2) -> &'static str {
    if normal.x.abs() > MAX_SLOPE * normal.y.abs() {
        "wall"
    } else if normal.y < 0.0 {
        "ground"
    } else {
        "ceiling"
    }
}

/// A one-way solid counts only if the body starts outside it, and meets its top.
fn blocks(solid: &Solid, hit: Hit) -> bool {
    !solid.one_way || (hit.time > 0.0 && hit.normal.y < 0.0)
}

/// The gap left after a hit, so that the next sweep starts clear.
const SKIN: f32 = 0.01;

/// Moves the body as far as the first solid, and returns the hit.
fn go(body: &mut Rect, motion: Vec2, solids: &[Solid]) -> Option<Hit> {
    let mut first: Option<Hit> = None;
    for solid in solids {
        let Some(hit) = sweep_hitbox(&body.corners(), motion, &solid.corners) else { continue };
        let is_sooner = first.is_none() || hit.time < first.unwrap().time;
        if is_sooner && blocks(solid, hit) {
            first = Some(hit);
        }
    }
    match first {
        Some(hit) => *body = body.shifted(motion * hit.time + hit.normal * SKIN),
        None => *body = body.shifted(motion),
    }
    first
}

/// Goes down by `speed`, or up if that is negative. Returns "ground", "ceiling" or "air".
fn fall(body: &mut Rect, speed: f32, solids: &[Solid]) -> &'static str {
    let Some(hit) = go(body, vec2(0.0, speed), solids) else { return "air" };
    if surface(hit.normal) != "wall" {
        return surface(hit.normal);
    }
    let rest = vec2(0.0, speed * (1.0 - hit.time));
    let slide = rest - hit.normal * rest.dot(hit.normal);
    if go(body, slide, solids).is_some() && speed > 0.0 { "ground" } else { "air" }
}

/// Goes `run` sideways, and up any ground in the way. Returns the part that a wall blocked.
fn walk(body: &mut Rect, run: f32, solids: &[Solid]) -> f32 {
    let Some(hit) = go(body, vec2(run, 0.0), solids) else { return 0.0 };
    let rest = run * (1.0 - hit.time);
    if surface(hit.normal) != "ground" {
        return rest;
    }
    let uphill = vec2(rest, -rest * hit.normal.x / hit.normal.y);
    let Some(next) = go(body, uphill, solids) else { return 0.0 };
    rest * (1.0 - next.time)
}

/// Puts the body down, if there is ground within reach. Otherwise it stays where it is.
fn stick(body: &mut Rect, reach: f32, solids: &[Solid]) -> bool {
    let mut trial = *body;
    let Some(hit) = go(&mut trial, vec2(0.0, reach), solids) else { return false };
    if surface(hit.normal) != "ground" {
        return false;
    }
    *body = body.shifted(vec2(0.0, trial.min.y - body.min.y));
    true
}

/// Tries up, along and down. It counts only if it ends on ground.
fn step_up(body: &mut Rect, run: f32, height: f32, solids: &[Solid]) {
    let mut trial = *body;
    go(&mut trial, vec2(0.0, -height), solids);
    walk(&mut trial, run, solids);
    if stick(&mut trial, height, solids) {
        *body = trial;
    }
}

/// Moves the solids. One that is just under the feet takes the body with it.
fn ride(body: &mut Rect, solids: &mut [Solid]) {
    let mut carry = Vec2::ZERO;
    for solid in solids.iter_mut() {
        let look = vec2(0.0, solid.motion.length() + 2.0 * SKIN);
        if let Some(hit) = sweep_hitbox(&body.corners(), look, &solid.corners)
            && blocks(solid, hit)
            && solid.motion != Vec2::ZERO
        {
            carry = solid.motion;
        }
        solid.corners = placed(&solid.corners, solid.motion);
    }
    go(body, carry, solids);
}

struct Hero {
    body: Rect,
    speed_y: f32,
    stands: bool,
}

/// Moves the hero for one tick.
fn tick(hero: &mut Hero, run: f32, solids: &[Solid]) {
    // Go sideways.
    let blocked = walk(&mut hero.body, run, solids);

    // A wall may be only a kerb, up to 6 high.
    if hero.stands && blocked != 0.0 {
        step_up(&mut hero.body, blocked, 6.0, solids);
    }

    // On the ground, follow it down slopes and kerbs.
    if hero.stands {
        hero.stands = stick(&mut hero.body, run.abs() * MAX_SLOPE + 6.0, solids);
    }

    // In the air, gravity pulls. Ground ends a fall, and a ceiling ends a jump.
    if !hero.stands {
        hero.speed_y += 0.5;
        let met = fall(&mut hero.body, hero.speed_y, solids);
        hero.stands = met == "ground";
        if met != "air" {
            hero.speed_y = 0.0;
        }
    }
}

fn main() {
    let mut window = Window::new("My game", 640, 480, WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let mut canvas = Canvas::new(640, 480, 1.0);

    // Make the level: two walls, two floors, a kerb, four ledges and a hill.
    let hill = vec![vec2(70.0, 440.0), vec2(130.0, 400.0), vec2(170.0, 400.0), vec2(210.0, 440.0)];
    let mut solids = vec![
        block(-42.0, -200.0, 40.0, 800.0, false),
        block(642.0, -200.0, 40.0, 800.0, false),
        block(0.0, 440.0, 260.0, 40.0, false),
        block(430.0, 440.0, 210.0, 40.0, false),
        block(480.0, 435.0, 160.0, 5.0, false),
        block(130.0, 270.0, 410.0, 16.0, false),
        block(130.0, 120.0, 130.0, 12.0, false),
        block(310.0, 105.0, 100.0, 12.0, false),
        block(470.0, 90.0, 170.0, 12.0, false),
        Solid { corners: hill, one_way: false, motion: Vec2::ZERO },
    ];

    // Add three shelves, a ferry and a lift. All are one-way.
    for y in [380.0, 325.0, 270.0] {
        solids.push(block(540.0, y, 100.0, 6.0, true));
    }
    let (ferry, lift) = (solids.len(), solids.len() + 1);
    solids.push(block(260.0, 440.0, 70.0, 12.0, true));
    solids.push(block(0.0, 270.0, 130.0, 12.0, true));
    let mut ticks = 0;

    // Make the hero.
    let start = Rect::new(22.0, 300.0, 16.0, 24.0);
    let mut hero = Hero { body: start, speed_y: 0.0, stands: false };

    // Count the ticks since the hero stood, and since Up went down.
    let (mut since_ground, mut since_press) = (100, 100);

    // Scatter the coins.
    let mut coins = vec![vec2(150.0, 380.0), vec2(345.0, 410.0), vec2(600.0, 305.0)];
    coins.extend([vec2(360.0, 255.0), vec2(95.0, 170.0), vec2(285.0, 60.0), vec2(440.0, 50.0)]);

    while window.is_open() && !window.is_key_down(Key::Escape) {
        canvas.clear(PAPER);

        // The ferry and the lift go out for 100 ticks, and then back.
        let way = if ticks % 200 < 100 { 1.0 } else { -1.0 };
        ticks += 1;
        solids[ferry].motion = vec2(way, 0.0);
        solids[lift].motion = vec2(0.0, -1.5 * way);
        ride(&mut hero.body, &mut solids);

        // Jump, even if the press is a little late or early.
        let is_pressed = window.is_key_pressed(Key::Up, KeyRepeat::No);
        since_ground = if hero.stands { 0 } else { since_ground + 1 };
        since_press = if is_pressed { 0 } else { since_press + 1 };
        if since_ground <= 6 && since_press <= 6 {
            (hero.speed_y, hero.stands) = (-9.0, false);
            (since_ground, since_press) = (100, 100);
        }

        // Move the hero. After a fall into the pit, start again.
        let left = if window.is_key_down(Key::Left) { 3.0 } else { 0.0 };
        let right = if window.is_key_down(Key::Right) { 3.0 } else { 0.0 };
        tick(&mut hero, right - left, &solids);
        if hero.body.min.y > 480.0 {
            hero = Hero { body: start, speed_y: 0.0, stands: false };
        }

        // Draw the level. A one-way solid is only an outline, and one that moves is purple.
        for solid in &solids {
            let colour = if solid.motion == Vec2::ZERO { BLUE } else { PURPLE };
            canvas.polygon(&solid.corners, !solid.one_way, colour);
        }

        // Keep the coins that the hero has not reached. The flag fills in when they have all gone.
        coins.retain(|coin| coin.distance(hero.body.center()) > 20.0);
        for &coin in &coins {
            canvas.fill_circle(Circle::new(coin, 7.0), YELLOW);
        }
        let flag = [vec2(592.0, 56.0), vec2(612.0, 63.0), vec2(592.0, 70.0), vec2(592.0, 90.0)];
        canvas.polygon(&flag, coins.is_empty(), GREEN);
        if coins.is_empty() && hero.body.min.x > 570.0 && hero.body.max.y < 90.0 {
            canvas.text(vec2(200.0, 180.0), "You win!", 24.0, GREEN);
        }

        // Draw the hero.
        canvas.fill_rect(hero.body, ORANGE);

        // Show the picture.
        window.update_with_buffer(canvas.pixels(), 640, 480).unwrap();
    }
}
