//! Lesson 16: its recipes, its plain ears and its demo.

use crate::tours::tour;
use crate::{open, point, state, tap, wait};
use collide::*;
use player::Random;
use player::host::Key;
use world::plain::{triangles, turn};
use world::recipes::*;

/// Its floor is at y = 0, and is number 0.
fn level(blocks: &[Rect]) -> World {
    let mut world = World::new();
    world.add(Rect::new(0.0, 0.0, 300.0, 10.0));
    blocks.iter().for_each(|&block| _ = world.add(block));
    world
}

fn standing(x: f32, world: &World) -> Step {
    step_body(Rect::new(x, -25.0, 16.0, 24.0), vec2(0.0, 2.0), None, world)
}

fn run(from: Step, speed: f32, world: &World) -> Step {
    step_body(from.body, vec2(speed, 4.0), from.ground, world)
}

#[test]
fn a_crouching_hero_stands_up_only_when_it_is_out_of_the_tunnel() {
    let world = level(&[Rect::new(50.0, -40.0, 50.0, 27.0)]);
    let (mut hero, mut heights) = (standing(30.0, &world), Vec::new());
    for tick in 0..50 {
        hero.body = crouch(hero.body, tick < 10, &world);
        heights.push((hero.body.min.x, hero.body.size().y));
        hero = run(hero, 2.0, &world);
    }
    assert!(heights.iter().all(|&(x, height)| height == if x < 100.0 { 12.0 } else { 24.0 }));
    assert_eq!(hero.body, Rect::new(130.0, -24.0, 16.0, 24.0));
}

#[test]
fn an_enemy_crosses_a_hill_and_turns_at_the_ledge_and_the_wall() {
    let mut world = level(&[Rect::new(20.0, -40.0, 10.0, 40.0)]);
    world.add(&[vec2(100.0, 0.0), vec2(140.0, -40.0), vec2(180.0, 0.0)]);
    let (mut enemy, mut speed, mut turns) = (standing(50.0, &world), 1.0, Vec::new());
    for _ in 0..1100 {
        enemy = run(enemy, speed, &world);
        let next = patrol(enemy, speed, &world);
        turns.extend((next != speed).then_some(enemy.body.min.x.round()));
        speed = next;
    }
    assert_eq!(turns, [285.0, 30.0, 285.0, 30.0]);
}

#[test]
fn a_crate_is_pushed_evenly_off_a_ledge_and_falls() {
    let mut world = level(&[Rect::new(250.0, -20.0, 20.0, 20.0), Rect::new(0.0, 90.0, 900.0, 9.0)]);
    let mut hero = standing(220.0, &world);
    for tick in 0..120 {
        let speed = if hero.body.max.x < 304.0 { 2.0 } else { 0.0 };
        push_crate(&mut world, 1, speed, hero.wall);
        let before = hero;
        hero = run(hero, speed, &world);
        world.advance();
        let pace = hero.body.min.x - before.body.min.x;
        assert!(!(12..55).contains(&tick) || (pace - 1.0).abs() < 0.001, "{tick}: {pace}");
    }
    let landed = world.solid(1).unwrap().bounds();
    assert!(landed.min.x >= 300.0 && (landed.max.y - 90.0).abs() < 0.001, "{landed:?}");
}

#[test]
fn a_door_blocks_opens_and_waits_for_the_doorway_to_be_clear() {
    let mut world = level(&[Rect::new(50.0, -40.0, 8.0, 40.0)]);
    let mut hero = standing(30.0, &world);
    let mut play = |ticks: usize, is_open: bool, speed: f32| {
        for _ in 0..ticks {
            work_door(&mut world, 1, is_open, hero.body);
            hero = run(hero, speed, &world);
        }
        hero.body.min.x
    };
    assert_eq!([play(9, false, 2.0), play(5, true, 2.0), play(9, false, 0.0)], [34.0, 44.0, 44.0]);
    assert_eq!([play(20, false, 2.0), play(30, false, -2.0)], [84.0, 58.0]);
}

#[test]
fn a_platform_crumbles_half_a_second_after_it_is_first_stood_on() {
    let mut world = level(&[Rect::new(300.0, 0.0, 200.0, 10.0)]);
    let (mut hero, mut ticks, mut on_it) = (standing(200.0, &world), 0, 0);
    for _ in 0..100 {
        hero = run(hero, 2.0, &world);
        crumble(&mut world, 1, &mut ticks, hero.ground);
        on_it += usize::from(hero.ground == Some(1));
    }
    assert_eq!((on_it, hero.ground, world.solid(1)), (31, None, None));
}

#[test]
fn a_see_saw_tips_with_the_hero_on_it_and_goes_level_again() {
    let mut world = World::new();
    let plank = world.add(Rect::new(-80.0, 0.0, 160.0, 6.0));
    world.change(plank, |solid| solid.pivot = vec2(0.0, 3.0));
    let (mut hero, mut angle) = (standing(52.0, &world), 0.0);
    for tick in 0..200 {
        see_saw(&mut world, plank, &mut angle, hero);
        hero = run(hero, if tick < 100 { 0.0 } else { 2.0 }, &world);
        world.advance();
        assert!(tick >= 100 || hero.ground == Some(plank), "{tick}");
        assert!(tick != 99 || (16.0..20.0).contains(&(hero.body.max.y + 2.0)), "{hero:?}");
    }
    let corner = world.solid(plank).unwrap().corners[0];
    assert!(hero.ground.is_none() && corner.distance(vec2(-80.0, 0.0)) < 0.01, "{corner}");
}

#[test]
fn a_bullet_goes_through_a_shelf_and_hits_the_nearer_of_two_thin_things() {
    let at = |x: f32, width: f32| Rect::new(x, -30.0, width, 30.0);
    let mut world = level(&[at(0.0, 16.0), at(200.0, 0.1), at(100.0, 0.1)]);
    world.change(1, |solid| solid.one_way = true);
    let mut bullet = Circle::new(vec2(8.0, -35.0), 2.0);
    assert_eq!(fly(&mut bullet, vec2(0.0, 20.0), &world), None);
    assert_eq!(fly(&mut bullet, vec2(900.0, 0.0), &world), Some(3));
    assert_eq!(bullet.center, vec2(98.0, -15.0));
}

#[test]
fn a_crowd_presses_on_a_thin_wall_and_none_gets_in() {
    let mut world = World::new();
    world.add(Rect::new(200.0, -900.0, 1.0, 1800.0));
    let place = |at: usize| vec2((at % 15) as f32, (at / 15) as f32) * 12.0;
    let mut crowd: Vec<Circle> = (0..300).map(|at| Circle::new(place(at), 5.0)).collect();
    for _ in 0..300 {
        chase(&mut crowd, vec2(300.0, 120.0), &world);
        assert!(crowd.iter().all(|enemy| enemy.center.x <= 195.001));
    }
    let depth = |(a, b): (usize, usize)| 10.0 - crowd[a].center.distance(crowd[b].center);
    assert!(overlapping_pairs(&crowd).into_iter().map(depth).all(|depth| depth < 3.0));
    assert!(crowd.iter().filter(|enemy| enemy.center.x > 194.0).count() > 15);
}

#[test]
fn the_plain_triangles_cover_each_point_of_an_outline_just_once() {
    let mut random = Random::new(1);
    for count in (4..20).cycle().take(160) {
        let way = |at: usize| Vec2::from_angle(at as f32 / count as f32 * std::f32::consts::TAU);
        let outline: Vec<Vec2> = (0..count).map(|at| way(at) * random.between(5.0, 90.0)).collect();
        let pieces = triangles(&outline);
        assert!(pieces.len() == count - 2 && pieces.iter().all(|&[a, b, c]| turn(a, b, c) > 0.0));
        for _ in 0..50 {
            let at = vec2(random.between(-90.0, 90.0), random.between(-90.0, 90.0));
            let covers = pieces.iter().filter(|piece| point_in_polygon(at, &piece[..])).count();
            assert_eq!(covers, usize::from(point_in_polygon(at, &outline)), "{outline:?}");
        }
    }
}

#[test]
fn the_tour_shows_what_its_captions_say() {
    let states = tour("16", [1, 5]);
    assert!(states[1]["ground"].is_number() && states[1]["ground"] != states[0]["ground"]);
    assert!((992.0..1152.0).contains(&point(&states[3]["hero"]).x), "it is in the bowl");
    let count = |step: usize, list: &str| states[step][list].as_array().unwrap().len();
    assert_eq!(
        [4, 5, 6].map(|it| (count(it, "near"), count(it, "touching"))),
        [(1, 0), (1, 1), (0, 0)]
    );
    assert!(states[7]["snips"] == 1 && states[8]["snips"] == 4 && states[8]["ear"].is_null());
}

#[test]
fn a_dropped_map_waits_for_its_tileset_and_its_layers_can_be_ticked() {
    let map = r#"<map version="1.10" orientation="orthogonal" width="1" height="1" tilewidth="99" tileheight="99">
        <tileset firstgid="1" source="../art/blocks.tsx"/>
        <objectgroup name="Background"><object x="0" y="400" width="99" height="9"/></objectgroup>
        <layer name="Walls" width="1" height="1" offsety="200"><data encoding="csv">1</data></layer>
    </map>"#;
    let tileset =
        r#"<tileset name="blocks" tilewidth="99" tileheight="99" tilecount="1" columns="1"/>"#;
    let file = |name: &str, text: &str| vec![(name.to_string(), text.as_bytes().to_vec())];
    let mut session = open("16", "tour = []");
    let refusal = session.open(file("mine.tmx", map)).unwrap_err().to_string();
    assert!(refusal.contains("blocks.tsx: is needed by mine.tmx"), "{refusal}");
    session.open(file("blocks.tsx", tileset)).unwrap();
    wait(&mut session, 60);
    assert_eq!(point(&state(&session)["hero"]), vec2(41.5, 176.0));
    ['X', 'Y', 'X'].into_iter().for_each(|key| tap(&mut session, Key::Letter(key)));
    wait(&mut session, 60);
    assert_eq!(point(&state(&session)["hero"]), vec2(41.5, 376.0));
}
