//! The tools that make the engine's weights and the puzzles.

use std::process::Command;

fn lab(arguments: &[&str]) -> (bool, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_gomoku-lab")).args(arguments).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn every_shipped_puzzle_holds_against_every_defence() {
    let (held, said) = lab(&[
        "check-puzzles",
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../src/puzzles/puzzles.txt"),
    ]);
    assert!(held, "{said}");
}

#[test]
fn a_solution_that_needs_the_defenders_help_is_found_out() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "freestyle | 900 | h8 i8 j8 a15 | g8 l5 l6 l7 | k8 a3 l8\n").unwrap();
    let (held, said) = lab(&["check-puzzles", file.path().to_str().unwrap()]);
    assert!(!held && said.contains("line 1") && said.contains("after k8 l8"), "{said}");
}

#[test]
fn self_play_goes_on_where_it_stopped_and_can_be_fitted() {
    let dir = tempfile::tempdir().unwrap();
    let [games, weights] =
        ["games", "weights"].map(|name| dir.path().join(name).to_str().unwrap().to_owned());
    for count in [3, 8] {
        assert!(lab(&["self-play", &games, "--count", &count.to_string(), "--nodes", "300"]).0);
        assert_eq!(std::fs::read_to_string(&games).unwrap().lines().count(), count);
    }
    let (fitted, said) = lab(&["fit", &games, "--out", &weights]);
    let count = |text: &str| text.split_whitespace().count();
    assert!(fitted, "{said}");
    assert_eq!(
        count(&std::fs::read_to_string(weights).unwrap()),
        count(include_str!("../../engine/weights/gomoku.txt"))
    );
}
