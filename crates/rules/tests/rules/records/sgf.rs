use gomoku_rules::{
    Action, Color, Game, Opening, Outcome, Reason, Rule, Size, Variant,
    record::{self, Format, Record},
};

use super::{assert_reads, assert_refused, only};

#[test]
fn reads_the_habits_of_real_programs() {
    for file in [
        " (\n;GM[1]SZ[15];B[hh];W[ig];)",
        "(;GM[5]5A[aa]LB[hh:a][ig:b];B [hh]C[a \\] ;W[aa\\] (\\\\];W[ig])",
        "(;gm[4];b[HH];White[ig])",
        "(;AB[]PL[B](;B[hh](;W[ig])))",
    ] {
        assert_reads(file, &["h8 i9"], &[]);
    }
    assert_reads("(;B[hh](;W[ig])\n(;W[aa];B[bb]))", &["h8 i9"], &[]);
    assert_reads("(;RU[Japanese];B[hh])", &["h8"], &["line 1: the rule \"Japanese\""]);
}

#[test]
fn the_default_board_follows_the_game_number() {
    assert_reads("(;GM[1];B[jj];W[ss];B[tt])", &["j10 s1 pass"], &[]);
    for properties in ["", "GM[4]", "GM[5]", "GM[1]SZ[15]"] {
        assert_reads(&format!("(;{properties};B[hh])"), &["h8"], &[]);
    }
    let given = record::read_with_size(b"(;GM[1];B[hh])", Size::STANDARD).unwrap();
    assert_eq!(given.records[0].to_game().variant().size(), Size::STANDARD);
}

#[test]
fn tt_is_a_pass_unless_it_is_a_point() {
    assert_reads("(;SZ[19];B[tt];W[aa];B[])(;SZ[20];B[tt])", &["pass a19 pass", "t1"], &[]);
}

#[test]
fn reads_results() {
    for (result, outcome) in [
        ("B+Resign", Some(Outcome::win(Color::Black, Reason::Resignation))),
        ("w+t", Some(Outcome::win(Color::White, Reason::Timeout))),
        ("B+DRAW", Some(Outcome::draw(Reason::Agreement))),
        ("Void", None),
    ] {
        assert_eq!(only(format!("(;RE[{result}])")).to_game().outcome(), outcome);
    }
    assert!(only("(;RE[B+1])").write(Format::Sgf).unwrap().contains("RE[B+]"));
}

#[test]
fn the_date_is_the_first_day_of_play() {
    for (date, day) in [
        ("1996-05-06", "1996-05-06"),
        ("1996-05-06,07,08", "1996-05-06"),
        ("1996-05-31,06-01", "1996-05-31"),
        ("1996-12-27,28,1997-01-03,04", "1996-12-27"),
        ("1996-05-06,1996-07", "1996-05-06"),
        ("2024.02.29 05:22:23", "2024-02-29"),
        ("2024-03-01T10:00", "2024-03-01"),
        ("Played on 2024/3/1", "2024-03-01"),
        ("2024, 3, 1", "2024-03-01"),
        ("2024 3 1", "2024-03-01"),
        ("20240301", "2024-03-01"),
        ("2024年3月1、2日", "2024-03-01"),
        ("2024년 3월 1일", "2024-03-01"),
    ] {
        assert_eq!(only(format!("(;DT[{date}])")).date.as_deref(), Some(day), "{date}");
    }
}

#[test]
fn no_day_is_made_up() {
    for date in [
        "1996",
        "1996-05",
        "1996,1997",
        "1996-05,06",
        "1996-05,06,07",
        "1996-05,06-07",
        "1996-12,1997-01",
        "1996,1997-01-03",
        "1996-05/06",
        "1996年5、6月",
        "1996年5月-6月",
        "1996-05 10:30",
        "1996 May 6 10:30",
        "1996, round 3, game 1",
        "2023-02-29",
        "01/02/2024",
        "20122010",
    ] {
        assert_eq!(only(format!("(;DT[{date}])")).date, None, "{date}");
    }
}

#[test]
fn a_comment_belongs_to_the_move_of_its_node() {
    let written = only("(;C[start];C[one]B[hh];W[ii]C[two])").write(Format::Sgf).unwrap();
    assert!(written.ends_with("C[start]\n;B[hh]C[one];W[ii]C[two])\n"), "{written}");
}

#[test]
fn setup_stones_stay_and_lead_the_main_line() {
    let file = "(;AW[aa]AB[hh:ih]PL[W];W[bb])";
    assert_reads(file, &["h8 a15 i8 b14"], &[]);
    assert!(only(file).write(Format::Sgf).unwrap().ends_with("AB[hh][ih]AW[aa]PL[W]\n;W[bb])\n"));
    assert_reads("(;AB[hh][ii];W[aa])", &["h8 pass i7 a15"], &[]);
    assert_reads("(;AB[hh]AW[ii]PL[W])", &["pass i7 h8"], &[]);
    assert_reads("(;AB[hh][aa];AE[hh])", &["a15"], &[]);
    assert_reads("(;W[hh])", &["pass h8"], &[]);
    assert_refused("(;AB[hh]\nAW[hh])", 2, "h8 is set up twice");
    assert_refused("(;AB[zz])", 1, "not a point on the board");
    assert_refused("(;B[hh]\n;AE[hh])", 2, "cannot be removed");
}

#[test]
fn stones_out_of_turn_become_moves_with_passes() {
    assert_reads("(;B[hh]\n;B[ii];B[jj])", &["h8 pass i7 pass j6"], &["line 2: one colour"]);
    assert_reads("(;B[hh]\n;AB[aa]AW[ii][jj])", &["h8 i7 a15 j6"], &["line 2: stones that"]);
    let apart = super::reading("(;(;AB[hh])(;AW[hh]))").records.remove(0);
    assert!(apart.write(Format::Sgf).unwrap().ends_with("(;B[hh])\n(;B[];W[hh]))\n"));
}

#[test]
fn keeps_variations_comments_and_marks() {
    let tree = "C[one\n\ntwo]LB[hh:a\\:b]\n;B[hh]TR[aa]SQ[bb]CR[cc]MA[dd]\n(;W[ig]C[\\]];B[])\n(;W[hg]\n(;B[aa])\n(;B[bb])))\n";
    let record = only(format!("(;{tree}"));
    assert!(record.write(Format::Sgf).unwrap().ends_with(tree));
    assert_eq!(record.write(Format::Moves).unwrap(), "h8 i9 pass\n");
}

#[test]
fn a_fault_in_a_library_costs_only_its_line() {
    let file = "(;B[hh](;W[ig]TR[zz])\n(;W[hh];B[aa])(;W[zz])(;W[aa];B[ig]))";
    assert_reads(
        file,
        &["h8 i9"],
        &["line 1: marks", "line 2: h8 is taken, so a variation ends before it; and 1 more"],
    );
    assert_eq!(super::reading(file).records[0].tree.nodes().count(), 5);
}

#[test]
fn reads_the_dialects_of_game_sites() {
    assert_reads("(;GM[4];QPR[hh,hg,jf];QSLW[ig];B[gg])", &["h8 h9 j10 i9 g9"], &[]);
    assert_eq!(only("(;GM[5]GN[A-B(B) : RIF rule];B[hh];)\n---").variant().rule(), Rule::Renju);
}

#[test]
fn faults_name_their_line() {
    assert_refused("(;C[\n\n];B[h8])", 3, "two letters");
    assert_refused("(;\nGM[3])", 2, "not a game of five");
    assert_refused("(;\nSZ[21])", 2, "from 5 to 20");
    assert_refused("(;)\n(;B[hh]\n", 2, "no closing \")\"");
    assert_refused("(;\nC[oops\\])", 2, "no closing \"]\"");
    assert_refused("(;B[hh])\n;W[ii])", 2, "to start a game");
    assert_refused("(;B[hh](;W[ii])\n;B[aa])", 2, "after a variation");
    assert_refused("(\nB[hh])", 2, "to start a node");
    assert_refused("(;B[hh]\n;W ii)", 2, "a property");
}

#[test]
fn text_around_games_is_ignored() {
    for text in [
        "\n-- \nSent from my phone",
        "Round 2 (final); see [1] :-(",
        "\n(Black wins (B[hh] is the key).)\n",
        "\n```\n",
        ")",
        ";",
    ] {
        assert_reads(&format!("(;B[hh]){text}"), &["h8"], &[]);
        assert_reads(&format!("{text}(;B[hh]){text}( ;B[aa])"), &["h8", "a15"], &[]);
    }
    assert_reads("(;B[hh])\n\0\0", &["h8"], &[]);
    assert_refused("Round 1\n(;B[hh])\nRound 2\n(;W[h8])", 4, "two letters");
}

#[test]
fn a_damaged_game_never_passes_for_text() {
    let game = "(;GM[4]C[a (b)];B[hh](;W[ii])(;W[aa]))";
    for end in 1..game.len() {
        for before in ["", "(;B[hh])", "(;B[hh])\nRound 2\n"] {
            let file = format!("{before}{}", &game[..end]);
            assert!(record::read(file.as_bytes()).is_err(), "{file}");
        }
    }
    assert_refused("(;B[hh])\n(;B[aa];W[b\0\0", 2, "no closing \"]\"");
    assert_refused("(;B[hh])\n\0\0\n(;B[aa])", 2, "not text");
    assert_refused("(;B[hh])\n(GM[4]B[aa])", 2, "to start a node");
    assert_refused("h];W[ii](;B[aa])(;B[bb]))", 1, "to start a game");
    assert_refused("(;B[hh]C[a [b]) c]\n;W[ii])", 2, "to start a game");
    assert_refused("(;B[hh])\nPiskvorky 15x15, 0:0, 0\n8,8,0", 2, "to start a game");
}

#[test]
fn nesting_has_a_limit() {
    let nested = |depth| "(;\n".repeat(depth) + "B[hh]" + &")".repeat(depth);
    assert_reads(&nested(1000), &["h8"], &[]);
    assert_refused(nested(100_000), 1001, "limit of 1000");
    assert_refused(format!("(;{})", ";B[];W[]".repeat(451)), 1, "limit of 900 moves");
    assert_refused(format!("(;{})", "(;B[hh])".repeat(513)), 1, "limit of 512 variations");
    assert_refused(format!("(;{})", ";TR[aa:oo]".repeat(1000)), 1, "moves and marks");
}

#[test]
fn writes_escaped_names_swaps_and_the_result() {
    let place = |point: &str| Action::Place(point.parse().unwrap());
    let (three, two) = (["h8", "h9", "j10"].map(place), ["a1", "a15"].map(place));
    let actions = [&three[..], &[Action::AddTwo], &two, &[place("o1")]].concat();
    let swap2 = Variant::default().with_opening(Opening::Swap2).unwrap();
    let mut game = Game::replay(swap2, actions).unwrap();
    game.declare(Outcome::win(Color::Black, Reason::Timeout)).unwrap();
    let mut record = Record::of_game(&game);
    record.names.black = Some("a];B[aa\\".into());
    record.names.white = Some("b\r\n\x1b\u{202e}c".into());
    let expected = concat!(
        r"(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle]PB[a\];B[aa\\]PW[b c]RE[B+T]C[Opening: swap2.]",
        "\n;B[hh];W[hg];B[jf]C[The second player adds two stones.]",
        ";W[ao];B[aa]C[The first player swaps to White.];W[oo])\n",
    );
    assert_eq!(record.write(Format::Sgf).unwrap(), expected);
}

#[test]
fn writes_the_offered_fifth_moves() {
    let taraguchi = Variant::default().with_opening(Opening::Taraguchi10).unwrap();
    let four = ["h8", "h9", "j10", "e6"].map(|point| Action::Place(point.parse().unwrap()));
    let offer = "a1,a2,a3,a4,a5,a6,a7,a8,a9,a10".parse().unwrap();
    let game = Game::replay(taraguchi, four.into_iter().chain([offer])).unwrap();
    let written = Record::of_game(&game).write(Format::Sgf).unwrap();
    let note = "W[ej]C[The first player offers the fifth moves a1 a2 a3 a4 a5 a6 a7 a8 a9 a10.]";
    assert!(written.contains(note), "{written}");
}
