//! Games over days, and several games at once.

use serde_json::{Value, json};

use crate::{learning::LocalizedScreen, line_mode::dumb, support::*};

pub async fn shell(server: &TestServer, name: &str, command: &str) -> Output {
    Client::connect(server.address(), name, Login::Key(name)).await.run(command).await
}

/// ada, with Black, against bob. Neither stays connected.
async fn start(server: &TestServer, moves: &str) -> String {
    shell(server, "bob", "whoami").await;
    let mut ada = server.api("ada").await;
    let room =
        ada.ok(json!({ "cmd": "challenge", "to": "bob", "clock": "3d" })).await["room"].clone();
    let mut bob = server.api("bob").await;
    bob.expect(json!({ "type": "challenge", "room": room, "from": "ada", "clock": "3d" })).await;
    bob.ok(json!({ "cmd": "join", "room": room })).await;
    let mut players = [ada, bob];
    for (index, point) in moves.split_whitespace().enumerate() {
        players[index % 2].place(point).await;
    }
    room.as_str().unwrap().into()
}

#[tokio::test]
async fn two_who_are_never_online_together_play_from_the_shell_across_a_restart() {
    let server = TestServer::start().await;
    let room = start(&server, "").await;
    let listed: Value =
        serde_json::from_str(&shell(&server, "ada", "playing --json").await.stdout).unwrap();
    assert!(
        contains(
            &listed,
            &json!({ "games": [{ "room": room, "opponent": "bob", "your_turn": true }] })
        ),
        "{listed}"
    );
    let deadline: jiff::Timestamp =
        listed["games"][0]["deadline"].as_str().unwrap().parse().unwrap();
    assert!(
        (deadline.as_second() - jiff::Timestamp::now().as_second() - 3 * 86_400).abs() < 60,
        "{deadline}"
    );
    for (name, command, why) in [
        ("bob", format!("move {room} h8"), "not your turn"),
        ("cy", format!("move {room} h8"), "no game going on in that room"),
        ("ada", "move K7QF h8".into(), "no game going on in that room"),
    ] {
        let refused = shell(&server, name, &command).await;
        assert!(refused.status == Some(1) && refused.stderr.contains(why), "{refused:?}");
    }
    assert!(
        shell(&server, "ada", &format!("move {} H8", room.to_lowercase()))
            .await
            .stdout
            .contains(" 8 . . . . . . . X")
    );
    let server = server.restart().await;
    assert!(shell(&server, "bob", "playing").await.stdout.contains("ada       your turn  3d"));
    assert!(shell(&server, "bob", &format!("board {room}")).await.stdout.contains("Black h8"));
    for (white, black) in [("a1", "i8"), ("a3", "j8"), ("a5", "k8"), ("a7", "l8")] {
        shell(&server, "bob", &format!("move {room} {white}")).await;
        shell(&server, "ada", &format!("move {room} {black}")).await;
    }
    assert!(shell(&server, "bob", "inbox").await.stdout.contains("You lost to ada: five in a row"));
    assert_eq!(
        shell(&server, "bob", &format!("export {room} --to moves")).await.stdout,
        "h8 a1 i8 a3 j8 a5 k8 a7 l8\n"
    );
}

#[tokio::test]
async fn a_stream_gets_room_events_for_its_current_room_and_turn_events_for_the_others() {
    let server = TestServer::start().await;
    let (first, second) = (start(&server, "h8 h9").await, start(&server, "h8").await);
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    assert_eq!(ada.next().await, Some(json!({ "type": "turn", "room": first })));
    ada.ok(json!({ "cmd": "watch", "room": first })).await;
    ada.expect(json!({ "type": "room", "room": first })).await;
    bob.ok(json!({ "cmd": "move", "room": second, "at": "a1" })).await;
    assert_eq!(ada.next().await, Some(json!({ "type": "turn", "room": second })));
    assert_eq!(
        ada.ok(json!({ "cmd": "board", "room": second })).await["moves"],
        json!(["h8", "a1"])
    );
    ada.ok(json!({ "cmd": "leave" })).await;
    assert_eq!(
        ada.ok(json!({ "cmd": "playing" })).await["games"].as_array().unwrap().len(),
        2,
        "leaving is not resigning"
    );
    bob.ok(json!({ "cmd": "resign", "room": second })).await;
    ada.expect(json!({ "type": "ended", "room": second })).await;
}

#[tokio::test]
async fn notes_stay_private_and_the_chat_and_an_offer_wait_for_the_opponent() {
    let server = TestServer::start().await;
    let room = start(&server, "h8 h9 i8").await;
    let mut ada = server.api("ada").await;
    for request in [
        json!({ "cmd": "note", "text": "he likes diagonals" }),
        json!({ "cmd": "chat", "text": "good morning" }),
        json!({ "cmd": "draw" }),
    ] {
        ada.ok(with_room(request, &room)).await;
    }
    let server = server.restart().await;
    let (mut ada, mut bob) = (server.screen("ada").await, server.screen("bob").await);
    bob.press("]").await;
    bob.sees("ada: good morning").await;
    bob.sees("offers a draw").await;
    ada.enter(&format!(":watch {room}")).await;
    ada.sees("he likes diagonals").await;
    assert!(!bob.now().was_sent("diagonals"));
    server
        .api("cy")
        .await
        .refused(with_room(json!({ "cmd": "notes" }), &room), "not_your_game")
        .await;
}

fn with_room(mut request: Value, room: &str) -> Value {
    request["room"] = room.into();
    request
}

#[tokio::test]
async fn the_home_screen_leads_to_each_game_and_a_tried_line_becomes_conditional_moves() {
    let server = TestServer::start().await;
    let mut bob = server.api("bob").await;
    for (name, mut player) in
        ["eve", "li"].into_iter().zip(LocalizedScreen::in_both_languages(&server).await)
    {
        let room = bob
            .ok(json!({ "cmd": "challenge", "to": name, "clock": "2d", "color": "white" }))
            .await["room"]
            .clone();
        player.types("", ["2 days a move", "每手 2 天"]).await;
        player.types("y", ["Your turn", "轮到你"]).await;
        player.types("q\r", ["your turn · 2d", "轮到你 · 2天"]).await;
        player.types("]", ["Moves", "棋谱"]).await;
        player.types("h8\r", ["You may leave", "你可以离开"]).await;
        player.types("u\r", ["Trying moves", "试下"]).await;
        player.types("h9\ri8\rv", ["If h9, then i8", "若 h9，则 i8"]).await;
        bob.place("h9").await;
        bob.expect(json!({ "room": room, "moves": ["h8", "h9", "i8"] })).await;
    }
}

#[tokio::test]
async fn line_mode_is_told_what_waits_and_plays_on() {
    let server = TestServer::start().await;
    start(&server, "h8").await;
    let mut bob = dumb(&server, "bob", "").await;
    bob.sees("It is your turn in one game: type next.").await;
    bob.enter("next\rh9").await;
    bob.sees("White h9").await;
    bob.enter("if i8 then j8\rholiday 5").await;
    bob.sees("If i8, then j8").await;
    bob.sees("left this year: 25").await;
}

#[tokio::test]
async fn an_open_challenge_is_listed_after_a_restart_and_is_not_for_guests() {
    let server = TestServer::start().await;
    let room = server
        .api("ada")
        .await
        .ok(json!({ "cmd": "create", "clock": "7d", "rule": "renju", "opening": "taraguchi10" }))
        .await["room"]
        .clone();
    let server = server.restart().await;
    let mut guest = Api::open(server.address(), "guest", Login::Keyless).await;
    guest.refused(json!({ "cmd": "join", "room": room }), "needs_key").await;
    let mut bob = server.screen("bob").await;
    bob.sit_down().await;
    bob.sees("bob (you)").await;
    let inbox = server.api("ada").await.ok(json!({ "cmd": "inbox" })).await;
    assert!(
        contains(
            &inbox,
            &json!({ "items": [{ "kind": "accepted", "from": "bob", "room": room }] })
        ),
        "{inbox}"
    );
}

#[tokio::test]
async fn a_bot_plays_as_many_live_games_as_it_states() {
    let server = TestServer::start().await;
    let (mut robo, mut people) = (server.api("robo").await, Vec::new());
    robo.refused(json!({ "cmd": "bot", "bot": true, "games": 17 }), "too_many_open_games").await;
    robo.ok(json!({ "cmd": "bot", "bot": true, "games": 2 })).await;
    for name in ["ada", "bob"] {
        let mut person = server.api(name).await;
        let room = person.ok(json!({ "cmd": "challenge", "to": "robo" })).await["room"].clone();
        robo.ok(json!({ "cmd": "join", "room": room })).await;
        people.push((person, room));
    }
    server
        .api("cy")
        .await
        .refused(json!({ "cmd": "challenge", "to": "robo" }), "player_busy")
        .await;
    let (ada, room) = &mut people[0];
    ada.place("h8").await;
    robo.expect(json!({ "type": "turn", "room": room })).await;
    robo.ok(json!({ "cmd": "move", "room": room, "at": "h9" })).await;
    ada.expect(json!({ "moves": ["h8", "h9"] })).await;
}

#[tokio::test]
async fn a_game_from_a_position_is_unrated_and_its_given_moves_cannot_be_taken_back() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    ada.refused(
        json!({ "cmd": "create", "moves": "h8", "opening": "swap2", "rated": true }),
        "bad_start",
    )
    .await;
    ada.refused(json!({ "cmd": "create", "moves": "h8 h8" }), "occupied").await;
    ada.host(&mut bob, json!({ "moves": "h8 h9 i8" })).await;
    let server = server.restart().await;
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    bob.expect(json!({ "moves": ["h8", "h9", "i8"], "start": ["h8", "h9", "i8"], "turn": "bob" }))
        .await;
    ada.refused(json!({ "cmd": "takeback" }), "nothing_to_take_back").await;
}
