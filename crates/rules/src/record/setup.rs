//! Stones that stand on the board before the first move.

use crate::{ByColor, Color, Move, Point};

/// The position that a record starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    /// In the order in which they were listed.
    pub stones: ByColor<Vec<Point>>,
    /// Who makes the first move.
    pub to_move: Color,
}

/// The empty board, with Black to move.
impl Default for Setup {
    fn default() -> Setup {
        Setup { stones: ByColor::default(), to_move: Color::Black }
    }
}

impl Setup {
    /// Puts a stone on a point, or clears it.
    pub fn put(&mut self, point: Point, stone: Option<Color>) {
        Color::ALL.into_iter().for_each(|color| self.stones[color].retain(|&it| it != point));
        stone.into_iter().for_each(|color| self.stones[color].push(point));
    }

    /// Moves that lead to it from the empty board, with passes where a side has too few stones.
    pub fn as_moves(&self) -> Vec<Move> {
        let (mut left, mut mover, mut moves) = (self.stones.clone(), !self.to_move, Vec::new());
        while mover == Color::Black || left.find(|stones| !stones.is_empty()).is_some() {
            moves.push(left[mover].pop().map_or(Move::Pass, Move::Stone));
            mover = !mover;
        }
        moves.reverse();
        moves
    }

    /// Who makes the move that has this many before it.
    pub fn mover(&self, moves: usize) -> Color {
        if moves.is_multiple_of(2) { self.to_move } else { !self.to_move }
    }
}
