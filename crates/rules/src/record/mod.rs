//! Games as files: move lists, SGF and psq.
//!
//! ```
//! use gomoku_rules::record::{self, Format};
//!
//! let reading = record::read(b"(;GM[4]SZ[15]PB[Ann];B[hh];W[ii])")?;
//! let record = &reading.records[0];
//! assert_eq!(record.names.black.as_deref(), Some("Ann"));
//! assert_eq!(record.write(Format::Moves)?, "h8 i7\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draft;
mod encoding;
mod error;
mod format;
mod grid;
mod list;
mod model;
mod notes;
mod psq;
mod reading;
mod sgf;
mod text;

pub use error::{ReadError, Warning, WriteError};
pub use format::{Format, ParseFormatError};
pub use model::Record;
pub use reading::Reading;

use crate::Size;

/// The most bytes that [`read`] takes.
pub const MAX_BYTES: usize = 8 * 1024 * 1024;

impl Record {
    /// The record as text that ends in a newline. Details that the format has no place for are left
    /// out, but never a move.
    ///
    /// # Errors
    ///
    /// [`WriteError::PassInPsq`] if the format is psq and the game has a pass.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        match format {
            Format::Moves => Ok(list::write(self)),
            Format::Sgf => Ok(sgf::write(self)),
            Format::Psq => psq::write(self),
        }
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
