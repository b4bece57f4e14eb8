//! The JSON stream.

use serde_json::{Value, json};

use crate::support::*;

/// The replies to this input, through the real OpenSSH client.
async fn piped(server: &TestServer, input: impl AsRef<[u8]>) -> Vec<Value> {
    let output =
        openssh(server.address(), None).args(["guest@127.0.0.1", "api"]).finish(input).await;
    assert_eq!((output.status, output.stderr.as_str()), (Some(0), ""));
    let mut lines = output.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert!(contains(
        &lines.next().unwrap(),
        &json!({ "type": "hello", "protocol": 1, "guest": true })
    ));
    lines.collect()
}

#[tokio::test]
async fn a_bad_line_gets_an_error_and_the_stream_goes_on() {
    let server = TestServer::start().await;
    let long = format!("{{\"cmd\":\"{}\"}}", "x".repeat(3 << 20));
    let cases: [(&[u8], Value); 11] = [
        (
            b"\xef\xbb\xbf{\"id\":1,\"cmd\":\"ping\",\"extra\":[]}\r\n\r\n  ",
            json!({ "id": 1, "type": "ok" }),
        ),
        (b"{nope", json!({ "code": "bad_json" })),
        (b"\xff\xfe", json!({ "code": "bad_json" })),
        (&[b'['; 5000], json!({ "code": "bad_json" })),
        (long.as_bytes(), json!({ "code": "line_too_long" })),
        (br#"{"id":{"a":2}}"#, json!({ "id": { "a": 2 }, "code": "bad_request" })),
        (br#"{"id":"3","cmd":"dance"}"#, json!({ "id": "3", "code": "unknown_command" })),
        (br#"{"cmd":"create","clock":"4s"}"#, json!({ "code": "bad_request" })),
        (
            br#"{"cmd":"create","rule":"renju","size":9}"#,
            json!({ "message": "That game makes no sense: renju is played on 15x15." }),
        ),
        (br#"{"cmd":"move","at":"h8"}"#, json!({ "code": "not_in_room" })),
        (br#"{"cmd":"rooms"}"#, json!({ "type": "ok", "rooms": [{ "exhibition": true }] })),
    ];
    let replies =
        piped(&server, cases.iter().map(|(line, _)| *line).collect::<Vec<_>>().join(&b'\n')).await;
    assert!(contains(&json!(replies), &json!(cases.map(|(_, reply)| reply))), "{replies:#?}");
}

#[tokio::test]
async fn a_client_that_sends_far_ahead_is_slowed_and_loses_nothing() {
    let server = TestServer::start().await;
    // More input than the server will hold, and more output than the client's window.
    let padding = "x".repeat(2000);
    let input: String = (0..3000)
        .map(|number| format!("{}\n", json!({ "cmd": "players", "id": [number, padding] })))
        .collect();
    let replies = piped(&server, input).await;
    assert!(replies.iter().map(|reply| reply["id"][0].as_u64().unwrap()).eq(0..3000));
}

#[tokio::test]
async fn ok_comes_before_the_room_event_that_it_causes() {
    let server = TestServer::start().await;
    let lines = piped(
        &server,
        "{\"cmd\":\"create\",\"bot\":1}\n{\"cmd\":\"move\",\"at\":\"Ｈ 8\",\"rev\":1}\n",
    )
    .await;
    let expected = json!([
        { "type": "ok" },
        { "type": "room", "rev": 1, "status": "playing", "white": "computer-1", "clock": "10+5", "moves": [] },
        { "type": "ok" },
        { "type": "room", "rev": 2, "turn": "computer-1", "moves": ["h8"] },
    ]);
    assert!(contains(&json!(lines[..4]), &expected), "{lines:#?}");
}

/// Plays steps such as `api:h8` and `screen:Stay White`, and then the game to its end. The program
/// opens, and wins.
async fn against_the_screen(settings: Value, opening: &[&str]) {
    let server = TestServer::start().await;
    let (mut bot, mut bob) = (server.api("ada").await, server.screen("bob").await);
    let mut create = settings;
    create["cmd"] = json!("create");
    bot.ok(create).await;
    bob.sit_down().await;
    let mut state = bot.expect(json!({ "status": "playing" })).await;
    let (mut winning, mut idle) = ("c13 d13 e13 f13 g13".split(' '), "a1 c1 e1 g1 i1".split(' '));
    let mut opening = opening.iter();
    while state["status"] == "playing" {
        let by_program = state["turn"] == "ada";
        let step = opening
            .next()
            .copied()
            .or_else(|| if by_program { winning.next() } else { idle.next() })
            .unwrap();
        if by_program {
            let mut request =
                serde_json::from_str(step).unwrap_or(json!({ "cmd": "move", "at": step }));
            request["rev"] = state["rev"].clone();
            bot.ok(request).await;
        } else {
            let last = state["moves"].as_array().unwrap().last().and_then(Value::as_str);
            bob.until("its turn", |terminal| {
                terminal.has("Your turn") && last.is_none_or(|last| terminal.stone(last).is_some())
            })
            .await;
            if step.contains(' ') { bob.click_on(step).await } else { bob.enter(step).await }
        }
        state =
            bot.expect(json!({ "type": "room", "rev": state["rev"].as_u64().unwrap() + 1 })).await;
    }
    assert_eq!((opening.next(), &state["result"]["winner"]), (None, &state["you"]));
    bob.sees("ada wins (five in a row)").await;
}

#[tokio::test]
async fn a_whole_game_of_each_opening_against_the_screen() {
    let offer =
        r#"{"cmd":"offer_moves","points":["a3","a4","a5","a6","a7","a8","a9","a10","b3","b4"]}"#;
    against_the_screen(json!({ "opening": "free" }), &[]).await;
    against_the_screen(json!({ "opening": "pro" }), &["h8", "h9", "k8"]).await;
    let swap2 = [
        "h8",
        "h9",
        "j10",
        "Add two stones",
        "k3",
        "l5",
        r#"{"cmd":"choose","color":"white"}"#,
        "m7",
    ];
    against_the_screen(json!({ "opening": "swap2", "rule": "standard" }), &swap2).await;
    against_the_screen(
        json!({ "opening": "swap2", "color": "white" }),
        &["h8", "h9", "j10", r#"{"cmd":"add_two"}"#, "k3", "l5", "Stay Black", "m7"],
    )
    .await;
    let taraguchi = ["h8", "Stay White", "h9", "j8", "Stay White", "g6", offer, "a7", "o15"];
    against_the_screen(json!({ "opening": "taraguchi10", "rule": "renju" }), &taraguchi).await;
}

#[tokio::test]
async fn quick_match_takeback_pass_rematch_and_a_loss_on_time() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    ada.refused(json!({ "cmd": "quick_match", "clock": "none" }), "needs_clock").await;
    ada.ok(json!({ "cmd": "create", "clock": "5s" })).await;
    bob.ok(json!({ "cmd": "quick_match", "clock": "5s" })).await;
    ada.place("h8").await;
    ada.ok(json!({ "cmd": "takeback" })).await;
    bob.ok(json!({ "cmd": "takeback", "accept": true })).await;
    ada.place("i8").await;
    bob.ok(json!({ "cmd": "pass" })).await;
    ada.place("pass").await;
    bob.expect(json!({ "moves": ["i8", "pass", "pass"], "result": { "winner": null, "reason": "passes" } })).await;
    for player in [&mut ada, &mut bob] {
        player.ok(json!({ "cmd": "rematch" })).await;
    }
    bob.place("h8").await;
    ada.place("h9").await;
    ada.expect(json!({ "black": "bob", "result": { "winner": "white", "reason": "timeout" }, "clocks": { "black_ms": 0 } })).await;
}

#[tokio::test]
async fn a_key_resumes_unasked_and_a_guest_by_code() {
    let server = TestServer::start().await;
    let (mut ada, mut dee) =
        (server.api("ada").await, Api::open(server.address(), "dee", Login::Keyless).await);
    let code = dee.expect(json!({ "type": "hello" })).await["resume_code"].clone();
    let game = ada.host(&mut dee, json!({})).await;
    ada.place("h8").await;
    let server = server.restart().await;

    let mut ada = server.api("ada").await;
    assert!(contains(
        &ada.next().await.unwrap(),
        &json!({ "type": "room", "game": game, "rev": 2, "moves": ["h8"] })
    ));
    ada.ok(json!({ "cmd": "move", "at": "h8", "rev": 1 })).await;
    let mut dee = Api::open(server.address(), "other", Login::Keyless).await;
    dee.ok(json!({ "cmd": "resume", "code": code })).await;
    dee.expect(json!({ "type": "account", "name": "dee" })).await;
    dee.place("h9").await;
}
