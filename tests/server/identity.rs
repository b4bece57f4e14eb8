//! Names, keys and guests.

use serde_json::json;

use crate::support::*;

async fn log_in(server: &TestServer, user: &str, key: &str) -> Screen {
    let mut screen =
        Screen::open(&Client::connect(server.address(), user, Login::Key(key)).await).await;
    screen.sees("? help").await;
    screen
}

async fn assert_name(screen: &mut Screen, name: &str) {
    screen
        .until(name, |terminal| {
            terminal.text().lines().next().unwrap().ends_with(&format!(" {name}"))
        })
        .await;
}

#[tokio::test]
async fn a_name_is_changed_kept_and_unique() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    for name in ["Straße", "李世石", "Straße"] {
        ada.enter(&format!(":name {name}")).await;
        assert_name(&mut ada, name).await;
    }
    let server = server.restart().await;
    let mut bob = server.screen("bob").await;
    for (name, reason) in [
        ("ＳＴＲＡＳＳＥ", "taken"),
        ("two words", "one word"),
        ("Computer-8", "taken"),
        ("", "new name"),
        ("Server", "taken"),
    ] {
        bob.enter(&format!(":name {name}")).await;
        bob.sees(reason).await;
    }
    bob.enter(":name ada").await;
    assert_name(&mut bob, "ada").await;
    assert_name(&mut log_in(&server, "other", "ada").await, "Straße").await;
}

#[tokio::test]
async fn a_second_key_is_linked_once_brings_its_games_and_can_be_removed() {
    let server = TestServer::start().await;
    let (mut ada, mut phone) = (server.screen("ada").await, server.screen("phone").await);
    phone.enter("b").await;
    phone.enter("h8").await;
    phone.sees_moves(2).await;
    phone.enter(":resign\ry").await;
    phone.sees("wins").await;
    ada.enter(":keys").await;
    ada.click_on("Link another device").await;
    let code = ada.word_after(":link ").await;
    phone.enter(&format!(":link {code}")).await;
    phone.sees("leave your games and").await;
    phone.enter(&format!("q:link {code}")).await;
    assert_name(&mut phone, "ada").await;
    let mut thief = server.screen("thief").await;
    thief.enter(&format!(":link {code}")).await;
    thief.sees("That code is wrong, used").await;

    let server = server.restart().await;
    let (mut phone, mut ada) = (server.screen("phone").await, server.screen("ada").await);
    assert_name(&mut phone, "ada").await;
    ada.press("g").await;
    ada.sees("phone vs Computer").await;
    ada.enter("q:keys").await;
    let fingerprint = key("phone").fingerprint(russh::keys::HashAlg::Sha256).to_string();
    ada.click_on(&fingerprint).await;
    ada.press("y").await;
    phone
        .until("the end", |terminal| terminal.closed && terminal.has("This key has been removed"))
        .await;
    assert_name(&mut server.screen("phone").await, "phone").await;
}

#[tokio::test]
async fn a_guest_may_watch_a_rated_game_but_not_play_one() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.fill_in("n", &[("Game", "Renju"), ("Rated", "Yes")]).await;
    let mut dee =
        Screen::open(&Client::connect(server.address(), "dee", Login::Keyless).await).await;
    dee.sit_down().await;
    dee.sees("That needs an SSH key").await;
    dee.press("w").await;
    dee.sees("Rated · Renju").await;
}

#[tokio::test]
async fn a_code_as_the_user_name_is_never_shown_or_logged_even_if_mistyped() {
    let dir = tempfile::tempdir().unwrap();
    let server = Binary::serve_with(gomoku().env("GOMOKU_LOG", "debug"), dir.path()).await;
    for typed in ["471FQ043SMYQN", "471FQO43SMYQN", "471fq043smyq", "71FQ043SMYQNUU", "FQ043SMYQNU"]
    {
        let mut api = Api::open(server.address, typed, Login::Keyless).await;
        let hello = api.next().await.unwrap().to_string();
        assert!(hello.contains("name") && !hello.to_uppercase().contains("43SMY"), "{hello}");
    }
    rustix::process::kill_process(server.pid(), rustix::process::Signal::TERM).unwrap();
    let log = server.ended().await.stderr;
    assert!(log.contains("shutting down") && !log.to_uppercase().contains("43SMY"), "{log}");
}

#[tokio::test]
async fn whoever_was_away_at_the_end_is_told_the_result() {
    let server = TestServer::start().await;
    let mut ada = server.api("ada").await;
    for on_screen in [true, false] {
        let mut dee = Api::open(server.address(), "dee", Login::Keyless).await;
        let code = dee.next().await.unwrap()["resume_code"].as_str().unwrap().replace('0', "o");
        dee.ok(json!({ "cmd": "rename", "name": format!("dee-{on_screen}") })).await;
        let game = ada.host(&mut dee, json!({ "color": "black", "private": true })).await;
        ada.place("h8").await;
        dee.place("h9").await;
        drop(dee);
        while ada.expect(json!({ "game": game })).await["players"]["white"]["away_ms"].is_null() {}
        ada.ok(json!({ "cmd": "resign" })).await;
        if on_screen {
            let mut dee =
                Screen::open(&Client::connect(server.address(), &code, Login::Keyless).await).await;
            dee.sees("While you were away").await;
            dee.sees("dee-true wins").await;
            dee.click_on("Replay the game").await;
            dee.sees("of 2").await;
        } else {
            let mut dee = Api::open(server.address(), &code, Login::Keyless).await;
            dee.expect(json!({ "type": "account", "name": "dee-false" })).await;
            dee.expect(json!({ "game": game, "result": { "winner": "white" } })).await;
        }
    }
}

#[tokio::test]
async fn a_lookalike_name_is_refused_but_stored_ones_stay_their_owners() {
    let server = TestServer::start().await;
    let (_ann, mut other) = (server.api("ann").await, server.api("other").await);
    for name in ["\u{430}nn", "ann\u{34f}", "\u{430}dmin", "c\u{43e}mputer-1"] {
        other.refused(json!({ "cmd": "rename", "name": name }), "name_taken").await;
        let mut guest = Api::open(server.address(), name, Login::Keyless).await;
        assert_ne!(guest.next().await.unwrap()["name"], name);
    }

    let TestServer { server, dir } = server;
    server.shutdown().await.unwrap();
    let stored =
        "UPDATE players SET name = '\u{430}nn', name_key = '\u{430}nn' WHERE name = 'other'";
    rusqlite::Connection::open(dir.path().join("data/gomoku.db"))
        .unwrap()
        .execute(stored, [])
        .unwrap();
    let server = TestServer::on(dir, |_| {}).await;
    let (mut ann, mut other) = (server.api("ann").await, server.api("other").await);
    for (owner, name) in [(&mut ann, "ann"), (&mut other, "\u{430}nn")] {
        assert_eq!(owner.ok(json!({ "cmd": "whoami" })).await["name"], name);
        assert_eq!(owner.ok(json!({ "cmd": "profile", "name": name })).await["name"], name);
    }
    other.ok(json!({ "cmd": "rename", "name": "bea" })).await;
    other.refused(json!({ "cmd": "rename", "name": "\u{430}nn" }), "name_taken").await;
}
