//! Marking in the page. Files are delivered one by one, and then added to a class. The page keeps
//! the class and the reports on it, and sends them with each request.

use crate::{BYTES, checking, put, take, text};
use coach::Fallible;
use coach::exercises::{self, Language};
use coach::mark::{self, Attempt, Class, Delivery, HandIn, Marked, Roll};
use coach::report::Report;
use serde_json::{Value as Json, from_value, json};
use std::cell::RefCell;

thread_local! {
    static DELIVERY: RefCell<Delivery> = RefCell::default();
}

/// Takes in a folder, or the file in the second buffer. For a folder, says whether to look inside.
pub fn deliver(request: &Json) -> Fallible<Json> {
    let (path, mut bytes): (Vec<String>, _) = (from_value(request["path"].clone())?, take(BYTES));
    DELIVERY.with_borrow_mut(|delivery| {
        if request["isFolder"] == true {
            return Ok(delivery.folder(&path).into());
        }
        let fault = request["fault"].as_str().map(|why| format!("unreadable: {why}"));
        delivery.file(&path, &mut |_| fault.clone().map_or(Ok(std::mem::take(&mut bytes)), Err))?;
        Ok(Json::Null)
    })
}

/// The class, with all that has been delivered.
pub fn add(request: &Json) -> Fallible<Json> {
    let mut class = from_value::<Option<Class>>(request["class"].clone())?.unwrap_or_default();
    class.add(text(request, "name"), DELIVERY.take())?;
    Ok(serde_json::to_value(class)?)
}

/// The table of marks. If a `file` is named, leaves it in the second buffer.
pub fn marks(request: &Json) -> Fallible<Json> {
    let class: Class = from_value(request["class"].clone())?;
    let of_hand_in = |(at, hand_in): (usize, &HandIn)| {
        let attempts = hand_in.attempts.iter().enumerate();
        attempts.map(|(index, it)| report(it, &request["reports"][at][index])).collect()
    };
    let reports: Vec<Vec<_>> = class.hand_ins.iter().enumerate().map(of_hand_in).collect();
    let roll = Roll::new(&class);
    let (marked, all) = (Marked::all(&class, &roll, &reports), exercises::all());
    match text(request, "file") {
        "" => {}
        "marks.zip" => put(BYTES, mark::zipped(&mark::pages(&class, &roll, &marked)?)?),
        name => {
            let sheet = mark::sheets(&marked)?.into_iter().find(|it| it.0 == name);
            put(BYTES, sheet.ok_or("there is no such sheet")?.1)
        }
    }
    let row = |it: &Marked| {
        let marks: Json = all.iter().map(|exercise| it.summary(exercise)).collect();
        json!({ "name": it.pupil.name, "handIns": it.pupil.hand_ins, "passed": it.passed(), "marks": marks })
    };
    Ok(json!({
        "exercises": all.iter().map(|it| it.name).collect::<Json>(),
        "pupils": marked.iter().map(row).collect::<Json>(),
        "doubts": roll.doubts,
    }))
}

/// There is none for an exercise that has left the course since the class was stored.
fn report(attempt: &Attempt, written: &Json) -> Option<Report> {
    let exercise = exercises::named(&attempt.exercise)?;
    let advice = match attempt.language {
        Language::Python if !written.is_null() => return Some(checking::read(exercise, written)),
        Language::Python => "Marking stopped before it reached this.",
        Language::Rust => "This is Rust, which only `cargo coach mark` can run.",
    };
    Some(Report::new(exercise, attempt.language, "not checked").advising(advice))
}
