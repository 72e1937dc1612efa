use std::process::ExitCode;

fn main() -> ExitCode {
    player::run::<paint_maze::Demo>("10-paint-maze")
}
