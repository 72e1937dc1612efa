//! The command line, and its help.

use crate::Listing;
use crate::buttons::COMMON_KEYS;
use lexopt::prelude::*;
use std::error::Error;
use std::path::{Path, PathBuf};

#[derive(Default, PartialEq)]
pub enum Task {
    #[default]
    Play,
    PrintScene,
    Help,
    Version,
}

#[derive(Default)]
pub struct Flags {
    pub task: Task,
    pub lesson: Option<String>,
    pub scene: Option<PathBuf>,
    pub open: Vec<PathBuf>,
    pub headless: bool,
    pub json: bool,
    pub ticks: Option<u64>,
    pub png: Option<PathBuf>,
}

impl Flags {
    pub fn parse(takes_lesson: bool) -> Result<Flags, Box<dyn Error>> {
        Flags::read(takes_lesson)
            .map_err(|error| format!("{error} (--help lists the flags)").into())
    }

    pub fn needs_a_lesson(&self) -> bool {
        let has_value = self.scene.is_some() || self.ticks.is_some() || self.png.is_some();
        has_value || !self.open.is_empty() || self.json || self.task == Task::PrintScene
    }

    fn read(takes_lesson: bool) -> Result<Flags, lexopt::Error> {
        let mut flags = Flags::default();
        let mut parser = lexopt::Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Long("scene") => flags.scene = Some(file_name(&mut parser, "--scene")?),
                Long("open") => flags.open.push(file_name(&mut parser, "--open")?),
                Long("print-scene") => flags.task = Task::PrintScene,
                Long("headless") => flags.headless = true,
                Long("json") => flags.json = true,
                Long("ticks") => {
                    let value = parser.value()?;
                    let error = |_| format!("--ticks needs a whole number, not {value:?}");
                    flags.ticks = Some(value.parse().map_err(error)?);
                }
                Long("png") => flags.png = Some(file_name(&mut parser, "--png")?),
                Long("help") | Short('h') => return Ok(Flags { task: Task::Help, ..flags }),
                Long("version") | Short('V') => return Ok(Flags { task: Task::Version, ..flags }),
                Value(name) if takes_lesson && flags.lesson.is_none() => {
                    flags.lesson = Some(name.string()?);
                }
                _ => return Err(argument.unexpected()),
            }
        }
        if let Some(png) = &flags.png {
            check_picture(png, flags.scene.as_deref())?;
            let is_it = |file: &PathBuf| file.canonicalize().ok() == png.canonicalize().ok();
            if png.exists() && flags.open.iter().any(is_it) {
                return Err(format!(
                    "--png would overwrite {}, which is to be opened",
                    png.display()
                )
                .into());
            }
        }
        flags.headless |= flags.json || flags.png.is_some();
        Ok(flags)
    }
}

/// A flag where a file's name should be means that the name has been forgotten.
fn file_name(parser: &mut lexopt::Parser, flag: &str) -> Result<PathBuf, lexopt::Error> {
    if let Some(joined) = parser.optional_value() {
        return Ok(joined.into());
    }
    let name = parser.value()?;
    if name.len() > 1 && name.as_encoded_bytes().starts_with(b"-") {
        return Err(format!("{flag} needs a file's name after it, not {name:?}").into());
    }
    Ok(name.into())
}

/// The picture must not replace the scene, by whatever name that is reached, nor any other TOML.
fn check_picture(png: &Path, scene: Option<&Path>) -> Result<(), lexopt::Error> {
    // Comparing contents also finds a link to the scene. A pipe must not be read.
    let contents = |path: &Path| path.is_file().then(|| super::scene_file::read(path).ok())?;
    let is_the_scene = contents(png).is_some_and(|old| Some(old) == scene.and_then(contents));
    let is_toml =
        png.is_file() && png.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
    if is_the_scene || is_toml {
        return Err(format!("--png would overwrite the scene {}", png.display()).into());
    }
    Ok(())
}

const FLAGS: &str = "\
Flags:
  --scene FILE    change the scene's keys to those in FILE; it reloads when you save it
  --open FILE     give lesson 16 a map or a tileset, or lesson 17 a sprite
  --print-scene   print the default scene, to save and edit
  --headless      play the tour without a window, and say what happens
  --json          headless, with one JSON object a tick
  --ticks N       stop after N ticks (there are 60 in a second)
  --png FILE      headless, and write the last frame to FILE
  --help          print this
  --version       print the version

Keys:
  Esc             quit
  arrows          do what the mouse does; a tap is one unit
  Space           the mouse button, or choose the next handle
  Tab, Enter      choose one of the keys below, and press it
";

pub fn help(program: &str, listing: Option<Listing>) -> String {
    let mut help = match listing {
        Some(listing) => {
            format!("{}. {}\n\nUsage: {program} [FLAGS]", listing.heading(), listing.about().hint)
        }
        None => format!("A course in 2D collision detection.\n\nUsage: {program} [LESSON] [FLAGS]"),
    };
    help += &format!("\n\n{FLAGS}");
    for (key, _, effect) in COMMON_KEYS {
        help += &format!("  {key:<16}{effect}\n");
    }
    for control in listing.map_or(&[][..], |listing| listing.about().controls) {
        let effect = if control.is_dial() { "raise (with Shift, lower)" } else { "switch" };
        help += &format!("  {:<16}{effect}: {}\n", control.key(), control.name());
    }
    help
}
