use crate::Color;

/// How a game ended.
///
/// ```
/// use gomoku_rules::{Color, Game, Outcome, Reason, Variant};
///
/// let mut game = Game::new(Variant::default());
/// game.declare(Outcome::win(Color::White, Reason::Resignation))?;
/// assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Color::White));
/// assert_eq!(game.turn(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Color>,
    /// Why.
    pub reason: Reason,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Reason {
    /// A winning row, whatever its length.
    Five,
    /// No point is left.
    FullBoard,
    /// Black played a foul under strict renju rules.
    Foul,
    /// Both passed.
    Passes,
    /// The players agreed on a draw.
    Agreement,
    /// The loser ran out of time.
    Timeout,
    /// The loser resigned.
    Resignation,
    /// The loser left the board and did not come back.
    Abandoned,
}

impl Outcome {
    /// A win for `winner`.
    pub const fn win(winner: Color, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }

    /// A draw.
    pub const fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }
}
