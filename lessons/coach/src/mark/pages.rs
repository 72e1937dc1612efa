//! What marking writes: the spreadsheet, a page for each pupil, and the class summary.
//! No page links outside its own folder, so that it works on any computer.

use super::{Attempt, Class, Pupil, Roll};
use crate::diagnosis::Misconception;
use crate::exercises::{self, Exercise, Language};
use crate::files::encoded;
use crate::report::{MISSING, NOT_STARTED, PASS, Report};
use crate::{Fallible, picture};
use maud::{DOCTYPE, Markup, html};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Where the decimal mark is a comma, Excel expects semicolons between the columns.
const SPREADSHEETS: [(&str, u8); 2] = [("marks.csv", b','), ("marks-semicolons.csv", b';')];
const STYLE: &str =
    "body { font: 16px/1.5 sans-serif; max-width: 50em; margin: 2em auto; padding: 0 1em }
img { max-width: 100% }
pre { white-space: pre-wrap; background: #f1efe8; padding: 1em }
table { border-collapse: collapse }
td, th { border: 1px solid #bbb; padding: .3em .8em; text-align: left; white-space: pre-line }";

/// Each file's path and contents.
pub type Files = Vec<(String, Vec<u8>)>;

/// A pupil, with a report on each attempt.
pub struct Marked<'a> {
    pub pupil: &'a Pupil,
    /// The best first.
    attempts: Vec<(&'a Attempt, &'a Report)>,
}

impl<'a> Marked<'a> {
    /// `reports` has one for each attempt of each hand-in, if the course has its exercise.
    pub fn all(class: &'a Class, roll: &'a Roll, reports: &'a [Vec<Option<Report>>]) -> Vec<Self> {
        let marked = |pupil: &'a Pupil| {
            let own = |&at: &usize| class.hand_ins[at].attempts.iter().zip(&reports[at]);
            let all = pupil.hand_ins.iter().flat_map(own);
            let mut attempts = Vec::from_iter(all.filter_map(|it| Some((it.0, it.1.as_ref()?))));
            attempts.sort_by_key(|it| (std::cmp::Reverse(it.1.merit()), &it.0.path));
            Marked { pupil, attempts }
        };
        roll.pupils.iter().map(marked).collect()
    }

    fn attempts(&self, exercise: &Exercise) -> Vec<(&'a Attempt, &'a Report)> {
        self.attempts.iter().copied().filter(|it| it.0.exercise == exercise.name).collect()
    }

    pub fn summary(&self, exercise: &Exercise) -> &'a str {
        self.attempts(exercise).first().map_or(MISSING, |it| &it.1.summary)
    }

    /// How many different exercises pass.
    pub fn passed(&self) -> usize {
        let passes = self.attempts.iter().filter(|it| it.1.passed());
        BTreeSet::from_iter(passes.map(|it| &it.0.exercise)).len()
    }
}

pub fn pages(class: &Class, roll: &Roll, marked: &[Marked]) -> Fallible<Files> {
    let mut files = sheets(marked)?;
    files.push(("summary.html".to_string(), summary(class, roll, marked)));
    files.extend(marked.iter().flat_map(feedback));
    Ok(files)
}

pub fn sheets(class: &[Marked]) -> Fallible<Files> {
    let (all, mut files) = (exercises::all(), Files::new());
    for (name, between) in SPREADSHEETS {
        // The byte order mark tells Excel that the file is UTF-8, so that accents survive.
        let mut sheet = csv::WriterBuilder::new()
            .delimiter(between)
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(Vec::from("\u{FEFF}"));
        sheet.write_record(["pupil", "passed"].into_iter().chain(all.iter().map(|it| it.name)))?;
        for marked in class {
            sheet.write_field(as_text(&marked.pupil.name))?;
            sheet.write_field(marked.passed().to_string())?;
            sheet.write_record(all.iter().map(|it| as_text(marked.summary(it))))?;
        }
        files.push((name.to_string(), sheet.into_inner()?));
    }
    Ok(files)
}

/// A spreadsheet would read `=1+1` as a formula and `007` as a number. An apostrophe stops that.
fn as_text(text: &str) -> String {
    if text.starts_with(char::is_alphabetic) { text.to_string() } else { format!("'{text}") }
}

fn feedback(marked: &Marked) -> Files {
    let (all, mut files) = (exercises::all(), Files::new());
    let mut attach = |name: String, contents: Vec<u8>| {
        files.push((name.clone(), contents));
        name
    };
    let missing = all.iter().filter(|it| marked.attempts(it).is_empty());
    let missing: Vec<&str> = missing.map(|it| it.name).collect();
    let body = html! {
        p { (marked.passed()) " of " (all.len()) " exercises pass." }
        @for exercise in &all {
            @let (name, attempts) = (exercise.name, marked.attempts(exercise));
            @if let Some((attempt, report)) = attempts.first() {
                h2 { (name) ": " (report.summary) }
                pre { (report.explain()) }
                @if attempts.len() > 1 {
                    p { "There were " (attempts.len()) " attempts. The best counts, which is " (attempt.path) "." }
                }
                @if let Some(section) = report.misconception.as_ref().and_then(section) {
                    p { "In the book, read " (section) "." }
                }
                @if let Some(png) = picture::png(report) {
                    img src=(attach(format!("{name}.png"), png))
                        alt="The case above, with your answer beside the right one";
                }
                @let case = report.case.as_ref().filter(|_| report.language == Language::Rust);
                @if let Some(scene) = case.and_then(picture::scene) {
                    @let file = attach(format!("{name}.toml"), scene.into());
                    p {
                        "To play with it, save " a href=(file) { "this scene" } " and run "
                        code { "cargo run -- " (exercise.lesson()) " --scene " (file) }
                    }
                }
            }
        }
        @if !missing.is_empty() {
            h2 { "Missing" }
            p { "These were not in the hand-in: " (missing.join(", ")) "." }
        }
    };
    attach("index.html".into(), page(&format!("Feedback for {}", marked.pupil.name), body));
    let placed = |(name, it)| (format!("pupils/{}/{name}", marked.pupil.folder), it);
    files.into_iter().map(placed).collect()
}

fn summary(class: &Class, roll: &Roll, marked: &[Marked]) -> Vec<u8> {
    let all = exercises::all();
    let doubts = roll.doubts.iter().flatten().map(|&at| {
        html! { td { (class.hand_ins[at].family) } td { (class.hand_ins[at].from) } td { (roll.name_of(at)) } }
    });
    let results = all.iter().map(|exercise| {
        let count = |words: &[&str]| marked.iter().filter(|it| words.contains(&it.summary(exercise))).count();
        let (passed, untried) = (count(&[PASS]), count(&[MISSING, NOT_STARTED]));
        html! { td { (exercise.name) } td { (passed) } td { (marked.len() - passed - untried) } td { (untried) } }
    });
    let pupils = marked.iter().map(|it| {
        let link = format!("pupils/{}/index.html", encoded(Path::new(&it.pupil.folder)));
        html! { td { a href=(link) { (it.pupil.name) } } td { (it.passed()) } }
    });
    let each = marked.iter().flat_map(|who| all.iter().map(move |it| (who, who.attempts(it))));
    let several = each.filter(|it| it.1.len() > 1).map(|(who, attempts)| {
        let said = Vec::from_iter(attempts.iter().map(|it| format!("{} ({})", it.0.path, it.1.summary)));
        html! { td { (who.pupil.name) } td { (attempts[0].0.exercise) } td { (said[0]) } td { (said[1..].join("\n")) } }
    });
    let unmarked = class.unmarked.iter().map(|(file, why)| html! { td { (file) } td { (why) } });
    let body = html! {
        @if !roll.doubts.is_empty() {
            (table("One pupil, or several?", &["Name", "Hand-in", "Counted for"], doubts))
        }
        (misconceptions(marked))
        (table("Exercises", &["Exercise", "Pass", "Fail", "Missing or not started"], results))
        (table("Pupils", &["Feedback page", "Passed"], pupils))
        (table("Several attempts: the better one counts", &["Pupil", "Exercise", "Counted", "Not counted"], several))
        (table("Not marked", &["File", "Why"], unmarked))
    };
    page("Class summary", body)
}

fn misconceptions(class: &[Marked]) -> Markup {
    let mut held: BTreeMap<&str, (&Misconception, BTreeSet<&str>)> = BTreeMap::new();
    for marked in class {
        let best =
            exercises::all().into_iter().filter_map(|it| Some(marked.attempts(it).first()?.1));
        // An untouched starter shows its own misconception, not the pupil's, so it is left out.
        for found in best.filter(|it| it.summary != NOT_STARTED).flat_map(|it| &it.misconception) {
            held.entry(&found.name)
                .or_insert((found, BTreeSet::new()))
                .1
                .insert(&marked.pupil.name);
        }
    }
    let mut held = Vec::from_iter(held.into_values());
    held.sort_by_key(|row| std::cmp::Reverse(row.1.len()));
    let rows = held.into_iter().map(|(it, who)| {
        let (count, who) = (who.len(), Vec::from_iter(who).join(", "));
        html! { td { (it.name) } td { (count) } td { (who) } td { (section(it).unwrap_or_default()) } }
    });
    table("Commonest misconceptions", &["Misconception", "Pupils", "Who", "Reteach from"], rows)
}

fn section(misconception: &Misconception) -> Option<String> {
    let (page, heading, _) = misconception.section()?;
    Some(format!("chapter {}, “{heading}”", page.split('-').next()?))
}

fn table(title: &str, headings: &[&str], rows: impl Iterator<Item = Markup>) -> Markup {
    let mut rows = rows.peekable();
    html! {
        h2 { (title) }
        @if rows.peek().is_none() { p { "None." } } @else {
            table {
                tr { @for heading in headings { th { (heading) } } }
                @for cells in rows { tr { (cells) } }
            }
        }
    }
}

fn page(title: &str, body: Markup) -> Vec<u8> {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width";
            title { (title) }
            style { (STYLE) }
            h1 { (title) }
            (body)
        }
    };
    page.into_string().into_bytes()
}
