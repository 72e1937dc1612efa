//! A tile map: a grid of squares, each solid or empty. Dividing a place by the size of a tile
//! gives its column and row, so nothing ever has to look through the whole map.

use shapes::{Rect, Vec2, vec2};
use std::fmt;
use std::ops::RangeInclusive;

/// Square tiles, with the map's top left corner at (0, 0). Everything outside it is empty.
///
/// ```
/// # use collide::*;
/// let map = TileMap::from_text("...\n..#", 10.0);
/// assert!(map.is_solid(2, 1) && !map.is_solid(-1, 0));
/// let near: Vec<Rect> = map.solids_in(Rect::new(15.0, 5.0, 8.0, 8.0)).collect();
/// assert_eq!(near, [Rect::new(20.0, 10.0, 10.0, 10.0)]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct TileMap {
    columns: usize,
    rows: usize,
    tile_size: f32,
    /// One bit a tile, row after row, so that even a huge map stays in the processor's cache.
    solid: Vec<u64>,
}

/// Why a map was refused. It prints as a sentence.
///
/// ```
/// # use collide::*;
/// let error = TileMap::try_from_text("###\n#.", 10.0, "").unwrap_err();
/// assert_eq!(error.to_string(), "row 2 of the map has 2 tiles, but the first row has 3");
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapError {
    /// The row at fault, counting from 1, if the fault is in a row.
    pub row: Option<usize>,
    pub cause: String,
}

impl fmt::Display for MapError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.row {
            Some(row) => write!(out, "row {row} of the map {}", self.cause),
            None => write!(out, "the map {}", self.cause),
        }
    }
}

impl std::error::Error for MapError {}

impl TileMap {
    /// A map with a row for each line. `#` is solid. Any other letter is empty, so a game can mark
    /// its own things with them, and so is the rest of a short row.
    ///
    /// A tile size that is not a positive number gives a map with no tiles. For a map that somebody
    /// else has typed, [`TileMap::try_from_text`] says what is wrong with it.
    pub fn from_text(text: &str, tile_size: f32) -> TileMap {
        if !is_a_size(tile_size) {
            return TileMap { columns: 0, rows: 0, tile_size: 1.0, solid: Vec::new() };
        }
        let columns = lines(text).map(|line| line.chars().count()).max().unwrap_or(0);
        let rows = lines(text).count();
        let mut map = TileMap::empty(columns, rows, tile_size);
        for (line, row) in lines(text).zip(0..) {
            for (letter, column) in line.chars().zip(0..) {
                map.set_solid(column, row, letter == '#');
            }
        }
        map
    }

    /// The same, but every row must be as long as the first, and made of `#`, `.` and the letters
    /// in `marks`. Blank lines at the end are let off.
    pub fn try_from_text(text: &str, tile_size: f32, marks: &str) -> Result<TileMap, MapError> {
        let whole = |cause: String| Err(MapError { row: None, cause });
        if !is_a_size(tile_size) {
            return whole(format!("has a tile size of {tile_size}, which must be more than 0"));
        }
        let text = text.trim_end_matches(['\r', '\n']);
        let Some(first) = lines(text).next() else { return whole("has no rows".into()) };
        let columns = first.chars().count();
        for (line, row) in lines(text).zip(1..) {
            let is_known = |letter: char| "#.".contains(letter) || marks.contains(letter);
            let stray = line.chars().zip(1..).find(|&(letter, _)| !is_known(letter));
            let cause = match (stray, line.chars().count()) {
                (Some((letter, column)), _) => {
                    format!("has {letter:?} as tile {column}, which is not one of \"#.{marks}\"")
                }
                (_, 0) => "is blank".into(),
                (_, count) if count != columns => {
                    format!("has {count} tiles, but the first row has {columns}")
                }
                _ => continue,
            };
            return Err(MapError { row: Some(row), cause });
        }
        Ok(TileMap::from_text(text, tile_size))
    }

    /// The number of tiles across.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of tiles down.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width and height of one tile.
    pub fn tile_size(&self) -> f32 {
        self.tile_size
    }

    /// Is this tile solid? Columns and rows count from 0, and may be outside the map.
    pub fn is_solid(&self, column: i32, row: i32) -> bool {
        self.index(column, row).is_some_and(|at| self.solid[at / 64] >> (at % 64) & 1 == 1)
    }

    /// Builds a tile, or knocks it down. Outside the map it does nothing.
    pub fn set_solid(&mut self, column: i32, row: i32, solid: bool) {
        if let Some(at) = self.index(column, row) {
            self.solid[at / 64] &= !(1 << (at % 64));
            self.solid[at / 64] |= u64::from(solid) << (at % 64);
        }
    }

    /// The box of a tile. Neighbours share their edges exactly.
    pub fn tile(&self, column: i32, row: i32) -> Rect {
        let min = vec2(self.line(column), self.line(row));
        Rect {
            min,
            max: vec2(self.line(column.saturating_add(1)), self.line(row.saturating_add(1))),
        }
    }

    /// The box of each solid tile that touches `area`, row by row. No other tile is looked at.
    pub fn solids_in(&self, area: Rect) -> impl Iterator<Item = Rect> {
        let columns = self.touched(area.min.x, area.max.x, self.columns);
        self.touched(area.min.y, area.max.y, self.rows).flat_map(move |row| {
            let solid = columns.clone().filter(move |&column| self.is_solid(column, row));
            solid.map(move |column| self.tile(column, row))
        })
    }

    pub(crate) fn empty(columns: usize, rows: usize, tile_size: f32) -> TileMap {
        TileMap { columns, rows, tile_size, solid: vec![0; (columns * rows).div_ceil(64)] }
    }

    /// Visits the column and row of each solid tile that touches the area, or does so but for rounding.
    #[inline]
    pub(crate) fn each_solid_near(&self, area: Rect, mut visit: impl FnMut(usize, usize)) {
        const ROUNDING: f32 = 4.0 * f32::EPSILON;
        if !area.max.cmpge(area.min.max(Vec2::ZERO)).all() {
            return;
        }
        let [left, top] =
            (area.min / self.tile_size * (1.0 - ROUNDING)).to_array().map(|it| it as u32 as usize);
        let [right, bottom] = (area.max / self.tile_size * (1.0 + ROUNDING) + 1.0)
            .to_array()
            .map(|it| it as u32 as usize);
        for row in top..bottom.min(self.rows) {
            let start = row * self.columns;
            let (mut at, end) = (start + left.min(self.columns), start + right.min(self.columns));
            while at < end {
                // Open tiles are skipped together, as far as the end of their word.
                let bits = self.solid[at / 64] >> (at % 64);
                at += (bits.trailing_zeros() as usize).min(63 - at % 64) + 1;
                if bits != 0 && at <= end {
                    visit(at - 1 - start, row);
                }
            }
        }
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        let (column, row) = (usize::try_from(column).ok()?, usize::try_from(row).ok()?);
        (column < self.columns && row < self.rows).then(|| row * self.columns + column)
    }

    /// Where a column or a row starts.
    pub(crate) fn line(&self, number: i32) -> f32 {
        number as f32 * self.tile_size
    }

    /// The columns or rows, of `count`, that share a point with the stretch from `low` to `high`.
    /// All that lies before the map counts as number -1, and all beyond it as `count`.
    pub(crate) fn touched(&self, low: f32, high: f32, count: usize) -> RangeInclusive<i32> {
        let holding = |at: f32| {
            // The division may round across a line, so the lines themselves have the last word.
            let guess = ((at / self.tile_size) as i32).clamp(0, count as i32);
            let number =
                guess - i32::from(at < self.line(guess)) + i32::from(self.line(guess + 1) <= at);
            number.min(count as i32)
        };
        let first = holding(low);
        let first = first - i32::from(first >= 0 && self.line(first) == low);
        first..=if low <= high { holding(high) } else { first - 1 }
    }
}

fn is_a_size(size: f32) -> bool {
    size > 0.0 && size.is_finite()
}

/// Some editors put an invisible mark at the start of a file. It is not a tile.
fn lines(text: &str) -> std::str::Lines<'_> {
    text.trim_start_matches('\u{feff}').lines()
}
