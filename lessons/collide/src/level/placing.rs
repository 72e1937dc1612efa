//! Where Tiled draws things. Each step, from a collision shape to its tile and on to the map, is one
//! affine map, and the shape's corners go through all of them at once.

use crate::Shape;
use crate::wide::{at_angle, narrow};
use glam::{DAffine2, DMat2, DVec2, dvec2};
use std::f64::consts::PI;
use tiled::{FillMode, ObjectAlignment, ObjectData, ObjectShape, TileData, Tileset};

/// A curve that becomes a polygon is cut short by at most this many pixels, in at most this many sides
/// to a quarter of a turn.
const SAG: f64 = 0.1;
const MOST_SIDES: f64 = 512.0;

/// One tile of a tileset, and how it has been flipped.
pub struct Picture<'a> {
    pub tileset: &'a Tileset,
    pub data: Option<&'a TileData>,
    /// Across its diagonal, which is done first. Then from left to right, and from top to bottom.
    pub flips: [bool; 3],
}

impl Picture<'_> {
    pub fn size(&self) -> DVec2 {
        let own = self.data.and_then(|it| it.image_rect).filter(|it| it.width > 0 && it.height > 0);
        let usual = dvec2(self.tileset.tile_width.into(), self.tileset.tile_height.into());
        own.map_or(usual, |it| dvec2(it.width.into(), it.height.into())).max(DVec2::ONE)
    }

    /// From its own pixels to a box of this size, whose bottom left is at (0, 0).
    pub fn drawn(&self, size: DVec2) -> DAffine2 {
        let mut scale = size / self.size();
        if self.tileset.fill_mode == FillMode::PreserveAspectFit {
            scale = DVec2::splat(scale.min_element());
        }
        let [diagonal, across, down] = self.flips;
        let swap = if diagonal { DMat2::from_cols(DVec2::Y, DVec2::X) } else { DMat2::IDENTITY };
        let mirror = DVec2::from([across, down].map(|flips| if flips { -1.0 } else { 1.0 }));
        let offset = dvec2(self.tileset.offset_x.into(), self.tileset.offset_y.into());
        let middle = swap * size * dvec2(0.5, -0.5) + offset * scale;
        let linear = DMat2::from_diagonal(mirror) * swap * DMat2::from_diagonal(scale);
        DAffine2::from_mat2_translation(linear, middle - linear * self.size() / 2.0)
    }

    /// The same, but with (0, 0) at the spot that a tile object is held by.
    pub fn held(&self, size: DVec2) -> DAffine2 {
        use ObjectAlignment::*;
        let alignment = self.tileset.object_alignment;
        let x = match alignment {
            Unspecified | TopLeft | Left | BottomLeft => 0.0,
            Top | Center | Bottom => -0.5,
            TopRight | Right | BottomRight => -1.0,
        };
        let y = match alignment {
            Unspecified | BottomLeft | Bottom | BottomRight => 0.0,
            Left | Center | Right => 0.5,
            TopLeft | Top | TopRight => 1.0,
        };
        DAffine2::from_translation(dvec2(x, y) * size) * self.drawn(size)
    }

    pub fn whole(&self, to_map: DAffine2) -> Shape {
        polygon(rectangle(self.size()), to_map)
    }

    pub fn collision_shapes(&self, to_map: DAffine2) -> Vec<Shape> {
        let objects = self.data.iter().flat_map(|it| &it.collision).flat_map(|it| it.object_data());
        objects.flat_map(|object| shapes(&object.shape, to_map * placed(object))).collect()
    }
}

/// From an object's own corners to its layer. Quarter turns are exact, so level boxes stay level.
pub fn placed(object: &ObjectData) -> DAffine2 {
    let way = at_angle(f64::from(object.rotation).to_radians());
    let way = if object.rotation % 90.0 == 0.0 { way.round() } else { way };
    DAffine2::from_cols(way, way.perp(), dvec2(object.x.into(), object.y.into()))
}

pub fn shapes(shape: &ObjectShape, to_map: DAffine2) -> Vec<Shape> {
    let wide = |&(x, y): &(f32, f32)| dvec2(x.into(), y.into());
    match *shape {
        // Old versions of Tiled had no points, so a mere click made a rectangle of no size.
        ObjectShape::Rect { width: 0.0, height: 0.0 }
        | ObjectShape::Ellipse { width: 0.0, height: 0.0 } => vec![],
        ObjectShape::Rect { width, height } => {
            vec![polygon(rectangle(wide(&(width, height))), to_map)]
        }
        ObjectShape::Ellipse { width, height } => {
            vec![rounded(wide(&(width, height)), wide(&(width, height)) / 2.0, to_map)]
        }
        ObjectShape::Capsule { width, height } => {
            let radius = f64::from(width.min(height)) / 2.0;
            vec![rounded(wide(&(width, height)), DVec2::splat(radius), to_map)]
        }
        ObjectShape::Polygon { ref points } => vec![polygon(points.iter().map(wide), to_map)],
        ObjectShape::Polyline { ref points } => {
            points.windows(2).map(|ends| polygon(ends.iter().map(wide), to_map)).collect()
        }
        ObjectShape::Point(..) | ObjectShape::Text { .. } => vec![],
    }
}

pub fn rectangle(size: DVec2) -> [DVec2; 4] {
    [DVec2::ZERO, dvec2(size.x, 0.0), size, dvec2(0.0, size.y)]
}

pub fn polygon(corners: impl IntoIterator<Item = DVec2>, to_map: DAffine2) -> Shape {
    let corners: Vec<_> =
        corners.into_iter().map(|at| narrow(to_map.transform_point2(at))).collect();
    Shape::new(&corners, 0.0)
}

/// A box whose corners are quarters of an ellipse with these radii, which meet on at least one axis.
fn rounded(size: DVec2, radii: DVec2, to_map: DAffine2) -> Shape {
    let stretch = dvec2(to_map.matrix2.x_axis.length(), to_map.matrix2.y_axis.length());
    let (drawn, spine) = (radii.abs() * stretch, size - 2.0 * radii);
    if (drawn.x - drawn.y).abs() < SAG / 100.0 {
        let ends = [radii, radii + spine];
        let ends = polygon(ends.into_iter().take(if spine == DVec2::ZERO { 1 } else { 2 }), to_map);
        return Shape::new(ends.corners(), drawn.x as f32);
    }
    // A side that spans an angle a of a circle with radius r sags by r × a² / 8.
    let sides = (PI / 2.0 / (8.0 * SAG / drawn.max_element()).sqrt()).ceil().clamp(2.0, MOST_SIDES);
    let mut corners = Vec::new();
    for (quarter, center) in
        [spine, dvec2(0.0, spine.y), DVec2::ZERO, dvec2(spine.x, 0.0)].into_iter().enumerate()
    {
        let start = (0..quarter).fold(DVec2::X, |way, _| way.perp());
        let ways =
            (0..sides as usize).map(|side| start.rotate(at_angle(PI / 2.0 * side as f64 / sides)));
        corners.extend(ways.chain([start.perp()]).map(|way| radii + center + way * radii));
    }
    corners.dedup();
    corners.pop_if(|_| spine.y == 0.0);
    polygon(corners, to_map)
}
