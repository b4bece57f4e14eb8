//! Simulated users other than the pairs of players.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use gomoku_engine::Level;
use gomoku_rules::Point;
use rand::seq::IndexedRandom;
use tokio::time::{Instant, interval, sleep};

use super::{
    client::{Identity, Terminal},
    harness::{LoadState, random_delay, stagger},
    players::ARROWS,
};

/// Against the top level a careless player is lost soon after this many moves, and it would stop thinking.
const MOVES_AGAINST_THE_COMPUTER: usize = 6;

/// One visit in four is a guest's.
fn own_or_guest(own: Identity) -> Identity {
    if rand::random_ratio(1, 4) { Identity::Guest } else { own }
}

/// Sits in the lobby, says something now and then, and comes back at once after leaving.
pub async fn stay_in_lobby(
    state: Arc<LoadState>,
    stay: Duration,
    chat_interval: Duration,
) -> anyhow::Result<()> {
    let own = state.new_key();
    loop {
        let mut terminal =
            state.open(&state.connect(own_or_guest(own)).await?, "", "Rooms").await?;
        let mut leaving = std::pin::pin!(random_delay(stay));
        while terminal.read_during(chats_before_leaving(chat_interval, &mut leaving)).await? {
            terminal.press("\tanyone for a game?\r\t").await?;
        }
    }
}

async fn chats_before_leaving(chat_interval: Duration, leaving: impl Future) -> bool {
    tokio::select! {
        () = random_delay(chat_interval) => true,
        _ = leaving => false,
    }
}

/// The room may have closed a moment ago, and then this is the lobby.
async fn start_watching(state: &LoadState, identity: Identity) -> anyhow::Result<Terminal> {
    let client = state.connect(identity).await?;
    let room = state.rooms.lock().unwrap().choose(&mut rand::rng()).cloned().unwrap_or_default();
    state.open(&client, &format!("watch {room}"), "help").await
}

pub async fn watch(state: Arc<LoadState>, stay: Duration) -> anyhow::Result<()> {
    let own = state.new_key();
    loop {
        start_watching(&state, own_or_guest(own)).await?.read_during(random_delay(stay)).await?;
    }
}

/// Watches the only game, and records how late each move's stone comes.
pub async fn watch_and_time(state: Arc<LoadState>) -> anyhow::Result<()> {
    let (mut terminal, mut seen) = (start_watching(&state, state.new_key()).await?, None);
    loop {
        let frame = terminal.output().await?;
        let latest = *state.latest_move.lock().unwrap();
        if let Some((pressed, stone)) = latest.filter(|_| latest != seen)
            && String::from_utf8_lossy(&frame).contains(stone)
        {
            state.watcher_latencies.add(pressed.elapsed());
            seen = latest;
        }
    }
}

/// Answers the top level at once, so that the engine is never idle.
pub async fn play_the_computer(state: Arc<LoadState>) -> anyhow::Result<()> {
    let create =
        serde_json::json!({ "cmd": "create", "bot": Level::MAX.number(), "clock": "none" });
    let mut stream = state.connect(state.new_key()).await?.stream().await?;
    state.count_login();
    loop {
        stream.ask(&create.to_string()).await?;
        let mut answered = None;
        loop {
            let room = stream.next().await?;
            let Some(moves) = room["moves"].as_array().filter(|it| it.len() % 2 == 0) else {
                continue;
            };
            if answered.replace(moves.len()) == Some(moves.len()) {
                continue;
            }
            state.computer_moves.fetch_add((!moves.is_empty()).into(), Relaxed);
            if moves.len() >= MOVES_AGAINST_THE_COMPUTER {
                break;
            }
            let near = || Point::new(rand::random_range(6..=8), rand::random_range(6..=8));
            let free = std::iter::from_fn(near)
                .map(|it| it.to_string())
                .find(|it| moves.iter().all(|taken| taken != it));
            stream.send(&serde_json::json!({ "cmd": "move", "at": free }).to_string()).await?;
        }
        stream.ask(r#"{"cmd":"leave"}"#).await?;
    }
}

/// Presses an arrow once a period, round a square, and times what comes back.
pub async fn press_arrows(
    state: &LoadState,
    mut terminal: Terminal,
    period: Duration,
) -> anyhow::Result<()> {
    terminal.read_during(stagger(period)).await?;
    let mut ticker = interval(period);
    for (arrow, ..) in ARROWS.into_iter().cycle() {
        terminal.read_during(ticker.tick()).await?;
        let pressed = Instant::now();
        terminal.press(arrow).await?;
        state.count_frame(&terminal.output().await?);
        state.latencies.add(pressed.elapsed());
    }
    Ok(())
}

pub async fn type_at_echo_server(state: Arc<LoadState>, period: Duration) -> anyhow::Result<()> {
    let terminal = state.open(&state.connect(state.new_key()).await?, "", ">").await?;
    press_arrows(&state, terminal, period).await
}

/// In a game against the computer that has no clock and no move yet.
pub async fn move_the_cursor(
    state: Arc<LoadState>,
    period: Duration,
    answers: &str,
) -> anyhow::Result<()> {
    let mut terminal = state.open(&state.connect(state.new_key()).await?, "", "Rooms").await?;
    terminal.press("b\r").await?;
    terminal.wait_for_text("Moves").await?;
    terminal.press(answers).await?;
    terminal.read_during(sleep(period)).await?;
    press_arrows(&state, terminal, period).await
}
