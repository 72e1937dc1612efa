//! mdBook says nothing about a missing file or anchor, so this does.

use crate::{expand_pieces, files_in};
use coach::{Fallible, root};
use std::fs;
use std::path::Path;

pub fn check_listings() -> Fallible<()> {
    let mut faults = Vec::new();
    for page in files_in(&root().join("book/src"), "md")? {
        let text = fs::read_to_string(&page)?;
        faults.extend(listing_faults(&page, &text));
        faults.extend(expand_pieces(&text).err().map(|why| format!("{}, {why}", page.display())));
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

/// Every broken include on a page, and every line of code that was typed instead of included.
pub fn listing_faults(page: &Path, text: &str) -> Vec<String> {
    let (mut faults, mut in_code) = (Vec::new(), false);
    let has_python = text.contains("{{#languages}}");
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let include = line.split_once("{{#include ").and_then(|(_, rest)| rest.split_once("}}"));
        let fault = if let Some(language) = line.strip_prefix("```") {
            in_code = language.starts_with("rust") || (has_python && language == "python");
            None
        } else if let Some((target, _)) = include {
            include_fault(page, target.trim())
        } else {
            (in_code && !line.is_empty())
                .then(|| "a listing must come from a file that is tested".to_string())
        };
        faults.extend(fault.map(|fault| format!("{}, line {number}: {fault}", page.display())));
    }
    faults
}

fn include_fault(page: &Path, target: &str) -> Option<String> {
    let (file, anchor) = target.split_once(':').unwrap_or((target, ""));
    let Ok(source) = fs::read_to_string(page.with_file_name(file)) else {
        return Some(format!("there is no file {file}"));
    };
    let find =
        |mark: &str| source.lines().position(|line| line.ends_with(&format!("{mark}: {anchor}")));
    let has_lines =
        find("ANCHOR").zip(find("ANCHOR_END")).is_some_and(|(start, end)| start + 1 < end);
    (!anchor.is_empty() && !has_lines).then(|| format!("{file} has no anchor `{anchor}`"))
}
