//! The right answers, in whole numbers.
//!
//! Nearly everything here works on the *difference* of two shapes: the set of shifts that make the
//! first touch the second. Verdicts are exact. Only the sizes reported beside them are `f64`.

use crate::whole::{Fraction, Point, UNIT, compare_products};
use canvas::Vec2;
use std::cmp::Ordering;

/// The corners of the smallest convex shape round the points, in order, with none in line.
pub fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort();
    points.dedup();
    if points.len() < 3 {
        return points;
    }
    let mut corners = Vec::new();
    for _ in 0..2 {
        let mut half: Vec<Point> = Vec::new();
        for &point in &points {
            while matches!(half[..], [.., a, b] if (b - a).cross(point - a) <= 0) {
                half.pop();
            }
            half.push(point);
        }
        corners.extend(&half[..half.len() - 1]);
        points.reverse();
    }
    corners
}

/// The shifts of convex shape `a` that make it share a point with convex shape `b`.
pub fn difference(a: &[Vec2], b: &[Vec2]) -> Vec<Point> {
    hull(a.iter().flat_map(|&p| b.iter().map(move |&q| Point::of(q) - Point::of(p))).collect())
}

fn edges(corners: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    (0..corners.len()).map(|index| [corners[index], corners[(index + 1) % corners.len()]])
}

/// How far apart two shapes are. Both fields are negative when they overlap.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    pub sign: Ordering,
    pub size: f64,
}

/// The gap between a circle and a segment.
fn gap_to_edge(center: Point, radius: i128, [start, end]: [Point; 2]) -> Gap {
    let (along, to) = (end - start, center - start);
    let (sign, distance) = if 0 < to.dot(along) && to.dot(along) < along.dot(along) {
        let area = along.cross(to).abs();
        let sign = compare_products(area, area, radius * radius, along.dot(along));
        (sign, area as f64 / (along.dot(along) as f64).sqrt())
    } else {
        let squared = to.dot(to).min((center - end).dot(center - end));
        (squared.cmp(&(radius * radius)), (squared as f64).sqrt())
    };
    Gap { sign, size: (distance - radius as f64) / UNIT }
}

/// The gap between a circle and a convex shape. An overlap's size is the shortest push out.
pub fn gap(center: Point, radius: i128, shape: &[Point]) -> Gap {
    let gaps = edges(shape).map(|edge| gap_to_edge(center, radius, edge));
    let nearest = gaps
        .reduce(|a, b| Gap { sign: a.sign.min(b.sign), size: a.size.min(b.size) })
        .expect("a shape has a corner");
    if shape.len() > 2 && edges(shape).all(|[a, b]| (b - a).cross(center - a) > 0) {
        return Gap { sign: Ordering::Less, size: -nearest.size - 2.0 * radius as f64 / UNIT };
    }
    nearest
}

/// Solves `start + t * motion = a + u * (b - a)` for the least `t`, with both from 0 to 1.
pub fn first_touch(start: Point, motion: Point, [a, b]: [Point; 2]) -> Option<Fraction> {
    let in_range = |share: &Fraction| (Fraction::ZERO..=Fraction::ONE).contains(share);
    let (to, along) = (a - start, b - a);
    let determinant = motion.cross(along);
    if determinant != 0 {
        let [t, u] = [along, motion].map(|way| Fraction::new(to.cross(way), determinant));
        return (in_range(&t) && in_range(&u)).then_some(t);
    }
    if gap_to_edge(start, 0, [a, b]).sign.is_eq() {
        return Some(Fraction::ZERO);
    }
    let ends = [a - start, b - start].into_iter();
    ends.filter(|end| motion != Point::ORIGIN && end.cross(motion) == 0)
        .map(|end| Fraction::new(end.dot(motion), motion.dot(motion)))
        .filter(in_range)
        .min()
}

/// When a point first shares a place with a convex shape.
pub fn first_entry(start: Point, motion: Point, shape: &[Point]) -> Option<Fraction> {
    if gap(start, 0, shape).sign.is_le() {
        return Some(Fraction::ZERO);
    }
    edges(shape).filter_map(|edge| first_touch(start, motion, edge)).min()
}

/// A right answer to a blocking sweep: the time and the normal, or `None` for a free move.
pub type Block = Option<(f64, Vec2)>;

/// Every right answer for a point that moves against a level box, found face by face.
pub fn box_blocks(start: Point, motion: Point, shape: &[Point]) -> Vec<Block> {
    // Each face is turned to be the left one, so that one piece of reasoning serves all four.
    let faces = [Point(1, 0), Point(0, 1), Point(-1, 0), Point(0, -1)].map(|inwards| {
        let turned = |point: Point| Point(inwards.dot(point), inwards.cross(point));
        let corners = || shape.iter().map(|&corner| turned(corner - start));
        let normal = Vec2::new(-inwards.0 as f32, -inwards.1 as f32);
        (corners().min().unwrap(), corners().max().unwrap(), turned(motion), normal)
    });
    let mut answers = Vec::new();
    let shallowest = faces.iter().map(|face| face.0.0).max().unwrap();
    for (min, max, motion, normal) in faces {
        if shallowest < 0 {
            answers
                .extend((min.0 == shallowest).then_some((motion.0 > 0).then_some((0.0, normal))));
        } else if 0 <= min.0 && min.0 < motion.0 && 0 < max.0 {
            let beside = |y: i128| compare_products(motion.1, min.0, y, motion.0);
            // At the very end of a face, the move must be heading into something solid.
            let heading = if min.0 < max.0 && min.1 < max.1 { motion.1 } else { 0 }.cmp(&0);
            if beside(min.1).then(heading).is_gt() && beside(max.1).then(heading).is_lt() {
                answers.push(Some((Fraction::new(min.0, motion.0).value(), normal)));
            }
        }
    }
    if answers.is_empty() { vec![None] } else { answers }
}

/// Every right answer for a circle that moves against a level box. It is blocked if its path
/// comes closer to the box than its radius, and halving the move again and again finds when.
pub fn circle_blocks(start: Point, radius: i128, motion: Point, shape: &[Point]) -> Vec<Block> {
    let (min, max) = (*shape.iter().min().unwrap() - start, *shape.iter().max().unwrap() - start);
    let out = Point(-0.clamp(min.0, max.0), -0.clamp(min.1, max.1));
    if radius == 0 {
        return box_blocks(start, motion, shape);
    } else if out == Point::ORIGIN {
        let reach = Point(radius, radius);
        return box_blocks(Point::ORIGIN, motion, &corners(min - reach, max + reach));
    }
    let out_at = |time: f64| {
        let axis = |way: i128, low: i128, high: i128| {
            (way as f64 * time) - (way as f64 * time).clamp(low as f64, high as f64)
        };
        [axis(motion.0, min.0, max.0), axis(motion.1, min.1, max.1)]
    };
    let hit = |time: f64| Some((time, Vec2::from(out_at(time).map(|v| v as f32)).normalize()));
    if gap(start, radius, shape).sign.is_le() {
        return vec![hit(0.0).filter(|_| motion.dot(out) < 0)];
    }
    let swept = hull(shape.iter().flat_map(|&corner| [corner, corner - motion]).collect());
    if gap(start, radius, &swept).sign.is_ge() {
        return vec![None];
    }
    let (mut early, mut late) = (0.0, 1.0);
    for _ in 0..50 {
        let time = (early + late) / 2.0;
        let [x, y] = out_at(time);
        let closing = x * motion.0 as f64 + y * (motion.1 as f64) < 0.0;
        if closing && x.hypot(y) > radius as f64 { early = time } else { late = time }
    }
    vec![hit(early)]
}

fn corners(min: Point, max: Point) -> [Point; 4] {
    [min, Point(max.0, min.1), max, Point(min.0, max.1)]
}
