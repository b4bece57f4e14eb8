//! Hints, analysis and reviews: the requests and their results.

use std::sync::Arc;

use gomoku_engine::{Analysis, Proof};
use gomoku_rules::{Color, Game, Move, Point, Position};
use serde::{Deserialize, Serialize};

use super::{GameId, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AnalysisRequest {
    /// One good move, soon.
    Hint(Position),
    /// Answered several times, each more deeply.
    Position(Position),
    /// Likewise, with the next best moves.
    Lines(Position),
    /// Whether the side to move wins by fours, and by threats.
    Prove(Position),
    /// Whether one move is good, as a review would judge it.
    Move(Position, Move),
    /// Of a game that is not in the history.
    Review(Game),
    /// Of one that is. The review is made once, and kept with the game.
    StoredReview(GameId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AnalysisResult {
    Position {
        position: Box<Position>,
        analysis: Analysis,
        /// The next best moves, if they were asked for.
        others: Vec<Analysis>,
        last: bool,
    },
    /// A review works from the end, so these are the verdicts on the last moves.
    Progress {
        verdicts: Vec<Verdict>,
        total: usize,
    },
    Proofs(Proofs),
    Move(Box<ReviewedMove>),
    Review(Arc<Review>),
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proofs {
    pub mover: Color,
    pub fours: Proof,
    /// It is not looked for if there is a win by fours.
    pub threats: Option<Proof>,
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
    /// Of the way of judging. One from before [`Review::VERSION`] is made again when it is asked for.
    pub version: u8,
    pub moves: Vec<ReviewedMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub at: Move,
    pub best: Move,
    pub verdict: Verdict,
    /// Black's expected result after it, in percent.
    pub black_percent: u8,
    /// How bad it is, from 0 to 100.
    pub severity: u8,
    pub remark: Option<Remark>,
    /// The stones that the remark speaks of.
    pub stones: Vec<Point>,
    /// What the remark speaks of: the opponent's best answer if it says so, or else the better line.
    pub line: Vec<Move>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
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
    /// It lets the opponent make this, and attack.
    Invites(Attack, Point),
    /// It lets the opponent build an attack, from this point.
    Concedes(Point),
    /// The better move prepares an attack.
    Prepares,
    /// It is far from the other stones.
    Far,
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
        matches!(
            self.remark,
            Some(
                Remark::Leaves { .. }
                    | Remark::Allows(..)
                    | Remark::Invites(..)
                    | Remark::Concedes(_)
            )
        )
    }

    /// A review of an earlier version has only the verdict to go by.
    fn severity(&self) -> u8 {
        match (self.severity, self.verdict) {
            (1.., _) | (_, Verdict::Good) => self.severity,
            (_, Verdict::Inaccuracy) => 12,
            (_, Verdict::Mistake | Verdict::MissedWin) => 25,
            (_, Verdict::Blunder) => 45,
        }
    }

    pub fn mover(index: usize) -> Color {
        Color::ALL[index % 2]
    }
}

impl Review {
    pub const VERSION: u8 = 1;

    /// The move that settled the game. It is the loser's, if there is one: their last move that
    /// lost what was still open, or else their worst.
    pub fn turning_point(&self) -> Option<usize> {
        let loser = match self.moves.last()?.black_percent {
            ..10 => Some(Color::Black),
            91.. => Some(Color::White),
            _ => None,
        };
        let faults = self.moves.iter().enumerate().filter(|(_, it)| it.verdict != Verdict::Good);
        let weight = |&(index, judged): &(usize, &ReviewedMove)| {
            let severity =
                if judged.verdict == Verdict::Blunder { u8::MAX } else { judged.severity() };
            (
                judged.verdict >= Verdict::Mistake && loser == Some(ReviewedMove::mover(index)),
                severity,
            )
        };
        faults.max_by_key(weight).map(|(index, _)| index)
    }

    pub fn moves_of(&self, color: Color) -> impl Iterator<Item = &ReviewedMove> {
        self.moves.iter().skip(usize::from(color == Color::White)).step_by(2)
    }

    /// From 0 to 100. The harmonic mean has a share in it, so that many easy moves do not hide a blunder.
    pub fn accuracy(&self, color: Color) -> u8 {
        let of_move = |it: &ReviewedMove| (-f64::from(it.severity()) / 25.0).exp().max(0.1);
        let each: Vec<_> = self.moves_of(color).map(of_move).collect();
        let count = each.len() as f64;
        let (mean, harmonic) = (
            each.iter().sum::<f64>() / count,
            count / each.iter().map(|it| it.recip()).sum::<f64>(),
        );
        if each.is_empty() { 100 } else { (50.0 * (mean + harmonic)).round() as u8 }
    }
}
