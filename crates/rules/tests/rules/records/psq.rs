use gomoku_rules::{Outcome, Reason, record::Format};

use super::{assert_reads, assert_refused, only};

const START: &str = "Piskvorky 9x13, 11:11, 0\n1,1,0\n9,13\n";

#[test]
fn the_trailer_is_never_a_move() {
    for trailer in ["", "-1", "one\ntwo", "one\ntwo\n0", "7\n8\n-1", "one\ntwo\n-1\n2,2024"] {
        assert_reads(&format!("{START}{trailer}"), &["a13 i1"], &[]);
    }
    assert_reads(&format!("{START}-1\n{START}"), &["a13 i1", "a13 i1"], &[]);
}

#[test]
fn names_follow_the_seat_that_moved_first() {
    for (seat, black) in [(0, "one"), (1, "two")] {
        let record = only(format!("Piskvorky 15x15, 1:1, {seat}\n8,8,0\none\ntwo\n0"));
        assert_eq!(record.names.black.as_deref(), Some(black));
    }
}

#[test]
fn of_gomocup_results_only_a_draw_is_certain() {
    let outcome = |code| only(format!("{START}a\nb\n-1\n{code},Fast")).to_game().outcome();
    assert_eq!([0, 1, 2].map(outcome), [Some(Outcome::draw(Reason::Agreement)), None, None]);
}

#[test]
fn a_damaged_move_never_ends_the_game_quietly() {
    for rest in [
        "5,",
        "5",
        "5,x,0\n6,6,0\n-1",
        "oops\n6,6,0\n-1",
        "5;5;0\n6;6;0",
        "5 5 0\n6 6 0",
        "a\nb\n-1\n6,6,0\n7,7,0",
    ] {
        assert_refused(format!("{START}{rest}"), 4, "neither a move");
    }
    assert_refused("\nPiskvorky 30x30, 0:0, 0", 2, "from 5 to 20");
}

#[test]
fn names_stay_on_their_lines() {
    let mut record = only("h8");
    record.names.black = Some("1,1,0".into());
    record.names.white = Some("a\n2,2,0\x1b".into());
    let written = record.write(Format::Psq).unwrap();
    assert_eq!(written, "Piskvorky 15x15, 0:0, 0\n8,8,0\n_1,1,0\na 2,2,0\n-1\n");
}
