//! A tile layer's solids. Each kind of tile is worked out once. Those that just fill their squares go
//! into a tile map, at one bit each, and the rest are solids of their own.

use super::MapObject;
use super::layers::{Building, Setting, tile_properties};
use super::placing::Picture;
use crate::contact::outlines::level_box;
use crate::wide::narrow;
use crate::{Shape, TileMap};
use glam::{DAffine2, DVec2, dvec2};
use shapes::{Rect, Vec2};
use std::collections::BTreeMap;
use tiled::{ChunkData, LayerTileData, Map, TileLayer, TileRenderSize};

/// An infinite map's tiles may be far apart. With more squares than this for each, they get no tile map.
const SPARSEST: usize = 4096;

/// A tileset's number, a tile's, and its flips.
type Key = (usize, u32, [bool; 3]);

/// A tile, in the square whose top left is at (0, 0).
struct Kind {
    shapes: Vec<Shape>,
    whole: Shape,
    class: String,
    properties: BTreeMap<String, String>,
}

pub fn add_tiles(
    building: &mut Building,
    map: &Map,
    tiles: &TileLayer,
    layer: Setting,
) -> Result<(), String> {
    let (cells, square) = (cells(tiles), dvec2(map.tile_width.into(), map.tile_height.into()));
    let mut kinds = BTreeMap::new();
    for &(_, key) in &cells {
        kinds.entry(key).or_insert_with(|| kind(map, key, square));
    }
    if kinds.values().all(|kind| kind.shapes.is_empty()) {
        kinds.values_mut().for_each(|kind| kind.shapes.push(kind.whole.clone()));
    }
    let Some(&(start, _)) = cells.first() else { return Ok(()) };
    let first = cells.iter().fold(start, |least, it| (least.0.min(it.0.0), least.1.min(it.0.1)));
    let last = cells.iter().fold(start, |most, it| (most.0.max(it.0.0), most.1.max(it.0.1)));
    let (columns, rows) = ((last.0 - first.0) as usize + 1, (last.1 - first.1) as usize + 1);
    let has_a_map = square.x == square.y
        && square.x > 0.0
        && columns.saturating_mul(rows) / SPARSEST <= cells.len();
    let filled = Some(Rect { min: Vec2::ZERO, max: narrow(square) });
    let is_a_bit = |kind: &Kind| {
        has_a_map && matches!(&kind.shapes[..], [it] if level_box(it.corners()) == filled)
    };
    let is_an_object = |kind: &Kind| !kind.class.is_empty() || !kind.properties.is_empty();
    for kind in
        cells.iter().map(|it| &kinds[&it.1]).filter(|kind| is_an_object(kind) || !is_a_bit(kind))
    {
        building.allow(
            kind.shapes.iter().map(|it| it.corners().len()).sum::<usize>() + kind.properties.len(),
        )?;
    }

    let corner =
        |(column, row): (i32, i32)| layer.offset + dvec2(column.into(), row.into()) * square;
    let index = |(column, row): (i32, i32)| {
        (row - first.1) as usize * columns + (column - first.0) as usize
    };
    building.cover(Rect { min: narrow(corner(first)), max: narrow(corner(last) + square) })?;
    let mut first_number = 0;
    if kinds.values().any(is_a_bit) {
        let mut bits = TileMap::empty(columns, rows, square.x as f32);
        for ((column, row), _) in cells.iter().filter(|it| is_a_bit(&kinds[&it.1])) {
            bits.set_solid(column - first.0, row - first.1, true);
        }
        first_number = building.level.world.add_map_at(bits, narrow(corner(first)), first).start;
    }
    for (cell, kind) in cells.iter().map(|it| (it.0, &kinds[&it.1])) {
        if is_a_bit(kind) && !is_an_object(kind) {
            continue;
        }
        let moved = |shape: &Shape| {
            let corners: Vec<Vec2> =
                shape.corners().iter().map(|it| narrow(corner(cell) + it.as_dvec2())).collect();
            Shape::new(&corners, shape.radius())
        };
        let shapes: Vec<Shape> = kind.shapes.iter().map(moved).collect();
        shapes.iter().try_for_each(|it| building.cover(it.bounds()))?;
        let solids = match is_a_bit(kind) {
            true => vec![first_number + index(cell)],
            false => shapes.iter().map(|it| building.level.world.add(it)).collect(),
        };
        if is_an_object(kind) {
            building.level.objects.push(MapObject {
                id: 0,
                name: String::new(),
                class: kind.class.clone(),
                layer: layer.name.into(),
                position: narrow(corner(cell)),
                bounds: moved(&kind.whole).bounds(),
                shapes,
                solids,
                properties: kind.properties.clone(),
            });
        }
    }
    Ok(())
}

/// Each tile's column and row, and its kind, in reading order.
fn cells(layer: &TileLayer) -> Vec<((i32, i32), Key)> {
    let key = |it: &LayerTileData| (it.tileset_index(), it.id(), [it.flip_d, it.flip_h, it.flip_v]);
    let squares = |width: u32, height: u32| {
        (0..height as i32).flat_map(move |y| (0..width as i32).map(move |x| (x, y)))
    };
    match layer {
        TileLayer::Finite(tiles) if tiles.width() == 0 => Vec::new(),
        TileLayer::Finite(tiles) => squares(tiles.width(), tiles.height())
            .filter_map(|(x, y)| Some(((x, y), key(tiles.get_tile_data(x, y)?))))
            .collect(),
        TileLayer::Infinite(tiles) => {
            let mut cells = Vec::new();
            for ((across, down), chunk) in tiles.chunk_data() {
                let (left, top) =
                    (across * ChunkData::WIDTH as i32, down * ChunkData::HEIGHT as i32);
                let tile = |(x, y)| Some(((left + x, top + y), key(chunk.get_tile_data(x, y)?)));
                cells.extend(squares(ChunkData::WIDTH, ChunkData::HEIGHT).filter_map(tile));
            }
            cells.sort_unstable_by_key(|&((column, row), _)| (row, column));
            cells
        }
    }
}

/// A tile stands on the bottom left of its square, so a large one reaches up and to the right.
fn kind(map: &Map, (tileset, id, flips): Key, square: DVec2) -> Kind {
    let tileset = &*map.tilesets()[tileset];
    let data = tileset.get_tile(id);
    let picture = Picture { tileset, data: data.as_deref(), flips };
    let size =
        if tileset.tile_render_size == TileRenderSize::Grid { square } else { picture.size() };
    let to_square = DAffine2::from_translation(dvec2(0.0, square.y)) * picture.drawn(size);
    Kind {
        shapes: picture.collision_shapes(to_square),
        whole: picture.whole(to_square),
        class: picture.data.map(|it| it.user_type.clone()).unwrap_or_default(),
        properties: tile_properties(picture.data),
    }
}
