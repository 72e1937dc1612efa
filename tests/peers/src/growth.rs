//! What ten times the job costs.

use crate::race::{best_times, verdict};
use collide::*;
use player::Random;
use std::hint::black_box;

/// Makes a job, at 1 or 10 times its size.
type Job = fn(usize) -> Box<dyn Fn()>;

fn job<T>(run: impl Fn() -> T + 'static) -> Box<dyn Fn()> {
    Box::new(move || drop(black_box(run())))
}

fn map(size: usize, is_solid: impl Fn(usize, usize) -> bool) -> TileMap {
    let row = |y| (0..size).map(|x| if is_solid(x, y) { '#' } else { '.' }).collect::<String>();
    TileMap::from_text(&(0..size).map(|y| row(y) + "\n").collect::<String>(), 16.0)
}

fn wheel(corners: usize, center: Vec2) -> Vec<Vec2> {
    let angle = |at: usize| at as f32 / corners as f32 * std::f32::consts::TAU;
    (0..corners).map(|at| center + Vec2::from_angle(angle(at)) * 1000.0).collect()
}

/// Circles on a shaken grid, each with a motion, in a walled square.
fn table(count: usize, radius: f32) -> (Vec<Circle>, Vec<Vec2>, World) {
    let (mut random, columns, mut world) = (Random::new(1), count.isqrt() + 1, World::new());
    let mut shake = || vec2(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
    let place = |at: usize| vec2((at % columns) as f32, (at / columns) as f32) * 16.0 + 16.0;
    let circles = (0..count).map(|at| Circle::new(place(at) + shake() * 2.0, radius)).collect();
    let side = columns as f32 * 16.0 + 16.0;
    sides(&Rect::new(0.0, 0.0, side, side).corners()).into_iter().for_each(|it| _ = world.add(it));
    (circles, (0..count).map(|_| shake() * 8.0).collect(), world)
}

const JOBS: [(&str, f64, Job); 10] = [
    ("`move_balls`, 100 and 1,000 balls", 15.0, |times| {
        let (circles, motions, world) = table(100 * times, 5.0);
        let ball = |(circle, velocity)| Ball { circle, velocity, mass: 1.0 };
        let balls: Vec<Ball> = circles.into_iter().zip(motions).map(ball).collect();
        job(move || move_balls(&mut balls.clone(), &world))
    }),
    ("`move_crowd`, 2,000 and 20,000 circles", 15.0, |times| {
        let (circles, motions, world) = table(2000 * times, 7.0);
        job(move || move_crowd(black_box(&mut circles.clone()), &motions, &world))
    }),
    ("`move_box_on_map`, buried 4 and 40 tiles deep", 100.0, |times| {
        let (map, from) = (map(101, |_, _| true), vec2(800.0, 64.0 * times as f32));
        job(move || move_box_on_map(from, Vec2::splat(12.0), Vec2::ZERO, &map))
    }),
    ("`step_body`, buried among 64 and 576 tiles", 15.0, |times| {
        let side = if times == 1 { 8 } else { 24 };
        let tile =
            |at: i32| Rect::new((at % side * 16) as f32, (at / side * 16) as f32, 16.0, 16.0);
        let tiles: Vec<Solid> = (0..side * side).map(|at| tile(at).into()).collect();
        let body = Rect::around(Vec2::splat(side as f32 * 8.0), vec2(12.0, 20.0));
        job(move || step_body(body, Vec2::Y, None, &tiles))
    }),
    ("`visible_polygon` in a shut room, with a range of 15 and 150 tiles", 1.5, |times| {
        let room = map(400, |x, y| !((198..202).contains(&x) && (198..202).contains(&y)));
        let eye = vec2(3195.0, 3203.0);
        let rim = Rect { min: eye, max: eye }.grown(240.0 * times as f32).corners();
        job(move || visible_polygon(eye, &[0, 1, 2, 3, 0].map(|it| rim[it]), &room))
    }),
    ("`step_body` on 1,000 and 10,000 corners", 15.0, |times| {
        let solids = [Solid::new(&wheel(1000 * times, vec2(0.0, 1000.0)))];
        job(move || step_body(Rect::new(-6.0, -20.0, 12.0, 20.0), vec2(2.0, 0.5), Some(0), &solids))
    }),
    ("`rounded_contact` of 1,000 and 10,000 corners", 15.0, |times| {
        let (a, b) = (wheel(1000 * times, Vec2::ZERO), wheel(1000 * times, vec2(1500.0, 0.0)));
        job(move || rounded_contact(&a, 0.0, &b, 0.0))
    }),
    ("`move_box_on_map` right across 300 and 3,000 tiles", 15.0, |times| {
        let map = map(300 * times, |x, y| x.max(y) == 300 * times - 1);
        job(move || move_box_on_map(Vec2::ZERO, Vec2::splat(12.0), Vec2::splat(1e6), &map))
    }),
    ("`sweep_turning` beside a wall, by 100 and 1,000 million radians", 1.5, |times| {
        let (bar, wall) =
            ([Vec2::ZERO, vec2(20.0, 0.0)], [vec2(0.0, 20.00002), vec2(100.0, 20.00002)]);
        job(move || sweep_turning(&bar, Vec2::ZERO, vec2(100.0, 0.0), 1e8 * times as f32, &wall))
    }),
    ("`convex_pieces` of 1,000 and 10,000 corners", 15.0, |times| {
        let mut cog = wheel(1000 * times, Vec2::ZERO);
        cog.iter_mut().step_by(2).for_each(|corner| *corner *= 1.0 - 0.01 / times as f32);
        job(move || convex_pieces(&cog))
    }),
];

pub fn report() -> Result<(), String> {
    println!("\n## Ten times the job\n");
    println!("| Job | Small (µs) | Large (µs) | Ratio | Target |\n| --- | --: | --: | --: | --- |");
    for (name, target, make) in JOBS {
        let times = best_times(&[&make(1), &make(10)]);
        let (small, large) = (times[0] * 1e6, times[1] * 1e6);
        let (ratio, target) = (large / small, verdict(large / small, target));
        println!("| {name} | {small:.1} | {large:.1} | {ratio:.1} | {target} |");
    }
    Ok(())
}
