//! Measuring tools for the gomoku server.

mod correspondence;
mod echo_server;
mod explorer;
mod history;
mod learn;
mod libraries;
mod load;
mod matches;
mod pairings;
mod proofs;
mod puzzles;
mod reviews;
mod verifier;

use clap::Parser;

/// The same as the server's, so that the echo server is a fair baseline.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Measuring tools for the gomoku server.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Start a server on loopback and put it under load (Linux only).
    Load(load::Options),
    /// Measure start-up and the history's lists as stored games pile up.
    History(history::Options),
    /// Measure start-up and memory with many open games over days.
    Days(correspondence::Options),
    /// Measure the opening explorer on many random games.
    Explorer(explorer::Options),
    /// Measure converting large libraries, and importing one beside a game (Linux only).
    Libraries(libraries::Options),
    /// Compare Swiss pairings with another program's, and time the largest.
    Pairings(pairings::Options),
    /// Play two Gomocup engines against each other, and tell their difference in Elo.
    Match(Box<matches::Options>),
    /// Make stronger weights: openings, and then rounds of self-play, training and a gate.
    Learn(learn::rounds::Options),
    /// Make balanced openings, one move list a line.
    Openings(learn::Batch),
    /// Let the engine play itself, and keep its score for every position.
    SelfPlay(learn::Batch),
    /// Train the engine's network on its own games.
    Train(learn::train::Options),
    /// Play new weights against the old, and fail unless they are stronger.
    Gate(learn::gate::Options),
    /// Tune the search's numbers by matches, and print them.
    Tune(learn::paired_games::Options),
    /// Time the engine's proofs of forced wins, and replay each against every defence.
    Proofs(proofs::Options),
    /// Make puzzles from the engine's own games.
    Puzzles(puzzles::Make),
    /// Replay every puzzle of a file against every defence.
    CheckPuzzles(puzzles::Check),
    /// Review games, and count how often the review has something to teach.
    Reviews(reviews::Options),
    /// Serve bare SSH on a loopback port, as the floor for `load`.
    #[command(hide = true)]
    EchoServer,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Load(options) => load::run(options).await,
        Command::History(options) => history::run(options).await,
        Command::Days(options) => correspondence::run(options).await,
        Command::Explorer(options) => explorer::run(options).await,
        Command::Libraries(options) => libraries::run(options).await,
        Command::Pairings(options) => pairings::run(&options),
        Command::Match(options) => matches::run(*options).await,
        Command::Openings(batch) => learn::openings::run(&batch),
        Command::SelfPlay(batch) => learn::self_play::run(&batch),
        Command::Train(options) => learn::train::run(&options),
        Command::Gate(options) => learn::gate::run(&options),
        Command::Tune(options) => learn::tune::run(&options),
        Command::Learn(options) => learn::rounds::run(&options),
        Command::Proofs(options) => proofs::run(&options),
        Command::Puzzles(options) => puzzles::make(&options),
        Command::CheckPuzzles(options) => puzzles::check(&options),
        Command::Reviews(options) => reviews::run(&options),
        Command::EchoServer => echo_server::run().await,
    }
}
