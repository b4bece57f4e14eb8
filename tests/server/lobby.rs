//! The lobby's lists and chat, and hosts who wait for an opponent.

use std::time::Duration;

use crate::support::*;

#[tokio::test]
async fn the_list_and_its_preview_follow_the_rooms() {
    let server = TestServer::start().await;
    let (mut ada, mut bob, mut cy) =
        (server.screen("ada").await, server.screen("bob").await, server.screen("cy").await);
    cy.sees("Online (3)").await;
    ada.enter("nFriday night").await;
    cy.sees("▸ Friday night").await;
    cy.sees("ada is waiting").await;
    bob.sit_down().await;
    ada.sees("Your turn").await;
    play(&mut ada, &mut bob, "h8 h9 i8").await;
    cy.sees("3 moves").await;
    cy.sees("●(●)").await;
    cy.until("ada playing", |terminal| {
        terminal.text().lines().any(|line| line.contains(" ada  ") && line.ends_with("playing"))
    })
    .await;

    bob.press("qy").await;
    ada.sees("ada wins").await;
    ada.press("q").await;
    cy.sees("No rooms yet").await;
}

#[tokio::test]
async fn the_selection_is_the_quickest_way_to_a_game_until_it_is_moved() {
    let server = TestServer::start().await;
    let (mut ada, mut bob, mut cy) =
        (server.screen("ada").await, server.screen("bob").await, server.screen("cy").await);
    let places = |terminal: &Terminal| {
        ["Play ─", "Learn ─", "Watch ─", "Rooms ─"].map(|it| terminal.find(it).unwrap())
    };
    let before = places(&cy.now());
    ada.fill_in("n", &[("Game", "Tournament")]).await;
    cy.sees("ada's room").await;
    assert!(cy.now().has("▸ Play the computer"));
    bob.open_room().await;
    cy.sees("▸ bob's room").await;
    assert_eq!(places(&cy.now()), before);
    cy.press(UP).await;
    cy.sees("▸ ada's room").await;
    bob.enter("q").await;
    cy.no_longer_sees("bob's room").await;

    cy.press("w").await;
    cy.sees("Press Enter to take the seat").await;
    ada.press("q").await;
    cy.sees("The room has closed").await;
}

#[tokio::test]
async fn someone_alone_in_the_lobby_sees_a_game_being_played() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.until("two moves", |terminal| terminal.has("●") && terminal.has("◉")).await;
    ada.press("w").await;
    ada.sees("An exhibition").await;
}

#[tokio::test]
async fn lobby_chat_reaches_the_lobby_and_those_who_come_later() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (server.screen("ada").await, server.screen("bob").await);
    ada.say("anyone for a game?").await;
    bob.sees("ada: anyone for a game?").await;
    server.screen("cy").await.sees("ada: anyone for a game?").await;
}

#[tokio::test]
async fn quick_match_pairs_two_people() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (server.screen("ada").await, server.screen("bob").await);
    ada.enter("m").await;
    ada.sees("Waiting for an opponent").await;
    bob.enter("m").await;
    ada.until("a game", |terminal| terminal.has("Your turn") || terminal.has("bob to move")).await;
    let expected = if ada.now().has("Your turn") { "ada to move" } else { "Your turn" };
    bob.sees(expected).await;
}

#[tokio::test]
async fn a_host_who_plays_the_computer_meanwhile_is_asked_and_can_go_back() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (server.screen("ada").await, server.screen("bob").await);
    ada.open_room().await;
    ada.enter("b").await;
    ada.enter("c3").await;
    ada.sees_moves(2).await;
    bob.sit_down().await;
    bob.sees("Asking ada").await;
    ada.sees("An opponent is here").await;
    ada.press("y").await;
    bob.sees("ada to move").await;
    play(&mut ada, &mut bob, "h8 h9").await;

    ada.press("qy").await;
    ada.click_on("your seat").await;
    ada.press(ENTER).await;
    ada.until("the game put aside", |terminal| terminal.stone("c3").is_some()).await;
}

#[tokio::test]
async fn an_idle_host_is_asked_and_may_decline() {
    let server = TestServer::with(|config| config.host_idle = Duration::ZERO).await;
    let (mut ada, mut bob) = (server.screen("ada").await, server.screen("bob").await);
    ada.open_room().await;
    bob.sit_down().await;
    ada.sees("Are you ready?").await;
    ada.enter(DOWN).await;
    bob.sees("bob is now the host").await;
    ada.sees("bob is waiting").await;
}

#[tokio::test]
async fn the_ready_check_waits_for_a_host_who_is_typing() {
    let server = TestServer::with(|config| config.host_idle = Duration::ZERO).await;
    let (mut ada, mut bob) = (server.screen("ada").await, server.screen("bob").await);
    ada.open_room().await;
    ada.press("\the").await;
    ada.sees("> he").await;
    bob.sit_down().await;
    ada.sees("Finish typing").await;
    ada.press("y there\r\t").await;
    bob.sees("ada: hey there").await;
    ada.sees("Are you ready?").await;
}
