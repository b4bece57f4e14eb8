//! From a file's bytes to its records.

use super::{ReadError, Record, Warning, draft::Draft, encoding, list, psq, sgf};
use crate::Size;

/// The most bytes that [`read`] takes.
pub const MAX_BYTES: usize = 8 * 1024 * 1024;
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

/// Reads a move list, SGF or psq, recognising the format and the encoding by content.
///
/// A game that ends in an illegal move keeps the moves before it, with a warning. Where a file
/// states no size, the board is 15x15, or 19x19 for SGF with `GM[1]`, or 20x20 for a move list with
/// a point beyond 15x15.
///
/// # Errors
///
/// [`ReadError`], with the line and the cause, if the file is not text, breaks its format, holds no
/// game, or is over [`MAX_BYTES`] or 10,000 games. An illegal move is an error too, unless it is
/// the last of several.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_any(bytes, None)
}

/// As [`read`], with this board for games that state no size.
///
/// # Errors
///
/// Those of [`read`].
pub fn read_with_size(bytes: &[u8], size: Size) -> Result<Reading, ReadError> {
    read_any(bytes, Some(size))
}

fn read_any(bytes: &[u8], size: Option<Size>) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        let line = 1 + bytes[..MAX_BYTES].iter().filter(|&&byte| byte == b'\n').count();
        let message = format!("the file is longer than the limit of {} MiB", MAX_BYTES >> 20);
        return Err(ReadError::new(line, message));
    }
    let text = encoding::decode(bytes)?;
    let mut reading = Reading { records: Vec::new(), warnings: Vec::new() };
    if psq::is_header(text.trim_start()) {
        psq::read(without_nul(&text)?, &mut reading)?;
    } else if sgf::is_in(&text) {
        // NULs at the end are padding: brackets show whether the last game is whole.
        sgf::read(without_nul(text.trim_end_matches(['\0', '\n']))?, size, &mut reading)?;
    } else {
        list::read(without_nul(&text)?, size, &mut reading)?;
    }
    if reading.records.is_empty() {
        return Err(ReadError::new(1, "there is no game: expected a move list, SGF or psq"));
    }
    Ok(reading)
}

fn without_nul(text: &str) -> Result<&str, ReadError> {
    match text.lines().position(|line| line.contains('\0')) {
        Some(index) => {
            Err(ReadError::new(index + 1, "not text, or UTF-16 with no byte-order mark"))
        }
        None => Ok(text),
    }
}
