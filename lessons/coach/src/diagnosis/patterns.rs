//! For a mistake that has no name: what the failing cases have in common.

use crate::case::{Case, Kind};
use crate::exercises::Language;
use crate::value::Value;
use crate::words;
use canvas::Vec2;

/// A fact is worth saying only if it holds in less than this share of the cases that pass.
const TELLING: f32 = 0.7;
const MOST_FACTS: usize = 2;
/// Facts about the cases are judged on this many that pass.
const SAMPLE: usize = 200;

/// Sentences that are true of every failure: those on the paper, and the one that is shown.
pub fn in_common(
    language: Language,
    answers: &[Value],
    wrong: &[bool],
    shown: &Case,
    answer: &Value,
) -> String {
    let (paper, tolerance) = (shown.exercise.paper(), shown.exercise.tolerance);
    let (failing, passing): (Vec<usize>, Vec<usize>) = (0..wrong.len()).partition(|&at| wrong[at]);
    let mut text = format!("It is wrong on {} of the {} cases.", failing.len(), wrong.len());
    if answers.iter().all(|answer| *answer == answers[0]) {
        return format!("{text} It always answers {}.", words::answer(language, &answers[0]));
    }
    let facts_at = |&at: &usize| of_case(&paper.cases[at], paper.is_tie(at));
    let mut faults = of_answer(language, &shown.solve(), answer, tolerance);
    let mut facts = of_case(shown, shown.is_tie());
    for at in &failing {
        let theirs = of_answer(language, &paper.truths[*at], &answers[*at], tolerance);
        faults.retain(|fault| theirs.contains(fault));
        let theirs = if facts.is_empty() { Vec::new() } else { facts_at(at) };
        facts.retain(|fact| theirs.contains(fact));
    }
    let sample = Vec::from_iter(passing.iter().step_by(passing.len() / SAMPLE + 1).map(facts_at));
    let holds = |fact: &String| sample.iter().filter(|facts| facts.contains(fact)).count();
    facts.retain(|fact| {
        // Among a few failures, a common fact may hold by luck.
        let share = holds(fact) as f32 / sample.len() as f32;
        share < TELLING && share.powi(failing.len().min(50) as i32) < 0.01
    });
    facts.sort_by_cached_key(holds);
    facts.truncate(MOST_FACTS);
    if !facts.is_empty() {
        text += &format!(" In all of those, {}.", facts.join(", and "));
    }
    match faults.first() {
        Some(fault) => text += &format!(" Each time, {fault}."),
        None if facts.is_empty() => text += " They are of all sorts, so work through one by hand.",
        None => {}
    }
    text
}

fn of_case(case: &Case, is_tie: bool) -> Vec<String> {
    let mut facts = Vec::new();
    let mut note = |holds: bool, fact: String| facts.extend(holds.then_some(fact));
    note(is_tie, "it is a close call: moving a shape by a hair changes the right answer".into());
    note(case.numbers().iter().any(|n| n.fract() != 0.0), "some numbers are not whole".into());
    note(case.numbers().iter().any(|&n| n < 0.0), "some numbers are negative".into());
    for (argument, value) in case.arguments() {
        let (name, count) = (argument.name, value.items().len());
        match (argument.count, argument.kind, value) {
            (Some(_), ..) => {
                note(count == 0, format!("{name} is empty"));
                note(count > 1, format!("{name} has more than one item"));
            }
            (_, Kind::Motion | Kind::Direction, &Value::Point(way)) => of_way(name, way, &mut note),
            (_, _, Value::Segment(it)) => of_way(name, it.end - it.start, &mut note),
            (_, _, Value::Rect(it)) => {
                note(it.size().x != it.size().y, format!("{name} is not square"))
            }
            (_, _, Value::Whole(it)) => note(*it > 1, format!("{name} is more than 1")),
            (_, Kind::Polygon { .. }, _) => note(true, format!("{name} has {count} corners")),
            _ => {}
        }
    }
    let items = case.items();
    let alone = items.iter().filter(|item| item.index.is_none() && item.argument.kind != Kind::X);
    let placed: Vec<_> = alone.filter_map(|it| Some((it.argument.name, it.bounds()?))).collect();
    if let [(a, first), (b, second), ..] = placed[..] {
        let offset = first.center() - second.center();
        note(offset == Vec2::ZERO, format!("{a} and {b} have the same centre"));
        let inside = first.min.cmpge(second.min).all() && first.max.cmple(second.max).all();
        note(inside, format!("{a} lies within the width and height of {b}"));
        for side in sides(offset, ["left of", "right of", "above", "below"]) {
            note(true, format!("the middle of {a} is {side} the middle of {b}"));
        }
        note(first.size() != second.size(), format!("{a} and {b} differ in size"));
    }
    facts
}

fn of_way(name: &str, way: Vec2, note: &mut impl FnMut(bool, String)) {
    note(way == Vec2::ZERO, format!("{name} has no length"));
    note(way.x == 0.0, format!("{name} goes neither left nor right"));
    note(way.y == 0.0, format!("{name} goes neither up nor down"));
    note(way.x != 0.0 && way.y != 0.0, format!("{name} is slanted"));
    for side in sides(way, ["left", "right", "up", "down"]) {
        note(true, format!("{name} goes {side}"));
    }
}

/// Those of the words for left, right, up and down that are true of a vector.
fn sides(way: Vec2, words: [&str; 4]) -> impl Iterator<Item = &str> {
    words.into_iter().zip([-way.x, way.x, -way.y, way.y]).filter(|it| it.1 > 0.0).map(|it| it.0)
}

/// What is wrong with an answer, the most useful remark first.
fn of_answer(language: Language, truth: &Value, answer: &Value, tolerance: f32) -> Vec<String> {
    let mut faults = Vec::new();
    let mut note = |holds: bool, fault: &str| faults.extend(holds.then(|| fault.to_string()));
    let ((kind, right), (their_kind, theirs)) = (truth.parts(), answer.parts());
    let close = |at: usize| (right[at] - theirs[at]).abs() <= tolerance;
    note(theirs.iter().any(|n| n.is_nan()), "your answer has a NaN in it, as 0 / 0 gives");
    match if kind == their_kind { kind } else { "" } {
        "contact" | "hit" | "number" | "whole" => {
            let size = match kind {
                "contact" => "depth",
                "hit" => "time",
                _ => "number",
            };
            if let [_, x, y] = theirs[..] {
                let excess = x * x + y * y - 1.0;
                note(excess.abs() > 4.0 * tolerance, "your normal's length is not 1");
                note(close(0), &format!("your {size} is right and only your normal is wrong"));
            }
            note(!close(0) && theirs[0] > right[0], &format!("your {size} is too large"));
            note(!close(0) && theirs[0] < right[0], &format!("your {size} is too small"));
            note(theirs.len() == 3 && close(1) && close(2), &format!("only your {size} is wrong"));
        }
        "point" | "rect" => {
            note(close(0), "your x is right and your y is wrong");
            note(close(1), "your y is right and your x is wrong");
        }
        "list" => {
            let has_all = |a: &Value, b: &Value| b.items().iter().all(|it| a.items().contains(it));
            let (is_short, is_long) = (!has_all(answer, truth), !has_all(truth, answer));
            note(
                !is_short && !is_long,
                "your list has the right items, but repeated or out of order",
            );
            note(is_short, "something is missing from your list");
            note(is_long, "your list has something that it should not");
        }
        "flag" => note(true, &format!("you answer {}", words::answer(language, answer))),
        _ => {
            note(*answer == Value::Nothing, "you answer None");
            note(*truth == Value::Nothing, "the right answer is None");
        }
    }
    faults
}
