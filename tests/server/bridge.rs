//! The real `gomoku bridge` and the real `ssh`, with the engine in `support/engine.py`.

use std::{fs, os::unix::fs::PermissionsExt};

use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::process::Command;

use crate::support::*;

const BOT: &str = "Mock-Brain";

async fn start_bridge(behaviours: &str) -> (TestServer, BridgeHome, Bridge, Api) {
    let server = TestServer::start().await;
    let home = BridgeHome::of(&server);
    let bridge =
        Bridge::start(home.mock(behaviours).args(["-v", "--rules", "freestyle,standard"])).await;
    let ada = server.api("ada").await;
    (server, home, bridge, ada)
}

async fn challenge(ada: &mut Api, mut settings: Value) {
    (settings["cmd"], settings["to"]) = (json!("challenge"), json!(BOT));
    ada.ok(settings).await;
}

async fn answer(ada: &mut Api, points: &str) {
    for point in points.split(' ') {
        ada.expect(json!({ "status": "playing", "turn": "ada" })).await;
        ada.place(point).await;
    }
}

/// Leaves out `END`, which one process may read after the next has started.
#[track_caller]
fn assert_last_commands(home: &BridgeHome, expected: &str) {
    let commands = home.commands().replace("END|", "");
    assert!(commands.ends_with(expected), "{commands}");
}

#[tokio::test]
async fn an_engine_wins_a_game_and_plays_a_rematch() {
    let (_server, home, mut bridge, mut ada) = start_bridge("").await;
    challenge(&mut ada, json!({ "rule": "standard", "clock": "3+2" })).await;
    answer(&mut ada, "h8 a1 c1 e1 g1").await;
    let end = ada.expect(json!({ "result": { "winner": "white", "reason": "five" } })).await;
    assert!(contains(&end, &json!({ "players": { "white": { "name": BOT, "bot": true } } })));
    assert_eq!(end["moves"][9], "e15");
    bridge.logs("won game").await;
    let info =
        "INFO rule 1|INFO timeout_match 180000|INFO timeout_turn 10950|INFO time_left 179000|";
    assert!(home.transcript().contains(&format!("{info}TURN 7,7|")), "{}", home.transcript());
    assert_last_commands(&home, "START 15|TURN 7,7|TURN 0,14|TURN 2,14|TURN 4,14|TURN 6,14|");

    ada.ok(json!({ "cmd": "rematch" })).await;
    ada.expect(json!({ "black": BOT, "moves": ["a15"] })).await;
    ada.ok(json!({ "cmd": "draw" })).await;
    ada.expect(json!({ "offers": [{ "kind": "draw" }] })).await;
    ada.expect(json!({ "status": "playing", "offers": [] })).await;
    ada.place("b15").await;
    ada.expect(json!({ "moves": ["a15", "b15", "c15"] })).await;
    ada.ok(json!({ "cmd": "takeback" })).await;
    ada.expect(json!({ "moves": ["a15"] })).await;
    ada.place("pass").await;
    ada.expect(json!({ "moves": ["a15", "pass", "b15"] })).await;
    assert_last_commands(&home, "START 15|BEGIN|TURN 1,0|RESTART|BOARD|0,0,1|DONE|");
}

/// Plays h8 and h9, replaces h9 with h10, and goes on with h11.
async fn play_with_a_takeback(behaviours: &str) -> BridgeHome {
    let (_server, home, _bridge, mut ada) = start_bridge(behaviours).await;
    challenge(&mut ada, json!({})).await;
    answer(&mut ada, "h8 h9").await;
    ada.expect(json!({ "moves": ["h8", "a15", "h9", "b15"] })).await;
    ada.ok(json!({ "cmd": "takeback" })).await;
    ada.expect(json!({ "moves": ["h8", "a15"] })).await;
    ada.place("h10").await;
    ada.expect(json!({ "moves": ["h8", "a15", "h10", "b15"] })).await;
    ada.place("h11").await;
    ada.expect(json!({ "moves": ["h8", "a15", "h10", "b15", "h11", "c15"] })).await;
    home
}

#[tokio::test]
async fn the_engines_board_is_cleared_after_a_takeback() {
    let home = play_with_a_takeback("").await;
    assert_last_commands(&home, "TURN 7,6|RESTART|BOARD|7,7,2|0,0,1|7,5,2|DONE|TURN 7,4|");
}

#[tokio::test]
async fn an_engine_without_restart_is_started_again() {
    for how in ["UNKNOWN", "ERROR", "silent", "exit"] {
        let home = play_with_a_takeback(&format!("restart={how}")).await;
        assert_last_commands(&home, "RESTART|START 15|BOARD|7,7,2|0,0,1|7,5,2|DONE|TURN 7,4|");
    }
}

#[tokio::test]
async fn a_suggested_move_is_confirmed() {
    let home = play_with_a_takeback("suggest").await;
    assert_last_commands(&home, "DONE|PLAY 1,0|TURN 7,4|PLAY 2,0|");
}

#[tokio::test]
async fn a_takeback_replaces_an_engine_that_is_thinking() {
    let (_server, home, mut bridge, mut ada) = start_bridge("stall").await;
    challenge(&mut ada, json!({})).await;
    answer(&mut ada, "h8 h9").await;
    bridge.logs("TURN 7,6").await;
    for left in [json!(["h8", "a15"]), json!([])] {
        ada.ok(json!({ "cmd": "takeback" })).await;
        ada.expect(json!({ "moves": left })).await;
    }
    ada.place("a15").await;
    ada.expect(json!({ "moves": ["a15", "b15"] })).await;
    assert!(home.commands().contains("TURN 0,0|") && !home.commands().contains("RESTART"));
}

#[tokio::test]
async fn an_illegal_move_is_asked_for_again_on_a_cleared_board() {
    let (_server, home, _bridge, mut ada) = start_bridge("slip").await;
    challenge(&mut ada, json!({})).await;
    answer(&mut ada, "h8 h9 h10").await;
    ada.expect(json!({ "moves": ["h8", "a15", "h9", "b15", "h10", "c15"] })).await;
    assert_last_commands(&home, "TURN 7,6|RESTART|BOARD|7,7,2|0,0,1|7,6,2|DONE|TURN 7,5|");
}

#[tokio::test]
async fn what_the_engine_cannot_play_is_declined() {
    let (_server, _home, mut bridge, mut ada) = start_bridge("").await;
    for (settings, reason) in [
        (json!({ "size": 7 }), "ERROR too small"),
        (json!({ "size": "9x13" }), "UNKNOWN"),
        (json!({ "win_length": 4 }), "rows of 4"),
        (json!({ "rule": "renju" }), "leaves out renju"),
    ] {
        challenge(&mut ada, settings).await;
        ada.expect(json!({ "code": "challenge_declined" })).await;
        assert!(bridge.logs("declining ada").await.contains(reason));
    }
    challenge(&mut ada, json!({ "size": 9, "color": "white" })).await;
    ada.expect(json!({ "moves": ["a9"] })).await;
}

#[tokio::test]
async fn a_declined_challenger_is_told_why() {
    let (_server, _home, _bridge, mut ada) = start_bridge("fatal=11").await;
    for (settings, reason) in [
        (json!({ "rule": "renju" }), "This engine does not play renju."),
        (json!({ "size": 7 }), "This engine does not play on 7x7 boards."),
        (json!({ "size": "9x13" }), "This engine does not play on 9x13 boards."),
        (json!({ "win_length": 4 }), "This engine plays only five in a row."),
        (json!({ "size": 11 }), "This engine crashed when it tried these settings."),
    ] {
        challenge(&mut ada, settings).await;
        let notice = ada.expect(json!({ "code": "challenge_declined" })).await;
        let message = notice["message"].as_str().unwrap();
        assert!(message.contains(reason) && !message.contains("weights"), "{message}");
    }
}

#[tokio::test]
async fn the_built_in_engine_makes_the_opening_choices_and_says_so() {
    for (opening, phase) in [("swap2", "choose_or_add_two"), ("yamaguchi", "choose")] {
        let (_server, home, _bridge, mut ada) = start_bridge("").await;
        challenge(&mut ada, json!({ "opening": opening, "color": "white", "clock": "1+0" })).await;
        let said = ada.expect(json!({ "type": "chat", "from": BOT })).await;
        assert!(said["text"].as_str().unwrap().contains("own engine makes my opening choices"));
        let room = ada.expect(json!({ "turn": "ada", "phase": phase })).await;
        ada.ok(json!({ "cmd": "choose", "color": "black" })).await;
        if room["fifth_moves"].as_u64().is_some_and(|count| count > 1) {
            ada.expect(json!({ "turn": "ada", "phase": "offer" })).await;
        } else {
            ada.expect(json!({ "turn": "ada", "to_move": "black" })).await;
        }
        assert_eq!(home.commands().contains("BOARD|"), opening == "swap2", "{}", home.commands());
    }
}

#[tokio::test]
async fn an_engine_plays_both_sides_of_swap2() {
    let (_server, home, _bridge, mut ada) = start_bridge("swap2").await;
    challenge(&mut ada, json!({ "opening": "swap2" })).await;
    answer(&mut ada, "h8 h9 h10").await;
    ada.expect(json!({ "steps": ["h8", "h9", "h10", "add-two", "a15", "b15"] })).await;
    ada.ok(json!({ "cmd": "choose", "color": "black" })).await;
    let room = ada.expect(json!({ "phase": "play", "turn": "ada" })).await;
    assert_eq!(room["moves"][5], "c15");
    ada.place("h11").await;
    ada.expect(json!({ "moves": ["h8", "h9", "h10", "a15", "b15", "c15", "h11", "d15"] })).await;
    assert_last_commands(&home, "DONE|RESTART|BOARD|7,7,2|7,6,1|7,5,2|0,0,1|1,0,2|DONE|TURN 7,4|");

    ada.ok(json!({ "cmd": "resign" })).await;
    ada.ok(json!({ "cmd": "rematch" })).await;
    ada.expect(json!({ "moves": ["a15", "b15", "c15"] })).await;
    ada.ok(json!({ "cmd": "add_two" })).await;
    answer(&mut ada, "h8 h9").await;
    let steps = ["a15", "b15", "c15", "add-two", "h8", "h9", "black"];
    ada.expect(json!({ "steps": steps, "black": BOT, "turn": "ada" })).await;
    assert_last_commands(&home, "SWAP2BOARD|DONE|RESTART|SWAP2BOARD|0,0|1,0|2,0|7,7|7,6|DONE|");
}

async fn assert_resigns(behaviour: &str, reason: &str) -> BridgeHome {
    let (_server, home, mut bridge, mut ada) = start_bridge(behaviour).await;
    challenge(&mut ada, json!({ "clock": "none" })).await;
    answer(&mut ada, "h8 h9").await;
    ada.expect(json!({ "result": { "winner": "black", "reason": "resignation" } })).await;
    assert!(bridge.logs("resigning").await.contains(reason));
    ada.ok(json!({ "cmd": "rematch" })).await;
    ada.expect(json!({ "moves": ["a15"] })).await;
    home
}

#[tokio::test]
async fn a_crash_costs_one_game() {
    assert_resigns("crash", "crashed: exit status: 1; out of \u{fffd}[31mcheese").await;
}

#[tokio::test]
async fn illegal_moves_cost_one_game() {
    let home = assert_resigns("illegal", "illegal moves: 0,0 (a15)").await;
    let again = "RESTART|BOARD|7,7,2|0,0,1|7,6,2|DONE|";
    assert_last_commands(&home, &format!("TURN 7,6|{again}{again}START 15|BEGIN|"));
}

#[tokio::test]
async fn a_stalled_engine_resigns_and_is_killed() {
    let server = TestServer::start().await;
    let home = BridgeHome::of(&server);
    let mut bridge = Bridge::start(home.mock("stall").args(["--move-time", "20"])).await;
    let mut ada = server.api("ada").await;
    challenge(&mut ada, json!({})).await;
    answer(&mut ada, "h8 h9").await;
    ada.expect(json!({ "result": { "winner": "black", "reason": "resignation" } })).await;
    bridge.logs("resigning: the engine stalled").await;
    assert!(bridge.stop(Signal::TERM).await && !home.has_engine_running());
}

#[tokio::test]
async fn a_game_goes_on_after_the_server_or_the_bridge_restarts() {
    let (server, home, mut bridge, mut ada) = start_bridge("").await;
    challenge(&mut ada, json!({})).await;
    answer(&mut ada, "h8").await;
    ada.expect(json!({ "moves": ["h8", "a15"] })).await;

    let address = server.address();
    server.server.shutdown().await.unwrap();
    bridge.logs("trying again in 1s").await;
    let server = TestServer::on(server.dir, |config| config.listen = address).await;
    let mut ada = server.api("ada").await;
    answer(&mut ada, "h9").await;
    ada.expect(json!({ "moves": ["h8", "a15", "h9", "b15"] })).await;
    assert_last_commands(&home, "START 15|TURN 7,7|TURN 7,6|");

    assert!(bridge.stop(Signal::INT).await && !home.has_engine_running());
    assert!(home.transcript().ends_with("TURN 7,6|END|"));
    ada.place("h10").await;
    let _bridge = Bridge::start(&mut home.mock("")).await;
    ada.expect(json!({ "moves": ["h8", "a15", "h9", "b15", "h10", "c15"] })).await;
    assert_last_commands(&home, "START 15|BOARD|7,7,2|0,0,1|7,6,2|1,0,1|7,5,2|DONE|");
    let key = fs::metadata(home.file("gomoku/bridge/mock-brain.key")).unwrap();
    assert_eq!(key.permissions().mode() & 0o777, 0o600);
}

#[tokio::test]
async fn the_projects_engine_gets_a_name_and_keeps_its_account() {
    let server = TestServer::start().await;
    let home = BridgeHome::of(&server);
    let bridge = Bridge::start(&mut home.pbrain()).await;
    assert_eq!(bridge.name, "gomoku-bot");
    let mut ada = server.api("ada").await;
    ada.ok(json!({ "cmd": "challenge", "to": "gomoku-bot" })).await;
    answer(&mut ada, "a1 o15").await;
    ada.expect(json!({ "status": "playing", "turn": "ada" })).await;

    assert!(bridge.stop(Signal::TERM).await);
    assert_eq!(Bridge::start(&mut home.pbrain()).await.name, "gomoku-bot");
}

#[tokio::test]
async fn an_engine_whose_name_is_unavailable_gets_a_similar_one() {
    let server = TestServer::start().await;
    let _ada = server.api("ada").await;
    for (own, given) in [("ada", "ada-bot"), ("ada", "ada-bot2"), ("Computer", "Computer-bot")] {
        let home = BridgeHome::of(&server);
        assert_eq!(Bridge::start(&mut home.mock(&format!("name={own}"))).await.name, given);
    }
}

#[tokio::test]
async fn an_existing_bot_keeps_its_key_file_and_its_name() {
    let server = TestServer::start().await;
    let home = BridgeHome::of(&server);
    server.api("brave-otter").await.ok(json!({ "cmd": "bot", "bot": true })).await;
    let key = home.file("gomoku/bridge/gomoku.key");
    fs::create_dir_all(key.parent().unwrap()).unwrap();
    fs::copy(server.key_file("brave-otter"), &key).unwrap();
    assert_eq!(Bridge::start(&mut home.pbrain()).await.name, "brave-otter");

    for (asked, given) in [("gomoku", "brave-otter"), ("gomoku-bot", "gomoku-bot")] {
        let bridge = Bridge::start(home.pbrain().args(["--name", asked, "--key"]).arg(&key)).await;
        assert_eq!(bridge.name, given);
    }
}

async fn assert_fails(command: &mut Command, cause: &str) {
    let output = command.finish("").await;
    assert!(output.status == Some(1) && output.stderr.contains(cause), "{output:?}");
}

#[tokio::test]
async fn a_bad_start_says_why() {
    let server = TestServer::start().await;
    let home = BridgeHome::of(&server);
    assert_fails(&mut home.command("./no-such-engine"), "No such file").await;
    assert_fails(&mut home.command("sh -c 'echo no weights >&2; exit 3'"), "3; no weights").await;
    fs::write(home.file("known_hosts"), "").unwrap();
    assert_fails(&mut home.mock(""), "play@127.0.0.1 help").await;
    assert_eq!(fs::read(home.file("known_hosts")).unwrap(), b"");
}

#[tokio::test]
async fn the_authors_account_never_becomes_a_bot() {
    let server = TestServer::start().await;
    let home = BridgeHome::of(&server);
    let own = home.file("id_ecdsa");
    Command::new("ssh-keygen").args(["-qN", "", "-t", "ecdsa", "-f"]).arg(&own).finish("").await;
    let identity = format!("IdentityFile={}", own.display());
    let options = ["-o", &identity, "-o", "PubkeyAcceptedAlgorithms=ecdsa-sha2-nistp256"];
    assert_fails(home.mock("").args(options), "ssh did not log in with").await;
    let me = openssh(server.address(), Some(&own))
        .args(["127.0.0.1", "whoami", "--json"])
        .finish("")
        .await;
    assert!(me.stdout.contains(r#""bot":false"#), "{me:?}");

    let (mut ada, mut laptop) = (server.api("ada").await, server.api("laptop").await);
    let code = ada.ok(json!({ "cmd": "link_code" })).await["code"].clone();
    laptop.ok(json!({ "cmd": "link", "code": code })).await;
    assert_fails(home.mock("").arg("--key").arg(server.key_file("laptop")), "several keys").await;
    assert_eq!(ada.ok(json!({ "cmd": "whoami" })).await["bot"], false);
}

#[tokio::test]
async fn with_games_it_plays_several_at_once_and_declines_one_over_days() {
    let server = TestServer::start().await;
    let home = BridgeHome::of(&server);
    let mut bridge = Bridge::start(home.mock("").args(["--games", "2"])).await;
    let mut people = [server.api("ada").await, server.api("bob").await];
    challenge(&mut people[0], json!({ "clock": "1d" })).await;
    bridge.logs("only live games").await;
    for person in &mut people {
        challenge(person, json!({})).await;
        person.expect(json!({ "status": "playing" })).await;
    }
    for (round, point) in (1..).zip(["h8", "a1", "c1", "e1", "g1"]) {
        for person in &mut people {
            person.place(point).await;
            person.expect(json!({ "rev": 1 + 2 * round })).await;
        }
    }
    for _ in people {
        bridge.logs("won game").await;
    }
}
