//! Playing a proven win out, to show it.

use crate::{
    board::{Cell, Threat, Verdict},
    search::{RootOptions, Search},
};

const NODES_FOR_A_STEP: u64 = 20_000;

impl Search<'_> {
    /// Extends the start of a decided line to its five, or as far as the budget goes.
    pub fn play_out(&mut self, start: &[Cell], mover_wins: bool) -> Vec<Cell> {
        let mut line = Vec::new();
        loop {
            let attacking = mover_wins == (line.len() % 2 == 0);
            let next = start.get(line.len()).copied().or_else(|| {
                self.with_budget(2, NODES_FOR_A_STEP, |search| match attacking {
                    true => {
                        search.win_by_fours().or_else(|| search.win_by_threats()).map(|it| it.first)
                    }
                    false => search.longest_defence(),
                })
            });
            let Some(cell) = next else { break };
            let ends = self.grid.threat(cell, self.grid.to_move()) == Threat::Five;
            line.push(cell);
            self.grid.play(cell);
            if ends {
                break;
            }
        }
        line.iter().for_each(|_| self.grid.take_back());
        line
    }

    fn longest_defence(&mut self) -> Option<Cell> {
        match self.grid.verdict() {
            Verdict::MustBlock(block) => Some(block),
            _ => self.deepen(RootOptions::default()).line.first().copied(),
        }
    }
}
