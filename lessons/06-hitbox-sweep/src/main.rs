use std::process::ExitCode;

fn main() -> ExitCode {
    player::run::<hitbox_sweep::Demo>("06-hitbox-sweep")
}
