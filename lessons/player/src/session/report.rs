//! What a session has to say for itself. While the verdict is hidden, none of it gives that away.

use super::Session;
use crate::buttons::hint_without;
use crate::{Facts, Panel, Puzzle};
use canvas::Canvas;

impl Session {
    pub fn caption(&self) -> Option<&str> {
        self.tour.caption(self.now.tick).filter(|_| self.now.on_tour && !self.hidden)
    }

    /// What to do, for when there is no caption. It names only controls that have a use.
    pub fn hint(&self) -> String {
        let (lesson, about) = (self.lesson(), self.listing.about());
        let hint = self.puzzle().and(lesson.puzzle_hint()).or(lesson.hint()).unwrap_or(about.hint);
        let unused = about.controls.iter().filter(|&&control| lesson.setting(control).is_none());
        hint_without(hint, &unused.map(|control| control.key()).collect::<Vec<char>>())
    }

    /// Names the letters in the captions that the window cannot draw, if there are any.
    pub fn warning(&self) -> Option<String> {
        let mut letters = Vec::new();
        for letter in self.tour.captions().flat_map(str::chars) {
            if !Canvas::can_write(letter) && !letters.contains(&letter.to_string()) {
                letters.push(letter.to_string());
            }
        }
        let advice = "as question marks. The book's pages show them properly.";
        (!letters.is_empty())
            .then(|| format!("The window draws a caption's {} {advice}", letters.join(" ")))
    }

    /// Why the puzzle's wrong test fails, while the reader has it failing.
    pub fn solved(&self) -> Option<&'static str> {
        let broken = |puzzle: &Puzzle| puzzle.is_solved() && !self.hidden;
        self.puzzle().filter(broken).map(|puzzle| puzzle.why)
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

    /// What the panel's banner says.
    pub fn verdict(&self) -> Option<String> {
        self.panel().verdict.map(|verdict| verdict.0)
    }

    /// What the panel says under its banner.
    pub fn working(&self) -> String {
        self.panel().text()
    }

    /// This tick as one line of JSON.
    pub fn json(&self) -> String {
        let facts = Facts::new().count("tick", self.now.tick as usize);
        let facts = facts.text("caption", self.caption()).text("words", &*self.words());
        facts.group("state", self.lesson().facts()).to_string()
    }

    /// Which part of the world the picture shows.
    pub fn camera_facts(&self) -> Facts {
        Facts::new().point("corner", self.camera.corner).number("zoom", self.camera.zoom)
    }

    /// The scene keys that playing has changed, each with its value as TOML.
    pub fn changes(&self) -> Vec<(String, String)> {
        self.lesson().arrangement().changed_since(&self.written).keys
    }

    pub(crate) fn panel(&self) -> Panel {
        let mut panel = Panel::new(self.hidden);
        match self.puzzle() {
            Some(puzzle) => panel.puzzle(&puzzle),
            None => self.lesson().working(&mut panel),
        }
        panel
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.is_puzzle.then(|| self.lesson().puzzle())?
    }
}
