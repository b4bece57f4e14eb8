//! Ratings, rankings and replays on the screen.

use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_rated_game_reaches_the_leaderboard_the_profile_and_the_history() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game_with(&[("Game", "Tournament"), ("Rated", "Yes")]).await;
    for point in ["h8", "h9", "j10"] {
        ada.enter(point).await;
    }
    bob.click_on("Swap: take Black").await;
    ada.sees("place stone 4").await;
    play(&mut ada, &mut bob, "a1 a2").await;
    bob.enter(":takeback").await;
    bob.sees("no takebacks in a rated game").await;
    bob.enter(":resign\ry").await;
    // Two new players under Glicko-2.
    ada.sees("1500? +162").await;
    ada.sees("1500? -162").await;

    let server = server.restart().await;
    let mut cy = server.screen("cy").await;
    cy.press("l").await;
    cy.sees("2  bob").await;
    cy.sees("1338?").await;
    cy.press(ENTER).await;
    cy.sees("1 won, 0 drawn, 0 lost").await;
    cy.sees("Standard: 1662? after 1 game").await;
    cy.press(ENTER).await;
    cy.sees("bob vs ada").await;
    cy.press(ENTER).await;
    cy.sees("ada wins (by resignation)").await;
    cy.press([LEFT, LEFT].concat()).await;
    cy.until("the swap", |terminal| {
        terminal.has("bob took Black") && terminal.stone("a1").is_none()
    })
    .await;
    let id = cy.word_after("Game ").await;
    cy.press("q").await;
    cy.sees("Games of ada").await;

    let client = Client::connect(server.address(), "dee", Login::Keyless).await;
    Screen::with(&client, "xterm", (80, 24), &format!("replay {id}"))
        .await
        .sees("Move 5 of 5")
        .await;
}

#[tokio::test]
async fn empty_lists_say_what_to_do() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    for (key, advice) in [
        ("g", "No finished games yet"),
        ("l", "No rated games under this rule"),
        ("i", "Has not beaten the computer"),
    ] {
        ada.press(key).await;
        ada.sees(advice).await;
        ada.press("q").await;
    }
}

#[tokio::test]
async fn a_file_is_replayed_on_a_local_terminal() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("game.sgf");
    std::fs::write(&file, "(;GM[4]SZ[15]PB[Ann\x1b[2J]PW[Ben];B[hh];W[ii];B[hi])").unwrap();
    let (mut child, mut screen) = local_terminal(&format!("play '{}'", file.display())).on_screen();
    screen.sees("Move 3 of 3").await;
    screen.press(LEFT).await;
    screen.sees("Ben played i7").await;
    screen.press("q").await;
    assert!(child.wait().await.unwrap().success());
}

#[tokio::test]
async fn stats_are_the_same_on_the_screen_in_line_mode_as_a_command_and_in_json() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    let stats = json!({ "cmd": "stats" });
    assert!(contains(&ada.ok(stats.clone()).await, &json!({ "games_today": 0, "games_total": 0 })));
    ada.host(&mut bob, json!({ "private": true })).await;
    ada.place("h8").await;
    bob.ok(json!({ "cmd": "resign" })).await;

    let client = Client::connect(server.address(), "cy", Login::Key("cy")).await;
    let mut screen = Screen::open(&client).await;
    let mut lines = Screen::with(&client, "dumb", (200, 100), "").await;
    screen.enter(":stats").await;
    lines.enter("stats").await;
    let text = "Players online: 3\nGames finished today (UTC): 1\nGames finished in all: 1\n";
    for line in text.lines() {
        screen.sees(line).await;
        lines.sees(line).await;
    }
    assert_eq!(client.run("stats").await.stdout, text);
    let expected = json!({ "online": 3, "games_today": 1, "games_total": 1 });
    assert_eq!(client.run("stats --json").await.stdout, format!("{expected}\n"));
    assert!(contains(&ada.ok(stats).await, &expected));
}
