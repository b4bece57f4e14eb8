//! The tools that make the engine's weights and the puzzles.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

fn lab(arguments: &[&str]) -> (bool, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_gomoku-lab")).args(arguments).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_sample_of_the_shipped_puzzles_holds_against_every_defence() {
    let (held, said) = lab(&[
        "check-puzzles",
        "--every=13",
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
fn a_defence_that_is_not_the_only_one_is_found_out() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "freestyle | 900 | a1 a3 a15 | h8 i8 j8 | g8\n").unwrap();
    let (held, said) = lab(&["check-puzzles", file.path().to_str().unwrap()]);
    assert!(!held && said.contains("line 1"), "{said}");
}

/// Runs a command line in a folder, with little thought for each move.
fn lab_in(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-lab"));
    command.args(line.split(' ')).current_dir(folder);
    if !line.starts_with("train") {
        command.args(["--nodes", "150"]);
    }
    command
}

#[track_caller]
fn says(folder: &Path, line: &str, succeeds: bool) -> String {
    let output = lab_in(folder, line).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.success(), succeeds, "{said}");
    said
}

fn files(folder: &Path) -> Vec<(std::ffi::OsString, Vec<u8>)> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut files: Vec<_> =
        entries.map(|it| (it.file_name(), fs::read(it.path()).unwrap())).collect();
    files.sort();
    files
}

#[test]
fn a_pipeline_that_is_killed_ends_with_the_same_files_as_one_that_is_not() {
    let dir = tempfile::tempdir().unwrap();
    let learn =
        |folder: &str| format!("learn {folder} --rule renju --games 24 --epochs 2 --pairs 20");
    let said = says(dir.path(), &(learn("whole") + " --threads 1"), true);
    assert!(said.contains("white to move, epoch 2 of 2") && said.contains("SPRT"), "{said}");

    for sign in ["1-games.txt", "1-weights.bin.black-1-of-2", "1-gate.txt"] {
        let mut run = lab_in(dir.path(), &learn("cut")).stdout(Stdio::null()).spawn().unwrap();
        let has_begun =
            || fs::metadata(dir.path().join("cut").join(sign)).is_ok_and(|it| it.len() > 0);
        while !has_begun() && run.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        run.kill().and_then(|()| run.wait()).unwrap();
    }
    says(dir.path(), &learn("cut"), true);
    assert!(files(&dir.path().join("whole")) == files(&dir.path().join("cut")));
    assert!(
        says(dir.path(), "learn cut", false)
            .contains("begun with --rule renju, not --rule freestyle")
    );
}

#[test]
fn half_a_line_is_made_again() {
    let dir = tempfile::tempdir().unwrap();
    says(dir.path(), "self-play games --count 4", true);
    let (path, whole) = (dir.path().join("games"), fs::read(dir.path().join("games")).unwrap());
    fs::write(&path, &whole[..whole.len() - 10]).unwrap();
    says(dir.path(), "self-play games --count 4", true);
    assert_eq!(fs::read(path).unwrap(), whole);
}

#[test]
fn the_gate_passes_only_the_stronger_weights() {
    let dir = tempfile::tempdir().unwrap();
    let own = include_bytes!("../../../engine/weights/gomoku.bin");
    fs::write(dir.path().join("own"), own).unwrap();
    fs::write(dir.path().join("blank"), vec![0; own.len()]).unwrap();
    fs::write(dir.path().join("short"), &own[1..]).unwrap();
    says(dir.path(), "openings starts --count 16", true);
    let gate = |new: &str, old: &str, passes| {
        let line =
            format!("gate {new} --against {old} --record {new}-{old} --openings starts --pairs 80");
        says(dir.path(), &line, passes)
    };
    assert!(gate("own", "blank", true).contains("H1 accepted"));
    assert!(gate("blank", "own", false).contains("H0 accepted"));
    assert!(gate("short", "own", false).contains("short has the wrong length"));
    fs::write(dir.path().join("renju"), own.repeat(2)).unwrap();
    assert!(gate("renju", "own", false).contains("under --rule freestyle"));

    let borrowed = "gate blank --against blank --record own-blank --openings starts";
    assert!(says(dir.path(), borrowed, false).contains("own-blank was begun with new weights"));
    fs::write(dir.path().join("one"), "h8 i9 j12").unwrap();
    let said = says(dir.path(), "gate own --against blank --record few --openings one", false);
    assert!(said.contains("ran out after 8 pairs"), "{said}");
}

#[test]
fn a_file_of_another_kind_is_left_alone() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("notes"), "h8 i9\nh8 h9 j10").unwrap();
    says(dir.path(), "openings starts --count 2", true);
    says(dir.path(), "self-play games --count 2", true);
    let before = files(dir.path());
    for (line, cause) in [
        ("openings notes --count 2", "notes.recipe does not say how it was made"),
        ("self-play starts --count 3", "begun with the command openings"),
        ("tune --record games --openings starts", "begun with the command self-play"),
        ("train games --out games", "--out may replace only weights"),
        ("train games --out nowhere/weights", "cannot write nowhere"),
    ] {
        let said = says(dir.path(), line, false);
        assert!(said.contains(cause) && !said.contains("epoch"), "{said}");
        assert!(files(dir.path()) == before, "{line}");
    }
}

#[test]
fn training_goes_on_only_from_its_own_checkpoints() {
    let dir = tempfile::tempdir().unwrap();
    let own = include_bytes!("../../../engine/weights/gomoku.bin");
    fs::write(dir.path().join("own"), own).unwrap();
    says(dir.path(), "self-play games --count 6", true);
    let train = |rest| format!("train games --epochs 2 --rate 0.1 {rest}");
    // A folder where the second checkpoint is written stops the run there.
    let obstacle = dir.path().join("new.both-2-of-2.partial");
    fs::create_dir(&obstacle).unwrap();
    let said = says(dir.path(), &train("--from own --out new"), false);
    assert!(said.contains("epoch 1 of 2") && said.contains("cannot write"), "{said}");
    fs::remove_dir(obstacle).unwrap();
    let said = says(dir.path(), &train("--out new"), false);
    assert!(said.contains("new was begun with weights"), "{said}");
    says(dir.path(), &train("--from own --out new"), true);
    says(dir.path(), &train("--from own --out whole"), true);
    let [resumed, whole] = ["new", "whole"].map(|name| fs::read(dir.path().join(name)).unwrap());
    assert!(resumed == whole && resumed != own);
}

#[test]
fn tuning_goes_on_from_its_games() {
    let dir = tempfile::tempdir().unwrap();
    says(dir.path(), "openings starts --count 8", true);
    let tune = |record, pairs| {
        says(dir.path(), &format!("tune --record {record} --openings starts --pairs {pairs}"), true)
    };
    let (halfway, resumed) = (tune("cut", 7), tune("cut", 20));
    assert!(resumed.contains("futility: ") && halfway != resumed, "{resumed}");
    assert_eq!(resumed, tune("whole", 20));
}

#[test]
fn a_bad_game_is_named() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("games"), "\u{feff}h8 i9\r\nh8 h8:i9:3").unwrap();
    let said = says(dir.path(), "train games --out weights", false);
    assert!(said.contains("games, line 2") && said.contains("h8 is taken"), "{said}");
}
