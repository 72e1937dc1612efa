//! Paths and walls: lessons 05 and 10.

use crate::agree::{self, FINE, NEAR, is_unit};
use crate::inputs::{for_all, segment};
use canvas::{Hit, Segment, Vec2, vec2};
use exact::reference;
use exact::whole::{Fraction, Point};
use paint_maze::splat;
use segment_sweep::{first_touch, nearest_hit, side, wall_normal};

pub fn exact_touch(path: Segment, wall: Segment) -> Option<f64> {
    let (start, wall) = (Point::of(path.start), [wall.start, wall.end].map(Point::of));
    reference::first_touch(start, Point::of(path.end) - start, wall).map(Fraction::value)
}

fn exact_nearest(path: Segment, walls: &[Segment]) -> Option<f64> {
    walls.iter().filter_map(|&wall| exact_touch(path, wall)).reduce(f64::min)
}

#[test]
fn side_has_the_exact_sign_even_with_decimals() {
    for_all(2000, |inputs| {
        let (line, point) = (inputs.segment(), inputs.point());
        let [start, end, to] = [line.start, line.end, point].map(Point::of);
        let exact = (end - start).cross(to - start).cmp(&0);
        assert_eq!(side(line, point).partial_cmp(&0.0), Some(exact), "{line:?} {point}");
    });
}

#[test]
fn first_touch_has_the_exact_verdict_even_with_decimals() {
    for_all(10_000, |inputs| {
        let (path, wall) = (inputs.segment(), inputs.segment());
        let found = first_touch(path, wall);
        assert!(agree::time_among(found, [exact_touch(path, wall)]), "{path:?} {wall:?} {found:?}");
    });
}

#[test]
fn segments_can_be_swapped_turned_round_and_shifted() {
    for_all(3000, |inputs| {
        let (path, wall, by) = (inputs.segment(), inputs.segment(), inputs.motion());
        let found = first_touch(path, wall);
        assert_eq!(first_touch(wall, path).is_some(), found.is_some(), "{path:?} {wall:?}");
        let turned = first_touch(path, Segment::new(wall.end, wall.start));
        assert!(agree::time_among(turned, [found.map(f64::from)]), "{path:?} {wall:?}");
        if inputs.is_exact() {
            let [path, wall] = [path, wall].map(|s| Segment::new(s.start + by, s.end + by));
            assert_eq!(first_touch(path, wall), found, "{path:?} {wall:?} {by}");
        }
    });
}

#[test]
fn a_normal_is_square_to_the_wall_and_faces_the_path() {
    for_all(2000, |inputs| {
        let (path, wall) = (inputs.segment(), inputs.segment());
        let normal = wall_normal(path, wall);
        let (motion, along) = (path.end - path.start, wall.end - wall.start);
        assert!(is_unit(normal), "{path:?} {wall:?}");
        if Point::of(motion).cross(Point::of(along)) == 0 {
            let back = (-motion).normalize_or(Vec2::NEG_Y);
            assert!(normal.distance(back) <= FINE, "{path:?} {wall:?}");
        } else {
            assert!(normal.dot(along).abs() <= NEAR, "{path:?} {wall:?}");
            assert!(normal.dot(motion) <= FINE * motion.length(), "{path:?} {wall:?}");
        }
    });
}

#[test]
fn a_very_short_wall_still_has_a_normal() {
    let wall = segment(0.0, -1e-30, 0.0, 1e-30);
    assert_eq!(wall_normal(segment(-1.0, 0.0, 1.0, 0.0), wall), Vec2::NEG_X);
}

#[test]
fn the_nearest_hit_is_the_earliest_in_any_order() {
    for_all(2000, |inputs| {
        let path = inputs.segment();
        let mut walls: Vec<Segment> = (0..4).map(|_| inputs.segment()).collect();
        let found = nearest_hit(path, &walls);
        let time = found.map(|hit| hit.time);
        assert!(agree::time_among(time, [exact_nearest(path, &walls)]), "{path:?} {walls:?}");
        let is_from = |hit: Hit, wall: Segment| {
            first_touch(path, wall) == time && wall_normal(path, wall) == hit.normal
        };
        assert!(found.is_none_or(|hit| walls.iter().any(|&wall| is_from(hit, wall))));
        walls.reverse();
        let rank = |hit: Hit| (hit.time, hit.normal.dot(path.end - path.start));
        assert_eq!(nearest_hit(path, &walls).map(rank), found.map(rank), "{path:?} {walls:?}");
    });
}

#[test]
fn in_a_corner_the_more_head_on_wall_counts() {
    let walls = [segment(0.0, 20.0, 30.0, 20.0), segment(30.0, 20.0, 30.0, 0.0)];
    let normal = |path: Segment| nearest_hit(path, &walls).unwrap().normal;
    assert_eq!(normal(segment(26.0, 19.0, 34.0, 21.0)), Vec2::NEG_X);
    assert_eq!(normal(segment(29.0, 16.0, 31.0, 24.0)), Vec2::NEG_Y);
}

#[test]
fn a_wall_behind_the_floor_is_not_the_one_that_is_hit() {
    let floor = segment(0.0, 20.0, 60.0, 20.0);
    let path = segment(26.0, 19.0, 34.0, 21.0);
    for hidden in [segment(30.0, 20.0, 30.0, 40.0), segment(38.0, 22.0, 30.0, 20.0)] {
        let expected = Some(Hit { time: 0.5, normal: Vec2::NEG_Y });
        assert_eq!(nearest_hit(path, &[hidden, floor]), expected);
        assert_eq!(nearest_hit(path, &[floor, hidden]), expected);
    }
}

#[test]
fn paint_lands_on_the_nearest_wall() {
    for_all(2000, |inputs| {
        let (from, motion) = (inputs.point(), inputs.motion());
        let walls: Vec<Segment> = (0..4).map(|_| inputs.segment()).collect();
        let (path, found) = (Segment::new(from, from + motion), splat(from, motion, &walls));
        let exact = exact_nearest(path, &walls);
        assert_eq!(found.is_some(), exact.is_some(), "{path:?} {walls:?}");
        if let Some(((point, index), time)) = found.zip(exact) {
            assert!(point.distance(path.at(time as f32)) <= NEAR, "{path:?} {walls:?}");
            let on_that_wall = exact_touch(path, walls[index]);
            assert!(agree::time_among(Some(time as f32), [on_that_wall]), "{path:?} {walls:?}");
        }
    });
}

#[test]
fn paint_on_a_joint_goes_to_the_wall_listed_first() {
    let walls = [segment(5.0, -5.0, 5.0, 0.0), segment(5.0, 0.0, 5.0, 5.0)];
    assert_eq!(splat(Vec2::ZERO, vec2(10.0, 0.0), &walls), Some((vec2(5.0, 0.0), 0)));
}
