//! The compiler, and the libraries that a pupil's Rust is built with.

use super::offered::{LESSONS, is_screened};
use crate::{Fallible, root};
use serde_json::Value as Json;
use std::env::var_os;
use std::path::{Path, PathBuf};
use std::process::Command;

const WASM: &str = "wasm32-unknown-unknown";

pub struct Toolchain {
    flags: Vec<String>,
    /// The program that runs what is built, if that is WebAssembly.
    cage: Option<PathBuf>,
}

impl Toolchain {
    /// For a pupil's own work, which runs as an ordinary program.
    pub fn native() -> Fallible<Toolchain> {
        Ok(Toolchain { flags: libraries(&mut cargo())?, cage: None })
    }

    /// For hand-ins, which only ever run in the cage.
    pub fn caged() -> Fallible<Toolchain> {
        let asked = rustc().args(["--print=target-libdir", "--target", WASM]).output();
        let said = asked.map_err(|error| format!("cannot run rustc: {error}"))?.stdout;
        ensure!(
            Path::new(String::from_utf8(said)?.trim()).is_dir(),
            "Rust hand-ins run as WebAssembly, so that they cannot reach your files. \
             Run this once, and mark again:\n    rustup target add {WASM}"
        );
        eprintln!("Building what runs Rust. The first time, this takes a minute or two");
        // Link-time optimisation would leave the libraries as bitcode, to be compiled for each pupil.
        let optimised =
            ["--release", "--config=profile.release.lto=false", "--target-dir=target/marking"];
        let mut flags = libraries(cargo().args(optimised).args(["--target", WASM]))?;
        flags.push(format!("--target={WASM}"));
        let cage = built(cargo().args(optimised).args(["--bin=cage", "--features=cage"]))?;
        let cage =
            cage.iter().find_map(|it| it["executable"].as_str()).ok_or("cargo built no cage")?;
        Ok(Toolchain { flags, cage: Some(cage.into()) })
    }

    pub fn rustc(&self) -> Command {
        let mut rustc = rustc();
        rustc.args(["--edition=2024", "-Awarnings", "-Cstrip=symbols", "-Ccodegen-units=1"]);
        rustc.args(&self.flags);
        rustc
    }

    /// What runs the program that was built in this folder.
    pub fn run(&self, folder: &Path) -> Command {
        let own = folder.join("checker").with_extension(std::env::consts::EXE_EXTENSION);
        let mut program = Command::new(self.cage.as_ref().unwrap_or(&own));
        program.current_dir(folder).env("RUST_BACKTRACE", "0");
        program
    }

    /// Seconds of the processor's time, and by the clock, which may be busy with other things.
    /// A right answer needs a few milliseconds. The cage counts instructions, and stops it first.
    pub fn to_answer(&self) -> (u16, u64) {
        if self.cage.is_some() { (120, 300) } else { (3, 15) }
    }
}

fn rustc() -> Command {
    Command::new(var_os("RUSTC").unwrap_or("rustc".into()))
}

fn cargo() -> Command {
    let mut cargo = Command::new(var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics"]);
    cargo.arg("--package=first-contact-harness").current_dir(root());
    cargo
}

/// Cargo's message about each thing that it builds.
fn built(cargo: &mut Command) -> Fallible<Vec<Json>> {
    let output = cargo.output().map_err(|error| format!("cannot run cargo: {error}"))?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "cannot build the course:\n{said}");
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    Ok(messages.collect::<Result<_, _>>()?)
}

/// Builds the libraries, and returns what `rustc` needs to find them.
fn libraries(cargo: &mut Command) -> Fallible<Vec<String>> {
    cargo.args(["--lib", "--no-default-features"]);
    cargo.args(["--package=first-contact-canvas", "--package=first-contact-collide"]);
    cargo.args(LESSONS.iter().map(|it| format!("--package={}", it.package)));
    let flags = |message: &Json| {
        let name = message["target"]["name"].as_str()?;
        let mut files = message["filenames"].as_array()?.iter().filter_map(Json::as_str);
        let file = files.find(|file| file.ends_with(".rlib"))?;
        let prefix = if is_screened(name) { "whole_" } else { "" };
        let folder = Path::new(file).parent()?.display();
        Some([format!("--extern={prefix}{name}={file}"), format!("-Ldependency={folder}")])
    };
    let mut flags: Vec<String> = built(cargo)?.iter().filter_map(flags).flatten().collect();
    flags.sort();
    flags.dedup();
    Ok(flags)
}
