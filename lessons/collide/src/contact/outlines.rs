//! Questions about any outline with a radius, dents and all. They go side by side, and are exact.

use crate::sweep::hitbox::each_side;
use crate::sweep::walls::nearest_of;
use crate::wide::{between, bounds, narrow};
use crate::{Capsule, boxes_overlap, capsule_contact, cast_ray_box, cast_ray_circle};
use crate::{circle_capsule_contact, first_touch, point_in_polygon};
use shapes::{Circle, Hit, Rect, Segment, Vec2};

/// The box that these corners make, if they make a level one.
#[inline(always)]
pub fn level_box(corners: &[Vec2]) -> Option<Rect> {
    let &[a, b, c, d] = corners else { return None };
    let across_first = a.y == b.y && b.x == c.x && c.y == d.y && d.x == a.x;
    let down_first = || a.x == b.x && b.y == c.y && c.x == d.x && d.y == a.y;
    (across_first || down_first()).then(|| Rect { min: a.min(c), max: a.max(c) })
}

/// An outline of two corners has one side, not two.
pub fn spines(corners: &[Vec2]) -> impl Iterator<Item = Segment> + Clone {
    each_side(corners).take(if corners.len() == 2 { 1 } else { corners.len() })
}

pub fn is_inside(point: Vec2, corners: &[Vec2]) -> bool {
    corners.len() > 2 && point_in_polygon(point, corners)
}

/// Do two shapes share a point?
pub fn touch(a: &[Vec2], a_radius: f32, b: &[Vec2], b_radius: f32) -> bool {
    let reach = a_radius + b_radius;
    if let (Some(a), Some(b), 0.0) = (level_box(a), level_box(b), reach) {
        return boxes_overlap(a, b);
    }
    if let (&[point], Some(rect)) = (a, level_box(b)) {
        let reach = f64::from(reach);
        return between(point, point.max(rect.min).min(rect.max)).length_squared() <= reach * reach;
    }
    // Twice the reach leaves room for rounding.
    let is_near = |side: &Segment, rect: Rect| {
        boxes_overlap(bounds(&[side.start, side.end]).grown(2.0 * reach), rect)
    };
    let meet = |one: Segment, other: Segment| {
        let [thick_one, thick_other] =
            [(one, a_radius), (other, b_radius)].map(|(spine, radius)| Capsule { spine, radius });
        match reach {
            0.0 => first_touch(one, other).is_some(),
            _ if a.len() == 1 => {
                circle_capsule_contact(Circle::new(one.start, a_radius), thick_other).is_some()
            }
            _ => capsule_contact(thick_one, thick_other).is_some(),
        }
    };
    let round_b = bounds(b);
    let sides_meet = spines(a).filter(|side| is_near(side, round_b)).any(|one| {
        let round_one = bounds(&[one.start, one.end]);
        spines(b).any(|other| is_near(&other, round_one) && meet(one, other))
    });
    sides_meet || is_inside(a[0], b) || is_inside(b[0], a)
}

/// Where a path first touches a shape. From in or on it, the time is 0.
pub fn cast(path: Segment, corners: &[Vec2], radius: f32) -> Option<Hit> {
    if let (Some(rect), 0.0) = (level_box(corners), radius) {
        return cast_ray_box(path, rect);
    }
    if touch(&[path.start], 0.0, corners, radius) {
        return Some(Hit { time: 0.0, normal: way_out(path.start, corners) });
    }
    if radius == 0.0 {
        return nearest_of(path, spines(corners));
    }
    let beside = spines(corners).filter(|side| side.start != side.end).flat_map(|side| {
        let out = narrow(between(side.start, side.end).normalize().perp()) * radius;
        [out, -out].map(|out| Segment::new(side.start + out, side.end + out))
    });
    let ends = corners.iter().filter_map(|&at| cast_ray_circle(path, Circle::new(at, radius)));
    ends.chain(nearest_of(path, beside)).min_by(|a, b| a.time.total_cmp(&b.time))
}

/// The way to the open through the nearest side.
fn way_out(point: Vec2, corners: &[Vec2]) -> Vec2 {
    let offsets = spines(corners).map(|side| crate::contact::capsule::to_segment(point, side));
    let nearest = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
    let towards = nearest.unwrap_or_default() * if is_inside(point, corners) { 1.0 } else { -1.0 };
    towards.try_normalize().map_or(Vec2::NEG_Y, narrow)
}
