//! From hand-ins to pupils. Two hand-ins share a row only if a site or the teacher says so.

use super::{Class, names};
use std::collections::{BTreeMap, HashSet};

pub struct Pupil {
    pub name: String,
    /// The name made fit for a folder on any system.
    pub folder: String,
    /// Places in the class's list.
    pub hand_ins: Vec<usize>,
}

pub struct Roll {
    /// In order of name.
    pub pupils: Vec<Pupil>,
    /// Each lot of hand-ins that may be one pupil's or several pupils'.
    pub doubts: Vec<Vec<usize>>,
}

impl Roll {
    pub fn new(class: &Class) -> Roll {
        let all = &class.hand_ins;
        let mut families: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (at, hand_in) in all.iter().enumerate() {
            families.entry(names::key(&hand_in.family)).or_default().push(at);
        }
        let (mut rows, mut doubts) = (Vec::new(), Vec::new());
        for family in families.into_values() {
            let mut own: Vec<Vec<usize>> = Vec::new();
            for &at in &family {
                let is_same = |other: &usize| all[at].id.is_some() && all[at].id == all[*other].id;
                match own.iter_mut().find(|row| row.iter().any(is_same)) {
                    Some(row) => row.push(at),
                    None => own.push(vec![at]),
                }
            }
            // Within one download, a site's numbers are enough to tell namesakes apart.
            let download = |at: usize| {
                let numbered = all[at].id.as_ref()?.rsplit_once('_')?.1.parse::<u64>().ok();
                numbered.map(|_| (all[at].delivery, all[at].from.rsplit_once('/').map(|it| it.0)))
            };
            let first = download(own[0][0]);
            if own.len() > 1 && (first.is_none() || own.iter().any(|it| download(it[0]) != first)) {
                doubts.push(family);
                let (joined, apart): (Vec<_>, Vec<_>) =
                    own.into_iter().partition(|row| row.iter().any(|&at| all[at].is_joined));
                own = apart;
                own.extend(Some(joined.concat()).filter(|it| !it.is_empty()));
                own.sort();
            }
            rows.extend(own.into_iter().map(|row| {
                let first = &all[row[0]];
                let is_joined = row.len() > 1 && first.id.is_none();
                (if is_joined { &first.family } else { &first.name }, &first.class, row)
            }));
        }
        rows.sort_by_cached_key(|(name, class, _)| (names::key(name), *class));

        // Two pupils of one name are told apart by their class, or else by a number.
        let (mut pupils, mut taken) = (Vec::new(), HashSet::new());
        for namesakes in rows.chunk_by(|a, b| names::key(a.0) == names::key(b.0)) {
            for (name, class, row) in namesakes {
                let is_told = !class.is_empty() && namesakes.iter().any(|it| it.1 != *class);
                let name = if is_told { format!("{name} ({class})") } else { name.to_string() };
                let folder = names::folder(&name);
                let number = numbers().find(|it| taken.insert(folder.to_lowercase() + it));
                let number = number.expect("the numbers never run out");
                let (name, folder) = (name + &number, folder + &number);
                pupils.push(Pupil { name, folder, hand_ins: row.clone() });
            }
        }
        Roll { pupils, doubts }
    }

    /// The name on the row that has this hand-in.
    pub fn name_of(&self, hand_in: usize) -> &str {
        self.pupils.iter().find(|it| it.hand_ins.contains(&hand_in)).map_or("", |it| &it.name)
    }
}

/// Nothing, ` (2)`, ` (3)` and so on.
pub fn numbers() -> impl Iterator<Item = String> {
    (1..).map(|count| if count == 1 { String::new() } else { format!(" ({count})") })
}
