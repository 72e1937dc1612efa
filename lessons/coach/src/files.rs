//! Pupils' files as text, and paths as links.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use player::host::{MAX_BYTES, to_text};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// A pupil's file as text, however it was saved, or why there is none.
pub fn read_source(path: &Path) -> Result<String, String> {
    let name = path.file_name().unwrap_or_default().display();
    ensure!(path.is_file(), "There is no file called {name}.");
    let bytes =
        read_up_to(path, MAX_BYTES + 1).map_err(|error| format!("Cannot read {name}: {error}."))?;
    text_of(&bytes).map_err(|why| format!("{name} is {why}."))
}

pub fn read_up_to(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn text_of(bytes: &[u8]) -> Result<String, String> {
    ensure!(bytes.len() <= MAX_BYTES, "larger than the limit of {} KiB", MAX_BYTES / 1024);
    // An accent in a comment, saved in an old encoding, should not cost the exercise.
    Ok(to_text(bytes).0)
}

/// A path as it must be written in a link.
pub fn encoded(path: &Path) -> String {
    const ODD: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b':');
    let text = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    utf8_percent_encode(&text, ODD).to_string()
}
