//! The limits that keep one client from using up the server.

use std::time::Duration;

use rustix::process::{Resource, Rlimit, prlimit};
use serde_json::json;
use tokio::{io::AsyncReadExt, net::TcpStream, time::timeout};

use crate::support::*;

async fn hello(client: Client) -> (Api, serde_json::Value) {
    let mut api = Api::on(client).await;
    let first = api.next().await.unwrap();
    (api, first)
}

async fn is_disconnected(socket: &mut TcpStream) -> bool {
    timeout(TIMEOUT, socket.read_to_end(&mut Vec::new())).await.is_ok()
}

#[tokio::test]
async fn a_full_server_keeps_room_for_a_returning_player_and_an_admin() {
    let server = TestServer::with(|config| config.max_connections = 2).await;
    server.list_keys("admins", &["mod"]);
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 h9").await;
    Api::open(server.address(), "cy", Login::Key("cy")).await.expect_disconnect("full").await;
    play(&mut server.screen("ada").await, &mut bob, "i8").await;
    assert_eq!(server.admin("bans").await.status, Some(0));
}

#[tokio::test]
async fn a_classroom_fits_behind_one_address() {
    let server = TestServer::start().await;
    let names: Vec<_> = (0..60).map(|pupil| format!("pupil{pupil}")).collect();
    let mut class = futures_util::future::join_all(names.iter().map(|name| server.api(name))).await;
    for pupil in &mut class {
        assert_eq!(pupil.ok(json!({ "cmd": "whoami" })).await["guest"], false);
        pupil.say("here").await;
    }
}

#[tokio::test]
async fn an_ipv6_network_is_one_address_for_sessions_accounts_and_wrong_codes() {
    let server = TestServer::with(|config| {
        config.trusted_proxies = vec!["127.0.0.0/8".into()];
        (config.max_per_address, config.new_accounts, config.wrong_codes) = (2, 1, 3);
    })
    .await;
    let from = async |source, name| {
        hello(Client::via_proxy(server.address(), source, name, Login::Key(name)).await).await
    };
    let ((mut ada, first), (mut bob, second)) =
        (from("2001:db8::1", "ada").await, from("2001:db8::2", "bob").await);
    assert_eq!((&first["guest"], &second["guest"]), (&json!(false), &json!(true)));
    assert_eq!(from("2001:db8::3", "cy").await.1["code"], "full");

    let guess = json!({ "cmd": "join", "room": "2AAAAAAAAAAAA" });
    for _ in 0..3 {
        ada.refused(guess.clone(), "no_such_room").await;
    }
    bob.refused(guess.clone(), "too_many_wrong_codes").await;
    let (mut cy, elsewhere) = from("2001:db8:0:1::3", "cy").await;
    assert_eq!(elsewhere["guest"], false);
    cy.refused(guess, "no_such_room").await;
}

#[tokio::test]
async fn rooms_accounts_and_chat_stop_at_their_limits() {
    let server = TestServer::with(|config| {
        (config.max_rooms, config.max_accounts, config.chat_rate) = (1, 1, 1)
    })
    .await;
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    bob.expect(json!({ "code": "no_account" })).await;
    ada.say("once").await;
    server.api("ada").await.refused(json!({ "cmd": "chat", "text": "twice" }), "too_fast").await;
    ada.ok(json!({ "cmd": "create" })).await;
    bob.refused(json!({ "cmd": "create" }), "too_many_rooms").await;
    ada.ok(json!({ "cmd": "leave" })).await;
    bob.ok(json!({ "cmd": "create" })).await;
}

#[tokio::test]
async fn a_pending_connection_has_a_deadline_and_can_be_evicted() {
    let server = TestServer::with(|config| config.login_deadline = Duration::from_secs(2)).await;
    let mut ada = server.api("ada").await;
    assert!(is_disconnected(&mut TcpStream::connect(server.address()).await.unwrap()).await);
    ada.say("still here").await;

    let server = TestServer::with(|config| config.max_pending = Some(1)).await;
    let mut silent = TcpStream::connect(server.address()).await.unwrap();
    silent.read_u8().await.unwrap();
    server.api("ada").await;
    assert!(is_disconnected(&mut silent).await);
}

#[tokio::test]
async fn channels_and_environment_requests_are_counted() {
    let server = TestServer::start().await;
    let client = Client::connect(server.address(), "ada", Login::Keyless).await;
    let mut flooded =
        Screen::with(&client, &format!("xterm{}", " A=b".repeat(256)), (80, 24), "").await;
    flooded.sees("within 256 requests").await;

    let (client, mut channels) =
        (Client::connect(server.address(), "ada", Login::Keyless).await, Vec::new());
    for _ in 0..10 {
        channels.push(client.channel().await);
    }
    assert!(client.0.channel_open_session().await.is_err());
}

#[tokio::test]
async fn many_resizes_end_in_a_complete_screen() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    for step in 0..600 {
        ada.resize(2 + step * 7 % 330, 2 + step * 3 % 110).await;
    }
    ada.resize(80, 24).await;
    play(&mut ada, &mut bob, "h8 h9").await;
}

#[tokio::test]
async fn running_out_of_descriptors_drops_only_pending_connections() {
    let dir = tempfile::tempdir().unwrap();
    let mut shell = tokio::process::Command::new("sh");
    shell.args(["-c", "ulimit -Sn 100; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_gomoku")]);
    let server = Binary::serve_with(&mut shell, dir.path()).await;
    let raised = prlimit(
        Some(server.pid()),
        Resource::Nofile,
        Rlimit { current: Some(60), maximum: Some(60) },
    )
    .unwrap();
    assert_eq!(raised.current, raised.maximum);

    let (mut ada, mut sockets) = (Screen::connect(server.address, "ada").await, Vec::new());
    for _ in 0..90 {
        sockets.push(TcpStream::connect(server.address).await.unwrap());
    }
    let mut bob = Screen::connect(server.address, "bob").await;
    ada.open_room().await;
    bob.sit_down().await;
    ada.sees("Your turn").await;
    play(&mut ada, &mut bob, "h8 h9").await;
    assert!(server.log().await.contains("Too many open files"));
}

#[tokio::test]
async fn an_address_can_have_only_so_many_games_stored_in_a_day() {
    let server = TestServer::with(|config| {
        (config.trusted_proxies, config.new_games) = (vec!["127.0.0.1".into()], 3);
    })
    .await;
    let from = async |source, name| {
        hello(Client::via_proxy(server.address(), source, name, Login::Key(name)).await).await.0
    };
    let (mut ada, mut bob) = (from("192.0.2.1", "ada").await, from("192.0.2.2", "bob").await);
    let [resign, rematch] = ["resign", "rematch"].map(|cmd| json!({ "cmd": cmd }));
    bob.host(&mut ada, json!({ "color": "white" })).await;
    for game in 0..9 {
        if game > 0 {
            ada.ok(rematch.clone()).await;
            bob.ok(rematch.clone()).await;
        }
        // The first six have no moves.
        if game >= 6 {
            [&mut ada, &mut bob][game % 2].place("h8").await;
        }
        ada.ok(resign.clone()).await;
    }
    ada.refused(rematch, "too_many_games").await;
    from("192.0.2.1", "cy")
        .await
        .refused(json!({ "cmd": "create", "bot": 1 }), "too_many_games")
        .await;
    assert_eq!(ada.ok(json!({ "cmd": "games" })).await["games"].as_array().unwrap().len(), 3);
    // bob only accepted, so all of his are left.
    bob.ok(json!({ "cmd": "create", "bot": 1 })).await;
}
