//! Running a program that may never stop, or never stop printing.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// Room for a few debugging lines on every case.
const MOST_OUTPUT: u64 = 4_000_000;

/// A virus scanner can hold up a new program's first start for a long time.
pub const START_TIME: Duration = Duration::from_secs(60);

/// How long a program may take.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// Seconds of the processor's time, which other programs cannot use up. Only Unix counts these.
    pub working: u16,
    /// By the clock, from the moment that it has started.
    pub waiting: Duration,
}

pub enum Ending {
    Exited(ExitStatus),
    TooSlow,
    TooMuchOutput,
}

/// Runs `command` in `folder`. Returns how it ended, and what it printed.
pub fn run(
    mut command: Command,
    folder: &Path,
    allowed: Allowance,
    has_started: impl Fn() -> bool,
) -> io::Result<(Ending, String)> {
    let log = folder.join("output");
    let output = File::create(&log)?;
    command.current_dir(folder).stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output);
    restrain(&mut command, allowed.working);
    let (mut child, spawned, mut started) = (command.spawn()?, Instant::now(), None);
    let ending = loop {
        let status = child.try_wait()?;
        started = started.or_else(|| has_started().then(Instant::now));
        if fs::metadata(&log).is_ok_and(|file| file.len() > MOST_OUTPUT) {
            break Ending::TooMuchOutput;
        } else if let Some(status) = status {
            #[cfg(unix)]
            if std::os::unix::process::ExitStatusExt::signal(&status) == Some(libc::SIGXCPU) {
                break Ending::TooSlow;
            }
            break Ending::Exited(status);
        } else if started
            .map_or(spawned.elapsed() > START_TIME, |it| it.elapsed() > allowed.waiting)
        {
            break Ending::TooSlow;
        }
        std::thread::sleep(Duration::from_millis(1));
    };
    let _ = child.kill();
    child.wait()?;
    Ok((ending, read_some(&log)))
}

/// The start of a file that a pupil's program has had its hands on, or nothing if it is gone.
pub fn read_some(path: &Path) -> String {
    let mut bytes = Vec::new();
    if path.is_file() {
        let _ =
            File::open(path).and_then(|file| file.take(4 * MOST_OUTPUT).read_to_end(&mut bytes));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Backstops from the system. They hold for the compiler too, and even if the coach is killed.
#[cfg(unix)]
pub fn restrain(command: &mut Command, seconds: u16) {
    use std::os::unix::process::CommandExt;
    let limits = [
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
pub fn restrain(_: &mut Command, _: u16) {}
