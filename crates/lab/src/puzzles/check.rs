//! Checks that a puzzle's solution wins against every defence, or is the only one.

use std::{num::NonZero, path::PathBuf};

use anyhow::{Context, anyhow, ensure};
use gomoku_engine::{Analysis, Engine, Limits};
use gomoku_ssh::lab::PuzzleEntry;
use indicatif::ProgressIterator;

use crate::verifier::WinVerifier;

/// That every other move loses is proven. That the defence holds is only searched.
const NODES_AGAINST_A_DEFENCE: u64 = 300_000;

#[derive(clap::Args)]
pub struct Check {
    /// A file that `puzzles` wrote.
    file: PathBuf,
    /// Check only every Nth line.
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZero<usize>,
}

pub fn run(Check { file, every }: &Check) -> anyhow::Result<()> {
    let text =
        std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let lines: Vec<_> = (1..).zip(text.lines()).step_by(every.get()).collect();
    for (number, line) in lines.iter().progress() {
        let checked = line.parse().and_then(|puzzle| verify(&puzzle, WinVerifier::default()));
        checked.with_context(|| format!("{}, line {number}", file.display()))?;
    }
    println!("{} puzzles hold against every defence.", lines.len());
    Ok(())
}

pub fn verify(puzzle: &PuzzleEntry, mut verifier: WinVerifier) -> anyhow::Result<()> {
    let PuzzleEntry { position, solution, .. } = puzzle;
    let mut end = position.clone();
    solution.iter().try_for_each(|&played| end.play(played))?;
    if end.outcome().is_none() && solution.len() == 1 {
        verifier
            .check_loss_except(position, Some(solution[0]))
            .map_err(|refutation| anyhow!("{refutation}"))?;
        let mut limits = Limits::default();
        limits.nodes = Some(NODES_AGAINST_A_DEFENCE);
        let reply = Engine::with_memory(4 << 20).analyze(&end, &limits);
        ensure!(reply.score < Analysis::DECISIVE, "the defence loses too");
        return Ok(());
    }
    let winner = end.outcome().and_then(|outcome| outcome.winner);
    ensure!(winner == Some(position.to_move()), "the solution does not end in a win");
    verifier.check_win(position, solution[0]).map_err(|refutation| anyhow!("{refutation}"))
}
