use std::{fmt, str::FromStr};

use crate::{Color, Move, Offers, ParsePointError, Point};

/// What the seat whose turn it is can do.
///
/// As text it is one word: `h8`, `pass`, `black`, `white`, `add-two`, `count-3`, or points with commas.
///
/// ```
/// use gomoku_rules::{Action, Color, Move};
///
/// assert_eq!("white".parse(), Ok(Action::Choose(Color::White)));
/// assert_eq!(Action::Pass.as_move(), Some(Move::Pass));
/// assert_eq!(Action::AddTwo.as_move(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Place the next stone.
    Place(Point),
    /// Place none. Two passes in a row draw.
    Pass,
    /// Hold this colour from now on.
    Choose(Color),
    /// Swap2: place the fourth and fifth stones, and let the opener choose.
    AddTwo,
    /// Yamaguchi and Soosyrv-8: say how many fifth moves Black must offer.
    Count(u8),
    /// Offer these fifth moves.
    Offer(Offers),
}

impl Action {
    /// The move that it is, unless it is a decision.
    pub const fn as_move(self) -> Option<Move> {
        match self {
            Action::Place(point) => Some(Move::Stone(point)),
            Action::Pass => Some(Move::Pass),
            _ => None,
        }
    }
}

impl From<Move> for Action {
    fn from(played: Move) -> Action {
        played.point().map_or(Action::Pass, Action::Place)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Place(point) => point.fmt(f),
            Action::Pass => f.pad("pass"),
            Action::Choose(Color::Black) => f.pad("black"),
            Action::Choose(Color::White) => f.pad("white"),
            Action::AddTwo => f.pad("add-two"),
            Action::Count(count) => f.pad(&format!("count-{count}")),
            Action::Offer(points) => {
                f.pad(&points.iter().map(Point::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}

impl FromStr for Action {
    type Err = ParsePointError;

    fn from_str(word: &str) -> Result<Action, ParsePointError> {
        match word {
            "black" => Ok(Action::Choose(Color::Black)),
            "white" => Ok(Action::Choose(Color::White)),
            "add-two" => Ok(Action::AddTwo),
            _ if word.starts_with("count-") => {
                word["count-".len()..].parse().map(Action::Count).map_err(|_| ParsePointError)
            }
            _ => word.parse::<Move>().map(Action::from).or_else(|_| {
                let points: Vec<Point> =
                    word.split(',').map(str::parse).collect::<Result<_, _>>()?;
                Offers::new(&points).map(Action::Offer).ok_or(ParsePointError)
            }),
        }
    }
}

serde_as_text!(Action);
