//! Proofs of a win in which every move of the attacker is a threat.

mod fours;
mod line;
mod proof;
mod threats;

pub use proof::{Forcing, Proof};

use crate::board::Cell;

/// A forced win for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub first: Cell,
    /// The moves of both sides up to the five, against the longest defence.
    pub plies: i32,
}
