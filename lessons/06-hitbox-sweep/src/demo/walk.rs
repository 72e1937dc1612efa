//! The walk view: the hitbox is led about, and slides along the obstacles.

use super::Demo;
use crate::{slide_hitbox, wrong};
use canvas::colour::{GREEN, GREY, INK, ORANGE, PURPLE};
use canvas::{Canvas, Vec2};
use collide::working::{both_ways, seen_from};
use player::Input;

/// No more of the fence's walls are drawn than this, so that a frame stays quick.
const MOST_LINES: usize = 600;

/// `switched` says that the walk has just begun, or has changed its rules.
pub fn update(demo: &mut Demo, input: &Input, switched: bool) {
    if switched && demo.overlapped().is_some() {
        step_into_the_open(demo);
        demo.target = demo.arrow.start;
    }
    // The keys lead from the hitbox itself, or their target would run on through a wall.
    let from = if input.arrows == Vec2::ZERO { demo.target } else { demo.arrow.start };
    demo.target = input.steer(from);
    let slide = if demo.backwards.now() { slide_hitbox } else { wrong::slide_corners };
    demo.arrow.start = slide(&demo.shape, demo.arrow.start, demo.motion(), &demo.obstacles);
}

/// A walk that began inside an obstacle would be trapped there. This goes back to where the scene
/// put the hitbox, or if need be further and further from it.
fn step_into_the_open(demo: &mut Demo) {
    let mut distance = 0.0;
    loop {
        for way in [Vec2::NEG_X, Vec2::NEG_Y, Vec2::X, Vec2::Y] {
            demo.arrow.start = demo.home + way * distance;
            if demo.overlapped().is_none() {
                return;
            }
        }
        distance = (distance * 1.25 + 1.0).round();
    }
}

pub fn draw(canvas: &mut Canvas, demo: &Demo, is_blocked: bool) {
    canvas.dashed(demo.arrow.start, demo.target, 1.0, GREY);
    canvas.cross(demo.target, GREY);
    canvas.polygon(&demo.mover(), is_blocked, ORANGE);
    if demo.shows_fence.now() {
        let fence = if demo.backwards.now() { both_ways } else { seen_from };
        let walls = demo.obstacles.iter().flat_map(|obstacle| {
            let forwards = seen_from(&demo.shape, obstacle).len();
            let walls = fence(&demo.shape, obstacle).into_iter().enumerate();
            walls.map(move |(index, wall)| (wall, if index < forwards { PURPLE } else { GREEN }))
        });
        for (wall, colour) in walls.take(MOST_LINES) {
            canvas.line(wall.start, wall.end, 1.5, colour);
        }
        canvas.dot(demo.arrow.start, 4.0, INK);
    }
}
