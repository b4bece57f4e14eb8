//! Hints, analysis and reviews: the requests and their results.

use std::{collections::BTreeSet, sync::Arc};

use gomoku_engine::Analysis;
use gomoku_rules::{Color, Game, Move, Point, Position};
use serde::{Deserialize, Serialize};

use super::{GameId, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AnalysisRequest {
    /// One good move, soon.
    Hint(Position),
    /// Answered several times, each more deeply.
    Position(Position),
    /// Of a game that is not in the history.
    Review(Game),
    /// Of one that is. The review is made once, and kept with the game.
    StoredReview(GameId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AnalysisResult {
    Position { position: Box<Position>, analysis: Analysis, last: bool },
    Progress { done: usize, total: usize },
    Review(Arc<Review>),
    Refused(Refusal),
}

impl AnalysisResult {
    pub fn is_last(&self) -> bool {
        !matches!(
            self,
            AnalysisResult::Position { last: false, .. } | AnalysisResult::Progress { .. }
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub at: Move,
    pub best: Move,
    pub verdict: Verdict,
    /// Black's expected result after it, in percent.
    pub black_percent: u8,
    pub remark: Option<Remark>,
    /// What the remark speaks of: the opponent's best answer if it says so, or else the better line.
    pub line: Vec<Move>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Good,
    Inaccuracy,
    Mistake,
    MissedWin,
    Blunder,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    Foul,
    /// It leaves the opponent's four or open three unanswered.
    Leaves {
        four: bool,
        from: Point,
        to: Point,
    },
    /// It gives the opponent a forced win.
    Allows(Attack, Point),
    /// The mover had one.
    Had(Attack, Point),
    /// The better move makes this.
    BetterMakes(Attack),
    /// The opponent would make this where the better move goes.
    BetterStops(Attack),
    Better,
    /// The position stands in a rated game. This is never stored.
    Withheld,
}

/// How a win or a threat goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Attack {
    Five,
    OpenFour,
    FourThree,
    DoubleThree,
    Four,
    OpenThree,
    Fours,
    Threats,
}

impl ReviewedMove {
    /// Whether [`ReviewedMove::line`] follows the move, rather than replaces it.
    pub fn line_follows(&self) -> bool {
        matches!(self.remark, Some(Remark::Leaves { .. } | Remark::Allows(..)))
    }

    pub fn mover(index: usize) -> Color {
        Color::ALL[index % 2]
    }
}

impl Review {
    /// The move that settled the game: the last blunder, or else the costliest fault.
    pub fn turning_point(&self) -> Option<usize> {
        let before =
            |index: usize| index.checked_sub(1).map_or(50, |it| self.moves[it].black_percent);
        let faults = self.moves.iter().enumerate().filter(|(_, it)| it.verdict != Verdict::Good);
        let weight = |&(index, judged): &(usize, &ReviewedMove)| match judged.verdict {
            Verdict::Blunder => u8::MAX,
            _ => before(index).abs_diff(judged.black_percent),
        };
        faults.max_by_key(weight).map(|(index, _)| index)
    }
}

/// How a player has done at the puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleRecord {
    pub rating: f64,
    pub deviation: f64,
    /// Solved in a row, at the first try.
    pub streak: u32,
    /// Only the first try at a puzzle counts.
    pub tried: BTreeSet<u16>,
}

impl Default for PuzzleRecord {
    fn default() -> PuzzleRecord {
        PuzzleRecord { rating: 1000.0, deviation: 350.0, streak: 0, tried: Default::default() }
    }
}
