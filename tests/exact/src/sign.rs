//! Exact yes-or-no geometry for any `f32`. The product of two `f32`s fits in an `f64`, so each
//! question comes down to the sign of a sum, and that sum is made without losing a bit.

use canvas::{Circle, Rect, Segment, Vec2};

/// Adding up to 24 terms in `f64` errs by less than this share of their total size.
const DOUBT: f64 = 24.0 * f64::EPSILON;

/// The sign of the true sum: -1, 0 or 1.
pub fn sign_of_sum(terms: &[f64]) -> i32 {
    let (sum, size) = terms.iter().fold((0.0, 0.0), |(sum, size), t| (sum + t, size + t.abs()));
    if sum.abs() > DOUBT * size {
        return sum.signum() as i32;
    }
    // Keep what each addition rounds away. The parts share no bits, so the largest decides.
    let mut parts = [0.0; 24];
    for (count, &term) in terms.iter().enumerate() {
        let mut carry = term;
        for part in &mut parts[..count] {
            let sum = carry + *part;
            let taken = sum - carry;
            *part = (carry - (sum - taken)) + (*part - taken);
            carry = sum;
        }
        parts[count] = carry;
    }
    parts.iter().rfind(|part| **part != 0.0).map_or(0, |part| part.signum() as i32)
}

fn times(a: f32, b: f32) -> f64 {
    f64::from(a) * f64::from(b)
}

/// Which side of `line` is `point + shift` on? The addition is not rounded.
fn turn(line: Segment, point: Vec2, shift: Vec2) -> i32 {
    let Segment { start, end } = line;
    let pairs = [(start, end), (end, point), (point, start), (end, shift), (shift, start)];
    sign_of_sum(pairs.map(|(a, b)| [times(a.x, b.y), -times(a.y, b.x)]).as_flattened())
}

/// The sign of `a + shift - b`.
fn compare(a: f32, shift: f32, b: f32) -> i32 {
    sign_of_sum(&[a.into(), shift.into(), (-b).into()])
}

/// Does `moved`, shifted, share a point with `wall`?
pub fn touches(moved: Segment, shift: Vec2, wall: Segment) -> bool {
    let (low, high) = (moved.start.min(moved.end), moved.start.max(moved.end));
    let (wall_low, wall_high) = (wall.start.min(wall.end), wall.start.max(wall.end));
    (0..2).all(|axis| {
        compare(low[axis], shift[axis], wall_high[axis]) <= 0
            && compare(high[axis], shift[axis], wall_low[axis]) >= 0
    }) && turn(wall, moved.start, shift) * turn(wall, moved.end, shift) <= 0
        && turn(moved, wall.start, -shift) * turn(moved, wall.end, -shift) <= 0
}

/// Do the closed sides wind round `point + shift`? A point on a side may get either answer.
pub fn encloses(sides: &[Segment], point: Vec2, shift: Vec2) -> bool {
    let winding = |&side: &Segment| {
        let below = |corner: Vec2| i32::from(compare(point.y, shift.y, corner.y) < 0);
        let way = below(side.end) - below(side.start);
        if way != 0 && turn(side, point, shift) == way { way } else { 0 }
    };
    sides.iter().map(winding).sum::<i32>() != 0
}

/// Is some of the box nearer to the centre than the radius?
pub fn dents(circle: Circle, rect: Rect) -> bool {
    let Circle { center, radius } = circle;
    let nearest = center.clamp(rect.min, rect.max);
    let square = |a: f32, b: f32| [times(a, a), -2.0 * times(a, b), times(b, b)];
    let reach = [-times(radius, radius), 0.0, 0.0];
    let terms = [square(center.x, nearest.x), square(center.y, nearest.y), reach];
    sign_of_sum(terms.as_flattened()) < 0
}

/// The sides of a closed outline.
pub fn outline(corners: &[Vec2]) -> Vec<Segment> {
    let next = corners.iter().cycle().skip(1);
    corners.iter().zip(next).map(|(&start, &end)| Segment::new(start, end)).collect()
}
