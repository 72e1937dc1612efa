use std::process::ExitCode;

fn main() -> ExitCode {
    player::run::<broad_phase::Demo>("09-broad-phase")
}
