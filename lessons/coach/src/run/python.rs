//! One pupil's Python, in a Deno that has no permissions. python/serve.js is the other half.

use super::process::{Ending, Process};
use super::{Answer, Kit};
use crate::Fallible;
use crate::case::Case;
use crate::reply::Reply;
use serde_json::json;
use std::process::Stdio;
use tempfile::TempDir;

/// Seconds on one case, as in python/python.js.
const LONGEST_SILENCE: u64 = 10;
/// Seconds of the processor's time, for all of a pupil's answers.
const MOST_WORK: u16 = 600;

pub struct Deno {
    process: Process,
    _cache: TempDir,
}

impl Deno {
    pub fn start(kit: &Kit) -> Fallible<Deno> {
        let cache = tempfile::tempdir()?;
        let deno = kit.command(cache.path(), &["serve.js"]);
        Ok(Deno { process: Process::start(deno, Stdio::piped(), MOST_WORK)?, _cache: cache })
    }

    /// Returns itself too, unless the answer has wrecked it.
    pub fn ask(mut self, answer: Answer, cases: &[Case]) -> Fallible<(Reply, Option<Deno>)> {
        let lines = Vec::from_iter(cases.iter().map(Case::line));
        let job =
            json!({ "exercise": answer.exercise.name, "source": answer.source, "cases": lines });
        self.process.send(format!("{job}\n"));
        let heard = self.process.listen(LONGEST_SILENCE, cases.len())?;
        let kept = (heard.ending == Ending::Ready).then_some(self);
        Ok((heard.reply(cases.len()), kept))
    }
}
