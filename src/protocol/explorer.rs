//! The opening explorer's question, and its answer.

use gomoku_rules::{Point, Position, Rule};
use serde::{Deserialize, Serialize};

use super::StudyId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Public,
    Own,
    Study(StudyId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exploration {
    pub position: Position,
    /// `None` for games under any.
    pub rule: Option<Rule>,
    pub source: Source,
}

/// A next move, with those that are the same by symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExploredMove {
    pub at: Point,
    pub results: Results,
}

/// A study's lines count as games, and most have no result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub games: u32,
    pub black: u32,
    pub white: u32,
    pub draws: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explored {
    pub asked: Exploration,
    /// The commonest first.
    pub moves: Vec<ExploredMove>,
}
