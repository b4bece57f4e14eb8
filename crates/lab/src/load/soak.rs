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
/// A shorter soak is still warming up when it ends.
const LONG_SOAK: Duration = Duration::from_secs(600);
/// From the peak of a long soak's first half to that of its second.
const MAX_GROWTH: f64 = 1.25;
const POLL_INTERVAL: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(10..=MAX_CONNECTIONS))]
    connections: u32,
}

async fn tasks_and_files(server: &Server) -> anyhow::Result<[u64; 2]> {
    server.metrics(["gomoku_tasks", "gomoku_open_files"]).await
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
    harness.spawn(Thread::Background, few, |state| activities::edit_studies(state, pause));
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
        readings.push([kib as f64, threads as f64, log_kib as f64]);
    }
    let (first_half, second_half) = readings.split_at(readings.len() / 2);
    let mut faults = Vec::new();
    for (index, name) in ["memory", "threads", "the log"].into_iter().enumerate() {
        let peak = |half: &[[f64; 3]]| half.iter().map(|it| it[index]).fold(0.0, f64::max);
        let growth = peak(second_half) / peak(first_half);
        print(&format!("Growth of {name}"), format!("{:.1}%", 100.0 * (growth - 1.0)));
        faults.extend((growth > MAX_GROWTH).then(|| format!("growth of {name}")));
    }
    let LoadState { games_over_days, tournaments, study_visits, .. } = &*harness.state;
    for (label, count) in [
        ("Games over days", games_over_days),
        ("Tournaments", tournaments),
        ("Visits to studies", study_visits),
    ] {
        print(label, count.load(Relaxed));
        faults.extend((count.load(Relaxed) == 0).then(|| format!("no {}", label.to_lowercase())));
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
    ensure!(common.length() < LONG_SOAK || faults.is_empty(), "{}", faults.join("; "));
    Ok(())
}
