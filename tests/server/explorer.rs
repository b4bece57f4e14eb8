//! The opening explorer, over games that are really played.

use serde_json::{Value, json};

use crate::support::*;

/// Whoever is to move then resigns.
async fn play_game(server: &TestServer, names: [&str; 2], mut settings: Value, moves: &str) {
    let (mut black, mut white) = (server.api(names[0]).await, server.api(names[1]).await);
    settings["color"] = "black".into();
    black.host(&mut white, settings).await;
    let mut players = [black, white];
    for point in moves.split(' ') {
        players[0].place(point).await;
        players.swap(0, 1);
    }
    players[0].ok(json!({ "cmd": "resign" })).await;
    for player in &mut players {
        player.ok(json!({ "cmd": "leave" })).await;
    }
}

async fn explore(server: &TestServer, arguments: &str) -> String {
    let output = Client::connect(server.address(), "ada", Login::Key("ada"))
        .await
        .run(&format!("explore --json {arguments}"))
        .await;
    let row = |it: &Value| {
        format!("{} {} {}-{}", it["at"].as_str().unwrap(), it["games"], it["black"], it["white"])
    };
    Vec::from_iter(
        output.stdout.parse::<Value>().expect(&output.stderr)["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(row),
    )
    .join(", ")
}

#[tokio::test]
async fn public_games_are_joined_and_private_or_deleted_ones_stay_out() {
    let server = TestServer::start().await;
    play_game(&server, ["ada", "bob"], json!({}), "h8 h9 i9 g7 a1").await;
    play_game(&server, ["bob", "cy"], json!({ "rule": "renju" }), "g9 g8 h8 i7").await;
    play_game(&server, ["cy", "dee"], json!({}), "h8 g8 g9 a2").await;
    play_game(&server, ["ada", "dee"], json!({ "private": true }), "h8 i9 a1").await;
    assert_eq!(explore(&server, "h8").await, "h9 2 1-1");
    assert_eq!(explore(&server, "h8 h9 i9").await, "g7 2 1-1, b15 1 0-1");
    assert_eq!(explore(&server, "h8 h7 g7 --rule renju").await, "i9 1 0-1");
    assert_eq!(explore(&server, "h8 --mine").await, "h9 1 1-0, i9 1 1-0");

    let mut ada = server.screen("ada").await;
    ada.enter(":analyze h8 h9").await;
    ada.press("%").await;
    ada.sees("D4 Kagetsu").await;
    ada.press(ENTER).await;
    ada.sees("Moves · D4 Kagetsu").await;

    for (name, left) in [("cy", "g7 1 1-0"), ("dee", "g7 1 1-0"), ("bob", "")] {
        server.api(name).await.ok(json!({ "cmd": "delete_account", "name": name })).await;
        assert_eq!(explore(&server, "h8 h9 i9").await, left);
    }
}

#[tokio::test]
async fn the_position_of_a_rated_game_is_guarded_in_the_explorer_and_in_a_study() {
    let server = TestServer::start().await;
    let (mut ada, mut bob, mut cy) =
        (server.api("ada").await, server.api("bob").await, server.screen("cy").await);
    for bot in [&mut ada, &mut bob] {
        bot.ok(json!({ "cmd": "bot", "bot": true })).await;
    }
    ada.host(
        &mut bob,
        json!({ "rule": "standard", "opening": "swap2", "rated": true, "color": "black" }),
    )
    .await;
    for point in ["h8", "h9", "j10"] {
        ada.place(point).await;
    }
    bob.place("g7").await;
    ada.refused(json!({ "cmd": "explore" }), "no_engine_in_game").await;
    server
        .api("cy")
        .await
        .refused(json!({ "cmd": "explore", "moves": "h8 h9 j10 g7" }), "live_position")
        .await;
    cy.enter(":study new h8 h9 j10 g7").await;
    cy.sees("to move").await;
    cy.press("....!").await;
    cy.sees("stands in a rated game").await;
}
