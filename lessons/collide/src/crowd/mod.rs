//! A crowd. Each circle makes its own move. Then those that overlap are pushed apart, as in lesson
//! 09, and each push is a move too, so that it cannot put a circle in a wall.

mod blocks;
mod pushes;
mod shortcut;

use crate::mover::figure::Figure;
use crate::mover::{Start, pushed, travel};
use crate::solids::Source;
use crate::{Response, Solids};
use blocks::Blocks;
use pushes::pushes;
use shapes::{Circle, Vec2};
use shortcut::{room, shortcut};

/// Moves each circle by its motion, sliding along the solids, and lets those that overlap shoulder
/// each other aside. No circle is ever pushed into a solid, or through one.
///
/// Between themselves the circles are soft. A crowd that presses on overlaps a little, and spreads
/// out over a few ticks when it stops. Circles on the very same spot part in ways that their places
/// in the list decide. A motion that is missing, NaN or infinite counts as none.
///
/// ```
/// # use collide::*;
/// let wall = [Rect::new(-9.0, -50.0, 4.0, 100.0)];
/// let mut crowd = [0.0, 6.0].map(|x| Circle::new(vec2(x, 0.0), 5.0));
/// for _ in 0..30 {
///     move_crowd(&mut crowd, &[Vec2::ZERO; 2], &wall);
/// }
/// assert_eq!(crowd.map(|circle| circle.center.x.round()), [0.0, 10.0]);
/// ```
pub fn move_crowd<S: Solids + ?Sized>(circles: &mut [Circle], motions: &[Vec2], solids: &S) {
    shoulder(circles, motions, &solids);
}

/// A circle's block, and how much further than its own motion it can go and still be in the open.
struct Home {
    block: u32,
    room: f32,
    is_crushed: bool,
}

fn shoulder(circles: &mut [Circle], motions: &[Vec2], solids: &dyn Source) {
    let mut blocks = Blocks::new(solids, circles.len());
    let motion = |at| motions.get(at).copied().filter(|it: &Vec2| it.is_finite());
    let mut steps: Vec<Vec2> =
        (0..circles.len()).map(|at| motion(at).unwrap_or_default()).collect();
    // A circle is pushed by at most its radius in a tick, so one block does for the whole of it.
    let find = |(it, step): (&Circle, &Vec2)| {
        let block = blocks.find(it.center, 2.0 * it.radius + step.abs().element_sum());
        Home { block, room: -step.length(), is_crushed: false }
    };
    let mut homes: Vec<Home> = circles.iter().zip(&steps).map(find).collect();
    // In a loop of its own, this is done for several circles at once.
    for (&circle, home) in circles.iter().zip(&mut homes) {
        home.room += room(circle, &blocks.get(home.block));
    }

    for ((circle, step), home) in circles.iter_mut().zip(&mut steps).zip(&mut homes) {
        let from = circle.center;
        if home.room > 0.0 {
            circle.center += *step;
        } else {
            let block = blocks.get(home.block);
            circle.center = shortcut(*circle, *step, &block).unwrap_or_else(|| {
                let (figure, slide) = (Figure::round(circle.radius), &mut |_| Response::Slide);
                let moved = travel(&figure, from, *step, &block, Start::Quietly, slide, None);
                home.is_crushed = moved.crushed;
                moved.position
            });
        }
        *step = circle.center - from;
    }

    let pushes = pushes(circles, &steps);
    for ((circle, home), push) in circles.iter_mut().zip(homes).zip(pushes) {
        let push = push.clamp_length_max(circle.radius.max(0.0));
        if push.length() < home.room {
            circle.center += push;
        } else if !home.is_crushed && push != Vec2::ZERO && push.is_finite() {
            let block = blocks.get(home.block);
            circle.center =
                shortcut(*circle, push, &block).unwrap_or_else(|| pushed(*circle, push, &block));
        }
    }
}
