//! `{{#exercises NN}}`, alone on a line, stands for lesson NN's exercises, and `{{#exercises}}`
//! for a table of them all. Without scripts, an exercise shows its task and its starter.

use coach::Fallible;
use coach::exercises::{self, Exercise};
use figures::escape;
use mdbook_driver::MDBook;
use std::collections::HashMap;

/// The lesson that a line asks for. It is empty for the table.
fn asked(line: &str) -> Option<&str> {
    Some(line.strip_prefix("{{#exercises")?.strip_suffix("}}")?.trim())
}

pub fn expand(book: &mut MDBook) -> Fallible<()> {
    let (mut faults, mut homes) = (Vec::new(), HashMap::new());
    book.book.for_each_chapter_mut(|chapter| {
        let page = chapter.path.as_ref().map_or(String::new(), |path| path.display().to_string());
        homes.extend(
            chapter.content.lines().filter_map(asked).map(|it| (it.to_string(), page.clone())),
        );
    });
    book.book.for_each_chapter_mut(|chapter| {
        let mut text = String::new();
        for line in chapter.content.lines() {
            match asked(line).map(|lesson| (lesson, exercises::find(lesson))) {
                None => text += line,
                Some(("", _)) => text += &table(&homes),
                Some((_, Ok(found))) => text += &embedded(&found),
                Some((_, Err(fault))) => faults.push(format!("{}: {fault}", chapter.name)),
            }
            text.push('\n');
        }
        chapter.content = text;
    });
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

fn embedded(found: &[&Exercise]) -> String {
    let mut text =
        "Open one to write it here in Python, or [do it in Rust](exercises.md#in-rust).\n\n"
            .to_string();
    for exercise in found {
        let (name, (task, code)) = (exercise.name, exercise.task_and_code());
        let (title, job) = (escape(exercise.title), escape(exercise.job));
        text += &format!(
            "<details class=\"exercise\" id=\"exercise-{name}\" data-exercise=\"{name}\">\n\
             <summary><b>{title}</b> <code>{name}</code>: {job}</summary>\n\n{task}\n\n\
             <div class=\"exercise-starter\">\n\n```python\n{code}```\n\n\
             This copy of the book [cannot run Python](exercises.md#if-there-is-no-editor).\n\n</div>\n\n\
             In Rust, run `cargo coach start` once in the course's folder. Then edit \
             `my-exercises/{name}.rs` there, and run `cargo coach check {name}`.\n\n</details>\n\n"
        );
    }
    text + "<div class=\"hand-in\"></div>\n"
}

/// `homes` has the page that each lesson's exercises are on.
fn table(homes: &HashMap<String, String>) -> String {
    let mut text = "| Exercise | What it is about | Your job |\n| --- | --- | --- |\n".to_string();
    for Exercise { name, title, job, .. } in exercises::all() {
        let link = homes.get(&name[..2]).map(|page| format!("[{title}]({page}#exercise-{name})"));
        text += &format!("| `{name}` | {} | {job} |\n", link.unwrap_or(title.to_string()));
    }
    text
}
