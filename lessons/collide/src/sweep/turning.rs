//! Conservative advancement: sweeping a shape that turns. Measure the gap, go on for as long as
//! nothing could possibly close it, and measure again.
//!
//! The plain form supposes that every corner heads straight for the gap at top speed, so it crawls
//! past a near miss. This one draws a line along the gap, and asks how fast each corner is really
//! closing on it, and how quickly turning could change that.

use crate::contact::distance::overlap;
use crate::contact::gjk::{self, Corner, middle, support};
use crate::wide::{at_angle, turned_back};
use glam::DVec2;
use shapes::{Hit, Vec2};
use std::f64::consts::TAU;

/// A gap this small, as a share of how far the mover's corners reach and travel, is a touch.
/// It is about one step of `f32`, so the inputs cannot mean anything finer.
const TOUCHING: f64 = 1e-7;
/// A sweep that is still creeping after this many rounds counts as a touch, which is never late.
pub const MOST_ROUNDS: usize = 100_000;

/// The corners after turning about `pivot` by `angle` radians, from x towards y.
///
/// ```
/// # use collide::*;
/// let (bar, pivot) = ([vec2(0.0, 0.0), vec2(20.0, 0.0)], vec2(0.0, 0.0));
/// let quarter = std::f32::consts::FRAC_PI_2;
/// assert!(turned(&bar, pivot, quarter)[1].distance(vec2(0.0, 20.0)) < 1e-5);
/// ```
pub fn turned(corners: &[Vec2], pivot: Vec2, angle: f32) -> Vec<Vec2> {
    let (pivot, way) = (DVec2::from(pivot), at_angle(angle.into()));
    corners.iter().map(|&at| (pivot + way.rotate(DVec2::from(at) - pivot)).as_vec2()).collect()
}

/// The first touch of a convex mover on a convex obstacle, while the mover turns by `angle` about
/// a pivot that moves by `motion`. The angle is in radians from x towards y, and may be many turns.
///
/// If they overlap already, the time is 0. Otherwise it is never late: they may still be apart by
/// a ten-millionth of the mover's reach and motion together.
///
/// ```
/// # use collide::*;
/// let (bar, pivot) = ([vec2(0.0, 0.0), vec2(20.0, 0.0)], vec2(0.0, 0.0));
/// let quarter = std::f32::consts::FRAC_PI_2;
/// let hit = sweep_turning(&bar, pivot, Vec2::ZERO, quarter, &[vec2(9.0, 9.0)]).unwrap();
/// assert!((hit.time - 0.5).abs() < 1e-6);
/// ```
pub fn sweep_turning(
    mover: &[Vec2],
    pivot: Vec2,
    motion: Vec2,
    angle: f32,
    obstacle: &[Vec2],
) -> Option<Hit> {
    sweep_turning_rounded(mover, pivot, motion, angle, obstacle, 0.0)
}

/// [`sweep_turning`] for rounded shapes. `reach` is their two radii added together.
///
/// ```
/// # use collide::*;
/// let (bar, pivot) = ([vec2(0.0, 0.0), vec2(20.0, 0.0)], vec2(0.0, 0.0));
/// let quarter = std::f32::consts::FRAC_PI_2;
/// let hit = sweep_turning_rounded(&bar, pivot, Vec2::ZERO, quarter, &[vec2(0.0, 10.0)], 5.0);
/// assert!((hit.unwrap().time - 2.0 / 3.0).abs() < 1e-6);
/// ```
pub fn sweep_turning_rounded(
    mover: &[Vec2],
    pivot: Vec2,
    motion: Vec2,
    angle: f32,
    obstacle: &[Vec2],
    reach: f32,
) -> Option<Hit> {
    let mut inwards = DVec2::from(middle(obstacle)? - middle(mover)?);
    if !(pivot + motion + angle + reach).is_finite() {
        return None;
    }
    let (pivot, motion, angle) = (DVec2::from(pivot), DVec2::from(motion), f64::from(angle));
    let sweep = Sweep::new(mover, pivot, motion, angle, obstacle);
    let (reach, near) = (f64::from(reach), TOUCHING * (sweep.arm + motion.length()));
    let (mut time, mut normal, mut rounds) = (0.0, None, 0);
    loop {
        rounds += 1;
        let (way, center) = (at_angle(angle * time), pivot + motion * time);
        let furthest = |towards: DVec2| {
            let on_a = center + way.rotate(support(mover, turned_back(towards, way)) - pivot);
            Corner { at: on_a - support(obstacle, -towards), on_a }
        };
        let Some(nearest) = gjk::nearest(furthest, inwards, mover.len() + obstacle.len()) else {
            let normal = normal.unwrap_or_else(|| overlap(mover, obstacle).normal);
            return Some(Hit { time: time as f32, normal });
        };
        let (out, gap) = (nearest.normal(), nearest.distance() - reach);
        // It aims to leave half of `near`, so that there is always a gap to take the normal from.
        let step = sweep.safe_time(way, center, out, reach + near / 2.0);
        if gap <= near || time + step <= time || rounds == MOST_ROUNDS {
            return Some(Hit { time: time as f32, normal: out.as_vec2() });
        }
        (time, inwards, normal) = (time + step, -out, Some(out.as_vec2()));
        if time > 1.0 {
            return None;
        }
    }
}

pub struct Sweep<'a, P> {
    mover: &'a [P],
    pivot: DVec2,
    motion: DVec2,
    angle: f64,
    obstacle: &'a [P],
    /// How far the mover reaches from its pivot.
    arm: f64,
}

impl<'a, P: Copy + Into<DVec2>> Sweep<'a, P> {
    pub fn new(mover: &'a [P], pivot: DVec2, motion: DVec2, angle: f64, obstacle: &'a [P]) -> Self {
        Sweep { mover, pivot, motion, angle, obstacle, arm: longest_arm(mover, pivot) }
    }

    /// For how long the shapes must stay `keep` apart, now that the mover has turned to `way` and
    /// its pivot is at `center`. `out` points across the gap, from the obstacle to the mover.
    pub fn safe_time(&self, way: DVec2, center: DVec2, out: DVec2, keep: f64) -> f64 {
        let Sweep { pivot, motion, angle, .. } = *self;
        let (own_out, drift, spin) = (turned_back(out, way), motion.dot(out), angle * angle);

        // Either no corner of the mover reaches a line that is fixed to the obstacle...
        let pivot_gap = (center - support(self.obstacle, out)).dot(out) - keep;
        let mut fixed = f64::INFINITY;
        for &corner in self.mover {
            let arm = corner.into() - pivot;
            let (gap, rate) = (pivot_gap + arm.dot(own_out), drift + angle * arm.perp_dot(own_out));
            fixed = fixed.min(time_to_close(gap, rate, spin * arm.length()));
        }
        if fixed > 1.0 {
            return fixed;
        }

        // ...or no corner of the obstacle reaches one that is carried round by the mover.
        let front = (support(self.mover, -own_out) - pivot).dot(own_out) - keep;
        let (mut carried, speed) = (f64::INFINITY, motion.length());
        for &corner in self.obstacle {
            let arm = corner.into() - center;
            let (gap, rate) = (front - arm.dot(out), drift + angle * arm.perp_dot(out));
            let change = spin * (arm.length() + speed) + 2.0 * angle.abs() * speed;
            carried = carried.min(time_to_close(gap, rate, change));
        }
        fixed.max(carried).max(if angle.abs() > TAU {
            self.clear_of_ring(center, keep)
        } else {
            0.0
        })
    }

    /// A shape that spins many times fills a ring round its pivot. For how long must the obstacle
    /// stay outside the ring, or in its hole?
    fn clear_of_ring(&self, center: DVec2, keep: f64) -> f64 {
        let nearest = |point: DVec2, shape: &[P]| {
            let furthest = |way: DVec2| Corner { at: point - support(shape, -way), on_a: point };
            gjk::nearest(furthest, DVec2::ZERO, shape.len())
        };
        // From outside, only the motion towards the obstacle can close the gap.
        let outside = nearest(center, self.obstacle).map_or(0.0, |it| {
            (it.distance() - self.arm - keep) / (0.0 - self.motion.dot(it.normal())).max(0.0)
        });
        let hole = nearest(self.pivot, self.mover).map_or(0.0, |it| it.distance());
        outside.max((hole - longest_arm(self.obstacle, center) - keep) / self.motion.length())
    }
}

fn longest_arm<P: Copy + Into<DVec2>>(corners: &[P], from: DVec2) -> f64 {
    corners.iter().map(|&at| at.into().distance_squared(from)).fold(0.0, f64::max).sqrt()
}

/// The soonest that a gap can close, if it is growing at `rate`, which can fall by `change` in a
/// whole move. It solves gap + rate × t − change × t² / 2 = 0.
fn time_to_close(gap: f64, rate: f64, change: f64) -> f64 {
    let gap = gap.max(f64::MIN_POSITIVE);
    let root = (rate * rate + 2.0 * change * gap).sqrt();
    // Of the two ways to write the answer, use the one that subtracts nothing.
    let (top, bottom) = if rate > 0.0 { (root + rate, change) } else { (2.0 * gap, root - rate) };
    top / bottom
}
