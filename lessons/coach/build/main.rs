//! Turns each folder in `exercises` into an `Exercise`. The book's page teaching/adapting.md
//! says what a folder holds.

#[path = "../src/exercises/choices.rs"]
mod choices;
mod folder;
mod lessons;
mod signature;

use std::path::{Path, PathBuf};
use std::{env, fs};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

fn main() {
    let path = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    let top = path("CARGO_MANIFEST_DIR").join("exercises");
    // The path is absolute, so that a copy of the course reads its own exercises.
    println!("cargo::rerun-if-changed={}", top.display());
    if let Err(fault) = generate(&top, &path("OUT_DIR")) {
        println!("cargo::error={}", fault.to_string().replace('\n', " "));
    }
}

fn generate(top: &Path, out: &Path) -> Fallible<()> {
    let common = read(&top.join("mistakes.toml"))?;
    let common = toml::from_str(&common).map_err(|fault| format!("mistakes.toml: {fault}"))?;
    let (mut code, mut list) = (String::new(), Vec::new());
    for entry in fs::read_dir(top)?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() && !name.starts_with('.') {
            let module = format!("exercise_{}", name.replace('-', "_"));
            let inside = folder::code(&name, &entry.path(), &common, out)
                .map_err(|fault| format!("exercises/{name}: {fault}"))?;
            code += &format!("mod {module} {{\nuse super::*;\n{inside}}}\n");
            list.push(format!("&{module}::EXERCISE"));
        }
    }
    code += &format!("static FOUND: &[&Exercise] = &[{}];\n", list.join(", "));
    fs::write(out.join("lessons.rs"), lessons::code(&top.join("../.."))?)?;
    Ok(fs::write(out.join("exercises.rs"), code)?)
}

fn read(path: &Path) -> Fallible<String> {
    let name = path.file_name().unwrap_or_default().display();
    let text = fs::read_to_string(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    Ok(text.replace("\r\n", "\n"))
}
