//! The shortest way out of a heap of tiles. Pushing out of each tile in turn will not do: one
//! pushes the box into the next, which pushes it back.

use crate::parts::skin;
use shapes::{Rect, Vec2, vec2};

/// A way out that goes against the motion counts as this many times as long. So a box that is
/// buried near the middle comes out where it is heading, and one near the surface comes out there.
const AGAINST_THE_MOTION: f32 = 1.5;

/// Tiles, and the size of the box that moves among them.
pub struct Tiles<'a> {
    pub size: Vec2,
    pub tiles: &'a [Rect],
}

impl Tiles<'_> {
    pub fn body(&self, corner: Vec2) -> Rect {
        Rect { min: corner, max: corner + self.size }
    }

    pub fn is_flat(&self, corner: Vec2, axis: usize) -> bool {
        corner[axis] + self.size[axis] == corner[axis]
    }

    /// A box with no thickness could not tell which side of a wall with none it was on.
    /// So for that box, the wall gets a skin.
    pub fn tile(&self, index: usize) -> Rect {
        let Rect { min, max } = self.tiles[index];
        if self.size.x != 0.0 && self.size.y != 0.0 {
            return Rect { min, max };
        }
        let both_flat = self.size.cmpeq(Vec2::ZERO) & min.cmpeq(max);
        let extra = Vec2::select(both_flat, Vec2::splat(skin(&[min, max])), Vec2::ZERO);
        Rect { min: min - extra, max: max + extra }
    }

    /// The tiles that have not been passed, with their numbers.
    pub fn solid(&self, passed: &[usize]) -> impl Iterator<Item = (usize, Rect)> {
        let heeded = |index: &usize| passed.is_empty() || passed.binary_search(index).is_err();
        (0..self.tiles.len()).filter(heeded).map(|index| (index, self.tile(index)))
    }

    /// Is the box in the tile, and not just touching it? On an axis where the box has no
    /// thickness, it may `lean` to one side, and so be in a tile whose edge it lies on.
    pub fn is_in(&self, corner: Vec2, tile: Rect, lean: Vec2) -> bool {
        let shadows_overlap = |low: f32, high: f32, min: f32, max: f32, lean: f32| {
            (low < max || low == max && low == high && lean < 0.0)
                && (min < high || min == high && low == high && lean > 0.0)
        };
        shadows_overlap(corner.x, corner.x + self.size.x, tile.min.x, tile.max.x, lean.x)
            && shadows_overlap(corner.y, corner.y + self.size.y, tile.min.y, tile.max.y, lean.y)
    }

    /// The corner, moved along `way` until the box is just touching that side of the tile.
    pub fn beside(&self, mut corner: Vec2, tile: Rect, way: Vec2) -> Vec2 {
        let axis = usize::from(way.x == 0.0);
        if way[axis] > 0.0 {
            corner[axis] = tile.max[axis];
            return corner;
        }
        corner[axis] = tile.min[axis] - self.size[axis];
        while corner[axis] + self.size[axis] > tile.min[axis] {
            // The subtraction was rounded the wrong way.
            let over = corner[axis] + self.size[axis] - tile.min[axis];
            corner[axis] = (corner[axis] - over).min(corner[axis].next_down());
        }
        corner
    }

    /// The tiles that hold the box, whichever way it leans. On a seam there are several.
    fn holding(&self, corner: Vec2, passed: &[usize]) -> Option<[Rect; 4]> {
        let find = |x: f32, y: f32| {
            self.solid(passed).map(|it| it.1).find(|&tile| self.is_in(corner, tile, vec2(x, y)))
        };
        Some([find(1.0, 1.0)?, find(-1.0, 1.0)?, find(1.0, -1.0)?, find(-1.0, -1.0)?])
    }
}

/// The nearest place where the box is in no tile. Of two as near, it is the higher, or else the
/// one further left.
///
/// Any such place is beyond one side of the tile that the box is in. So try each side, always
/// carrying on from the nearest place that is left to try.
pub fn push_out(tiles: &Tiles, corner: Vec2, motion: Vec2, passed: &[usize]) -> Vec2 {
    if !tiles.size.is_finite() || tiles.holding(corner, passed).is_none() {
        return corner;
    }
    let rank = |place: Vec2| {
        let push = place - corner;
        let against = (push * motion).cmplt(Vec2::ZERO);
        let [x, y] = Vec2::select(against, push * AGAINST_THE_MOTION, push).to_array();
        (f64::from(x) * f64::from(x) + f64::from(y) * f64::from(y), place.y, place.x)
    };
    let mut to_try = vec![corner]; // The nearest is last.
    while let Some(place) = to_try.pop() {
        let Some(holders) = tiles.holding(place, passed) else { return place };
        for tile in holders {
            for way in [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X] {
                let next = tiles.beside(place, tile, way);
                let outwards = (place - corner).dot(way) >= 0.0 && (next - place).dot(way) > 0.0;
                if outwards && next.is_finite() && !to_try.contains(&next) {
                    to_try.insert(to_try.partition_point(|&other| rank(other) > rank(next)), next);
                }
            }
        }
    }
    corner
}
