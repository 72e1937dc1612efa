//! The lessons' libraries, and how they are offered to a pupil's Rust: everything that has been
//! taught so far, but for the function that is being asked for.

use crate::exercises::Exercise;
use crate::root;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The modules in which a lesson keeps the listings that come before its finished functions.
const TAUGHT_FIRST: [&str; 2] = ["steps", "plain"];
/// In a broad phase, calls to these are counted. Each takes two of one shape.
const COUNTED: [(&str, &str, &str); 2] =
    [("aabb", "boxes_overlap", "Rect"), ("circle", "circles_overlap", "Circle")];

struct Library {
    name: String,
    file: PathBuf,
    folder: PathBuf,
}

impl Library {
    /// The number of the lesson that it is.
    fn lesson(&self) -> Option<&str> {
        let number = self.folder.file_name()?.to_str()?.split_once('-')?.0;
        number.parse::<u8>().is_ok().then_some(number)
    }

    /// Whether a pupil reaches it through a module that stands in for it.
    fn is_screened(&self) -> bool {
        self.lesson().is_some() || self.name == "collide"
    }

    fn source(&self, module: &str) -> String {
        std::fs::read_to_string(self.folder.join(format!("src/{module}.rs"))).unwrap_or_default()
    }
}

/// In the order of the lessons.
pub struct Libraries(Vec<Library>);

impl Libraries {
    pub fn build() -> Result<Libraries, String> {
        let folders = std::fs::read_dir(root().join("lessons")).into_iter().flatten().flatten();
        let lessons = folders.filter_map(|folder| {
            let (number, name) = folder
                .file_name()
                .to_str()?
                .split_once('-')
                .map(|(number, name)| (number.parse::<u8>(), name.to_string()))?;
            number.is_ok().then_some(name)
        });
        let built = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["build", "--quiet", "--lib", "--message-format=json-render-diagnostics"])
            .args(["--package=first-contact-canvas", "--package=first-contact-collide"])
            .arg("--no-default-features")
            .args(lessons.map(|name| format!("--package=first-contact-{name}")))
            .current_dir(root())
            .output()
            .map_err(|error| format!("cannot run cargo in {}: {error}", root().display()))?;
        let read = |line: &str| {
            let message: serde_json::Value = serde_json::from_str(line).ok()?;
            let mut files =
                message["filenames"].as_array()?.iter().filter_map(|file| file.as_str());
            Some(Library {
                name: message["target"]["name"].as_str()?.to_string(),
                file: files.find(|file| file.ends_with(".rlib"))?.into(),
                folder: Path::new(message["manifest_path"].as_str()?).parent()?.into(),
            })
        };
        let mut all: Vec<Library> =
            String::from_utf8_lossy(&built.stdout).lines().filter_map(read).collect();
        if !built.status.success() || all.is_empty() {
            return Err(format!(
                "cannot build the lessons:\n{}",
                String::from_utf8_lossy(&built.stderr)
            ));
        }
        all.sort_by(|a, b| a.folder.cmp(&b.folder));
        Ok(Libraries(all))
    }

    /// What `rustc` needs to find them.
    pub fn flags(&self) -> Vec<String> {
        let mut flags = Vec::new();
        for it in &self.0 {
            let prefix = if it.is_screened() { "whole_" } else { "" };
            flags.push(format!("--extern={prefix}{}={}", it.name, it.file.display()));
            let folder =
                format!("-Ldependency={}", it.file.parent().unwrap_or(Path::new(".")).display());
            if !flags.contains(&folder) {
                flags.push(folder);
            }
        }
        flags
    }

    /// Is this line a `use` of one of them?
    pub fn is_used_by(&self, line: &str) -> bool {
        let path = line.strip_prefix("use ").filter(|rest| rest.trim_end().ends_with(';'));
        path.is_some_and(|path| self.0.iter().any(|it| path.starts_with(&format!("{}::", it.name))))
    }

    /// The source of a module called `offered`. It holds a module for each lesson, and also every
    /// function under its bare name, as the chapters' listings call them.
    pub fn offered_to(&self, exercise: &Exercise) -> String {
        let counted = if exercise.rules.crowd.is_some() { &COUNTED[..] } else { &[] };
        // A private item hides the public one of its name that `*` would bring in.
        let screen = |path: &str| {
            let counting = counted.iter().map(|it| format!("pub use crate::{};", it.1));
            format!(
                "pub use {path}::*; fn {}() {{}} {}",
                exercise.function,
                counting.collect::<String>()
            )
        };
        let (mut code, mut bare) = (String::new(), BTreeMap::new());
        let is_taught = |it: &&Library| it.is_screened() && it.lesson() <= Some(exercise.lesson());
        for library in self.0.iter().filter(is_taught) {
            let (name, top) = (&library.name, library.source("lib"));
            code += &format!("pub mod {name} {{ {}\n", screen(&format!("whole_{name}")));
            if library.lesson().is_some() {
                bare.extend(exported(&top).map(|item| (item, name.clone())));
            }
            for module in TAUGHT_FIRST.iter().filter(|it| top.contains(&format!("pub mod {it};"))) {
                code += &format!(
                    "pub mod {module} {{ {} }}\n",
                    screen(&format!("whole_{name}::{module}"))
                );
                bare.extend(
                    defined(&library.source(module))
                        .map(|item| (item, format!("{name}::{module}"))),
                );
            }
            code += "}\n";
        }
        bare.remove(exercise.function);
        code.extend(bare.iter().map(|(item, path)| format!("pub use self::{path}::{item};\n")));
        let counters = counted.iter().map(|(library, test, shape)| {
            format!("pub fn {test}(a: {shape}, b: {shape}) -> bool {{ harness::count(whole_{library}::{test}(a, b)) }}\n")
        });
        format!(
            "mod offered {{\npub use shapes::*;\npub use std::collections::{{HashMap, HashSet}};\n{code}}}\n{}",
            counters.collect::<String>()
        )
    }
}

/// The names in a lib.rs's `pub use` lists, but for its demo's.
fn exported(source: &str) -> impl Iterator<Item = String> {
    let lists = source.split("\npub use ").skip(1).filter(|rest| !rest.starts_with("demo::"));
    let names = lists.filter_map(|rest| rest.split_once(';')?.0.rsplit("::").next());
    let names = names
        .flat_map(|list| list.split(['{', ',', '}']))
        .filter_map(|it| it.split_whitespace().last());
    names.filter(|&name| name != "*").map(str::to_string)
}

/// The names of a file's public functions, constants and types.
fn defined(source: &str) -> impl Iterator<Item = String> {
    source.lines().filter_map(|line| {
        let starts = ["pub fn ", "pub const fn ", "pub const ", "pub struct ", "pub enum "];
        let rest = starts.iter().find_map(|start| line.strip_prefix(start))?;
        rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .next()
            .map(str::to_string)
    })
}
