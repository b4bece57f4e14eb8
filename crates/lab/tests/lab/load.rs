//! Every scenario of the load generator, small and quick, against the real server.

use std::{path::Path, process::Command};

const LAB: &str = env!("CARGO_BIN_EXE_gomoku-lab");

fn load(scenario: &str) -> String {
    assert!(
        Path::new(LAB).with_file_name("gomoku").exists(),
        "test with --workspace, which builds the server"
    );
    let output = Command::new(LAB)
        .args("load --seconds 2 --move-ms 40".split(' '))
        .args(scenario.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn line<'a>(report: &'a str, label: &str) -> &'a str {
    report.lines().find_map(|line| line.trim().strip_prefix(label)).expect(label).trim()
}

fn samples(report: &str, label: &str) -> u32 {
    line(report, label).rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_reference_load_plays_games_and_draws_them() {
    let folder = tempfile::tempdir().unwrap();
    let plot = folder.path().join("plot.svg");
    let report =
        load(&format!("reference --connections 20 --computer-games 1 --plot {}", plot.display()));
    assert!(
        samples(&report, "Enter to the opponent's screen") > 0
            && samples(&report, "A key to its echo") > 0,
        "{report}"
    );
    assert!(std::fs::read_to_string(plot).unwrap().contains("<polyline"));
}

#[test]
fn an_echo_is_an_arrow_s_three_bytes() {
    let report = load("frames --connections 10 --logins 3");
    assert!(line(&report, "The floor's echo").contains("and 3 bytes"), "{report}");
    assert_eq!(samples(&report, "Gomoku"), 3);
}

#[test]
fn coming_and_going_leaves_no_task_or_descriptor() {
    let report = load("soak --connections 20");
    for label in ["Tasks before and after", "Descriptors before and after"] {
        let (before, after) = line(&report, label).split_once(" and ").unwrap();
        // The first count may include what start-up has not yet closed.
        assert!(after.parse::<u32>().unwrap() <= before.parse().unwrap(), "{report}");
    }
    assert!(line(&report, "Visits to studies").parse::<u32>().unwrap() > 0, "{report}");
}

#[test]
fn a_cluster_s_lobby_takes_moves_and_rematches() {
    let report = load("lobby --games 20");
    assert!(samples(&report, "A move to its answer") > 0, "{report}");
}

#[test]
fn streams_that_read_nothing_are_measured() {
    let report = load("unread --streams 3 --rooms 5");
    assert!(line(&report, "Most memory added, in MiB").parse::<f64>().unwrap() > 0.0, "{report}");
}
