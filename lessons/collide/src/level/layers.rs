//! From a map's layers to a level.

use super::grid::add_tiles;
use super::placing::{Picture, placed, polygon, rectangle, shapes};
use super::{Level, MapObject};
use crate::wide::{NOWHERE, around, narrow};
use crate::{Shape, World};
use glam::{DAffine2, DVec2, dvec2};
use shapes::Rect;
use std::collections::BTreeMap;
use tiled::{Layer, LayerType, Map, Object, ObjectShape, PropertyValue, TileData};

/// A small file can ask for a great many: a tile with many shapes, used all over a large map.
const MOST_CORNERS: usize = 8_000_000;

/// A level that is being made.
pub struct Building {
    pub level: Level,
    corners: usize,
}

/// A layer, with what it takes from the groups that it is in.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub name: &'a str,
    pub offset: DVec2,
    is_solid: bool,
}

pub fn level(map: &Map, solid_layers: &[&str]) -> Result<Level, String> {
    let mut layers = Vec::new();
    flatten(map.layers().collect(), (DVec2::ZERO, false), solid_layers, &mut layers);
    let mut names: Vec<String> = layers.iter().map(|it| it.0.name.clone()).collect();
    let mut seen = std::collections::BTreeSet::new();
    names.retain(|name| seen.insert(name.clone()));
    if let Some(name) = solid_layers.iter().find(|&&name| !seen.contains(name)) {
        return Err(format!("has no layer called {name:?}. Name some of these: {names:?}."));
    }
    let size = dvec2(map.width.into(), map.height.into())
        * dvec2(map.tile_width.into(), map.tile_height.into());
    let bounds =
        if map.infinite() { NOWHERE } else { Rect { min: shapes::Vec2::ZERO, max: narrow(size) } };
    let level = Level { world: World::new(), objects: Vec::new(), layers: names, bounds };
    let mut building = Building { level, corners: 0 };
    for (layer, offset, is_solid) in &layers {
        let setting = Setting { name: &layer.name, offset: *offset, is_solid: *is_solid };
        match layer.layer_type() {
            LayerType::Tiles(tiles) if *is_solid => add_tiles(&mut building, map, &tiles, setting)?,
            LayerType::Objects(objects) => {
                objects.objects().try_for_each(|it| building.add_object(it, setting))?
            }
            _ => {}
        }
    }
    if building.level.bounds == NOWHERE {
        building.level.bounds = Rect::new(0.0, 0.0, 0.0, 0.0);
    }
    Ok(building.level)
}

/// Lists each layer with its whole offset, and whether it is solid.
fn flatten<'a>(
    layers: Vec<Layer<'a>>,
    (offset, is_solid): (DVec2, bool),
    solid_layers: &[&str],
    all: &mut Vec<(Layer<'a>, DVec2, bool)>,
) {
    for layer in layers.into_iter().filter(|it| it.as_image_layer().is_none()) {
        let offset = offset + dvec2(layer.offset_x.into(), layer.offset_y.into());
        let is_solid = is_solid || solid_layers.contains(&&*layer.name);
        all.push((layer, offset, is_solid));
        if let Some(group) = layer.as_group_layer() {
            flatten(group.layers().collect(), (offset, is_solid), solid_layers, all);
        }
    }
}

impl Building {
    /// Counts corners against the limit, before they are made.
    pub fn allow(&mut self, corners: usize) -> Result<(), String> {
        self.corners = self.corners.saturating_add(corners);
        match self.corners > MOST_CORNERS {
            true => Err("has shapes with more than 8,000,000 corners. Split the map, or simplify its tiles' shapes.".into()),
            false => Ok(()),
        }
    }

    /// Widens the level's bounds to hold a box.
    pub fn cover(&mut self, rect: Rect) -> Result<(), String> {
        self.level.bounds = around(self.level.bounds, rect);
        let is_sound = rect.min.is_finite() && rect.max.is_finite();
        is_sound
            .then_some(())
            .ok_or_else(|| super::files::damaged("a place or a size is not a number"))
    }

    fn add_object(&mut self, object: Object, layer: Setting) -> Result<(), String> {
        let to_map = DAffine2::from_translation(layer.offset) * placed(&object);
        let (position, mut properties) = (narrow(to_map.translation), BTreeMap::new());
        let (mut class, mut bounds) =
            (object.user_type.clone(), Rect { min: position, max: position });
        let mut own = shapes(&object.shape, to_map);
        if let (Some(tile), &ObjectShape::Rect { width, height }) =
            (object.get_tile(), &object.shape)
        {
            let data = tile.get_tile();
            let flips = [tile.flip_d, tile.flip_h, tile.flip_v];
            let picture = Picture { tileset: tile.get_tileset(), data: data.as_deref(), flips };
            let size = dvec2(width.into(), height.into());
            let to_map =
                to_map * picture.held(DVec2::select(size.cmpeq(DVec2::ZERO), picture.size(), size));
            own = picture.collision_shapes(to_map);
            if own.is_empty() {
                own.push(picture.whole(to_map));
            }
            bounds = picture.whole(to_map).bounds();
            properties = tile_properties(picture.data);
            if class.is_empty() {
                class = picture.data.map(|it| it.user_type.clone()).unwrap_or_default();
            }
        } else if let ObjectShape::Text { width, height, .. } = object.shape {
            bounds = polygon(rectangle(dvec2(width.into(), height.into())), to_map).bounds();
        } else {
            bounds = own.iter().map(Shape::bounds).reduce(around).unwrap_or(bounds);
        }
        self.allow(own.iter().map(|it| it.corners().len()).sum())?;
        own.iter().map(Shape::bounds).chain([bounds]).try_for_each(|it| self.cover(it))?;
        object.properties.iter().for_each(|(name, value)| note(name, value, &mut properties));
        let solids =
            own.iter().filter(|_| layer.is_solid).map(|it| self.level.world.add(it)).collect();
        let (id, name, layer) = (object.id(), object.name.clone(), layer.name.into());
        self.level.objects.push(MapObject {
            id,
            name,
            class,
            layer,
            position,
            bounds,
            shapes: own,
            solids,
            properties,
        });
        Ok(())
    }
}

pub fn tile_properties(tile: Option<&TileData>) -> BTreeMap<String, String> {
    let mut all = BTreeMap::new();
    tile.iter().flat_map(|it| &it.properties).for_each(|(name, value)| note(name, value, &mut all));
    all
}

fn note(name: &str, value: &PropertyValue, all: &mut BTreeMap<String, String>) {
    use PropertyValue::*;
    let text = match value {
        BoolValue(it) => it.to_string(),
        FloatValue(it) => it.to_string(),
        IntValue(it) => it.to_string(),
        ObjectValue(it) => it.to_string(),
        StringValue(it) | FileValue(it) => it.clone(),
        ColorValue(it) => format!("#{:02x}{:02x}{:02x}{:02x}", it.alpha, it.red, it.green, it.blue),
        ListValue(items) => {
            return items
                .iter()
                .enumerate()
                .for_each(|(at, it)| note(&format!("{name}.{at}"), it, all));
        }
        ClassValue { properties, .. } => {
            return properties
                .iter()
                .for_each(|(member, it)| note(&format!("{name}.{member}"), it, all));
        }
    };
    all.insert(name.into(), text);
}
