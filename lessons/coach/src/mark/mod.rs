//! Marking a class. Only `disk` and `shelf` touch files or run anything: the rest is the same in
//! the terminal and in the page, so both give the same marks.

mod attempts;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod layout;
mod names;
mod pages;
mod pupils;
#[cfg(not(target_family = "wasm"))]
mod shelf;
mod sites;
mod unpack;

pub use attempts::{Attempt, hand_in_file, in_hand_in};
#[cfg(not(target_family = "wasm"))]
pub use disk::command;
pub use pages::{Marked, pages, sheets};
pub use pupils::{Pupil, Roll};
pub use unpack::{Delivery, zipped};

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A file or folder that was not marked, and why.
pub type Unmarked = (String, String);

/// Work that is surely one pupil's.
#[derive(Default, Serialize, Deserialize)]
pub struct HandIn {
    pub name: String,
    /// The folder that it shares with other pupils' work.
    class: String,
    /// A site's name for the pupil. Hand-ins with the same one are one pupil's.
    id: Option<String>,
    /// Hand-ins of one family may be one pupil's, who would then have this name.
    pub family: String,
    /// Its folder or its first file, and the number of the delivery that brought it.
    pub from: String,
    pub delivery: usize,
    /// The teacher has said that it is the same pupil's as the others so marked in its family.
    pub is_joined: bool,
    pub attempts: Vec<Attempt>,
}

/// All that has been handed in. The marking page stores this, so a change to its fields, or to
/// theirs, needs a new version in book/page/marks-store.js.
#[derive(Default, Serialize, Deserialize)]
pub struct Class {
    pub hand_ins: Vec<HandIn>,
    pub unmarked: BTreeSet<Unmarked>,
}

impl Class {
    /// Adds whatever the class does not have already, after the rest. `name` is that of the folder
    /// or zip that holds it all.
    pub fn add(&mut self, name: &str, delivery: Delivery) -> Result<(), String> {
        let Delivery { texts, folders, mut unmarked, .. } = delivery;
        let (mut files, mut receipts) = (Vec::new(), layout::Receipts::new());
        for (path, text) in texts {
            match path.last().and_then(|file| sites::receipt(file, &text)) {
                Some((id, user)) => receipts.extend(user.map(|user| (id, user))),
                None => files.extend(attempts::in_file(path, &text, &mut unmarked)),
            }
        }
        let mut new = layout::hand_ins(name, files, &folders, &receipts, &mut unmarked);
        let reasons = unmarked.iter().take(10).map(|(file, why)| format!("\n  {file}: {why}"));
        let has_work = new.iter().any(|it| !it.attempts.is_empty());
        ensure!(has_work, "there is nothing to mark in {name}{}", String::from_iter(reasons));
        // Each old hand-in accounts for one new one: a second, though alike, is a namesake's.
        for old in &self.hand_ins {
            if let Some(at) = new.iter().position(|it| it.is_copy_of(old)) {
                new.remove(at);
            }
        }
        let delivery = self.hand_ins.last().map_or(1, |it| it.delivery + 1);
        self.hand_ins.extend(new.into_iter().map(|it| HandIn { delivery, ..it }));
        self.unmarked.extend(unmarked);
        Ok(())
    }
}

impl HandIn {
    fn is_copy_of(&self, other: &HandIn) -> bool {
        fn contents(it: &Attempt) -> (Option<&str>, &str, &str) {
            (it.path.rsplit('/').next(), &it.exercise, &it.source)
        }
        (&self.name, &self.id, &self.class) == (&other.name, &other.id, &other.class)
            && self.attempts.iter().map(contents).eq(other.attempts.iter().map(contents))
    }
}

/// A path within the hand-ins, for people to read.
fn shown(path: &[String]) -> String {
    crate::words::printable(&path.join("/"))
}
