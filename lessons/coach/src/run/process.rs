//! Listening to a program that may never stop, or never stop printing: the compiler, a pupil's
//! Rust or Deno. The last two say `ready` whenever they are waiting for cases.

use crate::reply::{Reply, Stop};
use crate::{Fallible, words};
use harness::MARK;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Room for a few debugging lines on every case.
const MOST_PRINTED: usize = 4_000_000;
/// No honest answers are longer, in bytes.
const MOST_ANSWERED: usize = 16 << 20;
/// A virus scanner can hold up a new program's first start for a long time.
const SECONDS_TO_START: u64 = 60;

#[derive(PartialEq)]
pub enum Ending {
    Ready,
    Succeeded,
    Stopped(Stop),
}

pub struct Heard {
    /// What it said to the coach.
    lines: String,
    pub printed: String,
    pub ending: Ending,
}

impl Heard {
    pub fn reply(self, asked: usize) -> Reply {
        let otherwise = if let Ending::Stopped(stop) = self.ending { stop } else { Stop::Crashed };
        Reply::read(&self.lines, asked, otherwise, self.printed)
    }
}

/// It is killed when it is dropped.
pub struct Process {
    child: Child,
    input: Option<Arc<ChildStdin>>,
    output: Receiver<String>,
}

impl Process {
    /// It may work for `seconds` of the processor's time, which other programs cannot use up.
    pub fn spawn(mut command: Command, input: impl Into<Stdio>, seconds: u16) -> Fallible<Process> {
        // On macOS, a program that is started while a pipe is being made would hold it open.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let (reader, writer) = io::pipe()?;
        restrain(command.stdin(input).stdout(writer.try_clone()?).stderr(writer), seconds);
        let name = command.get_program().display().to_string();
        let mut child = command.spawn().map_err(|error| format!("cannot run {name}: {error}"))?;

        // A thread does the reading, so that nothing that the program does can hold the coach up.
        let (mut reader, (heard, output)) = (BufReader::new(reader), mpsc::sync_channel(16));
        std::thread::spawn(move || {
            let (mut line, most) = (Vec::new(), MOST_PRINTED as u64);
            while reader.by_ref().take(most).read_until(b'\n', &mut line).is_ok_and(|it| it > 0)
                && heard.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
            {
                line.clear();
            }
        });
        Ok(Process { input: child.stdin.take().map(Arc::new), child, output })
    }

    /// The same, once it is ready. Whatever goes wrong before then is not the pupil's fault.
    pub fn start(command: Command, input: impl Into<Stdio>, seconds: u16) -> Fallible<Process> {
        let name = command.get_program().display().to_string();
        let mut process = Process::spawn(command, input, seconds)?;
        let heard = process.listen(SECONDS_TO_START, 0)?;
        let said = words::excerpt(&heard.printed);
        ensure!(
            heard.ending == Ending::Ready,
            "{name} did not start. Is it being blocked?\n{said}"
        );
        Ok(process)
    }

    /// Writes to its input, if that is a pipe. A thread waits for it to be read.
    pub fn send(&self, text: String) {
        let input = self.input.clone();
        std::thread::spawn(move || input.map(|it| it.as_ref().write_all(text.as_bytes())));
    }

    /// Listens until it is ready, ends, meets a limit or has had `seconds` by the clock. Each of
    /// its first `renewals` answers starts the clock again.
    pub fn listen(&mut self, seconds: u64, mut renewals: usize) -> io::Result<Heard> {
        let (mut lines, mut printed, mut since) = (String::new(), String::new(), Instant::now());
        let ending = loop {
            let Some(left) = Duration::from_secs(seconds).checked_sub(since.elapsed()) else {
                break Ending::Stopped(Stop::TooSlow);
            };
            let Ok(line) = self.output.recv_timeout(left) else {
                // Its output may end before it does.
                match self.child.try_wait()? {
                    Some(status) => break ending_of(status),
                    None => std::thread::sleep(Duration::from_micros(200)),
                }
                continue;
            };
            let (own, said) = line.split_once(MARK).unwrap_or((&line, ""));
            printed += own;
            if printed.len() > MOST_PRINTED {
                break Ending::Stopped(Stop::TooMuchOutput);
            } else if lines.len() > MOST_ANSWERED {
                break Ending::Stopped(Stop::Crashed);
            } else if said == "ready\n" {
                break Ending::Ready;
            } else if said.ends_with('\n') {
                // A program that is stopped may leave half a line, which is no answer.
                lines += said;
                if renewals > 0 {
                    (since, renewals) = (Instant::now(), renewals - 1);
                }
            }
        };
        Ok(Heard { lines, printed, ending })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(libc::SIGXCPU) {
        return Ending::Stopped(Stop::TooSlow);
    }
    if status.success() { Ending::Succeeded } else { Ending::Stopped(Stop::Crashed) }
}

/// Backstops from the system. They hold for the compiler too, and even if the coach is killed.
#[cfg(unix)]
fn restrain(command: &mut Command, seconds: u16) {
    use std::os::unix::process::CommandExt;
    let limits = [
        // macOS would count the addresses that Deno only reserves.
        #[cfg(target_os = "linux")]
        (libc::RLIMIT_DATA, 2 << 30),
        (libc::RLIMIT_FSIZE, 64 << 20),
        (libc::RLIMIT_CPU, seconds.into()),
        (libc::RLIMIT_CORE, 0),
    ];
    // SAFETY: `setrlimit` allocates nothing and takes no lock, so it is safe between fork and exec.
    unsafe {
        command.pre_exec(move || {
            for (resource, most) in limits {
                // The first limit sends a signal that says why. The second only kills.
                libc::setrlimit(resource, &libc::rlimit { rlim_cur: most, rlim_max: most + 1 });
            }
            Ok(())
        });
    }
}

#[cfg(not(unix))]
fn restrain(_: &mut Command, _: u16) {}
