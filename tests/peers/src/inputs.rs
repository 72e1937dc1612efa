//! Seeded shapes, and their conversion to each peer's types.

use collide::{Circle, Rect, Vec2, vec2};
use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use player::Random;
use std::f32::consts::TAU;

/// Far more than a branch predictor can learn by heart.
pub const COUNT: usize = 1 << 16;

/// Inputs in random order, each as likely to be a hit as a miss.
pub fn half_hits<T>(make: impl Fn(&mut Random) -> T, hits: impl Fn(&T) -> Option<bool>) -> Vec<T> {
    let random = &mut Random::new(1);
    let next = |_| {
        let wanted = Some(random.below(2) == 0);
        std::iter::repeat_with(|| make(random)).find(|input| hits(input) == wanted).unwrap()
    };
    (0..COUNT).map(next).collect()
}

pub fn point(random: &mut Random) -> Vec2 {
    vec2(random.between(0.0, 200.0), random.between(0.0, 200.0))
}

pub fn motion(random: &mut Random) -> Vec2 {
    point(random) - point(random)
}

pub fn rect(random: &mut Random) -> Rect {
    Rect::around(point(random), point(random) / 4.0 + 10.0)
}

pub fn circle(random: &mut Random) -> Circle {
    Circle::new(point(random), random.between(5.0, 30.0))
}

/// Uneven corners on a circle, so that no two sides are parallel.
pub fn hexagon(random: &mut Random) -> [Vec2; 6] {
    let (Circle { center, radius }, turn) = (circle(random), random.between(0.0, TAU));
    std::array::from_fn(|corner| {
        let angle = turn + (corner as f32 + random.between(0.0, 0.5)) * TAU / 6.0;
        center + Vec2::from_angle(angle) * radius
    })
}

pub fn to_parry(point: Vec2) -> Vector {
    Vector::new(point.x, point.y)
}

pub fn from_parry(point: Vector) -> Vec2 {
    vec2(point.x, point.y)
}

pub fn to_aabb(rect: Rect) -> Aabb {
    Aabb::new(to_parry(rect.min), to_parry(rect.max))
}

pub fn to_bevy(point: Vec2) -> bevy_math::Vec2 {
    bevy_math::Vec2::new(point.x, point.y)
}
