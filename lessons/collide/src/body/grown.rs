//! A solid, grown by half of the body so that the body is a point, as in lesson 07.
//!
//! A convex shape is all that lies behind each of its faces. The grown shape has the four faces
//! of a box, and one more for each slanting side.

use crate::wide::{Wide, wide, widen};
use shapes::Vec2;

pub const UP: Wide = wide(0.0, -1.0);

#[derive(Clone, Copy)]
pub struct Face {
    pub normal: Wide,
    /// `normal.dot(point)`, for any point on the face.
    pub offset: f64,
}

impl Face {
    /// How far a point is in front of the face.
    pub fn gap(self, point: Wide) -> f64 {
        self.normal.dot(point) - self.offset
    }

    /// The nearest point on the face's line.
    pub fn nearest(self, point: Wide) -> Wide {
        point - self.normal * self.gap(point)
    }

    /// Where two faces' lines cross. It is not finite if they are parallel.
    pub fn crossing(self, other: Face) -> Wide {
        (self.normal.perp() * other.offset - other.normal.perp() * self.offset)
            * self.normal.perp().dot(other.normal).recip()
    }
}

/// Adds a solid's grown faces to a list. The top comes first, so it wins a tie at a corner.
pub fn add_faces(faces: &mut Vec<Face>, corners: &[Vec2], bounds: [Wide; 2], half: Wide) {
    let [min, max] = [bounds[0] - half, bounds[1] + half];
    let sides = [(UP, -min.y), (-UP, max.y), (wide(-1.0, 0.0), -min.x), (wide(1.0, 0.0), max.x)];
    faces.extend(sides.map(|(normal, offset)| Face { normal, offset }));
    let mut last = corners[corners.len() - 1];
    for &corner in corners {
        if corner.x != last.x && corner.y != last.y {
            let start = widen(last);
            let side = widen(corner) - start;
            let across = side.perp() * side.length().recip();
            let shadow = corners.iter().map(|it| across.dot(widen(*it) - start));
            let (back, front) = shadow.fold((0.0, 0.0), |(a, b), it| (it.min(a), it.max(b)));
            // The outside is where the shape is not, whichever way it is wound.
            let (normal, bulge) = if front <= -back { (across, front) } else { (-across, -back) };
            let mut add = |normal: Wide| {
                let offset = normal.dot(start) + bulge + normal.abs().dot(half);
                faces.push(Face { normal, offset });
            };
            add(normal);
            if front - back < FLAT * half.smaller() {
                add(-normal);
            }
        }
        last = corner;
    }
}

/// A solid thinner than this share of the body is a line, and has an outside on both sides.
const FLAT: f64 = 1e-6;

/// How far a point is inside. It is below zero outside.
pub fn depth(faces: &[Face], point: Wide) -> f64 {
    faces.iter().map(|face| -face.gap(point)).fold(f64::INFINITY, f64::min)
}

/// The part of a line that is more than a margin inside a shape.
pub struct Passage {
    /// The time of the last face in, and of the one before it. They are equal at a corner.
    pub enter: [f64; 2],
    pub leave: f64,
    /// The last face in.
    pub face: Face,
}

/// Lesson 07's "last in, first out", for any number of faces.
pub fn passage(faces: &[Face], start: Wide, motion: Wide, margin: f64) -> Option<Passage> {
    let mut found = Passage { enter: [f64::NEG_INFINITY; 2], leave: f64::INFINITY, face: faces[0] };
    for &face in faces {
        let (gap, closing) = (face.gap(start) + margin, -face.normal.dot(motion));
        if gap >= 0.0 && gap >= closing {
            return None;
        } else if closing > 0.0 {
            let time = gap / closing;
            if time > found.enter[0] {
                (found.enter, found.face) = ([time, found.enter[0]], face);
            } else {
                found.enter[1] = found.enter[1].max(time);
            }
        } else if closing < 0.0 {
            found.leave = found.leave.min(gap / closing);
        }
    }
    (found.enter[0] < found.leave).then_some(found)
}

/// The top left and bottom right of some corners.
pub fn bounds(corners: &[Vec2]) -> [Wide; 2] {
    let (mut min, mut max) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
    for &corner in corners {
        (min, max) = (min.min(corner), max.max(corner));
    }
    [widen(min), widen(max)]
}

/// The motion along a face that goes `x` sideways.
pub fn along(normal: Wide, x: f64) -> Wide {
    wide(x, -x * normal.x / normal.y)
}
