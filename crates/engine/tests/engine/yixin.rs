//! The real `pbrain-gomoku`, sent what Yixin-Board sends.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

/// As with its "unlimited time".
const START: &str = "info show_detail 1\nyxshowinfo\nSTART 15 15\nINFO max_node -1\nINFO timeout_match 100000000\n\
    INFO time_left 100000000\nINFO timeout_turn 2000000\nINFO max_depth 225\nINFO caution_factor 4\n\
    INFO thread_num 1\nINFO hash_size 4096\nINFO pondering 0\nyxquerydatabaseall\ndone";
const EVEN: &str = "7,7 6,7 6,8 8,6 5,5";

struct Board {
    engine: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Board {
    fn open() -> Board {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
        let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(engine.stdout.take().unwrap()).lines();
        let mut board = Board { engine, lines };
        board.send(START);
        assert_eq!(
            board.until("OK"),
            ["MESSAGE INFO MAX_THREAD_NUM 64", "MESSAGE INFO MAX_HASH_SIZE 18", "OK"]
        );
        board
    }

    fn send(&mut self, lines: &str) {
        writeln!(self.engine.stdin.as_ref().unwrap(), "{lines}").unwrap();
    }

    /// The side to move is the engine's.
    fn set_up(&mut self, command: &str, points: &str) {
        let points: Vec<_> = points.split_whitespace().collect();
        let stones = points
            .iter()
            .enumerate()
            .map(|(at, it)| format!("{it},{}\n", 1 + (points.len() - at) % 2));
        self.send(&format!("start 15 15\n{command}\n{}done", stones.collect::<String>()));
        assert_eq!(self.until(""), ["OK"]);
    }

    fn read(&mut self, is_last: impl Fn(&str) -> bool) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|it| is_last(it)) {
            lines.push(self.lines.next().unwrap().unwrap());
        }
        lines
    }

    fn until(&mut self, start: &str) -> Vec<String> {
        self.read(|line| line.starts_with(start))
    }

    /// The messages, and the line after them, which the window takes for a move.
    fn until_move(&mut self) -> (Vec<String>, String) {
        let mut lines = self.read(|line| !line.starts_with("MESSAGE"));
        let point = lines.pop().unwrap();
        assert!(
            point.split(',').map(str::parse::<u8>).filter(Result::is_ok).count() == 2,
            "{point}"
        );
        (lines, point)
    }
}

fn after<'a>(lines: &'a [String], start: &str) -> Vec<&'a str> {
    lines.iter().filter_map(|line| line.strip_prefix(start)).collect()
}

#[test]
fn black_s_fouls_are_listed_whoever_has_black() {
    let mut board = Board::open();
    board.send("INFO rule 2");
    let double_three = "3,5 0,0 3,6 0,14 4,7 14,0 5,7";
    board.set_up("yxboard", &format!("{double_three} 14,14"));
    board.send("yxshowforbid");
    assert_eq!(board.until(""), ["FORBID 0307."]);

    board.send("INFO max_depth 1");
    board.set_up("yxboard", "7,7");
    board.send("yxshowforbid\nINFO rule 0");
    assert_eq!(board.until(""), ["FORBID ."]);

    // The engine is White, and has to block a four.
    board.send("INFO rule 2");
    board.set_up("board", &format!("{double_three} 10,0 10,1 14,14 10,2 12,14 10,3 0,12 10,4"));
    assert_eq!(board.until_move().1, "10,5");
    board.send("yxshowforbid");
    assert_eq!(board.until(""), ["FORBID 0307."]);
}

#[test]
fn a_search_with_no_end_shows_its_progress_until_it_is_stopped() {
    let mut board = Board::open();
    board.set_up("board", EVEN);
    let mut lines = board.until("MESSAGE REALTIME POS");
    board.send("yxstop\nyxquerydatabaseall\n7,7\ndone");
    lines.extend(board.until_move().0);
    for kind in ["BEST", "PV", "VAL", "REFRESH"] {
        assert!(
            after(&lines, &format!("MESSAGE REALTIME {kind}")).len() > 3,
            "{kind} in {lines:?}"
        );
    }

    // A stop holds for no later search.
    board.send("yxstop\nINFO max_depth 5");
    board.set_up("board", EVEN);
    let (lines, point) = board.until_move();
    assert!(lines.last().unwrap().starts_with("MESSAGE depth 5 "), "{lines:?}");
    assert_eq!(after(&lines, "MESSAGE REALTIME BEST ").last(), Some(&&*point));
    let (row, column) = point.split_once(',').unwrap();
    let label = format!(
        "{}{}",
        char::from(b'A' + column.parse::<u8>().unwrap()),
        15 - row.parse::<u8>().unwrap()
    );
    assert_eq!(
        after(&lines, "MESSAGE REALTIME PV ").last().unwrap().split(' ').next(),
        Some(&*label)
    );
}

#[test]
fn the_best_moves_are_ranked_and_those_that_lose_are_marked() {
    let mut board = Board::open();
    board.send("INFO max_depth 12");
    // White must stop a three at one of its ends, and is lost even so.
    board.set_up("yxboard", "7,7 0,0 7,8 0,14 7,9");
    board.send("yxnbest 2");
    let (lines, point) = board.until_move();
    assert!(["7,6", "7,10"].contains(&&*point), "{point}");
    let first_point = |rank| {
        after(&lines, &format!("MESSAGE ({rank}) ")).last().unwrap().split(' ').nth(5).unwrap()
    };
    let mut ends = [first_point(1), first_point(2)];
    ends.sort_unstable();
    assert_eq!(ends, ["G8", "K8"]);
    assert!(after(&lines, "MESSAGE REALTIME LOSE ").contains(&&*point), "{lines:?}");
}

#[test]
fn asking_twice_ranks_the_same_position() {
    let mut board = Board::open();
    board.send("INFO max_depth 4");
    // White has one way to stop the four.
    board.set_up("yxboard", "7,7 7,6 7,8 0,14 7,9 0,0 7,10");
    for _ in 0..2 {
        board.send("yxnbest 1");
        assert_eq!(board.until_move().1, "7,11");
    }
}

#[test]
fn a_stop_that_comes_before_the_search_begins_still_gets_a_move() {
    let mut board = Board::open();
    board.set_up("yxboard", EVEN);
    board.send("yxnbest 400\nyxstop");
    assert!(!EVEN.split(' ').any({
        let point = board.until_move().1;
        move |taken| taken == point
    }));
}

#[test]
fn a_new_game_ends_a_search_and_so_does_quitting() {
    let mut board = Board::open();
    board.set_up("board", EVEN);
    board.until("MESSAGE REALTIME BEST");
    board.send("start 15 15");
    board.until_move();
    assert_eq!(board.until(""), ["OK"]);

    board.set_up("board", EVEN);
    board.until("MESSAGE REALTIME BEST");
    board.send("end");
    board.until_move();
    assert!(board.engine.wait().unwrap().success());
}

#[test]
fn swap2_is_opened_and_answered() {
    let mut board = Board::open();
    board.send("INFO max_node 50000\nyxswap2step1");
    assert_eq!(board.until("MESSAGE SWAP2 MOVE3").len(), 3);
    for (step, points, answer) in [
        (2, "7,7 0,0 7,8", "SWAP1 YES"),
        (2, "0,0 7,7 14,14", "SWAP1 NO"),
        (3, "7,7 0,0 7,8 14,0 8,8", "SWAP2 YES"),
        (3, "0,0 7,7 14,14 7,8 0,14", "SWAP2 NO"),
    ] {
        board.set_up("yxboard", points);
        board.send(&format!("yxswap2step{step}"));
        assert_eq!(board.until(""), [format!("MESSAGE SWAP2 {answer}")]);
    }
}
