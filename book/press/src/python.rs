//! Adds the exercises to the built book: a script for every page that has one, and the large parts
//! that it loads when one is opened. `book/page/parts.js` loads them.

use crate::{output_of, progress, scripts};
use base64::prelude::{BASE64_STANDARD, Engine};
use coach::run::Kit;
use coach::{Fallible, root, write};
use serde_json::{Map, Value, json};
use std::fs;
use std::path::Path;

/// Python's files are cut into pieces of this many bytes, so that the page can show its progress.
const PIECE: usize = 1 << 20;
const PYODIDE: [&str; 5] = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
];
const HAS_EXERCISES: &str = "class=\"hand-in\"";
/// Firefox files the work under this page's name, so that must never change. See page/keeper.js.
const WORK: &str = "<!DOCTYPE html><meta charset=\"utf-8\"><title>Pupils' work</title>\
                    <script src=\"exercises.js\"></script>\n";

pub fn add_to(book: &Path, kit: &Kit) -> Fallible<()> {
    let part = |name: &str, holds: Value| {
        write(&book.join(name), format!("document.currentScript.holds = {holds};\n"))
    };
    progress("Compiling the coach for the exercises");
    part("coach.js", scripts::wasm("tutor")?.into())?;

    progress("Packing Python");
    let packed = root().join("target/python");
    fs::create_dir_all(&packed)?;
    let wanted = PYODIDE.map(|name| kit.folder().join("node_modules/pyodide").join(name));
    let ours = [kit.folder().join("snapshot.bin"), root().join("book/page/game.py")];
    output_of(scripts::node("tools/gzip.js").arg(&packed).args(wanted).args(ours))?;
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
    let mut pages = Vec::new();
    for page in scripts::pages_with(book, &[HAS_EXERCISES])? {
        pages.push(page.strip_prefix(book)?.display().to_string().replace('\\', "/"));
    }
    let start = format!("page.startExercises({});", json!(pages));
    write(&book.join("exercises.js"), scripts::bundled("exercises.js", &start)?)?;
    write(&book.join("work.html"), WORK)?;
    let marks = [HAS_EXERCISES, "id=\"mark-here\"", "class=\"languages\""];
    scripts::add_to_pages(book, "exercises.js", "defer", &marks)
}
