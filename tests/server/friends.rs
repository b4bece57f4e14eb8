//! Following, private messages and the inbox.

use serde_json::{Value, json};

use crate::support::*;

fn message(to: &str, text: &str) -> Value {
    json!({ "cmd": "message", "to": to, "text": text })
}

async fn inbox(player: &mut Api) -> Value {
    player.ok(json!({ "cmd": "inbox" })).await["items"].clone()
}

#[tokio::test]
async fn friends_see_each_other_s_state_and_score_and_watch_with_one_key() {
    let server = TestServer::start().await;
    let (mut ada, mut bob, mut cy) =
        (server.api("ada").await, server.api("bob").await, server.api("cy").await);
    ada.host(&mut bob, json!({})).await;
    ada.place("h8").await;
    bob.ok(json!({ "cmd": "resign" })).await;
    for name in ["bob", "cy"] {
        ada.ok(json!({ "cmd": "follow", "name": name })).await;
    }
    assert!(contains(&inbox(&mut bob).await, &json!([{ "kind": "follow", "from": "ada" }])));
    bob.ok(json!({ "cmd": "follow", "name": "ada" })).await;
    bob.host(&mut cy, json!({})).await;
    let friends = ada.ok(json!({ "cmd": "friends" })).await;
    let expected = json!([
        { "name": "bob", "online": true, "mutual": true, "activity": "playing", "score": { "wins": 1, "losses": 0 } },
        { "name": "cy", "mutual": false },
    ]);
    assert!(contains(&friends["friends"], &expected), "{friends}");
    let mut screen = server.screen("ada").await;
    screen.enter(":friends").await;
    screen.sees("1-0").await;
    screen.press("w").await;
    screen.sees("bob's room").await;
}

#[tokio::test]
async fn a_message_waits_across_a_restart_and_is_counted_until_it_is_read() {
    let server = TestServer::start().await;
    drop(server.api("bob").await);
    server.api("ada").await.ok(message("Bob", "see you at 八")).await;
    let server = server.restart().await;
    let mut bob = server.screen("bob").await;
    bob.sees("Inbox (1)").await;
    bob.enter("e").await;
    bob.sees("* ada: see you at 八").await;
    bob.no_longer_sees("Inbox (1)").await;
    bob.press("\r\r").await;
    bob.enter("fine").await;
    bob.sees("in their inbox").await;
    let mut ada = server.api("ada").await;
    for unread in [true, false] {
        assert!(contains(
            &inbox(&mut ada).await,
            &json!([{ "kind": "message", "from": "bob", "text": "fine", "unread": unread }])
        ));
    }
}

#[tokio::test]
async fn a_stranger_has_an_allowance_and_can_be_kept_out_ignored_and_reported() {
    let server = TestServer::start().await;
    server.list_keys("admins", &["mod"]);
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    for text in ["one", "two", "three"] {
        bob.ok(message("ada", text)).await;
    }
    bob.refused(message("ada", "four"), "stranger_limit").await;
    ada.ok(json!({ "cmd": "ignore", "name": "bob" })).await;
    ada.ok(json!({ "cmd": "report", "name": "bob", "reason": "spam" })).await;
    assert!(server.admin("reports").await.stdout.contains("three"));
    assert_eq!(inbox(&mut ada).await, json!([]));
    bob.refused(message("ada", "four"), "not_accepting").await;
    ada.ok(json!({ "cmd": "unignore", "name": "bob" })).await;
    ada.ok(json!({ "cmd": "friends_only" })).await;
    bob.ok(json!({ "cmd": "follow", "name": "ada" })).await;
    for request in [
        message("ada", "four"),
        json!({ "cmd": "challenge", "to": "ada" }),
        json!({ "cmd": "challenge", "to": "ada", "clock": "1d" }),
    ] {
        bob.refused(request, "friends_only").await;
    }
    ada.ok(json!({ "cmd": "follow", "name": "bob" })).await;
    bob.ok(message("ada", "four")).await;
    Api::open(server.address(), "guest", Login::Keyless)
        .await
        .refused(message("bob", "hi"), "needs_key")
        .await;
}

#[tokio::test]
async fn a_mute_stops_messages_and_a_ban_takes_back_what_is_unread() {
    let server = TestServer::start().await;
    server.list_keys("admins", &["mod"]);
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    bob.ok(message("ada", "buy now")).await;
    bob.ok(json!({ "cmd": "challenge", "to": "ada", "clock": "1d" })).await;
    server.admin("mute bob 1h").await;
    bob.refused(message("ada", "again"), "muted").await;
    server.admin("ban bob 1d").await;
    assert_eq!(inbox(&mut ada).await, json!([]));
}

#[tokio::test]
async fn an_account_s_export_has_its_friends_mail_and_notes() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    ada.host(&mut bob, json!({ "clock": "1d" })).await;
    ada.ok(json!({ "cmd": "follow", "name": "bob" })).await;
    ada.ok(json!({ "cmd": "note", "text": "mine" })).await;
    bob.ok(json!({ "cmd": "note", "text": "not hers" })).await;
    bob.ok(message("ada", "hello")).await;
    let printed = Client::connect(server.address(), "ada", Login::Key("ada"))
        .await
        .run("account")
        .await
        .stdout;
    let expected = json!({
        "name": "ada",
        "following": ["bob"],
        "inbox": [{ "text": "hello" }, { "kind": "accepted" }],
        "sent": [{ "kind": "follow", "to": "bob" }],
        "playing": [{ "note": "mine" }],
    });
    assert!(
        contains(&serde_json::from_str(&printed).unwrap(), &expected)
            && !printed.contains("not hers"),
        "{printed}"
    );
}
