//! What comes back when a pupil's function is given some cases.
//!
//! Its program writes a line for each case: `ok`, how many pair tests it made, and the answer.
//! It may end instead with a word for why it stopped. Python adds a line's number and a message.

use crate::Fallible;
use crate::case::Case;
use crate::value::Value;

/// A pupil's function, ready to be asked questions. An error is the machine's fault, not theirs.
pub type Runner<'a> = dyn Fn(&[Case]) -> Fallible<Reply> + 'a;

/// Why a function did not answer every question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    DoesNotCompile,
    Crashed,
    TooSlow,
    TooMuchMemory,
    TooMuchOutput,
}

#[derive(Default)]
pub struct Reply {
    /// One for each case, up to the one at which it stopped.
    pub answers: Vec<Value>,
    /// How many times it called `circles_overlap` or `boxes_overlap` on the last of them.
    pub tests: usize,
    pub stop: Option<Stop>,
    /// What Python said as it stopped, and the line of the pupil's file that it had reached.
    pub error: String,
    pub line: Option<usize>,
    pub printed: String,
}

impl Reply {
    /// If the lines end early and do not say why, the reason is `otherwise`.
    pub fn read(lines: &str, asked: usize, otherwise: Stop, printed: String) -> Reply {
        let mut reply = Reply { printed, stop: Some(otherwise), ..Reply::default() };
        for line in lines.lines().take(asked) {
            let mut parts = line.splitn(3, ' ');
            let [word, number, rest] = [(); 3].map(|()| parts.next().unwrap_or_default());
            let stop = match (word, Value::parse(rest)) {
                ("ok", Some(answer)) => {
                    reply.answers.push(answer);
                    reply.tests = number.parse().unwrap_or(0);
                    continue;
                }
                ("broken", _) => Stop::DoesNotCompile,
                ("error", _) => Stop::Crashed,
                ("slow", _) => Stop::TooSlow,
                ("memory", _) => Stop::TooMuchMemory,
                ("flood", _) => Stop::TooMuchOutput,
                _ => break,
            };
            reply.line = number.parse().ok().filter(|&line| line > 0);
            (reply.stop, reply.error) = (Some(stop), rest.to_string());
            break;
        }
        reply.stop = reply.stop.filter(|_| reply.answers.len() < asked);
        reply
    }
}
