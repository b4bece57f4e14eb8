//! Games and libraries as files: move lists, SGF, psq, RenLib's two formats, PlayOK's and RenjuNet's.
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

mod annotations;
mod builder;
mod dates;
mod draft;
mod encoding;
mod error;
mod format;
mod grid;
mod link;
mod list;
mod model;
mod notes;
mod playok;
mod pos;
mod psq;
mod reading;
mod renlib;
mod rif;
mod setup;
mod sgf;
mod text;
mod tree;
mod unsupported;

pub use annotations::{Annotations, Shape};
pub use error::{ReadError, Warning, WriteError};
pub use format::{Format, ParseFormatError};
pub use model::Record;
pub use reading::Reading;
pub use setup::Setup;
pub use tree::{NodeId, Tree, Visit};

use self::reading::Collector;
use crate::Size;

/// The most bytes that [`read`] takes.
pub const MAX_BYTES: usize = 64 * 1024 * 1024;

impl Record {
    /// The record as text that ends in a newline. SGF holds all of it. The others hold the main
    /// line, as [`Record::to_game`] gives it.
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

    /// The main line as RenLib's `.pos`.
    ///
    /// # Errors
    ///
    /// [`WriteError`] if the board is not 15x15, or the game has over 255 moves.
    pub fn write_pos(&self) -> Result<Vec<u8>, WriteError> {
        pos::write(self)
    }
}

/// The trees of these records, joined into one RenLib `.lib`. It has no place for names or results.
///
/// # Errors
///
/// [`WriteError::SizeInRenLib`] if a board is not 15x15.
pub fn write_lib(records: &[&Record]) -> Result<Vec<u8>, WriteError> {
    renlib::write(records)
}

/// Reads a file, recognising the format and the encoding by content.
///
/// A game that ends in an illegal move keeps the moves before it, with a warning. Where a file
/// states no size, the board is 15x15, or 19x19 for SGF with `GM[1]`, or 20x20 for a move list with
/// a point beyond 15x15.
///
/// # Errors
///
/// [`ReadError`], with the line and the cause, if the file is in no format that is read, breaks its
/// format, holds no game, or is over [`MAX_BYTES`] or another limit. An illegal move is an error
/// too, unless it is the last of several or is in a library or a database.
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
        return Err(ReadError::of_file(format!(
            "the file is longer than the limit of {} MiB",
            MAX_BYTES >> 20
        )));
    }
    if renlib::is_header(bytes) {
        return renlib::read(bytes, Collector::new(bytes));
    }
    let not_read = |name| ReadError::of_file(format!("this is {name}, which is not read"));
    let text = match unsupported::by_signature(bytes) {
        Some(name) => Err(not_read(name)),
        None => read_text(bytes, size),
    };
    text.or_else(|error| match pos::moves(bytes) {
        Some(moves) => pos::read(moves, Collector::new(bytes)),
        None => Err(unsupported::by_content(bytes).map_or(error, not_read)),
    })
}

fn read_text(bytes: &[u8], size: Option<Size>) -> Result<Reading, ReadError> {
    let mut text = encoding::decode(bytes)?;
    if let Some(record) = link::playok_record(&text).filter(|_| !sgf::is_in(&text)) {
        text = encoding::decode(&record)?;
    }
    let (start, mut collector) = (text.trim_start(), Collector::new(bytes));
    if psq::is_header(start) {
        psq::read(without_nul(&text)?, &mut collector)?;
    } else if start.lines().next().and_then(playok::tag).is_some() {
        playok::read(without_nul(&text)?, &mut collector)?;
    } else if start.starts_with("<?xml") || start.starts_with("<database") {
        rif::read(without_nul(&text)?, &mut collector)?;
    } else if sgf::is_in(&text) {
        // NULs at the end are padding: brackets show whether the last game is whole.
        sgf::read(without_nul(text.trim_end_matches(['\0', '\n']))?, size, &mut collector)?;
    } else {
        list::read(without_nul(&text)?, size, &mut collector)?;
    }
    collector.finish()
}

fn without_nul(text: &str) -> Result<&str, ReadError> {
    match text.lines().position(|line| line.contains('\0')) {
        Some(index) => {
            Err(ReadError::new(index + 1, "not text, or UTF-16 with no byte-order mark"))
        }
        None => Ok(text),
    }
}
