//! In most ticks a body stands or walks on one face, with nothing else in its way. That needs no
//! sweeps. This only saves time: the answer is the walk's, but for rounding.

use super::{Body, Ground, Progress, Surface, along};
use crate::contact::grown::{Face, with_next};
use crate::mover::piece::Piece;
use crate::mover::touch::CORNER;
use glam::{DVec2, dvec2};

impl Body<'_> {
    /// The whole of the tick, for a body that had ground, if it is plain to see.
    pub(super) fn stroll(&self, at: DVec2, motion: DVec2) -> Option<Progress> {
        if !(self.sticks && motion.dot(self.scene.up) <= 0.0) {
            return None;
        }
        let pieces = self.scene.still_pieces()?;
        let stroll_on = |(place, piece)| Some((place, self.stroll_on(piece, at, motion.x)?));
        let (own, (end, ground)) = pieces.clone().enumerate().find_map(stroll_on)?;
        // A walk downhill goes out level, and then down.
        let route = [at, at + dvec2(motion.x, 0.0), end];
        let is_far = |Piece { about, faces, .. }: Piece| {
            let far = about.radius + self.slack(about.margin.max(self.scene.margin()));
            faces.iter().any(|face| route.iter().all(|&at| face.gap(at) > far))
        };
        let is_alone = pieces.enumerate().all(|(place, piece)| place == own || is_far(piece));
        is_alone.then_some(Progress { left: 0.0, ..Progress::new(end, Some(ground)) })
    }

    /// Where the run ends, if it starts on a face of the piece and stays well on it.
    fn stroll_on(&self, piece: Piece, at: DVec2, run: f64) -> Option<(DVec2, Ground)> {
        let about = piece.about;
        let is_above = |(face, _): &(&Face, &Face)| face.gap(at) >= about.radius;
        let (face, next) = with_next(piece.faces).find(is_above)?;
        let (normal, gap) = (face.normal, face.gap(at) - about.radius);
        if gap > about.margin || about.is_thin || self.surface(normal) != Surface::Ground {
            return None;
        }
        let start = at - dvec2(0.0, gap / normal.y);
        let end = start + along(normal, run);
        let is_well_on = |at: DVec2| {
            let room = normal.perp().dot(at - face.start).min(normal.perp().dot(next.start - at));
            room > CORNER * self.slack(about.margin)
        };
        let ground = Ground { number: about.number, normal };
        (is_well_on(start) && is_well_on(end)).then_some((end, ground))
    }
}
