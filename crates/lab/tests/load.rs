//! The load generator, run against its own echo server.

#![cfg(target_os = "linux")]

use std::process::Command;

#[test]
fn measures_the_echo_server() {
    let output = Command::new(env!("CARGO_BIN_EXE_gomoku-lab"))
        .args("load --floor-only --connections 40 --idle-seconds 1 --quiet-ms 50".split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let table = String::from_utf8(output.stdout).unwrap();
    let figure = |label: &str| -> f64 {
        let row = table.lines().find(|row| row.contains(label)).unwrap();
        row.split('|').nth(2).unwrap().trim().parse().unwrap()
    };
    assert!((10.0..1000.0).contains(&figure("Memory a connection")), "{table}");
    assert_eq!(figure("Output in 1 s idle"), 0.0);
    // An arrow key is three bytes, and comes straight back.
    assert_eq!((figure("Mean cursor move"), figure("Largest cursor move")), (3.0, 3.0));
}
