//! Constant logins and logouts, beside games over days, tournaments and studies, to find leaks.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use anyhow::ensure;
use clap::value_parser;
use tokio::time::{Instant, sleep};

use super::{
    activities,
    client::TIMEOUT,
    common::{Common, MAX_CONNECTIONS},
    harness::{Harness, LoadState, Thread},
    players::{AfterGame, PlayerSettings},
    reference::Mix,
    samples::print,
    server::Server,
};

const READINGS: u32 = 10;
const POLL_INTERVAL: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(10..=MAX_CONNECTIONS))]
    connections: u32,
}

async fn tasks_and_files(server: &Server) -> anyhow::Result<[u64; 2]> {
    Ok([server.metric("gomoku_tasks").await?, server.metric("gomoku_open_files").await?])
}

pub async fn run(common: &Common, &Options { connections }: &Options) -> anyhow::Result<()> {
    println!("A soak with {connections} connections");
    let server = common.gomoku().await?;
    let (before, harness) =
        (tasks_and_files(&server).await?, Harness::new(&server, common.window())?);
    let settings =
        PlayerSettings { key_interval: common.key_interval(), after_game: AfterGame::Leave };
    Mix { connections, settings, stay: 20 * settings.key_interval }.start(&harness).await?;
    let (pause, few) = (10 * settings.key_interval, connections.div_ceil(50));
    harness.spawn(Thread::Background, few, |state| activities::play_over_days(state, pause));
    harness.spawn(Thread::Background, few, |state| activities::give_lessons(state, pause));
    harness.spawn(Thread::Background, 1, |state| activities::hold_tournaments(state, 3 * pause));

    let mut readings = Vec::new();
    for reading in 1..=READINGS {
        let measurement = harness.measure(common.length() / READINGS).await?;
        let (kib, logins) = (measurement.usage.resident_kib, harness.state.logins.load(Relaxed));
        let (threads, log_kib) = (measurement.usage.threads, server.log_kib()?);
        print(
            &format!("After {:?}", measurement.length * reading),
            format!(
                "{kib} KiB, {threads} threads, {log_kib} KiB of write-ahead log, {logins} logins"
            ),
        );
        readings.push(kib as f64);
    }
    let growth = readings[readings.len() - 1] / readings[readings.len() / 2 - 1] - 1.0;
    print("Growth in the second half", format!("{:.1}%", 100.0 * growth));
    let LoadState { games_over_days, tournaments, lessons, .. } = &*harness.state;
    for (label, count) in [
        ("Games over days", games_over_days),
        ("Tournaments", tournaments),
        ("Visits to studies", lessons),
    ] {
        print(label, count.load(Relaxed));
    }

    drop(harness);
    let (left, mut after) = (Instant::now(), tasks_and_files(&server).await?);
    let leaks = |after: [u64; 2]| after[0] > before[0] || after[1] > before[1];
    while leaks(after) && left.elapsed() < TIMEOUT {
        sleep(POLL_INTERVAL).await;
        after = tasks_and_files(&server).await?;
    }
    print("Tasks before and after", format!("{} and {}", before[0], after[0]));
    print("Descriptors before and after", format!("{} and {}", before[1], after[1]));
    print("Memory once all have left", format!("{} KiB", server.usage()?.resident_kib));
    ensure!(!leaks(after), "something leaks");
    Ok(())
}
