//! The names that schools' sites give to a pupil's files, which say for certain whose they are.

use super::names::tidy;

pub struct Stamp<'a> {
    pub name: String,
    /// What tells the pupil from a namesake. It is the same on all of a pupil's files.
    pub id: String,
    /// The file's own name. A Blackboard receipt has none.
    pub file: &'a str,
}

pub fn stamp(name: &str) -> Option<Stamp<'_>> {
    moodle(name).or_else(|| blackboard(name)).or_else(|| canvas(name))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}

/// `Pupil One_123_assignsubmission_file`, on a folder or before a file's name.
fn moodle(name: &str) -> Option<Stamp<'_>> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let file = rest.strip_prefix("file_").unwrap_or(rest);
    Some(Stamp { name: tidy(who.rsplit_once('_')?.0), id: who.to_string(), file })
}

/// `lastfirst_[LATE_]USER_ATTACHMENT_file`. The attachment's number differs for each file.
fn canvas(name: &str) -> Option<Stamp<'_>> {
    let (who, rest) = name.split_once('_')?;
    let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
    let (user, rest) = rest.split_once('_')?;
    let (attachment, file) = rest.split_once('_')?;
    // A short number is a lesson's, as in `Pupil_3_01_boxes.rs`.
    let is_canvas = is_number(user) && is_number(attachment) && attachment.len() > 2;
    is_canvas.then(|| Stamp { name: tidy(who), id: format!("{who}_{user}"), file })
}

/// `Title_username_attempt_2026-10-01-09-00-00_file`. The title may hold anything.
fn blackboard(name: &str) -> Option<Stamp<'_>> {
    name.match_indices("_attempt_").find_map(|(at, word)| {
        let (date, rest) = name[at + word.len()..].split_at_checked("2026-10-01-09-00-00".len())?;
        let (title, user) = name[..at].rsplit_once('_')?;
        // With a second `_`, only the receipt can tell where the title ends and the pupil begins.
        let id = if title.contains('_') { &name[..at] } else { user };
        let file = rest.strip_prefix('_').unwrap_or_default();
        date.split('-').all(is_number).then(|| Stamp { name: tidy(user), id: id.into(), file })
    })
}

/// If this is a Blackboard receipt: its stamp's id, and the username in it, if there is one.
pub fn receipt(name: &str, text: &str) -> Option<(String, Option<String>)> {
    let id = blackboard(name).filter(|it| it.file.is_empty())?.id;
    let mut bracketed = text.split(['(', ')']).skip(1).step_by(2);
    let user = bracketed.find(|user| name.contains(&format!("_{user}_attempt_")));
    Some((id, user.map(tidy)))
}
