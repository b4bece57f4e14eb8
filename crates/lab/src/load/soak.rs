//! Constant coming and going, to find what is never given back.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use anyhow::ensure;
use clap::value_parser;
use tokio::time::{Instant, sleep};

use super::{
    Common, MOST_CONNECTIONS,
    client::PATIENCE,
    figures::print,
    reference::Mix,
    server::Server,
    stage::Stage,
    table::{AfterAGame, Habits},
};

const READINGS: u32 = 10;
const LOOK_INTERVAL: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(10..=MOST_CONNECTIONS))]
    connections: u32,
}

async fn held(server: &Server) -> anyhow::Result<[u64; 2]> {
    Ok([server.metric("gomoku_tasks").await?, server.metric("gomoku_open_files").await?])
}

pub async fn run(common: &Common, &Options { connections }: &Options) -> anyhow::Result<()> {
    println!("A soak with {connections} connections");
    let server = common.gomoku().await?;
    let (before, stage) = (held(&server).await?, Stage::new(&server, common.window())?);
    let habits = Habits { time_a_key: common.time_a_key(), after_a_game: AfterAGame::Leave };
    Mix { connections, habits, stay: 20 * habits.time_a_key }.gather(&stage).await?;

    let mut readings = Vec::new();
    for reading in 1..=READINGS {
        let stretch = stage.measure(common.length() / READINGS).await?;
        let (kib, logins) = (stretch.usage.resident_kib, stage.scene.logins.load(Relaxed));
        print(
            &format!("After {:?}", stretch.length * reading),
            format!("{kib} KiB, {logins} logins"),
        );
        readings.push(kib as f64);
    }
    let growth = readings[readings.len() - 1] / readings[readings.len() / 2 - 1] - 1.0;
    print("Growth in the second half", format!("{:.1}%", 100.0 * growth));

    drop(stage);
    let (left, mut after) = (Instant::now(), held(&server).await?);
    let leaks = |after: [u64; 2]| after[0] > before[0] || after[1] > before[1];
    while leaks(after) && left.elapsed() < PATIENCE {
        sleep(LOOK_INTERVAL).await;
        after = held(&server).await?;
    }
    print("Tasks before and after", format!("{} and {}", before[0], after[0]));
    print("Descriptors before and after", format!("{} and {}", before[1], after[1]));
    print("Memory once all have left", format!("{} KiB", server.usage()?.resident_kib));
    ensure!(!leaks(after), "something leaks");
    Ok(())
}
