//! Databases as earlier versions left them. Each must open, whole, for ever.
//!
//! A fixture is never changed. For a new format, write one more beside it:
//! `GOMOKU_FIXTURE=tests/fixtures/format-N.db cargo test --test server -- --ignored write_a_fixture`

use std::fs;

use serde_json::json;

use crate::support::*;

#[tokio::test]
#[ignore = "writes a file"]
async fn write_a_fixture() {
    let server = TestServer::start().await;
    let (mut ada, mut robo, mut mecha) =
        (server.api("ada").await, server.api("robo").await, server.api("mecha").await);
    ada.ok(json!({ "cmd": "rename", "name": "艾达" })).await;
    let code = ada.ok(json!({ "cmd": "link_code" })).await["code"].clone();
    server.api("phone").await.ok(json!({ "cmd": "link", "code": code })).await;
    for bot in [&mut robo, &mut mecha] {
        bot.ok(json!({ "cmd": "bot", "bot": true })).await;
    }

    let rated = json!({ "rule": "renju", "opening": "taraguchi10", "rated": true, "strict": true, "name": "finals" });
    for finish in [true, false] {
        robo.host(&mut mecha, rated.clone()).await;
        robo.place("h8").await;
        mecha.ok(json!({ "cmd": "choose", "color": "black" })).await;
        robo.place("h9").await;
        mecha.place("j8").await;
        robo.place("g6").await;
        mecha.ok(json!({ "cmd": "offer_moves", "points": (1..=10).map(|row| format!("a{row}")).collect::<Vec<_>>() })).await;
        if finish {
            robo.ok(json!({ "cmd": "resign" })).await;
        }
    }

    let mut dee = Api::open(server.address(), "dee", Login::Keyless).await;
    ada.host(&mut dee, json!({ "private": true, "size": "5x7", "win_length": 3, "clock": "30s" }))
        .await;
    for (black, white) in [("a1", "e7"), ("b2", "pass")] {
        ada.place(black).await;
        dee.place(white).await;
    }
    ada.place("c3").await;
    ada.ok(json!({ "cmd": "create", "bot": 2, "clock": "none" })).await;
    ada.place("c3").await;
    ada.expect(json!({ "white": "computer-2", "rev": 3 })).await;

    server.list_keys("admins", &["mod"]);
    ada.ok(json!({ "cmd": "ignore", "name": "robo" })).await;
    mecha.ok(json!({ "cmd": "report", "name": "robo", "reason": "stalls" })).await;
    for order in ["mute robo forever", "ban 192.0.2.0/24 forever spam"] {
        assert_eq!(server.admin(order).await.status, Some(0));
    }
    server.server.shutdown().await.unwrap();
    fs::copy(server.dir.path().join("data/gomoku.db"), std::env::var("GOMOKU_FIXTURE").unwrap())
        .unwrap();
}

/// Checks what every format holds.
async fn open(format: u32) -> TestServer {
    let dir = tempfile::tempdir().unwrap();
    fs::create_dir(dir.path().join("data")).unwrap();
    fs::copy(format!("tests/fixtures/format-{format}.db"), dir.path().join("data/gomoku.db"))
        .unwrap();
    let server = TestServer::on(dir, |_| {}).await;

    let mut ada = server.api("phone").await;
    ada.expect(json!({ "type": "room", "black": "艾达", "white": "computer-2", "rev": 3, "clock": "none" })).await;
    let own = ada.ok(json!({ "cmd": "games" })).await;
    let private = json!({ "white": "dee", "size": "5x7", "private": true, "clock": "30s", "moves": ["a1", "e7", "b2", "pass", "c3"] });
    assert!(contains(&own, &json!({ "games": [private] })), "{own}");
    let public = ada.ok(json!({ "cmd": "games", "all": true })).await;
    let rated = json!({ "black": "mecha", "strict": true, "result": { "winner": "black", "reason": "resignation" } });
    assert!(contains(&public, &json!({ "games": [rated] })), "{public}");
    let profile = ada.ok(json!({ "cmd": "profile", "name": "mecha" })).await;
    assert!(
        contains(
            &profile,
            &json!({ "bot": true, "wins": 1, "ratings": [{ "rule": "renju", "history": [1662] }] })
        ),
        "{profile}"
    );

    let mut robo = server.api("robo").await;
    let live = robo.expect(json!({ "name": "finals", "phase": "pick", "turn": "robo", "players": { "black": { "rating": 1662 } } })).await;
    assert_ne!(live["game"], public["games"][0]["game"]);
    robo.place("a7").await;
    server
}

#[tokio::test]
async fn format_1() {
    open(1).await;
}

#[tokio::test]
async fn format_2() {
    assert_moderation(open(2).await).await;
}

#[tokio::test]
async fn format_3() {
    assert_moderation(open(3).await).await;
}

async fn assert_moderation(server: TestServer) {
    assert_eq!(
        server.api("ada").await.ok(json!({ "cmd": "whoami" })).await["ignored"],
        json!(["robo"])
    );
    server.api("robo").await.refused(json!({ "cmd": "chat", "text": "hi" }), "muted").await;
    server.list_keys("admins", &["mod"]);
    for (list, line) in [
        ("reports", "mecha reports robo: stalls"),
        ("bans", "192.0.2.0/24"),
        ("log", "mute robo forever"),
    ] {
        assert!(server.admin(list).await.stdout.contains(line), "{list}");
    }
}
