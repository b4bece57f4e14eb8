//! Commands that fill a file with generated lines: openings, games and puzzles.

use std::{num::NonZero, path::PathBuf};

use gomoku_engine::{Engine, Limits, training::Tuning};
use gomoku_rules::{Rule, Size, Variant};
use rand::rngs::StdRng;

use super::{
    files::WeightsFile, manifest::Manifest, progress::Progress, resumable_file::ResumableFile,
};

/// The bytes of each engine's table.
pub const MEMORY: usize = 1 << 20;

#[derive(Clone, Copy, clap::Args)]
pub struct VariantOptions {
    /// freestyle, standard or renju.
    #[arg(long, default_value_t)]
    rule: Rule,
    /// The board, as 15 or 15x20.
    #[arg(long, default_value_t = Size::STANDARD)]
    size: Size,
    /// The stones in a winning row.
    #[arg(long, default_value_t = 5)]
    win_length: u8,
}

impl VariantOptions {
    pub fn get(self) -> anyhow::Result<Variant> {
        let variant = Variant::default().with_size(self.size)?;
        Ok(variant.with_win_length(self.win_length)?.with_rule(self.rule)?)
    }

    pub(super) fn manifest(self, command: &str) -> Manifest {
        let manifest = Manifest::of(command).with("--rule", self.rule);
        manifest.with("--size", self.size).with("--win-length", self.win_length)
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct SearchOptions {
    #[command(flatten)]
    pub variant: VariantOptions,
    /// The positions to search for each move.
    #[arg(long, default_value = "2500")]
    pub nodes: NonZero<u64>,
    /// It changes no result.
    #[arg(long, default_value = "2")]
    pub threads: NonZero<u8>,
}

impl SearchOptions {
    pub fn variant(self) -> anyhow::Result<Variant> {
        self.variant.get()
    }

    pub(super) fn manifest(self, command: &str) -> Manifest {
        self.variant.manifest(command).with("--nodes", self.nodes)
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
    pub search: SearchOptions,
}

/// The engine and the random generator for one line.
pub struct Generator {
    pub variant: Variant,
    pub engine: Engine,
    pub limits: Limits,
    pub rng: StdRng,
}

impl Batch {
    pub fn fill(
        &self,
        command: &str,
        make: impl Fn(&mut Generator) -> String + Sync,
    ) -> anyhow::Result<()> {
        let variant = self.search.variant()?;
        let WeightsFile { bytes, weights } = WeightsFile::given(self.weights.as_deref(), variant)?;
        let manifest = self.search.manifest(command).with_content("weights", &bytes);
        let mut output = ResumableFile::open(&self.file, &manifest, |_, _| Ok(()))?;
        let progress = Progress::of_file(&self.file, output.lines, self.count);
        let make = |_, rng| {
            let engine = weights.engine(MEMORY, Tuning::DEFAULT);
            make(&mut Generator { variant, engine, limits: self.search.limits(), rng })
        };
        output.fill(self.count, self.search.threads, make, |_, _| {
            progress.advance(1);
            Ok(())
        })
    }
}
