//! What an exercise is made of. The build script makes one from each folder in `exercises`.

mod choices;

pub use choices::{Shows, Ties};

use crate::case::{Argument, Case, Kind};
use crate::paper::Paper;
use crate::value::{Plain, Value};
use canvas::{Circle, Contact, Hit, Rect, Segment, Vec2};
use harness::Function;
use player::Random;
use std::sync::OnceLock;

include!(concat!(env!("OUT_DIR"), "/exercises.rs"));

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Language {
    Rust,
    Python,
}

/// teaching/adapting.md explains the fields that come straight from exercise.toml.
pub struct Exercise {
    /// The lesson's number, a dash and a word.
    pub name: &'static str,
    pub title: &'static str,
    pub job: &'static str,
    pub hints: &'static [&'static str],
    pub order: u32,
    pub is_new: bool,
    pub any_order: bool,
    pub tolerance: f32,
    pub ties: Ties,
    pub shows: Shows,
    pub scene: Option<&'static str>,
    pub harmless: &'static [&'static str],
    pub function: &'static str,
    pub arguments: &'static [Argument],
    /// The answer's type, as Rust source.
    pub answer: &'static str,
    /// The arguments taken out of a slice called `values`, as Rust source.
    pub passing: &'static str,
    starters: [&'static str; 2],
    /// Python that this exercise and later ones may call, and Python that only later ones may.
    pub given: &'static str,
    pub lent: &'static str,
    /// Changes whenever the exercise's judging does.
    pub edition: u64,
    pub solution: Function,
    pub mistakes: &'static [Mistake],
    /// The answer in the exercise's own type, if it can be read as that.
    pub typed: fn(&Value) -> Option<Value>,
    pub rules: Rules,
    paper: OnceLock<Paper>,
}

/// The functions of an exercise's rules.rs.
pub struct Rules {
    pub fair: Option<Function<bool>>,
    pub allows: Option<fn(&[Value], &Value) -> bool>,
    pub scene: Option<Function<String>>,
    pub more: Option<fn(&mut Random) -> Value>,
    pub crowd: Option<fn(usize) -> Value>,
}

/// A known wrong answer.
pub struct Mistake {
    pub name: &'static str,
    pub says: &'static str,
    /// A page of the book without its ending, a `#` and a heading. It may be empty.
    pub read: &'static str,
    /// It is also named for an answer that is wrong, in any way, on only some of the same cases.
    pub partly: bool,
    pub function: Function,
}

impl Exercise {
    pub fn lesson(&self) -> &'static str {
        &self.name[..2]
    }

    pub fn file_name(&self, language: Language) -> String {
        format!("{}.{}", self.name, ["rs", "py"][language as usize])
    }

    pub fn starter(&self, language: Language) -> &'static str {
        self.starters[language as usize]
    }

    /// The Python starter's docstring, which sets the task, and its code.
    pub fn task_and_code(&self) -> (&'static str, &'static str) {
        split_docstring(self.starter(Language::Python))
    }

    /// Is this still the starter, apart from comments and blank lines?
    pub fn is_untouched(&self, language: Language, source: &str) -> bool {
        let code = |source: &str| -> Vec<String> {
            let comment = ["//", "#"][language as usize];
            let lines = split_docstring(source).1.lines();
            let lines = lines.map(|line| line.split(comment).next().unwrap_or(line).trim_end());
            lines.filter(|line| !line.is_empty()).map(str::to_string).collect()
        };
        code(source) == code(self.starter(language))
    }

    /// The cases that it is checked on, which are made only once.
    pub fn paper(&'static self) -> &'static Paper {
        self.paper.get_or_init(|| Paper::new(self, 1))
    }

    /// An answer in the form in which answers are compared.
    pub fn tidy(&self, answer: Value) -> Value {
        match (self.typed)(&answer).unwrap_or(answer) {
            Value::List(mut items) if self.any_order => {
                let numbers = |item: &Value| {
                    item.items().iter().flat_map(|it| it.parts().1).map(|n| n as i64).collect()
                };
                items.sort_by_cached_key::<Vec<i64>, _>(numbers);
                Value::List(items)
            }
            answer => answer,
        }
    }

    /// The case whose arguments are the items of this tuple.
    pub fn case(&'static self, tuple: &Value) -> Case {
        Case { exercise: self, values: tuple.items().to_vec() }
    }
}

fn split_docstring(source: &str) -> (&str, &str) {
    let parts = source.trim_start().strip_prefix("\"\"\"").and_then(|it| it.split_once("\"\"\""));
    parts.map_or(("", source), |(task, code)| (task.trim(), code.trim_start()))
}

/// Every exercise, in the order of the course.
pub fn all() -> Vec<&'static Exercise> {
    let mut all = FOUND.to_vec();
    all.sort_by_key(|it| (it.lesson(), it.order, it.name));
    all
}

pub fn named(name: &str) -> Option<&'static Exercise> {
    FOUND.iter().copied().find(|exercise| exercise.name == name)
}

/// The exercises meant by a name, a file name, a function's name or a lesson's number.
pub fn find(wanted: &str) -> Result<Vec<&'static Exercise>, String> {
    let typed = wanted.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    let typed = typed.trim_end_matches(".rs");
    let mut found = all();
    found.retain(|it| {
        [it.name, it.function, it.lesson()].contains(&typed)
            || course::find(it.lesson()).is_some_and(|lesson| lesson.is_called(typed))
    });
    let names = Vec::from_iter(all().iter().map(|it| it.name)).join(", ");
    ensure!(!found.is_empty(), "there is no exercise {wanted:?}. They are: {names}");
    Ok(found)
}
