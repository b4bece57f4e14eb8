//! Real SSH connections in their thousands, against the server and against bare SSH.
//!
//! Every server measured is a child of this process on loopback; no other can be named.

mod audience;
pub mod client;
mod cluster;
mod frames;
mod harness;
mod players;
mod plot;
mod reference;
mod samples;
pub mod server;
mod soak;
mod unread;
mod usage;
mod users;

use std::{env, path::PathBuf, time::Duration};

use anyhow::{Context, bail};
use clap::value_parser;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::signal::unix::{SignalKind, signal};

use self::{
    harness::{Harness, Measurement},
    server::Server,
};

const MAX_CONNECTIONS: i64 = 15_000;
const TIME_LIMIT: Duration = Duration::from_secs(90 * 60);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    common: Common,
    #[command(subcommand)]
    scenario: Scenario,
}

#[derive(clap::Subcommand)]
enum Scenario {
    /// Players, watchers and a lobby: latency, memory and CPU.
    Reference(reference::Options),
    /// The cost of a cursor move, a clock tick and a login.
    Frames(frames::Options),
    /// One game with many watchers.
    Audience(audience::Options),
    /// Constant coming and going: memory, tasks and descriptors.
    Soak(soak::Options),
    /// The memory that one address can hold by reading nothing.
    Unread(unread::Options),
    /// What a cluster adds to a move's latency.
    Hop(cluster::HopOptions),
    /// The moves a second that a cluster's lobby takes.
    Lobby(cluster::LobbyOptions),
}

#[derive(clap::Args)]
struct Common {
    /// The server binary [default: the `gomoku` beside this program].
    #[arg(long, global = true, value_name = "PATH")]
    server: Option<PathBuf>,
    /// How long each measurement lasts.
    #[arg(long, global = true, default_value_t = 60, value_parser = value_parser!(u64).range(1..=3600))]
    seconds: u64,
    /// The time for one move, of three arrows and Enter.
    #[arg(long, global = true, default_value_t = 4000, value_parser = value_parser!(u64).range(20..=20_000))]
    move_ms: u64,
    /// Ask for the largest window, not 80x24.
    #[arg(long, global = true)]
    large: bool,
}

impl Common {
    fn binary(&self) -> anyhow::Result<PathBuf> {
        Ok(self.server.clone().unwrap_or(env::current_exe()?.with_file_name("gomoku")))
    }

    async fn gomoku(&self) -> anyhow::Result<Server> {
        Server::gomoku(&self.binary()?).await
    }

    fn window(&self) -> (u32, u32) {
        if self.large { (320, 100) } else { harness::DEFAULT_WINDOW }
    }

    fn length(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }

    fn key_interval(&self) -> Duration {
        Duration::from_millis(self.move_ms) / 4
    }

    /// Begins two moves after the last login, when the load is steady.
    async fn measure(&self, harness: &Harness<'_>) -> anyhow::Result<Measurement> {
        harness.pause(8 * self.key_interval()).await?;
        harness.measure(self.length()).await
    }
}

pub async fn run(Options { common, scenario }: Options) -> anyhow::Result<()> {
    // The servers inherit the new limit.
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum })
        .context("cannot raise the limit on open files")?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = signal(SignalKind::hangup())?;
    let measured = async {
        match scenario {
            Scenario::Reference(options) => reference::run(&common, &options).await,
            Scenario::Frames(options) => frames::run(&common, &options).await,
            Scenario::Audience(options) => audience::run(&common, &options).await,
            Scenario::Soak(options) => soak::run(&common, &options).await,
            Scenario::Unread(options) => unread::run(&common, &options).await,
            Scenario::Hop(options) => cluster::hop(&common, &options).await,
            Scenario::Lobby(options) => cluster::lobby(&common, &options).await,
        }
    };
    // Leaving by any branch drops the running server, which kills it.
    tokio::select! {
        result = measured => result,
        () = tokio::time::sleep(TIME_LIMIT) => bail!("not finished after {TIME_LIMIT:?}"),
        _ = interrupt.recv() => bail!("interrupted"),
        _ = terminate.recv() => bail!("terminated"),
        _ = hangup.recv() => bail!("hung up"),
    }
}
