//! Swiss pairings against an independent program's, on random tournaments, and how long they take.

use std::{collections::BTreeSet, fs, path::PathBuf, process::Command, time::Instant};

use anyhow::{Context, ensure};
use gomoku_ssh::lab::pairings::{Pairs, Swiss};
use rand::{RngExt, SeedableRng, rngs::StdRng};

const ROUNDS: u32 = 7;
const LARGEST: (usize, u32) = (256, 13);

#[derive(clap::Args)]
pub struct Options {
    /// A program that is run as `PROGRAM -t FILE.trf -p PAIRS`, such as py4swiss
    #[arg(long, value_name = "PROGRAM")]
    pairer: PathBuf,
    /// Each has 12 to 64 players, and 7 rounds
    #[arg(long, default_value_t = 50)]
    tournaments: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn their_pairs(options: &Options, trf: &str) -> anyhow::Result<Pairs> {
    let dir = tempfile::tempdir()?;
    let (input, output) = (dir.path().join("event.trf"), dir.path().join("pairs"));
    fs::write(&input, trf)?;
    let run = Command::new(&options.pairer)
        .arg("-t")
        .arg(input)
        .arg("-p")
        .arg(&output)
        .output()
        .context("cannot run the pairer")?;
    ensure!(run.status.success(), "the pairer failed: {}", String::from_utf8_lossy(&run.stderr));
    let pair = |line: &str| {
        line.split_once(' ')
            .and_then(|(first, second)| first.parse().ok().zip(second.trim().parse().ok()))
    };
    fs::read_to_string(output)?
        .lines()
        .skip(1)
        .map(pair)
        .collect::<Option<_>>()
        .context("cannot read the pairer's answer")
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut rng = StdRng::seed_from_u64(options.seed);
    let [mut rounds, mut identical, mut boards, mut shared, mut same_opener] = [0; 5];
    // How often ours is better, as good, and worse.
    let (mut gaps, mut preferences) = ([0; 3], [0; 3]);
    for _ in 0..options.tournaments {
        let mut swiss = Swiss::new(rng.random_range(12..=64), ROUNDS);
        for _ in 0..ROUNDS {
            let (theirs, ours) =
                (their_pairs(options, &swiss.trf())?, swiss.pair().context("no pairing")?);
            let known: BTreeSet<_> = theirs.iter().copied().collect();
            let same = ours.iter().filter(|it| known.contains(it)).count();
            (rounds, identical, boards, same_opener) = (
                rounds + 1,
                identical + usize::from(same == ours.len()),
                boards + ours.len(),
                same_opener + same,
            );
            shared += same + ours.iter().filter(|it| known.contains(&(it.1, it.0))).count();
            let (ours, theirs) = (swiss.faults(&ours), swiss.faults(&theirs));
            gaps[(ours.score_gaps.cmp(&theirs.score_gaps) as i8 + 1) as usize] += 1;
            preferences
                [(ours.unmet_preferences.cmp(&theirs.unmet_preferences) as i8 + 1) as usize] += 1;
            swiss.play(&mut rng);
        }
    }
    println!("{identical} of {rounds} rounds are identical");
    println!(
        "{shared} of {boards} boards have the same players, and {same_opener} also the same opener"
    );
    println!(
        "Rounds in which ours is better, as good and worse: {gaps:?} in score gaps, {preferences:?} in who opens"
    );

    let (mut swiss, mut slowest) = (Swiss::new(LARGEST.0, LARGEST.1), 0.0);
    for _ in 0..LARGEST.1 {
        let started = Instant::now();
        swiss.pair().context("no pairing")?;
        slowest = f64::max(slowest, started.elapsed().as_secs_f64());
        swiss.play(&mut rng);
    }
    println!(
        "The slowest of {} rounds with {} players took {:.0} ms",
        LARGEST.1,
        LARGEST.0,
        slowest * 1e3
    );
    Ok(())
}
