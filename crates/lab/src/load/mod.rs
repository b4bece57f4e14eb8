//! What idle connections and cursor moves cost a server, beside the cost of bare SSH.
//!
//! Every server measured is a child of this process on loopback; no other can be named.

pub mod client;
mod measure;
mod report;
pub mod server;
mod traffic;
mod usage;

use std::{env, path::PathBuf, time::Duration};

use anyhow::{Context, bail, ensure};
use clap::value_parser;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::signal::unix::{SignalKind, signal};

use self::{measure::Measurement, server::Server};

const TIME_LIMIT: Duration = Duration::from_secs(15 * 60);
const SPARE_DESCRIPTORS: u64 = 64;

#[derive(clap::Args)]
pub struct Options {
    /// The server binary [default: the `gomoku` beside this program].
    #[arg(long, value_name = "PATH")]
    server: Option<PathBuf>,
    /// How many idle connections to open.
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(1..=20_000))]
    connections: u32,
    /// How long to watch them idle.
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u64).range(1..=300))]
    idle_seconds: u64,
    /// How long a silence shows that the screens have settled.
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u64).range(50..=20_000))]
    quiet_ms: u64,
    /// Measure only bare SSH.
    #[arg(long, conflicts_with = "server")]
    floor_only: bool,
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    raise_descriptor_limit(u64::from(options.connections) + SPARE_DESCRIPTORS)?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = signal(SignalKind::hangup())?;
    // Leaving by any branch drops the running server, which kills it.
    let columns = tokio::select! {
        columns = measure_all(&options) => columns?,
        () = tokio::time::sleep(TIME_LIMIT) => bail!("not finished after {TIME_LIMIT:?}"),
        _ = interrupt.recv() => bail!("interrupted"),
        _ = terminate.recv() => bail!("terminated"),
        _ = hangup.recv() => bail!("hung up"),
    };
    print!("{}", report::table(&options, &columns));
    Ok(())
}

async fn measure_all(options: &Options) -> anyhow::Result<Vec<Measurement>> {
    let lab = env::current_exe()?;
    let mut columns = Vec::new();
    if !options.floor_only {
        let binary = options.server.clone().unwrap_or_else(|| lab.with_file_name("gomoku"));
        // One more for the connection that moves the cursor.
        let server = Server::gomoku(&binary, options.connections + 1).await?;
        columns.push(measure::measure("gomoku", &server, options).await?);
    }
    let floor = Server::echo(&lab).await?;
    columns.push(measure::measure("bare SSH", &floor, options).await?);
    Ok(columns)
}

/// The servers inherit the new limit.
fn raise_descriptor_limit(needed: u64) -> anyhow::Result<()> {
    let maximum = getrlimit(Resource::Nofile).maximum;
    if let Some(maximum) = maximum {
        ensure!(maximum >= needed, "{needed} open files are needed, but the limit is {maximum}");
    }
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum })
        .context("cannot raise the limit on open files")
}
