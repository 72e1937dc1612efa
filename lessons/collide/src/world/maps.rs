//! A tile map in a world. It stays a map, at one bit a tile, and its tiles only pose as solids.

use super::CROWDED;
use crate::solids::{Source, Thing};
use crate::{Solid, TileMap};
use shapes::Rect;
use std::ops::Range;
use std::sync::OnceLock;

/// When a tile is asked for as a solid, this many are made and kept together.
const BATCH: usize = 64;

#[derive(Clone, Debug)]
pub struct Map {
    pub numbers: Range<usize>,
    pub tiles: TileMap,
    batches: Vec<OnceLock<Box<[Solid]>>>,
}

impl Map {
    pub fn new(numbers: Range<usize>, tiles: TileMap) -> Map {
        Map { batches: vec![OnceLock::new(); numbers.len().div_ceil(BATCH)], numbers, tiles }
    }

    pub fn cell(&self, number: usize) -> Option<(i32, i32)> {
        self.numbers.contains(&number).then(|| self.cell_of(number - self.numbers.start))
    }

    fn cell_of(&self, index: usize) -> (i32, i32) {
        ((index % self.tiles.columns()) as i32, (index / self.tiles.columns()) as i32)
    }

    pub fn solid(&self, number: usize) -> Option<&Solid> {
        self.cell(number).filter(|&(column, row)| self.tiles.is_solid(column, row))?;
        let (batch, place) =
            ((number - self.numbers.start) / BATCH, (number - self.numbers.start) % BATCH);
        let cells = (batch * BATCH..).take(BATCH).map(|index| self.cell_of(index));
        let make = || cells.map(|(column, row)| self.tiles.tile(column, row).into()).collect();
        Some(&self.batches[batch].get_or_init(make)[place])
    }

    pub fn dig(&mut self, number: usize) -> Option<Solid> {
        let (column, row) =
            self.cell(number).filter(|&(column, row)| self.tiles.is_solid(column, row))?;
        self.tiles.set_solid(column, row, false);
        Some(self.tiles.tile(column, row).into())
    }
}

/// A tile's number is its place in reading order.
impl Source for TileMap {
    fn each_in<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
        let columns = self.touched(area.min.x, area.max.x, self.columns());
        for row in self.touched(area.min.y, area.max.y, self.rows()) {
            for column in columns.clone().filter(|&column| self.is_solid(column, row)) {
                visit(
                    row as usize * self.columns() + column as usize,
                    Thing::Box(self.tile(column, row)),
                );
            }
        }
    }

    fn is_crowded(&self, area: Rect) -> bool {
        let end = self.tile(self.columns() as i32, self.rows() as i32).min;
        let tiles = (area.max.min(end) - area.min.max(shapes::Vec2::ZERO)) / self.tile_size();
        tiles.min_element() >= 0.0 && (tiles + 1.0).element_product() > CROWDED
    }
}
