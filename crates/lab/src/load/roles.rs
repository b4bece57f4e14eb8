//! What the rest of a crowd does.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use gomoku_rules::Point;
use rand::seq::IndexedRandom;
use tokio::time::{Instant, interval, sleep};

use super::{
    client::{Identity, Terminal},
    stage::{Scene, about, stagger},
    table::ARROWS,
};

/// Against level 8 a careless player is lost soon after this many moves, and it would stop thinking.
const MOVES_AGAINST_THE_COMPUTER: usize = 6;

/// One visit in four is a guest's.
fn own_or_guest(own: Identity) -> Identity {
    if rand::random_ratio(1, 4) { Identity::Guest } else { own }
}

/// Sits in the lobby, says something now and then, and comes back at once after leaving.
pub async fn loiter(scene: Arc<Scene>, stay: Duration, silence: Duration) -> anyhow::Result<()> {
    let own = scene.new_key();
    loop {
        let mut terminal =
            scene.open(&scene.connect(own_or_guest(own)).await?, "", "Rooms").await?;
        let mut leaving = std::pin::pin!(about(stay));
        while terminal.during(speaks_first(silence, &mut leaving)).await? {
            terminal.press("\tanyone for a game?\r\t").await?;
        }
    }
}

async fn speaks_first(silence: Duration, leaving: impl Future) -> bool {
    tokio::select! {
        () = about(silence) => true,
        _ = leaving => false,
    }
}

/// The room may have closed a moment ago, and then this is the lobby.
async fn join_an_audience(scene: &Scene, identity: Identity) -> anyhow::Result<Terminal> {
    let client = scene.connect(identity).await?;
    let room = scene.rooms.lock().unwrap().choose(&mut rand::rng()).cloned().unwrap_or_default();
    scene.open(&client, &format!("watch {room}"), "help").await
}

pub async fn watch(scene: Arc<Scene>, stay: Duration) -> anyhow::Result<()> {
    let own = scene.new_key();
    loop {
        join_an_audience(&scene, own_or_guest(own)).await?.during(about(stay)).await?;
    }
}

/// Watches the only table, and notes how late each move's stone comes.
pub async fn watch_closely(scene: Arc<Scene>) -> anyhow::Result<()> {
    let (mut terminal, mut seen) = (join_an_audience(&scene, scene.new_key()).await?, None);
    loop {
        let frame = terminal.output().await?;
        let latest = *scene.latest_move.lock().unwrap();
        if let Some((pressed, stone)) = latest.filter(|_| latest != seen)
            && String::from_utf8_lossy(&frame).contains(stone)
        {
            scene.watchers_delays.add(pressed.elapsed());
            seen = latest;
        }
    }
}

/// Answers the top level at once, so that the engine is never idle.
pub async fn play_the_computer(scene: Arc<Scene>) -> anyhow::Result<()> {
    const CREATE: &str = r#"{"cmd":"create","bot":8,"clock":"none"}"#;
    let mut stream = scene.connect(scene.new_key()).await?.stream().await?;
    scene.count_login();
    loop {
        stream.ask(CREATE).await?;
        let mut answered = None;
        loop {
            let room = stream.next().await?;
            let Some(moves) = room["moves"].as_array().filter(|it| it.len() % 2 == 0) else {
                continue;
            };
            if answered.replace(moves.len()) == Some(moves.len()) {
                continue;
            }
            scene.computer_moves.fetch_add((!moves.is_empty()).into(), Relaxed);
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
    scene: &Scene,
    mut terminal: Terminal,
    period: Duration,
) -> anyhow::Result<()> {
    terminal.during(stagger(period)).await?;
    let mut beat = interval(period);
    for (arrow, ..) in ARROWS.into_iter().cycle() {
        terminal.during(beat.tick()).await?;
        let pressed = Instant::now();
        terminal.press(arrow).await?;
        scene.count_frame(&terminal.output().await?);
        scene.latencies.add(pressed.elapsed());
    }
    Ok(())
}

pub async fn type_at_the_floor(scene: Arc<Scene>, period: Duration) -> anyhow::Result<()> {
    let terminal = scene.open(&scene.connect(scene.new_key()).await?, "", ">").await?;
    press_arrows(&scene, terminal, period).await
}

/// In a game against the computer that has no clock and no move yet.
pub async fn move_the_cursor(scene: Arc<Scene>, period: Duration) -> anyhow::Result<()> {
    let mut terminal = scene.open(&scene.connect(scene.new_key()).await?, "", "Rooms").await?;
    terminal.press("b\r").await?;
    terminal.sees("Moves").await?;
    terminal.during(sleep(period)).await?;
    press_arrows(&scene, terminal, period).await
}
