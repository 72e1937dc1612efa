//! A verdict, in words. The terminal, the page and marking all show this.

use crate::case::Case;
use crate::diagnosis::Misconception;
use crate::exercises::{Exercise, Language};
use crate::reply::{Reply, Stop};
use crate::value::Value;
use crate::words;

pub const PASS: &str = "pass";
pub const WRONG: &str = "wrong";
pub const MISSING: &str = "missing";
pub const NOT_STARTED: &str = "not started";
pub const DOES_NOT_COMPILE: &str = "does not compile";

#[derive(Clone)]
pub struct Report {
    pub exercise: &'static Exercise,
    pub language: Language,
    /// A few words, for a table.
    pub summary: String,
    /// What went wrong, in a sentence or two.
    pub advice: String,
    /// The line of the pupil's Python at which it stopped.
    pub line: Option<usize>,
    /// How many cases it got right.
    pub right: usize,
    pub misconception: Option<Misconception>,
    /// The case that shows the fault, the answer to it if there was one, and what was printed.
    pub case: Option<Case>,
    pub answer: Option<Value>,
    pub printed: String,
}

impl Report {
    pub fn new(exercise: &'static Exercise, language: Language, summary: &str) -> Report {
        Report {
            exercise,
            language,
            summary: summary.to_string(),
            advice: String::new(),
            line: None,
            right: 0,
            misconception: None,
            case: None,
            answer: None,
            printed: String::new(),
        }
    }

    pub fn advising(self, advice: impl Into<String>) -> Report {
        Report { advice: advice.into(), ..self }
    }

    /// A wrong answer, with a name for what is wrong.
    pub fn naming(self, misconception: Misconception) -> Report {
        let summary = format!("{WRONG}: {}", misconception.name);
        Report { summary, misconception: Some(misconception), ..self }
    }

    pub fn stopped(exercise: &'static Exercise, language: Language, reply: &Reply) -> Report {
        let stop = reply.stop.unwrap_or(Stop::Crashed);
        let (summary, advice) = match (stop, language) {
            (Stop::DoesNotCompile, _) => (DOES_NOT_COMPILE, "It does not compile."),
            (Stop::Crashed, Language::Rust) => ("panicked", "It panicked or crashed."),
            (Stop::Crashed, Language::Python) => ("raised an error", "It raised an error."),
            (Stop::TooSlow, _) => {
                ("did not finish", "It did not finish. Is there an endless loop?")
            }
            (Stop::TooMuchMemory, _) => ("too much memory", "It used too much memory."),
            (Stop::TooMuchOutput, _) => ("too much output", "It printed too much."),
        };
        let advice = match (reply.line, words::excerpt(&reply.error).trim()) {
            (Some(line), "") => format!("Line {line}: {advice}"),
            (Some(line), error) => format!("Line {line}: {error}"),
            (None, "") => advice.to_string(),
            (None, error) => error.to_string(),
        };
        let (line, printed) = (reply.line, words::excerpt(&reply.printed));
        Report { advice, line, printed, ..Report::new(exercise, language, summary) }
    }

    pub fn passed(&self) -> bool {
        self.summary == PASS
    }

    /// Of two attempts, the greater is the better.
    pub fn merit(&self) -> impl Ord + use<> {
        (self.passed(), self.summary != NOT_STARTED, self.right)
    }

    /// The failing case, with both answers and anything that was printed.
    pub fn evidence(&self) -> String {
        let mut text = String::new();
        if let Some(case) = &self.case {
            let say = |answer: &Value| words::answer(self.language, answer);
            text = format!(
                "Given\n    {}\nyour answer:  {}\nright answer: {}\n",
                words::arguments(self.language, case).join("\n    "),
                self.answer.as_ref().map_or("none, because it stopped".to_string(), say),
                say(&case.solve())
            );
        }
        if !self.printed.is_empty() {
            text += &format!("\nIt printed:\n{}", self.printed);
        }
        text
    }

    /// All of it, as plain text.
    pub fn explain(&self) -> String {
        format!("{}\n{}\n", self.evidence(), self.advice.trim_end()).trim_start().to_string()
    }
}
