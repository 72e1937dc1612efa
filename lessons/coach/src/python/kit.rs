//! Pyodide and Deno, at the versions that the lock file pins, with a snapshot of our driver.

use crate::{Fallible, exercises, root, write};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../python/", $name)))),*] };
}

const PINS: [(&str, &str); 2] = files!["package.json", "package-lock.json"];
const OURS: [(&str, &str); 7] = files![
    "driver.py",
    "first_contact.py",
    "vector.py",
    "words.py",
    "python.js",
    "serve.js",
    "snapshot.js"
];
const INSTALL_NPM: &str = cfg_select! {
    windows => "winget install OpenJS.NodeJS.LTS",
    target_os = "macos" => "brew install node",
    _ => "sudo apt install npm",
};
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
        let lock = File::create(kit.0.join("lock"))?;
        lock.lock()?;

        if !kit.deno().is_file() {
            kit.forget("fetched")?;
        }
        kit.make("fetched", &PINS, Kit::install)?;
        let course =
            exercises::all().into_iter().map(|it| [it.name, it.function, it.given, it.lent]);
        let course = serde_json::to_string(&course.collect::<Vec<_>>())?;
        kit.make("prepared", &[&PINS[..], &OURS, &[("course.json", &course)]].concat(), |kit| {
            eprintln!("Preparing Python");
            let cache = tempfile::tempdir()?;
            let mut deno = kit.command(cache.path());
            let made = deno.args(["--allow-write=snapshot.bin", "snapshot.js"]).output();
            let made =
                made.map_err(|error| format!("cannot run {}: {error}", kit.deno().display()))?;
            let said = String::from_utf8_lossy(&made.stderr);
            Ok(made
                .status
                .success()
                .then_some(())
                .ok_or(format!("Python did not start:\n{said}"))?)
        })?;
        Ok(kit)
    }

    /// Writes the files and does the work, unless `note` says that it was done with the same files.
    fn make(
        &self,
        note: &str,
        files: &[(&str, &str)],
        work: fn(&Kit) -> Fallible<()>,
    ) -> Fallible<()> {
        let whole: String = files.iter().map(|file| file.1).collect();
        if fs::read_to_string(self.0.join(note)).is_ok_and(|noted| noted == whole) {
            return Ok(());
        }
        self.forget(note)?;
        files.iter().try_for_each(|(name, text)| write(&self.0.join(name), text))?;
        work(self)?;
        write(&self.0.join(note), whole)
    }

    fn forget(&self, note: &str) -> Fallible<()> {
        write(&self.0.join(note), "")
    }

    fn install(&self) -> Fallible<()> {
        eprintln!("Fetching Pyodide and Deno, which run Python");
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        npm.args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"]);
        npm.args(["--fetch-retries=0", "--fetch-timeout=60000"]);
        match npm.current_dir(&self.0).stdout(Stdio::null()).status() {
            Err(_) => {
                Err(format!("Python needs npm. To install it, run:\n    {INSTALL_NPM}").into())
            }
            Ok(ending) if ending.success() => Ok(()),
            Ok(_) => Err("npm could not fetch Pyodide and Deno. Go online, and try again".into()),
        }
    }

    /// Deno, allowed only to read the kit. Whatever it would keep between runs goes in `cache`.
    pub(crate) fn command(&self, cache: &Path) -> Command {
        let mut deno = Command::new(self.deno());
        deno.current_dir(&self.0).args(SEALED).arg("--allow-read=.").env_clear();
        // Windows starts few programs without this one.
        deno.envs(std::env::var_os("SystemRoot").map(|folder| ("SystemRoot", folder)));
        deno.env("DENO_DIR", cache).env("DENO_NO_UPDATE_CHECK", "1").env("NO_COLOR", "1");
        deno
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// Everything that a copy of the kit needs.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        let entries = walkdir::WalkDir::new(&self.0).into_iter().flatten();
        entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path())
    }

    /// The folder of Pyodide's own files.
    pub fn pyodide(&self) -> PathBuf {
        self.0.join("node_modules/pyodide")
    }

    pub fn snapshot(&self) -> PathBuf {
        self.0.join("snapshot.bin")
    }

    pub fn deno(&self) -> PathBuf {
        let chip = if cfg!(target_arch = "aarch64") { "arm64" } else { "x64" };
        self.0.join("node_modules/@deno").join(cfg_select! {
            windows => format!("win32-{chip}/deno.exe"),
            target_os = "macos" => format!("darwin-{chip}/deno"),
            _ => format!("linux-{chip}-glibc/deno"),
        })
    }
}
