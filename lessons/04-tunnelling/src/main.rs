use std::process::ExitCode;

fn main() -> ExitCode {
    player::run::<tunnelling::Demo>("04-tunnelling")
}
