//! `load audience`: one game with many watchers.

use anyhow::ensure;
use clap::value_parser;

use super::{
    common::{Common, MAX_CONNECTIONS},
    harness::{Harness, Thread},
    players::{AfterGame, PlayerSettings, keep_playing},
    samples::{print, print_sync_time},
    users,
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 5000, value_parser = value_parser!(u32).range(1..=MAX_CONNECTIONS))]
    watchers: u32,
}

pub async fn run(common: &Common, &Options { watchers }: &Options) -> anyhow::Result<()> {
    println!("One game with {watchers} watchers");
    print_sync_time()?;
    let server = common.gomoku().await?;
    let harness = Harness::new(&server, common.window())?;
    let settings =
        PlayerSettings { key_interval: common.key_interval(), after_game: AfterGame::Rematch };
    harness.spawn(Thread::Timed, 1, |state| keep_playing(state, settings));
    harness.wait_for_logins(2).await?;
    harness.spawn(Thread::Background, watchers, users::watch_and_time);
    harness.wait_for_logins(2 + watchers).await?;

    let measurement = common.measure(&harness).await?;
    print("Enter to the opponent's screen", measurement.latencies.summary());
    print("Enter to a watcher's screen", measurement.watcher_latencies.summary());
    // The last move may still be on its way.
    let due = measurement.latencies.count().saturating_sub(1) * watchers as usize;
    ensure!(measurement.watcher_latencies.count() >= due, "some watchers missed a move");
    Ok(())
}
