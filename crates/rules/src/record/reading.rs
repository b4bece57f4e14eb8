//! The records and warnings of one file.

use super::{ReadError, Record, Warning, draft::Draft};

const MAX_GAMES: usize = 200_000;
/// One value in SGF can mark a whole board. So that memory grows only in step with a file, it may
/// hold one move or mark for each byte, and this many more.
const SPARE_ITEMS: usize = 100_000;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// Its games in order; at least one.
    pub records: Vec<Record>,
    /// What was left out or assumed.
    pub warnings: Vec<Warning>,
}

/// A file that is being read.
pub(super) struct Collector {
    pub records: Vec<Record>,
    pub warnings: Vec<Warning>,
    items: usize,
    max_items: usize,
}

impl Collector {
    /// Of moves and marks.
    pub const MAX_ITEMS: usize = 16_000_000;

    pub fn new(file: &[u8]) -> Collector {
        let max_items = Collector::MAX_ITEMS.min(file.len() + SPARE_ITEMS);
        Collector { records: Vec::new(), warnings: Vec::new(), items: 0, max_items }
    }

    /// A reader of trees calls this as it goes.
    pub fn check_size(&self, line: usize, draft: &Draft) -> Result<(), ReadError> {
        match self.items + draft.builder.items > self.max_items {
            true => Err(ReadError::over_limit(line, format!("{} moves and marks", self.max_items))),
            false => Ok(()),
        }
    }

    pub fn add(&mut self, draft: Draft) -> Result<(), ReadError> {
        if self.records.len() == MAX_GAMES {
            return Err(ReadError::over_limit(draft.line, format!("{MAX_GAMES} games")));
        }
        self.check_size(draft.line, &draft)?;
        self.items += draft.builder.items;
        self.records.push(draft.validate(&mut self.warnings)?);
        Ok(())
    }

    pub fn finish(self) -> Result<Reading, ReadError> {
        if self.records.is_empty() {
            return Err(ReadError::new(
                1,
                "there is no game: expected a record such as a move list or SGF",
            ));
        }
        Ok(Reading { records: self.records, warnings: self.warnings })
    }
}
