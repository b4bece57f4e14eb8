//! What a trainer needs to know of the weights. It changes with them, and is not a stable interface.

use gomoku_rules::{Move, Point, Position};

pub use crate::weights::{APPEAL_SCALE, COUNT, FINENESS, SCORE_SCALE};
use crate::{
    board::{Cell, Grid, Verdict},
    weights,
};

/// A position as the weights that it adds up, each named by its index.
#[derive(Clone, Debug)]
pub struct Terms {
    /// For the evaluation, with repeats.
    pub value: Vec<u16>,
    /// For the appeal of each move that the search would choose among.
    pub moves: Vec<(Point, Vec<u16>)>,
}

/// The terms after `recent` is played on `earlier`; `None` if the position needs no evaluation.
pub fn terms(earlier: &Position, recent: &[Move]) -> Option<Terms> {
    let mut grid = Grid::new(earlier);
    for played in recent {
        grid.play(played.point()?.into());
    }
    if grid.verdict() != Verdict::Open {
        return None;
    }
    let cells = grid.defences().unwrap_or_else(|| grid.near());
    let allowed: Vec<_> = cells.iter().filter(|&cell| grid.is_allowed(cell)).collect();
    let mover = grid.to_move();
    let at = |cell: Cell, own: usize, other: usize| {
        [(mover, own), (!mover, other)].into_iter().flat_map({
            let grid = &grid;
            move |(color, section)| {
                let terms =
                    weights::point_terms(grid.shapes(cell, color), grid.threat(cell, color));
                terms.map(move |term| section + term)
            }
        })
    };
    let value = grid.free().iter().flat_map(|cell| at(cell, weights::MOVING, weights::WAITING));
    let situation = weights::situation_term(grid.census(mover), grid.census(!mover));
    let appeal = |cell: Cell| {
        let (own, other) = (grid.threat(cell, mover), grid.threat(cell, !mover));
        let context = weights::context_terms(cell, own, other, grid.recent());
        at(cell, weights::ATTACK, weights::DEFENCE).chain(context).map(|term| term as u16).collect()
    };
    Some(Terms {
        value: value.chain([situation]).map(|term| term as u16).collect(),
        moves: allowed.into_iter().map(|cell| (cell.point(), appeal(cell))).collect(),
    })
}
