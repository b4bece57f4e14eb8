//! The match that new weights must win before they replace the old.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use gomoku_engine::fitting::Tuning;

use super::{
    contest::{self, Contest, STRETCH},
    files,
    journal::Journal,
    progress::Progress,
};
use crate::duel::{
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
    contest: contest::Options,
}

pub fn run(Options { candidate, against, contest }: &Options) -> anyhow::Result<()> {
    let passed = passes(candidate, against.as_deref(), contest)?;
    ensure!(passed, "{} was not shown to be stronger", candidate.display());
    Ok(())
}

/// Both search as many positions. They share one layout, so that takes them as long.
pub fn passes(
    candidate: &Path,
    holder: Option<&Path>,
    options: &contest::Options,
) -> anyhow::Result<bool> {
    let variant = options.effort.variant()?;
    let (first, second) =
        (files::weights(Some(candidate), variant)?, files::weights(holder, variant)?);
    let (contest, mut tally) = (Contest::new(options)?, Tally::default());
    let count = |tally: &mut Tally, line: &str| contest::scores(line).map(|it| tally.add(it));
    let mut journal = Journal::open(&options.record, |_, line| count(&mut tally, line))?;
    let progress = Progress::of_file(&options.record, journal.lines, options.pairs.get());
    let decided = |tally: &Tally, pairs: u64| {
        pairs >= options.pairs.get()
            || pairs.is_multiple_of(STRETCH) && TEST.accepted(tally).is_some()
    };
    while !decided(&tally, journal.lines) {
        let play =
            |number, _| contest.pair(number, (&first, &Tuning::CHOSEN), (&second, &Tuning::CHOSEN));
        journal.fill(
            options.end_of_stretch(journal.lines),
            options.effort.threads,
            play,
            |_, line| {
                progress.advance(1);
                count(&mut tally, line)
            },
        )?;
        progress.say(tally.to_string());
    }
    drop(progress);
    println!("{}: {tally}\n{}", candidate.display(), TEST.report(&tally));
    Ok(TEST.accepted(&tally) == Some(Hypothesis::H1))
}
