//! Puzzle ratings and streaks.

use std::sync::Arc;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::Accounts;
use crate::{
    lobby::context::Context,
    protocol::{PlayerId, PuzzleRecord},
    puzzles::Puzzle,
    store::Change,
};

/// A puzzle's rating is only an estimate.
const DEVIATION_OF_A_PUZZLE: f64 = 100.0;

impl Accounts {
    pub fn record_puzzle(&mut self, cx: &mut Context, player: PlayerId, number: u16, solved: bool) {
        let Some(account) = self.account_or_guest(player) else { return };
        let mut record = PuzzleRecord::clone(&account.puzzles);
        let Some(puzzle) = Puzzle::numbered(number).filter(|_| record.tried.insert(number)) else {
            return;
        };
        let rated = |rating, deviation| Glicko2Rating { rating, deviation, ..Glicko2Rating::new() };
        let (solver, _) = glicko2(
            &rated(record.rating, record.deviation),
            &rated(puzzle.rating.into(), DEVIATION_OF_A_PUZZLE),
            &if solved { Outcomes::WIN } else { Outcomes::LOSS },
            &Glicko2Config::new(),
        );
        let streak = if solved { record.streak + 1 } else { 0 };
        let record = Arc::new(PuzzleRecord {
            rating: solver.rating,
            deviation: solver.deviation,
            streak,
            ..record
        });
        self.update(cx, player, |account| {
            account.puzzles = record.clone();
            Change::Puzzles(player, record)
        });
    }
}
