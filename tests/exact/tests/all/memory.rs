//! The broad phase's memory follows the number of balls and pairs, not the size of the world.
//! A move that hits nothing takes none.

use crate::inputs::{circle, segment};
use broad_phase::overlapping_pairs;
use canvas::{Circle, Rect, vec2};
use collide::{Capsule, World, move_shape};
use platformer::Solid;
use round_movers::Ball;
use segment_sweep::Response;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use tiles_rays::TileMap;

thread_local! {
    /// Bytes in use and their peak. Each thread counts its own, as other tests run alongside.
    static BYTES: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn note(change: isize) {
    let (now, peak) = BYTES.get();
    BYTES.set((now + change, peak.max(now + change)));
}

// SAFETY: every request goes to the system's allocator unchanged, and counting allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        note(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        note(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }
}

/// Two copies of a 16-byte ball, its slots, and a list of smaller balls that is growing.
const BYTES_A_BALL: usize = 96;
/// A pair is 16 bytes, and a list that doubles holds its old and new blocks for a moment.
const BYTES_A_PAIR: usize = 48;

#[test]
fn memory_follows_balls_and_pairs() {
    type Crowd = fn(f32, f32) -> Circle;
    let crowds: [(&str, Crowd); 5] = [
        ("packed", |x, y| circle(x, y, 0.5)),
        ("spread over the whole range", |x, y| circle(x * 999.0, y * 499.0, 0.001)),
        ("in a line", |x, y| circle(x + y * 100.0, 0.0, 0.4)),
        ("one huge ball", |x, y| circle(x, y, if x + y == 0.0 { 1e5 } else { 0.1 })),
        ("many sizes", |x, y| circle(x * 50.0, y * 50.0, (-x / 4.0).exp() * 20.0)),
    ];
    for (name, ball) in crowds {
        for count in [1_100, 20_000] {
            let circles: Vec<Circle> =
                (0..count).map(|index| ball((index % 100) as f32, (index / 100) as f32)).collect();
            BYTES.set((0, 0));
            let pairs = overlapping_pairs(&circles).len();
            let peak = BYTES.get().1 as usize;
            let allowed = BYTES_A_BALL * count + BYTES_A_PAIR * pairs;
            assert!((1..=allowed).contains(&peak), "{count} balls, {name}: {peak} > {allowed}");
        }
    }
}

#[test]
fn a_move_that_hits_nothing_allocates_nothing() {
    // Each mover passes close by, and the box and the ball start in contact.
    let (from, motion, size) = (vec2(0.0, -2.0), vec2(30.0, -20.0), vec2(2.0, 2.0));
    let boxes = [Rect::new(-9.0, 0.0, 99.0, 9.0), Rect::new(20.0, -8.0, 8.0, 8.0)];
    let (walls, shape) =
        ([segment(0.0, 0.0, 30.0, -19.0)], Rect::new(0.0, 0.0, 2.0, 2.0).corners());
    let (polygons, ball) = (boxes.map(|rect| rect.corners().to_vec()), Circle::new(from, 2.0));
    let map = TileMap::from_text("##\n##", 16.0);
    let mut flipper = Solid::from(Capsule { spine: walls[0], radius: 0.1 });
    flipper.turn = 0.1;
    let (speck, mut world) = (Circle::new(from, 0.5), World::new());
    world.add(flipper);
    world.add_map(&map);
    // More solids lie beside the way than a move keeps at hand.
    (0..40).for_each(|at| _ = world.add(circle(at as f32 / 10.0, -19.0, 1.0)));
    let dart = [vec2(0.0, -2.0), vec2(-3.0, -4.0), vec2(-2.0, -2.0), vec2(-3.0, -1.0)];
    let mut balls = [Ball { circle: speck, velocity: motion, mass: 1.0 }];
    let far_off = [Solid::new(&Rect::new(0.0, 20.0, 99.0, 9.0).corners())];
    BYTES.set((0, 0));
    round_movers::move_balls(&mut balls, &walls);
    let ends = [
        balls[0].circle.center,
        move_shape(speck, motion, &world, |_| Response::Stop).position,
        move_shape(&dart, motion, &world, |_| Response::Stop).position,
        tiles_rays::move_box_on_map(from, size, motion, &map).0,
        platformer::step_body(Rect::new(from.x, from.y, 2.0, 2.0), motion, None, &far_off).body.min,
        segment_sweep::slide(from, motion, &walls),
        round_movers::slide_circle(speck, motion, &walls),
        hitbox_sweep::slide_hitbox(&shape, from, motion, &polygons),
        swept_shapes::move_box(from, size, motion, &boxes).0,
        move_shape(Rect { min: from, max: from + size }, motion, &boxes, |_| Response::Stop)
            .position,
        move_shape(ball, motion, &boxes, |_| Response::Stop).position,
    ];
    assert_eq!(BYTES.get(), (0, 0));
    assert!(ends.iter().all(|end| end.distance(from + motion) < 0.001), "{ends:?}");
}

#[test]
fn a_world_of_100_000_boxes_takes_at_most_200_bytes_for_each() {
    let mut random = player::Random::new(3);
    for in_rows in [true, false] {
        BYTES.set((0, 0));
        let mut world = World::new();
        for at in 0..100_000 {
            let [x, y] = [at % 400, at / 400]
                .map(|it| if in_rows { it as f32 } else { random.between(0.0, 400.0) });
            world.add(Rect::new(x * 16.0, y * 16.0, 16.0, 16.0));
        }
        let bytes = BYTES.get().0 / 100_000;
        assert!((96..=200).contains(&bytes), "{bytes} bytes a box");
    }
}

#[test]
fn a_world_keeps_to_200_bytes_a_box_while_solids_come_and_go() {
    let mut random = player::Random::new(5);
    let mut numbers = [usize::MAX; 2000];
    BYTES.set((0, 0));
    let mut world = World::new();
    for step in 0..120_000 {
        let number = &mut numbers[random.below(2000)];
        world.remove(*number);
        // The crowd drifts, so the nodes behind it must be used again.
        let [x, y] = [0; 2].map(|_| random.between(0.0, 900.0));
        *number = world.add(Rect::new(x + step as f32 / 20.0, y, 9.0, 9.0));
    }
    let bytes = BYTES.get().0 / 2000;
    assert!((96..=200).contains(&bytes), "{bytes} bytes a box");
}
