//! `cargo coach`: the command line.

use coach::folder::Folder;
use coach::{Fallible, ensure, exercises, mark, say};
use lexopt::prelude::*;
use std::path::PathBuf;
use std::process::ExitCode;

const HELP: &str = "\
Exercises for First Contact.

For pupils:
  cargo coach start [DIR]        copy the starters to DIR (my-exercises); never overwrites
  cargo coach check [EXERCISE]   check your work, and explain the first mistake
  cargo coach check --watch      check again after every save
  cargo coach list               show your progress
  cargo coach hint [EXERCISE]    give one more hint
  cargo coach reset EXERCISE     go back to the starter, keeping your attempt

  EXERCISE is a name such as 01-boxes, or a lesson's number. Add --dir DIR for another folder.

For teachers:
  cargo coach mark HANDINS --out DIR [--join NAME]
      mark a folder or zip of Rust and Python. The pupils' code cannot reach your files
      or the network
  cargo coach worksheets [LESSON] --out FILE [--seed N] [--copies N]
      write printable sheets and answer keys for a lesson from 01 to 13, or else for 01 to 05";

#[derive(Default)]
struct Arguments {
    command: String,
    subject: Option<PathBuf>,
    dir: Option<PathBuf>,
    out: Option<PathBuf>,
    watch: bool,
    seed: Option<u32>,
    copies: Option<u32>,
    join: Vec<String>,
}

fn parse() -> Result<Arguments, lexopt::Error> {
    let (mut it, mut parser) = (Arguments::default(), lexopt::Parser::from_env());
    while let Some(argument) = parser.next()? {
        match (&*it.command, argument) {
            (_, Long("help") | Short('h')) => return Ok(Arguments::default()),
            (_, Long("version") | Short('V')) => it.command = "version".to_string(),
            ("", Value(command)) => it.command = command.string()?,
            (_, Value(subject)) if it.subject.is_none() => it.subject = Some(subject.into()),
            ("start" | "check" | "list" | "hint" | "reset", Long("dir")) => {
                it.dir = Some(parser.value()?.into())
            }
            ("check", Long("watch")) => it.watch = true,
            ("mark" | "worksheets", Long("out")) => it.out = Some(parser.value()?.into()),
            ("mark", Long("join")) => it.join.push(parser.value()?.string()?),
            ("worksheets", Long("seed")) => it.seed = Some(parser.value()?.parse()?),
            ("worksheets", Long("copies")) => it.copies = Some(parser.value()?.parse()?),
            (_, argument) => return Err(argument.unexpected()),
        }
    }
    Ok(it)
}

/// Clears `passing` if a check finds work still to do.
fn run(passing: &mut bool) -> Fallible<()> {
    let it = parse().map_err(|error| format!("{error} (see `cargo coach --help`)"))?;
    let subject = it.subject.as_ref().map(|subject| subject.to_string_lossy());
    let wanted = || subject.as_deref().map_or(Ok(exercises::all()), exercises::find);
    let folder = it.dir.map_or_else(Folder::usual, Folder);
    let out = it.out.ok_or(format!("{} needs --out, to say where to write", it.command));
    match &*it.command {
        "" | "help" => say!("{HELP}"),
        "version" => say!("coach {}", env!("CARGO_PKG_VERSION")),
        "start" => it.subject.map_or(folder, Folder).start()?,
        "list" | "check" | "hint" | "reset" if !folder.0.is_dir() => {
            let cure = "Make one with `cargo coach start`";
            return Err(format!("there is no folder {}. {cure}", folder.0.display()).into());
        }
        "list" => _ = folder.list(&wanted()?)?,
        "check" if it.watch => folder.watch(&wanted()?)?,
        "check" => {
            *passing = false;
            *passing = folder.check(&wanted()?)?;
        }
        "hint" => folder.hint(&wanted()?)?,
        "reset" => folder.reset(&wanted()?)?,
        "mark" => {
            let hand_ins = it.subject.ok_or("mark needs the hand-ins' folder or zip")?;
            mark::command(&hand_ins, &out?, &it.join)?
        }
        "worksheets" => {
            let (lesson, copies) =
                (subject.map(|it| it.parse().unwrap_or(0)), it.copies.unwrap_or(1));
            let has_sheet = lesson.is_none_or(|it| (1..=worksheets::LAST).contains(&it));
            ensure!(has_sheet, "there are worksheets for lessons 01 to 13");
            ensure!((1..=200).contains(&copies), "--copies must be from 1 to 200");
            let (out, seed) = (out?, it.seed.unwrap_or(1));
            coach::write(&out, worksheets::page(lesson.unwrap_or(0), seed, copies))?;
            say!("Open {} in a browser, and print it.", out.display());
        }
        other => Err(format!("there is no command {other:?} (see `cargo coach --help`)"))?,
    }
    Ok(())
}

fn main() -> ExitCode {
    let mut passing = true;
    let code = player::host::quietly("coach", run(&mut passing).map_err(|error| error as _));
    if code == ExitCode::SUCCESS && !passing { ExitCode::FAILURE } else { code }
}
