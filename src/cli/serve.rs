use std::{
    io::{IsTerminal, Write},
    net::{SocketAddr, ToSocketAddrs},
    path::PathBuf,
    time::Duration,
};

use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};
use tokio::signal::unix::{SignalKind, signal};
use tracing_subscriber::EnvFilter;

use crate::{Config, Server};

#[derive(clap::Args)]
pub struct Args {
    /// Where to listen: IP:PORT, HOST:PORT, or a port on every interface
    #[arg(long, env = "GOMOKU_LISTEN", value_name = "ADDR", value_parser = parse_address, default_value_t = Config::default().listen)]
    listen: SocketAddr,
    /// How players reach this server, for the invitations that it shows
    #[arg(long, env = "GOMOKU_PUBLIC_ADDRESS", value_name = "HOST[:PORT]")]
    public_address: Option<String>,
    /// The folder that holds keys/ and data/
    #[arg(long, env = "GOMOKU_DIR", default_value = ".")]
    dir: PathBuf,
    /// The most connections at once
    #[arg(long, env = "GOMOKU_MAX_CONNECTIONS", value_name = "N", default_value_t = Config::default().max_connections)]
    max_connections: usize,
    /// The most connections from one address; 0 lifts every per-address limit
    #[arg(long, env = "GOMOKU_MAX_PER_ADDRESS", value_name = "N", default_value_t = Config::default().max_per_address)]
    max_per_address: usize,
    /// How long a player whose link drops has before the opponent may claim; a guest has three times as long
    #[arg(long, env = "GOMOKU_GRACE", value_name = "SECONDS", default_value_t = Config::default().grace.as_secs() as u32)]
    grace: u32,
}

fn parse_address(text: &str) -> Result<SocketAddr, String> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok(SocketAddr::new(Config::default().listen.ip(), port));
    }
    let mut found =
        text.to_socket_addrs().map_err(|error| format!("{error}; write it as 0.0.0.0:2222"))?;
    found.next().ok_or_else(|| "the name has no address".to_owned())
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    // russh logs user names, and a user name may be a secret code.
    let filter = EnvFilter::try_from_env("GOMOKU_LOG")
        .unwrap_or_else(|_| "warn,gomoku_ssh=info".into())
        .add_directive("russh=off".parse()?);
    let ansi = std::io::stderr().is_terminal();
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(std::io::stderr)
        .with_ansi(ansi)
        .init();
    let most = getrlimit(Resource::Nofile).maximum;
    if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most }) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }

    // A limit on file size should fail a write, as a full disk does, and not end the process.
    let _file_too_large = signal(SignalKind::from_raw(Signal::XFSZ.as_raw()))?;
    let terminated = super::termination()?;
    let server = Server::start(Config {
        listen: args.listen,
        public_address: args.public_address,
        dir: args.dir,
        max_connections: args.max_connections,
        max_per_address: args.max_per_address,
        grace: Duration::from_secs(args.grace.into()),
        ..Config::default()
    })
    .await?;
    // A closed stdout is no reason not to serve.
    writeln!(std::io::stdout(), "listening on {}\n{}", server.address(), server.join_command())
        .ok();
    tokio::select! {
        () = terminated => tracing::info!("shutting down"),
        () = server.failed() => {}
    }
    server.shutdown().await
}
