//! Gathers key and mouse events between ticks, so that even the shortest tap is seen.

use crate::{Control, Input};
use canvas::Vec2;

/// A key starts to repeat after it has been held for this many ticks.
const REPEAT_DELAY: u32 = 15;
/// A held arrow key gains one unit a tick this often, up to the top speed.
const SPEED_UP_EVERY: u32 = 10;
const TOP_SPEED: u32 = 5;
/// A held letter repeats this often.
const LETTER_EVERY: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Space,
    Shift,
    Tab,
    Enter,
    /// A capital letter.
    Letter(char),
}

impl Key {
    fn direction(self) -> Vec2 {
        match self {
            Key::Left => Vec2::NEG_X,
            Key::Right => Vec2::X,
            Key::Up => Vec2::NEG_Y,
            Key::Down => Vec2::Y,
            _ => Vec2::ZERO,
        }
    }
}

#[derive(Default)]
pub(crate) struct Hands {
    /// Each key that is down, and for how many ticks.
    down: Vec<(Key, u32)>,
    button: bool,
    next: Input,
}

impl Hands {
    /// Notes a key going down. Returns false if it already was: the system's own repeat.
    pub fn press(&mut self, key: Key) -> bool {
        if self.is_down(key) {
            return false;
        }
        self.down.push((key, 0));
        self.next.nudge += key.direction();
        self.next.pressed |= key == Key::Space;
        true
    }

    pub fn release(&mut self, key: Key) {
        self.down.retain(|held| held.0 != key);
    }

    pub fn release_all(&mut self) {
        self.down.clear();
        self.button = false;
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.down.iter().any(|held| held.0 == key)
    }

    pub fn is_dragging(&self) -> bool {
        self.button
    }

    pub fn mouse(&mut self, position: Vec2, button: bool) {
        // A drag ends where the button was let go, even if the mouse has moved on by the next tick.
        if self.next.held && !self.button && !button {
            return;
        }
        self.next.held |= self.button;
        self.next.mouse = Some(position);
        self.next.pressed |= button && !self.button;
        self.button = button;
    }

    /// Drops a move of the mouse that no tick has seen, unless it came with a click.
    pub fn forget_hover(&mut self) {
        self.next.mouse = self.next.mouse.filter(|_| self.button || self.next.held);
    }

    pub fn turn(&mut self, control: Control, notches: i32) {
        self.next.turns.push((control, notches));
    }

    /// Counts one more tick for every held key, and returns the letters that repeat now.
    pub fn age(&mut self) -> Vec<char> {
        let mut repeats = Vec::new();
        for (key, ticks) in &mut self.down {
            *ticks = ticks.saturating_add(1);
            let Some(late) = ticks.checked_sub(REPEAT_DELAY) else { continue };
            self.next.nudge += key.direction() * (1 + late / SPEED_UP_EVERY).min(TOP_SPEED) as f32;
            if let (Key::Letter(letter), 0) = (*key, late % LETTER_EVERY) {
                repeats.push(letter);
            }
        }
        repeats
    }

    /// Everything that has happened since the last call.
    pub fn take(&mut self) -> Input {
        let mut input = std::mem::take(&mut self.next);
        let held: Vec2 = self.down.iter().map(|held| held.0.direction()).sum();
        input.arrows = (held + input.nudge).clamp(Vec2::NEG_ONE, Vec2::ONE);
        input.both_ways = self.is_down(Key::Left) && self.is_down(Key::Right);
        input.held |= self.button || input.pressed || self.is_down(Key::Space);
        input
    }
}
