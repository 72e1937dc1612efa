//! The edge of a grown piece, and the places on it that may be the way out.

use crate::contact::grown::{Face, with_next};
use glam::DVec2;

/// A part of a grown piece's edge. A whole circle stands in for a round corner.
#[derive(Clone, Copy)]
pub enum Edge {
    Flat { start: DVec2, along: DVec2, length: f64 },
    Round { center: DVec2, radius: f64 },
}

pub fn edges(faces: &[Face], radius: f64) -> impl Iterator<Item = Edge> {
    let flats = with_next(faces).map(move |(face, next)| Edge::Flat {
        start: face.start + face.normal * radius,
        along: face.normal.perp(),
        length: face.normal.perp().dot(next.start - face.start),
    });
    let corners = faces.iter().take(if radius > 0.0 { usize::MAX } else { 0 });
    flats.chain(corners.map(move |face| Edge::Round { center: face.start, radius }))
}

impl Edge {
    pub fn nearest(self, to: DVec2, up: DVec2) -> Option<DVec2> {
        match self {
            Edge::Flat { start, along, length } => {
                let out = along.perp();
                let is_beside = (0.0..=length).contains(&along.dot(to - start));
                is_beside.then(|| to - out * out.dot(to - start))
            }
            Edge::Round { center, radius } => {
                Some(center + (to - center).normalize_or(up) * radius)
            }
        }
    }

    pub fn crossings(self, other: Edge, found: &mut impl FnMut(DVec2)) {
        // A crossing at the very end of a side must not be rounded away.
        let is_on = |far: f64, length: f64| (far - length / 2.0).abs() <= length * (0.5 + 1e-9);
        match (self, other) {
            (
                Edge::Flat { start, along, length },
                Edge::Flat { start: to, along: way, length: span },
            ) => {
                let far = (to - start).perp_dot(way) / along.perp_dot(way);
                if is_on(far, length) && is_on(way.dot(start + along * far - to), span) {
                    found(start + along * far);
                }
            }
            (Edge::Flat { start, along, length }, Edge::Round { center, radius }) => {
                let (foot, aside) = (along.dot(center - start), along.perp_dot(center - start));
                let half = (radius * radius - aside * aside).sqrt();
                let both = [foot - half, foot + half].into_iter().filter(|&far| is_on(far, length));
                both.for_each(|far| found(start + along * far));
            }
            (Edge::Round { .. }, Edge::Flat { .. }) => other.crossings(self, found),
            (Edge::Round { center, radius }, Edge::Round { center: to, radius: its }) => {
                let (apart, along) = (center.distance(to), (to - center).normalize());
                let foot = (apart + (radius * radius - its * its) / apart) / 2.0;
                let half = (radius * radius - foot * foot).sqrt();
                if half >= 0.0 {
                    [-half, half]
                        .into_iter()
                        .for_each(|it| found(center + along * foot + along.perp() * it));
                }
            }
        }
    }
}
