//! The lines that put each recipe into lesson 16's game. The book shows them from here.

use canvas::colour::*;
use canvas::*;
use collide::*;
use world::recipes::*;

#[derive(PartialEq)]
enum Key {
    Down,
    Space,
}

struct Window(Vec<Key>);

impl Window {
    fn is_key_down(&self, key: Key) -> bool {
        self.0.contains(&key)
    }
}

#[test]
fn a_hero_crawls_through_the_door_and_pushes_the_crate_with_all_eight_in_the_level() {
    let map = coach::root().join("lessons/16-world/level.tmx");
    let mut level = load_tiled(map, &["ground", "platforms"]).unwrap();
    let (mut hero, mut ground) = (Rect::new(88.0, 328.0, 16.0, 24.0), None);
    let mut canvas = Canvas::new(640, 480, 1.0);

    // ANCHOR: crouch_above
    level.world.add(Rect::new(130.0, 300.0, 40.0, 38.0)); // A low roof.
    // ANCHOR_END: crouch_above
    // ANCHOR: patrol_above
    let (mut enemy, mut enemy_ground) = (Rect::new(1180.0, 330.0, 20.0, 20.0), None);
    let mut enemy_run = 1.0;
    // ANCHOR_END: patrol_above
    // ANCHOR: crate_above
    let wooden_crate = level.world.add(Rect::new(440.0, 320.0, 32.0, 32.0));
    // ANCHOR_END: crate_above
    // ANCHOR: door_above
    let door = level.world.add(Rect::new(200.0, 224.0, 12.0, 128.0));
    // ANCHOR_END: door_above
    // ANCHOR: crumble_above
    let platform = level.world.add(Rect::new(40.0, 300.0, 40.0, 8.0));
    let mut platform_ticks = 0;
    // ANCHOR_END: crumble_above
    // ANCHOR: see_saw_above
    let plank = level.world.add(Rect::new(260.0, 230.0, 120.0, 8.0));
    level.world.change(plank, |solid| solid.pivot = vec2(320.0, 234.0));
    level.world.change(plank, |solid| solid.one_way = true);
    let mut angle = 0.0;
    // ANCHOR_END: see_saw_above
    // ANCHOR: bullet_above
    let mut bullet = Circle::new(hero.center(), 3.0);
    // ANCHOR_END: bullet_above
    // ANCHOR: crowd_above
    let mut crowd = [Circle::new(vec2(300.0, 100.0), 6.0); 30];
    // ANCHOR_END: crowd_above

    let (left, right) = (0.0, 3.0);
    let mut stops = Vec::new();
    for tick in 0..400 {
        let keys = match tick {
            0..50 => vec![],
            50..100 => vec![Key::Down],
            _ => vec![Key::Space],
        };
        let window = Window(keys);
        let step = step_body(hero, vec2(right - left, 4.0), ground, &level.world.only(WALLS));
        (hero, ground) = (step.body, step.ground);
        level.world.advance();

        // ANCHOR: crouch_in
        hero = crouch(hero, window.is_key_down(Key::Down), &level.world);
        // ANCHOR_END: crouch_in
        // ANCHOR: patrol_in
        let walls = level.world.only(WALLS);
        let its_step = step_body(enemy, vec2(enemy_run, 4.0), enemy_ground, &walls);
        (enemy, enemy_ground) = (its_step.body, its_step.ground);
        enemy_run = patrol(its_step, enemy_run, &level.world);
        // ANCHOR_END: patrol_in
        // ANCHOR: crate_in
        push_crate(&mut level.world, wooden_crate, right - left, step.wall);
        // ANCHOR_END: crate_in
        // ANCHOR: door_in
        work_door(&mut level.world, door, window.is_key_down(Key::Space), hero);
        // ANCHOR_END: door_in
        // ANCHOR: crumble_in
        crumble(&mut level.world, platform, &mut platform_ticks, ground);
        // ANCHOR_END: crumble_in
        // ANCHOR: see_saw_in
        see_saw(&mut level.world, plank, &mut angle, step);
        // ANCHOR_END: see_saw_in
        // ANCHOR: bullet_in
        if let Some(number) = fly(&mut bullet, vec2(20.0, 0.0), &level.world) {
            println!("It hit solid {number}.");
            bullet.center = hero.center(); // Fire it again.
        }
        // ANCHOR_END: bullet_in
        // ANCHOR: crowd_in
        chase(&mut crowd, hero.center(), &level.world);
        // ANCHOR_END: crowd_in

        // ANCHOR: patrol_draw
        canvas.fill_rect(enemy, PURPLE);
        // ANCHOR_END: patrol_draw
        // ANCHOR: bullet_draw
        canvas.fill_circle(bullet, INK);
        // ANCHOR_END: bullet_draw
        // ANCHOR: crowd_draw
        for &chaser in &crowd {
            canvas.fill_circle(chaser, GREEN);
        }
        // ANCHOR_END: crowd_draw
        if tick == 49 || tick == 99 {
            stops.push(hero.max.x);
        }
    }
    assert_eq!(stops, [130.0, 200.0], "the roof stops it, and then the door");
    assert!(level.world.solid(wooden_crate).unwrap().bounds().min.x > 544.0);
    assert!(crowd.iter().all(|chaser| chaser.center.x > 320.0), "they fly after it");
    assert!(enemy_ground.is_some() && level.world.solid(platform).is_some());
}

#[test]
fn a_hero_who_jumps_up_through_the_see_saw_lands_on_it_and_tips_it() {
    let (mut world, mut angle) = (World::new(), 0.0);
    let plank = world.add(Rect::new(260.0, 230.0, 120.0, 8.0));
    world.change(plank, |solid| (solid.pivot, solid.one_way) = (vec2(320.0, 234.0), true));
    let (mut hero, mut ground, mut speed_y) = (Rect::new(336.0, 264.0, 16.0, 24.0), None, -9.0);
    for _ in 0..120 {
        let step = step_body(hero, vec2(0.0, speed_y), ground, &world);
        (hero, ground) = (step.body, step.ground);
        speed_y = if ground.is_some() { 0.5 } else { speed_y + 0.5 };
        world.advance();
        see_saw(&mut world, plank, &mut angle, step);
    }
    assert!(ground == Some(plank) && angle > 0.1, "{angle}");
}
