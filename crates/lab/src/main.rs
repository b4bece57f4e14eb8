//! Measuring tools for the gomoku server.

mod duel;
mod echo_server;
mod history;
mod load;

use clap::Parser;

/// Measuring tools for the gomoku server.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Start a server on loopback and measure what its connections cost (Linux only).
    Load(load::Options),
    /// Measure start-up and the history's lists as stored games pile up.
    History(history::Options),
    /// Play two Gomocup engines against each other, and tell their difference in Elo.
    Match(Box<duel::Options>),
    /// Serve bare SSH on a loopback port, as the floor for `load`.
    #[command(hide = true)]
    EchoServer,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Load(options) => load::run(options).await,
        Command::History(options) => history::run(options).await,
        Command::Match(options) => duel::run(*options).await,
        Command::EchoServer => echo_server::run().await,
    }
}
