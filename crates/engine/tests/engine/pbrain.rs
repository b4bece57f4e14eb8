//! The real `pbrain-gomoku`, as a manager would use it.

use std::{
    io::Write,
    process::{Command, Stdio},
};

/// The replies, without the messages.
fn replies(input: &str) -> Vec<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(format!("INFO max_node 5000\r\n{input}").as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().filter(|line| !line.starts_with("MESSAGE")).map(str::to_owned).collect()
}

#[test]
fn a_game_is_begun_continued_taken_back_and_restarted() {
    let replies = replies(
        "ABOUT\nSTART 20\r\n\nBEGIN\nTURN 0,0\nTAKEBACK 0,0\nturn 0, 0\nRESTART\nRECTSTART 9,5\nBEGIN\nEND\nBEGIN\n",
    );
    assert!(replies[0].starts_with(r#"name="gomoku""#));
    assert_eq!(
        [&replies[1], &replies[4], &replies[6], &replies[7], &replies[8]],
        ["OK", "OK", "OK", "OK", "4,2"]
    );
    assert!(replies.len() == 9 && !replies.concat().contains("ERROR"), "{replies:?}");
}

#[test]
fn the_rule_decides_whether_an_overline_is_played() {
    let board =
        "BOARD\n2,0,1\n1,0,2\n3,0,1\n0,5,2\n4,0,1\n0,9,2\n6,0,1\n9,9,2\n7,0,1\n14,3,2\nDONE\n";
    let plays_it = |rule| replies(&format!("START 15\nINFO rule {rule}\n{board}"))[1] == "5,0";
    assert_eq!([0, 1, 4].map(plays_it), [true, false, false]);
}

#[test]
fn swap2_is_opened_and_answered() {
    let answer = |stones| replies(&format!("START 15\nSWAP2BOARD\n{stones}DONE\n")).remove(1);
    assert_eq!(answer("").split(' ').count(), 3);
    assert_eq!(answer("7,7\n0,0\n7,8\n"), "SWAP");
    assert_eq!(answer("7,7\n0,0\n7,8\n14,0\n8,8\n"), "SWAP");
    for stones in ["0,0\n7,7\n14,14\n", "0,0\n7,7\n14,14\n7,8\n0,14\n"] {
        assert_eq!(answer(stones).split([' ', ',']).count(), 2, "{stones}");
    }
}

#[test]
fn bad_input_is_named_and_the_engine_goes_on() {
    for (input, cause) in [
        ("BEGIN", "ERROR START must come first"),
        ("START 21", "ERROR"),
        ("START 15\nTURN 15,0", "not a point"),
        ("START 15\nBEGIN\nTURN 7,7", "7,7 is taken"),
        ("START 15\nBOARD\n1,1,3\n2,2,1\nDONE", "needs an owner"),
        ("START 15\nINFO timeout_turn soon\nBEGIN", "timeout_turn must be a number"),
        ("START 15\nINFO rule 8\nBEGIN", "rule 8 is not supported"),
        ("START 15\nINFO thread_num 65\nBEGIN", "thread_num may be 64 at most"),
        ("START 15\nYXBLOCK\n7,7\nDONE", "UNKNOWN"),
        ("START 15\nYXNBEST some", "needs a number"),
        ("START 15\nINFO max_depth deep\nBEGIN", "max_depth must be a number"),
        (&"x".repeat(10_000), "4096 bytes"),
    ] {
        let replies = replies(&format!("{input}\nSTART 15\n"));
        assert!(
            matches!(&replies[..], [.., error, ok] if error.contains(cause) && ok == "OK"),
            "{replies:?}"
        );
    }
}

#[test]
fn threads_are_set_by_a_flag_or_by_info() {
    let block = "START 15\nINFO thread_num 3\nBOARD\n0,0,2\n7,7,1\n1,0,2\n9,9,1\n2,0,2\n3,9,1\n3,0,2\nDONE\n";
    assert_eq!(replies(block), ["OK", "4,0"]);
    for (flags, accepted) in [
        ("--threads 2", true),
        ("--threads=64 --level 3", true),
        ("--threads 0", false),
        ("--threads 65", false),
        ("--level 3 --threads", false),
    ] {
        let output = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"))
            .args(flags.split(' '))
            .output()
            .unwrap();
        assert_eq!(output.status.success(), accepted, "{flags}");
    }
}
