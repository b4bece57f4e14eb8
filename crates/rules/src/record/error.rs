//! What can go wrong. Messages quote a file only in short, escaped pieces.

use std::fmt;

use crate::Size;

/// Where in a file something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Line(usize),
    Byte(usize),
    Whole,
}

impl Place {
    /// Readers of binary formats give an offset where the others give a line.
    fn in_bytes(self) -> Place {
        if let Place::Line(offset) = self { Place::Byte(offset) } else { self }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Line(line) => write!(f, "line {line}: "),
            Place::Byte(offset) => write!(f, "byte {offset}: "),
            Place::Whole => Ok(()),
        }
    }
}

/// Why a file cannot be read. It prints with its line, or its byte.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{message}")]
pub struct ReadError {
    place: Place,
    message: String,
}

impl ReadError {
    pub(super) fn new(line: usize, message: impl fmt::Display) -> ReadError {
        ReadError { place: Place::Line(line), message: message.to_string() }
    }

    pub(super) fn of_file(message: impl fmt::Display) -> ReadError {
        ReadError { place: Place::Whole, message: message.to_string() }
    }

    pub(super) fn over_limit(line: usize, limit: impl fmt::Display) -> ReadError {
        ReadError::new(line, format!("more than the limit of {limit}"))
    }

    pub(super) fn in_bytes(self) -> ReadError {
        ReadError { place: self.place.in_bytes(), ..self }
    }
}

/// Something that was left out or assumed in reading. It prints with its line, or its byte.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    place: Place,
    message: String,
}

impl Warning {
    pub(super) fn new(line: usize, message: impl fmt::Display) -> Warning {
        Warning { place: Place::Line(line), message: message.to_string() }
    }

    pub(super) fn and_more(mut self, count: usize) -> Warning {
        self.message.extend((count > 0).then(|| format!("; and {count} more like it")));
        self
    }

    pub(super) fn in_bytes(self) -> Warning {
        Warning { place: self.place.in_bytes(), ..self }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.place, self.message)
    }
}

/// Why a format cannot hold a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The move with this number, counted from one, is a pass.
    #[error("move {0} is a pass, which psq cannot hold; use sgf or moves")]
    PassInPsq(usize),
    /// RenLib's formats have one board.
    #[error("lib and pos hold only 15x15 boards, and this one is {0}; use sgf")]
    SizeInRenLib(Size),
    /// A pos file counts its moves in one byte.
    #[error("pos holds 255 moves, and this game has {0}; use sgf")]
    TooLongForPos(usize),
}
