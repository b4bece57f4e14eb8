//! Filling a file with the engine's work.

use std::{num::NonZero, path::PathBuf};

use gomoku_engine::{Engine, Limits, training::Tuning};
use gomoku_rules::{Rule, Variant};
use rand::rngs::StdRng;

use super::{files::WeightsFile, journal::Journal, progress::Progress, recipe::Recipe};

/// The bytes of each engine's table.
pub const MEMORY: usize = 1 << 20;

#[derive(Clone, Copy, clap::Args)]
pub struct Effort {
    /// freestyle, standard or renju.
    #[arg(long, default_value_t)]
    pub rule: Rule,
    /// The positions to search for each move.
    #[arg(long, default_value = "2500")]
    pub nodes: NonZero<u64>,
    /// It changes no result.
    #[arg(long, default_value = "2")]
    pub threads: NonZero<u8>,
}

impl Effort {
    pub fn variant(self) -> anyhow::Result<Variant> {
        Ok(Variant::default().with_rule(self.rule)?)
    }

    pub(super) fn recipe(self, command: &str) -> Recipe {
        Recipe::of(command).with("--rule", self.rule).with("--nodes", self.nodes)
    }

    pub fn limits(self) -> Limits {
        let mut limits = Limits::default();
        limits.nodes = Some(self.nodes.get());
        limits
    }
}

#[derive(clap::Args)]
pub struct Batch {
    /// The file to add to. Its name is the seed, and an interrupted run goes on from its lines.
    pub file: PathBuf,
    /// How many lines the file should have.
    #[arg(long)]
    pub count: u64,
    /// A weights file to play with [default: the engine's own].
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
    #[command(flatten)]
    pub effort: Effort,
}

/// What one line is made with.
pub struct Bench {
    pub variant: Variant,
    pub engine: Engine,
    pub limits: Limits,
    pub rng: StdRng,
}

impl Batch {
    pub fn fill(
        &self,
        command: &str,
        make: impl Fn(&mut Bench) -> String + Sync,
    ) -> anyhow::Result<()> {
        let variant = self.effort.variant()?;
        let WeightsFile { bytes, weights } = WeightsFile::given(self.weights.as_deref(), variant)?;
        let recipe = self.effort.recipe(command).with_content("weights", &bytes);
        let mut journal = Journal::open(&self.file, &recipe, |_, _| Ok(()))?;
        let progress = Progress::of_file(&self.file, journal.lines, self.count);
        let make = |_, rng| {
            let engine = weights.engine(MEMORY, Tuning::DEFAULT);
            make(&mut Bench { variant, engine, limits: self.effort.limits(), rng })
        };
        journal.fill(self.count, self.effort.threads, make, |_, _| {
            progress.advance(1);
            Ok(())
        })
    }
}
