//! Games of the engine against itself, with the score of every position.

use gomoku_engine::Level;
use gomoku_rules::Move;
use rand::RngExt;

use super::{Batch, Bench, record::Turn};

const GREATEST_LEAD: i32 = 300;
/// A search meets far more poor moves than good games have, so some are played on purpose.
const CHANCE_OF_A_POOR_MOVE: f64 = 0.05;
const POOR: Level = Level::new(3).unwrap();
/// A game that goes on for longer counts as drawn.
const MOST_MOVES: usize = 110;

pub fn run(batch: &Batch) -> anyhow::Result<()> {
    batch.fill(|bench| bench.game().iter().map(Turn::to_string).collect::<Vec<_>>().join(" "))
}

impl Bench {
    fn game(&mut self) -> Vec<Turn> {
        let (opening, mut position) = self.opening(GREATEST_LEAD);
        let mut turns: Vec<_> = opening
            .into_iter()
            .map(|point| Turn { played: Move::Stone(point), lesson: None })
            .collect();
        while turns.len() < MOST_MOVES {
            let mut ask =
                |level| self.engine.play(&position, level, self.rng.random(), &self.limits);
            let (found, poor) = (ask(Level::MAX), ask(POOR).best);
            let Some(best) = found.best else { break };
            let slips = found.forced.is_none() && self.rng.random_bool(CHANCE_OF_A_POOR_MOVE);
            let played = poor.filter(|_| slips).unwrap_or(best);
            // A search finds a win by fours before it asks the evaluation.
            turns.push(Turn {
                played,
                lesson: found.forced.is_none().then_some((best, found.score)),
            });
            position.play(played).expect("the engine's moves are legal");
        }
        turns
    }
}
