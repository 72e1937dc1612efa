use std::process::ExitCode;

fn main() -> ExitCode {
    player::run::<aabb::Demo>("01-aabb")
}
