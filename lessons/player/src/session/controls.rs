//! What the reader's keys, clicks and time do to a session.

use super::Session;
use crate::buttons::{self, Button};
use crate::hands::Key;
use crate::{Input, WORLD};
use canvas::Vec2;

impl Session {
    /// The lesson's usable controls, then the common keys.
    pub fn buttons(&self) -> Vec<Button> {
        buttons::lay_out(self.listing.about().controls, self.lesson(), self.has_menu)
    }

    pub fn key(&mut self, key: Key, down: bool) {
        if !down {
            return self.hands.release(key);
        }
        if !self.hands.press(key) {
            return;
        }
        let back = self.hands.is_down(Key::Shift);
        match key {
            Key::Letter(letter) => self.press(letter, back),
            Key::Tab => {
                let count = self.buttons().len();
                let step = if back { count - 1 } else { 1 };
                self.focus =
                    Some(self.focus.map_or(step - 1 + back as usize, |at| at + step) % count);
            }
            Key::Enter => {
                if let Some(button) = self.focus.and_then(|at| self.buttons().get(at).cloned()) {
                    self.press(button.key, back);
                }
            }
            Key::Shift => {}
            _ => self.take_over(),
        }
    }

    /// The mouse has moved or its button has changed. `at` is in points from the frame's corner.
    pub fn mouse(&mut self, at: Vec2, down: bool) {
        let clicked = down && !self.mouse_down;
        self.mouse_down = down;
        let inside = at.clamp(WORLD.min, WORLD.max);
        if inside == at || self.hands.is_dragging() {
            // A press that began on a button must not go on to drag something in the world.
            let held = clicked || (down && self.hands.is_dragging());
            self.hands.mouse(self.camera.to_world(inside), held);
            if clicked {
                self.take_over();
            }
        } else {
            self.mouse_leaves();
            let under = |button: &Button| at.clamp(button.area.min, button.area.max) == at;
            if let Some(button) = self.buttons().into_iter().find(under).filter(|_| clicked) {
                self.press(button.key, button.turns_back_at(at));
            }
        }
    }

    /// The mouse has left the picture. Whatever only followed it goes back to where it was put,
    /// so that a trip to a button does not drag a shape to the edge.
    pub fn mouse_leaves(&mut self) {
        self.hands.forget_hover();
        if let Some(put) = self.put_down.take().filter(|_| !self.paused) {
            self.past.push(std::mem::replace(&mut self.now, put));
        }
    }

    /// Has something followed the mouse that will go back when it leaves, and that a click would
    /// only put down? An aim follows the mouse too, but there a click fires.
    pub fn is_carrying(&self) -> bool {
        self.put_down.as_ref().is_some_and(|put| !put.lesson.same_as(&*self.now.lesson))
            && !self.is_changed_by(Input { pressed: true, held: true, ..Input::default() })
    }

    /// Keys that were down when the focus left will never be reported as released.
    pub fn lose_focus(&mut self) {
        self.hands.release_all();
        self.mouse_down = false;
    }

    /// Does what the key for this capital letter does.
    pub fn press(&mut self, letter: char, back: bool) {
        if letter != 'H' {
            self.put_down = None;
        }
        match letter {
            'P' => self.paused = !self.paused,
            'N' => {
                self.paused = true;
                if !self.past.forward(&mut self.now) {
                    self.step();
                }
            }
            'B' => {
                self.paused = true;
                self.past.back(&mut self.now);
            }
            'R' => self.restart(false),
            'T' => {
                self.restart(true);
                self.paused = false;
            }
            'H' => self.hidden = !self.hidden,
            'L' => self.wants_menu = self.has_menu,
            _ => {
                let mut controls = self.listing.about().controls.iter().copied();
                let usable = |control| self.lesson().setting(control).is_some();
                if let Some(control) = controls.find(|&c| c.key() == letter && usable(c)) {
                    self.hands.turn(control, if back { -1 } else { 1 });
                    self.take_over();
                }
            }
        }
    }

    /// One sixtieth of a second has passed.
    pub fn tick(&mut self) {
        for letter in self.hands.age() {
            let controls = self.listing.about().controls;
            if "NB".contains(letter) || controls.iter().any(|c| c.key() == letter && c.is_dial()) {
                self.press(letter, self.hands.is_down(Key::Shift));
            }
        }
        if self.paused {
            self.hands.take();
        } else {
            self.step();
        }
    }

    /// The reader has done something on purpose. That ends the tour, and while paused it runs
    /// one tick, so that its effect can be seen.
    fn take_over(&mut self) {
        self.now.on_tour = false;
        if self.paused {
            self.step();
        }
    }
}
