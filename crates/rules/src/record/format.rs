//! The names of the formats.

use std::{fmt, str::FromStr};

/// A way to write a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One line of points and passes, such as `h8 i9 pass`.
    Moves,
    /// Smart Game Format, FF\[4\].
    Sgf,
    /// The format of Piskvork and Gomocup.
    Psq,
}

/// The text does not name a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: moves, sgf, psq")]
#[non_exhaustive]
pub struct ParseFormatError;

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Format::Moves => "moves",
            Format::Sgf => "sgf",
            Format::Psq => "psq",
        })
    }
}

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(typed: &str) -> Result<Format, ParseFormatError> {
        [Format::Moves, Format::Sgf, Format::Psq]
            .into_iter()
            .find(|format| format.to_string().eq_ignore_ascii_case(typed))
            .ok_or(ParseFormatError)
    }
}
