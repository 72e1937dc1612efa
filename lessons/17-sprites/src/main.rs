use std::process::ExitCode;

fn main() -> ExitCode {
    player::run::<sprites::Demo>("17-sprites")
}
