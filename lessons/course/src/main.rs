use std::process::ExitCode;

fn main() -> ExitCode {
    player::run_course("first-contact", course::LESSONS)
}
