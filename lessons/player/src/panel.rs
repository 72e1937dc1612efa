//! The working that a lesson shows beside the world.

use crate::Puzzle;
use canvas::Vec2;

/// Rows of working under a verdict. About 37 letters fit on a row.
#[derive(Default)]
pub struct Panel {
    pub(crate) verdict: Option<(String, bool)>,
    pub(crate) rows: Vec<Row>,
}

pub(crate) enum Row {
    Heading(String),
    Line(String),
    Answer(String),
    Test { question: String, answer: String, decides: bool },
    Inset(f32),
}

impl Panel {
    /// The result in a word or two: on a filled banner for a hit, an outlined one otherwise.
    pub fn verdict(&mut self, words: impl Into<String>, filled: bool) {
        self.verdict = Some((words.into(), filled));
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
        self.rows.push(Row::Answer(text.into()));
    }

    /// A question with its answer on the right, highlighted if it `decides` the verdict.
    pub fn test(&mut self, question: impl Into<String>, answer: impl Into<String>, decides: bool) {
        self.rows.push(Row::Test { question: question.into(), answer: answer.into(), decides });
    }

    /// Keeps room, 296 points wide, for [`Lesson::draw_inset`](crate::Lesson::draw_inset).
    pub fn inset(&mut self, height: f32) {
        self.rows.push(Row::Inset(height));
    }

    pub(crate) fn for_puzzle(puzzle: &Puzzle) -> Panel {
        let broken = puzzle.claim != puzzle.truth;
        let mut panel = Panel::default();
        panel.verdict(if broken { "YOU BROKE IT" } else { "THEY AGREE" }, broken);
        panel.heading("Break this wrong test");
        panel.line(puzzle.test);
        panel.heading("Make these two differ");
        panel.test("the wrong test says", puzzle.claim, broken);
        panel.test("the truth is", puzzle.truth, broken);
        if broken {
            panel.heading("Why");
            panel.answer(puzzle.why);
        }
        panel
    }

    /// The working as one text, with or without the parts that give the verdict away.
    pub(crate) fn text(&self, reveal: bool) -> String {
        let texts = self.rows.iter().filter_map(|row| match row {
            Row::Test { question, answer, .. } if reveal => Some(format!("{question} {answer}")),
            Row::Answer(text) => reveal.then(|| text.clone()),
            Row::Heading(text) | Row::Line(text) | Row::Test { question: text, .. } => {
                Some(text.clone())
            }
            Row::Inset(_) => None,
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
