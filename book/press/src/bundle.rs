//! The classroom bundle: the book, the program, and sources that build with no network.

use crate::{cargo, output_of, progress};
use coach::run::Kit;
use coach::{Fallible, root, write};
use figures::files_in;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use toml_edit::DocumentMut;
use zip::write::SimpleFileOptions;

const NAME: &str = "first-contact-classroom";
/// The bundle's sources build on these systems, and on the one that made it.
const SYSTEMS: [&str; 7] = [
    "host-tuple",
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "x86_64-pc-windows-gnu",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
];

pub fn make(book: &Path) -> Fallible<PathBuf> {
    if !book.join("python.js").exists() {
        progress("Note: the bundle's book will have no Python, and may have still figures only.");
    }
    let stage = root().join("target/bundle").join(NAME);
    if stage.exists() {
        fs::remove_dir_all(&stage)?;
    }
    progress("Building the program");
    let built = output_of(&mut cargo(&[
        "build",
        "--release",
        "--bin",
        "first-contact",
        "--message-format=json-render-diagnostics",
    ]))?;
    let program = built.lines().find_map(|line| {
        serde_json::from_str::<Value>(line).ok()?["executable"].as_str().map(PathBuf::from)
    });
    let program = program.ok_or("cargo built no program")?;
    let program_name = program.file_name().unwrap_or_default();
    write(&stage.join(program_name), fs::read(&program)?)?;

    progress("Copying the book and the sources");
    copy(book, &stage.join("book"))?;
    copy(&root().join("lessons"), &stage.join("lessons"))?;
    copy(&root().join("book/press/bundle"), &stage)?;
    for file in ["LICENSE", "Cargo.lock", ".rustfmt.toml"] {
        fs::copy(root().join(file), stage.join(file))?;
    }
    write(
        &stage.join("Cargo.toml"),
        lessons_only(&fs::read_to_string(root().join("Cargo.toml"))?)?,
    )?;
    let mut programs = vec![stage.join(program_name)];
    match Kit::fetch() {
        Ok(kit) => {
            let copy_of = |file: &Path| -> Fallible<PathBuf> {
                Ok(stage.join("python-kit").join(file.strip_prefix(kit.folder())?))
            };
            let all = walkdir::WalkDir::new(kit.folder()).into_iter().flatten();
            for file in all.filter(|entry| entry.file_type().is_file()) {
                write(&copy_of(file.path())?, fs::read(file.path())?)?;
            }
            programs.push(copy_of(&kit.deno())?);
        }
        Err(why) => progress(&format!("Note: the bundle will not mark Python offline. {why}")),
    }
    progress("Gathering the dependencies");
    vendor(&stage)?;

    progress("Zipping");
    let path = root().join(format!("target/{NAME}.zip"));
    let mut zip = zip::ZipWriter::new(fs::File::create(&path)?);
    for file in files_in(&stage, "")? {
        let name = file.strip_prefix(&stage)?;
        let mode = if programs.contains(&file) { 0o755 } else { 0o644 };
        let options = SimpleFileOptions::default().unix_permissions(mode);
        zip.start_file_from_path(Path::new(NAME).join(name), options)?;
        zip.write_all(&fs::read(&file)?)?;
    }
    let size = zip.finish()?.metadata()?.len();
    progress(&format!("  {:.1} MB", size as f64 / 1e6));
    Ok(path)
}

fn copy(from: &Path, to: &Path) -> Fallible<()> {
    files_in(from, "")?
        .iter()
        .try_for_each(|file| write(&to.join(file.strip_prefix(from)?), fs::read(file)?))
}

/// The workspace's manifest without the book's and the tests' crates.
fn lessons_only(manifest: &str) -> Fallible<String> {
    let mut manifest: DocumentMut = manifest.parse()?;
    let is_lesson = |path: &str| path.starts_with("lessons/");
    for list in ["members", "default-members"] {
        let members = manifest["workspace"][list].as_array_mut();
        members
            .ok_or(format!("no workspace.{list}"))?
            .retain(|it| it.as_str().is_some_and(is_lesson));
    }
    let crates = manifest["workspace"]["dependencies"].as_table_mut();
    let crates = crates.ok_or("no workspace.dependencies")?;
    crates.retain(|_, it| it.get("path").and_then(|path| path.as_str()).is_none_or(is_lesson));
    Ok(manifest.to_string())
}

/// Vendors the lock file's crates. Those that no desktop system uses are then emptied: cargo
/// wants to see their manifests, but never builds them.
fn vendor(stage: &Path) -> Fallible<()> {
    let in_stage = |arguments: &[&str]| output_of(cargo(arguments).current_dir(stage));
    in_stage(&["vendor", "--quiet", "--versioned-dirs", "vendor"])?;
    let mut tree = vec!["tree", "--workspace", "--prefix", "none", "--format", "{p} {l}"];
    // What marks Rust is built only when it is first needed.
    tree.extend(["--features", "first-contact-harness/cage"]);
    tree.extend(SYSTEMS.iter().flat_map(|system| ["--target", system]));
    let listed = in_stage(&tree)?;
    let used: BTreeSet<&str> = listed
        .lines()
        .map(|line| line.trim_end_matches(" (*)"))
        .filter(|line| !line.is_empty() && !line.starts_with("first-contact"))
        .collect();
    let folder_of = |line: &str| {
        line.split(' ').take(2).collect::<Vec<&str>>().join(" ").replacen(" v", "-", 1)
    };

    for entry in fs::read_dir(stage.join("vendor"))? {
        let folder = entry?.path();
        if used.iter().any(|line| folder.ends_with(folder_of(line))) {
            continue;
        }
        let manifest = fs::read(folder.join("Cargo.toml"))?;
        let mut checksums: Value =
            serde_json::from_slice(&fs::read(folder.join(".cargo-checksum.json"))?)?;
        checksums["files"] = serde_json::json!({});
        fs::remove_dir_all(&folder)?;
        write(&folder.join("Cargo.toml"), manifest)?;
        write(&folder.join("src/lib.rs"), "")?;
        write(&folder.join(".cargo-checksum.json"), checksums.to_string())?;
    }
    let list: String = used.iter().map(|line| format!("  {line}\n")).collect();
    write(
        &stage.join("LICENCES.txt"),
        format!("{}{list}", fs::read_to_string(stage.join("LICENCES.txt"))?),
    )?;
    write(&stage.join(".cargo/config.toml"), VENDORED)
}

const VENDORED: &str = r#"[alias]
coach = "run --quiet --package first-contact-coach --"

[source.crates-io]
replace-with = "vendored"

[source.vendored]
directory = "vendor"
"#;

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_lessons_are_left_however_the_manifest_is_laid_out() {
        let manifest = r#"
[workspace]
members=[
  "lessons/*", # the course
  "book/press",
]
default-members = ['tests', 'lessons/*']
[workspace.dependencies]
png = "0.18"
canvas.path = "lessons/canvas"
[workspace.dependencies.figures]
path='book/figures'
"#;
        let left = super::lessons_only(manifest).unwrap();
        assert!(!left.contains("book/") && !left.contains("tests"), "{left}");
        assert!(left.matches("lessons/").count() == 3 && left.contains("png"), "{left}");
    }
}
