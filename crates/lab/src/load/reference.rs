//! The reference load, at one size or several.

use std::{path::PathBuf, time::Duration};

use clap::value_parser;

use super::{
    common::{Common, MAX_CONNECTIONS},
    harness::{Harness, Measurement, Thread},
    players::{AfterGame, PlayerSettings, keep_playing},
    plot,
    samples::{print, print_sync_time},
    server::Server,
    users,
};

/// The time between two lines in the lobby, however many are there.
const LOBBY_CHAT_INTERVAL: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Options {
    /// The sizes to measure at.
    #[arg(long, value_delimiter = ',', default_value = "10000", value_parser = value_parser!(u32).range(10..=MAX_CONNECTIONS))]
    connections: Vec<u32>,
    /// Measure the last size again, with this many games against the top level added.
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(..=1000))]
    computer_games: u32,
    /// Draw latency against connections into this SVG file.
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

/// Four in ten play, one watches, and five are in the lobby.
pub struct Mix {
    pub connections: u32,
    pub settings: PlayerSettings,
    /// The mean visit of those who do not play.
    pub stay: Duration,
}

impl Mix {
    pub async fn start(&self, harness: &Harness<'_>) -> anyhow::Result<()> {
        let (tables, watchers) = (self.connections / 5, self.connections / 10);
        let lobby_users = self.connections - 2 * tables - watchers;
        harness.spawn(Thread::Timed, tables, |state| keep_playing(state, self.settings));
        harness.wait_for_logins(2 * tables).await?;
        harness.spawn(Thread::Background, lobby_users, |state| {
            users::stay_in_lobby(state, self.stay, LOBBY_CHAT_INTERVAL * lobby_users)
        });
        harness.spawn(Thread::Background, watchers, |state| users::watch(state, self.stay));
        harness.wait_for_logins(self.connections).await
    }
}

fn print_costs(measurement: &Measurement, baseline_kib: u64, connections: u32) {
    let (count, share) =
        (f64::from(connections), measurement.cpu.div_duration_f64(measurement.length));
    print(
        "Memory a connection",
        format!("{:.1} KiB", (measurement.usage.resident_kib - baseline_kib) as f64 / count),
    );
    print("Memory in all", format!("{} MiB", measurement.usage.resident_kib >> 10));
    print(
        "CPU a connection",
        format!("{:.1} µs a second, {share:.2} cores in all", share * 1e6 / count),
    );
}

pub async fn run(common: &Common, options: &Options) -> anyhow::Result<()> {
    let settings =
        PlayerSettings { key_interval: common.key_interval(), after_game: AfterGame::Rematch };
    let mut points = Vec::new();
    for &connections in &options.connections {
        println!("The reference load, {connections} connections");
        print_sync_time()?;
        {
            let server = common.gomoku().await?;
            let (baseline, harness) =
                (server.usage()?.resident_kib, Harness::new(&server, common.window())?);
            Mix { connections, settings, stay: Duration::from_secs(600) }.start(&harness).await?;
            let measurement = common.measure(&harness).await?;
            print("Enter to the opponent's screen", measurement.latencies.summary());
            print_costs(&measurement, baseline, connections);
            points.push((connections, [50, 99].map(|it| measurement.latencies.percentile(it))));

            if options.computer_games > 0 && options.connections.last() == Some(&connections) {
                println!("With {} games against the top level", options.computer_games);
                harness.spawn(Thread::Background, options.computer_games, users::play_the_computer);
                let measurement = common.measure(&harness).await?;
                print("Enter to the opponent's screen", measurement.latencies.summary());
                print("The computer's moves", measurement.computer_moves);
                print(
                    "Cores in use",
                    format!("{:.2}", measurement.cpu.div_duration_f64(measurement.length)),
                );
            }
        }

        println!("The floor, {connections} connections and as many keys");
        let echo_server = Server::echo().await?;
        let (baseline, harness) =
            (echo_server.usage()?.resident_kib, Harness::new(&echo_server, common.window())?);
        harness.spawn(Thread::Timed, connections, |state| {
            users::type_at_echo_server(state, 5 * settings.key_interval)
        });
        harness.wait_for_logins(connections).await?;
        harness.pause(5 * settings.key_interval).await?;
        let measurement = harness.measure(common.length().min(5 * settings.key_interval)).await?;
        print("A key to its echo", measurement.latencies.summary());
        print_costs(&measurement, baseline, connections);
    }
    options.plot.iter().try_for_each(|file| plot::draw(file, &points))
}
