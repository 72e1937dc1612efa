//! A scene as a tree of values that remember where they were written and whether they were read.

use super::SceneError;
use super::text::{explain, shortened};
use std::cell::RefCell;
use std::rc::Rc;
use toml::de::{DeTable, DeValue};

/// A scene, or one value inside it.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) value: Value,
    /// How a message names this value, such as `walls[2].from`.
    name: String,
    file: Rc<str>,
    line: usize,
    /// It comes from the reader's file, not from the defaults.
    changed: bool,
    /// The keys that have been looked for in this table. Any others are mistakes.
    wanted: RefCell<Vec<&'static str>>,
}

#[derive(Clone, Debug)]
pub(super) enum Value {
    Number(f64),
    Flag(bool),
    Text(String),
    List(Vec<Scene>),
    Table(Vec<(String, Scene)>),
    Date,
}

struct Source {
    file: Rc<str>,
    line_starts: Vec<usize>,
    changed: bool,
}

impl Source {
    fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    fn scene(&self, value: &DeValue, name: String, offset: usize) -> Result<Scene, SceneError> {
        let value = match value {
            DeValue::Integer(whole) => Value::Number(
                i64::from_str_radix(whole.as_str(), whole.radix()).map_or(f64::MAX, |n| n as f64),
            ),
            DeValue::Float(number) => Value::Number(number.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Boolean(flag) => Value::Flag(*flag),
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Datetime(_) => Value::Date,
            DeValue::Array(items) => {
                let items = items.iter().zip(1..).map(|(item, number)| {
                    self.scene(item.get_ref(), format!("{name}[{number}]"), item.span().start)
                });
                Value::List(items.collect::<Result<_, _>>()?)
            }
            DeValue::Table(table) => Value::Table(self.entries(table, &name)?),
        };
        let (file, line) = (self.file.clone(), self.line(offset));
        Ok(Scene { value, name, file, line, changed: self.changed, wanted: RefCell::default() })
    }

    fn entries(&self, table: &DeTable, name: &str) -> Result<Vec<(String, Scene)>, SceneError> {
        let mut entries = Vec::new();
        for (key, value) in table {
            let full = shortened(format!("{name}.{}", key.get_ref()).trim_start_matches('.'));
            entries.push((
                key.get_ref().to_lowercase(),
                self.scene(value.get_ref(), full, key.span().start)?,
            ));
        }
        entries.sort_by(|a, b| (&a.0, a.1.line).cmp(&(&b.0, b.1.line)));
        match entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some([first, again]) => {
                Err(again.1.error(format!("is given twice: it is also on line {}", first.1.line)))
            }
            _ => Ok(entries),
        }
    }
}

impl Scene {
    pub(super) fn parse(file: &str, text: &str, changed: bool) -> Result<Scene, SceneError> {
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let source = Source {
            file: file.into(),
            line_starts: [0].into_iter().chain(breaks).collect(),
            changed,
        };
        let table = DeTable::parse(text).map_err(|error| {
            let line =
                source.line(error.span().map_or(0, |span| span.start.min(text.trim_end().len())));
            let cause = explain(text.lines().nth(line - 1).unwrap_or_default(), error.message());
            SceneError::new(file, Some(line), cause)
        })?;
        source.scene(&DeValue::Table(table.into_inner()), String::new(), 0)
    }

    /// Takes over the values that `changes` gives. Tables are merged; a list is replaced whole.
    pub(super) fn change(&mut self, mut changes: Scene) {
        if let (Value::Table(old), Value::Table(new)) = (&mut self.value, &mut changes.value) {
            for (key, mut value) in old.drain(..) {
                match new.iter().position(|entry| entry.0 == key) {
                    Some(at) => {
                        value.change(new[at].1.clone());
                        new[at].1 = value;
                    }
                    None => new.push((key, value)),
                }
            }
        }
        *self = changes;
    }

    /// Are the values the same, leaving out these top-level keys?
    pub(super) fn same_apart_from(&self, other: &Scene, keys: &[&str]) -> bool {
        match (&self.value, &other.value) {
            (Value::Number(a), Value::Number(b)) => a == b,
            (Value::Flag(a), Value::Flag(b)) => a == b,
            (Value::Text(a), Value::Text(b)) => a.eq_ignore_ascii_case(b),
            (Value::List(a), Value::List(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.same_apart_from(b, &[]))
            }
            (Value::Table(a), Value::Table(b)) => {
                a.iter().chain(b).filter(|entry| !keys.contains(&&*entry.0)).all(|(key, _)| {
                    self.find(key)
                        .zip(other.find(key))
                        .is_some_and(|(a, b)| a.same_apart_from(b, &[]))
                })
            }
            _ => false,
        }
    }

    /// The value under `key`, which must be there.
    pub fn get(&self, key: &'static str) -> Result<&Scene, SceneError> {
        self.maybe(key).ok_or_else(|| {
            let wanted = self.wanted.borrow();
            let Value::Table(entries) = &self.value else { return self.not_a_table() };
            let unread = entries.iter().filter(|entry| !wanted.contains(&&*entry.0));
            let slip = unread
                .into_iter()
                .find(|(typed, _)| typed.len() + key.len() > 2 && nearest(typed, &[key]).is_some());
            match slip {
                Some((_, value)) => {
                    value.error(format!("is not a known key; did you mean `{key}`?"))
                }
                None => self.error(format!("needs the key `{key}`")),
            }
        })
    }

    /// The value under `key`, if there is one.
    pub fn maybe(&self, key: &'static str) -> Option<&Scene> {
        let mut wanted = self.wanted.borrow_mut();
        if !wanted.contains(&key) {
            wanted.push(key);
        }
        self.find(key)
    }

    /// An error at this value's line. `cause` follows its name: "must be ...", "is ...".
    pub fn error(&self, cause: impl AsRef<str>) -> SceneError {
        let name =
            if self.name.is_empty() { "the scene".into() } else { format!("`{}`", self.name) };
        SceneError::new(&self.file, Some(self.line), format!("{name} {}", cause.as_ref()))
    }

    /// An error for two values that cannot go together, at the line of one that the reader wrote.
    pub fn clash(&self, cause: &str, other: &Scene) -> SceneError {
        let blamed = if other.changed && !self.changed { other } else { self };
        let cause = format!("`{}` {cause} `{}`", self.name, other.name);
        SceneError::new(&blamed.file, Some(blamed.line), cause)
    }

    pub(super) fn refuse_unread_keys(&self) -> Result<(), SceneError> {
        self.refuse_unread(&self.wanted.borrow())
    }

    fn refuse_unread(&self, top_keys: &[&str]) -> Result<(), SceneError> {
        let wanted = self.wanted.borrow();
        match &self.value {
            Value::Table(entries) => {
                let unread = entries.iter().filter(|entry| !wanted.contains(&&*entry.0));
                let Some((key, value)) = unread.min_by_key(|entry| entry.1.line) else {
                    return entries.iter().try_for_each(|entry| entry.1.refuse_unread(top_keys));
                };
                let homes = entries.iter().filter(|entry| entry.1.find(key).is_some());
                let homes: Vec<String> = homes.map(|it| format!("`{}.{key}`", it.1.name)).collect();
                Err(value.error(if top_keys.contains(&&**key) {
                    "belongs at the top of the file, above the first [heading]".to_string()
                } else if !homes.is_empty() {
                    format!("belongs in a table; did you mean {}?", homes.join(" or "))
                } else if let Some(right) = nearest(key, &wanted) {
                    format!("is not a known key; did you mean `{right}`?")
                } else {
                    format!("is not a known key; the keys here are {}", wanted.join(", "))
                }))
            }
            _ if !wanted.is_empty() => Err(self.not_a_table()),
            Value::List(items) => items.iter().try_for_each(|item| item.refuse_unread(top_keys)),
            _ => Ok(()),
        }
    }

    fn not_a_table(&self) -> SceneError {
        self.mismatch(&format!("a table of keys, like {{ {} = ... }}", self.wanted.borrow()[0]))
    }

    pub(super) fn mismatch(&self, wanted: &str) -> SceneError {
        let found = match &self.value {
            Value::Number(number) if number.is_nan() => "NaN".to_string(),
            Value::Number(number) if number.is_infinite() => "infinite".to_string(),
            Value::Number(number) if !(1e-9..1e15).contains(&number.abs()) && *number != 0.0 => {
                format!("{number:e}")
            }
            Value::Number(number) => number.to_string(),
            Value::Flag(flag) => flag.to_string(),
            Value::Text(text) => format!("the text \"{}\"", shortened(text)),
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Table(_) => "a table".to_string(),
            Value::Date => "a date".to_string(),
        };
        self.error(format!("must be {wanted}, but it is {found}"))
    }

    fn find(&self, key: &str) -> Option<&Scene> {
        let Value::Table(entries) = &self.value else { return None };
        entries.iter().find(|entry| entry.0 == key).map(|entry| &entry.1)
    }
}

/// The one of `words` that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(typed: &str, words: &[&'a str]) -> Option<&'a str> {
    let slips = |word: &&str| strsim::osa_distance(typed, word);
    let close = |word: &&str| {
        slips(word) <= (word.len() + 1) / 3 || (!typed.is_empty() && word.starts_with(typed))
    };
    words.iter().copied().filter(close).min_by_key(slips)
}
