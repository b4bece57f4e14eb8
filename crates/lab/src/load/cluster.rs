//! What the hop over NATS adds to a move, and how many moves one lobby can take.

use std::{process::Stdio, sync::Arc, time::Duration};

use anyhow::Context;
use clap::value_parser;
use gomoku_ssh::lab::players::{PlayerPool, Table};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    sync::Semaphore,
    time::{Instant, sleep_until},
};

use super::{
    common::Common,
    harness::{Harness, LoadState, Thread, stagger},
    players::{AfterGame, PlayerSettings, keep_playing},
    samples::{print, print_sync_time},
    server::Server,
};

const TABLES_OPENED_AT_ONCE: usize = 256;

#[derive(clap::Args)]
pub struct HopOptions {
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=2000))]
    games: u32,
}

#[derive(clap::Args)]
pub struct LobbyOptions {
    #[arg(long, default_value_t = 80_000, value_parser = value_parser!(u32).range(1..=200_000))]
    games: u32,
}

/// With its URL. Dropping it kills it.
async fn start_nats() -> anyhow::Result<(Child, String)> {
    let mut command = Command::new("nats-server");
    // Debian puts it in /usr/sbin.
    command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH")?));
    command.args(["--addr", "127.0.0.1", "--port", "-1"]).stderr(Stdio::piped()).kill_on_drop(true);
    let mut child = command.spawn().context("cannot start nats-server")?;
    let mut log = BufReader::new(child.stderr.take().context("it has no log")?).lines();
    loop {
        let line = log.next_line().await?.context("nats-server has ended")?;
        if let Some((_, address)) = line.split_once("Listening for client connections on ") {
            tokio::spawn(async move { while let Ok(Some(_)) = log.next_line().await {} });
            return Ok((child, format!("nats://{address}")));
        }
    }
}

async fn time_moves(
    common: &Common,
    server: &Server,
    games: u32,
    label: &str,
) -> anyhow::Result<f64> {
    let harness = Harness::new(server, common.window())?;
    let settings =
        PlayerSettings { key_interval: common.key_interval(), after_game: AfterGame::Rematch };
    harness.spawn(Thread::Timed, games, |state| keep_playing(state, settings));
    harness.wait_for_logins(2 * games).await?;
    let latencies = common.measure(&harness).await?.latencies;
    print(label, latencies.summary());
    Ok(latencies.percentile(50))
}

pub async fn hop(common: &Common, &HopOptions { games }: &HopOptions) -> anyhow::Result<()> {
    println!("Enter to the opponent's screen, with {games} games");
    print_sync_time()?;
    let alone = time_moves(common, &common.gomoku().await?, games, "One process").await?;
    let (_nats, url) = start_nats().await?;
    let _lobby = Server::part(&common.binary()?, "lobby", &url).await?;
    let apart = time_moves(
        common,
        &Server::part(&common.binary()?, "gateway", &url).await?,
        games,
        "A cluster",
    )
    .await?;
    print("The hop adds", format!("{:.2} ms at p50", apart - alone));
    Ok(())
}

/// A move that is answered late does not put off the next, so the rate holds unless the lobby cannot.
async fn keep_moving(
    state: Arc<LoadState>,
    mut table: Table,
    move_interval: Duration,
) -> anyhow::Result<()> {
    state.wait_for_all_logins().await;
    stagger(move_interval).await;
    let mut due = Instant::now();
    loop {
        state.latencies.add(table.play().await?);
        due = (due + move_interval).max(Instant::now());
        sleep_until(due).await;
    }
}

pub async fn lobby(common: &Common, &LobbyOptions { games }: &LobbyOptions) -> anyhow::Result<()> {
    println!("One lobby, with {games} games");
    print_sync_time()?;
    let (_nats, url) = start_nats().await?;
    let lobby = Server::part(&common.binary()?, "lobby", &url).await?;
    let (pool, harness) =
        (Arc::new(PlayerPool::open(url).await?), Harness::new(&lobby, common.window())?);
    let (login_slots, move_interval) =
        (Arc::new(Semaphore::new(TABLES_OPENED_AT_ONCE)), 4 * common.key_interval());
    harness.spawn(Thread::Timed, games, |state| {
        let (pool, login_slots) = (pool.clone(), login_slots.clone());
        async move {
            let turn = login_slots.acquire().await?;
            let mut table = pool.table().await?;
            // Games are at every stage, as they would be.
            for _ in 0..rand::random_range(2..40) {
                table.play().await?;
            }
            drop(turn);
            state.count_login();
            keep_moving(state, table, move_interval).await
        }
    });
    harness.wait_for_logins(games).await?;
    let measurement = common.measure(&harness).await?;
    print(
        "Moves a second",
        format!("{:.0}", measurement.latencies.count() as f64 / measurement.length.as_secs_f64()),
    );
    print("A move to its answer", measurement.latencies.summary());
    print(
        "The lobby's cores",
        format!("{:.2}", measurement.cpu.div_duration_f64(measurement.length)),
    );
    print("The lobby's memory", format!("{} MiB", measurement.usage.resident_kib >> 10));
    Ok(())
}
