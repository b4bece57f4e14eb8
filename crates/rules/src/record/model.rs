//! A recorded game, whatever its format.

use std::collections::BTreeMap;

use super::notes;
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
    /// The tournament: SGF's `EV`.
    pub event: Option<String>,
    /// Its round: SGF's `RO`.
    pub round: Option<String>,
    /// The rule, if the record names one. `game` has another where play went on after a foul.
    pub(super) stated: Option<Variant>,
    /// Every move, with a free opening and no declared result.
    pub(super) game: Game,
    pub(super) ending: Option<Ending>,
    /// By the number of moves before them.
    pub(super) comments: BTreeMap<usize, String>,
}

/// A result as records state it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Draw,
    /// With a reason only if it is one that the board cannot show.
    Win(Color, Option<Reason>),
}

impl Ending {
    pub fn of(Outcome { winner, reason }: Outcome) -> Ending {
        let unseen = matches!(reason, Reason::Resignation | Reason::Timeout | Reason::Abandoned);
        winner.map_or(Ending::Draw, |winner| Ending::Win(winner, unseen.then_some(reason)))
    }

    pub fn outcome(self) -> Outcome {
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
            event: None,
            round: None,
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
}

/// The same rule and board, refusing as little as it can.
pub(super) fn for_replay(variant: Variant) -> Variant {
    let free = variant.with_opening(Opening::Free).unwrap_or(variant);
    free.with_strict(true).unwrap_or(free)
}
