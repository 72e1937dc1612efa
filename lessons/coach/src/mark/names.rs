//! What the name of a folder or a file says about whose it is.

use crate::words::printable;

/// Folders that are part of the course or of a site's download, in small letters and with spaces.
const WRAPPERS: &str = "my exercises,exercises,first contact,first contact classroom,\
    first contact main,first contact exercises,src,lessons,handins,hand ins,submissions,\
    student work,submitted files,working files,file submissions";
/// Words that name a piece of work, and not a person.
const WORK: &str = "again,answer,answers,assignment,attempt,backup,boxes,chapter,circles,code,\
    collision,collisions,copy,done,draft,exercise,final,finished,first,fixed,homework,latest,\
    lesson,mine,my,new,old,part,python,rust,second,solution,task,try,updated,v,version,week,work";
const CLASS: &str = "class,classes,year,form,group,set,period";
/// What other languages' systems add to a copy's name.
const COPY: &str = "copy,kopie,copie,copia,cópia,kopia";

fn is_in(list: &str, word: &str) -> bool {
    list.split(',').any(|it| it == word)
}

fn words(name: &str) -> Vec<String> {
    let words = name.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// Two spellings of one name have the same key.
pub fn key(name: &str) -> String {
    name.to_lowercase().replace(['-', '_'], " ")
}

/// Single spaces, and nothing left over at the ends from cutting a longer name up.
pub fn tidy(name: &str) -> String {
    let spaced = printable(name).split_whitespace().collect::<Vec<&str>>().join(" ");
    spaced.trim_matches([' ', '-', '_', ',', '\u{2013}']).to_string()
}

pub fn without_endings(mut file: &str) -> &str {
    while let Some((stem, ending)) = file.rsplit_once('.')
        && ["rs", "py", "txt", "zip"].contains(&&*ending.to_lowercase())
    {
        file = stem;
    }
    file
}

/// Less `(1)`, `copy`, `copy 2` and `Copy of`.
fn without_copy(name: &str) -> String {
    let name = tidy(name);
    let numbered = name.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let numbered = numbered.filter(|it| it.1.parse::<u32>().is_ok()).map(|it| it.0);
    let counted = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
    let (before, last) = counted.rsplit_once(' ').unwrap_or(("", counted));
    let copied = is_in(COPY, &last.to_lowercase()).then_some(before);
    let copy_of = name.strip_prefix("Copy of").or(name.strip_prefix("copy of"));
    numbered.or(copied).or(copy_of).map_or(name.clone(), without_copy)
}

fn is_wrapper(name: &str) -> bool {
    is_in(WRAPPERS, &key(&without_copy(name)))
}

/// Such as `Week 2`, `final` or `v2`.
pub fn is_work(name: &str) -> bool {
    // A long number is a pupil's, and a short one a copy's.
    if name.len() > 3 && name.parse::<u64>().is_ok() {
        return false;
    }
    let words = words(name);
    let is_numbered = name.contains(|letter: char| letter.is_ascii_digit());
    let counts = |word: &String| is_in(WORK, word);
    words.iter().all(counts) || (is_numbered && words.first().is_some_and(counts))
}

/// Such as `Class 1`, `Year 12` or `10B`.
pub fn is_class(name: &str) -> bool {
    let letters = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_code = matches!(name.len() - letters.len(), 1..=2) && matches!(letters.len(), 1..=3);
    is_code || words(name).iter().any(|word| is_in(CLASS, word))
}

pub fn is_capitalised(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_alphabetic() && !letter.is_lowercase())
}

/// Such as `Pupil One` or `One, Pupil`.
pub fn is_full_name(name: &str) -> bool {
    is_capitalised(name)
        && name.split_once(' ').is_some_and(|it| it.1.split(' ').any(is_capitalised))
}

/// A folder's or a zip's name, less any part that only says what is in it. It may be empty.
pub fn label(folder: &str) -> String {
    let parts = without_endings(folder).split(" - ").map(without_copy);
    parts.filter(|it| !it.is_empty() && !is_wrapper(it)).collect::<Vec<String>>().join(" - ")
}

/// What may be a name, in the rest of a file's name.
pub fn signature(rest: &str) -> String {
    let rest = label(&rest.replace('_', " "));
    rest.split(" - ").filter(|it| !is_work(it)).collect::<Vec<&str>>().join(" ")
}

/// The name made fit for a folder on any system.
pub fn folder(name: &str) -> String {
    let short: String = name
        .replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_")
        .chars()
        .take(60)
        .collect();
    let short = short.trim_matches(['.', ' ']);
    let first = short.split('.').next().unwrap_or_default().to_lowercase();
    let is_device = ["", "con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&first.trim_end_matches(char::is_numeric))
        && !first.starts_with(char::is_numeric);
    if is_device { format!("_{short}") } else { short.to_string() }
}
