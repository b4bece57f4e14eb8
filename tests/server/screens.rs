//! What the screens look like, and what drawing them costs.

use crate::support::*;

const UNTIMED: &[(&str, &str)] = &[("Details", "shown"), ("Clock", "no clock")];

/// The screen's text, with the room's random code masked.
async fn still(screen: &mut Screen, last_hint: &str) -> String {
    screen.sees(last_hint).await;
    let mut text = screen.now().text();
    let after = text.split_once("room · ").map(|(_, after)| &after[..4]);
    let before = text.split_once(" · Freestyle").map(|(before, _)| &before[before.len() - 4..]);
    if let Some(code) = after.or(before).map(str::to_owned) {
        text = text.replace(&code, "CODE");
    }
    for time in text
        .split_whitespace()
        .filter(|word| word.len() == 5 && word.find(':') == Some(2))
        .map(str::to_owned)
        .collect::<Vec<_>>()
    {
        text = text.replace(&time, "HH:MM");
    }
    text
}

#[tokio::test]
async fn snapshots() {
    let server = TestServer::start().await;
    let mut ada = server.visit("ada").await;
    insta::assert_snapshot!("empty_lobby", still(&mut ada, "? help").await);
    for (key, name) in [("?", "help"), ("n", "new_room"), ("b", "computer"), ("m", "quick_match")] {
        ada.press(key).await;
        insta::assert_snapshot!(name, still(&mut ada, "Esc close").await);
        ada.press(ESC).await;
        ada.sees("? help").await;
    }
    ada.fill_in("n", UNTIMED).await;
    insta::assert_snapshot!("waiting", still(&mut ada, "q leave").await);

    let mut bob = server.visit("bob").await;
    bob.sit_down().await;
    ada.sees("Your turn").await;
    play(&mut ada, &mut bob, "h8 h9 i8 g8 j8 i10 k8").await;
    let mut cy = server.visit("cy").await;
    insta::assert_snapshot!("lobby", still(&mut cy, "? help").await);
    cy.watch().await;
    bob.sees("Watching: cy").await;
    cy.say("nice").await;
    bob.sees("cy: nice").await;
    bob.settle().await;
    insta::assert_snapshot!("playing", still(&mut bob, "? help").await);
    bob.press(ESC).await;
    insta::assert_snapshot!("menu", still(&mut bob, "Esc close").await);
    bob.press(ENTER).await;
    play(&mut bob, &mut ada, "a1 l8").await;
    cy.sees("ada beat bob").await;
    cy.settle().await;
    insta::assert_snapshot!("watched_result", still(&mut cy, "? help").await);
}

#[tokio::test]
async fn a_cursor_move_is_small_and_draws_what_a_full_redraw_would() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game_with(UNTIMED).await;
    play(&mut ada, &mut bob, "h8 i8 h9 j9").await;
    ada.settle().await;
    for (key, point) in
        [(RIGHT, "i9"), (RIGHT, "j9"), (UP, "j10"), (LEFT, "i10"), (DOWN, "i9"), (DOWN, "i8")]
    {
        let before = ada.now().bytes.len();
        ada.press(key).await;
        ada.until(point, |picture| picture.cursor_is_on(point)).await;
        let sent = ada.now().bytes.len() - before;
        assert!(sent < 150, "{sent} bytes to reach {point}");
    }
    let partial = ada.now().screen().clone();
    let before = ada.now().bytes.len();
    ada.press("\x0c").await;
    ada.until("a full redraw", |picture| picture.bytes.len() > before && picture.has("? help"))
        .await;
    for (y, x) in (0..24).flat_map(|y| (0..80).map(move |x| (y, x))) {
        let look = |screen: &vt100::Screen| {
            let cell = screen.cell(y, x).unwrap();
            (cell.contents().trim().to_owned(), cell.fgcolor(), cell.bgcolor(), cell.bold())
        };
        assert_eq!(look(&partial), look(ada.now().screen()), "at {x},{y}");
    }
}

#[tokio::test]
async fn what_happens_elsewhere_sends_an_idle_game_nothing() {
    let server = TestServer::start().await;
    let mut cy = server.visit("cy").await;
    cy.enter("b").await;
    cy.sees("Your turn").await;
    cy.settle().await;
    let before = cy.now().bytes.len();
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 h9 i8 i9").await;
    assert_eq!(cy.now().bytes.len(), before);
}

#[tokio::test]
async fn resizing_keeps_the_game_the_cursor_and_half_typed_chat() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 h9").await;
    ada.press([LEFT, TAB, "half"].concat()).await;
    for size in (1..60).map(|step| (step * 2, step / 2 + 1)) {
        ada.resize(size.0, size.1).await;
    }
    for (columns, rows) in [(40, 20), (160, 50), (80, 24)] {
        ada.resize(columns, rows).await;
        ada.until("the same state", |picture| {
            let drawn_to_size = picture.find("Enter send").is_some_and(|(_, y)| y == rows - 1);
            let board = picture.cursor_is_on("g8") && picture.stone("h9").is_some();
            drawn_to_size && picture.has("> half") && (board || picture.has("[Chat]"))
        })
        .await;
    }
}

#[tokio::test]
async fn absurd_window_sizes_are_clamped() {
    let server = TestServer::start().await;
    let client = Client::connect(server.address(), "ada", Login::Keyless).await;
    for (size, footer_row) in [((0, 0), 23), ((65535, 65535), 99)] {
        let mut screen = Screen::with(&client, "xterm", size, "").await;
        screen
            .until("the footer", |picture| {
                picture.find("? help").is_some_and(|(_, y)| y == footer_row)
            })
            .await;
    }
}

#[tokio::test]
async fn a_vt100_gets_ascii_without_colour() {
    let server = TestServer::start().await;
    let client = Client::connect(server.address(), "ada", Login::Keyless).await;
    let mut ada = Screen::with(&client, "vt100", (80, 24), "").await;
    ada.enter("b").await;
    ada.enter("c3").await;
    ada.until("both stones", |picture| {
        picture.has("[X") && picture.text().matches('O').count() == 2
    })
    .await;
    let sent = String::from_utf8(ada.now().bytes.clone()).unwrap();
    assert!(sent.is_ascii() && !sent.contains(";5;"));
}
