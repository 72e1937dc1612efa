use std::process::ExitCode;

fn main() -> ExitCode {
    player::run::<separating_axes::Demo>("08-separating-axes")
}
