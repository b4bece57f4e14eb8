use gomoku_rules::{Color, Outcome, Reason, Rule, record::Format};

use super::{assert_reads, assert_refused, only, reading};

const FIVE: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
const OVERLINE: &str = "h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8";
const DOUBLE_THREE: &str = "f8 a1 g8 a3 h9 a5 h10 a7 h8";

/// The moves as SGF with these properties and no result of its own.
fn sgf(properties: &str, moves: &str) -> String {
    let written = reading(moves).records[0].write(Format::Sgf).unwrap();
    format!("(;{properties}{}", &written[written.find('\n').unwrap()..])
}

#[test]
fn an_illegal_last_move_is_left_out_with_a_warning() {
    for (file, warning) in [
        ("h8\ni9\nh8", "line 3: move 3: h8 is taken"),
        ("h8\ni9\nz3", "line 3: move 3: z3 is off the 15x15 board"),
        ("(;B[hh];W[ig]\n;B[hh])", "line 2: move 3: h8 is taken"),
        ("(;B[hh];W[ig]\n;B[hp])", "line 2: move 3: \"hp\" is off"),
        (
            "Piskvorky 15x15, 0:0, 0\n8,8\n9,7\n0,-2147483648\n-1",
            "line 4: move 3: 0,-2147483648 is off",
        ),
    ] {
        assert_reads(file, &["h8 i9"], &[warning]);
    }
    assert_reads(&format!("{FIVE} a9"), &[FIVE], &["line 1: move 10: a9 comes after the end"]);
}

#[test]
fn any_other_illegal_move_is_an_error() {
    assert_refused("h8\ni9\nh8\nj10", 3, "move 3: h8 is taken");
    assert_refused("\nz99", 2, "off the 15x15 board");
    assert_refused("h8 pass pass i9 j10", 1, "move 4: i9 comes after the end");
    let played_on = sgf("RU[Freestyle]", &format!("{OVERLINE} o1 o3"));
    assert_refused(played_on, 2, "move 12: o1 comes after the end");
}

#[test]
fn with_no_stated_rule_the_moves_choose_one() {
    let game = only(OVERLINE).to_game();
    assert_eq!(game.outcome(), Some(Outcome::win(Color::Black, Reason::Five)));
    let game = only(format!("{OVERLINE} o1")).to_game();
    assert_eq!((game.variant().rule(), game.moves().count()), (Rule::Standard, 12));
    let six = format!("{FIVE} g8 m8");
    assert_reads(&six, &[&six], &["line 1: play goes on after a five"]);
}

#[test]
fn a_foul_loses_unless_play_went_on() {
    let lost = only(sgf("RU[Renju]", DOUBLE_THREE)).to_game();
    assert_eq!(lost.outcome(), Some(Outcome::win(Color::White, Reason::Foul)));
    for foul in [DOUBLE_THREE, OVERLINE] {
        let moves = format!("{foul} o1 o3");
        let file = sgf("RU[Renju]", &moves);
        assert_reads(&file, &[&moves], &["line 2: play goes on after a foul"]);
        assert!(reading(file).records[0].write(Format::Sgf).unwrap().contains("RU[Renju]"));
    }
}

#[test]
fn the_board_outranks_the_stated_result() {
    let file = sgf("RE[W+R]", FIVE);
    assert_reads(&file, &[FIVE], &["line 1: the stated result"]);
    let outcome = reading(file).records[0].to_game().outcome();
    assert_eq!(outcome, Some(Outcome::win(Color::Black, Reason::Five)));
}
