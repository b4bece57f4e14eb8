//! Engines that misbehave.

use std::{
    path::Path,
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, kill_process};

use super::mock::{Finished, Match, ROW, SCATTER, engine};

const WAIT_LIMIT: Duration = Duration::from_secs(30);

/// The first engine wins both games, unless its overrides lose them.
fn with_overrides(overrides: &str) -> Match {
    Match::new(&engine(ROW, overrides), &engine(SCATTER, ""), "h8")
}

#[test]
fn each_fault_loses_and_is_counted_apart() {
    for (behaviour, count, reason) in [
        ("echo 7,7", "Illegal moves 2 0", "h8 is taken"),
        ("echo 15,0", "Illegal moves 2 0", "p15 is off the board"),
        ("echo -1,-1", "Illegal moves 2 0", "-1,-1 is off the board"),
        ("echo ERROR no", "Errors 2 0", "ERROR no"),
        ("exit 1", "Crashes 2 0", "it exited"),
    ] {
        let finished = with_overrides(&format!("DONE) {behaviour} ;;")).run("");
        finished.reports(&["0 won, 0 drawn, 2 lost", count, reason, "Missed starts 0 0"]);
    }
}

#[test]
fn a_stall_loses_however_much_the_engine_says() {
    let mock = Match::new(&engine("", "DONE) yes MESSAGE ;;"), &engine(SCATTER, ""), "h8");
    mock.run("--first-ms 0 --second-ms 30000 --grace-ms 50").reports(&["2 lost", "Stalls 2 0"]);
}

#[test]
fn a_foul_loses() {
    let double_three = engine("7,7", "");
    let mock = Match::new(&double_three, &double_three, "f8 a1 g8 a3 h9 a5 h10 a7");
    mock.run("--rule renju").reports(&["1 won, 0 drawn, 1 lost", "Fouls 1 1", "Illegal moves 0 0"]);
}

#[test]
fn a_missed_start_is_nobodys_win() {
    let silent_once = r#"START*) if [ -e once ]; then set -- MOVES; echo OK; else : >once; fi ;;"#;
    let mock = with_overrides(&silent_once.replace("MOVES", ROW));
    mock.run("--start-ms 2000").reports(&["2 won, 0 drawn, 0 lost", "Missed starts 1 0"]);
}

#[test]
fn an_engine_without_restart_is_launched_again() {
    let mock = with_overrides("RESTART) echo UNKNOWN ;;");
    mock.run("").reports(&["2 won", "Missed starts 0 0"]);
    assert!(mock.file("first one.log").contains("RESTART\nEND\nSTART 15"));
}

#[test]
fn an_engine_that_never_starts_ends_the_match() {
    let mock = with_overrides("START*) echo ERROR unsupported size ;;");
    mock.run("").fails_with("failed START 3 times: it said \"ERROR unsupported size\"");
    assert_eq!(mock.file("record").lines().count(), 1);
}

#[test]
fn an_interrupted_match_reports_and_leaves_no_engine_behind() {
    // Only the third game opens on n2.
    let hangs = engine(ROW, "13,13,*) echo yes >hung; sleep 60 ;;");
    let mock = Match::new(&hangs, &engine(SCATTER, ""), "h8\nn2");
    let mut command = mock.command("--grace-ms 600000");
    let runner = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let deadline = Instant::now() + WAIT_LIMIT;
    // The pair before must have been counted too.
    while (mock.file("hung").is_empty() || mock.file("record").lines().count() < 3)
        && Instant::now() < deadline
    {
        thread::sleep(Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&runner), Signal::INT).unwrap();
    // The engine's own child holds the same standard error, so this also waits for its end.
    let finished = Finished::from(runner.wait_with_output().unwrap());
    finished.fails_with("interrupted after 2 games");
    finished.fails_with("2 won, 0 drawn, 0 lost");
    for pid in (mock.file("first one.pids") + &mock.file("second.pids")).lines() {
        assert!(!Path::new("/proc").join(pid).exists());
    }
}
