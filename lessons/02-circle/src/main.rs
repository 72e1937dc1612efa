use std::process::ExitCode;

fn main() -> ExitCode {
    player::run::<circle::Demo>("02-circle")
}
