//! The working that a lesson shows beside the world.

use crate::Puzzle;
use canvas::Vec2;

/// Rows of working under a verdict. About 37 letters fit on a row.
#[derive(Default)]
pub struct Panel {
    pub(crate) verdict: Option<(String, bool)>,
    pub(crate) rows: Vec<Row>,
    hidden: bool,
}

pub(crate) enum Row {
    Heading(String),
    Line(String),
    Test { question: String, answer: String, decides: bool },
    Inset { height: f32, blank: bool },
}

impl Panel {
    /// A hidden panel drops each answer as it is written, so nothing can show one later.
    pub(crate) fn new(hidden: bool) -> Panel {
        Panel { hidden, ..Panel::default() }
    }

    /// False while the verdict is hidden. Then the number of rows must not give it away either.
    pub fn reveals(&self) -> bool {
        !self.hidden
    }

    /// The result in a word or two: on a filled banner for a hit, an outlined one otherwise.
    pub fn verdict(&mut self, words: impl Into<String>, filled: bool) {
        self.verdict =
            Some(if self.hidden { ("? ? ?".into(), false) } else { (words.into(), filled) });
    }

    pub fn heading(&mut self, text: impl Into<String>) {
        self.rows.push(Row::Heading(text.into()));
    }

    /// Text that is always shown. It wraps if it is long.
    pub fn line(&mut self, text: impl Into<String>) {
        self.rows.push(Row::Line(text.into()));
    }

    /// Text that gives the verdict away, and so is hidden with it.
    pub fn answer(&mut self, text: impl Into<String>) {
        if self.reveals() {
            self.line(text);
        }
    }

    /// A question with its answer on the right, highlighted if it `decides` the verdict.
    pub fn test(&mut self, question: impl Into<String>, answer: impl Into<String>, decides: bool) {
        let (answer, decides) =
            if self.hidden { ("?".into(), false) } else { (answer.into(), decides) };
        self.rows.push(Row::Test { question: question.into(), answer, decides });
    }

    /// A name with its value on the right. It is always shown.
    pub fn value(&mut self, name: impl Into<String>, value: impl Into<String>) {
        self.rows.push(Row::Test { question: name.into(), answer: value.into(), decides: false });
    }

    /// Keeps room, 296 points wide, for [`Lesson::draw_inset`](crate::Lesson::draw_inset).
    /// It is left blank while the verdict is hidden.
    pub fn inset(&mut self, height: f32) {
        self.rows.push(Row::Inset { height, blank: self.hidden });
    }

    /// An inset that gives nothing away, and so is always drawn.
    pub fn chart(&mut self, height: f32) {
        self.rows.push(Row::Inset { height, blank: false });
    }

    pub(crate) fn puzzle(&mut self, puzzle: &Puzzle) {
        let broken = puzzle.is_solved();
        let unsolved = if puzzle.claim == puzzle.truth { "THEY AGREE" } else { "NOT THAT WAY" };
        self.verdict(if broken { "YOU BROKE IT" } else { unsolved }, broken);
        self.heading("Break this wrong test");
        self.line(puzzle.test);
        self.heading("Make these two differ");
        self.test("the wrong test says", puzzle.claim, broken);
        self.test("the truth is", puzzle.truth, broken);
        if broken && self.reveals() {
            self.heading("Why");
            self.line(puzzle.why);
        }
    }

    /// The rows as one text.
    pub(crate) fn text(&self) -> String {
        let texts = self.rows.iter().filter_map(|row| match row {
            Row::Test { question, answer, .. } if answer == "?" => Some(question.clone()),
            Row::Test { question, answer, .. } => Some(format!("{question} {answer}")),
            Row::Heading(text) | Row::Line(text) => Some(text.clone()),
            Row::Inset { .. } => None,
        });
        texts.filter(|text| !text.is_empty()).collect::<Vec<String>>().join("; ")
    }
}

/// A number for people to read: at most two decimals, and no trailing zeros.
pub fn num(number: f32) -> String {
    let text = format!("{number:.2}");
    let text = text.trim_end_matches('0').trim_end_matches('.');
    if text == "-0" { "0" } else { text }.to_string()
}

/// A position or direction for people to read, as `(x, y)`.
pub fn pair(point: Vec2) -> String {
    format!("({}, {})", num(point.x), num(point.y))
}
