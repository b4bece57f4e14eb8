//! Something to find on a board: a puzzle, a step of a lesson, or a better move from a review.

use gomoku_rules::{Move, Point, Position};

use super::Puzzle;
use crate::{
    protocol::{MissedWin, ReviewedMove, Theme},
    tactics::after_moves,
};

#[derive(Clone)]
pub struct Problem {
    pub position: Position,
    pub goal: Goal,
    /// One right line. If it is empty, the engine is asked for one.
    pub solution: Vec<Move>,
    pub theme: Option<Theme>,
}

#[derive(Clone, PartialEq)]
pub enum Goal {
    /// Any moves that force a five.
    Win,
    /// The one move that does not lose.
    Defend,
    /// One of these points, which need not be playable.
    Pick(Vec<Point>),
    /// Any good move in place of this one, whose index in the game it is.
    Improve(usize, Box<ReviewedMove>),
}

impl From<&Puzzle> for Problem {
    fn from(puzzle: &Puzzle) -> Problem {
        let goal = if puzzle.theme == Theme::Defence { Goal::Defend } else { Goal::Win };
        Problem {
            position: puzzle.position.clone(),
            goal,
            solution: puzzle.solution.clone(),
            theme: Some(puzzle.theme),
        }
    }
}

impl From<&MissedWin> for Problem {
    fn from(missed: &MissedWin) -> Problem {
        let position = after_moves(&Position::new(missed.variant), &missed.moves);
        Problem { position, goal: Goal::Win, solution: Vec::new(), theme: None }
    }
}

impl Problem {
    /// `position` is the one before the move.
    pub fn of_mistake(position: Position, index: usize, judged: &ReviewedMove) -> Problem {
        let solution = if judged.line_follows() || judged.line.is_empty() {
            vec![judged.best]
        } else {
            judged.line.clone()
        };
        Problem {
            position,
            goal: Goal::Improve(index, Box::new(judged.clone())),
            solution,
            theme: None,
        }
    }
}
