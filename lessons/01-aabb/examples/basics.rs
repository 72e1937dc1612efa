//! The listings on the book's page of basics. Each `assert` stops the program if it is untrue.

// ANCHOR: use
use canvas::{Vec2, vec2};
// ANCHOR_END: use

// ANCHOR: function
/// The area of a box.
fn area(width: f32, height: f32) -> f32 {
    if width < 0.0 || height < 0.0 {
        return 0.0;
    }
    width * height
}
// ANCHOR_END: function

// ANCHOR: struct
#[derive(Clone, Copy)]
struct Ball {
    place: Vec2,
    velocity: Vec2,
}
// ANCHOR_END: struct

// ANCHOR: impl
impl Ball {
    fn new(place: Vec2) -> Ball {
        Ball { place, velocity: vec2(3.0, 4.0) }
    }

    fn fly(&mut self) {
        self.place += self.velocity;
    }
}
// ANCHOR_END: impl

// ANCHOR: lend
fn total(scores: &[u32]) -> u32 {
    let mut sum = 0;
    for &score in scores {
        sum += score;
    }
    sum
}
// ANCHOR_END: lend

#[allow(clippy::manual_find, reason = "a beginner can read the loop")]
// ANCHOR: maybe
/// The first score that is over 100, if there is one.
fn first_high(scores: &[u32]) -> Option<u32> {
    for &score in scores {
        if score > 100 {
            return Some(score);
        }
    }
    None
}
// ANCHOR_END: maybe

fn main() {
    assert_eq!(area(2.0, 3.0), 6.0);

    // ANCHOR: methods
    let mut ball = Ball::new(vec2(0.0, 0.0));
    ball.fly(); // Now ball.place is (3, 4).
    // ANCHOR_END: methods
    assert_eq!(ball.place, vec2(3.0, 4.0));

    // ANCHOR: lists
    let mut scores = vec![40, 90];
    scores.push(120); // Now it is [40, 90, 120].
    let count = scores.len(); // 3
    let first = scores[0]; // 40
    let sum = total(&scores); // 250, and the list is still ours.
    // ANCHOR_END: lists
    assert_eq!((count, first, sum), (3, 40, 250));

    assert_eq!(first_high(&scores), Some(120));
}
