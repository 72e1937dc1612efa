//! Cases and answers, written out for people.

use crate::case::Case;
use crate::exercises::{Exercise, Language};
use crate::value::Value;

/// A compiler's message, or a pupil's printing, is cut to this many lines of this many letters.
const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 160;
const MOST_ITEMS: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// As a scene file writes it, which is also how Rust's arguments are shown.
    Toml,
    /// As Python would make it.
    Code,
    Words,
}

fn write(value: &Value, style: Style, language: Language) -> String {
    let each = |items: &[Value]| {
        let more = (items.len() > MOST_ITEMS).then(|| "...".to_string());
        let items = items.iter().take(MOST_ITEMS).map(|it| write(it, style, language));
        Vec::from_iter(items.chain(more)).join(", ")
    };
    let mut numbers = value.parts().1;
    // One form for each style. `$0` stands for the first number.
    let forms = match value {
        Value::Nothing => ["None"; 3],
        Value::Flag(true) => [["true", "True"][language as usize]; 3],
        Value::Flag(false) => [["false", "False"][language as usize]; 3],
        Value::Number(_) => ["$0"; 3],
        Value::Point(_) => ["[$0, $1]", "Vector2($0, $1)", "($0, $1)"],
        Value::Rect(it) => {
            numbers[2..].copy_from_slice(&it.size().to_array());
            [
                "{ x = $0, y = $1, width = $2, height = $3 }",
                "Rect($0, $1, $2, $3)",
                "a $2 by $3 box at ($0, $1)",
            ]
        }
        Value::Circle(_) => [
            "{ x = $0, y = $1, radius = $2 }",
            "Circle(Vector2($0, $1), $2)",
            "a circle of radius $2 at ($0, $1)",
        ],
        Value::Segment(_) => [
            "{ from = [$0, $1], to = [$2, $3] }",
            "Segment(Vector2($0, $1), Vector2($2, $3))",
            "from ($0, $1) to ($2, $3)",
        ],
        Value::Contact(_) => ["depth $0, normal ($1, $2)"; 3],
        Value::Hit(_) => ["time $0, normal ($1, $2)"; 3],
        Value::Whole(number) => return number.to_string(),
        Value::Text(text) => {
            return format!("{:?}", String::from_iter(text.chars().take(LONGEST_LINE)));
        }
        Value::List(items) => return format!("[{}]", each(items)),
        Value::Tuple(items) => return format!("({})", each(items)),
        Value::Other(kind) => return format!("something of type {}", printable(kind)),
    };
    let mut text = forms[style as usize].to_string();
    for (at, number) in numbers.into_iter().enumerate() {
        let number = if style == Style::Words { num(number) } else { number.to_string() };
        text = text.replace(&format!("${at}"), &number);
    }
    text
}

pub fn toml(value: &Value) -> String {
    write(value, Style::Toml, Language::Rust)
}

pub fn answer(language: Language, value: &Value) -> String {
    write(value, Style::Words, language)
}

/// Each argument as `name = value`.
pub fn arguments(language: Language, case: &Case) -> Vec<String> {
    let write = |value| write(value, [Style::Toml, Style::Code][language as usize], language);
    case.arguments()
        .map(|(it, value)| format!("{} = {}", name(language, it.name), write(value)))
        .collect()
}

/// Python keeps the word `from` for itself.
pub fn name(language: Language, name: &str) -> &str {
    if language == Language::Python && name == "from" { "start" } else { name }
}

/// The type of an exercise's answer, as its Python starter gives it.
pub fn python_type(exercise: &Exercise) -> &'static str {
    let code = exercise.task_and_code().1;
    let function = code.split_once(&format!("def {}(", exercise.function)).unwrap_or_default().1;
    function.split_once("-> ").unwrap_or_default().1.split(':').next().unwrap_or_default()
}

/// Enough places to show any difference that the judge minds.
fn num(number: f32) -> String {
    let text = format!("{number:.4}");
    let text = text.trim_end_matches('0').trim_end_matches('.');
    if text == "-0" { "0" } else { text }.to_string()
}

/// The first lines, with nothing in them that could act on a terminal.
pub fn excerpt(text: &str) -> String {
    let lines =
        text.trim().lines().filter(|line| !line.contains("RUST_BACKTRACE")).take(MOST_LINES);
    lines
        .map(|line| printable(line).chars().take(LONGEST_LINE).collect::<String>() + "\n")
        .collect()
}

pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
