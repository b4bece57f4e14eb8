//! The match that new weights must win before they replace the old.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use gomoku_engine::training::Tuning;

use super::{
    files::WeightsFile,
    paired_games::{self, PAIRS_PER_CHECK, PairedGames},
    progress::Progress,
    resumable_file::ResumableFile,
};
use crate::matches::{
    sprt::{Hypothesis, Sprt},
    tally::Tally,
};

/// Weights that are no better pass one time in twenty.
const TEST: Sprt = Sprt { elo0: 0.0, elo1: 20.0 };

#[derive(clap::Args)]
pub struct Options {
    /// The new weights file.
    candidate: PathBuf,
    /// The weights file to beat [default: the engine's own].
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    #[command(flatten)]
    games: paired_games::Options,
}

pub fn run(Options { candidate, against, games }: &Options) -> anyhow::Result<()> {
    let passed = passes(candidate, against.as_deref(), games)?;
    ensure!(passed, "{} was not shown to be stronger", candidate.display());
    Ok(())
}

/// Both search as many positions. They share one layout, so that takes them as long.
pub fn passes(
    candidate: &Path,
    baseline: Option<&Path>,
    options: &paired_games::Options,
) -> anyhow::Result<bool> {
    let variant = options.search.variant()?;
    let (first, second) =
        (WeightsFile::read(candidate, variant)?, WeightsFile::given(baseline, variant)?);
    let (games, mut tally) = (PairedGames::new(options)?, Tally::default());
    let manifest = options
        .manifest("gate")?
        .with_content("new weights", &first.bytes)
        .with_content("old weights", &second.bytes);
    let count = |tally: &mut Tally, line: &str| paired_games::scores(line).map(|it| tally.add(it));
    let mut output =
        ResumableFile::open(&options.record, &manifest, |_, line| count(&mut tally, line))?;
    // The same game again would be no new evidence.
    let most = options.pairs.get().min(games.period());
    let progress = Progress::of_file(&options.record, output.lines, most);
    let decided = |tally: &Tally, pairs: u64| {
        pairs >= most || pairs.is_multiple_of(PAIRS_PER_CHECK) && TEST.accepted(tally).is_some()
    };
    while !decided(&tally, output.lines) {
        let play = |number, _| {
            games.pair(
                number,
                (&first.weights, &Tuning::DEFAULT),
                (&second.weights, &Tuning::DEFAULT),
            )
        };
        output.fill(
            paired_games::next_check(output.lines, most),
            options.search.threads,
            play,
            |_, line| {
                progress.advance(1);
                count(&mut tally, line)
            },
        )?;
        progress.set_message(tally.to_string());
    }
    drop(progress);
    println!("{}: {tally}\n{}", candidate.display(), TEST.report(&tally));
    if TEST.accepted(&tally).is_none() && most < options.pairs.get() {
        println!("The openings ran out after {most} pairs.");
    }
    Ok(TEST.accepted(&tally) == Some(Hypothesis::H1))
}
