//! The movers that the lessons teach. Each is [`move_shape`](crate::move_shape) with one kind of
//! shape and one response.

use super::figure::Figure;
use super::{Start, travel};
use crate::solids::Source;
use crate::{Bump, Response, TileMap};
use glam::DVec2;
use shapes::{Circle, Rect, Segment, Vec2};

fn slid(figure: &Figure, from: Vec2, motion: Vec2, solids: &dyn Source) -> Vec2 {
    travel(figure, from, motion, solids, Start::Quietly, &mut |_| Response::Slide, None).position
}

/// Where a point ends up when it tries to move, sliding along any walls that it meets. It stops a
/// skin short of them. From right on a wall, it may leave either way.
///
/// ```
/// # use collide::*;
/// let wall = Segment::new(vec2(5.0, -9.0), vec2(5.0, 9.0));
/// let end = slide(vec2(0.0, 0.0), vec2(10.0, 4.0), &[wall]);
/// assert!(end.x < 5.0 && end.distance(vec2(5.0, 4.0)) < 0.0001);
/// ```
pub fn slide(from: Vec2, motion: Vec2, walls: &[Segment]) -> Vec2 {
    slide_circle(Circle::new(from, 0.0), motion, walls)
}

/// Where a circle's centre ends up when it tries to move, sliding along any walls that it meets.
///
/// ```
/// # use collide::*;
/// let wall = Segment::new(vec2(7.0, -9.0), vec2(7.0, 9.0));
/// assert_eq!(slide_circle(Circle::new(Vec2::ZERO, 2.0), vec2(10.0, 4.0), &[wall]), vec2(5.0, 4.0));
/// ```
pub fn slide_circle(circle: Circle, motion: Vec2, walls: &[Segment]) -> Vec2 {
    slid(&Figure::round(circle.radius), circle.center, motion, &walls)
}

/// Where a hitbox ends up when it tries to move. `shape` is its corners, measured from its position.
///
/// [`sweep_hitbox`](crate::sweep_hitbox) counts a touch as a hit, so it stops a skin short, as a point does.
///
/// ```
/// # use collide::*;
/// let shape = Rect::new(0.0, 0.0, 4.0, 4.0).corners();
/// let wall = vec![vec2(10.0, -50.0), vec2(10.0, 50.0)];
/// let end = slide_hitbox(&shape, vec2(0.0, 0.0), vec2(20.0, 8.0), &[wall]);
/// assert!(end.x < 6.0 && end.distance(vec2(6.0, 8.0)) < 0.0001);
/// ```
pub fn slide_hitbox(shape: &[Vec2], from: Vec2, motion: Vec2, obstacles: &[Vec<Vec2>]) -> Vec2 {
    let figure = Figure { thickness: 0.0, ..Figure::new(shape, 0.0, Vec2::ZERO) };
    slid(&figure, from, motion, &obstacles)
}

/// Moves a box among tiles, sliding along those that block it.
/// Returns its new top left corner, and the normals of what it met.
///
/// ```
/// # use collide::*;
/// let floor = [Rect::new(0.0, 0.0, 4.0, 4.0), Rect::new(4.0, 0.0, 4.0, 4.0)];
/// let (corner, normals) = move_box(vec2(1.0, -2.0), vec2(2.0, 2.0), vec2(4.0, 1.0), &floor);
/// assert_eq!(corner, vec2(5.0, -2.0)); // It has run over the seam,
/// assert_eq!(normals, [vec2(0.0, -1.0)]); // and it is on the ground.
/// ```
pub fn move_box(corner: Vec2, size: Vec2, motion: Vec2, tiles: &[Rect]) -> (Vec2, Vec<Vec2>) {
    slide_box(corner, size, motion, &tiles)
}

/// [`move_box`] among the tiles of a map. The size of the map makes no difference.
///
/// ```
/// # use collide::*;
/// let map = TileMap::from_text("...\n..#", 10.0);
/// let (corner, normals) = move_box_on_map(vec2(0.0, 12.0), vec2(4.0, 4.0), vec2(50.0, 0.0), &map);
/// assert_eq!((corner, normals), (vec2(16.0, 12.0), vec![vec2(-1.0, 0.0)]));
/// ```
pub fn move_box_on_map(corner: Vec2, size: Vec2, motion: Vec2, map: &TileMap) -> (Vec2, Vec<Vec2>) {
    slide_box(corner, size, motion, map)
}

fn slide_box(corner: Vec2, size: Vec2, motion: Vec2, tiles: &dyn Source) -> (Vec2, Vec<Vec2>) {
    let (figure, mut normals) = (Figure::level(DVec2::ZERO, size.into(), 0.0), Vec::new());
    let note = &mut |bump: Bump| {
        if !normals.contains(&bump.normal) {
            normals.push(bump.normal);
        }
        Response::Slide
    };
    (travel(&figure, corner, motion, tiles, Start::Quietly, note, None).position, normals)
}

/// Moves a ball for one tick, bouncing as often as it needs to.
/// Returns its route, ending with its new centre, and its new velocity.
///
/// ```
/// # use collide::*;
/// let (ball, wall) = (Circle::new(vec2(0.0, 0.0), 5.0), Rect::new(45.0, -50.0, 1.0, 100.0));
/// let (route, velocity) = move_ball(ball, vec2(100.0, 0.0), &[wall]);
/// assert_eq!((route, velocity), (vec![vec2(40.0, 0.0), vec2(-20.0, 0.0)], vec2(-100.0, 0.0)));
/// ```
pub fn move_ball(ball: Circle, velocity: Vec2, boxes: &[Rect]) -> (Vec<Vec2>, Vec2) {
    let (figure, mut route) = (Figure::round(ball.radius), Vec::new());
    let (bounce, turns) = (&mut |_| Response::Bounce, Some(&mut route));
    let moved = travel(&figure, ball.center, velocity, &boxes, Start::Quietly, bounce, turns);
    route.dedup(); // Bounces on one spot are listed once.
    route.push(moved.position);
    (route, moved.velocity)
}
