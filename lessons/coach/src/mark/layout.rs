//! Which files are one hand-in? The names along each path, and on the file itself, make a tree.
//! Each branch is then one pupil's, or a group such as a class. What may be two is kept apart.

use super::attempts::{File, exercise_in};
use super::{HandIn, Unmarked, names, shown, sites};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

#[derive(Default)]
struct Branch {
    name: String,
    /// The folder, or the first file, that has the name.
    path: Vec<String>,
    /// A site's name for the pupil.
    id: Option<String>,
    /// A site has said that this is one pupil.
    is_pupil: bool,
    /// The name is on files, and not on a folder.
    is_signature: bool,
    files: Vec<File>,
    branches: BTreeMap<String, Branch>,
}

enum Reading {
    Pupil,
    Group,
    Either,
}

/// The usernames in Blackboard's receipts, by the id in their files' names.
pub type Receipts = HashMap<String, String>;

impl Branch {
    fn child(&mut self, key: String, name: String, path: &[String]) -> &mut Branch {
        let new = || Branch { name, path: path.to_vec(), ..Branch::default() };
        self.branches.entry(key).or_insert_with(new)
    }

    /// The branch that a path leads to.
    fn follow(&mut self, path: &[String], receipts: &Receipts) -> &mut Branch {
        let (mut branch, mut after_teams) = (self, false);
        for (at, part) in path.iter().enumerate() {
            let name = names::label(&exercise_in(part).map_or(part.clone(), |it| it.1));
            if branch.is_pupil {
                break;
            } else if let Some(stamp) = sites::stamp(part) {
                let user = receipts.get(&stamp.id);
                let id = user.unwrap_or(&stamp.id);
                branch =
                    branch.child(id.clone(), user.cloned().unwrap_or(stamp.name), &path[..=at]);
                (branch.is_pupil, branch.id) = (true, Some(id.clone()));
            } else if !name.is_empty() && names::key(&name) != names::key(&branch.name) {
                // `Ann.zip` and `Ann (1).zip` may be two pupils', but not two exercises' zips.
                let key = if exercise_in(part).is_some() { name.clone() } else { part.clone() };
                branch = branch.child(key, name, &path[..=at]);
                branch.is_pupil |= after_teams;
            }
            // In Teams, the folders in these two are the pupils.
            after_teams = ["submitted files", "working files"].contains(&&*names::key(part));
        }
        branch
    }

    fn add(&mut self, file: File, receipts: &Receipts) {
        let (name, folders) = file.path.split_last().expect("a file has a name");
        let path = if sites::stamp(name).is_some() { &file.path } else { folders };
        let (mut branch, key) = (self.follow(path, receipts), names::key(&file.signed));
        if !branch.is_pupil && !key.is_empty() && key != names::key(&branch.name) {
            // No folder's name has a `/`.
            branch = branch.child(key + "/", file.signed.clone(), &file.path);
            branch.is_signature = true;
        }
        branch.files.push(file);
    }

    fn all_files(&self) -> Vec<&File> {
        self.files.iter().chain(self.branches.values().flat_map(Branch::all_files)).collect()
    }

    fn into_files(self) -> Vec<File> {
        let below = self.branches.into_values().flat_map(Branch::into_files);
        self.files.into_iter().chain(below).collect()
    }

    /// The nearest branches below that hold work, and whose names could be people's.
    fn people(&self) -> Vec<&Branch> {
        let with_work = self.branches.values().filter(|it| !it.all_files().is_empty());
        let is_person = |it: &Branch| it.is_pupil || it.is_signature || !names::is_work(&it.name);
        with_work.flat_map(|it| if is_person(it) { vec![it] } else { it.people() }).collect()
    }

    fn has_known_pupil(&self) -> bool {
        self.branches.values().any(|it| it.is_pupil || it.has_known_pupil())
    }

    /// `beside` are the other branches of its parent that hold work.
    fn reading(&self, beside: &[&Branch]) -> Reading {
        let (people, name, is_alone) = (self.people(), &self.name, beside.is_empty());
        let all = |test: fn(&str) -> bool| people.iter().all(|it| test(&it.name));
        let is_no_name = names::is_class(name) || names::is_work(name);
        let is_wrapping = is_alone && !names::is_full_name(name);
        let has_rivals = has_copies(people.iter().map(|it| it.all_files()));
        // The same folders under everyone are assignments.
        let is_shared = |it: &&Branch| {
            let has_it = |other: &&&Branch| other.branches.values().any(|own| own.name == it.name);
            !it.is_signature && 2 * beside.iter().filter(has_it).count() > beside.len()
        };
        match people[..] {
            _ if self.is_pupil => Reading::Pupil,
            _ if self.has_known_pupil() || (is_no_name && !people.is_empty()) => Reading::Group,
            [] if self.is_signature || is_wrapping || names::is_class(name) => Reading::Either,
            [] => Reading::Pupil,
            [only] if only.people().len() > 1 => Reading::Group,
            [_] if is_wrapping && self.files.is_empty() && all(names::is_full_name) => {
                Reading::Group
            }
            [_] => Reading::Pupil,
            _ if people.iter().all(is_shared) && !has_rivals => Reading::Pupil,
            _ if !self.files.is_empty() && !is_alone => Reading::Either,
            _ if !names::is_full_name(name) && (is_alone || all(names::is_full_name)) => {
                Reading::Group
            }
            _ if has_rivals && (is_alone || all(names::is_capitalised)) => Reading::Group,
            _ => Reading::Either,
        }
    }
}

/// Do two of these lots of files hold the same exercise?
fn has_copies<'a>(lots: impl Iterator<Item = Vec<&'a File>>) -> bool {
    let mut seen = HashSet::new();
    let exercises = |lot: Vec<&'a File>| {
        HashSet::<&str>::from_iter(lot.iter().flat_map(|it| &it.attempts).map(|it| &*it.exercise))
    };
    lots.flat_map(exercises).any(|exercise| !seen.insert(exercise))
}

/// Could these be more than one pupil's?
fn may_be_several(files: &[&File]) -> bool {
    (files.len() > 1 && files.iter().any(|it| it.is_whole))
        || has_copies(files.iter().map(|it| vec![*it]))
}

struct Gatherer<'a> {
    /// By class, and by what tells one hand-in from another.
    found: BTreeMap<(String, String), HandIn>,
    unmarked: &'a mut BTreeSet<Unmarked>,
}

impl Gatherer<'_> {
    /// Takes a group apart. `family` is its name, if it may be one pupil's after all.
    fn group(&mut self, mut group: Branch, class: &str, family: Option<&str>) {
        let files = std::mem::take(&mut group.files);
        if group.people().is_empty() || family.is_some() {
            self.loose(&group, files, class, family.unwrap_or(&group.name));
        } else {
            let why = "in no pupil's folder, and with no name on it";
            self.unmarked.extend(files.iter().map(|it| (shown(&it.path), why.to_string())));
        }
        let busy: Vec<&Branch> =
            group.branches.values().filter(|it| !it.all_files().is_empty()).collect();
        let read = |branch: &Branch| {
            let others = busy.iter().copied().filter(|it| !std::ptr::eq(*it, branch));
            branch.reading(&others.collect::<Vec<&Branch>>())
        };
        let readings: Vec<Reading> = group.branches.values().map(read).collect();
        for ((key, mut branch), reading) in group.branches.into_iter().zip(readings) {
            let name = branch.name.clone();
            match reading {
                // A folder for each homework holds the same pupils again.
                Reading::Group if names::is_work(&name) => self.group(branch, class, family),
                Reading::Group => self.group(branch, &name, family),
                Reading::Either if !branch.people().is_empty() => {
                    self.group(branch, &name, family.or(Some(&name)))
                }
                Reading::Either if may_be_several(&Vec::from_iter(&branch.files)) => {
                    let files = std::mem::take(&mut branch.files);
                    self.loose(&branch, files, class, family.unwrap_or(&name));
                    self.group(branch, class, family);
                }
                _ => {
                    let hand_in = self.hand_in(key, &branch, class, family.unwrap_or(&name));
                    hand_in
                        .attempts
                        .extend(branch.into_files().into_iter().flat_map(|it| it.attempts));
                }
            }
        }
    }

    /// Files that share a name, or have none. If they clash, their own paths tell them apart.
    fn loose(&mut self, branch: &Branch, files: Vec<File>, class: &str, family: &str) {
        let folder = |file: &File| shown(&file.path[..file.path.len() - 1]);
        let mut folders: HashMap<String, Vec<&File>> = HashMap::new();
        files.iter().for_each(|file| folders.entry(folder(file)).or_default().push(file));
        let is_by_folder = !folders.values().any(|it| may_be_several(it));
        for file in files {
            let path = shown(&file.path);
            let (key, from) = match exercise_in(&path) {
                _ if is_by_folder => (folder(&file), folder(&file)),
                Some((_, rest)) if branch.is_signature => {
                    (names::without_endings(&rest).into(), path)
                }
                _ => (path.clone(), path),
            };
            let hand_in = self.hand_in(format!("{}/{key}", branch.name), branch, class, family);
            if hand_in.attempts.is_empty() {
                hand_in.from = from;
            }
            hand_in.attempts.extend(file.attempts);
        }
    }

    fn hand_in(&mut self, key: String, branch: &Branch, class: &str, family: &str) -> &mut HandIn {
        self.found.entry((class.to_string(), key)).or_insert_with(|| HandIn {
            name: branch.name.clone(),
            class: class.to_string(),
            id: branch.id.clone(),
            family: family.to_string(),
            from: shown(&branch.path),
            ..HandIn::default()
        })
    }
}

/// `name` is that of the folder or zip that holds it all.
pub fn hand_ins(
    name: &str,
    files: Vec<File>,
    folders: &BTreeSet<Vec<String>>,
    receipts: &Receipts,
    unmarked: &mut BTreeSet<Unmarked>,
) -> Vec<HandIn> {
    let mut top = Branch::default();
    // It may all be one pupil's, such as a late one's zip.
    let within =
        if sites::stamp(name).is_some() { top.follow(&[name.into()], receipts) } else { &mut top };
    folders.iter().for_each(|folder| _ = within.follow(folder, receipts));
    files.into_iter().for_each(|file| within.add(file, receipts));
    let labels = [names::label(name), names::tidy(name)];
    top.name = labels.into_iter().find(|it| !it.is_empty()).unwrap_or_default();
    let mut gatherer = Gatherer { found: BTreeMap::new(), unmarked };
    gatherer.group(top, "", None);
    let mut found: Vec<HandIn> = gatherer.found.into_values().collect();
    // Of two with one name, the one without a copy's number comes first.
    found.sort_by_key(|it| it.from.len());
    found
}
