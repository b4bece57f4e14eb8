//! Each part fails in mid-game.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tokio::sync::mpsc;

use super::{proxy::contains_text, *};

/// The shortest clock, and a fault that outlasts it.
const CLOCK: &str = "5s";
const OUTAGE: Duration = Duration::from_secs(6);

async fn both_get_notice(ada: &mut Api, bob: &mut Api, code: &str) {
    for player in [ada, bob] {
        player.expect(json!({ "type": "notice", "code": code })).await;
    }
}

async fn assert_play_resumes(ada: &mut Api, bob: &mut Api) {
    both_get_notice(ada, bob, "unpaused").await;
    ada.place("i8").await;
    bob.expect(json!({ "status": "playing", "moves": ["h8", "h9", "i8"] })).await;
    bob.place("i9").await;
}

#[tokio::test]
async fn a_killed_gateway_s_players_take_their_seats_elsewhere_and_its_other_connections_are_dropped()
 {
    let mut cluster = Cluster::start().await;
    let (_idle, mut observer) =
        (cluster.api(0, "ghost").await, cluster.screen(1, "observer").await);
    observer.sees("ghost").await;
    let (_ada, mut bob) = cluster.game(CLOCK).await;
    cluster.gateways.remove(0).stop(Signal::KILL).await;
    observer.no_longer_sees("ghost").await;
    tokio::time::sleep(OUTAGE).await;

    let mut ada = cluster.api(0, "ada").await;
    ada.expect(json!({ "status": "playing", "moves": ["h8", "h9"] })).await;
    ada.place("i8").await;
    bob.expect(json!({ "moves": ["h8", "h9", "i8"], "clocks": { "running": "white" } })).await;
}

#[tokio::test]
async fn another_worker_makes_a_killed_one_s_move() {
    let cluster = Cluster::start().await;
    let (first, mut ada) = (cluster.engine().await, cluster.api(0, "ada").await);
    // The worker's answer never arrives, however quick it is: only its report that it is working.
    let (taken, mut was_taken) = mpsc::unbounded_channel();
    cluster.proxy.filter(move |message| {
        let is_report = message.starts_with(b"MSG _INBOX");
        let is_working = is_report && contains_text(&message[5..], "_INBOX");
        if is_working {
            taken.send(()).ok();
        }
        usize::from(!is_report || is_working)
    });
    ada.ok(json!({ "cmd": "create", "bot": 10, "clock": "none" })).await;
    ada.place("h8").await;
    was_taken.recv().await.unwrap();
    first.stop(Signal::KILL).await;
    cluster.proxy.filter(|_| 1);

    let _second = cluster.engine().await;
    ada.expect(json!({ "rev": 3, "turn": "ada" })).await;
    assert!(cluster.lobby.unwrap().log().await.contains("its work goes to another"));
}

#[tokio::test]
async fn screens_survive_a_lobby_restart_and_come_back_to_where_they_were() {
    let mut cluster = Cluster::start().await;
    let mut dee =
        Screen::open(&Client::connect(cluster.gateways[0].address, "dee", Login::Keyless).await)
            .await;
    let (mut bob, mut cy) = (cluster.screen(1, "bob").await, cluster.screen(0, "cy").await);
    dee.sees("? help").await;
    dee.open_room().await;
    bob.sit_down().await;
    dee.sees("Your turn").await;
    play(&mut dee, &mut bob, "h8 h9").await;
    cy.watch().await;

    cluster.kill_lobby().await;
    for screen in [&mut dee, &mut bob, &mut cy] {
        screen.sees("the lobby is out of reach").await;
    }
    let latecomer = Client::connect(cluster.gateways[1].address, "eve", Login::Keyless).await;
    let mut eve = Screen::open(&latecomer).await;
    eve.sees("You will be let in").await;
    assert_eq!(latecomer.run("rooms").await.status, Some(1));

    cluster.start_lobby().await;
    eve.sees("dee vs bob").await;
    for screen in [&mut dee, &mut bob] {
        screen.sees("Watching: cy").await;
    }
    play(&mut dee, &mut bob, "i8 i9").await;
    cy.sees_moves(4).await;
}

#[tokio::test]
async fn a_lobby_that_restarts_or_freezes_costs_no_move_and_no_time() {
    let mut cluster = Cluster::start().await;
    let (mut ada, mut bob) = cluster.game(CLOCK).await;
    cluster.lobby.as_ref().unwrap().signal(Signal::STOP);
    both_get_notice(&mut ada, &mut bob, "paused").await;
    ada.refused(json!({ "cmd": "move", "at": "a1" }), "paused").await;
    tokio::time::sleep(OUTAGE).await;
    cluster.lobby.as_ref().unwrap().signal(Signal::CONT);
    assert_play_resumes(&mut ada, &mut bob).await;

    let (mut watcher, room) =
        (cluster.api(1, "cy").await, ada.expect(json!({ "type": "room" })).await["room"].clone());
    watcher.ok(json!({ "cmd": "watch", "room": room })).await;
    cluster.kill_lobby().await;
    ada.send(&json!({ "id": "lost", "cmd": "move", "at": "a1" })).await;
    cluster.start_lobby().await;
    assert_eq!(ada.expect(json!({ "id": "lost" })).await["type"], "error");
    ada.expect(json!({ "moves": ["h8", "h9", "i8", "i9"], "clocks": { "running": "black" } }))
        .await;
    ada.place("j8").await;
    while let Some(event) = watcher.next().await.filter(|event| event["moves"][4] != "j8") {
        assert_ne!(event["type"], "left");
    }
}

#[tokio::test]
async fn nats_restarts() {
    let mut cluster = Cluster::start().await;
    let (mut ada, mut bob) = cluster.game(CLOCK).await;
    cluster.nats.kill().await;
    both_get_notice(&mut ada, &mut bob, "paused").await;
    tokio::time::sleep(OUTAGE).await;
    cluster.nats.start_again().await;
    assert_play_resumes(&mut ada, &mut bob).await;
}

#[tokio::test]
async fn the_lobby_is_cut_off_both_ways_or_only_one() {
    let outage = async |receives: bool| {
        let cluster = Cluster::start().await;
        let (mut ada, mut bob) = cluster.game(CLOCK).await;
        cluster.proxy.filter(move |message| usize::from(receives && message.starts_with(b"MSG")));
        both_get_notice(&mut ada, &mut bob, "paused").await;
        tokio::time::sleep(OUTAGE).await;
        cluster.proxy.filter(|_| 1);
        assert_play_resumes(&mut ada, &mut bob).await;
    };
    tokio::join!(outage(false), outage(true));
}

#[tokio::test]
async fn a_silent_gateway_stops_the_clocks_of_its_own_players_alone() {
    let cluster = Cluster::start().await;
    let (mut ada, mut bob) = cluster.game(CLOCK).await;
    let (mut cy, mut dee) = (cluster.api(1, "cy").await, cluster.api(1, "dee").await);
    cy.host(&mut dee, json!({ "clock": CLOCK })).await;
    cy.place("a1").await;
    dee.place("a2").await;
    cluster.gateways[0].signal(Signal::STOP);
    let stopped = bob.expect(json!({ "moves": ["h8", "h9"], "clocks": { "running": null } })).await;

    // cy's clock began after ada's, so ada too would have lost by now.
    dee.expect(json!({ "result": { "reason": "timeout" } })).await;
    assert!(stopped["clocks"]["black_ms"].as_u64() > Some(0), "{stopped}");
    cluster.gateways[0].signal(Signal::CONT);
    bob.expect(json!({ "status": "playing", "clocks": { "running": "black" } })).await;
    ada.place("i8").await;
}

#[tokio::test]
async fn leaving_while_the_opponent_s_gateway_is_silent_gains_no_time() {
    let cluster = Cluster::start().await;
    let (mut ada, mut bob) = cluster.game("10+5").await;
    ada.place("i8").await;
    let mut watcher = cluster.api(1, "cy").await;
    cluster.gateways[0].signal(Signal::STOP);
    let stopped =
        bob.expect(json!({ "moves": ["h8", "h9", "i8"], "clocks": { "running": null } })).await;
    watcher.ok(json!({ "cmd": "watch", "room": stopped["room"] })).await;
    drop(bob);
    while watcher.expect(json!({ "type": "room" })).await["players"]["white"]["away_ms"].is_null() {
    }
    cluster.gateways[0].signal(Signal::CONT);
    let running = watcher.expect(json!({ "clocks": { "running": "white" } })).await;
    assert!(running["players"]["white"]["away_ms"].as_u64() > Some(0), "{running}");
}

#[tokio::test]
async fn a_gateway_that_was_dropped_brings_its_players_back() {
    let cluster = Cluster::start().await;
    let (mut ada, mut bob) = cluster.game(CLOCK).await;
    let cy = cluster.api(0, "cy").await;
    cluster.gateways[0].signal(Signal::STOP);
    while bob.expect(json!({ "type": "room" })).await["players"]["black"]["away_ms"].is_null() {}
    cluster.api(1, "cy").await.ok(json!({ "cmd": "delete_account", "name": "cy" })).await;
    cluster.gateways[0].signal(Signal::CONT);
    cy.expect_disconnect("key_removed").await;
    bob.expect(json!({ "clocks": { "running": "black" } })).await;
    ada.place("i8").await;
}

#[tokio::test]
async fn lost_and_repeated_messages_change_nothing_even_if_the_last_is_lost() {
    let cluster = Cluster::start().await;
    let (mut ada, mut bob) = cluster.game("none").await;
    let mut rng = StdRng::seed_from_u64(1);
    cluster.proxy.filter(move |_| [0, 1, 1, 1, 2, 2][rng.random_range(0..6)]);
    for line in 0..10 {
        ada.say(&line.to_string()).await;
    }
    for line in 0..10 {
        assert_eq!(bob.expect(json!({ "type": "chat" })).await["text"], line.to_string());
    }

    // The command once, and then what it causes for each gateway.
    let mut losses = [1, 2];
    cluster.proxy.filter(move |message| {
        let left = &mut losses[usize::from(message.starts_with(b"PUB"))];
        let is_lost = contains_text(message, "the last word") && *left > 0;
        *left -= usize::from(is_lost);
        usize::from(!is_lost)
    });
    ada.say("the last word").await;
    assert_eq!(bob.expect(json!({ "type": "chat" })).await["text"], "the last word");
}

#[tokio::test]
async fn a_second_lobby_refuses_to_run() {
    let cluster = Cluster::start().await;
    let elsewhere = tempfile::tempdir().unwrap();
    for (dir, cause) in
        [(&cluster.dir, "in use by another server"), (&elsewhere, "another lobby is answering")]
    {
        let output =
            role("lobby", &cluster.nats.url()).arg("--dir").arg(dir.path()).finish("").await;
        assert!(output.status == Some(1) && output.stderr.contains(cause), "{output:?}");
    }

    let (mut ada, mut bob) = cluster.game("none").await;
    let elsewhere = tempfile::tempdir().unwrap();
    let folders = [cluster.dir.path(), elsewhere.path()];
    assert_eq!(gomoku().args(["backup", "--dir"]).args(folders).finish("").await.status, Some(0));
    cluster.lobby.as_ref().unwrap().signal(Signal::STOP);
    let output =
        role("lobby", &cluster.nats.url()).arg("--dir").arg(elsewhere.path()).finish("").await;
    assert!(output.status == Some(1) && output.stderr.contains("another database"), "{output:?}");
    cluster.lobby.as_ref().unwrap().signal(Signal::CONT);
    assert_play_resumes(&mut ada, &mut bob).await;

    // This one starts while no gateway can tell it that.
    cluster.proxy.filter(|_| 0);
    cluster.gateways.iter().for_each(|gateway| gateway.signal(Signal::STOP));
    let second_lobby =
        Binary::start_with(&mut role("lobby", &cluster.nats.url()), elsewhere.path()).await;
    cluster.gateways.iter().for_each(|gateway| gateway.signal(Signal::CONT));
    ada.expect(json!({ "code": "paused" })).await;
    let newcomer = Client::connect(cluster.gateways[0].address, "cy", Login::Keyless).await;
    assert_eq!(newcomer.run("rooms").await.status, Some(1));
    cluster.proxy.filter(|_| 1);
    assert!(second_lobby.ended().await.stderr.contains("it was there first"));
    ada.expect(json!({ "code": "unpaused" })).await;
    ada.place("j8").await;
}

#[tokio::test]
async fn a_message_that_cannot_be_read_costs_an_epoch_and_no_more() {
    let cluster = Cluster::start().await;
    let mut ada = cluster.api(0, "ada").await;
    cluster.proxy.corrupt_once("garble me");
    ada.send(&json!({ "cmd": "chat", "text": "garble me" })).await;
    ada.expect(json!({ "code": "unpaused" })).await;
    ada.say("still here").await;
}

#[tokio::test]
async fn with_no_engine_a_game_is_told_that_it_waits_and_analysis_is_refused() {
    let cluster = Cluster::start().await;
    let (mut ada, mut bob) = (cluster.screen(0, "ada").await, cluster.screen(1, "bob").await);
    ada.enter("b").await;
    ada.enter("h8").await;
    ada.sees("The engine is not running. The game will go on").await;
    cluster.screen(1, "ada").await.sees("Waiting for the engine").await;
    bob.enter(":analyze h8").await;
    bob.sees("The engine is not running").await;
    let _engine = cluster.engine().await;
    ada.sees_moves(2).await;
}
