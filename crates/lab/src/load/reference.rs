//! The reference load, at one size or several.

use std::{path::PathBuf, time::Duration};

use clap::value_parser;

use super::{
    Common, MOST_CONNECTIONS,
    figures::{print, print_sync_time},
    plot, roles,
    server::Server,
    stage::{Stage, Stretch, Thread},
    table::{AfterAGame, Habits, keep_playing},
};

/// The time between two lines in the lobby, however many are there.
const LOBBY_SILENCE: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Options {
    /// The sizes to measure at.
    #[arg(long, value_delimiter = ',', default_value = "10000", value_parser = value_parser!(u32).range(10..=MOST_CONNECTIONS))]
    connections: Vec<u32>,
    /// Measure the last size again, with this many games against level 8 added.
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(..=1000))]
    computer_games: u32,
    /// Draw latency against connections into this SVG file.
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

/// Four in ten play, one watches, and five are in the lobby.
pub struct Mix {
    pub connections: u32,
    pub habits: Habits,
    /// The mean visit of those who do not play.
    pub stay: Duration,
}

impl Mix {
    pub async fn gather(&self, stage: &Stage<'_>) -> anyhow::Result<()> {
        let (tables, watchers) = (self.connections / 5, self.connections / 10);
        let loiterers = self.connections - 2 * tables - watchers;
        stage.cast(Thread::Timed, tables, |scene| keep_playing(scene, self.habits));
        stage.gather(2 * tables).await?;
        stage.cast(Thread::Crowd, loiterers, |scene| {
            roles::loiter(scene, self.stay, LOBBY_SILENCE * loiterers)
        });
        stage.cast(Thread::Crowd, watchers, |scene| roles::watch(scene, self.stay));
        stage.gather(self.connections).await
    }
}

fn print_costs(stretch: &Stretch, baseline_kib: u64, connections: u32) {
    let (count, share) = (f64::from(connections), stretch.cpu.div_duration_f64(stretch.length));
    print(
        "Memory a connection",
        format!("{:.1} KiB", (stretch.usage.resident_kib - baseline_kib) as f64 / count),
    );
    print("Memory in all", format!("{} MiB", stretch.usage.resident_kib >> 10));
    print(
        "CPU a connection",
        format!("{:.1} µs a second, {share:.2} cores in all", share * 1e6 / count),
    );
}

pub async fn run(common: &Common, options: &Options) -> anyhow::Result<()> {
    let habits = Habits { time_a_key: common.time_a_key(), after_a_game: AfterAGame::Rematch };
    let mut points = Vec::new();
    for &connections in &options.connections {
        println!("The reference load, {connections} connections");
        print_sync_time()?;
        {
            let server = common.gomoku().await?;
            let (baseline, stage) =
                (server.usage()?.resident_kib, Stage::new(&server, common.window())?);
            Mix { connections, habits, stay: Duration::from_secs(600) }.gather(&stage).await?;
            let stretch = common.measure(&stage).await?;
            print("Enter to the opponent's screen", stretch.latencies.spread());
            print_costs(&stretch, baseline, connections);
            points.push((connections, [50, 99].map(|it| stretch.latencies.percentile(it))));

            if options.computer_games > 0 && options.connections.last() == Some(&connections) {
                println!("With {} games against level 8", options.computer_games);
                stage.cast(Thread::Crowd, options.computer_games, roles::play_the_computer);
                let stretch = common.measure(&stage).await?;
                print("Enter to the opponent's screen", stretch.latencies.spread());
                print("The computer's moves", stretch.computer_moves);
                print(
                    "Cores in use",
                    format!("{:.2}", stretch.cpu.div_duration_f64(stretch.length)),
                );
            }
        }

        println!("The floor, {connections} connections and as many keys");
        let floor = Server::echo().await?;
        let (baseline, stage) = (floor.usage()?.resident_kib, Stage::new(&floor, common.window())?);
        stage.cast(Thread::Timed, connections, |scene| {
            roles::type_at_the_floor(scene, 5 * habits.time_a_key)
        });
        stage.gather(connections).await?;
        stage.pause(5 * habits.time_a_key).await?;
        let stretch = stage.measure(common.length().min(5 * habits.time_a_key)).await?;
        print("A key to its echo", stretch.latencies.spread());
        print_costs(&stretch, baseline, connections);
    }
    options.plot.iter().try_for_each(|file| plot::draw(file, &points))
}
