//! The reader's own files, such as a sprite or a map. They last until the demo is closed.

use super::Session;
use crate::{File, Lesson};

/// The most that the files may come to, all together.
pub const MOST_FILE_BYTES: usize = 16_000_000;

#[derive(Default)]
pub(super) struct Files {
    /// The scene to start again from.
    pub scene: File,
    /// Even refused files are kept, since a map may be waiting for its tileset.
    pub given: Vec<File>,
    /// Those that the lesson last accepted.
    pub opened: Vec<File>,
}

impl Files {
    pub fn give_to(&self, lesson: &mut dyn Lesson) -> Result<(), String> {
        if self.opened.is_empty() { Ok(()) } else { lesson.open(&self.opened) }
    }
}

impl Session {
    /// Starts again with these files, and with the earlier ones that they do not replace.
    /// If the lesson refuses them, it carries on as it was.
    pub fn open(&mut self, mut files: Vec<File>) -> Result<(), String> {
        self.start.lesson.opens().ok_or("this lesson, or this view of it, opens no files")?;
        let size = |files: &[File]| files.iter().map(|file| file.1.len()).sum::<usize>();
        let largest = files.iter().max_by_key(|file| file.1.len()).ok_or("there is no file")?;
        if size(&files) > MOST_FILE_BYTES {
            let (name, limit) = (&largest.0, MOST_FILE_BYTES / 1_000_000);
            return Err(format!("{name} is too large: the files may come to {limit} MB in all."));
        }
        let mut total = size(&files);
        self.files.given.retain(|old| files.iter().all(|file| file.0 != old.0));
        files.extend(self.files.given.drain(..).take_while(|old| {
            total += old.1.len();
            total <= MOST_FILE_BYTES
        }));
        self.files.given = files.clone();
        let before = std::mem::replace(&mut self.files.opened, files);
        let (name, scene) = self.files.scene.clone();
        self.start_from(&name, &scene).inspect_err(|_| self.files.opened = before)
    }
}
