//! A level that was drawn in Tiled.
//!
//! | File | Its job |
//! | --- | --- |
//! | `files`, `cells` | checks each file, and hands it to the `tiled` crate in a form that it reads |
//! | `layers`, `grid` | turns the layers into solids and objects |
//! | `placing` | says where Tiled draws each shape |

mod cells;
mod files;
mod grid;
mod layers;
mod placing;

use crate::{Shape, World};
use shapes::{Rect, Vec2};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io, str::FromStr};

/// A map from Tiled. Its units are the map's pixels, and y points down.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Level {
    /// The solid layers. All of its solids are on the world's layer 1.
    pub world: World,
    /// The objects on every layer, solid or not, from the bottom layer to the top. A tile on a solid
    /// layer is here too, if it has a class or a property.
    pub objects: Vec<MapObject>,
    /// The name of every tile layer, object layer and group.
    pub layers: Vec<String>,
    /// A box round all of the solids and objects, and round the map itself unless that is infinite.
    pub bounds: Rect,
}

/// Something that has been put on a map. It takes what it does not say itself from its template, and
/// then from its tile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapObject {
    /// The number that Tiled shows, which other objects' properties use. A tile has 0.
    pub id: u32,
    pub name: String,
    pub class: String,
    pub layer: String,
    /// The X and Y that Tiled shows, moved by its layer's offsets.
    pub position: Vec2,
    /// The level box round it, as it is drawn.
    pub bounds: Rect,
    /// A polyline has one for each side, and a tile one for each collision shape. A point and a text
    /// have none.
    pub shapes: Vec<Shape>,
    /// On a solid layer, the number in the world of each of its shapes.
    pub solids: Vec<usize>,
    /// Each value as text. A member of a class or of a list has a name such as `jump.height` or `stops.0`.
    pub properties: BTreeMap<String, String>,
}

impl MapObject {
    /// A property as a number, a `bool` or a `String`, if it is there and can be read as one.
    pub fn property<T: FromStr>(&self, name: &str) -> Option<T> {
        self.properties.get(name)?.parse().ok()
    }
}

/// Why a map cannot be loaded. It prints as the file, the cause and what to do.
#[derive(Clone, PartialEq)]
pub struct LevelError {
    file: PathBuf,
    cause: String,
}

impl fmt::Display for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.file.display(), self.cause)
    }
}

/// This is what `unwrap` prints, so it is the same sentence.
impl fmt::Debug for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for LevelError {}

/// Loads a `.tmx` map, with its tilesets and templates. It opens no picture. It needs the feature `tiled`.
///
/// `solid_layers` are names. A group's name stands for all that is in it, and a hidden layer counts.
///
/// - On a tile layer the solids are the tiles' collision shapes, or whole tiles if no tile on that
///   layer has any.
/// - On an object layer they are rectangles, ellipses, capsules, polygons, polylines and tile objects.
///   A tile object is its tile's collision shapes, or else the whole of it. An ellipse that is not a
///   circle becomes a polygon, within a tenth of a pixel of it.
///
/// A file may have 64 MB. The solid layers may have 4,194,304 tiles, which is 2,048 by 2,048. The
/// shapes, but for whole tiles that fill their squares, may have 8,000,000 corners.
///
/// ```no_run
/// # use collide::*;
/// let mut level = load_tiled("level.tmx", &["ground", "shelves"])?;
/// for object in level.objects.iter().filter(|object| object.class == "shelf") {
///     for &number in &object.solids {
///         level.world.change(number, |solid| solid.one_way = true);
///     }
/// }
/// # Ok::<(), LevelError>(())
/// ```
pub fn load_tiled(path: impl AsRef<Path>, solid_layers: &[&str]) -> Result<Level, LevelError> {
    load_tiled_with(path, solid_layers, |path| fs::File::open(path))
}

/// [`load_tiled`], for files that are not on a disk. `open` is given each file's path.
///
/// ```
/// # use collide::*;
/// let text = r#"<map version="1.10" orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
///     <objectgroup name="walls"><object name="floor" y="100" width="128" height="28"/></objectgroup>
/// </map>"#;
/// let level = load_tiled_with("level.tmx", &["walls"], |_| Ok(text.as_bytes()))?;
/// assert_eq!(level.world.touching(vec2(5.0, 110.0)), level.objects[0].solids);
/// # Ok::<(), LevelError>(())
/// ```
pub fn load_tiled_with<R: io::Read>(
    path: impl AsRef<Path>,
    solid_layers: &[&str],
    open: impl Fn(&Path) -> io::Result<R>,
) -> Result<Level, LevelError> {
    let map = files::read_map(path.as_ref(), solid_layers, &open)?;
    layers::level(&map, solid_layers)
        .map_err(|cause| LevelError { file: path.as_ref().into(), cause })
}
