//! A tile map in a world. It stays a map, at one bit a tile, and its tiles only pose as solids.

use super::CROWDED;
use crate::solids::{Source, Thing};
use crate::tiles::rays::cast_ray_among;
use crate::{Solid, TileMap};
use shapes::{Hit, Rect, Segment, Vec2};
use std::ops::Range;
use std::sync::OnceLock;

/// When a tile is asked for as a solid, this many are made and kept together.
const BATCH: usize = 64;

#[derive(Clone, Debug)]
pub struct Map {
    pub numbers: Range<usize>,
    tiles: TileMap,
    /// Where its top left is, and what the column and row there are called.
    origin: Vec2,
    first: (i32, i32),
    batches: Vec<OnceLock<Box<[Solid]>>>,
}

impl Map {
    pub fn new(numbers: Range<usize>, tiles: TileMap, origin: Vec2, first: (i32, i32)) -> Map {
        let batches = vec![OnceLock::new(); numbers.len().div_ceil(BATCH)];
        Map { numbers, tiles, origin, first, batches }
    }

    pub fn column_and_row(&self, number: usize) -> Option<(i32, i32)> {
        self.cell(number).map(|(column, row)| (self.first.0 + column, self.first.1 + row))
    }

    fn cell(&self, number: usize) -> Option<(i32, i32)> {
        self.numbers.contains(&number).then(|| self.cell_of(number - self.numbers.start))
    }

    fn cell_of(&self, index: usize) -> (i32, i32) {
        ((index % self.tiles.columns()) as i32, (index / self.tiles.columns()) as i32)
    }

    fn as_solid(&self, (column, row): (i32, i32)) -> Solid {
        self.tiles.tile(column, row).shifted(self.origin).into()
    }

    pub fn solid(&self, number: usize) -> Option<&Solid> {
        self.cell(number).filter(|&(column, row)| self.tiles.is_solid(column, row))?;
        let (batch, place) =
            ((number - self.numbers.start) / BATCH, (number - self.numbers.start) % BATCH);
        let cells = (batch * BATCH..).take(BATCH).map(|index| self.cell_of(index));
        let make = || cells.map(|cell| self.as_solid(cell)).collect();
        Some(&self.batches[batch].get_or_init(make)[place])
    }

    pub fn dig(&mut self, number: usize) -> Option<Solid> {
        let (column, row) =
            self.cell(number).filter(|&(column, row)| self.tiles.is_solid(column, row))?;
        self.tiles.set_solid(column, row, false);
        Some(self.as_solid((column, row)))
    }

    /// The first tile that the path touches, of those whose numbers `counts` accepts.
    pub fn cast_ray(&self, path: Segment, counts: impl Fn(usize) -> bool) -> Option<(Hit, usize)> {
        let number =
            |column: usize, row: usize| self.numbers.start + row * self.tiles.columns() + column;
        let path = Segment::new(path.start - self.origin, path.end - self.origin);
        let (hit, (column, row)) =
            cast_ray_among(path, &self.tiles, |column, row| counts(number(column, row)))?;
        Some((hit, number(column, row)))
    }
}

impl Source for Map {
    fn each_in<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
        let rounding = 4.0 * f32::EPSILON * self.origin.abs().max_element();
        self.tiles.each_in(area.shifted(-self.origin).grown(rounding), &mut |number, tile| {
            visit(self.numbers.start + number, Thing::Box(tile.bounds().shifted(self.origin)));
        });
    }

    fn is_crowded(&self, area: Rect) -> bool {
        self.tiles.is_crowded(area.shifted(-self.origin))
    }
}

/// A tile's number is its place in reading order.
impl Source for TileMap {
    fn each_in<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
        self.each_solid_near(area, |column, row| {
            visit(row * self.columns() + column, Thing::Box(self.tile(column as i32, row as i32)));
        });
    }

    fn is_crowded(&self, area: Rect) -> bool {
        let end = self.tile(self.columns() as i32, self.rows() as i32).min;
        let tiles = (area.max.min(end) - area.min.max(Vec2::ZERO)) / self.tile_size();
        tiles.min_element() >= 0.0 && (tiles + 1.0).element_product() > CROWDED
    }
}
