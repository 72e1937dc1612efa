//! Exercises that explain the mistake, marking, and worksheets.
//! This library serves the `coach` program, the book and the tests. It is not a stable interface.

pub mod case;
#[cfg(not(target_family = "wasm"))]
pub mod check;
pub mod exercises;
#[cfg(not(target_family = "wasm"))]
pub mod folder;
pub mod judge;
#[cfg(not(target_family = "wasm"))]
pub mod mark;
#[cfg(not(target_family = "wasm"))]
pub mod report;
#[cfg(not(target_family = "wasm"))]
pub mod run;
#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod wire;
pub mod worksheet;

use std::path::Path;

pub type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The course's top folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("coach is two folders down")
}

/// Text made safe to stand in a page.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Writes a file, making its folder first. An error names the file.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Fallible<()> {
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    let written = folder.and_then(|()| std::fs::write(path, contents));
    Ok(written.map_err(|error| format!("cannot write {}: {error}", path.display()))?)
}
