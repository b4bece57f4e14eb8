//! `gomoku-lab match`, run between mock engines.

mod faults;
mod mock;

use mock::{Match, ROW, SCATTER, engine};

#[test]
fn plays_an_opening_with_both_colours_then_mirrored() {
    let mock = Match::new(&engine(ROW, ""), &engine(SCATTER, ""), "h8 g9");
    mock.run("--games 4 --concurrency 2").reports(&[
        "4: 4 won, 0 drawn, 0 lost",
        "[0, 0, 0, 0, 2]",
        "2/4 games: +2 =0 -0",
    ]);
    assert_eq!(
        mock.file("record").lines().skip(1).take(3).collect::<Vec<_>>(),
        [
            "1\tfirst\tfirst\tfive\th8 g9 a15 a1 b15 c1 c15 e1 d15 g1 e15",
            "2\tsecond\tfirst\tfive\th8 g9 a1 a15 c1 b15 e1 c15 g1 d15 i1 e15",
            "3\tfirst\tfirst\tfive\th8 i9 a15 a1 b15 c1 c15 e1 d15 g1 e15",
        ]
    );
}

#[test]
fn speaks_the_protocol() {
    let mock = Match::new(&engine(ROW, ""), &engine(SCATTER, ""), "h8 g9");
    mock.run("--rule standard --draw-after 5 --first-ms 70 --first-nodes 900 --first-info a=b=c")
        .reports(&["0 won, 2 drawn, 0 lost", "Elo +0.0"]);
    let info = "INFO rule 1|INFO timeout_match 0|INFO time_left 2147483647|\
                INFO timeout_turn 70|INFO max_node 900|INFO a b=c";
    assert_eq!(
        mock.file("first one.log").replace('\n', "|"),
        format!(
            "START 15|{info}|BOARD|7,7,1|6,6,2|DONE|TURN 0,14|\
             RESTART|{info}|BOARD|7,7,2|6,6,1|0,14,2|DONE|END|"
        )
    );
    assert!(mock.file("second.log").contains("INFO timeout_turn 100\nBOARD"));
}

#[test]
fn a_full_board_draws() {
    let opening = "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5";
    let mock = Match::new(&engine("4,0", ""), &engine("4,0", ""), opening);
    mock.run("--size 5").reports(&["0 won, 2 drawn, 0 lost"]);
    assert!(mock.file("record").contains("draw\tfull board"));
}

#[test]
fn a_suggested_move_is_confirmed() {
    let overrides = r#"DONE | TURN*) echo "SUGGEST $1"; shift ;; PLAY*) echo "${line#PLAY }" ;;"#;
    Match::new(&engine(ROW, overrides), &engine(SCATTER, ""), "h8").run("").reports(&["2 won"]);
}

#[test]
fn the_sequential_test_stops_early() {
    let (strong, weak) = (engine(ROW, ""), engine(SCATTER, ""));
    let flags = "--games 1000 --concurrency 2 --sprt 0,100";
    Match::new(&strong, &weak, "h8").run(flags).reports(&["Games 24:", "H1 accepted", "repeat"]);
    Match::new(&weak, &strong, "h8").run(flags).reports(&["Games 18:", "H0 accepted"]);
    Match::new(&weak, &strong, "h8").run("--sprt -5,5").reports(&["undecided"]);
}

#[test]
fn refuses_what_makes_no_match() {
    let mock = Match::new("", "", "h8\np1");
    mock.run("").fails_with("line 2: p1 is off the board");
    mock.run("--games 3").fails_with("an even number");
    mock.run("--rule renju --size 20").fails_with("renju is played on 15x15");
    mock.run("--first-info depth").fails_with("a key and a value");
}
