//! The board as a bitmap, under each protocol.

use std::collections::HashMap;

use crate::support::*;

/// What each terminal answers, but for the size of its cells.
const KITTY: &str = "\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62;c\x1b_Gi=31;OK\x1b\\";
const SIXEL: &str = "\x1bP>|foot(1.16.2)\x1b\\\x1b[?62;4;22c";
const ITERM2: &str = "\x1bP>|WezTerm 20240203\x1b\\\x1b[?65;4;6;18;22c";
const CELL: (usize, usize) = (6, 12);
/// The cells of the board at 80x24.
const BOARD: (usize, usize) = (36, 17);

type Shown = HashMap<(usize, usize), [u8; 4]>;

fn cell_report((width, height): (usize, usize)) -> String {
    format!("\x1b[6;{height};{width}t")
}

/// The colour a little below and to the right of a point's middle, clear of any dot or highlight.
fn color_at(shown: &Shown, cell: (usize, usize), point: &str) -> Option<[u8; 4]> {
    let point: gomoku_rules::Point = point.parse().unwrap();
    let (column, row) = (4 + 2 * usize::from(point.column()), 17 - usize::from(point.row()));
    shown.get(&(column * cell.0 + cell.0 * 3 / 2, row * cell.1 + cell.1 / 2)).copied()
}

fn stones(shown: &Shown, cell: (usize, usize), points: &str) -> String {
    let symbol = |point| match color_at(shown, cell, point) {
        Some([0..=90, _, 0..=90, _]) => 'X',
        Some([170..=255, _, 170..=255, _]) => 'O',
        Some(_) => '+',
        None => ' ',
    };
    points.split(' ').map(symbol).collect()
}

/// Waits for a picture that hides no text, and returns it.
async fn picture(
    screen: &mut Screen,
    cell: (usize, usize),
    what: &str,
    condition: impl Fn(&Shown) -> bool,
) -> Shown {
    let shown = |terminal: &Terminal| {
        let pixels = Pixels::of(&terminal.bytes, cell)?;
        Some(pixels.shown()).filter(|shown| condition(shown) && !pixels.hides_text(shown))
    };
    let found = std::cell::RefCell::new(None);
    screen
        .until(what, |terminal| shown(terminal).map(|it| found.replace(Some(it))).is_some())
        .await;
    found.into_inner().unwrap()
}

fn is_whole(shown: &Shown, cell: (usize, usize)) -> bool {
    shown.len() == BOARD.0 * cell.0 * BOARD.1 * cell.1
}

/// Sixel rounds colours, and leaves out the rarest.
fn alike(one: &Shown, other: &Shown) -> bool {
    let near = |a: &[u8; 4], b: &[u8; 4]| (0..3).all(|it| a[it].abs_diff(b[it]) <= 40);
    one.len() == other.len()
        && one.iter().all(|(at, pixel)| other.get(at).is_some_and(|it| near(pixel, it)))
}

#[tokio::test]
async fn every_protocol_shows_the_same_board_around_dialogs_and_leaves_nothing_behind() {
    let mut first: Option<Shown> = None;
    for answers in [KITTY, SIXEL, ITERM2] {
        let server = TestServer::start().await;
        let (mut ada, mut bob) =
            server.game_with(&[("Details", "shown"), ("Clock", "no clock")]).await;
        play(&mut ada, &mut bob, "h8 i8 k9").await;
        ada.press(cell_report(CELL) + answers).await;
        let has = |expected: &'static str| {
            move |it: &Shown| is_whole(it, CELL) && stones(it, CELL, "h8 i8 j8 k9") == expected
        };
        picture(&mut ada, CELL, "the stones", has("XO+X")).await;

        // A stone comes while a dialog hides it.
        ada.press(ESC).await;
        ada.sees("Back to the board").await;
        picture(&mut ada, CELL, "a part of the board", |it| stones(it, CELL, "h8 k9") == "X ")
            .await;
        bob.enter("j8").await;
        bob.sees("ada to move").await;
        ada.press([ENTER, LEFT, UP, UP].concat()).await;
        ada.settle().await;
        let cursor_on_j11 =
            |it: &Shown| it.get(&(22 * CELL.0, 7 * CELL.1)).is_some_and(|it| it[2] > 240);
        let expected = first.clone();
        let complete = |it: &Shown| {
            has("XOOX")(it) && cursor_on_j11(it) && expected.iter().all(|first| alike(first, it))
        };
        let shown = picture(&mut ada, CELL, "the whole board again", complete).await;
        first.get_or_insert(shown.clone());

        let before = ada.now().bytes.len();
        ada.press("\x0c").await;
        ada.until("a redraw", |terminal| terminal.bytes.len() > before + 2000).await;
        picture(&mut ada, CELL, "the same from nothing", |it| alike(&shown, it)).await;

        let larger = (7, 14);
        ada.resize(80, 24).await;
        ada.until("the question again", |it| {
            it.bytes[before..].windows(5).any(|it| it == b"\x1b[16t")
        })
        .await;
        ada.press(cell_report(larger)).await;
        picture(&mut ada, larger, "a new font", |it| {
            is_whole(it, larger) && stones(it, larger, "h8 i8 a1") == "XO+"
        })
        .await;

        ada.press("\x03").await;
        ada.until("the end", |terminal| terminal.closed).await;
        let bytes = ada.now().bytes.clone();
        let last_clear = bytes.windows(4).rposition(|it| it == b"\x1b[2J").unwrap();
        assert!(!Pixels::of(&bytes[..last_clear], larger).unwrap().holds_images());
        assert!(Pixels::of(&bytes, larger).unwrap().shown().is_empty());
    }
}

#[tokio::test]
async fn the_setting_overrides_what_the_terminal_says() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    let change = |steps| [":settings\r", &DOWN.repeat(4), &RIGHT.repeat(steps), ENTER].concat();
    ada.press(cell_report(CELL) + SIXEL).await;
    picture(&mut ada, CELL, "a picture", |it| is_whole(it, CELL)).await;
    ada.press(change(2)).await;
    picture(&mut ada, CELL, "no picture", Shown::is_empty).await;
    play(&mut ada, &mut bob, "h8").await;
    bob.press(cell_report(CELL) + &change(4)).await;
    picture(&mut bob, CELL, "a picture", |it| stones(it, CELL, "h8 a1") == "X+").await;
}
