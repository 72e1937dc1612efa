//! Checking Python. The page runs the pupil's function, and the coach does everything else.

use bridge::text;
use coach::Fallible;
use coach::case::Case;
use coach::diagnosis::Misconception;
use coach::exercises::Exercise;
use coach::exercises::Language::Python;
use coach::paper::Paper;
use coach::reply::{Reply, Runner, Stop};
use coach::report::Report;
use coach::value::Value;
use serde_json::{Value as Json, json};
use std::cell::RefCell;
use std::collections::HashMap;

/// The coach cannot wait for Python here. So a check is run again and again, on the replies so
/// far, and each run that goes past them ends with the cases that it wants to ask next.
struct Replay<'a> {
    replies: RefCell<std::slice::Iter<'a, Json>>,
    wanted: RefCell<Option<Vec<String>>>,
}

impl Runner for Replay<'_> {
    fn ask(&self, cases: &[Case]) -> Fallible<Reply> {
        let Some(reply) = self.replies.borrow_mut().next() else {
            self.wanted.replace(Some(cases.iter().map(Case::line).collect()));
            return Err("Python has yet to answer".into());
        };
        let (lines, printed) = (text(reply, "lines"), text(reply, "printed"));
        Ok(Reply::read(lines, cases.len(), Stop::Crashed, printed.into()))
    }
}

/// Does something with an exercise's paper, which is made only once.
pub fn with_paper<T>(exercise: &'static Exercise, action: impl FnOnce(&Paper) -> T) -> T {
    thread_local! {
        static PAPERS: RefCell<HashMap<&'static str, Paper>> = RefCell::default();
    }
    PAPERS.with_borrow_mut(|papers| {
        action(papers.entry(exercise.name).or_insert_with(|| Paper::new(exercise)))
    })
}

pub fn about(exercise: &Exercise) -> Json {
    json!({
        "starter": exercise.task_and_code().1,
        "hints": exercise.hints,
        "file": exercise.file_name(Python),
    })
}

/// Either `{ verdict }`, or `{ cases }` for Python to answer first.
pub fn check(exercise: &'static Exercise, request: &Json) -> Fallible<Json> {
    let replies = request["replies"].as_array().ok_or("there is no list of replies")?;
    let replay = Replay { replies: RefCell::new(replies.iter()), wanted: RefCell::default() };
    let source = text(request, "source");
    let report = with_paper(exercise, |paper| coach::check::check(&replay, paper, Python, source));
    Ok(match replay.wanted.take() {
        Some(cases) => json!({ "cases": cases }),
        None => json!({ "verdict": written(&report?) }),
    })
}

fn written(report: &Report) -> Json {
    let misconception = report.misconception.as_ref();
    let section = misconception.and_then(Misconception::section);
    json!({
        "passed": report.passed(),
        "summary": report.summary,
        "advice": report.advice,
        "line": report.line,
        "right": report.right,
        "misconception": misconception.map(|it| [&it.name, &it.says, &it.read]),
        "read": section.map(|(page, heading, anchor)| json!({ "heading": heading, "link": format!("{page}.html#{anchor}") })),
        "case": report.case.as_ref().map(Case::line),
        "answer": report.answer.as_ref().map(Value::line),
        "printed": report.printed,
    })
}

/// A report that has been `written`.
pub fn read(exercise: &'static Exercise, report: &Json) -> Report {
    let misconception = serde_json::from_value(report["misconception"].clone()).ok();
    Report {
        right: report["right"].as_u64().unwrap_or(0) as usize,
        misconception: misconception.map(|[name, says, read]: [String; 3]| Misconception {
            name,
            says,
            read,
        }),
        case: Value::parse(text(report, "case")).map(|tuple| exercise.case(&tuple)),
        answer: Value::parse(text(report, "answer")),
        printed: text(report, "printed").to_string(),
        ..Report::new(exercise, Python, text(report, "summary"), text(report, "advice").to_string())
    }
}
