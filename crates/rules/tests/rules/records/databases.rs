//! PlayOK's text, RenjuNet's XML, lines with a result, and links.

use gomoku_rules::{Color, Rule, record};

use super::{assert_reads, assert_refused, only, reading};

fn playok(body: &str) -> String {
    format!(
        "[Black \"ann\"]\n[White \"ben\"]\n[Date \"2021.11.07\"]\n[GameType \"61,15\"]\n\n{body}\n"
    )
}

fn winner(record: &record::Record) -> Option<Color> {
    record.to_game().outcome()?.winner
}

#[test]
fn playok_names_seats_and_not_colours() {
    for (body, moves, black) in [
        ("1. h8 i9 2. j8 black 3. i7 1-0", "h8 i9 j8 i7", "ben"),
        ("1. h8 i9 2. j8 white 3. -- i7 4.\n-- a1 1-0", "h8 i9 j8 i7 pass a1", "ann"),
        ("1. h8 i9 2. j8 a1 3. a3 -- 4. white -- 5. i7 1-0", "h8 i9 j8 a1 a3 i7", "ben"),
        ("1. h8 i9 2. j8 a1 3. a3 -- 4. black i7 1-0", "h8 i9 j8 a1 a3 i7", "ann"),
        ("1. h8 i9 2. j8 a1 3. a3 -- 1-0", "h8 i9 j8 a1 a3", "ann"),
    ] {
        assert_reads(&playok(body).repeat(2), &[moves, moves], &[]);
        let record = only(playok(body));
        assert_eq!(record.names.black.as_deref(), Some(black), "{body}");
        assert_eq!(record.names[winner(&record).unwrap()].as_deref(), Some("ann"), "{body}");
        assert_eq!(record.date.as_deref(), Some("2021-11-07"));
    }
    assert_refused(playok("1. h8 oops"), 6, "\"oops\" is not a move");
    assert_refused("[White \"a\"]\n\n1. e4 e5 1-0", 1, "PGN of another game");
}

const RIF: &str = r#"<?xml version="1.0"?>
<database><games>
<game tournament="1" round="2" rule="1" black="1" white="2" bresult="0" alt="g7 g9"><move>h8 h9 j10 i9 i8</move><info>a &amp; b</info></game>
<game black="9" bresult="0.5" alt="51"><move/></game>
<game><move>h8 h9 h8 a1</move></game>
</games><rules><rule id="1" category="1"/></rules>
<players><player id="1" name="Ann" surname="O&apos;Neil"/><player id="2" name="Ben"/></players>
<tournaments><tournament id="1" name="Cup" start="2024-01-02"/></tournaments></database>"#;

#[test]
fn a_renjunet_database_joins_its_tables() {
    assert_reads(RIF, &["h8 h9 j10 i9 i8", "", "h8 h9"], &["line 5: move 3: h8 is taken"]);
    let first = &reading(RIF).records[0];
    assert_eq!((first.variant().rule(), winner(first)), (Rule::Renju, Some(Color::White)));
    let sgf = first.write(record::Format::Sgf).unwrap();
    for part in
        ["EV[Cup]RO[2]DT[2024-01-02]PB[Ann O'Neil]PW[Ben]", "C[a & b]", "C[Also offered: g7 g9.]"]
    {
        assert!(sgf.contains(part), "{sgf}");
    }
    for end in 30..RIF.len() {
        assert!(record::read(&RIF.as_bytes()[..end]).is_err(), "{end}");
    }
}

#[test]
fn a_result_ends_a_list() {
    assert_reads(
        "1. h8 i9\n2. j10 -- 0-1\nh8 a1\n1/2-1/2\nh8 1-0",
        &["h8 i9 j10 pass", "h8 a1", "h8"],
        &[],
    );
    assert_eq!(winner(&only("1. h8 i9 2. j10 0-1")), Some(Color::White));
    assert_reads("White h8 i9\nunknown h8\n", &["h8 i9", "h8"], &[]);
    let five = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
    assert_reads(&format!("white {five} o1"), &[five], &["line 1: move 10", "line 1: the stated"]);
    assert_eq!(
        reading(format!("white {five}")).records[0]
            .write(record::Format::Sgf)
            .unwrap()
            .matches("RE[B+]")
            .count(),
        1
    );
}

#[test]
fn links_give_their_moves() {
    for link in [
        "https://www.gomocalc.com/#/h8i9j10",
        "https://www.playok.com/p/?g=gm+h8i9j10#2",
        "https://example.org/?init_steps=h8_i9_j10&level=1",
        "h8_i9_j10",
        "https://www.playok.com/p/?g=gm.W0dhbWVUeXBlICI2MSwxNSJdCjEuIGg4IGk5IDIuIGoxMA==#3",
    ] {
        assert_reads(link, &["h8 i9 j10"], &[]);
    }
    for link in ["https://www.playok.com/p/?g=gm123", "https://www.renju.net/game/12/"] {
        assert_refused(link, 1, "holds no moves");
    }
}

#[test]
fn a_format_that_is_not_read_is_named() {
    for (file, name) in [
        (&b",=[,,,888767,,,]\r\n"[..], ".bdt"),
        (b"15\n15\n2\n7 7\n8 8\n", ".sav"),
        (b"\x04\x22\x4d\x18abc", "Yixin database"),
        (b"!<arch>\nabc", "linker"),
        (b"PK\x03\x04(;B[hh])", "zip"),
        (b"\x78\x00\x68\x00\x69\x40", "before version 3"),
        (b"<?xml version=\"1.0\"?><svg/>", "\"svg\""),
    ] {
        let error = record::read(file).unwrap_err().to_string();
        assert!(error.contains(name) && error.contains("not read"), "{error}");
    }
}
