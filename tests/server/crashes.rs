//! The real binary, killed at random moments under concurrent rated games.
//!
//! `GOMOKU_KILLS=50` makes a longer run.

use std::{cell::RefCell, collections::HashMap};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::support::*;

const PLAYERS: usize = 12;

/// The longest state of each game that any client has been sent.
type SeenStates = RefCell<HashMap<String, Value>>;

fn steps(state: &Value) -> &[Value] {
    state["steps"].as_array().unwrap()
}

fn record(seen: &SeenStates, state: &Value) {
    let Some(game) = state["game"].as_str() else { return };
    let mut seen = seen.borrow_mut();
    let known = seen.entry(game.to_owned()).or_insert_with(|| state.clone());
    let shared = steps(known).len().min(steps(state).len());
    assert_eq!(steps(known)[..shared], steps(state)[..shared], "game {game} has two histories");
    if steps(state).len() >= steps(known).len() && known["result"].is_null() {
        *known = state.clone();
    }
}

/// Plays short games, with every opening decision, until the server dies.
async fn play_until_killed(
    mut api: Api,
    name: String,
    seen: &SeenStates,
    progress: &watch::Sender<usize>,
    seed: u64,
) {
    let mut rng = StdRng::seed_from_u64(seed);
    // Refused for a player who has come back to a game.
    api.send(
        &json!({ "cmd": "quick_match", "rule": "standard", "opening": "swap2", "rated": true }),
    )
    .await;
    while let Some(event) = api.next().await {
        if event["type"] == "room" {
            record(seen, &event);
            progress.send_modify(|events| *events += 1);
        }
        let mut request = match event["status"].as_str() {
            Some("over") => json!({ "cmd": "rematch" }),
            Some("playing") if event["turn"] == name => match event["phase"].as_str().unwrap() {
                "play" if rng.random_bool(0.1) => json!({ "cmd": "resign" }),
                "choose_or_add_two" if rng.random() => json!({ "cmd": "add_two" }),
                "choose" | "choose_or_add_two" => {
                    json!({ "cmd": "choose", "color": (["black", "white"].choose(&mut rng)) })
                }
                _ => {
                    let mut points = std::iter::repeat_with(|| {
                        json!(format!(
                            "{}{}",
                            rng.random_range('a'..='o'),
                            rng.random_range(1..=15)
                        ))
                    });
                    json!({ "cmd": "move", "at": points.find(|point| !steps(&event).contains(point)) })
                }
            },
            _ => continue,
        };
        request["rev"] = event["rev"].clone();
        api.send(&request).await;
    }
}

async fn connect(server: &Binary, name: &str) -> Api {
    let mut api = Api::open(server.address, name, Login::Key(name)).await;
    api.ok(json!({ "cmd": "bot", "bot": true })).await;
    api
}

/// Every game that was seen is there, finished or live, with at least the steps that were seen.
async fn audit(server: &Binary, seen: &SeenStates) {
    let mut auditor = connect(server, "auditor").await;
    let games: Vec<_> = seen.borrow().clone().into_iter().collect();
    for (game, known) in games {
        let mut found = auditor.call(json!({ "cmd": "game", "game": game })).await;
        if found["type"] == "error" {
            found = connect(server, known["black"].as_str().unwrap())
                .await
                .expect(json!({ "type": "room" }))
                .await;
            assert_eq!(found["game"], game);
        }
        assert!(steps(&found).starts_with(steps(&known)), "seen {known}, found {found}");
        assert!(
            known["result"].is_null() || known["result"] == found["result"],
            "seen {known}, found {found}"
        );
        if !found["result"].is_null() {
            seen.borrow_mut().remove(&game);
        }
    }
}

/// Each rating is the sum of its games' changes, and has been applied once for each.
async fn audit_ratings(server: &Binary) -> usize {
    let mut auditor = connect(server, "auditor").await;
    let mut counted = 0;
    for name in (0..PLAYERS).map(|number| format!("p{number}")) {
        let (mut changes, mut before) = (Vec::new(), Value::Null);
        loop {
            let page = auditor.ok(json!({ "cmd": "games", "name": name, "before": before })).await;
            let players = page["games"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|game| game["players"].as_object().unwrap().values());
            changes.extend(
                players
                    .filter(|player| player["name"] == name)
                    .filter_map(|player| player["rating_change"].as_i64()),
            );
            before = page["before"].clone();
            if before.is_null() {
                break;
            }
        }
        let rating =
            auditor.ok(json!({ "cmd": "profile", "name": name })).await["ratings"][0].clone();
        let expected =
            json!({ "games": changes.len(), "rating": 1500 + changes.iter().sum::<i64>() });
        assert!(
            contains(&rating, &expected) || (rating.is_null() && changes.is_empty()),
            "{name}: {rating}, not {expected}"
        );
        counted += changes.len();
    }
    counted
}

#[tokio::test]
async fn no_move_that_anyone_saw_is_lost_and_no_rating_is_applied_twice() {
    let kills = std::env::var("GOMOKU_KILLS").map_or(4, |count| count.parse().unwrap());
    let (dir, seen, mut rng) =
        (tempfile::tempdir().unwrap(), SeenStates::default(), StdRng::seed_from_u64(9));
    let mut server = Binary::serve(dir.path()).await;
    for _ in 0..kills {
        let (progress, mut events) = watch::channel(0);
        let mut players = Vec::new();
        for name in (0..PLAYERS).map(|number| format!("p{number}")) {
            players.push(play_until_killed(
                connect(&server, &name).await,
                name,
                &seen,
                &progress,
                rng.random(),
            ));
        }
        let fatal = rng.random_range(50..600);
        let kill = async {
            events.wait_for(|&events| events >= fatal).await.unwrap();
            server.stop(Signal::KILL).await;
        };
        tokio::join!(join_all(players), kill);
        server = Binary::serve(dir.path()).await;
        audit(&server, &seen).await;
    }
    assert!(audit_ratings(&server).await > 0);
}

#[tokio::test]
async fn a_move_over_days_and_a_message_outlive_a_kill_straight_after_their_replies() {
    let dir = tempfile::tempdir().unwrap();
    let (mut room, points) = (Value::Null, ["h8", "h9", "i8", "i9"]);
    for (index, point) in points.into_iter().enumerate() {
        let server = Binary::serve(dir.path()).await;
        let connect = async |name| {
            let mut api = Api::open(server.address, name, Login::Key(name)).await;
            api.expect(json!({ "type": "hello" })).await;
            api
        };
        let (mut ada, mut bob) = (connect("ada").await, connect("bob").await);
        if index == 0 {
            room = ada.host(&mut bob, json!({ "clock": "1d" })).await.into();
        } else {
            assert_eq!(
                bob.ok(json!({ "cmd": "inbox" })).await["items"][0]["text"],
                points[index - 1]
            );
        }
        assert_eq!(
            bob.ok(json!({ "cmd": "board", "room": room })).await["moves"],
            json!(points[..index])
        );
        [&mut ada, &mut bob][index % 2]
            .ok(json!({ "cmd": "move", "room": room, "at": point }))
            .await;
        ada.ok(json!({ "cmd": "message", "to": "bob", "text": point })).await;
        server.stop(Signal::KILL).await;
    }
}

/// Opens with h8, and resigns to h8.
async fn play_in_tournament(mut api: Api, name: String, progress: &watch::Sender<usize>) {
    while let Some(event) = api.next().await {
        if event["type"] == "room" && event["turn"] == name {
            progress.send_modify(|turns| *turns += 1);
            api.send(&if steps(&event).is_empty() {
                json!({ "cmd": "move", "at": "h8", "room": event["room"] })
            } else {
                json!({ "cmd": "resign", "room": event["room"] })
            })
            .await;
        }
    }
}

#[tokio::test]
async fn a_tournament_pairs_no_round_twice_and_counts_each_result_once() {
    let (dir, mut rng) = (tempfile::tempdir().unwrap(), StdRng::seed_from_u64(1));
    let (mut show, mut known, mut kills) = (Value::Null, Vec::<Value>::new(), 0);
    let (end, mut organiser, _server) = loop {
        let server = Binary::serve(dir.path()).await;
        let mut organiser = Api::open(server.address, "org", Login::Key("org")).await;
        if kills == 0 {
            let created = organiser.ok(json!({ "cmd": "create_tournament", "format": "swiss", "rounds": 6, "auto": true })).await;
            show = json!({ "cmd": "tournament", "tournament": created["tournament"] });
        }
        let state = organiser.ok(show.clone()).await;
        let pairings: Vec<_> = state["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|it| it.as_array().unwrap().clone())
            .collect();
        for (old, new) in known.iter().zip(&pairings) {
            assert!(
                old == new
                    || old["done"] == false
                        && ["first", "second", "room"].iter().all(|it| old[it] == new[it]),
                "{old} became {new}"
            );
        }
        assert!(pairings.len() >= known.len());
        known = pairings;
        if state["status"] == "over" {
            break (state, organiser, server);
        }
        let (progress, mut turns) = watch::channel(0);
        let mut players = Vec::new();
        for name in (0..PLAYERS).map(|number| format!("p{number}")) {
            let mut api = Api::open(server.address, &name, Login::Key(&name)).await;
            if kills == 0 {
                api.ok(json!({ "cmd": "bot", "bot": true })).await;
                api.ok(json!({ "cmd": "join_tournament", "tournament": show["tournament"] })).await;
            }
            players.push(play_in_tournament(api, name, &progress));
        }
        if kills == 0 {
            organiser.ok(json!({ "cmd": "start_round", "tournament": show["tournament"] })).await;
        }
        let wanted = rng.random_range(1..20);
        let kill = async {
            let ended = async { while organiser.ok(show.clone()).await["status"] != "over" {} };
            tokio::select! { _ = turns.wait_for(|&turns| turns >= wanted) => {}, () = ended => {} }
            server.stop(Signal::KILL).await;
        };
        tokio::join!(join_all(players), kill);
        kills += 1;
    };
    let points: f64 =
        end["standings"].as_array().unwrap().iter().map(|it| it["points"].as_f64().unwrap()).sum();
    assert!(
        kills >= 3 && known.iter().all(|it| it["result"] == "first" && it["forfeit"] == false),
        "{kills} kills: {end}"
    );
    assert_eq!((known.len(), points), (36, 36.0));
    assert_eq!(organiser.ok(json!({ "cmd": "stats" })).await["games_total"], 36);
}

#[tokio::test]
async fn a_kill_between_the_logs_header_and_its_first_change_is_no_damage() {
    let dir = tempfile::tempdir().unwrap();
    let files = ["wal", "shm"].map(|suffix| dir.path().join(format!("data/gomoku.db-{suffix}")));
    let server = Binary::serve(dir.path()).await;
    Api::open(server.address, "ada", Login::Key("ada")).await.ok(json!({ "cmd": "whoami" })).await;
    let [log, index] = files.each_ref().map(|file| std::fs::read(file).unwrap());
    assert!(server.stop(Signal::TERM).await);
    std::fs::write(&files[0], &log[..32]).unwrap();
    std::fs::write(&files[1], index).unwrap();
    let server = Binary::serve(dir.path()).await;
    Api::open(server.address, "bob", Login::Keyless)
        .await
        .ok(json!({ "cmd": "profile", "name": "ada" }))
        .await;
}
