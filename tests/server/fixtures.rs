//! Databases as earlier versions left them. Each must open, whole, for ever.
//!
//! A fixture is never changed. For a new format, write one more beside it:
//! `GOMOKU_FIXTURE=tests/fixtures/format-N.db cargo test --test server -- --ignored write_a_fixture`

use std::fs;

use serde_json::json;

use crate::support::*;

const STUDY: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]GN[花月]AB[aa]PL[W]C[one\ntwo]LB[hh:A]\n(;W[hh]TR[aa];B[])\n(;W[ii]))\n";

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

    let (mut kim, mut lee) = (server.api("kim").await, server.api("lee").await);
    kim.host(&mut lee, json!({ "clock": "3d", "private": true, "moves": "h8 h9" })).await;
    kim.place("i8").await;
    for request in [
        json!({ "cmd": "conditional", "moves": "j8 g8" }),
        json!({ "cmd": "note", "text": "a note" }),
        json!({ "cmd": "follow", "name": "lee" }),
        json!({ "cmd": "message", "to": "lee", "text": "your move" }),
        json!({ "cmd": "challenge", "to": "lee", "clock": "14d" }),
        json!({ "cmd": "holiday", "days": 2 }),
    ] {
        kim.ok(request).await;
    }

    let tournament = kim.ok(json!({ "cmd": "create_tournament", "format": "swiss", "rounds": 2, "clock": "2d", "name": "league" })).await["tournament"].clone();
    for name in ["una", "vic", "wen"] {
        server
            .api(name)
            .await
            .ok(json!({ "cmd": "join_tournament", "tournament": tournament }))
            .await;
    }
    for cmd in ["start_round", "pause_tournament"] {
        kim.ok(json!({ "cmd": cmd, "tournament": tournament })).await;
    }

    crate::studies::import(server.address(), "kim", "--access public", STUDY).await;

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
    let explored = ada.ok(json!({ "cmd": "explore", "moves": "h8 h9", "rule": "renju" })).await;
    assert_eq!(
        explored["moves"],
        json!([{ "at": "j8", "games": 1, "black": 1, "white": 0, "draws": 0 }])
    );
    let profile = ada.ok(json!({ "cmd": "profile", "name": "mecha" })).await;
    assert!(
        contains(
            &profile,
            &json!({ "bot": true, "wins": 1, "ratings": [{ "rule": "renju", "history": [1662] }] })
        ),
        "{profile}"
    );

    let mut robo = server.api("robo").await;
    assert_eq!(
        robo.ok(json!({ "cmd": "profile", "name": "mecha" })).await["score"],
        json!({ "wins": 0, "draws": 0, "losses": 1 })
    );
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

#[tokio::test]
async fn format_4() {
    let server = open(4).await;
    let (mut kim, mut lee) = (server.api("kim").await, server.api("lee").await);
    let inbox = lee.ok(json!({ "cmd": "inbox" })).await["items"].to_string();
    assert!(["your move", "follow", "14d"].iter().all(|it| inbox.contains(it)), "{inbox}");
    let room = lee.ok(json!({ "cmd": "playing" })).await["games"][0]["room"].clone();
    lee.ok(json!({ "cmd": "move", "room": room, "at": "j8" })).await;
    let expected = json!({ "following": ["lee"], "playing": [{ "note": "a note", "moves": ["h8", "h9", "i8", "j8", "g8"] }, {}] });
    let mut account = kim.ok(json!({ "cmd": "account" })).await;
    account["playing"].as_array_mut().unwrap().sort_by_key(|it| it["note"].is_null());
    assert!(contains(&account, &expected), "{account}");
    assert_moderation(server).await;
}

#[tokio::test]
async fn format_5() {
    let server = open(5).await;
    let mut una = server.api("una").await;
    let show = json!({ "cmd": "tournament", "tournament": una.ok(json!({ "cmd": "tournaments" })).await["tournaments"][0]["tournament"] });
    let room = una.ok(show.clone()).await["rounds"][0][0]["room"].clone();
    una.ok(json!({ "cmd": "resign", "room": room })).await;
    let (state, expected) = (
        una.ok(show).await,
        json!({ "name": "league", "organiser": "kim", "log": [{ "kind": "paused" }], "rounds": [[{ "result": "second" }, { "first": "wen" }]] }),
    );
    assert!(contains(&state, &expected), "{state}");
    assert_moderation(server).await;
}

#[tokio::test]
async fn format_7() {
    let server = open(7).await;
    let mut lee = server.api("lee").await;
    let study = lee.ok(json!({ "cmd": "studies" })).await["studies"][0].clone();
    assert!(
        contains(&study, &json!({ "name": "花月", "owner": "kim", "access": "public" })),
        "{study}"
    );
    assert_eq!(lee.ok(json!({ "cmd": "export", "study": study["study"] })).await["text"], STUDY);
    assert_moderation(server).await;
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
