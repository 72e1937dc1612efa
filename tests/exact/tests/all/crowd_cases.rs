//! Small crowds, whose answers can be worked out on paper.

use crate::inputs::{assert_near, circle, segment};
use crate::play::with;
use collide::*;

#[test]
fn a_crowd_lands_on_a_one_way_shelf_whichever_way_is_up() {
    for (mut world, up) in [(World::new(), -1.0), (World::with_y_up(), 1.0)] {
        world.add(with(segment(-50.0, 0.0, 50.0, 0.0), |it| it.one_way = true));
        let mut crowd = [circle(0.0, 8.0 * up, 5.0)];
        move_crowd(&mut crowd, &[vec2(0.0, -9.0 * up)], &world);
        assert_near(crowd[0].center, 0.0, 5.0 * up);
    }
}

#[test]
fn a_jam_does_not_squeeze_its_front_any_harder_for_being_long() {
    let gaps = |count: usize| {
        let mut queue: Vec<Circle> =
            (0..count).map(|at| circle(5.0 + 10.0 * at as f32, 0.0, 5.0)).collect();
        for _ in 0..300 {
            move_crowd(&mut queue, &[vec2(-1.0, 0.0); 60], &[Rect::new(-9.0, -50.0, 9.0, 100.0)]);
        }
        [0, count / 2].map(|at| queue[at + 1].center.x - queue[at].center.x)
    };
    let (short, long) = (gaps(20), gaps(60));
    assert!((short[0] - long[0]).abs() < 0.1 && long[0] > 6.0, "{short:?} {long:?}");
    assert!((long[1] - 9.0).abs() < 0.01, "the rest overlap by a tenth: {long:?}");
}

#[test]
fn a_circle_with_no_room_is_not_shoved_by_the_crowd() {
    let slot = [-22.0, 2.0].map(|x| Rect::new(x, -99.0, 20.0, 199.0));
    let mut crowd = [circle(0.0, 0.0, 5.0), circle(0.0, 4.0, 1.0)];
    move_crowd(&mut crowd, &[], &slot);
    assert!(crowd[0].center == Vec2::ZERO && crowd[1].center.y > 4.5, "{crowd:?}");
}

#[test]
fn of_two_circles_in_a_jam_only_the_one_behind_takes_its_move_back() {
    for order in [[0, 1], [1, 0]] {
        let mut crowd = order.map(|at| circle(8.0 * at as f32, 0.0, 5.0));
        move_crowd(&mut crowd, &[vec2(3.0, 0.0); 2], &World::new());
        assert_eq!(crowd.map(|it| it.center.x), order.map(|at| 11.0 * at as f32));
    }
}

#[test]
fn a_heap_of_circles_spreads_out_on_all_sides_and_comes_to_rest() {
    let mut crowd = [circle(100.0, 100.0, 5.0); 40];
    let mut tick = || {
        move_crowd(&mut crowd, &[], &World::new());
        crowd
    };
    let ticks: Vec<[Circle; 40]> = (0..100).map(|_| tick()).collect();
    let furthest = |[a, b]: [&[Circle; 40]; 2]| {
        a.iter().zip(b).map(|(a, b)| a.center.distance(b.center)).fold(0.0, f32::max)
    };
    assert!(furthest([&ticks[98], &ticks[99]]) < 0.01);
    assert!(furthest([&ticks[99], &[circle(100.0, 100.0, 5.0); 40]]) < 45.0);
}

#[test]
fn a_circle_with_many_neighbours_is_not_shaken() {
    // It starts a little to one side, between two banks of six. It must end nearer to the middle.
    let mut crowd = vec![circle(0.5, 0.0, 100.0)];
    for x in [-97.0, 97.0] {
        crowd.extend((0..6).map(|at| circle(x, at as f32 * 3.0 - 7.5, 1.3)));
    }
    move_crowd(&mut crowd, &[], &World::new());
    assert!(crowd[0].center.x.abs() < 0.5, "{crowd:?}");
}
