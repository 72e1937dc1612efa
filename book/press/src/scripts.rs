//! The page's scripts, joined by esbuild. Each is a classic script, because a page that is opened
//! from a file may neither fetch data nor import modules.

use crate::{cargo, output_of, progress};
use base64::prelude::{BASE64_STANDARD, Engine};
use coach::{Fallible, root, write};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const TARGET: &str = "wasm32-unknown-unknown";

/// Gets ready to build the scripts. Returns what the user must do first, if anything.
pub fn prepare() -> Vec<String> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let folder = output_of(rustc.args(["--print", "target-libdir", "--target", TARGET]));
    let has_target = folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir());
    let target = (!has_target).then(|| format!("run: rustup target add {TARGET}"));
    target.into_iter().chain(fetch().err().map(|error| error.to_string())).collect()
}

/// Has npm fetch the versions that the lock file pins, unless it has done so before.
fn fetch() -> Fallible<()> {
    let folder = root().join("book/page");
    let (lock, stamp) =
        (fs::read(folder.join("package-lock.json"))?, folder.join("node_modules/fetched"));
    let is_fetched = fs::read(&stamp).is_ok_and(|fetched| fetched == lock);
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    if is_fetched {
        npm.arg("--version");
    } else {
        progress("Fetching esbuild and CodeMirror");
        npm.args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"]);
        npm.args(["--fetch-retries=0", "--fetch-timeout=60000"]);
    }
    let ending = npm.current_dir(&folder).stdout(Stdio::null()).status();
    if !ending.map_err(|_| "install Node.js 20 or later, which has npm")?.success() {
        return Err("go online, so that npm can fetch esbuild and CodeMirror".into());
    }
    write(&stamp, lock)
}

/// Node.js, to be run in book/page.
pub fn node(script: &str) -> Command {
    let mut node = Command::new("node");
    node.arg(script).current_dir(root().join("book/page")).stderr(Stdio::inherit());
    node
}

/// A module of book/page and all that it imports, as a script that then runs `start`. That finds
/// the module's exports in `page`.
pub fn bundled(module: &str, start: &str) -> Fallible<String> {
    let mut esbuild = node("node_modules/esbuild/bin/esbuild");
    esbuild.args([module, "--bundle", "--minify", "--global-name=page", "--log-level=warning"]);
    let script = output_of(&mut esbuild)?;
    Ok(format!(
        "// Others' work is in this: see licences.txt.\n(() => {{\n{script}{start}\n}})();\n"
    ))
}

/// Compiles one of the book's crates, and returns its WebAssembly in base64.
pub fn wasm(name: &str) -> Fallible<String> {
    let mut build = cargo(&["build", "--profile", "web", "--target", TARGET]);
    build.args(["--target-dir", "target/wasm", "--package", &format!("first-contact-{name}")]);
    output_of(&mut build)?;
    let wasm = fs::read(root().join(format!("target/wasm/{TARGET}/web/{name}.wasm")))?;
    progress(&format!("  {} KB of WebAssembly", wasm.len() / 1000));
    Ok(BASE64_STANDARD.encode(wasm))
}

/// The pages that hold one of the `marks`, apart from the one that holds the whole book.
pub fn pages_with(book: &Path, marks: &[&str]) -> Fallible<Vec<PathBuf>> {
    let mut pages = Vec::new();
    for page in figures::files_in(book, "html")? {
        let html = fs::read_to_string(&page)?;
        if marks.iter().any(|mark| html.contains(mark)) && !page.ends_with("print.html") {
            pages.push(page);
        }
    }
    Ok(pages)
}

/// Puts a script in each of those pages. `timing` is `async` or `defer`.
pub fn add_to_pages(book: &Path, script: &str, timing: &str, marks: &[&str]) -> Fallible<()> {
    for page in pages_with(book, marks)? {
        let up = "../".repeat(page.strip_prefix(book)?.components().count() - 1);
        let tag = format!("<script {timing} charset=\"utf-8\" src=\"{up}{script}\"></script>");
        write(&page, fs::read_to_string(&page)?.replacen("</head>", &(tag + "</head>"), 1))?;
    }
    Ok(())
}
