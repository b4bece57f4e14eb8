//! Simulated users of what lasts longer than a live game: games over days, tournaments and studies.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use anyhow::Context;
use serde_json::{Value, json};
use tokio::{task::JoinSet, time::sleep};

use super::{
    harness::{LoadState, stagger},
    swiss,
};

const MOVES: [&str; 9] = ["h8", "h9", "i8", "i9", "j8", "j9", "k8", "k9", "l8"];
const BOTS: u32 = 8;
const ROUNDS: u32 = 3;

/// Two friends, who each connect for one move. One game follows another.
pub async fn play_over_days(state: Arc<LoadState>, pause: Duration) -> anyhow::Result<()> {
    let friends = [state.new_key(), state.new_key()];
    stagger(pause).await;
    loop {
        let mut host = state.connect(friends[0]).await?.stream().await?;
        let room =
            host.ask(r#"{"cmd":"create","clock":"3d","color":"black"}"#).await?["room"].clone();
        let mut guest = state.connect(friends[1]).await?.stream().await?;
        guest.ask(&json!({ "cmd": "join", "room": room }).to_string()).await?;
        drop((host, guest));
        let room = room.as_str().context("no room")?;
        for (&friend, point) in friends.iter().cycle().zip(MOVES) {
            sleep(pause).await;
            state.connect(friend).await?.run(&format!("move {room} {point}"), b"").await?;
        }
        state.games_over_days.fetch_add(1, Relaxed);
    }
}

/// One small Swiss after another, between the same bots.
pub async fn hold_tournaments(state: Arc<LoadState>, pause: Duration) -> anyhow::Result<()> {
    let keys: Vec<_> = (0..BOTS).map(|_| state.new_key()).collect();
    loop {
        let mut organiser = state.connect(state.new_key()).await?.stream().await?;
        let (id, mut bots) = (swiss::create(&mut organiser, ROUNDS).await?, JoinSet::new());
        for (number, &key) in (0..).zip(&keys) {
            let mut stream = state.connect(key).await?.stream().await?;
            swiss::enter(&mut stream, number, &id).await?;
            bots.spawn(swiss::play(stream, number));
        }
        let request = |cmd| json!({ "cmd": cmd, "tournament": id }).to_string();
        organiser.ask(&request("start_round")).await?;
        while organiser.ask(&request("tournament")).await?["status"] != "over" {
            bots.try_join_next().transpose()?.transpose()?;
            sleep(pause).await;
        }
        state.tournaments.fetch_add(1, Relaxed);
    }
}

/// A coach who opens a study again and again, adds a move and deletes it, while a second screen follows.
pub async fn edit_studies(state: Arc<LoadState>, pause: Duration) -> anyhow::Result<()> {
    let coach = state.new_key();
    let reply = state.connect(coach).await?.run("import --json", b"h8 h9 i8").await?;
    let reply: Value = serde_json::from_str(&reply)?;
    let join = format!("join {}", reply["study"].as_str().context("no study")?);
    stagger(pause).await;
    loop {
        let client = state.connect(coach).await?;
        let mut screens = Vec::new();
        for _ in 0..2 {
            let mut terminal = client.terminal(state.window, &join).await?;
            terminal.wait_for_text("Moves").await?;
            screens.push(terminal);
        }
        screens[0].press("o15\r").await?;
        screens[1].wait_for_text("o15").await?;
        screens[0].press(":delete\r").await?;
        screens[0].read_during(sleep(pause)).await?;
        state.study_visits.fetch_add(1, Relaxed);
    }
}
