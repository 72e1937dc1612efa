//! One pupil's Python, in a Deno that has no permissions. python/serve.js is the other half.

use super::limits;
use crate::case::Case;
use crate::exercises::Exercise;
use crate::python::Kit;
use crate::reply::{Reply, Runner, Stop};
use crate::{Fallible, words};
use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use tempfile::TempDir;

/// As in python/python.js.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
/// No honest line is longer, in bytes.
const LONGEST_LINE: u64 = 16 << 20;

/// It starts when it is first asked something, and again after an answer has wrecked it.
#[derive(Default)]
pub struct Interpreter(RefCell<Option<Deno>>);

pub struct Script<'a> {
    pub kit: &'a Kit,
    pub interpreter: &'a Interpreter,
    pub exercise: &'a Exercise,
    pub source: &'a str,
}

impl Runner for Script<'_> {
    fn ask(&self, cases: &[Case]) -> Fallible<Reply> {
        let running = self.interpreter.0.take();
        let deno = running.map_or_else(|| Deno::start(self.kit), Ok)?;
        let job = serde_json::json!({
            "exercise": self.exercise.name,
            "source": self.source,
            "cases": cases.iter().map(Case::line).collect::<Vec<String>>(),
        });
        // If Deno has gone, the lines below say so.
        let _ = deno.jobs.send(format!("{job}\n"));

        let (mut lines, mut printed, mut otherwise) = (String::new(), String::new(), Stop::Crashed);
        for _ in 0..cases.len() + 2 {
            let line = deno.lines.recv_timeout(LONGEST_SILENCE);
            if line == Err(RecvTimeoutError::Timeout) {
                otherwise = Stop::TooSlow;
            }
            let Some(line) = line.ok().filter(|_| lines.len() < LONGEST_LINE as usize) else {
                break;
            };
            if let Some((word @ ("printed" | "spent"), text)) = line.split_once(' ') {
                printed = serde_json::from_str(text).unwrap_or_default();
                self.interpreter.0.replace((word == "printed").then_some(deno));
                break;
            }
            lines += &line;
        }
        Ok(Reply::read(&lines, cases.len(), otherwise, printed))
    }
}

/// Threads do the reading and writing, so that nothing that Deno does can hold the coach up.
struct Deno {
    child: Child,
    jobs: mpsc::Sender<String>,
    lines: Receiver<String>,
    cache: TempDir,
}

impl Deno {
    fn start(kit: &Kit) -> Fallible<Deno> {
        let cache = tempfile::tempdir()?;
        let mut command = kit.command(cache.path());
        command.arg("serve.js").stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(File::create(cache.path().join("errors"))?);
        limits::restrain(&mut command, 600);
        let mut child = command
            .spawn()
            .map_err(|error| format!("cannot run {}: {error}", kit.deno().display()))?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;

        let (jobs, waiting) = mpsc::channel::<String>();
        std::thread::spawn(move || {
            waiting.iter().try_for_each(|it| input.write_all(it.as_bytes()))
        });
        let (heard, lines) = mpsc::sync_channel(16);
        std::thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), String::new());
            while (&mut output).take(LONGEST_LINE).read_line(&mut line).is_ok()
                && line.ends_with('\n')
                && heard.send(std::mem::take(&mut line)).is_ok()
            {}
        });
        let deno = Deno { child, jobs, lines, cache };
        if deno.lines.recv_timeout(limits::START_TIME).is_err() {
            let said = words::excerpt(&fs::read_to_string(deno.cache.path().join("errors"))?);
            return Err(format!(
                "{} did not start. Is it being blocked?\n{said}",
                kit.deno().display()
            )
            .into());
        }
        Ok(deno)
    }
}

impl Drop for Deno {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
