//! The match that new weights must win before they replace the old.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use gomoku_engine::training::Tuning;

use super::{
    contest::{self, Contest, STRETCH},
    files::WeightsFile,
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
        (WeightsFile::read(candidate, variant)?, WeightsFile::given(holder, variant)?);
    let (contest, mut tally) = (Contest::new(options)?, Tally::default());
    let recipe = options
        .recipe("gate")?
        .with_content("new weights", &first.bytes)
        .with_content("old weights", &second.bytes);
    let count = |tally: &mut Tally, line: &str| contest::scores(line).map(|it| tally.add(it));
    let mut journal = Journal::open(&options.record, &recipe, |_, line| count(&mut tally, line))?;
    // The same game again would be no new evidence.
    let most = options.pairs.get().min(contest.period());
    let progress = Progress::of_file(&options.record, journal.lines, most);
    let decided = |tally: &Tally, pairs: u64| {
        pairs >= most || pairs.is_multiple_of(STRETCH) && TEST.accepted(tally).is_some()
    };
    while !decided(&tally, journal.lines) {
        let play = |number, _| {
            contest.pair(
                number,
                (&first.weights, &Tuning::DEFAULT),
                (&second.weights, &Tuning::DEFAULT),
            )
        };
        journal.fill(
            contest::end_of_stretch(journal.lines, most),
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
    if TEST.accepted(&tally).is_none() && most < options.pairs.get() {
        println!("The openings ran out after {most} pairs.");
    }
    Ok(TEST.accepted(&tally) == Some(Hypothesis::H1))
}
