//! What the screens look like, and what drawing them costs.

use serde_json::json;

use crate::support::*;

const UNTIMED: &[(&str, &str)] = &[("Details", "shown"), ("Clock", "no clock")];

/// The screen's text, with the room's random code and the exhibition's moves masked.
async fn masked_text(screen: &mut Screen, last_hint: &str) -> String {
    screen.sees(last_hint).await;
    let mut text = screen.now().text();
    if let Some(code) = text.split_once("room · ").map(|(_, after)| after[..4].to_owned()) {
        text = text.replace(&code, "CODE");
    }
    if text.contains("Live: the computer") {
        let mask = |(column, symbol)| {
            if column > 47 && "┌┬┐├┼┤└┴┘╋─●◉()=".contains(symbol) {
                '░'
            } else {
                symbol
            }
        };
        text = text
            .split_inclusive('\n')
            .flat_map(|line| line.chars().enumerate().map(mask))
            .collect();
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
    let mut ada = server.screen("ada").await;
    insta::assert_snapshot!("empty_lobby", masked_text(&mut ada, "? help").await);
    for (key, name) in [("?", "help"), ("n", "new_room"), ("b", "computer"), ("m", "quick_match")] {
        ada.press(key).await;
        insta::assert_snapshot!(name, masked_text(&mut ada, "Esc close").await);
        ada.press(ESC).await;
        ada.sees("? help").await;
    }
    ada.fill_in("n", UNTIMED).await;
    insta::assert_snapshot!("waiting", masked_text(&mut ada, "q leave").await);

    let mut bob = server.screen("bob").await;
    bob.sit_down().await;
    ada.sees("Your turn").await;
    play(&mut ada, &mut bob, "h8 h9 i8 g8 j8 i10 k8").await;
    let mut cy = server.screen("cy").await;
    insta::assert_snapshot!("lobby", masked_text(&mut cy, "? help").await);
    cy.watch().await;
    bob.sees("Watching: cy").await;
    cy.say("nice").await;
    bob.sees("cy: nice").await;
    bob.settle().await;
    insta::assert_snapshot!("playing", masked_text(&mut bob, "? help").await);
    bob.press(ESC).await;
    insta::assert_snapshot!("menu", masked_text(&mut bob, "Esc close").await);
    bob.press(ENTER).await;
    play(&mut bob, &mut ada, "a1 l8").await;
    cy.sees("ada beat bob").await;
    cy.settle().await;
    insta::assert_snapshot!("watched_result", masked_text(&mut cy, "? help").await);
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
        ada.until(point, |terminal| terminal.cursor_is_on(point)).await;
        let sent = ada.now().bytes.len() - before;
        assert!(sent < 150, "{sent} bytes to reach {point}");
    }
    assert_a_full_redraw_changes_nothing(&mut ada).await;
}

async fn assert_a_full_redraw_changes_nothing(screen: &mut Screen) {
    let (partial, before) = (screen.now().screen().clone(), screen.now().bytes.len());
    screen.press("\x0c").await;
    screen
        .until("a full redraw", |terminal| terminal.bytes.len() > before && terminal.has("? help"))
        .await;
    let (rows, columns) = partial.size();
    for (y, x) in (0..rows.get()).flat_map(|y| (0..columns.get()).map(move |x| (y, x))) {
        let style = |screen: &vt100::Screen| {
            let cell = screen.cell(y, x).unwrap();
            (cell.contents().trim().to_owned(), cell.fgcolor(), cell.bgcolor(), cell.bold())
        };
        assert_eq!(style(&partial), style(screen.now().screen()), "at {x},{y}");
    }
}

#[tokio::test]
async fn a_watcher_s_new_stone_is_drawn_as_a_full_redraw_would() {
    let server = TestServer::start().await;
    for (rule, size) in [
        ("freestyle", (80, 24)),
        ("renju", (80, 24)),
        ("freestyle", (110, 38)),
        ("freestyle", (136, 53)),
    ] {
        let name = |side| format!("{side}-{rule}-{}", size.0);
        let mut players = [server.api(&name("black")).await, server.api(&name("white")).await];
        let room = players[0]
            .ok(serde_json::json!({ "cmd": "create", "rule": rule, "clock": "none" }))
            .await["room"]
            .clone();
        players[1].ok(serde_json::json!({ "cmd": "join", "room": room })).await;
        let client = Client::connect(server.address(), "cy", Login::Key("cy")).await;
        let mut cy = Screen::with(
            &client,
            "xterm-256color",
            size,
            &format!("watch {}", room.as_str().unwrap()),
        )
        .await;
        cy.sees("Watching: cy").await;
        // At the end h8 is a double three.
        for (turn, point) in "g8 g7 f8 a1 h9 o15 h10 a15".split(' ').enumerate() {
            players[turn % 2].place(point).await;
            cy.sees(&format!("{} {point}", turn + 1)).await;
        }
        players[0].say("done").await;
        cy.sees("done").await;

        assert_a_full_redraw_changes_nothing(&mut cy).await;
    }
}

#[tokio::test]
async fn what_happens_elsewhere_sends_an_idle_game_nothing() {
    let server = TestServer::start().await;
    let mut cy = server.screen("cy").await;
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
        ada.until("the same state", |terminal| {
            let drawn_to_size = terminal.find("Enter send").is_some_and(|(_, y)| y == rows - 1);
            let board = terminal.cursor_is_on("g8") && terminal.stone("h9").is_some();
            drawn_to_size && terminal.has("> half") && (board || terminal.has("[Chat]"))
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
            .until("the footer", |terminal| {
                terminal.find("? help").is_some_and(|(_, y)| y == footer_row)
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
    ada.until("both stones", |terminal| {
        terminal.has("[X") && terminal.text().matches('O').count() == 2
    })
    .await;
    let sent = String::from_utf8(ada.now().bytes.clone()).unwrap();
    assert!(sent.is_ascii() && !sent.contains(";5;"));
}

#[tokio::test]
async fn the_help_begins_with_the_screen_that_one_is_on() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    for (keys, heading) in [
        ("", "The lobby"),
        (":puzzle\r", "In a puzzle"),
        ("q:analyze\r", "On the analysis board"),
        ("qb", "In this window"),
        // The form is still there after its help.
        ("\r", "At the board"),
    ] {
        ada.press([keys, "?"].concat()).await;
        ada.until(heading, |terminal| terminal.find(heading).is_some_and(|(_, y)| y == 2)).await;
        ada.press("?").await;
    }
    ada.press("?").await;
    while !ada.now().has(":report") {
        let before = ada.now().text();
        ada.press(DOWN).await;
        ada.until("another line", |terminal| terminal.text() != before).await;
    }
    ada.sees(":report NAME WHY  Tell the admins").await;
}

#[tokio::test]
async fn watchers_who_share_a_drawing_still_each_see_their_own_view() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    ada.host(&mut bob, json!({ "clock": "10+5" })).await;
    ada.place("h8").await;
    bob.place("h9").await;
    let mut watchers = Vec::new();
    for name in ["cy", "dee", "eve", "fay"] {
        let mut screen = server.screen(name).await;
        screen.watch().await;
        screen.sees_moves(2).await;
        watchers.push(screen);
    }
    let [cy, dee, wide, behind] = &mut watchers[..] else { unreachable!() };
    wide.resize(120, 24).await;
    behind.press(",").await;
    behind.until("one stone", |it| it.stone("h9").is_none()).await;

    // One at a time, because two new stones redraw the whole window, which is never shared.
    for (player, point) in [(&mut ada, "i8"), (&mut bob, "i9")] {
        player.place(point).await;
        for screen in [&mut *cy, dee, wide] {
            screen.until("the stone", |it| it.stone(point).is_some()).await;
        }
    }
    behind.sees("of 4").await;
    assert!(behind.now().stone("i8").is_none());
}
