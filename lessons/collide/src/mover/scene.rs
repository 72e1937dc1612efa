//! The solids, as one mover meets them in one tick.

use super::figure::Figure;
use super::piece::{About, MARGIN, Piece, each_piece};
use crate::contact::grown::Face;
use crate::solids::Source;
use crate::wide::holds;
use glam::DVec2;
use shapes::Rect;
use std::cell::Cell;

/// How many pieces are kept at hand, and how many faces. The larger room takes longer to make ready.
/// With more than that nearby, they are looked up afresh for each question. No memory is asked for.
type UsualRoom<'a> = Room<'a, 8, 36>;
type LargeRoom<'a> = Room<'a, MOST_PIECES, 768>;
const MOST_PIECES: usize = 128;
/// A search looks this many margins further than it must, for what rounding may bring into reach.
const SPARE: f64 = 8.0;

pub struct Scene<'a> {
    pub source: &'a dyn Source,
    pub figure: &'a Figure,
    pub up: DVec2,
    /// One-way solids are left out.
    drops: bool,
    /// The largest of the mover's own coordinates.
    scale: f64,
    near: Option<&'a Near<'a>>,
    /// Counts the rounds of the sweeps against solids that turn, which are the dearest work.
    pub rounds: Cell<usize>,
}

/// The pieces in an area, already grown. A move asks about the same few again and again.
pub struct Near<'a> {
    area: Rect,
    /// Some solid here is met side by side.
    has_outlines: bool,
    is_still: bool,
    /// Each one's faces end where the next one's start.
    pieces: &'a [Option<(About<'a>, usize)>],
    faces: &'a [Face],
}

impl<'a> Near<'a> {
    #[inline(always)]
    fn pieces(&self) -> impl Iterator<Item = Piece<'a, 'a>> + Clone + use<'a> {
        let (faces, mut start) = (self.faces, 0);
        self.pieces.iter().flatten().map(move |(about, end)| {
            let faces = &faces[std::mem::replace(&mut start, *end)..*end];
            Piece { about, faces, turning: None }
        })
    }
}

/// It is made ready only when there is something to put in it.
type Room<'a, const PIECES: usize, const FACES: usize> =
    (Option<[Option<(About<'a>, usize)>; PIECES]>, Option<[Face; FACES]>);

impl<'a> Scene<'a> {
    pub fn new(source: &'a dyn Source, figure: &'a Figure, at: DVec2) -> Scene<'a> {
        let scale = (at + figure.min).abs().max((at + figure.max).abs()).max_element();
        let (up, scale) = (source.up().as_dvec2(), scale + figure.radius);
        Scene { source, figure, up, drops: false, scale, near: None, rounds: Cell::new(0) }
    }

    pub fn dropping(self, drops: bool) -> Scene<'a> {
        Scene { drops, ..self }
    }

    /// The least margin that any piece has.
    pub fn margin(&self) -> f64 {
        MARGIN * self.scale
    }

    /// The box round the mover, as it goes from one place to another.
    #[inline]
    pub fn area(&self, from: DVec2, to: DVec2) -> Rect {
        let (min, max) = (from.min(to) + self.figure.min, from.max(to) + self.figure.max);
        let scale = min.abs().max(max.abs()) + self.scale;
        let spare = scale * (SPARE * MARGIN) + self.figure.radius;
        Rect { min: (min - spare).as_vec2(), max: (max + spare).as_vec2() }
    }

    /// Does some work, during which questions about this area are answered quickly.
    #[inline]
    pub fn focused<T>(&self, area: Rect, work: impl FnOnce(&Scene) -> T) -> T {
        if self.source.is_crowded(area) {
            return work(self);
        }
        match self.gather(area, &mut UsualRoom::default()) {
            Ok(near) => work(&self.with(Some(&near))),
            Err(count) if count <= MOST_PIECES => self.focused_on_many(area, work),
            Err(_) => work(self),
        }
    }

    #[cold]
    #[inline(never)]
    fn focused_on_many<T>(&self, area: Rect, work: impl FnOnce(&Scene) -> T) -> T {
        work(&self.with(self.gather(area, &mut LargeRoom::default()).ok().as_ref()))
    }

    fn with<'n>(&'n self, near: Option<&'n Near<'n>>) -> Scene<'n> {
        Scene { near, rounds: Cell::new(0), ..*self }
    }

    /// Keeps the pieces in an area. If they do not fit, it says how many there are. One that turns
    /// can never be kept.
    fn gather<'n, const PIECES: usize, const FACES: usize>(
        &self,
        area: Rect,
        room: &'n mut Room<'a, PIECES, FACES>,
    ) -> Result<Near<'n>, usize> {
        let (mut count, mut used, mut turns, mut is_still) = (0, 0, false, true);
        let has_outlines = self.look_up(area, &mut |piece| {
            let pieces = room.0.get_or_insert_with(|| std::array::from_fn(|_| None));
            let faces = room.1.get_or_insert_with(|| [Face::default(); FACES]);
            let end = used + piece.faces.len();
            if let (Some(place), Some(room)) = (pieces.get_mut(count), faces.get_mut(used..end)) {
                room.copy_from_slice(piece.faces);
                *place = Some((*piece.about, end));
            }
            (count, used, turns) = (count + 1, end, turns || piece.turning.is_some());
            is_still &= piece.about.solid.is_still();
        });
        let (pieces, faces) = (room.0.as_slice().as_flattened(), room.1.as_slice().as_flattened());
        match (pieces.get(..count), faces.get(..used)) {
            (Some(pieces), Some(faces)) if !turns => {
                Ok(Near { area, has_outlines, is_still, pieces, faces })
            }
            _ => Err(if turns { usize::MAX } else { count }),
        }
    }

    #[inline]
    pub fn has_at_hand(&self, area: Rect) -> bool {
        self.near.is_some_and(|near| holds(near.area, area))
    }

    /// Visits every piece that may come into the area, and perhaps some that do not.
    #[inline(always)]
    pub fn each_piece(&self, area: Rect, mut visit: impl FnMut(Piece<'a, '_>)) {
        let Some(near) = self.near.filter(|near| holds(near.area, area)) else {
            self.look_up(area, &mut visit);
            return;
        };
        near.pieces().for_each(visit);
    }

    /// All the pieces in the area that it is focused on, if they are at hand, and are whole solids that are still.
    #[inline]
    pub fn still_pieces(&self) -> Option<impl Iterator<Item = Piece<'a, 'a>> + Clone> {
        self.near.filter(|near| near.is_still && !near.has_outlines).map(Near::pieces)
    }

    /// Is it known that there is nothing at all in the area that it is focused on?
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.near.is_some_and(|near| near.pieces.is_empty() && !near.has_outlines)
    }

    /// Is it known that no solid in the area moves?
    pub fn is_still(&self, area: Rect) -> bool {
        self.has_at_hand(area) && self.near.is_some_and(|near| near.is_still)
    }

    /// Is it known that no solid in the area is met side by side?
    pub fn has_no_outlines(&self, area: Rect) -> bool {
        self.has_at_hand(area) && self.near.is_some_and(|near| !near.has_outlines)
    }

    /// Returns true if some solid was met side by side.
    fn look_up(&self, area: Rect, visit: &mut dyn FnMut(Piece<'a, '_>)) -> bool {
        let (mover, mut has_outlines) = ((self.figure, self.scale), false);
        self.source.each_in(area, &mut |number, thing| {
            if !(self.drops && thing.solid().one_way) {
                has_outlines |= each_piece((number, thing), mover, (area, self.up), visit);
            }
        });
        has_outlines
    }
}
