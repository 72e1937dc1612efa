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
use shortcut::shortcut;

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

fn shoulder(circles: &mut [Circle], motions: &[Vec2], solids: &dyn Source) {
    let mut blocks = Blocks::new(solids, circles.len());
    // Each one's block, unless it is crushed, and the move that it has made.
    let (mut homes, mut steps) = (vec![None; circles.len()], vec![Vec2::ZERO; circles.len()]);
    for (number, circle) in circles.iter_mut().enumerate() {
        let motion = motions.get(number).copied().filter(|it| it.is_finite()).unwrap_or_default();
        // A circle is pushed by at most its radius in a tick, so one block does for the whole of it.
        let home = blocks.find(circle.center, 2.0 * circle.radius + motion.abs().element_sum());
        let (block, from) = (blocks.get(home), circle.center);
        homes[number] = Some(home);
        circle.center = shortcut(*circle, motion, &block).unwrap_or_else(|| {
            let (figure, slide) = (Figure::round(circle.radius), &mut |_| Response::Slide);
            let moved = travel(&figure, from, motion, &block, Start::Quietly, slide, None);
            homes[number].take_if(|_| moved.crushed);
            moved.position
        });
        steps[number] = circle.center - from;
    }

    let pushes = pushes(circles, &steps);
    for ((circle, home), push) in circles.iter_mut().zip(homes).zip(pushes) {
        let push = push.clamp_length_max(circle.radius.max(0.0));
        if let Some(home) = home.filter(|_| push != Vec2::ZERO && push.is_finite()) {
            let block = blocks.get(home);
            circle.center =
                shortcut(*circle, push, &block).unwrap_or_else(|| pushed(*circle, push, &block));
        }
    }
}
