//! The file that "Download my work" makes. An answer that passed and has since been changed
//! travels in a comment under the name, where marking does not look.

use bridge::{BYTES, take, text};
use coach::{Fallible, mark};
use serde_json::{Value as Json, json};

/// An exercise's name and its answer follow, as a JSON list.
const PASSED: &str = "# Passed earlier: ";
const FIRST_ANSWER: &str = "\n# ==== ";

pub fn write(request: &Json) -> Fallible<Json> {
    let work = serde_json::from_value(request["work"].clone())?;
    let mut file = mark::hand_in_file(&(text(request, "name").to_string(), work));
    let passed = request["passed"].as_array().into_iter().flatten();
    let comments: String = passed.map(|it| format!("{PASSED}{it}\n")).collect();
    file.insert_str(file.find(FIRST_ANSWER).unwrap_or(file.len()), &comments);
    Ok(file.into())
}

pub fn read() -> Fallible<Json> {
    let file = coach::files::text_of(&take(BYTES))?;
    let (name, work) =
        mark::in_hand_in(&file).ok_or("not a file that \"Download my work\" made")??;
    let top = file.split(FIRST_ANSWER).next().unwrap_or_default();
    let passed: Vec<[String; 2]> =
        top.lines().filter_map(|it| serde_json::from_str(it.strip_prefix(PASSED)?).ok()).collect();
    Ok(json!({ "name": name, "work": work, "passed": passed }))
}
