//! A game between people, on the screen.

use gomoku_rules::Color;

use crate::support::*;

#[tokio::test]
async fn three_people_play_chat_and_watch_a_whole_game() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    let mut idler = server.screen("dee").await;
    for player in [&mut ada, &mut bob] {
        player.until("a bell", |terminal| terminal.bells() == 1).await;
    }
    play(&mut ada, &mut bob, "h8 a1 i8 a2").await;

    let mut cy = server.screen("cy").await;
    cy.watch().await;
    assert_eq!(
        (cy.now().stone("i8"), cy.now().stone("a2")),
        (Some(Color::Black), Some(Color::White))
    );
    ada.sees("Watching: cy").await;
    cy.say("good luck").await;
    bob.sees("cy: good luck").await;
    bob.say("thanks").await;
    ada.sees("bob: thanks").await;
    cy.enter("b2").await;
    cy.sees("You are watching").await;

    play(&mut ada, &mut bob, "j8 a3 k8 a4").await;
    assert!(!ada.now().has("wins") && !cy.now().has("wins"));
    ada.enter("l8").await;
    for screen in [&mut ada, &mut bob, &mut cy] {
        screen.sees("ada wins (five in a row)").await;
    }
    idler.sees("ada beat bob (five in a row)").await;
    assert!(!idler.now().has("good luck"));

    cy.settle().await;
    let terminal = cy.now();
    let background = |point| {
        terminal.locate(point).and_then(|(x, y)| terminal.screen().cell(y, x)).unwrap().bgcolor()
    };
    assert!(["i8", "j8", "k8", "l8"].iter().all(|point| background(point) == background("h8")));
    assert_ne!(background("h8"), background("a1"));
}

#[tokio::test]
async fn stones_go_down_by_arrows_space_and_mouse() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    ada.press([UP, UP, RIGHT, DOWN, LEFT, LEFT].concat()).await;
    ada.until("the cursor", |terminal| terminal.cursor_is_on("g9")).await;
    ada.press(ENTER).await;
    bob.sees("Your turn").await;
    bob.press(" ").await;
    ada.sees("(◉)").await;
    let corner = ada.now().locate("o15").unwrap();
    ada.click(corner).await;
    bob.until("o15", |terminal| terminal.stone("o15") == Some(Color::Black)).await;
    assert_eq!(
        (bob.now().stone("g9"), bob.now().stone("h8")),
        (Some(Color::Black), Some(Color::White))
    );
}

#[tokio::test]
async fn a_bad_move_gets_its_reason_and_changes_nothing() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8").await;
    ada.enter("a1").await;
    ada.sees("It is not your turn").await;
    for (typed, reason) in [
        ("h8", "h8 is already taken"),
        ("p3", "p3 is off the board"),
        (":a16", "a16 is off the board"),
        ("a111", "That is not a point"),
        ("q99", "That is not a point"),
        (":dance", "Unknown command"),
    ] {
        bob.enter(typed).await;
        bob.sees(reason).await;
    }
    play(&mut bob, &mut ada, "8,9").await;
    ada.sees("2 h9").await;
    assert_eq!(ada.now().stone("a1"), None);
}

#[tokio::test]
async fn resigning_asks_first_and_a_rematch_swaps_colours() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 h9").await;
    ada.enter(":resign").await;
    ada.sees("Resign?").await;
    ada.press("n").await;
    play(&mut ada, &mut bob, "i8").await;
    ada.press(ESC).await;
    ada.click_on("Resign").await;
    ada.click_on("Yes, resign").await;
    bob.sees("bob wins (by resignation)").await;

    ada.sees("Press r").await;
    ada.press("r").await;
    bob.sees("ada offers a rematch").await;
    bob.press("r").await;
    bob.sees("Your turn (Black)").await;
    bob.settle().await;
    assert!(!bob.now().has("wins"));
    assert_eq!(bob.now().stone("h8"), None);
}

#[tokio::test]
async fn leaving_a_game_asks_first_and_resigns_it() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 h9").await;
    ada.enter("q").await;
    play(&mut ada, &mut bob, "i8").await;
    ada.press("qy").await;
    ada.sees("Lobby chat").await;
    bob.sees("bob wins").await;
    bob.sees("bob is now the host").await;

    ada.sit_down().await;
    ada.sees("Your turn").await;
}
