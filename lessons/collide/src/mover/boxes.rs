//! A box that moves among tiles. It keeps no skin, so it fits a gap of exactly its own size.

use crate::mover::push_out::{Tiles, push_out};
use crate::parts::{Leg, Obstacles, Touch, travel};
use crate::sweep::boxes::{enter_and_leave, grow, sweep_box};
use crate::way_out;
use crate::{Bump, Moved, Response};
use shapes::{Hit, Rect, Vec2};

/// Moves a box among tiles, sliding along those that block it.
/// Returns its new top left corner, and the normals of what it met.
///
/// A box that starts inside the tiles is first pushed out of them all, by the shortest way.
///
/// ```
/// # use collide::*;
/// let floor = [Rect::new(0.0, 0.0, 4.0, 4.0), Rect::new(4.0, 0.0, 4.0, 4.0)];
/// let (corner, normals) = move_box(vec2(1.0, -2.0), vec2(2.0, 2.0), vec2(4.0, 1.0), &floor);
/// assert_eq!(corner, vec2(5.0, -2.0)); // It has run over the seam,
/// assert_eq!(normals, [vec2(0.0, -1.0)]); // and it is on the ground.
/// ```
pub fn move_box(corner: Vec2, size: Vec2, motion: Vec2, tiles: &[Rect]) -> (Vec2, Vec<Vec2>) {
    let mut normals = Vec::new();
    if !motion.is_finite() {
        return (corner, normals);
    }
    let tiles = Tiles { size, tiles };
    let start = push_out(&tiles, corner, motion, &[]);
    let moved = travel(start, motion, &tiles, Vec::new(), &mut |bump| {
        if !normals.contains(&bump.normal) {
            normals.push(bump.normal);
        }
        Response::Slide
    });
    (moved.position, normals)
}

/// Moves a box as [`move_box`] does, but asks `respond` what to do at each tile. It asks first,
/// at time 0, about any that the box starts inside, and leaves those that it may not pass.
///
/// ```
/// # use collide::*;
/// let ledge = [Rect::new(0.0, 0.0, 9.0, 1.0)];
/// let one_way = |bump: Bump| {
///     let landing = bump.normal.y < 0.0 && bump.position.y + 2.0 <= ledge[bump.index].min.y;
///     if landing { Response::Slide } else { Response::Pass }
/// };
/// let size = vec2(2.0, 2.0);
/// let up = move_box_with(vec2(3.0, 4.0), size, vec2(0.0, -9.0), &ledge, one_way);
/// let down = move_box_with(up.position, size, vec2(0.0, 9.0), &ledge, one_way);
/// assert_eq!((up.position.y, down.position.y), (-5.0, -2.0));
/// ```
pub fn move_box_with(
    corner: Vec2,
    size: Vec2,
    motion: Vec2,
    tiles: &[Rect],
    mut respond: impl FnMut(Bump) -> Response,
) -> Moved {
    if !motion.is_finite() {
        return Moved { position: corner, velocity: Vec2::ZERO };
    }
    let (tiles, mut passed) = (Tiles { size, tiles }, Vec::new());
    for (index, tile) in tiles.solid(&[]) {
        let normal = way_out(Vec2::ZERO, grow(tile, tiles.body(corner))).normal;
        let bump = Bump { index, time: 0.0, position: corner, normal };
        if tiles.is_in(corner, tile, Vec2::ZERO) && respond(bump) == Response::Pass {
            passed.push(index);
        }
    }
    travel(push_out(&tiles, corner, motion, &passed), motion, &tiles, passed, &mut respond)
}

/// A hit on a tile, and whether it is only corner against corner.
struct Block {
    index: usize,
    hit: Hit,
    corner_only: bool,
}

impl Tiles<'_> {
    /// The tiles that block a move first.
    fn first_blocks(&self, corner: Vec2, motion: Vec2, passed: &[usize]) -> Vec<Block> {
        let (body, mut first) = (self.body(corner), Vec::<Block>::new());
        let mut sweep = |index: usize, tile: Rect| {
            let Some(hit) = sweep_box(body, motion, tile) else { return };
            first.retain(|block| block.hit.time <= hit.time);
            if first.iter().all(|block| block.hit.time == hit.time && block.index != index) {
                let (enter, _) = enter_and_leave(grow(tile, body), motion);
                first.push(Block { index, hit, corner_only: enter.x == enter.y });
            }
        };
        self.solid(passed).for_each(|(index, tile)| sweep(index, tile));
        // A box with no thickness could run down a seam, touching both tiles and entering neither.
        // So where it is in line with one, the two tiles are swept as one.
        for axis in (0..2).filter(|&axis| self.is_flat(corner, axis) && motion[axis] == 0.0) {
            for (one, a) in self.solid(passed).filter(|(_, a)| a.max[axis] == corner[axis]) {
                for (other, b) in self.solid(passed).filter(|(_, b)| b.min[axis] == corner[axis]) {
                    let mut both = Rect { min: a.min.max(b.min), max: a.max.min(b.max) };
                    (both.min[axis], both.max[axis]) = (a.min[axis], b.max[axis]);
                    // The seam begins with whichever of them is further ahead.
                    let ahead = |tile: Rect| tile.min.dot(motion).min(tile.max.dot(motion));
                    let level = |tile: Rect| ahead(tile) >= ahead(both);
                    for (index, tile) in [(one, a), (other, b)] {
                        if both.min.cmple(both.max).all() && level(tile) {
                            sweep(index, both);
                        }
                    }
                }
            }
        }
        first
    }

    /// Corner against corner, the box keeps the larger part of its motion, unless that way is
    /// shut and the other is open. On an exact diagonal, it keeps x.
    fn corner_normal(&self, leg: Leg, time: f32) -> Vec2 {
        let mut normals = [Vec2::X, Vec2::Y].map(|axis| Vec2::ZERO - axis * leg.motion.signum());
        if leg.motion.x.abs() >= leg.motion.y.abs() {
            normals.swap(0, 1);
        }
        let place = leg.path.start + leg.motion * time;
        let is_shut = |normal: Vec2| {
            let blocks = self.first_blocks(place, leg.motion * normal.perp().abs(), leg.passed);
            blocks.first().is_some_and(|block| block.hit.time == 0.0)
        };
        normals[usize::from(is_shut(normals[0]) && !is_shut(normals[1]))]
    }
}

impl Obstacles for Tiles<'_> {
    /// In a tie, a whole face beats a mere corner, such as the one at a seam.
    fn first(&self, leg: Leg) -> Vec<Touch> {
        let mut blocks = self.first_blocks(leg.path.start, leg.motion, leg.passed);
        if blocks.iter().any(|block| !block.corner_only) {
            blocks.retain(|block| !block.corner_only);
        } else if let Some(time) = blocks.first().map(|block| block.hit.time) {
            let normal = self.corner_normal(leg, time);
            blocks.iter_mut().for_each(|block| block.hit.normal = normal);
        }
        blocks.iter().map(|&Block { index, hit, .. }| Touch { index, hit, skin: 0.0 }).collect()
    }

    /// Exactly in contact. Rounding can leave the box a hair inside some other tile, where the
    /// next seam would catch it, so it is pushed back out.
    fn stop(&self, leg: Leg, touches: &[Touch]) -> Vec2 {
        let mut place = leg.path.start + leg.motion * touches[0].hit.time;
        for touch in touches.iter().filter(|touch| touch.hit.time > 0.0) {
            place = self.beside(place, self.tile(touch.index), touch.hit.normal);
        }
        push_out(self, place, Vec2::ZERO, leg.passed)
    }

    fn arrive(&self, leg: Leg) -> Vec2 {
        push_out(self, leg.path.end, Vec2::ZERO, leg.passed)
    }
}
