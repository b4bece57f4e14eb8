//! Keeps docs/protocol.md true.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::support::*;

const REFERENCE: &str = include_str!("../../docs/protocol.md");

#[tokio::test]
async fn the_transcript_replays() {
    let server = TestServer::start().await;
    let transcript =
        REFERENCE.split("```transcript\n").nth(1).unwrap().split("```").next().unwrap();
    let mut players = HashMap::new();
    // The transcript's ids, and this server's.
    let mut ids = HashMap::<String, String>::new();
    for line in transcript.lines() {
        let line =
            ids.iter().fold(line.to_owned(), |line, (written, real)| line.replace(written, real));
        let [name, direction, message] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        if !players.contains_key(name) {
            players
                .insert(name.to_owned(), Api::open(server.address(), name, Login::Key(name)).await);
        }
        let (player, mut message) =
            (players.get_mut(name).unwrap(), serde_json::from_str::<Value>(message).unwrap());
        if direction == ">" {
            player.send(&message).await;
            continue;
        }
        let unknown = |field: &&str| {
            message[field].as_str().is_some_and(|id| !ids.values().any(|real| real == id))
        };
        let fields: Vec<_> = ["room", "game"].into_iter().filter(unknown).collect();
        let new: Vec<_> = fields
            .into_iter()
            .map(|field| (field, message.as_object_mut().unwrap().remove(field).unwrap()))
            .collect();
        let received = player.expect(message).await;
        ids.extend(new.iter().map(|(field, written)| {
            (written.as_str().unwrap().into(), received[field].as_str().unwrap().into())
        }));
    }
    assert_eq!(ids.len(), 2);
}

#[tokio::test]
async fn every_listed_request_is_known() {
    let server = TestServer::start().await;
    let mut api = server.api("ada").await;
    let table = REFERENCE.split("| `cmd` |").nth(1).unwrap().split("\n\n").next().unwrap();
    let listed: Vec<_> = table
        .lines()
        .skip(2)
        .flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2))
        .collect();
    assert!(listed.contains(&"offer_moves"));
    for cmd in listed {
        assert_ne!(api.call(json!({ "cmd": cmd })).await["code"], "unknown_command", "{cmd}");
    }
}

#[test]
fn every_refusal_is_listed() {
    let codes = include_str!("../../src/i18n/catalogs/english.ftl")
        .lines()
        .filter_map(|line| line.strip_prefix("refusal-")?.split(' ').next());
    let (listed, missing): (Vec<_>, Vec<_>) =
        codes.partition(|code| REFERENCE.contains(&format!("`{code}`")));
    assert!(!listed.is_empty() && missing.is_empty(), "{missing:?}");
}
