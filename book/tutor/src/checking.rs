//! Checking Python. The page runs the pupil's function, and the coach does everything else.

use bridge::text;
use coach::Fallible;
use coach::case::Case;
use coach::check::Answer;
use coach::diagnosis::Misconception;
use coach::exercises::Exercise;
use coach::exercises::Language::Python;
use coach::reply::{Reply, Stop};
use coach::report::Report;
use coach::value::Value;
use serde_json::{Value as Json, json};
use std::cell::{Cell, RefCell};

pub fn about(exercise: &Exercise) -> Json {
    json!({
        "starter": exercise.task_and_code().1,
        "hints": exercise.hints,
        "file": exercise.file_name(Python),
    })
}

/// Either `{ verdict }`, or `{ cases }` for Python to answer first.
///
/// The coach cannot wait for Python here. So a check is run again and again, on the replies so
/// far, and each run that goes past them ends with the cases that it wants to ask next.
pub fn check(exercise: &'static Exercise, request: &Json) -> Fallible<Json> {
    let replies = request["replies"].as_array().ok_or("there is no list of replies")?;
    let (replies, wanted) = (RefCell::new(replies.iter()), Cell::new(None));
    let replay = |cases: &[Case]| {
        let Some(reply) = replies.borrow_mut().next() else {
            wanted.set(Some(Vec::from_iter(cases.iter().map(Case::line))));
            return Err("Python has yet to answer".into());
        };
        let (lines, printed) = (text(reply, "lines"), text(reply, "printed"));
        Ok(Reply::read(lines, cases.len(), Stop::Crashed, printed.into()))
    };
    let answer = Answer { exercise, language: Python, source: text(request, "source") };
    let report = coach::check::check(&replay, answer);
    Ok(match wanted.take() {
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
        "answer": report.answer.as_ref().map(Value::to_string),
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
        ..Report::new(exercise, Python, text(report, "summary")).advising(text(report, "advice"))
    }
}
