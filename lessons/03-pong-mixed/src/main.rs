use std::process::ExitCode;

fn main() -> ExitCode {
    player::run::<pong_mixed::Demo>("03-pong-mixed")
}
