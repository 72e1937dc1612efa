//! What marking writes: the spreadsheet, a page for each pupil, and the class summary.

use super::Marked;
use crate::check::{NOT_STARTED, Verdict};
use crate::exercises::{self, Misconception};
use crate::{escape, report};
use std::path::{Path, PathBuf};

/// The byte order mark tells Excel that the file is UTF-8, so that accents survive.
pub fn csv(class: &[Marked]) -> String {
    let names = exercises::all().into_iter().map(|exercise| exercise.name);
    let mut csv = format!("\u{FEFF}pupil,passed,{}\r\n", names.collect::<Vec<&str>>().join(","));
    for pupil in class {
        let cells: Vec<String> =
            pupil.verdicts.iter().map(|verdict| cell(&verdict.summary())).collect();
        csv +=
            &format!("{},{},{}\r\n", cell(&pupil.handin.name()), pupil.passed(), cells.join(","));
    }
    csv
}

/// A spreadsheet would read `=1+1` as a formula and `007` as a number. An apostrophe stops that.
fn cell(text: &str) -> String {
    let guard = if text.starts_with(char::is_alphabetic) { "" } else { "'" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

pub fn feedback(pupil: &Marked) -> String {
    let mut body =
        format!("<p>{} of {} exercises pass.</p>\n", pupil.passed(), pupil.verdicts.len());
    let mut missing = Vec::new();
    for ((exercise, verdict), files) in
        exercises::all().into_iter().zip(&pupil.verdicts).zip(&pupil.handin.files)
    {
        let name = exercise.name;
        if files.is_empty() {
            missing.push(exercise.file_name());
            continue;
        }
        let explanation = escape(&report::explain(exercise, verdict));
        body +=
            &format!("<h2>{name}: {}</h2>\n<pre>{explanation}</pre>\n", escape(&verdict.summary()));
        if files.len() > 1 {
            let chosen: PathBuf =
                files[0].iter().skip_while(|part| *part != pupil.handin.folder).collect();
            body += &format!(
                "<p>There were {} copies. The one marked is {}.</p>\n",
                files.len(),
                escape(&chosen.to_string_lossy())
            );
        }
        if let Verdict::Fails(failure) = verdict {
            body += &failure
                .misconception
                .map_or(String::new(), |it| format!("<p>Read {}.</p>\n", link(it)));
            body += &format!(
                "<img src=\"{name}.png\" alt=\"The case above, drawn by lesson {lesson}\">\n<p>To play with it, save \
                 <a href=\"{name}.toml\">this scene</a> and run <code>cargo run -- {lesson} --scene {name}.toml</code></p>\n",
                lesson = exercise.lesson()
            );
        }
    }
    if !missing.is_empty() {
        body += &format!(
            "<h2>Missing</h2>\n<p>These files were not in the hand-in: {}.</p>\n",
            missing.join(", ")
        );
    }
    page(&format!("Feedback for {}", pupil.handin.name()), &body)
}

pub fn summary(class: &[Marked], strays: &[PathBuf]) -> String {
    // An untouched starter shows its own misconception, not the pupil's, so it is left out.
    let mut held: Vec<(&Misconception, Vec<String>)> = Vec::new();
    for pupil in class {
        for verdict in &pupil.verdicts {
            let Verdict::Fails(failure) = verdict else { continue };
            let Some(found) = failure.misconception.filter(|_| !failure.untouched) else {
                continue;
            };
            match held.iter_mut().find(|row| row.0.name == found.name) {
                Some(row) if row.1.contains(&pupil.handin.name()) => {}
                Some(row) => row.1.push(pupil.handin.name()),
                None => held.push((found, vec![pupil.handin.name()])),
            }
        }
    }
    held.sort_by_key(|row| std::cmp::Reverse(row.1.len()));
    let rows = held.iter().map(|(it, who)| {
        vec![escape(it.name), who.len().to_string(), escape(&who.join(", ")), link(it)]
    });
    let mut body = table(
        "Commonest misconceptions",
        &["Misconception", "Pupils", "Who", "Reteach from"],
        rows,
    );

    let rows = exercises::all().into_iter().enumerate().map(|(index, exercise)| {
        let count = |words: &[&str]| {
            class.iter().filter(|pupil| words.contains(&&*pupil.verdicts[index].summary())).count()
        };
        let (passed, untried) = (count(&["pass"]), count(&["missing", NOT_STARTED]));
        vec![
            exercise.name.to_string(),
            passed.to_string(),
            (class.len() - passed - untried).to_string(),
            untried.to_string(),
        ]
    });
    body += &table("Exercises", &["Exercise", "Pass", "Fail", "Missing or not started"], rows);

    let rows = class.iter().map(|pupil| {
        let folder = report::encoded(Path::new(&pupil.handin.folder));
        vec![
            format!("<a href=\"pupils/{folder}/index.html\">{}</a>", escape(&pupil.handin.name())),
            pupil.passed().to_string(),
        ]
    });
    body += &table("Pupils", &["Feedback page", "Passed"], rows);
    if !strays.is_empty() {
        let rows = strays
            .iter()
            .map(|file| vec![escape(&file.file_name().unwrap_or_default().to_string_lossy())]);
        body += &table("Not marked", &["In no pupil's folder (unzip any zip first)"], rows);
    }
    page("Class summary", &body)
}

fn link(misconception: &Misconception) -> String {
    let (url, lesson) = (report::section_url(misconception), &misconception.chapter[..2]);
    format!("<a href=\"{url}\">chapter {lesson}, “{}”</a>", misconception.section)
}

/// The cells are HTML already.
fn table(title: &str, headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: String =
        rows.map(|cells| format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"))).collect();
    if rows.is_empty() {
        return format!("<h2>{title}</h2>\n<p>None.</p>\n");
    }
    format!(
        "<h2>{title}</h2>\n<table>\n<tr><th>{}</th></tr>\n{rows}</table>\n",
        headings.join("</th><th>")
    )
}

fn page(title: &str, body: &str) -> String {
    let title = escape(title);
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n<style>\nbody {{ font: 16px/1.5 sans-serif; max-width: 50em; margin: 2em auto; padding: 0 1em }}\n\
         img {{ max-width: 100% }}\npre {{ white-space: pre-wrap; background: #f1efe8; padding: 1em }}\n\
         table {{ border-collapse: collapse }}\ntd, th {{ border: 1px solid #bbb; padding: .3em .8em; text-align: left }}\n\
         </style>\n<h1>{title}</h1>\n{body}</html>\n"
    )
}
