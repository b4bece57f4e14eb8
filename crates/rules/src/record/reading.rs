//! The records and warnings of one file.

use super::{ReadError, Record, Warning, draft::Draft};

const MAX_GAMES: usize = 10_000;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// Its games in order; at least one.
    pub records: Vec<Record>,
    /// What was left out or assumed.
    pub warnings: Vec<Warning>,
}

impl Reading {
    pub(super) fn add(&mut self, draft: Draft) -> Result<(), ReadError> {
        if self.records.len() == MAX_GAMES {
            let message = format!("more than the limit of {MAX_GAMES} games");
            return Err(ReadError::new(draft.line, message));
        }
        self.records.push(draft.validate(&mut self.warnings)?);
        Ok(())
    }
}
