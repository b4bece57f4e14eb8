//! The answer to whether the side to move wins by force.

use gomoku_rules::Move;

use crate::search::Search;

/// What every move of the attacker must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Forcing {
    /// A four, until a fork that cannot be answered.
    Fours,
    /// A four, a three, or a threat of a four-three.
    Threats,
}

/// Whether the side to move has a win of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Proof {
    /// With its moves, against a long defence.
    Win(Vec<Move>),
    /// Every such attack has a defence.
    Refuted,
    /// The limits were reached first.
    Unknown,
}

impl Search<'_> {
    pub(crate) fn proof(&mut self, forcing: Forcing) -> Proof {
        let solved = match forcing {
            Forcing::Fours => self.solve_by_fours(),
            Forcing::Threats => self.solve_by_threats(),
        };
        match solved {
            Ok(Some(win)) => Proof::Win(
                self.play_out(&[win.first], true)
                    .into_iter()
                    .map(|cell| cell.point().into())
                    .collect(),
            ),
            Ok(None) => Proof::Refuted,
            Err(_) => Proof::Unknown,
        }
    }
}
