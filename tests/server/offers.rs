//! Takebacks, draws, aborts and looking back during a game.

use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_takeback_a_declined_draw_and_an_agreed_one() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 h9 i8").await;
    ada.enter(":takeback").await;
    bob.sees("ada asks to take back a move").await;
    bob.enter("y").await;
    ada.until("i8 gone", |terminal| terminal.stone("i8").is_none() && terminal.has("Your turn"))
        .await;

    ada.enter(":takeback").await;
    bob.sees("take back 2 moves").await;
    bob.enter("n").await;
    ada.sees("bob declined the takeback").await;

    ada.enter(":draw").await;
    bob.click_on("n Enter decline").await;
    ada.sees("bob declined the draw").await;
    ada.enter(":draw").await;
    ada.sees("do not ask again so soon").await;
    bob.press(ESC).await;
    bob.click_on("Offer a draw").await;
    ada.sees("bob offers a draw").await;
    ada.enter(":accept").await;
    bob.sees("Draw (by agreement)").await;
    bob.until("the score", |terminal| terminal.text().matches('½').count() == 2).await;
}

#[tokio::test]
async fn a_game_can_be_aborted_only_before_both_have_moved() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8").await;
    bob.enter(":abort").await;
    for player in [&mut ada, &mut bob] {
        player.sees("The game was aborted").await;
        player.press("r").await;
    }
    bob.sees("Your turn").await;
    play(&mut bob, &mut ada, "a1 a2").await;
    ada.enter(":abort").await;
    ada.sees("can no longer be aborted").await;
}

#[tokio::test]
async fn the_computer_takes_back_at_once() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.enter("b").await;
    ada.enter("c3").await;
    ada.sees_moves(2).await;
    ada.enter(":takeback").await;
    ada.sees("None yet").await;
}

#[tokio::test]
async fn looking_back_does_not_disturb_the_game() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 h9 i8").await;
    ada.press(",,#").await;
    ada.sees("move 1 of 3").await;
    bob.enter("a1").await;
    ada.sees("move 1 of 4").await;
    ada.press(".").await;
    let number = |terminal: &Terminal, point| {
        terminal.locate(point).map(|at| terminal.symbol(at).to_owned()).unwrap_or_default()
    };
    ada.until("numbers", |terminal| {
        ["h8", "h9", "i8"].map(|point| number(terminal, point)) == ["1", "2", "┼"]
    })
    .await;
    ada.press([UP, UP, ENTER, "#"].concat()).await;
    ada.until("the present", |terminal| terminal.stone("a1").is_some()).await;
    play(&mut ada, &mut bob, "j8").await;
    bob.sees("5 j8").await;
}

#[tokio::test]
async fn an_answer_applies_only_to_the_offer_that_stood_when_it_was_begun() {
    for (term, answer) in [("xterm", "y"), ("xterm", ":accept"), ("dumb", "accept")] {
        let server = TestServer::start().await;
        let client = Client::connect(server.address(), "ada", Login::Key("ada")).await;
        let mut ada = Screen::with(&client, term, (120, 60), "").await;
        let (mut program, mut bob) = (server.api("ada").await, server.api("bob").await);
        program.host(&mut bob, json!({})).await;
        program.place("h8").await;
        bob.place("h9").await;
        program.place("i8").await;
        bob.ok(json!({ "cmd": "takeback" })).await;
        ada.sees("asks to take back").await;
        ada.press(answer).await;
        ada.until("the typing", |terminal| terminal.typed_ends_with(answer)).await;
        bob.place("i9").await;
        bob.ok(json!({ "cmd": "draw" })).await;
        ada.sees("offers a draw").await;
        ada.press(ENTER).await;
        ada.sees("The offer changed").await;
        ada.enter(answer).await;
        bob.expect(json!({ "result": { "reason": "agreement" } })).await;
    }
}

#[tokio::test]
async fn a_plus_gives_the_opponent_fifteen_seconds() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 h9").await;
    ada.press("+").await;
    bob.until("the gift", |terminal| terminal.has("10:15") && terminal.has("ada gave 15 seconds"))
        .await;
}
