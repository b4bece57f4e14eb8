//! Checks that a puzzle's solution wins against every defence.

use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use gomoku_ssh::lab::PuzzleEntry;
use indicatif::ProgressIterator;

use crate::verifier::WinVerifier;

#[derive(clap::Args)]
pub struct Check {
    /// A file that `puzzles` wrote.
    file: PathBuf,
}

pub fn run(Check { file }: &Check) -> anyhow::Result<()> {
    let text =
        std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let lines: Vec<_> = (1..).zip(text.lines()).collect();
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
    let winner = end.outcome().and_then(|outcome| outcome.winner);
    ensure!(winner == Some(position.to_move()), "the solution does not end in a win");
    verifier.check_win(position, solution[0]).map_err(|refutation| anyhow!("{refutation}"))
}
