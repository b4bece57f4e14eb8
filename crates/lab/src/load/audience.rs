//! One game before a large audience.

use anyhow::ensure;
use clap::value_parser;

use super::{
    Common, MOST_CONNECTIONS,
    figures::{print, print_sync_time},
    roles,
    stage::{Stage, Thread},
    table::{AfterAGame, Habits, keep_playing},
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 5000, value_parser = value_parser!(u32).range(1..=MOST_CONNECTIONS))]
    watchers: u32,
}

pub async fn run(common: &Common, &Options { watchers }: &Options) -> anyhow::Result<()> {
    println!("One game with {watchers} watchers");
    print_sync_time()?;
    let server = common.gomoku().await?;
    let stage = Stage::new(&server, common.window())?;
    let habits = Habits { time_a_key: common.time_a_key(), after_a_game: AfterAGame::Rematch };
    stage.cast(Thread::Timed, 1, |scene| keep_playing(scene, habits));
    stage.gather(2).await?;
    stage.cast(Thread::Crowd, watchers, roles::watch_closely);
    stage.gather(2 + watchers).await?;

    let stretch = common.measure(&stage).await?;
    print("Enter to the opponent's screen", stretch.latencies.spread());
    print("Enter to a watcher's screen", stretch.watchers_delays.spread());
    // The last move may still be on its way.
    let due = stretch.latencies.count().saturating_sub(1) * watchers as usize;
    ensure!(stretch.watchers_delays.count() >= due, "some watchers missed a move");
    Ok(())
}
