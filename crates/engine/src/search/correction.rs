//! Correction history: how far the network has been off in like positions of this search.

use gomoku_rules::ByColor;

use super::{Search, score};
use crate::board::{Cell, Grid};

/// An entry is in this many parts of a point of score.
const GRAIN: i32 = 32;
/// A larger error is a tactic, which says little of other positions.
const MOST_ERROR: i32 = 400;

/// For each side to move: by both sides' threats, by the last move, and by the one before it.
pub struct Corrections(Box<ByColor<[[i16; Cell::COUNT]; 3]>>);

impl Corrections {
    pub fn new() -> Corrections {
        Corrections(Box::new(ByColor::from_fn(|_| [[0; Cell::COUNT]; 3])))
    }

    #[inline]
    fn places(grid: &Grid) -> [usize; 3] {
        let [own, other] =
            [grid.to_move(), !grid.to_move()].map(|it| grid.threat_counts(it).bits());
        let threats = crate::hash::mix(own ^ other.rotate_left(4)) as usize % Cell::COUNT;
        let [last, before] = grid.recent().map(|it| it.map_or(0, Cell::index));
        [threats, last, before]
    }

    /// A search of this depth found the position better than its evaluation by `error`.
    #[inline]
    pub fn learn(&mut self, grid: &Grid, error: i32, depth: f32) {
        let (error, weight) = (error.clamp(-MOST_ERROR, MOST_ERROR), (depth as i32 + 2).min(16));
        for (table, at) in self.0[grid.to_move()].iter_mut().zip(Corrections::places(grid)) {
            table[at] += ((error * GRAIN - i32::from(table[at])) * weight / 64) as i16;
        }
    }
}

impl Search<'_> {
    #[inline]
    pub(super) fn corrected_evaluation(&mut self) -> i32 {
        let (tables, tuning) = (&self.corrections.0[self.grid.to_move()], self.tuning);
        let [threats, last, own] = Corrections::places(&self.grid);
        let correction = f32::from(tables[0][threats]) * tuning.correction_for_threats
            + f32::from(tables[1][last]) * tuning.correction_for_last_move
            + f32::from(tables[2][own]) * tuning.correction_for_own_move;
        let correction = correction as i32 / GRAIN;
        (self.evaluation() + correction).clamp(-score::DECISIVE, score::DECISIVE)
    }
}
