//! The plain functions of lessons 06 to 10: right in general, and wrong where their chapters say.

use crate::agree::{self, FINE};
use crate::inputs::{Numbers, circle, for_all, polygon, segment};
use crate::sweeps::{blocks_agree, differences};
use canvas::{Circle, Hit, Rect, Vec2, vec2};
use exact::reference::{
    box_blocks, circle_blocks, difference, first_entry, first_touch, gap, hull,
};
use exact::whole::{Fraction, Point, steps};
use hitbox_sweep::placed;
use hitbox_sweep::plain::{corner_time, fence, hitbox_time};
use player::Random;
use segment_sweep::slide;
use separating_axes::plain::{polygon_contact, turned};
use swept_shapes::plain::{grow, move_ball, move_point, sweep_circle, sweep_point};

/// Is the origin outside the shape by more than rounding?
fn starts_clear(radius: f32, shape: &[Point]) -> bool {
    gap(Point::ORIGIN, steps(radius), shape).size > agree::NEAR.into()
}

#[test]
fn hitbox_time_matches_the_reference_for_hitboxes_that_start_apart() {
    let mut hits = 0;
    for_all(500, |inputs| {
        let ((a, a_pieces), (b, b_pieces)) = (inputs.hitbox(), inputs.hitbox());
        let (motion, pieces) = (inputs.motion(), differences(&a_pieces, &b_pieces));
        if pieces.iter().all(|piece| starts_clear(0.0, piece)) {
            let exact = agree::starts(inputs).into_iter().map(|start| {
                let times = pieces.iter().filter_map(|p| first_entry(start, Point::of(motion), p));
                Some(times.min().map_or(1.0, Fraction::value))
            });
            let time = hitbox_time(&a, motion, &b);
            assert!(agree::time_among(Some(time), exact), "{a:?} {motion} {b:?}");
            hits += usize::from(time < 1.0);
        }
    });
    assert!(hits > 100);
}

#[test]
fn a_hitbox_that_slides_along_its_fence_never_enters_the_obstacle() {
    for_all(200, |inputs| {
        let ((a, a_pieces), (b, b_pieces)) = (inputs.hitbox(), inputs.hitbox());
        let pieces = differences(&a_pieces, &b_pieces);
        if pieces.iter().all(|piece| starts_clear(0.0, piece)) {
            let end = agree::shift(slide(Vec2::ZERO, inputs.motion(), &fence(&a, &b)));
            let is_out = |piece: &Vec<Point>| gap(end, 0, piece).size > -f64::from(agree::NEAR);
            assert!(pieces.iter().all(is_out), "{a:?} {b:?}");
        }
    });
}

#[test]
fn known_failure_the_plain_hitbox_misses_one_inside_it_and_one_that_it_starts_on() {
    let [small, large] =
        [Rect::new(4.0, 4.0, 2.0, 2.0), Rect::new(0.0, 0.0, 10.0, 10.0)].map(Rect::corners);
    assert_eq!(hitbox_time(&small, vec2(2.0, 1.0), &large), 1.0);
    let (touching, into) = (vec2(-6.0, 0.0), vec2(1.0, 0.0));
    assert!(slide(touching, into, &fence(&small, &large)).distance(touching + into) < 1e-4);
    assert!(hitbox_sweep::slide_hitbox(&small, touching, into, &[large.to_vec()]).x <= touching.x);
}

#[test]
fn the_caves_thin_spike_fits_between_the_ships_corners() {
    let ship =
        placed(&polygon(&[(-20, -8), (20, -16), (8, 0), (20, 16), (-20, 8)]), vec2(50.0, 240.0));
    let (spike, motion) = (polygon(&[(150, 244), (290, 241), (290, 247)]), vec2(280.0, 0.0));
    assert!(corner_time(&ship, motion, &spike) == 1.0 && hitbox_time(&ship, motion, &spike) < 0.4);
}

#[test]
fn a_centre_swept_against_the_grown_box_matches_the_reference_unless_it_starts_inside() {
    let mut hits = 0;
    for_all(4000, |inputs| {
        let (mover, motion, obstacle) = (inputs.rect(), inputs.motion(), inputs.rect());
        let shape = difference(&mover.corners(), &obstacle.corners());
        let just_touches = inputs.is_exact() && gap(Point::ORIGIN, 0, &shape).sign.is_eq();
        if shape.len() == 4 && (starts_clear(0.0, &shape) || just_touches) {
            let found = sweep_point(mover.center(), motion, grow(obstacle, mover.size()));
            let found = found.map(|hit| Hit { time: hit.time + 0.0, ..hit });
            let exact = |start| box_blocks(start, Point::of(motion), &shape);
            assert!(blocks_agree(inputs, found, exact), "{mover:?} {motion} {obstacle:?}");
            hits += usize::from(found.is_some());
        }
    });
    assert!(hits > 1000);
}

#[test]
fn the_plain_swept_circle_matches_the_reference_when_it_starts_clear() {
    let mut hits = 0;
    for_all(4000, |inputs| {
        let (ball, motion, rect) = (inputs.circle(), inputs.motion(), inputs.rect());
        let shape = difference(&[ball.center], &rect.corners());
        if inputs.numbers == Numbers::World && starts_clear(ball.radius, &shape) {
            let found = sweep_circle(ball, motion, rect);
            assert!(found.is_none_or(|hit| (hit.normal.length() - 1.0).abs() < 1e-3));
            let found = found.map(|hit| Hit { normal: hit.normal.normalize(), ..hit });
            let exact = |start| circle_blocks(start, steps(ball.radius), Point::of(motion), &shape);
            assert!(blocks_agree(inputs, found, exact), "{ball:?} {motion} {rect:?} {found:?}");
            hits += usize::from(found.is_some());
        }
    });
    assert!(hits > 200);
}

#[test]
fn known_failure_the_plain_sweeps_do_not_see_what_they_start_inside() {
    let (mover, wall) = (Rect::new(0.0, 0.0, 4.0, 4.0), Rect::new(3.0, -3.0, 3.0, 10.0));
    let (ball, motion) = (circle(2.0, 2.0, 2.0), vec2(8.0, 0.0));
    assert_eq!(sweep_point(mover.center(), motion, grow(wall, mover.size())), None);
    assert_eq!(swept_shapes::sweep_box(mover, motion, wall).unwrap().time, 0.0);
    assert_ne!(sweep_circle(ball, motion, wall).map(|hit| hit.time), Some(0.0));
    assert_eq!(swept_shapes::sweep_circle(ball, motion, wall).unwrap().time, 0.0);
}

#[test]
fn known_failure_rounding_turns_a_plain_graze_into_a_hit() {
    let rect = Rect::new(0.0, 0.0, 10.0, 10.0);
    let grazes = (1..40).map(|n| {
        (circle(-3.0 - 4.0 * n as f32, 3.0 * n as f32 - 4.0, 5.0), vec2(8.0, -6.0) * n as f32)
    });
    assert!(grazes.clone().all(|(ball, by)| swept_shapes::sweep_circle(ball, by, rect).is_none()));
    assert!(grazes.clone().any(|(ball, by)| sweep_circle(ball, by, rect).is_some()));
}

const HERO: Vec2 = vec2(24.0, 32.0);

/// The grown tiles of a walled room of 16 by 12, with some ledges in it.
fn room(random: &mut Random) -> Vec<Rect> {
    let cells = (0..12).flat_map(|row| (0..16).map(move |column| (column, row)));
    let solid =
        cells.filter(|&(x, y)| x % 15 == 0 || y % 11 == 0 || (y > 1 && random.below(7) == 0));
    solid
        .map(|(x, y)| grow(Rect::new(x as f32 * 40.0, y as f32 * 40.0, 40.0, 40.0), HERO))
        .collect()
}

#[test]
fn the_plain_platformer_stays_out_of_its_tiles_at_any_running_speed() {
    let mut random = Random::new(7);
    for speed in [3.0, 3.0, 0.7, 300.0] {
        let (grown, mut hero, mut velocity, mut run) =
            (room(&mut random), vec2(100.0, 60.0), Vec2::ZERO, 0.0);
        for tick in 0..3000 {
            if tick % 25 == 0 {
                run = speed * (random.below(3) as f32 - 1.0);
                velocity.y = [velocity.y, -12.0][random.below(2)];
            }
            (hero, velocity) = move_point(hero, vec2(run, velocity.y + 0.5), &grown);
            let is_in = |tile: &Rect| hero.cmpgt(tile.min).all() && hero.cmplt(tile.max).all();
            assert!(!grown.iter().any(is_in), "at {hero}, running at {speed}");
            assert_eq!(hero.clamp(Vec2::splat(40.0), vec2(600.0, 440.0)), hero);
        }
    }
}

#[test]
fn the_plain_hero_runs_over_seams_jumps_138_and_gets_up_through_a_one_way_platform() {
    let floor: Vec<Rect> =
        (0..16).map(|x| grow(Rect::new(x as f32 * 40.0, 440.0, 40.0, 40.0), HERO)).collect();
    let mut hero = vec2(20.0, 424.0);
    (0..100).for_each(|_| hero = move_point(hero, vec2(3.0, 0.5), &floor).0);
    assert!(hero.distance(vec2(320.0, 424.0)) < 0.02);

    // The feet clear a platform 120 up, and get only part of the way into one 160 up.
    for (height, rest) in [(120.0, 120.0), (160.0, 0.0)] {
        let both =
            [&floor[..], &[grow(Rect::new(0.0, 440.0 - height, 640.0, 10.0), HERO)]].concat();
        let (mut hero, mut velocity, mut top) = (hero, vec2(0.0, -12.0), hero.y);
        for _ in 0..100 {
            velocity.y += 0.5;
            (hero, velocity) =
                move_point(hero, velocity, if velocity.y < 0.0 { &floor } else { &both });
            top = top.min(hero.y);
        }
        assert_eq!([top, hero.y].map(|y| (424.0 - y).round()), [138.0, rest]);
    }
}

#[test]
fn known_failure_the_plain_hero_leaves_a_gap_of_its_own_size_and_stands_on_a_walls_seam() {
    let size = Vec2::splat(16.0);
    let moves = |tiles: &[Rect], motions: &[Vec2]| {
        let grown: Vec<Rect> = tiles.iter().map(|&tile| grow(tile, size)).collect();
        let plain = motions.iter().fold(size / 2.0, |at, &by| move_point(at, by, &grown).0);
        let finished = motions
            .iter()
            .fold(Vec2::ZERO, |at, &by| swept_shapes::move_box(at, size, by, tiles).0);
        [(plain - size / 2.0).y.round(), finished.y]
    };
    let gap = [Rect::new(-16.0, 16.0, 64.0, 16.0), Rect::new(-16.0, -16.0, 64.0, 16.0)];
    assert_eq!(moves(&gap, &[vec2(0.0, 1.0), vec2(0.0, -9.0)]), [-9.0, 0.0]);
    let wall = [Rect::new(16.0, 16.0, 16.0, 16.0), Rect::new(16.0, 0.0, 16.0, 16.0)];
    assert_eq!(moves(&wall, &[vec2(3.0, 5.0)]), [0.0, 5.0]);
}

/// Two tall walls, this far apart.
fn corridor(width: f32) -> [Rect; 2] {
    [Rect::new(-width / 2.0 - 10.0, -99.0, 10.0, 198.0), Rect::new(width / 2.0, -99.0, 10.0, 198.0)]
}

#[test]
fn the_plain_ball_bounces_four_times_in_one_move() {
    let (end, velocity) = move_ball(circle(0.0, 0.0, 5.0), vec2(400.0, 0.0), &corridor(110.0));
    assert!(end.length() < 0.1 && velocity == vec2(400.0, 0.0));
}

#[test]
fn known_failure_the_plain_ball_sinks_into_the_wall_of_a_gap_that_it_just_fits() {
    let (ball, velocity, walls) = (circle(0.0, 0.0, 5.0), vec2(4.0, 0.0), corridor(10.0));
    assert!(move_ball(ball, velocity, &walls).0.x < -4.0);
    assert!(swept_shapes::move_ball(ball, velocity, &walls).0.iter().all(|at| at.x == 0.0));
}

#[test]
fn the_plain_polygon_contact_matches_the_reference_for_proper_polygons() {
    let mut overlaps = 0;
    for_all(1500, |inputs| {
        let (a, b) = (inputs.convex(), inputs.convex());
        let is_proper = |shape: &Vec<Vec2>| {
            shape.len() > 2
                && hull(shape.iter().map(|&corner| Point::of(corner)).collect()).len()
                    == shape.len()
        };
        let shape = difference(&a, &b);
        if is_proper(&a) && is_proper(&b) && gap(Point::ORIGIN, 0, &shape).sign.is_ne() {
            let found = polygon_contact(&a, &b);
            assert!(agree::contact(inputs, found, |by| gap(by, 0, &shape)), "{a:?} {b:?}");
            overlaps += usize::from(found.is_some());
        }
    });
    assert!(overlaps > 100);
}

#[test]
fn known_failure_the_plain_axes_are_fooled_by_a_repeated_corner_walls_in_line_and_a_bare_touch() {
    let both = |a: &[Vec2], b: &[Vec2]| {
        [polygon_contact(a, b), separating_axes::polygon_contact(a, b)].map(|it| it.is_some())
    };
    let twice = polygon(&[(2, 2), (8, 2), (2, 8), (2, 2)]);
    assert_eq!(both(&twice, &Rect::new(4.0, 4.0, 6.0, 5.0).corners()), [false, true]);
    assert_eq!(both(&polygon(&[(0, 0), (1, 0)]), &polygon(&[(5, 0), (6, 0)])), [true, false]);
    let touches = (1..60).map(|n| {
        both(
            &polygon(&[(n, 0), (n + 6, 0), (n, 14)]),
            &polygon(&[(n + 3, 7), (n + 20, 7), (n + 20, 20)]),
        )
    });
    assert!(touches.clone().all(|both| both[1]) && touches.clone().any(|both| !both[0]));
}

#[test]
fn a_corner_turns_with_the_way_that_its_shape_faces() {
    let moved = |corner: Vec2, facing: Vec2| turned(&[corner], vec2(100.0, 0.0), facing)[0];
    assert_eq!(moved(vec2(10.0, 5.0), vec2(0.8, 0.6)), vec2(105.0, 10.0));
    assert_eq!(moved(vec2(3.0, 1.0), Vec2::Y), vec2(99.0, 3.0));
}

#[test]
fn a_car_more_than_half_way_into_the_bar_is_pushed_out_of_the_far_side() {
    let car = polygon(&[(-24, -14), (14, -14), (28, 0), (14, 14), (-24, 14)]);
    let bar = Rect::new(28.0, -130.0, 18.0, 260.0).corners();
    let push = |step: f32| polygon_contact(&placed(&car, vec2(step, 0.0)), &bar).unwrap().normal.x;
    assert_eq!([push(34.0), push(36.0), push(40.0)], [-1.0, 1.0, 1.0]);
}

#[test]
fn the_plain_broad_phases_find_exactly_the_pairs_that_overlap_even_outside_the_world() {
    use broad_phase::plain::{all_pairs, grid_pairs, sweep_pairs};
    let mut random = Random::new(9);
    let mut whole = |most: usize| random.below(most) as f32;
    let balls: Vec<Circle> =
        (0..500).map(|_| circle(whole(800) - 80.0, whole(640) - 80.0, whole(21))).collect();
    let overlap = |&(a, b): &(usize, usize)| {
        let reach = steps(balls[a].radius) + steps(balls[b].radius);
        gap(Point::of(balls[a].center), reach, &[Point::of(balls[b].center)]).sign.is_le()
    };
    let all = (0..500).flat_map(|a| (a + 1..500).map(move |b| (a, b)));
    let exact: Vec<(usize, usize)> = all.filter(overlap).collect();
    assert!(exact.len() > 200);
    for mut found in [all_pairs(&balls), sweep_pairs(&balls), grid_pairs(&balls, 40.0)] {
        found.sort();
        assert_eq!(found, exact);
    }
}

#[test]
fn known_failure_the_plain_grid_misses_balls_that_are_wider_than_a_cell() {
    let balls = [circle(3.0, 9.0, 4.0), circle(9.0, 9.0, 4.0)];
    assert_eq!(broad_phase::plain::grid_pairs(&balls, 4.0), []);
    assert_eq!(broad_phase::overlapping_pairs(&balls), [(0, 1)]);
}

#[test]
fn an_exchange_keeps_momentum_and_energy_and_leaves_the_balls_parting() {
    use broad_phase::plain::exchange;
    let found = exchange(vec2(3.0, 1.0), vec2(-1.0, 0.0), Vec2::NEG_X);
    assert_eq!(found, (vec2(-1.0, 1.0), vec2(3.0, 0.0)));
    assert_eq!(exchange(vec2(2.0, 2.0), Vec2::ZERO, Vec2::NEG_X), (vec2(0.0, 2.0), vec2(2.0, 0.0)));
    for_all(100, |inputs| {
        let (a, b, normal) =
            (inputs.motion(), inputs.motion(), inputs.motion().normalize_or(Vec2::X));
        let ((new_a, new_b), energy) =
            (exchange(a, b, normal), a.length_squared() + b.length_squared());
        assert!((new_a + new_b).distance(a + b) < 1e-3 && (new_a - new_b).dot(normal) > -1e-3);
        assert!(
            (new_a.length_squared() + new_b.length_squared() - energy).abs()
                <= 10.0 * FINE * energy
        );
    });
}

#[test]
fn the_plain_splat_lands_where_the_reference_says() {
    let mut splats = 0;
    for_all(1000, |inputs| {
        let (from, motion, walls) =
            (inputs.point(), inputs.motion(), [(); 3].map(|()| inputs.segment()));
        let (start, by) = (Point::of(from), Point::of(from + motion) - Point::of(from));
        let times = walls.map(|wall| first_touch(start, by, [wall.start, wall.end].map(Point::of)));
        let exact =
            times.into_iter().flatten().min().map(|time| from + motion * time.value() as f32);
        let found = paint_maze::plain::splat(from, motion, &walls);
        assert_eq!(found.is_some(), exact.is_some(), "{from} {motion} {walls:?}");
        assert!(found.zip(exact).is_none_or(|(a, b)| a.distance(b) <= agree::NEAR));
        splats += usize::from(found.is_some());
    });
    assert!(splats > 500);
    let wall = [segment(170.0, 0.0, 170.0, 200.0)];
    assert_eq!(
        paint_maze::plain::splat(vec2(150.0, 93.0), vec2(30.0, 0.0), &wall),
        Some(vec2(170.0, 93.0))
    );
}
