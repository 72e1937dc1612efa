//! Conservative advancement: sweeping a shape that turns. Measure the gap, go on for as long as
//! nothing could possibly close it, and measure again.
//!
//! The plain form supposes that every corner heads straight for the gap at top speed, so it crawls
//! past a near miss. This one draws a line along the gap, and asks how fast each corner is really
//! closing on it, and how quickly turning could change that.

use crate::contact::distance::overlap;
use crate::contact::gjk::{self, Corner, middle, support};
use crate::wide::{Wide, widen};
use shapes::{Hit, Vec2};
use std::f64::consts::TAU;

/// A gap this small, as a share of how far the mover's corners reach and travel, is a touch.
/// It is about one step of `f32`, so the inputs cannot mean anything finer.
const TOUCHING: f64 = 1e-7;

/// The corners after turning about `pivot` by `angle` radians, from x towards y.
///
/// ```
/// # use collide::*;
/// let (bar, pivot) = ([vec2(0.0, 0.0), vec2(20.0, 0.0)], vec2(0.0, 0.0));
/// let quarter = std::f32::consts::FRAC_PI_2;
/// assert!(turned(&bar, pivot, quarter)[1].distance(vec2(0.0, 20.0)) < 1e-5);
/// ```
pub fn turned(corners: &[Vec2], pivot: Vec2, angle: f32) -> Vec<Vec2> {
    let (pivot, way) = (widen(pivot), at_angle(angle.into()));
    corners.iter().map(|&at| (pivot + (widen(at) - pivot).turned(way)).narrow()).collect()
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
    let mut inwards = widen(middle(obstacle)? - middle(mover)?);
    if !(pivot + motion + angle + reach).is_finite() {
        return None;
    }
    let (pivot, motion, angle) = (widen(pivot), widen(motion), f64::from(angle));
    let sweep = Sweep { mover, pivot, motion, angle, obstacle, arm: longest_arm(mover, pivot) };
    let (reach, near) = (f64::from(reach), TOUCHING * (sweep.arm + motion.length()));
    let (mut time, mut normal) = (0.0, None);
    loop {
        let (way, center) = (at_angle(angle * time), pivot + motion * time);
        let furthest = |towards: Wide| {
            let on_a = center + (support(mover, towards.turned_back(way)) - pivot).turned(way);
            Corner { at: on_a - support(obstacle, -towards), on_a }
        };
        let Some(nearest) = gjk::nearest(furthest, inwards, mover.len() + obstacle.len()) else {
            let normal = normal.unwrap_or_else(|| overlap(mover, obstacle).normal);
            return Some(Hit { time: time as f32, normal });
        };
        let (out, gap) = (nearest.normal(), nearest.distance() - reach);
        // It aims to leave half of `near`, so that there is always a gap to take the normal from.
        let step = sweep.safe_time(way, center, out, reach + near / 2.0);
        if gap <= near || time + step <= time {
            return Some(Hit { time: time as f32, normal: out.narrow() });
        }
        (time, inwards, normal) = (time + step, -out, Some(out.narrow()));
        if time > 1.0 {
            return None;
        }
    }
}

struct Sweep<'a> {
    mover: &'a [Vec2],
    pivot: Wide,
    motion: Wide,
    angle: f64,
    obstacle: &'a [Vec2],
    /// How far the mover reaches from its pivot.
    arm: f64,
}

impl Sweep<'_> {
    /// For how long the shapes must stay `keep` apart, now that the mover has turned to `way` and
    /// its pivot is at `center`. `out` points across the gap, from the obstacle to the mover.
    fn safe_time(&self, way: Wide, center: Wide, out: Wide, keep: f64) -> f64 {
        let Sweep { pivot, motion, angle, .. } = *self;
        let (own_out, drift, spin) = (out.turned_back(way), motion.dot(out), angle * angle);

        // Either no corner of the mover reaches a line that is fixed to the obstacle...
        let pivot_gap = (center - support(self.obstacle, out)).dot(out) - keep;
        let mut fixed = f64::INFINITY;
        for &corner in self.mover {
            let arm = widen(corner) - pivot;
            let (gap, rate) = (pivot_gap + arm.dot(own_out), drift + angle * arm.cross(own_out));
            fixed = fixed.min(time_to_close(gap, rate, spin * arm.length()));
        }
        if fixed > 1.0 {
            return fixed;
        }

        // ...or no corner of the obstacle reaches one that is carried round by the mover.
        let front = (support(self.mover, -own_out) - pivot).dot(own_out) - keep;
        let (mut carried, speed) = (f64::INFINITY, motion.length());
        for &corner in self.obstacle {
            let arm = widen(corner) - center;
            let (gap, rate) = (front - arm.dot(out), drift + angle * arm.cross(out));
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
    fn clear_of_ring(&self, center: Wide, keep: f64) -> f64 {
        let distance = |point: Wide, shape: &[Vec2]| {
            let furthest = |way: Wide| Corner { at: point - support(shape, -way), on_a: point };
            gjk::nearest(furthest, Wide::ZERO, shape.len()).map_or(0.0, |it| it.distance())
        };
        let outside = distance(center, self.obstacle) - self.arm;
        let inside = distance(self.pivot, self.mover) - longest_arm(self.obstacle, center);
        (outside.max(inside) - keep) / self.motion.length()
    }
}

/// The direction that is this far round from x towards y. libm gives every system the same bits.
fn at_angle(angle: f64) -> Wide {
    let (y, x) = libm::sincos(angle);
    Wide { x, y }
}

fn longest_arm(corners: &[Vec2], from: Wide) -> f64 {
    let squares = corners.iter().map(|&at| (widen(at) - from).dot(widen(at) - from));
    squares.fold(0.0, f64::max).sqrt()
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
