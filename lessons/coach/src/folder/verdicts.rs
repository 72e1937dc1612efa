//! The verdict on each file in a pupil's folder, and the notes that save compiling it again.

use super::Folder;
use crate::exercises::Exercise;
use crate::exercises::Language::Rust;
use crate::files::read_source;
use crate::report::{MISSING, NOT_STARTED, Report};
use crate::run::{Interpreter, Workshop, on_all_cores};
use crate::{Fallible, write};
use std::fs;
use std::sync::LazyLock;

static WORKSHOP: LazyLock<Workshop> = LazyLock::new(Workshop::for_own_work);

impl Folder {
    pub(super) fn reports(&self, wanted: &[&'static Exercise]) -> Fallible<Vec<Report>> {
        on_all_cores(wanted, |exercise| self.report(exercise, wanted.len() > 1))
            .into_iter()
            .collect()
    }

    /// In a hurry, a starter and an answer that has passed are not compiled.
    fn report(&self, exercise: &'static Exercise, hurry: bool) -> Fallible<Report> {
        let source = match read_source(&self.file(exercise)) {
            Ok(source) => source,
            Err(why) => {
                let advice =
                    format!("{why}\n`cargo coach start` puts back any starter that is missing.");
                return Ok(Report::new(exercise, Rust, MISSING, advice));
            }
        };
        // A pass counts only for as long as the exercise is judged in the same way.
        let (note, passed) =
            (self.note(exercise, "passed"), format!("// 2 {}\n{source}", exercise.edition));
        if hurry && exercise.is_untouched(Rust, &source) {
            return Ok(Report::new(exercise, Rust, NOT_STARTED, String::new()));
        }
        if hurry && fs::read_to_string(&note).is_ok_and(|noted| noted == passed) {
            return Ok(Report::pass(exercise, Rust, 0));
        }
        let report =
            WORKSHOP.check(&Interpreter::default(), &[(exercise, Rust, &source)])?.remove(0);
        if report.passed() {
            write(&note, passed)?;
        }
        Ok(report)
    }

    /// The first of these exercises that does not pass yet.
    pub fn first_unfinished(
        &self,
        wanted: &[&'static Exercise],
    ) -> Fallible<Option<&'static Exercise>> {
        Ok(first_unfinished(self.reports(wanted)?).map(|it| it.exercise))
    }
}

pub(super) fn first_unfinished(reports: Vec<Report>) -> Option<Report> {
    reports.into_iter().filter(|it| !it.passed()).min_by_key(|it| it.summary == MISSING)
}
