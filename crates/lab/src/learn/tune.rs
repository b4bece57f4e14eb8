//! Tunes the search's parameters all at once (SPSA).
//!
//! In each pair of games every parameter is raised a step for one side and lowered for the other, at
//! random. Then all move a little towards the winner's.

use gomoku_engine::training::Tuning;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{
    files::WeightsFile,
    paired_games::{self, Options, PAIRS_PER_CHECK, PairedGames},
    progress::Progress,
    resumable_file::ResumableFile,
};

/// The share of a step that one more win is worth at first, and the pairs after which it is half.
const RATE: f32 = 0.025;
const PAIRS_TO_HALVE: f32 = 1500.0;

pub fn run(options: &Options) -> anyhow::Result<()> {
    let WeightsFile { bytes, weights } = WeightsFile::given(None, options.search.variant()?)?;
    let start = format!("{:?}", Tuning::DEFAULT);
    let manifest = options
        .manifest("tune")?
        .with_content("weights", &bytes)
        .with_content("search numbers", start.as_bytes());
    let (games, mut tuner) = (PairedGames::new(options)?, Tuner::new());
    let mut output =
        ResumableFile::open(&options.record, &manifest, |pair, line| tuner.learn(pair, line))?;
    let progress = Progress::of_file(&options.record, output.lines, options.pairs.get());
    while output.lines < options.pairs.get() {
        let middle = tuner.in_play.clone();
        let play = |pair, _| {
            let [raised, lowered] = [1.0, -1.0].map(|steps| moved(&middle, pair, steps));
            games.pair(pair, (&weights, &raised), (&weights, &lowered))
        };
        output.fill(
            paired_games::next_check(output.lines, options.pairs.get()),
            options.search.threads,
            play,
            |pair, line| {
                progress.advance(1);
                tuner.learn(pair, line)
            },
        )?;
    }
    drop(progress);
    for (name, value, step) in tuner.latest.parameters() {
        println!("{name}: {value:.2} +- {step:?},");
    }
    Ok(())
}

struct Tuner {
    latest: Tuning,
    /// As at the last check, so that an interruption since then changes nothing.
    in_play: Tuning,
}

impl Tuner {
    fn new() -> Tuner {
        Tuner { latest: Tuning::DEFAULT, in_play: Tuning::DEFAULT }
    }

    fn learn(&mut self, pair: u64, line: &str) -> anyhow::Result<()> {
        let lead: f32 =
            paired_games::scores(line)?.map(|score| f32::from(score as u8) - 1.0).iter().sum();
        self.latest = moved(&self.latest, pair, lead * RATE / (1.0 + pair as f32 / PAIRS_TO_HALVE));
        if (pair + 1).is_multiple_of(PAIRS_PER_CHECK) {
            self.in_play = self.latest.clone();
        }
        Ok(())
    }
}

/// So many steps in the direction that belongs to this pair.
fn moved(tuning: &Tuning, pair: u64, steps: f32) -> Tuning {
    let (mut moved, mut rng) = (tuning.clone(), StdRng::seed_from_u64(pair));
    for (_, value, step) in moved.parameters() {
        *value += if rng.random() { steps * step } else { -steps * step };
    }
    moved
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parameter_that_decides_games_moves_and_the_others_stay() {
        let steps_from_start = |tuning: &Tuning| -> Vec<f32> {
            let (mut now, mut start) = (tuning.clone(), Tuning::DEFAULT);
            now.parameters()
                .iter()
                .zip(start.parameters())
                .map(|(now, start)| (*now.1 - *start.1) / start.2)
                .collect()
        };
        let mut tuner = Tuner::new();
        for pair in 0..400 {
            let first_wins = steps_from_start(&moved(&Tuning::DEFAULT, pair, 1.0))[0] > 0.0;
            let score = if first_wins { 10_000 } else { -10_000 };
            tuner.learn(pair, &format!("h8:h8:{score} | h8 i9:i9:{score}")).unwrap();
        }
        let steps = steps_from_start(&tuner.latest);
        assert!(steps[0] > 15.0 && steps[1..].iter().all(|it| it.abs() < 3.0), "{steps:?}");
    }
}
