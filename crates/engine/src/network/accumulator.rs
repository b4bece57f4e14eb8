//! The network's numbers at every point for one colour to move, kept in step with a grid.
//!
//! It is updated lazily, so the many positions that are never evaluated cost nothing.

use gomoku_rules::{Color, Direction, Position};

use super::{
    layout::{WIDTH, first_pattern},
    pattern::{Patterns, REACH},
    simd::{Row, Simd},
    weights::Network,
};
use crate::board::{Cell, Grid, Line, Lines};

/// The clipped numbers of all points, added up, less those of the empty board.
pub type Pool = [i32; WIDTH];

pub struct Accumulator<'a> {
    pub network: &'a Network,
    patterns: &'static Patterns,
    mover: Color,
    /// With the mover's stones black.
    lines: Lines,
    points: Box<[Row]>,
    pool: Pool,
    /// The moves since the root.
    steps: Vec<Step>,
}

struct Step {
    /// The grid's key after it.
    key: u64,
    stone: Option<(Cell, Color)>,
    pool_before: Pool,
}

impl<'a> Accumulator<'a> {
    #[inline(always)]
    pub fn new(simd: impl Simd, network: &'a Network, position: &Position, mover: Color) -> Self {
        let size = position.variant().size();
        let mut accumulator = Accumulator {
            network,
            patterns: Patterns::get(),
            mover,
            lines: Lines::new(size),
            points: vec![Row::ZERO; Cell::from(size.last()).index() + 1].into(),
            pool: [0; WIDTH],
            steps: Vec::new(),
        };
        for cell in size.points().map(Cell::from) {
            for direction in Direction::ALL {
                let row = accumulator.row(accumulator.lines.through(cell, direction), direction);
                accumulator.points[cell.index()] = simd.add(&accumulator.points[cell.index()], row);
            }
        }
        for (point, color) in position.board().stones() {
            accumulator.pool = accumulator.toggle::<true>(simd, (point.into(), color));
        }
        accumulator
    }

    #[inline(always)]
    pub fn point(&self, cell: Cell) -> &Row {
        &self.points[cell.index()]
    }

    /// The pool after the grid's last move. Most positions are left at once, so it is not stored.
    #[inline(always)]
    pub fn peek(&mut self, simd: impl Simd, grid: &Grid) -> Pool {
        let before = self.advance_to(simd, grid, grid.ply().saturating_sub(1));
        match grid.stone_at(grid.ply()) {
            Some(stone) => self.toggle::<false>(simd, stone),
            None => before,
        }
    }

    /// Goes to the grid's position after `ply` moves, and returns its pool.
    #[inline(always)]
    pub fn advance_to(&mut self, simd: impl Simd, grid: &Grid, ply: usize) -> Pool {
        while let (known, Some(step)) = (self.steps.len(), self.steps.last())
            && (known > ply || step.key != grid.key_at(known))
        {
            self.pool = step.pool_before;
            if let Some(stone) = step.stone {
                self.toggle::<true>(simd, stone);
            }
            self.steps.truncate(known - 1);
        }
        for ply in self.steps.len() + 1..=ply {
            let stone = grid.stone_at(ply);
            self.steps.push(Step { key: grid.key_at(ply), stone, pool_before: self.pool });
            if let Some(stone) = stone {
                self.pool = self.toggle::<true>(simd, stone);
            }
        }
        self.pool
    }

    #[inline(always)]
    fn row(&self, line: Line, direction: Direction) -> &'a Row {
        &self.network.patterns[usize::from(first_pattern(direction) + self.patterns.at(line))]
    }

    /// The pool with a stone put down, or taken up. The points change only if that is to be kept.
    #[inline(always)]
    fn toggle<const KEPT: bool>(&mut self, simd: impl Simd, (cell, color): (Cell, Color)) -> Pool {
        let color = if color == self.mover { Color::Black } else { Color::White };
        let (mut gain, mut at_stone) = (Row::ZERO, Row::ZERO);
        for direction in Direction::ALL {
            let old = self.lines.through(cell, direction);
            let new = old.toggled(color);
            let change = simd.sub(self.row(new, direction), self.row(old, direction));
            at_stone = simd.add(&at_stone, &change);
            for steps in old.other_steps(REACH) {
                let (old, new) = (old.moved(steps), new.moved(steps));
                let change = simd.sub(self.row(new, direction), self.row(old, direction));
                self.shift::<KEPT>(simd, cell.along(direction, steps), &change, &mut gain);
            }
        }
        self.shift::<KEPT>(simd, cell, &at_stone, &mut gain);
        if KEPT {
            self.lines.toggle(cell, color);
        }
        let mut pool = self.pool;
        for (sum, gain) in pool.iter_mut().zip(gain.0) {
            *sum += i32::from(gain);
        }
        pool
    }

    #[inline(always)]
    fn shift<const KEPT: bool>(&mut self, simd: impl Simd, cell: Cell, by: &Row, gain: &mut Row) {
        let point = &mut self.points[cell.index()];
        let shifted = simd.add(point, by);
        *gain = simd.add(gain, &simd.sub(&simd.clip(&shifted), &simd.clip(point)));
        if KEPT {
            *point = shifted;
        }
    }
}
