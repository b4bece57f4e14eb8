//! A memory of failed attacks.

use std::collections::HashMap;

use gomoku_rules::Position;

/// About 25 MB.
const MAX_POSITIONS: usize = 100_000;

/// Positions where no win was found within so many attacking moves.
#[derive(Default)]
pub struct Refuted(HashMap<Position, u8>);

impl Refuted {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn contains(&self, position: &Position, moves: u8) -> bool {
        self.0.get(position) >= Some(&moves)
    }

    pub fn insert(&mut self, position: &Position, moves: u8) {
        if self.0.len() >= MAX_POSITIONS {
            self.clear();
        }
        self.0.insert(position.clone(), moves);
    }
}
