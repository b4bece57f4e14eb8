//! The steps of one measurement, the same for every server.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tokio::{task::JoinSet, time::sleep};

use super::{Options, client::Client, server::Server, traffic::Traffic};

/// Enough to keep a server busy, and well inside any listen backlog.
const LOGINS_AT_ONCE: usize = 32;
const START_COMPUTER_GAME: [&str; 2] = ["b", "\r"];
/// Right, up, left, down: a square, which keeps clear of the board's edges.
const ARROWS: [&str; 4] = ["\x1b[C", "\x1b[A", "\x1b[D", "\x1b[B"];
const STEPS_EACH_WAY: usize = 4;
const QUIET_AFTER_AN_ARROW: Duration = Duration::from_millis(100);

pub struct Measurement {
    pub name: &'static str,
    pub baseline_kib: u64,
    pub loaded_kib: u64,
    /// From the first connection until every screen has settled.
    pub login_cpu: Duration,
    pub idle_bytes: u64,
    pub idle_cpu: Duration,
    pub cursor_move_bytes: Vec<u64>,
}

pub async fn measure(
    name: &'static str,
    server: &Server,
    options: &Options,
) -> anyhow::Result<Measurement> {
    let measurement = run_steps(name, server, options).await;
    measurement.map_err(|error| server.explain(error)).context(format!("cannot measure {name}"))
}

async fn run_steps(
    name: &'static str,
    server: &Server,
    options: &Options,
) -> anyhow::Result<Measurement> {
    let progress = ProgressBar::new(options.connections.into())
        .with_style(ProgressStyle::with_template("{prefix}: {bar:30} {pos}/{len} {msg}")?)
        .with_prefix(name)
        .with_finish(ProgressFinish::AndClear);
    let quiet = Duration::from_millis(options.quiet_ms);
    let traffic = Arc::new(Traffic::default());

    // Start-up work that follows the announcement belongs to the baseline.
    sleep(quiet).await;
    let baseline = server.usage()?;
    progress.set_message("logging in");
    let _crowd = log_in_crowd(server.address(), options.connections, &traffic, &progress).await?;
    progress.set_message("settling");
    let settled_bytes = traffic.settled(quiet).await?;
    let settled = server.usage()?;

    progress.set_message("idling");
    sleep(Duration::from_secs(options.idle_seconds)).await;
    let idle_bytes = traffic.bytes()? - settled_bytes;
    let idled = server.usage()?;

    progress.set_message("moving the cursor");
    let cursor_move_bytes = move_cursor(server.address(), quiet).await?;
    Ok(Measurement {
        name,
        baseline_kib: baseline.resident_kib,
        loaded_kib: settled.resident_kib,
        login_cpu: settled.cpu - baseline.cpu,
        idle_bytes,
        idle_cpu: idled.cpu - settled.cpu,
        cursor_move_bytes,
    })
}

async fn log_in_crowd(
    address: SocketAddr,
    count: u32,
    traffic: &Arc<Traffic>,
    progress: &ProgressBar,
) -> anyhow::Result<Vec<Client>> {
    let mut waiting = (0..count).map(|_| Client::log_in(address, traffic.clone()));
    let mut running: JoinSet<_> = waiting.by_ref().take(LOGINS_AT_ONCE).collect();
    let mut crowd = Vec::new();
    while let Some(login) = running.join_next().await {
        crowd.push(login?.with_context(|| format!("after {} logins", crowd.len()))?);
        progress.inc(1);
        running.extend(waiting.next());
    }
    Ok(crowd)
}

/// Starts a game on a new connection, and returns the bytes that answer each arrow key.
async fn move_cursor(address: SocketAddr, quiet: Duration) -> anyhow::Result<Vec<u64>> {
    let traffic = Arc::new(Traffic::default());
    let client = Client::log_in(address, traffic.clone()).await?;
    let answer_to = async |key: &str, quiet| {
        let before = traffic.bytes()?;
        client.press(key).await?;
        traffic.grown_past(before).await.with_context(|| format!("after the key {key:?}"))?;
        anyhow::Ok(traffic.settled(quiet).await? - before)
    };

    traffic.settled(quiet).await?;
    for key in START_COMPUTER_GAME {
        answer_to(key, quiet).await?;
    }
    let mut bytes = Vec::new();
    for arrow in ARROWS.into_iter().flat_map(|arrow| [arrow; STEPS_EACH_WAY]) {
        bytes.push(answer_to(arrow, QUIET_AFTER_AN_ARROW).await?);
    }
    Ok(bytes)
}
