//! The whole pipeline: openings, and then rounds of self-play, training and a gate.
//!
//! Each step leaves its own file in one folder, so the same command goes on where it stopped.

use std::{num::NonZero, path::PathBuf};

use anyhow::Context;

use super::{
    Batch, SearchOptions,
    files::{self, WeightsFile},
    gate, openings, paired_games, self_play, train,
};

/// An opening is judged with this many times the nodes of a move.
const OPENING_NODES_FACTOR: NonZero<u64> = NonZero::new(4).unwrap();
/// Each opening serves in this many of its symmetries.
const PAIRS_PER_OPENING: u64 = 4;

#[derive(clap::Args)]
pub struct Options {
    /// The folder for all files. Give each rule its own.
    folder: PathBuf,
    /// How many rounds the folder should have.
    #[arg(long, default_value = "1")]
    rounds: NonZero<u16>,
    /// The games of self-play in a round.
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// How often a round's training goes through the games of all rounds so far.
    #[arg(long, default_value = "6")]
    epochs: NonZero<u16>,
    /// The most pairs of games in a gate.
    #[arg(long, default_value = "1000")]
    pairs: NonZero<u64>,
    /// The weights file to start from [default: the engine's own].
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    search: SearchOptions,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let &Options { ref folder, search, pairs, epochs, .. } = options;
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let start = options.start()?;
    let openings = folder.join("openings.txt");
    openings::run(&Batch {
        file: openings.clone(),
        count: pairs.get().div_ceil(PAIRS_PER_OPENING),
        weights: Some(start.clone()),
        search: SearchOptions {
            nodes: search.nodes.saturating_mul(OPENING_NODES_FACTOR),
            ..search
        },
    })?;

    let (mut best, mut games) = (start.clone(), Vec::new());
    for round in 1..=options.rounds.get() {
        let [file, candidate, record] = ["games.txt", "weights.bin", "gate.txt"]
            .map(|name| folder.join(format!("{round}-{name}")));
        println!("Round {round} of {}", options.rounds);
        games.push(file.clone());
        if !candidate.exists() {
            let from = Some(best.clone());
            self_play::run(&Batch { file, count: options.games, weights: from.clone(), search })?;
            let (games, out) = (games.clone(), candidate.clone());
            train::run(&train::Options {
                games,
                variant: search.variant,
                from,
                epochs,
                rate: train::Options::RATE,
                out,
            })?;
        }
        let gate_options =
            paired_games::Options { record, openings: openings.clone(), pairs, search };
        if gate::passes(&candidate, Some(&best), &gate_options)? {
            best = candidate;
        }
    }
    match best == start {
        true => println!("No weights passed the gate."),
        false => println!("The best weights that passed the gate: {}", best.display()),
    }
    Ok(())
}

impl Options {
    /// A copy, so that a run can go on after the engine has been built with other weights.
    fn start(&self) -> anyhow::Result<PathBuf> {
        let first = WeightsFile::given(self.from.as_deref(), self.search.variant()?)?.bytes;
        let manifest = self
            .search
            .manifest("learn")
            .with("--games", self.games)
            .with("--epochs", self.epochs)
            .with("--pairs", self.pairs);
        let manifest = match self.from {
            Some(_) => manifest.with_content("weights", &first),
            None => manifest.with("the engine's own", "weights"),
        };
        let path = self.folder.join("0-weights.bin");
        manifest.write_or_check(&path, path.exists())?;
        if !path.exists() {
            files::replace(&path, &first)?;
        }
        Ok(path)
    }
}
