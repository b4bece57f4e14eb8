//! Trains a weights file on games of self-play.

mod examples;
mod model;
mod optimiser;
mod row;

use std::{
    num::NonZero,
    path::{Path, PathBuf},
    thread,
};

use anyhow::{Context, ensure};
use gomoku_engine::training::layout::{HIDDEN, HIDDEN_BIAS, POLICY_BIAS, ROWS};
use gomoku_rules::{Color, Rule, Variant};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

use self::{
    examples::{Example, Examples},
    model::{Loss, Model},
    optimiser::Adam,
    row::{Row, ZERO},
};
use super::{
    batch::VariantOptions,
    files::{self, WeightsFile},
    manifest::Manifest,
    progress::Progress,
};

#[cfg(test)]
mod tests;

const BATCH: usize = 1024;

/// The rate rises over this many batches of each epoch, while Adam learns the gradients' sizes.
const WARM_UP: usize = 30;

#[derive(clap::Args)]
pub struct Options {
    /// Files that `self-play`, `gate` or `tune` wrote.
    #[arg(required = true)]
    pub games: Vec<PathBuf>,
    #[command(flatten)]
    pub variant: VariantOptions,
    /// The weights file to start from [default: random weights].
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// How often to go through the games. An interrupted run goes on after the last whole one.
    #[arg(long, default_value = "6")]
    pub epochs: NonZero<u16>,
    /// The learning rate at first; it falls evenly to zero. Random weights want about 0.016.
    #[arg(long, default_value_t = Options::RATE, value_parser = rate)]
    pub rate: f32,
    /// The weights file to write.
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
}

impl Options {
    /// More would forget what the weights know from games that are no longer at hand.
    pub const RATE: f32 = 0.004;

    fn manifest(&self, start: &[Row]) -> anyhow::Result<Manifest> {
        let manifest = self
            .variant
            .manifest("train")
            .with("--rate", self.rate)
            .with_content("weights", &row::quantise(start))
            .with("a file count of", self.games.len());
        self.games.iter().try_fold(manifest, |manifest, path| manifest.with_file("games", path))
    }
}

fn rate(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|&rate| 0.0 < rate && rate <= 1.0)
        .ok_or("give a number above 0, and up to 1")
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let variant = options.variant.get()?;
    let start = match &options.from {
        Some(path) => row::read(&WeightsFile::read(path, variant)?.bytes),
        None => random_weights(),
    };
    // Only in renju do the colours play by different rules.
    let movers = match variant.rule() {
        Rule::Renju => vec![Some(Color::Black), Some(Color::White)],
        _ => vec![None],
    };
    let jobs = movers.into_iter().zip(start.chunks(ROWS).cycle());
    let jobs: Vec<_> =
        jobs.map(|(mover, start)| TrainingJob { options, variant, mover, start }).collect();
    let checkpoints: Vec<_> = jobs
        .iter()
        .flat_map(|it| (1..=options.epochs.get()).map(|epoch| it.checkpoint(epoch)))
        .collect();
    if options.out.exists() {
        WeightsFile::read(&options.out, variant).context("--out may replace only weights")?;
    }
    options
        .manifest(&start)?
        .write_or_check(&options.out, checkpoints.iter().any(|it| it.exists()))?;
    let networks = thread::scope(|scope| {
        let threads: Vec<_> = jobs.iter().map(|job| scope.spawn(|| job.train())).collect();
        threads
            .into_iter()
            .map(|it| it.join().expect("no thread panics"))
            .collect::<Result<Vec<_>, _>>()
    })?;
    files::replace(&options.out, &row::quantise(&networks.concat()))?;
    for path in checkpoints.into_iter().chain([Manifest::manifest_path(&options.out)]) {
        std::fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    Ok(())
}

fn random_weights() -> Vec<Row> {
    let mut rng = StdRng::seed_from_u64(0);
    let row = |row| {
        let (middle, spread) = match row {
            ..HIDDEN_BIAS => (0.001, 0.02),
            HIDDEN_BIAS..HIDDEN => (0.01, 0.0),
            HIDDEN..=POLICY_BIAS => (0.0, 0.25),
            _ => (0.0, 0.0),
        };
        Row(std::array::from_fn(|_| middle + spread * rng.random_range(-1.0..1.0)))
    };
    (0..ROWS).map(row).collect()
}

/// The training of one network.
struct TrainingJob<'a> {
    options: &'a Options,
    variant: Variant,
    mover: Option<Color>,
    start: &'a [Row],
}

impl TrainingJob<'_> {
    fn name(&self) -> &'static str {
        self.mover.map_or("both", |it| if it == Color::Black { "black" } else { "white" })
    }

    fn checkpoint(&self, epoch: u16) -> PathBuf {
        self.options.out.with_added_extension(format!(
            "{}-{epoch}-of-{}",
            self.name(),
            self.options.epochs
        ))
    }

    /// Each epoch starts from its checkpoint alone, so an interruption does not change the result.
    fn train(&self) -> anyhow::Result<Vec<Row>> {
        let Examples { train_set, held_out } =
            Examples::read(&self.options.games, self.variant, self.mover)?;
        ensure!(
            !train_set.is_empty() && !held_out.is_empty(),
            "there are too few games to learn from"
        );
        let mut model = Model::new(self.variant, self.mover.unwrap_or(Color::Black));
        let (mut weights, epochs) = (self.start.to_vec(), self.options.epochs.get());
        for epoch in 1..=epochs {
            let checkpoint = self.checkpoint(epoch);
            let label = format!("{} to move, epoch {epoch} of {epochs}", self.name());
            if !checkpoint.exists() {
                let progress = Progress::new(&label, 0, train_set.len() as u64);
                train_epoch(&mut model, &mut weights, &train_set, epoch, self.options, &progress);
                files::replace(&checkpoint, &row::quantise(&weights))?;
            }
            weights = self.read_checkpoint(&checkpoint)?;
            let Loss { value, moves } = mean_loss(&mut model, &weights, &held_out);
            println!(
                "{label}: {} positions; held-out loss {value:.4} for values, {moves:.4} for moves",
                train_set.len()
            );
        }
        Ok(weights)
    }

    fn read_checkpoint(&self, path: &Path) -> anyhow::Result<Vec<Row>> {
        Ok(row::read(&WeightsFile::read(path, self.variant)?.bytes))
    }
}

fn train_epoch(
    model: &mut Model,
    weights: &mut [Row],
    examples: &[Example],
    epoch: u16,
    options: &Options,
    progress: &Progress,
) {
    let mut order: Vec<_> = examples.iter().collect();
    order.shuffle(&mut StdRng::seed_from_u64(epoch.into()));
    let (mut adam, mut gradients) = (Adam::new(), vec![ZERO; ROWS]);
    // With few batches, steps that stayed small would all be rounded away.
    let warm_up = WARM_UP.min(order.len().div_ceil(BATCH));

    for (number, batch) in order.chunks(BATCH).enumerate() {
        model.load(weights);
        batch.iter().for_each(|example| _ = model.learn(weights, example, &mut gradients));
        model.finish_batch(&mut gradients);
        let done = (f32::from(epoch - 1) + (number * BATCH) as f32 / order.len() as f32)
            / f32::from(options.epochs.get());
        let warm_up_factor = ((number + 1) as f32 / warm_up as f32).min(1.0);
        adam.step(weights, &mut gradients, options.rate * warm_up_factor * (1.0 - done));
        progress.advance(batch.len() as u64);
    }
}

fn mean_loss(model: &mut Model, weights: &[Row], examples: &[Example]) -> Loss {
    let (mut sum, mut unused) = (Loss::default(), vec![ZERO; ROWS]);
    model.load(weights);
    for loss in examples.iter().map(|example| model.learn(weights, example, &mut unused)) {
        sum = Loss { value: sum.value + loss.value, moves: sum.moves + loss.moves };
    }
    model.finish_batch(&mut unused);
    let choices = examples.iter().filter(|example| example.best.is_some()).count().max(1);
    Loss { value: sum.value / examples.len() as f64, moves: sum.moves / choices as f64 }
}
