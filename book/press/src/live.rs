//! Brings the built book's figures to life.

use crate::{progress, scripts};
use coach::{Fallible, write};
use serde_json::{Map, Value, json};
use std::fs;
use std::path::Path;

pub fn add_to(book: &Path) -> Fallible<()> {
    progress("Compiling the lessons for the live demos");
    let wasm = scripts::wasm("web")?;
    let mut pages = Vec::new();
    for page in figures::files_in(book, "html")? {
        if !page.ends_with("print.html") {
            pages.push((fs::read_to_string(&page)?, page));
        }
    }
    let mut demos = Map::new();
    for demo in figures::demos()? {
        // A link finds its demo by name, on whichever page that has come to be.
        let image = format!("demos/{}.png", demo.name);
        let home = pages.iter().find(|(html, _)| html.contains(&image));
        let home = home.and_then(|(_, page)| page.strip_prefix(book).ok()?.to_str());
        let (lesson, page) = (demo.lesson.name(), home.map(|home| home.replace('\\', "/")));
        demos.insert(demo.name, json!({ "lesson": lesson, "scene": demo.scene, "page": page }));
    }
    let start = format!("page.main({}, {});", Value::Object(demos), json!(wasm));
    write(&book.join("live.js"), scripts::bundled("main.js", &start)?)?;
    scripts::add_to_pages(book, "live.js", "async", &["demos/", "id=\"sheets\""])
}
