//! A lesson's state as one JSON object.

use canvas::Vec2;
use jzon::JsonValue;
use jzon::object::Object;
use std::fmt;

/// Named values, in the order in which they were added. It displays as JSON.
#[derive(Clone, Debug)]
pub struct Facts(Object);

impl Facts {
    pub fn new() -> Facts {
        Facts(Object::new())
    }

    pub fn flag(self, name: &str, value: bool) -> Facts {
        self.with(name, value)
    }

    pub fn count(self, name: &str, value: usize) -> Facts {
        self.with(name, value)
    }

    /// A number, or `null` for `None`.
    pub fn number(self, name: &str, value: impl Into<Option<f32>>) -> Facts {
        self.with(name, value.into().map(number))
    }

    /// `[x, y]`, or `null` for `None`.
    pub fn point(self, name: &str, value: impl Into<Option<Vec2>>) -> Facts {
        self.with(name, value.into().map(|at| vec![number(at.x), number(at.y)]))
    }

    /// A string, or `null` for `None`.
    pub fn text<'a>(self, name: &str, value: impl Into<Option<&'a str>>) -> Facts {
        self.with(name, value.into())
    }

    pub fn group(self, name: &str, value: Facts) -> Facts {
        self.with(name, value.0)
    }

    pub fn list(self, name: &str, values: impl IntoIterator<Item = Facts>) -> Facts {
        self.with(name, Vec::from_iter(values.into_iter().map(|facts| facts.0)))
    }

    fn with(mut self, name: &str, value: impl Into<JsonValue>) -> Facts {
        self.0.insert(name, value.into());
        self
    }
}

/// The number as Rust prints it: 250 and 0.1, not 250.0 and 0.10000000149. JSON has no NaN or
/// infinity, and `null` means that there is no answer, so those become the texts "NaN" and "inf".
fn number(value: f32) -> JsonValue {
    // Adding zero turns -0 into 0.
    let text = (value + 0.0).to_string();
    jzon::parse(&text).unwrap_or(text.into())
}

impl Default for Facts {
    fn default() -> Facts {
        Facts::new()
    }
}

impl fmt::Display for Facts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.dump())
    }
}
