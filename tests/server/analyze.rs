//! `gomoku analyze`, run as a program.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

const DOUBLE_THREE_AT_H8: &str = "f8 a1 g8 a3 h9 a5 h10 a7";
const JUDGE: &[&str] = &["--json", "--time", "0"];

struct Run {
    succeeded: bool,
    stdout: String,
    stderr: String,
}

impl Run {
    fn answers(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
    command.arg("analyze").args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let succeeded = output.status.success();
    Run { succeeded, stdout: text(output.stdout), stderr: text(output.stderr) }
}

fn run(args: &[&str], stdin: &[u8]) -> Run {
    let mut child = start(args);
    child.stdin.take().unwrap().write_all(stdin).unwrap();
    finish(child)
}

fn answer(rule: &str, time: &str, position: &str) -> Value {
    let run = run(&["--json", "--rule", rule, "--time", time, position], b"");
    assert!(run.succeeded, "{}", run.stderr);
    serde_json::from_str(&run.stdout).unwrap()
}

#[test]
fn every_way_to_write_a_position_gives_the_same_answer() {
    let stones = r#"{"black":["h10","f8","G8","h9"],"white":["a1","a3","a5","a7"],"note":1}"#;
    let words: Vec<_> = DOUBLE_THREE_AT_H8.split(' ').collect();
    for position in [&words[..], &[DOUBLE_THREE_AT_H8], &["F8A1G8A3H9A5H10A7"], &[stones]] {
        assert_eq!(
            run(&[JUDGE, &["--rule", "renju"], position].concat(), b"").stdout,
            "{\"to_move\":\"black\",\"result\":null,\"forbidden\":[\"h8\"],\"opening\":null}\n"
        );
    }
}

#[test]
fn points_are_forbidden_only_to_black_on_move_in_live_renju() {
    for (rule, more) in [("standard", ""), ("renju", "o15"), ("renju", "pass pass")] {
        let answer = answer(rule, "0", &format!("{DOUBLE_THREE_AT_H8} {more}"));
        assert_eq!(answer["forbidden"], json!([]), "{rule} {more}");
    }
}

#[test]
fn the_rule_decides_the_result() {
    let overline = "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8";
    assert_eq!(answer("freestyle", "0", overline)["result"], "black");
    assert_eq!(answer("standard", "0", overline)["result"], Value::Null);
    assert_eq!(answer("renju", "0", overline)["result"], "white");
    assert_eq!(
        answer("renju", "100", "h8 pass pass"),
        json!({"to_move": "white", "result": "draw", "forbidden": [], "opening": null, "best": null, "line": [], "forced": null, "score": 0, "depth": 0, "nodes": 0})
    );
}

#[test]
fn the_search_finds_a_move_and_proves_what_it_can() {
    let empty = answer("freestyle", "20", "");
    assert_eq!((&empty["best"], &empty["forced"]), (&json!("h8"), &Value::Null));
    let won = answer("freestyle", "9000", "h8 a1 i8 a3 k8 a5");
    assert_eq!([&won["best"], &won["line"][0], &won["forced"]], ["j8", "j8", "win"]);
    assert_eq!(answer("freestyle", "9000", "h8 a1 i8 a3 k8 a5 j8")["forced"], "loss");
}

#[test]
fn the_board_is_drawn_for_people() {
    let expected = "   a b c d e f
 5 . . . . . . 5
 4 O O O . . . 4
 3 . . . . . . 3
 2 O X X X X * 2
 1 . . . . . . 1
   a b c d e f
Black (X) to move.
Best (*): f2
Line: f2
Score for Black (X): winning, at depth 1 after 0 positions
Black (X) has a forced win.
";
    assert_eq!(run(&["--size", "6x5", "b2 a2 c2 a4 d2 b4 e2 c4"], b"").stdout, expected);
    let renju = |more| run(&["--rule=renju", "--time=0", DOUBLE_THREE_AT_H8, more], b"").stdout;
    assert!(renju("").contains("\n 8 . . . . . X X ! . "));
    assert!(renju("").ends_with("Forbidden (!): h8\n"));
    assert!(renju("h8").ends_with("White (O) wins by Black's foul: double three.\n"));
}

#[test]
fn mistakes_are_named() {
    for (args, cause) in [
        (&["h8", "i9", "h8"][..], "move 3 (h8): h8 is taken"),
        (&["--size", "9", "e5 j5"], "move 2 (j5): j5 is off the board"),
        (&["--rule", "renju", DOUBLE_THREE_AT_H8, "h8 b1"], "move 10 (b1): the game is over"),
        (&["--rule", "renju", "--size", "19", "h8"], "renju is played on 15x15"),
        (&["--size", "21", "h8"], "from 5 to 20"),
        (&["h8 hello"], "\"hello\" is not a move"),
        (&[r#"{"black":["h8"]}"#], "missing field `white`"),
        (&[r#"{"black":["8h"],"white":[]}"#], "stone \"8h\""),
        (&[r#"{"black":[],"white":["h8"]}"#], "not 0 against 1"),
    ] {
        let run = run(args, b"");
        assert!(!run.succeeded && run.stdout.is_empty(), "{args:?}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn stdin_may_come_from_windows() {
    let run = run(JUDGE, "\u{feff}{\"black\":[\"h8\"],\"white\":[]}\r\n \r\n\r\nh8 i9".as_bytes());
    assert!(run.succeeded, "{}", run.stderr);
    let movers: Vec<_> = run.answers().iter().map(|answer| answer["to_move"].clone()).collect();
    assert_eq!(movers, ["white", "black"]);
}

#[test]
fn a_bad_line_keeps_its_place_and_the_rest_go_on() {
    let at_limit = format!("h8{}\n", " ".repeat(65_534));
    let too_long = format!("{}\n", "h8 ".repeat(30_000));
    let stdin = [&b"\nh8 h8\n\xff\nh8\ri9\n"[..], too_long.as_bytes(), at_limit.as_bytes()];
    let run = run(JUDGE, &stdin.concat());
    let answers = run.answers();
    let causes = ["line 2: move 2", "line 3: not UTF-8", "line 4: lines end", "line 5: longer"];
    for (answer, cause) in answers.iter().zip(causes) {
        assert!(answer["error"].as_str().unwrap().starts_with(cause), "{answer}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
    assert_eq!(
        answers[4..],
        [json!({"to_move": "white", "result": null, "forbidden": [], "opening": null})]
    );
    assert!(!run.succeeded);
}

#[test]
fn each_answer_comes_at_once_and_a_closed_pipe_ends_the_run_quietly() {
    let mut child = start(JUDGE);
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"h8\n").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.contains("white"));
    // Another test's child may hold the read end for an instant, so keep asking.
    while stdin.write_all(b"h8\n").is_ok() {}
    let run = finish(child);
    assert_eq!((run.succeeded, run.stderr.as_str()), (true, ""));
}

#[test]
fn threads_find_the_same_win_and_have_a_limit() {
    let answer = &run(&["--json", "--threads", "3", "--time", "60000", DOUBLE_THREE_AT_H8], b"")
        .answers()[0];
    assert_eq!(answer["forced"], "win");
    for threads in ["0", "65"] {
        let refused = run(&["--threads", threads, "h8"], b"");
        assert!(!refused.succeeded && refused.stderr.contains("1..=64"), "{}", refused.stderr);
    }
}

#[test]
fn the_best_lines_are_different_moves_in_order() {
    let answer =
        &run(&["--json", "--lines", "4", "--time", "400", "h8 a1 i8 a3 j8"], b"").answers()[0];
    let lines = answer["lines"].as_array().unwrap();
    let mut best: Vec<_> = lines.iter().map(|it| it["best"].as_str().unwrap()).collect();
    assert!(
        lines.is_sorted_by_key(|it| -it["score"].as_i64().unwrap())
            && lines[0]["line"] == answer["line"],
        "{answer}"
    );
    best.sort_unstable();
    best.dedup();
    assert_eq!(best.len(), 4, "{answer}");
}

#[test]
fn names_the_opening_and_takes_a_stated_side_to_move() {
    for position in ["h8 g8 g9 a1", r#"{"black":["i9","h8"],"white":["h9"]}"#] {
        assert_eq!(
            answer("renju", "0", position)["opening"],
            json!({ "code": "D4", "name": "Kagetsu" })
        );
    }
    let four = r#"{"black":["h8"],"white":["a1","a2","a3","a4"],"to_move":"white"}"#;
    assert_eq!(answer("freestyle", "100", four)["best"], "a5");
}
