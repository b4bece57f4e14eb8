//! One-shot commands, through the real OpenSSH client.

use serde_json::{Value, json};

use crate::support::*;

async fn ssh(server: &TestServer, name: &str, command: &str) -> Output {
    openssh(server.address(), Some(&server.key_file(name)))
        .args(["play@127.0.0.1", command])
        .finish("")
        .await
}

async fn ssh_json(server: &TestServer, name: &str, command: &str) -> Value {
    let output = ssh(server, name, &format!("{command} --json")).await;
    assert_eq!(
        (output.status, output.stderr.as_str(), output.stdout.lines().count()),
        (Some(0), "", 1),
        "{command}"
    );
    serde_json::from_str(&output.stdout).unwrap()
}

#[tokio::test]
async fn lists_are_aligned_for_people_and_json_for_scripts_and_do_not_show_as_online() {
    let server = TestServer::start().await;
    let (mut li, _ada) = (server.api("李世石").await, server.api("ada").await);
    let room = li.ok(json!({ "cmd": "create", "name": "五子棋" })).await["room"].clone();

    assert_eq!(
        ssh(&server, "cy", "players").await.stdout,
        "NAME    DOING\nada     in the lobby\n李世石  waiting\n"
    );
    assert!(
        ssh(&server, "cy", "rooms")
            .await
            .stdout
            .contains(&format!("五子棋      李世石 vs -{}seat free", " ".repeat(31)))
    );
    let rooms = ssh_json(&server, "cy", "rooms").await;
    assert!(
        contains(
            &rooms,
            &json!({ "rooms": [{ "room": room, "black": "李世石", "white": null, "open": true }, { "exhibition": true }] })
        ),
        "{rooms}"
    );
    assert!(contains(
        &ssh_json(&server, "cy", "players").await,
        &json!({ "players": [{ "name": "ada" }, { "name": "李世石" }] })
    ));
    assert_eq!(ssh_json(&server, "cy", "leaderboard renju").await["leaderboard"], json!([]));
    assert!(
        ssh_json(&server, "cy", "help").await["commands"].to_string().contains("export [CODE]")
    );

    // Listing has not made an account for cy, but `whoami` makes one for dee.
    server.screen("cy").await.sees(" cy\n").await;
    let dee = ssh_json(&server, "dee", "whoami").await;
    assert_eq!(server.api("dee").await.ok(json!({ "cmd": "whoami" })).await["name"], dee["name"]);
    assert_eq!(
        dee["keys"][0]["key"],
        key("dee").fingerprint(russh::keys::HashAlg::Sha256).to_string()
    );
}

#[tokio::test]
async fn a_game_is_listed_and_exported_as_a_clean_file() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (server.api("a]d\\a").await, server.api("bob").await);
    let mut games = Vec::new();
    for private in [false, true] {
        games.push(ada.host(&mut bob, json!({ "private": private })).await);
        ada.place("h8").await;
        bob.place("a15").await;
        ada.ok(json!({ "cmd": "resign" })).await;
    }
    let listed = async |asker, command| {
        let page = ssh_json(&server, asker, command).await;
        page["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|game| game["game"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(listed("bob", "games").await, [games[1].clone(), games[0].clone()]);
    assert_eq!(listed("cy", "games BOB").await, games[..1]);
    assert!(games[1].len() > 12);

    let sgf = ssh(&server, "cy", &format!("export {}", games[0].to_lowercase())).await.stdout;
    assert!(
        sgf.contains("PB[a\\]d\\\\a]") && sgf.contains("RE[W+R]") && !sgf.contains('\r'),
        "{sgf}"
    );
    assert_eq!(
        gomoku().args(["convert", "-", "--to", "moves"]).finish(&sgf).await.stdout,
        "h8 a15\n"
    );
    assert_eq!(
        ssh(&server, "cy", &format!("export {} --to moves", games[1])).await.stdout,
        "h8 a15\n"
    );
}

#[tokio::test]
async fn errors_go_to_stderr_with_the_right_exit_status() {
    let server = TestServer::start().await;
    for (command, status, says) in [
        ("romos", 2, "Did you mean \"rooms\"?"),
        ("lead", 2, "Did you mean \"leaderboard\"?"),
        ("rooms --jsno", 2, "--json"),
        ("export ZZZZZZ --rule renju", 2, "cannot be used with"),
        ("export ZZZZZZ --to pdf", 2, "sgf"),
        ("export ZZZZZZ", 1, "no finished game"),
        ("games nobody-at-all", 1, "no player by that name"),
        ("watch k7qf", 1, "play@127.0.0.1 watch K7QF"),
        ("x\x1b[2J", 2, "x?[2j"),
    ] {
        let output = ssh(&server, "ada", command).await;
        assert!(
            output.stdout.is_empty()
                && output.status == Some(status)
                && output.stderr.contains(says),
            "{command}: {output:?}"
        );
    }
}

#[tokio::test]
async fn watch_opens_the_screen_at_the_room() {
    let server = TestServer::start().await;
    let mut host = server.api("ada").await;
    let code = host.ok(json!({ "cmd": "create" })).await["room"].as_str().unwrap().to_owned();
    let (_child, mut screen) =
        openssh(server.address(), None).args(["-tt", "cy@127.0.0.1", "watch", &code]).on_screen();
    screen.sees("Press Enter to take the seat").await;
}
