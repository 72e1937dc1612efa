//! Lesson 07's mover, given only the tiles that its move covers.

use crate::TileMap;
use crate::move_box;
use shapes::{Rect, Vec2};

/// This many tiles are kept without asking for memory: enough for a hero in a corner.
const FEW: usize = 16;

/// Moves a box on a map, as `move_box` would among all of its tiles. Returns the new top left
/// corner, and the normal of each face that it met. The size of the map makes no difference.
///
/// ```
/// # use collide::*;
/// let map = TileMap::from_text("...\n..#", 10.0);
/// let (corner, normals) = move_box_on_map(vec2(0.0, 12.0), vec2(4.0, 4.0), vec2(50.0, 0.0), &map);
/// assert_eq!((corner, normals), (vec2(16.0, 12.0), vec![vec2(-1.0, 0.0)]));
/// ```
pub fn move_box_on_map(corner: Vec2, size: Vec2, motion: Vec2, map: &TileMap) -> (Vec2, Vec<Vec2>) {
    if !(corner + size + motion).is_finite() {
        return (corner, Vec::new());
    }
    let body = Rect { min: corner, max: corner + size };
    let covered =
        Rect { min: body.min.min(body.min + motion), max: body.max.max(body.max + motion) };
    // A slide never leaves the box round its move. The extra allows for rounding.
    let mut area = covered.grown(map.tile_size() / 64.0);
    let is_in = |tile: &Rect| tile.min.cmplt(body.max).all() && body.min.cmplt(tile.max).all();
    let (mut few, mut count) = ([body; FEW], 0);
    map.solids_in(area).for_each(|tile| {
        few[count % FEW] = tile;
        count += 1;
    });
    if count <= FEW && !few[..count].iter().any(is_in) {
        return move_box(corner, size, motion, &few[..count]);
    }
    // A box that starts in a wall is put outside it first. Look further until that is in view.
    loop {
        let tiles: Vec<Rect> = map.solids_in(area).collect();
        let (end, normals) = move_box(corner, size, motion, &tiles);
        let needed = covered.grown((end - corner).length() + motion.length() + map.tile_size());
        if !tiles.iter().any(is_in)
            || !(needed.min.cmplt(area.min) | needed.max.cmpgt(area.max)).any()
        {
            return (end, normals);
        }
        area = needed.grown(needed.size().max_element() / 2.0);
    }
}
