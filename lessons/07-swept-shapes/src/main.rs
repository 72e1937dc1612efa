use std::process::ExitCode;

fn main() -> ExitCode {
    player::run::<swept_shapes::Demo>("07-swept-shapes")
}
