//! What can go wrong. Messages quote a file only in short, escaped pieces.

use std::fmt;

/// Why a file cannot be read. It prints with its line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct ReadError {
    line: usize,
    message: String,
}

impl ReadError {
    pub(super) fn new(line: usize, message: impl fmt::Display) -> ReadError {
        ReadError { line, message: message.to_string() }
    }
}

/// Something that was left out or assumed in reading. It prints with its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    line: usize,
    message: String,
}

impl Warning {
    pub(super) fn new(line: usize, message: impl fmt::Display) -> Warning {
        Warning { line, message: message.to_string() }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

/// Why a format cannot hold a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The move with this number, counted from one, is a pass.
    #[error("move {0} is a pass, which psq cannot hold; use sgf or moves")]
    PassInPsq(usize),
}
