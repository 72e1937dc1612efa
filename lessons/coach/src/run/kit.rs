//! Pyodide and Deno, at the versions that the lock file pins, with a snapshot of our driver.

use super::process::{Ending, Process};
use crate::{Fallible, exercises, root, write};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

macro_rules! files {
    ($owner:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../", $owner, "/python/", $name)))),*]
    };
}

/// A name and a text.
type File<'a> = (&'a str, &'a str);

const PINS: &[File] = files!["coach": "package.json", "package-lock.json"];
const OURS: &[File] =
    files!["coach": "driver.py", "words.py", "python.js", "serve.js", "snapshot.js"];
const SHAPES: &[File] = files!["canvas": "first_contact.py", "vector.py"];
const INSTALL_NPM: &str = cfg_select! {
    windows => "winget install OpenJS.NodeJS.LTS",
    target_os = "macos" => "brew install node",
    _ => "sudo apt install npm",
};
/// As npm names it. Node may itself have been built for the other one.
const CHIP: &str = if cfg!(target_arch = "aarch64") { "arm64" } else { "x64" };
/// Deno reads no settings, asks nothing and fetches nothing.
const SEALED: [&str; 7] =
    ["run", "--quiet", "--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm"];

pub struct Kit(PathBuf);

impl Kit {
    /// The bundle's kit, or else the one in `target`. Whatever is missing or out of date is made.
    pub fn fetch() -> Fallible<Kit> {
        let bundled = Some(root().join("python-kit")).filter(|folder| folder.is_dir());
        let kit = Kit(bundled.unwrap_or(root().join("target/python-kit")));
        fs::create_dir_all(&kit.0)?;
        let lock = fs::File::create(kit.0.join("lock"))?;
        lock.lock()?;

        if !kit.deno().is_file() {
            write(&kit.0.join("fetched"), "")?;
        }
        kit.make("fetched", PINS, Kit::install)?;
        let course =
            exercises::all().into_iter().map(|it| [it.name, it.function, it.given, it.lent]);
        let course = serde_json::to_string(&course.collect::<Vec<_>>())?;
        let files = [PINS, OURS, SHAPES, &[("course.json", &course)]];
        kit.make("prepared", &files.concat(), Kit::prepare)?;
        Ok(kit)
    }

    /// Writes the files and does the work, unless `note` says that it was done with the same files.
    fn make(&self, note: &str, files: &[File], work: fn(&Kit) -> Fallible<()>) -> Fallible<()> {
        let (note, whole) = (self.0.join(note), String::from_iter(files.iter().map(|it| it.1)));
        if fs::read_to_string(&note).is_ok_and(|noted| noted == whole) {
            return Ok(());
        }
        write(&note, "")?;
        files.iter().try_for_each(|(name, text)| write(&self.0.join(name), text))?;
        work(self)?;
        write(&note, whole)
    }

    fn install(&self) -> Fallible<()> {
        eprintln!("Fetching Pyodide and Deno, which run Python");
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        npm.args(["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--cpu", CHIP]);
        npm.args(["--fetch-retries=0", "--fetch-timeout=60000"]);
        let ending = npm.current_dir(&self.0).stdout(Stdio::null()).status();
        let ending =
            ending.or(Err(format!("Python needs npm. To install it, run:\n    {INSTALL_NPM}")))?;
        ensure!(ending.success(), "npm could not fetch Pyodide and Deno. Go online, and try again");
        Ok(())
    }

    fn prepare(&self) -> Fallible<()> {
        eprintln!("Preparing Python");
        let cache = tempfile::tempdir()?;
        let deno = self.command(cache.path(), &["--allow-write=snapshot.bin", "snapshot.js"]);
        let heard = Process::spawn(deno, Stdio::null(), 600)?.listen(600, 0)?;
        ensure!(heard.ending == Ending::Succeeded, "Python did not start:\n{}", heard.printed);
        Ok(())
    }

    /// Deno, allowed only to read the kit. Whatever it would keep between runs goes in `cache`.
    pub(super) fn command(&self, cache: &Path, arguments: &[&str]) -> Command {
        let mut deno = Command::new(self.deno());
        deno.current_dir(&self.0).args(SEALED).arg("--allow-read=.").args(arguments).env_clear();
        // Windows starts few programs without this one.
        deno.envs(std::env::var_os("SystemRoot").map(|folder| ("SystemRoot", folder)));
        deno.env("DENO_DIR", cache).env("DENO_NO_UPDATE_CHECK", "1").env("NO_COLOR", "1");
        deno
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn deno(&self) -> PathBuf {
        self.0.join("node_modules/@deno").join(cfg_select! {
            windows => format!("win32-{CHIP}/deno.exe"),
            target_os = "macos" => format!("darwin-{CHIP}/deno"),
            _ => format!("linux-{CHIP}-glibc/deno"),
        })
    }
}
