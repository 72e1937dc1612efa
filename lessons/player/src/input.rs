//! One tick's input, as plain data. It may come from a person or from the tour.

use crate::WORLD;
use canvas::{Rect, Vec2};

/// A lesson's own switch or dial. The player gives it a key, a button and a name for tours.
/// The letters B, H, L, N, P, R and T are the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    key: char,
    name: &'static str,
    is_dial: bool,
}

impl Control {
    /// Something that steps round a few choices.
    pub const fn switch(key: char, name: &'static str) -> Control {
        Control { key: key.to_ascii_uppercase(), name, is_dial: false }
    }

    /// A number that goes up with its key, and down with Shift and its key.
    pub const fn dial(key: char, name: &'static str) -> Control {
        Control { key: key.to_ascii_uppercase(), name, is_dial: true }
    }

    pub fn key(self) -> char {
        self.key
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn is_dial(self) -> bool {
        self.is_dial
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    /// Where the mouse is in the world, if it has just moved or been pressed.
    pub mouse: Option<Vec2>,
    /// The mouse button or Space has just gone down.
    pub pressed: bool,
    /// The mouse button or Space is down.
    pub held: bool,
    /// The arrow keys that are down: each of x and y is -1, 0 or 1.
    pub arrows: Vec2,
    /// Left and Right are both down, which `arrows` cannot tell from neither.
    pub both_ways: bool,
    /// How far the arrow keys move a thing: one unit for a tap, more when they are held.
    pub nudge: Vec2,
    pub(crate) turns: Vec<(Control, i32)>,
    pub(crate) visible: Rect,
}

impl Default for Input {
    fn default() -> Input {
        Input {
            mouse: None,
            pressed: false,
            held: false,
            arrows: Vec2::ZERO,
            both_ways: false,
            nudge: Vec2::ZERO,
            turns: Vec::new(),
            visible: WORLD,
        }
    }
}

impl Input {
    /// The new position of something that follows the mouse and the arrow keys.
    pub fn steer(&self, position: Vec2) -> Vec2 {
        self.nudged(self.mouse.unwrap_or(position))
    }

    /// The new position of a box that is centred on the mouse.
    pub fn steer_box(&self, rect: Rect) -> Rect {
        rect.shifted(self.steer(grip(rect)) - grip(rect))
    }

    /// Lets the reader move one of several handles, and returns the one now chosen.
    /// The mouse picks the nearest and drags it. Space picks the next, for the arrow keys to move.
    pub fn drag(&self, handles: &mut [Vec2], mut chosen: usize) -> usize {
        if handles.is_empty() {
            return 0;
        }
        if self.pressed {
            let nearest = self.mouse.and_then(|mouse| {
                let distance = |index: &usize| handles[*index].distance_squared(mouse);
                (0..handles.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
            });
            chosen = nearest.unwrap_or(chosen + 1);
        }
        chosen %= handles.len();
        let handle = handles[chosen];
        handles[chosen] = if self.held { self.steer(handle) } else { self.nudged(handle) };
        chosen
    }

    /// How many notches a control has just been turned: negative for backwards.
    pub fn turn(&self, control: Control) -> i32 {
        self.turns.iter().filter(|turn| turn.0 == control).map(|turn| turn.1).sum()
    }

    /// An on-or-off switch after this tick.
    pub fn flip(&self, control: Control, on: bool) -> bool {
        on != (self.turn(control) % 2 != 0)
    }

    /// A dial after this tick. Each turn goes to the next of `notches`, which must be in order.
    pub fn dial(&self, control: Control, mut value: f32, notches: &[f32]) -> f32 {
        let turn = self.turn(control);
        for _ in 0..turn.abs() {
            let mut notches = notches.iter().copied();
            let next = match turn > 0 {
                true => notches.find(|&notch| notch > value),
                false => notches.rfind(|&notch| notch < value),
            };
            value = next.unwrap_or(value);
        }
        value
    }

    /// Lands on whole numbers, so that a tap can put one edge exactly on another.
    fn nudged(&self, position: Vec2) -> Vec2 {
        let moved = (position + self.nudge).round().max(self.visible.min).min(self.visible.max);
        Vec2::select(self.nudge.cmpeq(Vec2::ZERO), position, moved)
    }
}

/// The point by which a box is held. A box of odd size is held half a unit off centre, so that
/// its edges can still land on whole numbers.
pub(crate) fn grip(rect: Rect) -> Vec2 {
    rect.min + (rect.size() / 2.0).floor()
}
