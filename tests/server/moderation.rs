//! Ignoring, reporting, what admins do, and who is admitted.

use gomoku_ssh::Admit;
use serde_json::{Value, json};

use crate::support::*;

async fn moderated() -> TestServer {
    let server = TestServer::start().await;
    server.list_keys("admins", &["mod"]);
    server
}

async fn run_admin(server: &TestServer, command: &str) -> Value {
    let output = server.admin(&format!("{command} --json")).await;
    serde_json::from_str(&output.stdout).unwrap_or_else(|_| panic!("{command}: {output:?}"))
}

async fn connect(server: &TestServer, name: &str) -> Api {
    Api::open(server.address(), name, Login::Key(name)).await
}

#[tokio::test]
async fn an_ignored_player_is_hidden_and_never_paired_even_after_a_restart() {
    let server = TestServer::start().await;
    let (mut ada, mut troll) = (server.screen("ada").await, server.api("troll").await);
    troll.say("first insult").await;
    ada.sees("first insult").await;
    ada.enter(":ignore TROLL").await;
    ada.no_longer_sees("first insult").await;

    let server = server.restart().await;
    let (mut ada, mut troll) = (server.api("ada").await, server.api("troll").await);
    troll.say("second insult").await;
    server.api("bob").await.say("hello").await;
    assert_eq!(ada.expect(json!({ "type": "chat" })).await["text"], "hello");
    troll.refused(json!({ "cmd": "challenge", "to": "ada" }), "player_busy").await;
    let quick = json!({ "cmd": "quick_match" });
    assert_ne!(ada.ok(quick.clone()).await["room"], troll.ok(quick).await["room"]);

    for player in [&mut ada, &mut troll] {
        player.ok(json!({ "cmd": "leave" })).await;
    }
    troll.ok(json!({ "cmd": "rename", "name": "reformed" })).await;
    ada.ok(json!({ "cmd": "unignore", "name": "troll" })).await;
    troll.say("sorry").await;
    ada.expect(json!({ "text": "sorry" })).await;
}

#[tokio::test]
async fn a_report_reaches_an_admin_s_screen_with_what_was_said_and_leads_to_a_ban() {
    let server = moderated().await;
    let (mut admin, mut ada, mut troll) =
        (server.screen("mod").await, server.screen("ada").await, server.screen("troll").await);
    troll.say("buy my coins").await;
    ada.sees("buy my coins").await;
    ada.enter(":report troll spam in the lobby").await;
    ada.sees("Thank you").await;

    admin.sees("There is a new report").await;
    admin.enter(":admin reports").await;
    admin.sees("#1 troll: spam in the lobby").await;
    admin.press(ENTER).await;
    admin.sees("ada reports troll").await;
    admin.click_on("Ban…").await;
    admin.sees("admin ban troll 1d").await;
    admin.enter("spam").await;
    troll
        .until("the end", |terminal| {
            terminal.closed && terminal.is_restored() && terminal.has("Reason: spam")
        })
        .await;

    let server = server.restart().await;
    assert!(connect(&server, "troll").await.expect_disconnect("banned").await.contains("until"));
    let report = json!({ "reports": [{ "by": "ada", "name": "troll", "said": ["buy my coins"] }] });
    assert!(contains(&run_admin(&server, "reports").await, &report));
    run_admin(&server, "dismiss 1").await;
    run_admin(&server, "unban troll").await;
    server.api("troll").await;
    let log = json!([{ "action": "unban troll" }, { "action": "dismiss 1" }, { "name": "mod", "action": "ban troll 1d spam" }]);
    assert!(contains(&run_admin(&server, "log").await["log"], &log));
}

#[tokio::test]
async fn only_a_listed_key_is_an_admin_and_only_while_it_is_listed() {
    let server = moderated().await;
    let mut admin = server.api("mod").await;
    let kick = json!({ "cmd": "admin", "order": "kick ada" });
    server.api("ada").await.refused(kick.clone(), "not_admin").await;
    let namesake =
        Client::connect(server.address(), "mod", Login::Keyless).await.run("admin bans").await;
    assert!(
        namesake.status == Some(1) && namesake.stderr.contains("Only an admin"),
        "{namesake:?}"
    );
    admin.refused(json!({ "cmd": "admin", "order": "ban mod" }), "is_admin").await;
    assert_eq!(server.admin("ban ada 7").await.status, Some(2));
    server.list_keys("admins", &[]);
    admin.refused(kick, "not_admin").await;
}

#[tokio::test]
async fn an_admin_mutes_renames_announces_closes_and_kicks() {
    let server = moderated().await;
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    ada.host(&mut bob, json!({})).await;
    run_admin(&server, "mute bob").await;
    bob.refused(json!({ "cmd": "chat", "text": "hi" }), "muted").await;
    bob.refused(json!({ "cmd": "rename", "name": "an-insult" }), "muted").await;
    ada.place("h8").await;
    bob.place("h9").await;
    run_admin(&server, "unmute bob").await;
    bob.say("hi").await;

    run_admin(&server, "rename bob rob").await;
    let room = ada.expect(json!({ "white": "rob" })).await["room"].as_str().unwrap().to_owned();
    run_admin(&server, "announce back in five").await;
    ada.expect(json!({ "code": "announcement", "message": "back in five" })).await;
    run_admin(&server, &format!("close {room}")).await;
    ada.expect(json!({ "status": "aborted" })).await;
    ada.expect(json!({ "code": "closed_by_admin" })).await;
    run_admin(&server, "kick rob calm down").await;
    assert!(bob.expect_disconnect("kicked").await.contains("calm down"));
    server.api("bob").await;
}

#[tokio::test]
async fn a_ban_on_a_range_holds_for_any_key_until_it_expires() {
    let server = TestServer::with(|config| config.trusted_proxies = vec!["127.0.0.1".into()]).await;
    server.list_keys("admins", &["mod"]);
    let from = async |source, name| {
        Client::via_proxy(server.address(), source, name, Login::Key(name)).await
    };
    let admin = from("192.0.2.1", "mod").await;
    assert_eq!(admin.run("admin ban 192.0.2.0/24 forever").await.status, Some(0));
    Api::on(from("192.0.2.7", "ada").await).await.expect_disconnect("banned").await;
    assert_eq!(from("198.51.100.7", "ada").await.run("rooms").await.status, Some(0));

    let bob = from("2001:db8::1", "bob").await;
    let mut online = Api::on(bob.clone()).await;
    online.expect(json!({ "type": "hello" })).await;
    assert_eq!(admin.run("admin ban 2001:db8::2 1s").await.status, Some(0));
    online.expect_disconnect("banned").await;
    let admitted = async { while bob.run("rooms").await.status != Some(0) {} };
    tokio::time::timeout(TIMEOUT, admitted).await.unwrap();
}

#[tokio::test]
async fn an_operator_can_silence_guests_turn_them_off_or_list_who_may_come() {
    let guest =
        async |server: &TestServer| Api::open(server.address(), "dee", Login::Keyless).await;
    let server = TestServer::with(|config| config.guest_chat = false).await;
    for cmd in ["chat", "rename", "create"] {
        guest(&server)
            .await
            .refused(json!({ "cmd": cmd, "text": "hi", "name": "spam" }), "guests_cannot_chat")
            .await;
    }
    server.api("ada").await.say("hi").await;

    let server = TestServer::with(|config| config.admit = Admit::Keys).await;
    guest(&server).await.expect_disconnect("keys_only").await;
    server.api("ada").await;

    let server = TestServer::with(|config| config.admit = Admit::Listed).await;
    server.list_keys("players", &["ada"]);
    guest(&server).await.expect_disconnect("not_listed").await;
    let mut ssh = openssh(server.address(), Some(&server.key_file("bob")));
    let output = ssh
        .arg("-i")
        .arg(server.key_file("ada"))
        .args(["ada@127.0.0.1", "whoami"])
        .finish("")
        .await;
    assert!(output.stdout.contains("ada"), "the second key should be tried: {output:?}");
    let ada = server.api("ada").await;
    server.list_keys("players", &["bob"]);
    server.api("bob").await;
    ada.expect_disconnect("not_listed").await;
}

#[tokio::test]
async fn a_deleted_account_leaves_its_games_without_its_name_and_frees_both_name_and_key() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    ada.ok(json!({ "cmd": "rename", "name": "lovelace" })).await;
    ada.say("hello").await;
    ada.host(&mut bob, json!({})).await;
    ada.place("h8").await;
    bob.place("h9").await;
    bob.ok(json!({ "cmd": "resign" })).await;
    let mut present = server.screen("dee").await;
    present.sees("lovelace: hello").await;
    ada.refused(json!({ "cmd": "delete_account", "name": "bob" }), "not_your_name").await;
    ada.ok(json!({ "cmd": "delete_account", "name": "lovelace" })).await;
    ada.expect_disconnect("account_deleted").await;
    present.no_longer_sees("lovelace").await;

    for file in std::fs::read_dir(server.dir.path().join("data")).unwrap() {
        let file = file.unwrap().path();
        // By another process: closing a file here would drop this process's locks on it.
        let found = tokio::process::Command::new("grep")
            .arg("-q")
            .arg("lovelace")
            .arg(&file)
            .finish("")
            .await;
        assert_eq!(found.status, Some(1), "{file:?}");
    }
    let room = bob.expect(json!({ "type": "room", "black": "(deleted)" })).await["room"].clone();
    let mut cy = server.screen("cy").await;
    cy.enter(&format!(":watch {}", room.as_str().unwrap())).await;
    cy.sees("(deleted)").await;
    assert!(!cy.now().was_sent("lovelace"));
    assert!(!bob.ok(json!({ "cmd": "rooms" })).await.to_string().contains("lovelace"));

    let server = server.restart().await;
    let mut bob = server.api("bob").await;
    assert_eq!(bob.ok(json!({ "cmd": "games" })).await["games"][0]["moves"], json!(["h8", "h9"]));
    bob.ok(json!({ "cmd": "rename", "name": "lovelace" })).await;
    assert_eq!(server.api("ada").await.ok(json!({ "cmd": "profile" })).await["wins"], 0);
}

#[tokio::test]
async fn a_sanction_follows_its_player_despite_attempts_to_evade_it() {
    let server = moderated().await;
    let (mut ada, mut troll) = (server.api("ada").await, server.api("troll").await);
    ada.ok(json!({ "cmd": "report", "name": "troll", "reason": "rude" })).await;
    troll.ok(json!({ "cmd": "rename", "name": "saint" })).await;
    Api::open(server.address(), "troll", Login::Key("newcomer"))
        .await
        .expect(json!({ "name": "troll" }))
        .await;
    assert_eq!(run_admin(&server, "reports").await["reports"][0]["now_called"], "saint");
    troll.refused(json!({ "cmd": "rename", "name": "--json" }), "name_taken").await;

    run_admin(&server, "mute saint").await;
    let (code, mut phone) =
        (troll.ok(json!({ "cmd": "link_code" })).await["code"].clone(), server.api("phone").await);
    phone.ok(json!({ "cmd": "link", "code": code })).await;
    let first = key("troll").fingerprint(Default::default()).to_string();
    phone.refused(json!({ "cmd": "remove_key", "key": first }), "muted").await;

    troll.ok(json!({ "cmd": "delete_account", "name": "saint" })).await;
    let ban = run_admin(&server, "ban saint").await;
    assert!(
        contains(
            &run_admin(&server, "bans").await["bans"][0],
            &json!({ "kind": "ban", "addresses": [] })
        ),
        "{ban}"
    );

    let mut bob = server.api("bob").await;
    ada.host(&mut bob, json!({})).await;
    ada.place("h8").await;
    bob.place("h9").await;
    run_admin(&server, "kick bob").await;
    run_admin(&server, "ban bob").await;
    ada.expect(json!({ "result": { "winner": "black" } })).await;
}
