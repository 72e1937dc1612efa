//! One lesson being played: its scene, its tour and its past.

mod controls;
mod files;
mod report;

pub use files::MOST_FILE_BYTES;

use crate::hands::Hands;
use crate::scene::{Camera, Setup};
use crate::timeline::{Moment, Timeline};
use crate::tour::Tour;
use crate::{Arrangement, Input, Lesson, Listing, SceneError};

pub struct Session {
    pub listing: Listing,
    pub paused: bool,
    /// The verdict is hidden, so that a class can vote.
    pub hidden: bool,
    /// Why the last scene was refused.
    pub error: Option<String>,
    /// No text in the world is smaller than this, so that a small screen can be read.
    pub smallest_text: f32,
    /// There is a menu to go back to, and the reader has asked for it.
    pub(crate) has_menu: bool,
    pub(crate) wants_menu: bool,
    /// The button that Tab has reached.
    pub(crate) focus: Option<usize>,
    pub(crate) camera: Camera,
    is_puzzle: bool,
    tour: Tour,
    /// The arrangement that the scene's text gives.
    written: Arrangement,
    start: Moment,
    now: Moment,
    past: Timeline,
    /// How things stood before they began to follow a mouse with no button down.
    put_down: Option<Moment>,
    /// The last tick with no input changed something.
    moves_by_itself: bool,
    files: files::Files,
    hands: Hands,
    mouse_down: bool,
}

impl Session {
    /// Starts a lesson from its default scene, changed by the named file's bytes if given.
    pub fn new(listing: Listing, file: Option<(&str, &[u8])>) -> Result<Session, SceneError> {
        let Setup { lesson, tour, camera, is_puzzle } = Setup::read(listing, file.as_slice())?;
        let scene = file.map_or_else(Default::default, |it| (it.0.to_string(), it.1.to_vec()));
        let start = Moment { lesson, tick: 0, on_tour: false };
        Ok(Session {
            listing,
            paused: false,
            hidden: false,
            error: None,
            smallest_text: 0.0,
            has_menu: false,
            wants_menu: false,
            focus: None,
            camera,
            is_puzzle,
            tour,
            written: start.lesson.arrangement(),
            files: files::Files { scene, ..Default::default() },
            now: start.clone(),
            start,
            past: Timeline::default(),
            put_down: None,
            moves_by_itself: false,
            hands: Hands::default(),
            mouse_down: false,
        })
    }

    /// Starts again from a new scene. If that is refused, the old one stays and the error shows.
    /// Switches stay as the reader has turned them, unless the new scene changes them itself.
    pub fn reload(&mut self, name: &str, bytes: &[u8]) {
        self.error = self.start_from(name, bytes).err();
    }

    fn start_from(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let mut new =
            Session::new(self.listing, Some((name, bytes))).map_err(|it| it.to_string())?;
        self.files.give_to(&mut *new.start.lesson)?;
        new.now = new.start.clone();
        let edited = new.written.clone().changed_since(&self.written);
        let turned = self.lesson().arrangement().changed_since(&self.written);
        let switches = turned.switches_apart_from(&edited);
        // What a tour has switched, it will switch again.
        if !switches.is_empty() && !self.now.on_tour {
            let layers = [(name, bytes), (name, switches.as_bytes())];
            if let Ok(mut setup) = Setup::read(self.listing, &layers)
                && self.files.give_to(&mut *setup.lesson).is_ok()
            {
                new.now.lesson = setup.lesson;
            }
        }
        new.files.given = std::mem::take(&mut self.files.given);
        new.files.opened = std::mem::take(&mut self.files.opened);
        let Session { paused, hidden, has_menu, smallest_text, .. } = *self;
        *self = Session { paused, hidden, has_menu, smallest_text, ..new };
        Ok(())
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

    /// The tick that the tour has reached, if nothing but the tour has been at work.
    pub fn tour_place(&self) -> Option<u64> {
        self.now.on_tour.then_some(self.now.tick)
    }

    /// Is this the last tick of one of the tour's steps?
    pub fn ends_step(&self) -> bool {
        self.now.on_tour && self.tour.step_ends_at(self.now.tick)
    }

    pub fn lesson(&self) -> &dyn Lesson {
        &*self.now.lesson
    }

    fn restart(&mut self, on_tour: bool) {
        self.now = Moment { on_tour, ..self.start.clone() };
        self.past = Timeline::default();
        (self.put_down, self.moves_by_itself) = (None, false);
        self.hands.take();
    }

    fn step(&mut self) {
        let (before, touring) = (self.now.clone(), self.is_touring());
        let live = self.hands.take();
        let only_hovers = !touring && live == Input { mouse: live.mouse, ..Input::default() };
        let hovers = only_hovers && live.mouse.is_some();
        // A lesson that moves by itself has no place to go back to.
        let picks_up = hovers && self.put_down.is_none() && self.is_at_rest();
        self.update(if touring { self.tour.input(self.now.tick + 1) } else { live });
        let changed = touring || !self.now.lesson.same_as(&*before.lesson);
        if only_hovers && !hovers {
            self.moves_by_itself = changed;
        }
        if picks_up {
            self.put_down = Some(before.clone());
        } else if !only_hovers || (changed && !hovers) {
            self.put_down = None;
        }
        if changed {
            self.now.on_tour = touring;
            self.past.push(before);
        } else {
            // Nothing has changed: there is nothing to step back to, and a caption still holds.
            self.now.tick = before.tick;
        }
    }

    /// This costs a whole tick, so a crowd that is known to be moving is not asked again.
    fn is_at_rest(&mut self) -> bool {
        self.moves_by_itself = self.moves_by_itself || self.is_changed_by(Input::default());
        !self.moves_by_itself
    }

    fn is_changed_by(&self, input: Input) -> bool {
        let mut next = self.now.lesson.copy();
        next.update(&Input { visible: self.camera.visible(), ..input });
        !next.same_as(&*self.now.lesson)
    }

    fn update(&mut self, input: Input) {
        self.now.lesson.update(&Input { visible: self.camera.visible(), ..input });
        self.now.tick += 1;
    }
}
