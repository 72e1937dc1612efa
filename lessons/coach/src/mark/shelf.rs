//! The folder that the marks go in. Marking replaces only what it wrote itself, and has not been
//! changed since. Nothing about a pupil is left where git would commit it.

use super::pages::Files;
use super::pupils::numbers;
use crate::{Fallible, write};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Write;
use std::path::{Component, Path};
use std::process::Command;

const RECORD: &str = ".marked";
const OURS: [&str; 5] = ["/marks*", "/summary.html", "/pupils/", "/earlier/", "/.marked"];

/// Each file that marking wrote, with its checksum.
#[derive(Default, Serialize, Deserialize)]
#[serde(tag = "version", rename = "1")]
struct Record {
    files: BTreeMap<String, u32>,
}

/// Writes the files, and returns what the teacher should be told.
pub fn put(out: &Path, files: Files) -> Fallible<Vec<String>> {
    let old = fs::read(out.join(RECORD)).ok().and_then(|it| serde_json::from_slice(&it).ok());
    let (old, mut new, mut news): (Record, _, _) =
        (old.unwrap_or_default(), Record::default(), vec![]);
    for (name, sum) in &old.files {
        let is_as_written =
            || fs::read(out.join(name)).is_ok_and(|it| crc32fast::hash(&it) == *sum);
        let is_inside = Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
        if is_inside && is_as_written() {
            // One that is open in Excel stays, and is then treated as the teacher's.
            _ = fs::remove_file(out.join(name));
        }
    }
    let mut put_aside = |name: &str| -> Fallible<()> {
        let free = format!("earlier/{}", free_name(&out.join("earlier"), name));
        fs::create_dir_all(out.join(&free).parent().unwrap_or(out))?;
        fs::rename(out.join(name), out.join(&free))?;
        news.push(format!("Moved {name} to {free}: it is out of date, but may hold your notes."));
        Ok(())
    };
    let folder_of = |name: &String| Some(name.strip_prefix("pupils/")?.split('/').next()?.into());
    let present: BTreeSet<String> = files.iter().filter_map(|it| folder_of(&it.0)).collect();
    let known: BTreeSet<String> = old.files.keys().filter_map(folder_of).collect();
    for entry in fs::read_dir(out.join("pupils")).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        let is_feedback = known.contains(&name) || path.join("index.html").exists();
        if is_feedback && fs::remove_dir(&path).is_err() && !present.contains(&name) {
            put_aside(&format!("pupils/{name}"))?;
        }
    }
    let mut kept = Vec::new();
    for (mut name, contents) in files {
        let path = out.join(&name);
        if path.exists() && !fs::read(&path).is_ok_and(|it| it == contents) {
            if name.ends_with(".csv") {
                let free = free_name(out, &name);
                kept.push(format!("Kept your {name} as it is. The new marks are in {free}."));
                name = free;
            } else {
                put_aside(&name)?;
            }
        }
        if !out.join(&name).exists() {
            write(&out.join(&name), &contents)?;
        }
        new.files.insert(name, crc32fast::hash(&contents));
    }
    write(&out.join(RECORD), serde_json::to_vec(&new)?)?;
    Ok([news, kept].concat())
}

/// The name, with a number before its ending if the folder already has one so called.
fn free_name(folder: &Path, name: &str) -> String {
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut names = numbers().map(|number| format!("{stem}{number}{ending}"));
    names.find(|it| !folder.join(it).exists()).expect("the numbers never run out")
}

/// Makes the folder, and has git ignore all of it, or just the marks if it has other uses.
pub fn prepare(out: &Path) -> Fallible<()> {
    let (ignore, is_new) =
        (out.join(".gitignore"), fs::read_dir(out).map_or(0, Iterator::count) == 0);
    add_lines(&ignore, if is_new { &["*"] } else { &OURS })
}

/// If the hand-ins are in a git repository that does not ignore them, lists them in its private
/// list of what to ignore. Returns whether it did. Their own folder is never changed.
pub fn hide_from_git(hand_ins: &Path) -> Fallible<bool> {
    let (Some(folder), Some(name)) = (hand_ins.parent(), hand_ins.file_name()) else {
        return Ok(false);
    };
    let name = name.to_string_lossy();
    let git = |words: &[&str]| {
        let output = Command::new("git").args(words).current_dir(folder).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    };
    let place = git(&["rev-parse", "--show-prefix", "--git-path", "info/exclude"]);
    let Some((above, list)) = place.as_ref().and_then(|it| it.split_once('\n')) else {
        return Ok(false);
    };
    if git(&["check-ignore", &format!("./{name}")]).is_some() {
        return Ok(false);
    }
    let plain = |text: String, sign| text.replace(sign, &format!("\\{sign}"));
    let line = ['\\', '*', '?', '[', ' '].into_iter().fold(format!("/{above}{name}"), plain);
    add_lines(&folder.join(list.trim_end()), &[&line]).and(Ok(true))
}

/// Adds to a list for git those lines that it lacks.
fn add_lines(list: &Path, lines: &[&str]) -> Fallible<()> {
    let old = fs::read_to_string(list).unwrap_or_default();
    let lacking = lines.iter().filter(|line| !old.lines().any(|it| it == **line || it == "*"));
    let text = String::from_iter(lacking.map(|line| format!("\n{line}\n")));
    let folder = list.parent().map_or(Ok(()), fs::create_dir_all);
    let file = folder.and_then(|()| fs::File::options().create(true).append(true).open(list));
    let written = file.and_then(|mut file| file.write_all(text.as_bytes()));
    Ok(written.map_err(|error| format!("cannot write {}: {error}", list.display()))?)
}
