//! The finished functions work in `f64`. Differences and products of `f32`s lose little or nothing
//! in it, so an answer is rounded only once, at the end.

use glam::DVec2;
use shapes::{Rect, Vec2};

/// The arrow from one point to another.
#[inline]
pub fn between(from: Vec2, to: Vec2) -> DVec2 {
    to.as_dvec2() - from.as_dvec2()
}

/// Back to `f32`. That has a minus zero, and adding zero turns it into 0.
#[inline]
pub fn narrow(wide: DVec2) -> Vec2 {
    wide.as_vec2() + 0.0
}

/// The direction that is this far round from x towards y. libm gives every system the same bits.
pub fn at_angle(angle: f64) -> DVec2 {
    let (y, x) = libm::sincos(angle);
    DVec2 { x, y }
}

/// Undoes `way.rotate`.
#[inline]
pub fn turned_back(arrow: DVec2, way: DVec2) -> DVec2 {
    arrow * way.x - arrow.perp() * way.y
}

/// A box that nothing touches.
pub const NOWHERE: Rect = Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };

/// The smallest box that holds both.
#[inline(always)]
pub fn around(a: Rect, b: Rect) -> Rect {
    Rect { min: a.min.min(b.min), max: a.max.max(b.max) }
}

/// The smallest box that holds the corners.
#[inline(always)]
pub fn bounds(corners: &[Vec2]) -> Rect {
    corners.iter().fold(NOWHERE, |rect, &at| around(rect, Rect { min: at, max: at }))
}

/// Does the first box hold all of the second?
#[inline(always)]
pub fn holds(outer: Rect, inner: Rect) -> bool {
    (outer.min.cmple(inner.min) & inner.max.cmple(outer.max)).all()
}

/// The largest of a box's numbers, which says how coarsely they are rounded.
#[inline]
pub fn extent(rect: Rect) -> f64 {
    rect.min.abs().max(rect.max.abs()).max_element().into()
}
