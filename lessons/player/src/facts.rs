//! A lesson's state as one JSON object.

use canvas::Vec2;
use std::fmt::{self, Write};

/// Named values, in the order in which they were added. It displays as JSON.
#[derive(Clone, Debug, Default)]
pub struct Facts(Vec<String>);

impl Facts {
    pub fn new() -> Facts {
        Facts::default()
    }

    pub fn flag(self, name: &str, value: bool) -> Facts {
        self.with(name, value)
    }

    pub fn count(self, name: &str, value: usize) -> Facts {
        self.with(name, value)
    }

    /// A number, or `null` for `None`.
    pub fn number(self, name: &str, value: impl Into<Option<f32>>) -> Facts {
        // Adding zero turns -0 into 0.
        self.maybe(name, value.into().map(|number| number + 0.0))
    }

    /// `[x, y]`, or `null` for `None`.
    pub fn point(self, name: &str, value: impl Into<Option<Vec2>>) -> Facts {
        self.maybe(name, value.into().map(|at| format!("[{},{}]", at.x + 0.0, at.y + 0.0)))
    }

    /// A string, or `null` for `None`.
    pub fn text<'a>(self, name: &str, value: impl Into<Option<&'a str>>) -> Facts {
        self.maybe(name, value.into().map(quoted))
    }

    pub fn group(self, name: &str, value: Facts) -> Facts {
        self.with(name, value)
    }

    pub fn list(self, name: &str, values: impl IntoIterator<Item = Facts>) -> Facts {
        let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
        self.with(name, format!("[{}]", values.join(",")))
    }

    fn maybe(self, name: &str, json: Option<impl fmt::Display>) -> Facts {
        match json {
            Some(json) => self.with(name, json),
            None => self.with(name, "null"),
        }
    }

    fn with(mut self, name: &str, json: impl fmt::Display) -> Facts {
        self.0.push(format!("{}:{json}", quoted(name)));
        self
    }
}

impl fmt::Display for Facts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{{{}}}", self.0.join(","))
    }
}

fn quoted(text: &str) -> String {
    let mut json = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => json.extend(['\\', letter]),
            ..' ' => write!(json, "\\u{:04x}", letter as u32).expect("a String takes any text"),
            _ => json.push(letter),
        }
    }
    json + "\""
}
