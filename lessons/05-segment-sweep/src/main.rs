use std::process::ExitCode;

fn main() -> ExitCode {
    player::run::<segment_sweep::Demo>("05-segment-sweep")
}
