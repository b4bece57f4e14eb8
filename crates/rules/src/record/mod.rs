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
mod notes;
mod psq;
mod reading;
mod sgf;
mod text;

use std::collections::BTreeMap;

pub use error::{ReadError, Warning, WriteError};
pub use format::{Format, ParseFormatError};
pub use reading::{MAX_BYTES, Reading, read, read_with_size};

use crate::{Action, ByColor, Color, Game, Opening, Outcome, Reason, Variant};

/// One game, and what is known about it.
///
/// ```
/// use gomoku_rules::{
///     Action, Game, Variant,
///     record::{Format, Record},
/// };
///
/// let game = Game::replay(Variant::default(), [Action::Place("h8".parse()?)])?;
/// let mut record = Record::of_game(&game);
/// record.names.black = Some("Ann".into());
/// assert!(record.write(Format::Sgf)?.ends_with("PB[Ann]\n;B[hh])\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Who held each colour at the end.
    pub names: ByColor<Option<String>>,
    /// The day it was played or begun, as YYYY-MM-DD.
    pub date: Option<String>,
    /// The game's name: SGF's `GN`.
    pub title: Option<String>,
    /// The rule, if the record names one. `game` has another where play went on after a foul.
    stated: Option<Variant>,
    /// Every move, with a free opening and no declared result.
    game: Game,
    ending: Option<Ending>,
    /// By the number of moves before them.
    comments: BTreeMap<usize, String>,
}

/// A result as records state it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Draw,
    /// With a reason only if it is one that the board cannot show.
    Win(Color, Option<Reason>),
}

impl Ending {
    fn of(Outcome { winner, reason }: Outcome) -> Ending {
        let unseen = matches!(reason, Reason::Resignation | Reason::Timeout | Reason::Abandoned);
        winner.map_or(Ending::Draw, |winner| Ending::Win(winner, unseen.then_some(reason)))
    }

    fn outcome(self) -> Outcome {
        match self {
            Ending::Draw => Outcome::draw(Reason::Agreement),
            Ending::Win(winner, why) => Outcome::win(winner, why.unwrap_or(Reason::Resignation)),
        }
    }
}

impl Record {
    /// The rule, board, moves and result of a game. Its opening decisions become SGF comments.
    pub fn of_game(game: &Game) -> Record {
        let variant = for_replay(game.variant());
        Record {
            names: ByColor::default(),
            date: None,
            title: None,
            stated: Some(variant),
            game: Game::replay(variant, game.moves().map(Action::from))
                .expect("a free opening and strict fouls refuse no move that was legal"),
            ending: game.outcome().map(Ending::of),
            comments: notes::of_opening(game),
        }
    }

    /// The game with every move of the record, under a free opening and with fouls that lose.
    ///
    /// The stated result is declared if the board shows none; a win with no stated reason counts
    /// as a resignation.
    pub fn to_game(&self) -> Game {
        let mut game = self.game.clone();
        if let Some(ending) = self.ending {
            // Refused if the board shows a result, which then stands.
            game.declare(ending.outcome()).ok();
        }
        game
    }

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

/// The same rule and board, refusing as little as it can.
fn for_replay(variant: Variant) -> Variant {
    let free = variant.with_opening(Opening::Free).unwrap_or(variant);
    free.with_strict(true).unwrap_or(free)
}
