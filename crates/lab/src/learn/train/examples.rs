//! Games of self-play, turned into positions with their training labels.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use encoding_rs::UTF_8;
use gomoku_engine::training::{self, SCORE_SCALE, Sample};
use gomoku_rules::{Color, Move, Position, Variant};

use crate::learn::{
    files,
    record::{Game, Turn},
};

/// One game in this many is kept out of training, to report the loss on.
const HELD_OUT: usize = 40;
/// Below this expected result a move only delays the loss, so the policy does not learn it.
const HOPELESS: f32 = 0.01;
/// The share of a label that comes from the next position's.
const NEXT_LABEL_WEIGHT: f32 = 0.8;

pub struct Example {
    pub sample: Sample,
    /// The result to expect for the side to move, from 0 to 1.
    pub expected: f32,
    /// Among the sample's moves.
    pub best: Option<usize>,
}

#[derive(Default)]
pub struct Examples {
    pub train_set: Vec<Example>,
    pub held_out: Vec<Example>,
}

impl Examples {
    /// With a `mover`, only the positions where that colour is to move.
    pub fn read(
        paths: &[PathBuf],
        variant: Variant,
        mover: Option<Color>,
    ) -> anyhow::Result<Examples> {
        let mut examples = Examples::default();
        for path in paths {
            let bytes = files::read(path)?;
            let (text, malformed) = UTF_8.decode_with_bom_removal(&bytes);
            ensure!(!malformed, "cannot read {}: it is not UTF-8", path.display());
            ensure!(text.contains(':'), "{} holds no games with scores", path.display());
            for (number, line) in (1..).zip(text.lines()) {
                let into = if number % HELD_OUT == 1 {
                    &mut examples.held_out
                } else {
                    &mut examples.train_set
                };
                let added = Game::read_all(line).and_then(|games| {
                    games.iter().try_for_each(|game| add(game, variant, mover, into))
                });
                added.with_context(|| format!("{}, line {number}", path.display()))?;
            }
        }
        Ok(examples)
    }
}

fn add(
    game: &Game,
    variant: Variant,
    mover: Option<Color>,
    into: &mut Vec<Example>,
) -> anyhow::Result<()> {
    let moves: Vec<_> = game.turns.iter().map(|turn| turn.played).collect();
    let mut position = Position::new(variant);
    moves.iter().try_for_each(|&played| position.play(played))?;
    let labels = expectations(&game.turns);
    for (number, sample) in training::samples(variant, &moves).enumerate() {
        let wanted = mover.is_none_or(|mover| mover == Color::ALL[number % 2]);
        let (Some(sample), Some((best, score)), true) = (sample, game.turns[number].target, wanted)
        else {
            continue;
        };
        let best = sample.moves.iter().position(|&(point, _)| Move::Stone(point) == best);
        let best = best.filter(|_| expectation(score) > HOPELESS);
        into.push(Example { sample, expected: labels[number], best });
    }
    Ok(())
}

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn expectation(score: i32) -> f32 {
    logistic(score as f32 / SCORE_SCALE as f32)
}

/// Each score, corrected by those that followed it. Later searches saw further, but what follows
/// a move that was poor on purpose says nothing of the position before it.
fn expectations(turns: &[Turn]) -> Vec<f32> {
    let (mut labels, mut later) = (vec![0.5; turns.len()], None);
    for (label, turn) in labels.iter_mut().zip(turns).rev() {
        later = turn.target.map(|(best, score)| {
            let now = expectation(score);
            let after = later.filter(|_| best == turn.played).map_or(now, |later: f32| 1.0 - later);
            *label = now + NEXT_LABEL_WEIGHT * (after - now);
            *label
        });
    }
    labels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_scores_reach_back_to_the_last_poor_move() {
        let game = &Game::read_all("h8:h8:0 a1:h9:0 i8:i8:0 i9:i9:0 j8:j8:10000").unwrap()[0];
        let (near, far) =
            (0.5 - NEXT_LABEL_WEIGHT / 2.0, 0.5 + NEXT_LABEL_WEIGHT * NEXT_LABEL_WEIGHT / 2.0);
        for (label, wanted) in expectations(&game.turns).into_iter().zip([0.5, 0.5, far, near, 1.0])
        {
            assert!((label - wanted).abs() < 1e-6, "{label} for {wanted}");
        }
    }
}
