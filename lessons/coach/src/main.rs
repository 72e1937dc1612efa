//! `cargo coach`: the command line.

use coach::folder::Folder;
use coach::{Fallible, exercises, mark, worksheet};
use lexopt::prelude::*;
use std::io::{self, Write};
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
      write printable sheets and answer keys for a lesson from 01 to 13, or else for 01 to 05
";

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
    let folder = it.dir.clone().map_or_else(Folder::usual, Folder);
    let out =
        || it.out.as_deref().ok_or(format!("{} needs --out, to say where to write", it.command));
    match &*it.command {
        "" | "help" => write!(io::stdout(), "{HELP}")?,
        "version" => writeln!(io::stdout(), "coach {}", env!("CARGO_PKG_VERSION"))?,
        "start" => it.subject.clone().map_or(folder, Folder).start()?,
        "list" => _ = folder.must_exist()?.list(&wanted()?)?,
        "check" if it.watch => folder.must_exist()?.watch(&wanted()?)?,
        "check" => {
            *passing = false;
            *passing = folder.must_exist()?.check(&wanted()?)?;
        }
        "hint" => match (folder.must_exist()?, &wanted()?[..]) {
            (folder, [exercise]) => folder.hint(exercise)?,
            (folder, several) => match folder.first_unfinished(several)? {
                Some(exercise) => folder.hint(exercise)?,
                None => writeln!(io::stdout(), "They all pass, so you need no hint.")?,
            },
        },
        "reset" => match wanted()?[..] {
            [exercise] => folder.must_exist()?.reset(exercise)?,
            _ => {
                return Err(
                    "say which one exercise to reset, as in `cargo coach reset 01-boxes`".into()
                );
            }
        },
        "mark" => mark::command(
            it.subject.as_deref().ok_or("mark needs the hand-ins' folder or zip")?,
            out()?,
            &it.join,
        )?,
        "worksheets" => {
            let lesson = subject.map(|text| {
                text.parse().ok().filter(|number| (1..=worksheet::LAST).contains(number))
            });
            let lesson =
                lesson.unwrap_or(Some(0)).ok_or("there are worksheets for lessons 01 to 13")?;
            let copies = Some(it.copies.unwrap_or(1)).filter(|copies| (1..=200).contains(copies));
            let page = worksheet::page(
                lesson,
                it.seed.unwrap_or(1),
                copies.ok_or("--copies must be from 1 to 200")?,
            );
            coach::write(out()?, page)?;
            writeln!(io::stdout(), "Open {} in a browser, and print it.", out()?.display())?;
        }
        other => {
            return Err(format!("there is no command {other:?} (see `cargo coach --help`)").into());
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let mut passing = true;
    let code = player::host::quietly("coach", run(&mut passing).map_err(|error| error as _));
    if code == ExitCode::SUCCESS && !passing { ExitCode::FAILURE } else { code }
}
