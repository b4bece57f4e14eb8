//! No player's clock runs while the server itself is stalled.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use crate::support::*;

const OUTAGE: Duration = Duration::from_secs(6);

/// ada is to move, and has less time than the outage takes.
async fn game(server: &Binary) -> (Api, Api) {
    let mut ada = Api::open(server.address, "ada", Login::Key("ada")).await;
    let mut bob = Api::open(server.address, "bob", Login::Key("bob")).await;
    ada.host(&mut bob, json!({ "clock": "5s" })).await;
    ada.place("h8").await;
    bob.place("h9").await;
    (ada, bob)
}

#[tokio::test]
async fn a_stopped_process_costs_no_time() {
    let dir = tempfile::tempdir().unwrap();
    let server = Binary::serve(dir.path()).await;
    let (mut ada, _bob) = game(&server).await;
    server.signal(Signal::STOP);
    ada.send(&json!({ "id": "late", "cmd": "move", "at": "i8" })).await;
    tokio::time::sleep(OUTAGE).await;
    server.signal(Signal::CONT);
    assert_eq!(ada.expect(json!({ "id": "late" })).await["type"], "ok");
}

#[tokio::test]
async fn a_slow_commit_costs_the_next_player_no_time() {
    let dir = tempfile::tempdir().unwrap();
    let server = Binary::serve(dir.path()).await;
    let (mut ada, mut bob) = game(&server).await;
    // The writer waits for this lock, which is released before it would give up and pause play.
    let other = rusqlite::Connection::open(dir.path().join("data/gomoku.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    ada.send(&json!({ "cmd": "move", "at": "i8" })).await;
    tokio::time::sleep(Duration::from_millis(1900)).await;
    other.execute_batch("ROLLBACK").unwrap();
    let state = bob.expect(json!({ "moves": ["h8", "h9", "i8"] })).await;
    assert!(state["clocks"]["white_ms"].as_u64().unwrap() > 3300, "{state}");
}
