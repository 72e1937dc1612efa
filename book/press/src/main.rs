//! `cargo book`: builds the book into target/book.

mod bundle;
mod exercises;
mod film;
mod games;
mod links;
mod live;
mod pages;
mod python;
mod scripts;
mod sources;

use coach::run::Kit;
use coach::{Fallible, root, write};
use lexopt::prelude::*;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, ExitCode};

const HELP: &str = "\
cargo book            build the book into target/book
cargo book --open     build it, then open it in a browser
cargo book figures    only redraw the figures that are out of date
cargo book film       redraw the README's moving picture from the tours
cargo book bundle     write target/first-contact-classroom.zip
";

fn main() -> ExitCode {
    player::host::quietly("cargo book", run().map_err(|error| error as _))
}

fn run() -> Fallible<()> {
    let (mut parser, mut task, mut open) = (lexopt::Parser::from_env(), None, false);
    while let Some(argument) = parser.next()? {
        match argument {
            Long("open") => open = true,
            Long("help") | Short('h') => return Ok(write!(io::stdout(), "{HELP}")?),
            Value(name) if task.is_none() => task = Some(name.string()?),
            _ => return Err(format!("{}\n\n{HELP}", argument.unexpected()).into()),
        }
    }
    let made = match task.as_deref() {
        None => build()?.join("index.html"),
        Some("figures") => redraw_figures()?,
        Some("film") => film::make()?,
        Some("bundle") => bundle::make(&build()?)?,
        Some(other) => return Err(format!("there is no task {other:?}\n\n{HELP}").into()),
    };
    writeln!(io::stdout(), "{}", made.display())?;
    if open {
        opener::open(&made).map_err(|error| format!("cannot open {}: {error}", made.display()))?;
    }
    Ok(())
}

fn progress(step: &str) {
    let _ = writeln!(io::stderr(), "{step}");
}

fn redraw_figures() -> Fallible<PathBuf> {
    progress("Drawing the figures");
    for (path, contents) in figures::stale()? {
        progress(&format!("  new: {}", path.strip_prefix(root())?.display()));
        write(&path, contents)?;
    }
    Ok(root().join("book/src/demos"))
}

fn build() -> Fallible<PathBuf> {
    redraw_figures()?;
    progress("Checking the listings");
    figures::check_listings()?;
    progress("Writing the pages");
    pages::write()?;
    let folder = root().join("target/book");
    progress("Packing the sources");
    sources::add_to(&folder)?;
    write(
        &folder.join("first_contact.py"),
        include_str!("../../../lessons/canvas/python/first_contact.py"),
    )?;
    progress("Checking the links and images");
    links::check(&folder)?;
    let missing = scripts::prepare();
    if missing.is_empty() {
        live::add_to(&folder)?;
        match Kit::fetch() {
            Ok(kit) => python::add_to(&folder, &kit)?,
            Err(why) => progress(&format!("The book cannot run Python: {why}")),
        }
    } else {
        progress("The book can be read, but its figures are still and it cannot run Python.");
        progress("To bring it to life, do this and build again:");
        missing.iter().for_each(|step| progress(&format!("  {step}")));
    }
    Ok(folder)
}

/// A cargo command, to be run in the course's top folder.
fn cargo(arguments: &[&str]) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(arguments).current_dir(root()).stderr(std::process::Stdio::inherit());
    command
}

/// Runs a command, and returns what it printed.
fn output_of(command: &mut Command) -> Fallible<String> {
    let output = command.output().map_err(|error| format!("cannot run {command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("this failed: {command:?}").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
