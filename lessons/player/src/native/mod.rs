//! The player as a program: the command line, then a window or the terminal.

mod events;
mod flags;
mod headless;
mod menu;
mod scene_file;
mod system;
mod window;

pub use headless::encode_png;

use crate::session::{MOST_FILE_BYTES, Session};
use crate::{File, Lesson, Listing};
use flags::{Flags, Task};
use scene_file::SceneFile;
use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use window::Desktop;

type Outcome = Result<(), Box<dyn Error>>;

/// Runs one lesson as the command line asks. `name` is its folder's name.
pub fn run<L: Lesson + Clone + PartialEq + 'static>(name: &'static str) -> ExitCode {
    let listing = Listing::of::<L>(name);
    quietly(name, Flags::parse(false).and_then(|flags| run_lesson(name, listing, &flags)))
}

/// Runs the lesson that the command line names, or a menu of them all.
pub fn run_course(program: &str, lessons: &[Listing]) -> ExitCode {
    quietly(program, Flags::parse(true).and_then(|flags| choose(program, lessons, &flags)))
}

/// Turns an error into a message and exit code 2. A closed pipe is no error.
pub fn quietly(program: &str, outcome: Outcome) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    warn(&format!("{program}: {error}"));
    ExitCode::from(2)
}

/// Writes to stderr. If that is closed too, there is nobody left to tell.
fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn choose(program: &str, lessons: &[Listing], flags: &Flags) -> Outcome {
    let list: String = lessons
        .iter()
        .map(|lesson| format!("  {:<20}{}\n", lesson.name(), lesson.about().title))
        .collect();
    if let Some(wanted) = &flags.lesson {
        let Some(&listing) = lessons.iter().find(|lesson| lesson.is_called(wanted)) else {
            return Err(format!("there is no lesson {wanted:?}. The lessons are:\n{list}").into());
        };
        return run_lesson(&format!("{program} {}", listing.name()), listing, flags);
    }
    let first = *lessons.first().ok_or("the course has no lessons")?;
    let mut out = io::stdout();
    match flags.task {
        Task::Help => Ok(write!(out, "{}\nLessons:\n{list}", flags::help(program, None))?),
        Task::Version => run_lesson(program, first, flags),
        _ if flags.needs_a_lesson() => {
            Err(format!("say which lesson first, as in `{program} 01`. The lessons are:\n{list}")
                .into())
        }
        _ => {
            if let Some(mut desktop) = Desktop::open_unless(flags.headless) {
                return menu::show(&mut desktop, lessons);
            }
            writeln!(out, "The lessons (run one with `{program} 03`):\n{list}")?;
            headless::replay(Session::new(first, None)?, flags)
        }
    }
}

fn named(path: &Path) -> Result<File, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok((name.into(), scene_file::read_up_to(path, MOST_FILE_BYTES)?))
}

fn run_lesson(program: &str, listing: Listing, flags: &Flags) -> Outcome {
    let mut out = io::stdout();
    match flags.task {
        Task::Help => return Ok(write!(out, "{}", flags::help(program, Some(listing)))?),
        Task::Version => return Ok(writeln!(out, "{program} {}", env!("CARGO_PKG_VERSION"))?),
        Task::PrintScene => return Ok(write!(out, "{}", listing.about().scene)?),
        Task::Play => {}
    }
    let mut file = flags.scene.as_deref().map(SceneFile::open).transpose()?;
    let mut session = Session::new(listing, file.as_ref().map(SceneFile::contents))?;
    if !flags.open.is_empty() {
        session.open(flags.open.iter().map(|path| named(path)).collect::<Result<_, _>>()?)?;
    }
    session.warning().as_deref().inspect(|warning| warn(warning));
    match Desktop::open_unless(flags.headless) {
        Some(mut desktop) => desktop.play(&mut session, file.as_mut(), flags.ticks),
        None => headless::replay(session, flags),
    }
}
