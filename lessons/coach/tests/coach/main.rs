//! Add `-- --include-ignored` for the slow tests, and those that need the tools for marking:
//! npm, and `rustup target add wasm32-unknown-unknown`.

mod answers;
mod checking;
mod commands;
mod confinement;
mod layouts;
mod marking;
mod python;
mod worksheets;

use std::path::{Path, PathBuf};
use std::process::Command;

const BOXES: &str = include_str!("../../exercises/01-boxes/solution.rs");

/// An empty folder, with a space in its name.
fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("coach {name}"));
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coach"));
    command.args(arguments.split(' ')).current_dir(folder);
    command
}

/// The exit code, and all that was printed.
fn coach(folder: &Path, arguments: &str) -> (i32, String) {
    let output = command(folder, arguments).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn boxes_with(body: &str) -> String {
    format!("use canvas::Rect;\npub fn boxes_overlap(a: Rect, b: Rect) -> bool {{ {body} }}\n")
}
