//! Laying one mask over another.

use super::Mask;
use shapes::{Vec2, vec2};
use std::ops::Range;

/// The part of another mask that lies over one of a mask's strips. It straddles two of its own.
pub(super) struct Over<'a> {
    /// The first column and row that it covers, and the words that are under it.
    pub left: usize,
    top: usize,
    pub place: Range<usize>,
    halves: [&'a [u64]; 2],
    shift: u32,
}

impl Over<'_> {
    /// Its rows, shifted into line with the strip.
    pub fn words(&self) -> impl Iterator<Item = u64> {
        // A shift by 64 is not allowed, so the right half goes in two steps.
        let join =
            |(left, right): (&u64, &u64)| left >> self.shift | right << 1 << (63 - self.shift);
        self.halves[0].iter().zip(self.halves[1]).map(join)
    }

    fn shared(&self, under: &Mask) -> impl Iterator<Item = u64> {
        self.words().zip(&under.words[self.place.clone()]).map(|(over, word)| over & word)
    }
}

impl Mask {
    /// The first pixel of this mask, in reading order, that is solid in both.
    pub fn overlap(&self, other: &Mask, offset: (i32, i32)) -> Option<(i32, i32)> {
        // Most tests miss, and a loop that cannot stop early finds that out several words at a time.
        let strips = self.under(other, offset);
        let met = strips.filter(|strip| strip.shared(self).fold(0, |all, word| all | word) != 0);
        let firsts = met.filter_map(|strip| {
            let (row, word) = strip.shared(self).enumerate().find(|it| it.1 != 0)?;
            Some((strip.top + row, strip.left + word.trailing_zeros() as usize))
        });
        firsts.min().map(|(y, x)| (x as i32, y as i32))
    }

    /// How many pixels are solid in both.
    pub fn overlap_count(&self, other: &Mask, offset: (i32, i32)) -> usize {
        let count =
            |strip: Over| strip.shared(self).map(|it| it.count_ones() as usize).sum::<usize>();
        self.under(other, offset).map(count).sum()
    }

    /// The way that `other` must go to get out, judged by how the count changes when it moves by a
    /// pixel. Where no way is better than its opposite, it is up. It is `None` if they do not overlap.
    ///
    /// ```
    /// # use collide::*;
    /// let wall = Mask::from_fn(20, 20, |x, _| x >= 10);
    /// let ball = Mask::from_fn(4, 4, |_, _| true);
    /// assert_eq!(wall.normal(&ball, (7, 8)), Some(vec2(-1.0, 0.0)));
    /// ```
    pub fn normal(&self, other: &Mask, (x, y): (i32, i32)) -> Option<Vec2> {
        self.overlap(other, (x, y))?;
        let count = |across: i32, down: i32| {
            self.overlap_count(other, (x.saturating_add(across), y.saturating_add(down))) as i64
        };
        let way = vec2((count(-1, 0) - count(1, 0)) as f32, (count(0, -1) - count(0, 1)) as f32);
        Some(way.normalize_or(Vec2::NEG_Y))
    }

    /// What lies over each of this mask's strips, where the two boxes overlap.
    pub(super) fn under<'a>(
        &self,
        other: &'a Mask,
        offset: (i32, i32),
    ) -> impl Iterator<Item = Over<'a>> + use<'a> {
        let (x, y, height) = (i64::from(offset.0), i64::from(offset.1), self.height);
        let shared = |start: i64, size: usize, own: usize| {
            let [from, to] =
                [start, start + size as i64].map(|it| it.clamp(0, own as i64) as usize);
            from..to
        };
        let (columns, rows) = (shared(x, other.width, self.width), shared(y, other.height, height));
        let is_apart = columns.is_empty() || rows.is_empty();
        let strips = if is_apart { 0..0 } else { columns.start / 64..columns.end.div_ceil(64) };
        strips.map(move |strip| {
            let (column, row) = (64 * strip as i64 - x, (rows.start as i64 - y) as usize);
            let half = |number: i64| {
                let number = usize::try_from(number).unwrap_or(other.width.div_ceil(64));
                &other.words[number * other.height + row..][..rows.len()]
            };
            Over {
                left: 64 * strip,
                top: rows.start,
                place: strip * height + rows.start..strip * height + rows.end,
                halves: [half(column.div_euclid(64)), half(column.div_euclid(64) + 1)],
                shift: column.rem_euclid(64) as u32,
            }
        })
    }
}
