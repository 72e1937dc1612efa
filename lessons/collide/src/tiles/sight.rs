//! What can be seen from a point? The edge of a shadow always starts at a tile's corner. So cut
//! the view into wedges at the corners. Each wedge ends on a single wall, and one ray finds it.
//!
//! ```text
//!              .-'|
//!   eye o-'---+###|     lit above the line through the corner, dark below it
//!             |###|
//! ```

use crate::wide::bounds;
use crate::{TileMap, cast_ray};
use shapes::{Segment, Vec2};

/// A wedge that takes up less than this share of its piece of rim is only rounding.
const SLIVER: f32 = 1e-5;
/// The first look goes this many tiles, and each after it goes this many times as far.
const FIRST_LOOK: f32 = 12.0;
const FURTHER: f32 = 2.0;

/// Line of sight on a tile map (lesson 11).
///
/// ```
/// # use collide::*;
/// let map = TileMap::from_text("...\n..#", 10.0);
/// assert!(can_see(vec2(5.0, 5.0), vec2(35.0, 5.0), &map));
/// assert!(!can_see(vec2(5.0, 15.0), vec2(35.0, 15.0), &map));
/// ```
///
/// Is the straight line between two points clear of solid tiles?
pub fn can_see(eye: Vec2, target: Vec2, map: &TileMap) -> bool {
    cast_ray(Segment::new(eye, target), map).is_none()
}

/// The corners of all that can be seen from `eye`, as far as `rim`: a row of points along the far
/// edge of the view, in order. Two points make a torch's beam. For a lamp that shines all round,
/// go round the eye and end on the first point again.
///
/// An eye that is in or on a solid tile sees nothing, and gets no corners.
///
/// ```
/// # use collide::*;
/// let map = TileMap::from_text("...\n..#", 10.0);
/// let light = visible_polygon(vec2(5.0, 15.0), &[vec2(45.0, -15.0), vec2(45.0, 45.0)], &map);
/// assert!(point_in_polygon(vec2(15.0, 15.0), &light));
/// assert!(!point_in_polygon(vec2(35.0, 15.0), &light));
/// ```
pub fn visible_polygon(eye: Vec2, rim: &[Vec2], map: &TileMap) -> Vec<Vec2> {
    let mut corners = Vec::new();
    if !can_see(eye, eye, map) || !eye.is_finite() || !rim.iter().all(|it| it.is_finite()) {
        return corners;
    }
    if rim.first() != rim.last() {
        corners.push(eye);
    }
    for ends in rim.windows(2) {
        let (edge, mut last_wall) = (Segment::new(ends[0], ends[1]), None);
        for wedge in cuts(eye, edge, map).windows(2).filter(|it| it[1] - it[0] > SLIVER) {
            let wall = wall_met(Segment::new(eye, edge.at((wedge[0] + wedge[1]) / 2.0)), map);
            if last_wall == Some(wall) {
                corners.pop(); // The same wall carries on.
            } else {
                corners.push(stop_at(wall, Segment::new(eye, edge.at(wedge[0]))));
            }
            corners.push(stop_at(wall, Segment::new(eye, edge.at(wedge[1]))));
            last_wall = Some(wall);
        }
    }
    corners.dedup();
    corners
}

/// The places along a piece of rim, from 0 to 1 and in order, where the wall in view may change.
///
/// It looks close by first, and then further only where the view is open. So what is behind a wall
/// costs nothing.
fn cuts(eye: Vec2, edge: Segment, map: &TileMap) -> Vec<f32> {
    let range = eye.distance(edge.start).max(eye.distance(edge.end));
    let (mut all, mut open) = (vec![0.0, 1.0], vec![[0.0, 1.0]]);
    let mut share = (FIRST_LOOK * map.tile_size() / range).max(f32::MIN_POSITIVE);
    while share < 1.0 && !open.is_empty() {
        let nearer = Segment::new(eye.lerp(edge.start, share), eye.lerp(edge.end, share));
        for part in std::mem::take(&mut open) {
            for wedge in cuts_between(eye, nearer, part, map).windows(2) {
                if !can_see(eye, nearer.at((wedge[0] + wedge[1]) / 2.0), map) {
                    all.extend(wedge);
                } else if let Some(last) = open.last_mut().filter(|last| last[1] == wedge[0]) {
                    last[1] = wedge[1];
                } else {
                    open.push([wedge[0], wedge[1]]);
                }
            }
        }
        share *= FURTHER;
    }
    open.into_iter().for_each(|part| all.extend(cuts_between(eye, edge, part, map)));
    all.sort_by(f32::total_cmp);
    all
}

/// The cuts in one part of an edge, and the ends of that part, in order.
fn cuts_between(eye: Vec2, edge: Segment, [from, to]: [f32; 2], map: &TileMap) -> Vec<f32> {
    let (along, area) = (edge.end - edge.start, bounds(&[eye, edge.at(from), edge.at(to)]));
    let mut cuts = vec![from, to];
    for tile in map.solids_in(area) {
        for way in tile.corners().map(|corner| corner - eye) {
            cuts.push(way.perp_dot(eye - edge.start) / way.perp_dot(along));
        }
        // It also changes where the rim itself runs into a tile.
        cuts.extend(((tile.min - edge.start) / along).to_array());
        cuts.extend(((tile.max - edge.start) / along).to_array());
    }
    cuts.retain(|cut| (from..=to).contains(cut));
    cuts.sort_by(f32::total_cmp);
    cuts.dedup();
    cuts
}

/// The grid line on which a ray stops: its normal, and how far along that normal it lies.
fn wall_met(ray: Segment, map: &TileMap) -> Option<(Vec2, f32)> {
    let (hit, (column, row)) = cast_ray(ray, map)?;
    let tile = map.tile(column as i32, row as i32);
    Some((hit.normal, tile.min.dot(hit.normal).max(tile.max.dot(hit.normal))))
}

fn stop_at(wall: Option<(Vec2, f32)>, ray: Segment) -> Vec2 {
    let Some((normal, place)) = wall else { return ray.end };
    let time = (place - ray.start.dot(normal)) / (ray.end - ray.start).dot(normal);
    if (0.0..1.0).contains(&time) { ray.at(time) } else { ray.end }
}
