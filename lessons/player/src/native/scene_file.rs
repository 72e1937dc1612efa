//! The file given with `--scene`, watched for saves.

use crate::scene::MAX_BYTES;
use crate::session::Session;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

type Contents = Result<Vec<u8>, String>;

pub struct SceneFile {
    path: PathBuf,
    name: String,
    /// What the lesson was last given, and what the last look found.
    loaded: Contents,
    seen: Contents,
}

impl SceneFile {
    pub fn open(path: &Path) -> Result<SceneFile, String> {
        let loaded = Ok(read(path)?);
        let name = path.display().to_string();
        Ok(SceneFile { path: path.to_path_buf(), name, seen: loaded.clone(), loaded })
    }

    pub fn contents(&self) -> (&str, &[u8]) {
        (&self.name, self.loaded.as_deref().unwrap_or_default())
    }

    /// Reloads once two looks in a row find the same new contents. An editor may empty or remove
    /// the file for a moment while it saves, and that must not count.
    pub fn look(&mut self, session: &mut Session) {
        // A pipe can be read only once, and a second try could wait for ever.
        if self.path.exists() && !self.path.is_file() {
            return;
        }
        let found = read(&self.path);
        if found == self.seen && found != self.loaded {
            match &found {
                Ok(bytes) => session.reload(&self.name, bytes),
                Err(error) => session.error = Some(error.clone()),
            }
            session.error.clone().or(session.warning()).inspect(|news| super::warn(news));
            self.loaded = found.clone();
        }
        self.seen = found;
    }
}

pub fn read(path: &Path) -> Contents {
    read_up_to(path, MAX_BYTES)
}

/// Reads one byte more than the limit, which is enough to refuse a file of any size.
pub fn read_up_to(path: &Path, limit: usize) -> Contents {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(bytes)
}
