//! Real SSH connections in their thousands, against the server and against bare SSH.
//!
//! Every server measured is a child of this process on loopback; no other can be named.

mod activities;
mod audience;
pub mod client;
mod cluster;
mod common;
mod frames;
mod harness;
mod players;
mod plot;
mod reference;
mod samples;
pub mod server;
mod soak;
mod swiss;
mod unread;
mod usage;
mod users;

use std::time::Duration;

use anyhow::{Context, bail};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::signal::unix::{SignalKind, signal};

use self::common::Common;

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
    /// Constant coming and going: memory, threads, the write-ahead log, tasks and descriptors.
    Soak(soak::Options),
    /// The memory that one address can hold by reading nothing.
    Unread(unread::Options),
    /// A rated Swiss between bots, each on its own connection.
    Swiss(swiss::Options),
    /// What a cluster adds to a move's latency.
    Hop(cluster::HopOptions),
    /// The moves a second that a cluster's lobby takes.
    Lobby(cluster::LobbyOptions),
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
            Scenario::Swiss(options) => swiss::run(&common, &options).await,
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
