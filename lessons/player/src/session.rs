//! One lesson being played: its tour, its past, and what the common keys do.

use crate::hands::{Hands, Key};
use crate::scene::{Camera, Setup};
use crate::screen::{self, Button};
use crate::timeline::{Moment, Timeline};
use crate::tour::Tour;
use crate::{Facts, Input, Lesson, Listing, Panel, Puzzle, SceneError, WORLD};
use canvas::Vec2;

pub struct Session {
    pub listing: Listing,
    pub paused: bool,
    /// The verdict is hidden, so that a class can vote.
    pub hidden: bool,
    /// Why the last scene was refused.
    pub error: Option<String>,
    /// There is a menu to go back to, and the reader has asked for it.
    pub(crate) has_menu: bool,
    pub(crate) wants_menu: bool,
    /// The button that Tab has reached.
    pub(crate) focus: Option<usize>,
    pub(crate) camera: Camera,
    is_puzzle: bool,
    tour: Tour,
    start: Moment,
    now: Moment,
    past: Timeline,
    hands: Hands,
    mouse_down: bool,
}

impl Session {
    /// Starts a lesson from its default scene, changed by the named file's bytes if given.
    pub fn new(listing: Listing, file: Option<(&str, &[u8])>) -> Result<Session, SceneError> {
        let Setup { lesson, tour, camera, is_puzzle } = Setup::read(listing, file)?;
        let start = Moment { lesson, tick: 0, on_tour: false };
        Ok(Session {
            listing,
            paused: false,
            hidden: false,
            error: None,
            has_menu: false,
            wants_menu: false,
            focus: None,
            camera,
            is_puzzle,
            tour,
            now: start.clone(),
            start,
            past: Timeline::default(),
            hands: Hands::default(),
            mouse_down: false,
        })
    }

    /// Starts again from a new scene. If that is refused, the old one stays and the error shows.
    pub fn reload(&mut self, name: &str, bytes: &[u8]) {
        match Session::new(self.listing, Some((name, bytes))) {
            Ok(new) => {
                let Session { paused, hidden, has_menu, .. } = *self;
                *self = Session { paused, hidden, has_menu, ..new };
            }
            Err(error) => self.error = Some(error.to_string()),
        }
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
                let count = screen::buttons(self).len();
                let step = if back { count - 1 } else { 1 };
                self.focus =
                    Some(self.focus.map_or(step - 1 + back as usize, |at| at + step) % count);
            }
            Key::Enter => {
                if let Some(button) =
                    self.focus.and_then(|at| screen::buttons(self).get(at).cloned())
                {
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
        } else if clicked {
            let under = |button: &Button| at.clamp(button.area.min, button.area.max) == at;
            if let Some(button) = screen::buttons(self).into_iter().find(under) {
                self.press(button.key, button.turns_back_at(at));
            }
        }
    }

    /// Keys that were down when the focus left will never be reported as released.
    pub fn lose_focus(&mut self) {
        self.hands.release_all();
        self.mouse_down = false;
    }

    /// Does what the key for this capital letter does.
    pub fn press(&mut self, letter: char, back: bool) {
        match letter {
            'P' => self.paused = !self.paused,
            'N' => {
                self.paused = true;
                self.step();
            }
            'B' => {
                self.paused = true;
                if let Some(earlier) = self.past.pop() {
                    self.now = earlier;
                }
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

    /// Runs one tick of the tour, or of no input after its end, without keeping the past.
    pub fn replay_tick(&mut self) {
        self.now.on_tour = self.is_touring() || self.now.tick == 0;
        self.update(self.tour.input(self.now.tick + 1));
    }

    /// Starts again and jumps to the tour's last frame.
    pub fn finish_tour(&mut self) {
        self.restart(true);
        while self.is_touring() {
            self.replay_tick();
        }
    }

    pub fn ticks_run(&self) -> u64 {
        self.now.tick
    }

    pub fn tour_ticks(&self) -> u64 {
        self.tour.ticks()
    }

    pub fn is_touring(&self) -> bool {
        self.now.on_tour && self.now.tick < self.tour.ticks()
    }

    /// Is this the last tick of one of the tour's steps?
    pub fn ends_step(&self) -> bool {
        self.now.on_tour && self.tour.step_ends_at(self.now.tick)
    }

    pub fn caption(&self) -> Option<&str> {
        self.tour.caption(self.now.tick).filter(|_| self.now.on_tour && !self.hidden)
    }

    /// What to do, for when there is no caption.
    pub fn hint(&self) -> &'static str {
        self.lesson().hint().unwrap_or(self.listing.about().hint)
    }

    pub fn lesson(&self) -> &dyn Lesson {
        &*self.now.lesson
    }

    /// Why the puzzle's wrong test fails, while the reader has it failing.
    pub fn solved(&self) -> Option<&'static str> {
        self.puzzle().filter(|puzzle| puzzle.claim != puzzle.truth).map(|puzzle| puzzle.why)
    }

    pub fn words(&self) -> String {
        if self.hidden {
            return format!("The verdict is hidden. {}", self.working());
        }
        let words = self.lesson().words();
        match self.puzzle() {
            Some(Puzzle { claim, truth, .. }) => {
                format!("{words} The wrong test says {claim}. The truth is {truth}.")
            }
            None => words,
        }
    }

    /// What the panel says.
    pub fn working(&self) -> String {
        self.panel().text(!self.hidden)
    }

    /// This tick as one line of JSON.
    pub fn json(&self) -> String {
        let facts = Facts::new().count("tick", self.now.tick as usize);
        let facts = facts.text("caption", self.caption()).text("words", &*self.words());
        facts.group("state", self.lesson().facts()).to_string()
    }

    pub(crate) fn panel(&self) -> Panel {
        self.puzzle().as_ref().map(Panel::for_puzzle).unwrap_or_else(|| {
            let mut panel = Panel::default();
            self.lesson().working(&mut panel);
            panel
        })
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.is_puzzle.then(|| self.lesson().puzzle())?
    }

    fn restart(&mut self, on_tour: bool) {
        self.now = Moment { on_tour, ..self.start.clone() };
        self.past = Timeline::default();
        self.hands.take();
    }

    /// The reader has done something on purpose. That ends the tour, and while paused it runs
    /// one tick, so that its effect can be seen.
    fn take_over(&mut self) {
        self.now.on_tour = false;
        if self.paused {
            self.step();
        }
    }

    fn step(&mut self) {
        let (before, touring) = (self.now.clone(), self.is_touring());
        let live = self.hands.take();
        self.update(if touring { self.tour.input(self.now.tick + 1) } else { live });
        if touring || !self.now.lesson.same_as(&*before.lesson) {
            self.now.on_tour = touring;
            self.past.push(before);
        } else {
            // Nothing has changed: there is nothing to step back to, and a caption still holds.
            self.now.tick = before.tick;
        }
    }

    fn update(&mut self, input: Input) {
        self.now.lesson.update(&Input { visible: self.camera.visible(), ..input });
        self.now.tick += 1;
    }
}
