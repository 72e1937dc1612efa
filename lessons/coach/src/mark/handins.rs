//! Finding each pupil's files in hand-ins as they really arrive.

use crate::Fallible;
use crate::exercises::{self, Exercise};
use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// Enough for a zip inside a folder inside a copy of the whole course.
const DEEPEST: usize = 5;
/// Folders that never hold a pupil's answer, though they may hold files with the same names.
const SKIPPED: [&str; 6] = ["target", "vendor", "starters", "old", "__macosx", "node_modules"];

pub struct Handin {
    /// The folder's name, which is the pupil's.
    pub folder: OsString,
    /// For each exercise, the files that could be it, the best match first.
    pub files: Vec<Vec<PathBuf>>,
}

impl Handin {
    pub fn name(&self) -> String {
        crate::report::printable(&self.folder.to_string_lossy())
    }
}

/// The hand-ins in order of name, and the stray files that lie beside them.
pub fn find(top: &Path) -> Fallible<(Vec<Handin>, Vec<PathBuf>)> {
    fs::read_dir(top)
        .map_err(|error| format!("cannot read the hand-ins in {}: {error}", top.display()))?;
    let (folders, strays) = entries(top);
    let handins: Vec<Handin> = folders.iter().map(|folder| read(folder)).collect();
    // A class that was zipped as one folder looks like one pupil with many copies of everything.
    if let ([folder], [handin]) = (&folders[..], &handins[..]) {
        let own_files = handin.files.iter().flatten().any(|file| file.parent() == Some(folder));
        if !own_files && handin.files.iter().any(|copies| copies.len() > 1) {
            return find(folder);
        }
    }
    if handins.is_empty() {
        return Err(format!(
            "{} has no folders in it. Each pupil needs a folder of their own",
            top.display()
        )
        .into());
    }
    Ok((handins, strays))
}

fn read(folder: &Path) -> Handin {
    let all = exercises::all();
    let mut files = vec![Vec::new(); all.len()];
    let mut queue = VecDeque::from([(folder.to_path_buf(), 0)]);
    while let Some((folder, depth)) = queue.pop_front() {
        let (mut folders, found) = entries(&folder);
        folders.retain(|inner| depth < DEEPEST && !SKIPPED.contains(&&*file_name(inner)));
        queue.extend(folders.into_iter().map(|inner| (inner, depth + 1)));
        for file in found {
            if let Some(index) = all.iter().position(|exercise| is_for(&file, exercise)) {
                files[index].push(file);
            }
        }
    }
    for (copies, exercise) in files.iter_mut().zip(all) {
        // Work beats an untouched starter, and then the exact name beats a renamed copy.
        let untouched = |file: &PathBuf| {
            crate::check::read_source(file).is_ok_and(|text| exercise.is_untouched(&text))
        };
        copies
            .sort_by_cached_key(|file| (untouched(file), file_name(file) != exercise.file_name()));
    }
    Handin { folder: folder.file_name().unwrap_or_default().to_os_string(), files }
}

/// Accepts `01_Boxes.RS`, Notepad's `01-boxes.rs.txt` and a browser's `01-boxes (1).rs`.
fn is_for(file: &Path, exercise: &Exercise) -> bool {
    let name = file_name(file);
    let Some(stem) = name.trim_end_matches(".txt").strip_suffix(".rs") else { return false };
    stem.split(" (").next().unwrap_or(stem).replace(['_', ' '], "-") == exercise.name
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A folder's folders and plain files. Links are left out, since they could lead anywhere.
fn entries(folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let (mut folders, mut files) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (path, name) = (entry.path(), file_name(&entry.path()));
        match entry.file_type() {
            _ if name.starts_with('.') || name == "__macosx" => {}
            Ok(kind) if kind.is_dir() => folders.push(path),
            Ok(kind) if kind.is_file() => files.push(path),
            _ => {}
        }
    }
    folders.sort_by_cached_key(|path| (file_name(path), path.clone()));
    files.sort();
    (folders, files)
}
