//! Lesson 16's game, which is given its map on the command line.

use std::process::{Command, Output};

fn play(layers: &[&str]) -> Output {
    let map = concat!(env!("CARGO_MANIFEST_DIR"), "/../../lessons/16-world/level.tmx");
    Command::new(env!("CARGO_BIN_EXE_coins")).arg(map).args(layers).output().unwrap()
}

#[test]
fn all_seven_coins_can_be_collected() {
    let output = play(&[]);
    assert!(
        output.stdout.starts_with(b"coins is won"),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn a_wrong_layer_is_answered_with_the_right_ones() {
    let output = play(&["Ground"]);
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && said.contains(r#"["ground", "platforms", "things"]"#),
        "{said}"
    );
}
