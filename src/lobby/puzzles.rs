//! Puzzle ratings and streaks.

use std::sync::Arc;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::state::Lobby;
use crate::{
    protocol::{PlayerId, PuzzleRecord},
    puzzles::Puzzle,
    store::Change,
};

/// A puzzle's rating is only an estimate.
const DEVIATION_OF_A_PUZZLE: f64 = 100.0;

impl Lobby {
    pub(super) fn puzzle_record(&self, player: PlayerId) -> Arc<PuzzleRecord> {
        self.accounts
            .get(player)
            .map_or(&self.presence[player].puzzles, |account| &account.puzzles)
            .clone()
    }

    pub(super) fn note_puzzle(&mut self, player: PlayerId, number: u16, solved: bool) {
        let mut record = Arc::unwrap_or_clone(self.puzzle_record(player));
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
        match self.accounts.get_mut(player) {
            Some(account) => {
                account.puzzles = record.clone();
                self.effects.changes.push(Change::Puzzles(player, record));
            }
            None => self.presence[player].puzzles = record,
        }
        self.touched.insert(player);
    }
}
