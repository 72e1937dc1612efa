//! Add `-- --include-ignored` for the slow tests, and those that need the tools for marking:
//! npm, and `rustup target add wasm32-unknown-unknown`.

mod answers;
mod checking;
mod commands;
mod confinement;
mod layouts;
mod marking;
mod python;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const BOXES: &str = include_str!("../../exercises/01-boxes/solution.rs");

/// A folder to run the coach in.
struct Scratch(PathBuf);

impl Scratch {
    /// It is empty, and has a space in its name.
    fn new(name: &str) -> Scratch {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("coach {name}"));
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        Scratch(folder)
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        coach::write(&self.0.join(path), contents).unwrap()
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.join(path)).unwrap()
    }

    fn has(&self, path: &str) -> bool {
        self.0.join(path).exists()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_coach"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    #[track_caller]
    fn coach(&self, arguments: &str, code: i32, says: &[&str]) -> String {
        run(&mut self.command(arguments), code, says)
    }
}

/// Sees that it exits with `code` and says these things. Returns all that it printed.
#[track_caller]
fn run(command: &mut Command, code: i32, says: &[&str]) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{said}");
    assert_has(&said, says);
    said
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

fn python_boxes(body: &str) -> String {
    format!("def boxes_overlap(a, b):\n    {body}\n")
}

fn boxes_with(body: &str) -> String {
    format!("use canvas::Rect;\npub fn boxes_overlap(a: Rect, b: Rect) -> bool {{ {body} }}\n")
}
