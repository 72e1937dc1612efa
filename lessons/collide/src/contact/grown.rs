//! A convex obstacle, grown by a convex mover so that the mover is a point, as in lesson 07.
//! The grown shape has every side of both, in order of their directions.
//!
//! ```text
//!              +--+
//!     /|      /   |
//!    / |     /    |      a ramp, and the same ramp grown by a box
//!   +--+    +     |
//!           +-----+
//! ```

use crate::few::Few;
use crate::side;
use glam::{DVec2, dvec2};
use shapes::{Segment, Vec2};

/// The corners of a convex outline, turning from x towards y. None is repeated or in line.
pub type Ring = Few<DVec2, MOST_CORNERS>;

/// A ring of this many corners takes no memory.
pub const MOST_CORNERS: usize = 16;

/// The outline as a ring, unless it has a dent or crosses itself.
#[inline]
pub fn ring(corners: &[Vec2]) -> Option<Ring> {
    let mut ring = Ring::default();
    let (mut turns, mut doubles_back, mut reversals) = ([false; 2], false, 0);
    let last = *corners.last()?;
    let Some(&(mut before)) = corners.iter().rfind(|&&corner| corner != last) else {
        ring.push(last.into());
        return Some(ring);
    };
    let is_forwards = |a: Vec2, b: Vec2| a.x < b.x || a.x == b.x && a.y < b.y;
    let mut corner = last;
    for &after in corners {
        if after == corner {
            continue;
        }
        let turn = side(Segment::new(before, corner), after);
        let reverses = is_forwards(before, corner) != is_forwards(corner, after);
        if turn != 0.0 || reverses {
            ring.push(corner.into());
        }
        turns = [turns[0] | (turn > 0.0), turns[1] | (turn < 0.0)];
        doubles_back |= turn == 0.0 && reverses;
        reversals += usize::from(reverses);
        (before, corner) = (corner, after);
    }
    if turns[1] {
        ring.reverse();
    }
    // Going once round, it turns one way only, and goes there and back just once.
    let kinds = turns.iter().filter(|&&it| it).count() + usize::from(doubles_back);
    (kinds == 1 && reversals == 2).then_some(ring)
}

/// The ring that a rubber band would make round the corners.
pub fn hull(corners: &[Vec2]) -> Ring {
    ring(corners).unwrap_or_else(|| {
        let mut sorted = corners.to_vec();
        sorted.sort_by(|a, b| (a.x + 0.0).total_cmp(&(b.x + 0.0)).then(a.y.total_cmp(&b.y)));
        let half = |corners: &mut dyn Iterator<Item = &Vec2>| {
            let mut kept: Vec<Vec2> = Vec::new();
            for &corner in corners {
                while matches!(kept[..], [.., a, b] if side(Segment::new(a, b), corner) <= 0.0) {
                    kept.pop();
                }
                kept.push(corner);
            }
            kept.pop();
            kept
        };
        let halves = [half(&mut sorted.iter()), half(&mut sorted.iter().rev())];
        halves.iter().flatten().map(|corner| corner.as_dvec2()).collect()
    })
}

/// One side of a grown shape. It ends where the next one starts.
#[derive(Clone, Copy, Default)]
pub struct Face {
    pub start: DVec2,
    /// It points out, and has a length of 1. A shape of one corner has one face, which points up.
    pub normal: DVec2,
    /// The obstacle's corner that the mover touches, when it is at `start`.
    pub on_solid: DVec2,
}

impl Face {
    /// How far a point is in front of the face.
    #[inline(always)]
    pub fn gap(&self, point: DVec2) -> f64 {
        self.normal.dot(point - self.start)
    }
}

/// Gives each face of the grown shape to `add`. The mover's corners are measured from its position.
pub fn grow(solid: &[DVec2], mover: &[DVec2], mut add: impl FnMut(Face)) {
    let first = |ring: &[DVec2], sign: f64| {
        let mut best = (0, ring[0] * sign);
        for (at, corner) in ring.iter().map(|&it| it * sign).enumerate().skip(1) {
            if corner.y < best.1.y || corner.y == best.1.y && corner.x < best.1.x {
                best = (at, corner);
            }
        }
        best.0
    };
    let next = |at: usize, ring: &[DVec2]| if at + 1 == ring.len() { 0 } else { at + 1 };
    let sides = |ring: &[DVec2]| if ring.len() == 1 { 0 } else { ring.len() };
    let (mut s, mut m) = (first(solid, 1.0), first(mover, -1.0));
    let (mut solid_left, mut mover_left) = (sides(solid), sides(mover));
    if solid_left + mover_left == 0 {
        add(Face { start: solid[0] - mover[0], normal: DVec2::NEG_Y, on_solid: solid[0] });
    }
    while solid_left + mover_left > 0 {
        let of_solid = solid[next(s, solid)] - solid[s];
        let of_mover = mover[m] - mover[next(m, mover)];
        let order = of_solid.perp_dot(of_mover);
        let takes_solid = mover_left == 0 || solid_left > 0 && order >= 0.0;
        let takes_mover = !takes_solid || mover_left > 0 && order == 0.0;
        let along = if takes_solid { of_solid } else { of_mover };
        let normal = dvec2(along.y, -along.x) / along.length();
        add(Face { start: solid[s] - mover[m], normal, on_solid: solid[s] });
        if takes_solid {
            (s, solid_left) = (next(s, solid), solid_left - 1);
        }
        if takes_mover {
            (m, mover_left) = (next(m, mover), mover_left - 1);
        }
    }
}

/// Each face, with the one that comes after it.
#[inline(always)]
pub fn with_next(faces: &[Face]) -> impl Iterator<Item = (&Face, &Face)> {
    faces.iter().zip(faces[1..].iter().chain(faces))
}

/// How far a point is from a shape, or less than zero if it is inside.
#[derive(Clone, Copy)]
pub struct Gap {
    pub size: f64,
    /// The way out.
    pub normal: DVec2,
    /// The nearest face.
    pub face: usize,
}

/// Of two ways out that are equally short, it takes the higher, or else the one to the left.
pub fn gap(faces: &[Face], point: DVec2) -> Gap {
    let mut best = Gap { size: f64::NEG_INFINITY, normal: DVec2::NEG_Y, face: 0 };
    for (face, it) in faces.iter().enumerate() {
        let (size, normal) = (it.gap(point), it.normal);
        let wins_a_tie = || (normal.y, normal.x) < (best.normal.y, best.normal.x);
        if size > best.size || size == best.size && wins_a_tie() {
            best = Gap { size, normal, face };
        }
    }
    let (nearest, next) = (&faces[best.face], faces.get(best.face + 1).unwrap_or(&faces[0]));
    let along = nearest.normal.perp();
    let is_beside = along.dot(point - nearest.start) > 0.0 && along.dot(point - next.start) < 0.0;
    if is_beside || best.size <= 0.0 && faces.len() > 2 {
        return best;
    }
    // It is beside no face, so it is nearest to a corner.
    let away = |face: usize| (point - faces[face].start).length_squared();
    let face = (0..faces.len()).fold(0, |best, it| if away(it) < away(best) { it } else { best });
    let size = away(face).sqrt();
    let normal = if size > 0.0 { (point - faces[face].start) / size } else { best.normal };
    Gap { size, normal, face }
}
