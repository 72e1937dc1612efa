//! Gathering the hand-ins. Zips are opened in memory, so nothing in one is ever written anywhere.

use super::{Unmarked, shown, sites};
use crate::Fallible;
use crate::files::text_of;
use player::host::MAX_BYTES;
use std::collections::BTreeSet;
use std::io::{Cursor, Read, Write};
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

const MEGABYTE: usize = 1 << 20;
const LARGEST_ZIP: usize = 256 * MEGABYTE;
/// A site's zip, a pupil's zip in that, and one to spare.
const DEEPEST_ZIP: usize = 3;
/// All that is read out of zips, together.
const MOST_UNPACKED: usize = 1024 * MEGABYTE;
const MOST_FILES: usize = 200_000;
const DEEPEST_FOLDER: usize = 12;
/// Folders that never hold a pupil's answer, though they may hold files with the same names.
const SKIPPED: [&str; 8] =
    ["target", "vendor", "starters", "old", "mistakes", "__macosx", "__pycache__", "node_modules"];

/// Reads a file, up to this many bytes.
type Reader<'a> = &'a mut dyn FnMut(usize) -> Result<Vec<u8>, String>;

/// Everything that was handed in, by its path.
#[derive(Default)]
pub struct Delivery {
    pub(super) texts: Vec<(Vec<String>, String)>,
    /// Every folder and zip, and every file that a site has named, since a pupil who hands in
    /// nothing useful still gets a row.
    pub(super) folders: BTreeSet<Vec<String>>,
    pub(super) unmarked: BTreeSet<Unmarked>,
    unpacked: usize,
    files: usize,
}

impl Delivery {
    /// How many bytes of a file are worth reading. One over a limit is enough to refuse it.
    pub fn appetite(name: &str) -> usize {
        let name = name.to_lowercase();
        match name.rsplit_once('.').unwrap_or_default().1 {
            _ if name.starts_with('.') => 0,
            "zip" => LARGEST_ZIP + 1,
            "rs" | "py" | "txt" => MAX_BYTES + 1,
            _ => 0,
        }
    }

    /// Notes a folder, and those above it. Returns whether to look inside.
    pub fn folder(&mut self, path: &[String]) -> bool {
        (1..=path.len()).all(|length| {
            let (folder, name) = (&path[..length], path[length - 1].to_lowercase());
            let why = match name {
                _ if name.starts_with('.') => "a hidden folder, or a path that leads outside",
                _ if SKIPPED.contains(&&*name) => "a folder that holds no answers",
                _ if length > DEEPEST_FOLDER => "too many folders deep",
                _ => {
                    self.folders.insert(folder.to_vec());
                    return true;
                }
            };
            self.unmarked.insert((shown(folder) + "/", why.to_string()));
            false
        })
    }

    /// Takes in one file. An empty path is a zip of the whole class.
    /// An error means that the hand-ins as a whole are too much.
    pub fn file(&mut self, path: &[String], read: Reader) -> Result<(), String> {
        self.take(path, read, 0)
    }

    pub fn refuse(&mut self, path: &[String], why: impl Into<String>) {
        self.unmarked.insert((shown(path), why.into()));
    }

    fn take(&mut self, path: &[String], read: Reader, zips: usize) -> Result<(), String> {
        self.files += 1;
        ensure!(
            self.files <= MOST_FILES,
            "there are more than {MOST_FILES} files. Mark one class at a time"
        );
        let (name, folder) =
            path.split_last().map_or(("all.zip", path), |(name, rest)| (name, rest));
        if !self.folder(folder) {
            return Ok(());
        }
        if !name.starts_with('.') && sites::stamp(name).is_some() {
            self.folders.insert(path.to_vec());
        }
        let most = Delivery::appetite(name);
        let is_zip = most > LARGEST_ZIP;
        let bytes = match most {
            0 => Err("not a .rs, .py, .txt or .zip file".to_string()),
            _ if is_zip && zips >= DEEPEST_ZIP => {
                Err(format!("inside more than {DEEPEST_ZIP} zips"))
            }
            _ => read(most),
        };
        if zips > 0 {
            // A read that fails may have done all its work first.
            self.unpacked += bytes.as_ref().map_or(most, Vec::len);
        }
        let (is_within, limit) = (self.unpacked <= MOST_UNPACKED, MOST_UNPACKED / MEGABYTE);
        ensure!(is_within, "the zips unpack to more than {limit} MiB, at {}", shown(path));
        let taken = match bytes {
            Ok(bytes) if is_zip => match open(bytes) {
                Ok(zip) => return self.unzip(path, zip, zips + 1),
                Err(why) => Err(why),
            },
            _ => bytes.and_then(|it| text_of(&it)),
        };
        match taken {
            Ok(text) => self.texts.push((path.to_vec(), text)),
            Err(why) if path.is_empty() => return Err(format!("the hand-ins are {why}")),
            Err(why) => self.refuse(path, why),
        }
        Ok(())
    }

    fn unzip(&mut self, top: &[String], mut zip: Zip, zips: usize) -> Result<(), String> {
        self.folder(top);
        for at in 0..zip.len() {
            let name = zip.name_for_index(at).and_then(Result::ok).unwrap_or_default().into_owned();
            let parts = name.split(['/', '\\']).filter(|part| !["", "."].contains(part));
            let path: Vec<String> = top.iter().cloned().chain(parts.map(str::to_string)).collect();
            if name.ends_with(['/', '\\']) || path.len() == top.len() {
                self.folder(&path);
            } else {
                self.take(&path, &mut |most| Ok(entry(&mut zip, at, most)?), zips)?;
            }
        }
        Ok(())
    }
}

type Zip = ZipArchive<Cursor<Vec<u8>>>;

fn open(bytes: Vec<u8>) -> Result<Zip, String> {
    ensure!(bytes.len() <= LARGEST_ZIP, "a zip larger than {} MiB", LARGEST_ZIP / MEGABYTE);
    let zip = ZipArchive::new(Cursor::new(bytes));
    let zip = zip.or(Err("a zip that is damaged, or only partly downloaded"))?;
    // Only one of the two could be read, and the other may be another pupil's.
    ensure!(!zip.has_duplicate_names(), "a zip with two files of one name: unzip it, keeping both");
    Ok(zip)
}

/// An entry's first `most` bytes, whatever size the zip claims for it.
fn entry(zip: &mut Zip, at: usize, most: usize) -> Result<Vec<u8>, &'static str> {
    let (mut bytes, damaged) = (Vec::new(), "damaged in its zip");
    match zip.by_index(at) {
        Ok(file) if file.is_symlink() => Err("a link, which could lead anywhere"),
        Ok(file) => file.take(most as u64).read_to_end(&mut bytes).and(Ok(bytes)).or(Err(damaged)),
        Err(ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_)) => {
            Err("locked with a password, or packed in an unusual way: unzip it first")
        }
        Err(_) => Err(damaged),
    }
}

/// A zip of these files, stored as they are.
pub fn zipped(files: &[(String, Vec<u8>)]) -> Fallible<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().unix_permissions(0o644);
    for (name, contents) in files {
        zip.start_file(name, options.compression_method(CompressionMethod::Stored))?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}
