//! All of a game's solids, by number, kept in a tree.

mod entries;
mod maps;
mod questions;

use crate::solids::{Source, Thing};
use crate::tree::changing::Changing;
use crate::{Solid, TileMap};
use entries::Entries;
use maps::Map;
use shapes::{Rect, Vec2};
use std::collections::BTreeSet;
use std::hint::black_box;
use std::ops::Range;

/// An area that is likely to hold more solids than this is better searched a part at a time.
pub const CROWDED: f32 = 256.0;

/// A level: solids that can be added, changed and removed, asked about, and moved among.
///
/// Each solid has a number, which is never given out twice. Once it has been removed, its number
/// is harmless to use. In each tick, say what the solids will do, make every move, and then call
/// [`advance`](World::advance).
///
/// ```
/// # use collide::*;
/// let mut world = World::new();
/// let door = world.add(Rect::new(20.0, 0.0, 4.0, 30.0));
/// let hero = Rect::new(0.0, 20.0, 10.0, 10.0);
/// assert_eq!(move_shape(hero, vec2(40.0, 0.0), &world, |_| Response::Slide).position.x, 10.0);
///
/// world.change(door, |solid| solid.motion = vec2(0.0, -15.0));
/// world.advance();
/// assert_eq!(move_shape(hero, vec2(40.0, 0.0), &world, |_| Response::Slide).position.x, 40.0);
/// ```
#[derive(Clone, Debug, Default)]
pub struct World {
    entries: Entries,
    tree: Changing,
    moving: BTreeSet<usize>,
    maps: Vec<Map>,
    next_number: usize,
    y_is_up: bool,
}

impl World {
    /// An empty world, whose y points down.
    pub fn new() -> World {
        World::default()
    }

    /// An empty world whose y points up, as Bevy's does. That decides what is ground, and which side
    /// of a one-way solid is its top.
    pub fn with_y_up() -> World {
        World { y_is_up: true, ..World::default() }
    }

    /// Adds a [`Solid`], or any shape, and returns its number. Numbers count up from 0.
    pub fn add(&mut self, solid: impl Into<Solid>) -> usize {
        let number = self.take_numbers(1).start;
        self.put(number, solid.into());
        number
    }

    /// Adds a copy of a map's solid tiles, which are on layer 1. Every tile has a number, row by row,
    /// and can be changed or removed like any other solid. Returns those numbers.
    ///
    /// ```
    /// # use collide::*;
    /// let mut world = World::new();
    /// world.add_map(&TileMap::from_text("...\n..#", 10.0));
    /// let ray = Segment::new(vec2(0.0, 15.0), vec2(40.0, 15.0));
    /// let (_, number) = world.cast_ray(ray).unwrap();
    /// assert_eq!(world.tile(number), Some((2, 1)));
    /// world.remove(number);
    /// assert_eq!(world.cast_ray(ray), None);
    /// ```
    pub fn add_map(&mut self, map: &TileMap) -> Range<usize> {
        self.add_map_at(map.clone(), Vec2::ZERO, (0, 0))
    }

    /// `origin` is where its top left goes, and `first` is what the column and row there are called.
    pub(crate) fn add_map_at(
        &mut self,
        map: TileMap,
        origin: Vec2,
        first: (i32, i32),
    ) -> Range<usize> {
        let numbers = self.take_numbers(map.columns() * map.rows());
        self.maps.push(Map::new(numbers.clone(), map, origin, first));
        numbers
    }

    /// The column and row of the tile that has this number, if it is a tile's.
    pub fn tile(&self, number: usize) -> Option<(i32, i32)> {
        self.maps.iter().find_map(|map| map.column_and_row(number))
    }

    pub fn solid(&self, number: usize) -> Option<&Solid> {
        match self.entries.place(number) {
            Some(place) => Some(&self.entries.at(place).1),
            None => self.maps.iter().find_map(|map| map.solid(number)),
        }
    }

    /// Takes a solid out, and gives it back.
    #[inline]
    pub fn remove(&mut self, number: usize) -> Option<Solid> {
        let Some(place) = self.entries.place(number) else {
            return self.maps.iter_mut().find_map(|map| map.dig(number));
        };
        let solid = self.entries.take(place)?;
        self.tree.remove(place);
        if !solid.is_still() {
            self.moving.remove(&number);
        }
        Some(solid)
    }

    /// Changes a solid in any way. If it has been removed, `change` is not called.
    #[inline]
    pub fn change(&mut self, number: usize, change: impl FnOnce(&mut Solid)) {
        let Some(place) = self.entries.place(number) else {
            return self.change_tile(number, change);
        };
        let solid = self.entries.solid_mut(place);
        let (was_still, layers) = (solid.is_still(), solid.layers);
        change(solid);
        if was_still && solid.is_still() && solid.layers == layers {
            return self.tree.set(place, solid.bounds(), layers);
        }
        self.restate(place, was_still, layers);
    }

    /// Catches up with a solid that may have started or stopped, or gone to other layers.
    #[inline(never)]
    fn restate(&mut self, place: u32, was_still: bool, layers: u32) {
        let (number, solid) = self.entries.at(place);
        match solid.layers == layers {
            true => self.tree.set(place, solid.bounds(), layers),
            false => self.tree.reinsert(place, solid.bounds(), solid.layers),
        }
        match (was_still, solid.is_still()) {
            (true, false) => self.moving.insert(*number),
            (false, true) => self.moving.remove(number),
            _ => false,
        };
    }

    /// A tile that is changed leaves its map, and is then a solid like any other.
    #[cold]
    #[inline(never)]
    fn change_tile(&mut self, number: usize, change: impl FnOnce(&mut Solid)) {
        if let Some(mut tile) = self.remove(number) {
            change(&mut tile);
            self.put(number, tile);
        }
    }

    /// Makes every solid's motion and turn, which they keep for the next tick. Call it once a tick,
    /// after every mover has had its move. Solids that are still cost nothing.
    pub fn advance(&mut self) {
        self.tree.tidy();
        for &number in &self.moving {
            let Some(place) = self.entries.place(number) else { continue };
            let solid = self.entries.solid_mut(place);
            solid.advance();
            self.tree.set(place, solid.bounds(), solid.layers);
        }
    }

    fn take_numbers(&mut self, count: usize) -> Range<usize> {
        let first = self.next_number;
        self.next_number = first.checked_add(count).expect("a world has run out of numbers");
        first..self.next_number
    }

    fn put(&mut self, number: usize, solid: Solid) {
        if !solid.is_still() {
            self.moving.insert(number);
        }
        let place = self.tree.push(solid.bounds(), solid.layers);
        self.entries.put(place, number, solid);
    }
}

impl Source for World {
    fn each_in<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
        self.each_on(u32::MAX, area, visit);
    }

    fn each_on<'a>(&'a self, layers: u32, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
        self.tree.each_batch(area, layers, &mut |places| {
            let entries = || places.iter().map(|&place| self.entries.at(place));
            // A glance at them all makes the processor fetch them together, and not one by one.
            entries().for_each(|(_, it)| _ = black_box((it.layers, it.corners.first().copied())));
            entries().for_each(|(number, solid)| visit(*number, Thing::Solid(solid)));
        });
        self.maps.iter().for_each(|map| map.each_in(area, visit));
    }

    #[inline]
    fn is_crowded(&self, area: Rect) -> bool {
        self.tree.is_likely_to_hold(area, CROWDED)
            || self.maps.iter().any(|map| map.is_crowded(area))
    }

    fn up(&self) -> Vec2 {
        if self.y_is_up { Vec2::Y } else { Vec2::NEG_Y }
    }
}
