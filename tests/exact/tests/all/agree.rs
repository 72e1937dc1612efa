//! What it means for an `f32` answer to agree with the exact one.

use crate::inputs::Inputs;
use canvas::{Contact, Vec2};
use exact::reference::Gap;
use exact::whole::{Point, steps};

/// How far a length may be out: four steps of `f32` at the far side of the world.
pub const NEAR: f32 = 1.0 / 4096.0;
/// How far a time or a normal's length may be out: a few steps of `f32` at 1.
pub const FINE: f32 = 1e-6;

pub fn is_unit(normal: Vec2) -> bool {
    (normal.length() - 1.0).abs() <= FINE
}

/// Is the verdict right? With decimals, shapes within `NEAR` of touching may go either way.
pub fn verdict(inputs: &Inputs, overlap: bool, gap: Gap) -> bool {
    overlap == gap.sign.is_le() || (!inputs.is_exact() && gap.size.abs() <= NEAR.into())
}

/// Is the contact right? `gap_after` gives the exact gap once the first shape has been shifted.
/// A push as short as the shortest, which leaves them just touching, must have a right normal.
pub fn contact(inputs: &Inputs, found: Option<Contact>, gap_after: impl Fn(Point) -> Gap) -> bool {
    let gap = gap_after(Point::ORIGIN);
    verdict(inputs, found.is_some(), gap)
        && found.is_none_or(|Contact { normal, depth }| {
            is_unit(normal)
                && depth >= 0.0
                && (f64::from(depth) + gap.size).abs() <= NEAR.into()
                && (depth == 0.0 || !(inputs.is_exact() && gap.sign.is_eq()))
                && gap_after(shift(normal * depth)).size.abs() <= NEAR.into()
                // Going further must part them, which pins the normal even at depth 0.
                && (gap_after(shift(normal * (depth + 1.0))).size - 1.0).abs() <= 0.01
        })
}

/// The nearest shift that whole numbers can hold.
pub fn shift(by: Vec2) -> Point {
    Point::of((by * 65536.0).round() / 65536.0)
}

/// Where the mover might truly have started, given that decimals are rounded as they are used.
pub fn starts(inputs: &Inputs) -> Vec<Point> {
    let near = steps(NEAR);
    let offsets: &[i128] = if inputs.is_exact() { &[0] } else { &[0, -near, near] };
    offsets.iter().flat_map(|&x| offsets.iter().map(move |&y| Point(x, y))).collect()
}

/// Does the time lie among the exact ones? `None` counts as later than any time.
/// It stops as soon as it can, since the first exact answer nearly always settles it.
pub fn time_among(found: Option<f32>, exact: impl IntoIterator<Item = Option<f64>>) -> bool {
    const NEVER: f64 = 2.0;
    let time = found.map_or(NEVER, f64::from);
    let (mut earliest, mut latest) = (f64::MAX, f64::MIN);
    found.is_none_or(|time| (0.0..=1.0).contains(&time))
        && exact.into_iter().map(|time| time.unwrap_or(NEVER)).any(|exact| {
            (earliest, latest) = (earliest.min(exact), latest.max(exact));
            earliest - f64::from(FINE) <= time && time <= latest + f64::from(FINE)
        })
}
