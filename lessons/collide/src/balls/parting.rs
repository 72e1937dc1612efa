//! A ball may go a margin into a wall, and is then put back. One that followed it is left that far
//! inside it. In slow play that would add up, so such balls are parted as each tick ends.

use super::{Ball, FEW};
use crate::mover::piece::MARGIN;
use crate::mover::pushed;
use crate::overlapping_pairs;
use crate::solids::Source;
use crate::wide::{between, narrow};
use shapes::Circle;

/// An overlap of more than this share of the smaller radius is the game's own doing, and is left.
const SLIGHT: f64 = 1.0 / 64.0;

pub fn part(balls: &mut [Ball], solids: &dyn Source) {
    if balls.len() <= FEW {
        (0..balls.len()).for_each(|b| (0..b).for_each(|a| part_two(balls, a, b, solids)));
    } else {
        let circles: Vec<Circle> = balls.iter().map(|ball| ball.circle).collect();
        overlapping_pairs(&circles).into_iter().for_each(|(a, b)| part_two(balls, a, b, solids));
    }
}

fn part_two(balls: &mut [Ball], a: usize, b: usize, solids: &dyn Source) {
    let (one, other) = (balls[a].circle, balls[b].circle);
    let offset = between(other.center, one.center);
    let depth = f64::from(one.radius) + f64::from(other.radius) - offset.length();
    let margin = MARGIN * f64::from(one.center.abs().max(other.center.abs()).max_element());
    if depth > margin && depth < SLIGHT * f64::from(one.radius.min(other.radius)) {
        let push = narrow(offset.normalize() * depth / 2.0);
        for (ball, push) in [(a, push), (b, -push)] {
            if balls[ball].mass.is_finite() {
                balls[ball].circle.center = pushed(balls[ball].circle, push, solids);
            }
        }
    }
}
