//! Adds the exercises to the built book: a script for every page that has one, and the large parts
//! that it loads when one is opened. `book/page/parts.js` loads them.

use crate::{output_of, progress, scripts};
use base64::prelude::{BASE64_STANDARD, Engine};
use coach::{Fallible, root, write};
use serde_json::{Map, Value, json};
use std::fs;
use std::path::Path;

/// Python's files are cut into pieces of this many bytes, so that the page can show its progress.
const PIECE: usize = 1 << 20;

pub fn add_to(book: &Path) -> Fallible<()> {
    let part = |name: &str, holds: Value| {
        write(&book.join(name), format!("document.currentScript.holds = {holds};\n"))
    };
    progress("Compiling the coach for the exercises");
    part("coach.js", scripts::wasm("tutor")?.into())?;

    progress("Packing Python");
    let packed = root().join("target/python");
    write(&packed.join("driver.py"), coach::python::DRIVER)?;
    output_of(scripts::node("tools/pack-python.js").arg(&packed))?;
    let mut files = Map::new();
    for file in figures::files_in(&packed, "gz")? {
        let (name, mut pieces) = (file.file_stem().unwrap_or_default().display(), Vec::new());
        for (at, bytes) in fs::read(&file)?.chunks(PIECE).enumerate() {
            pieces.push(format!("python/{name}.{at}.js"));
            part(&pieces[at], BASE64_STANDARD.encode(bytes).into())?;
        }
        files.insert(name.to_string(), pieces.into());
    }
    let worker = scripts::bundled("python-worker.js", "")?;
    part("python.js", json!({ "files": files, "worker": worker }))?;

    write(&book.join("licences.txt"), output_of(&mut scripts::node("tools/licences.js"))?)?;
    write(&book.join("exercises.js"), scripts::bundled("exercises.js", "page.startExercises();")?)?;
    scripts::add_to_pages(book, "exercises.js", "defer", &["class=\"hand-in\"", "id=\"mark-here\""])
}
