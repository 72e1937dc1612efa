use std::process::ExitCode;

fn main() -> ExitCode {
    player::run::<world::Demo>("16-world")
}
