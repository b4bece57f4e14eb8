//! Teaching the engine from its own games.

pub mod fit;
pub mod openings;
mod optimiser;
mod record;
pub mod self_play;

use std::{
    fs::OpenOptions,
    io::Write,
    num::NonZero,
    path::PathBuf,
    sync::atomic::{AtomicU64, Ordering},
};

use anyhow::Context;
use gomoku_engine::{Engine, Limits};
use gomoku_rules::{Rule, Variant};
use indicatif::ProgressBar;
use rand::{SeedableRng, rngs::StdRng};

const MEMORY: usize = 2 << 20;

/// Lines that several threads make and add to a file.
#[derive(clap::Args)]
pub struct Batch {
    /// The file to add to. An interrupted run goes on from the lines that it already has.
    file: PathBuf,
    /// How many lines the file should have.
    #[arg(long)]
    count: u64,
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    /// The positions to search for each move.
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
    #[arg(long, default_value = "2")]
    threads: NonZero<usize>,
}

/// What one thread makes a line with.
pub struct Bench {
    variant: Variant,
    pub engine: Engine,
    pub limits: Limits,
    pub rng: StdRng,
}

impl Batch {
    pub fn fill(&self, make: impl Fn(&mut Bench) -> String + Sync) -> anyhow::Result<()> {
        let path = self.file.display();
        let file = OpenOptions::new().create(true).append(true).open(&self.file);
        let file = file.with_context(|| format!("cannot open {path}"))?;
        let made = AtomicU64::new(std::fs::read_to_string(&self.file)?.lines().count() as u64);
        let progress = ProgressBar::new(self.count).with_position(made.load(Ordering::Relaxed));
        let variant = Variant::default().with_rule(self.rule)?;
        let work = || -> anyhow::Result<()> {
            let (engine, mut limits) = (Engine::with_memory(MEMORY), Limits::default());
            limits.nodes = Some(self.nodes);
            let mut bench =
                Bench { variant, engine, limits, rng: StdRng::seed_from_u64(rand::random()) };
            while made.fetch_add(1, Ordering::Relaxed) < self.count {
                // One write a line, so that threads and interruptions leave none in halves.
                let line = make(&mut bench) + "\n";
                (&file)
                    .write_all(line.as_bytes())
                    .with_context(|| format!("cannot write {path}"))?;
                progress.inc(1);
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let threads: Vec<_> = (0..self.threads.get()).map(|_| scope.spawn(work)).collect();
            threads.into_iter().try_for_each(|thread| thread.join().expect("no thread panics"))
        })
    }
}
