//! Puzzle ratings, finished lessons, and results against the computer.

use std::sync::Arc;

use gomoku_rules::Seat;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::Accounts;
use crate::{
    lobby::context::Context,
    protocol::{Achievement, ComputerGame, GameView, LearningRecord, PlayerId, ThemeScore, Who},
    puzzles::Puzzle,
    store::Change,
};

/// A puzzle's rating is only an estimate.
const DEVIATION_OF_A_PUZZLE: f64 = 100.0;

fn count_puzzle(record: &mut LearningRecord, puzzle: &Puzzle, solved: bool) {
    if !record.tried.insert(puzzle.number) {
        return;
    }
    let rated = |rating, deviation| Glicko2Rating { rating, deviation, ..Glicko2Rating::new() };
    let (solver, _) = glicko2(
        &rated(record.rating, record.deviation),
        &rated(puzzle.rating.into(), DEVIATION_OF_A_PUZZLE),
        &if solved { Outcomes::WIN } else { Outcomes::LOSS },
        &Glicko2Config::new(),
    );
    (record.rating, record.deviation) = (solver.rating, solver.deviation);
    record.streak = if solved { record.streak + 1 } else { 0 };
    let before = record.score(puzzle.theme);
    record.themes.retain(|it| it.theme != puzzle.theme);
    record.themes.push(ThemeScore {
        tried: before.tried + 1,
        solved: before.solved + u16::from(solved),
        ..before
    });
}

impl Accounts {
    pub fn record_achievement(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        achievement: Achievement,
    ) {
        self.update_learning(cx, player, |record| match achievement {
            Achievement::Puzzle { number, solved } => Puzzle::numbered(number)
                .into_iter()
                .for_each(|puzzle| count_puzzle(record, puzzle, solved)),
            Achievement::Lesson(id) => _ = record.lessons.insert(id.into()),
            Achievement::Rush(solved) => record.best_rush = record.best_rush.max(solved),
        });
    }

    pub fn on_game_ended(&mut self, cx: &mut Context, view: &GameView) {
        let winner = view
            .game
            .outcome()
            .and_then(|it| it.winner)
            .filter(|_| view.counts() && !view.assisted);
        for seat in Seat::ALL {
            if let (Who::Person(player), Who::Computer(level), Some(winner)) =
                (view.players[seat].who, view.players[!seat].who, winner)
            {
                let latest =
                    ComputerGame { level: level.number(), won: view.game.seat_of(winner) == seat };
                self.update_learning(cx, player, |record| {
                    record.computer_games =
                        record.computer_games.last().copied().into_iter().chain([latest]).collect()
                });
            }
        }
    }

    fn update_learning(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        change: impl FnOnce(&mut LearningRecord),
    ) {
        let Some(before) = self.account_or_guest(player).map(|account| account.learning.clone())
        else {
            return;
        };
        let mut record = before.clone();
        change(Arc::make_mut(&mut record));
        if record != before {
            self.update(cx, player, |account| {
                account.learning = record.clone();
                Change::Learning(player, record)
            });
        }
    }
}
