//! From the pool to a score, and to the policy of each move.

use gomoku_rules::{ByColor, Color, Position};

use super::{
    Networks, POLICY_SCALE, SCORE_SCALE,
    accumulator::{Accumulator, Pool},
    backend::{Backend, with_simd},
    layout::{
        self, HIDDEN, INPUT_LIMIT, POLICY_BIAS, POLICY_HEAD, POOL_DIVISOR, SECOND, SECOND_BIAS,
        SECOND_VALUE, UNIT, VALUE, WIDTH,
    },
    simd::{Row, Simd},
    weights::Network,
};
use crate::board::{Cell, CellSet, Grid};

/// Shifting by this divides a product of two numbers by [`UNIT`].
const UNIT_BITS: u32 = UNIT.ilog2();

/// Evaluates the positions that one grid reaches from where it was set up.
pub struct Evaluator<'a> {
    accumulators: ByColor<Accumulator<'a>>,
    backend: Backend,
}

impl<'a> Evaluator<'a> {
    pub fn new(networks: &'a Networks, root: &Position) -> Evaluator<'a> {
        Evaluator::on(Backend::detect(), networks, root)
    }

    pub(super) fn on(backend: Backend, networks: &'a Networks, root: &Position) -> Self {
        let accumulator = |mover: Color| {
            with_simd!(backend, |simd| Accumulator::new(simd, &networks.0[mover], root, mover))
        };
        Evaluator { accumulators: ByColor::from_fn(accumulator), backend }
    }

    /// How the side to move stands, without looking ahead.
    pub fn score(&mut self, grid: &Grid) -> i32 {
        let accumulator = &mut self.accumulators[grid.to_move()];
        let network = accumulator.network;
        let logit = with_simd!(self.backend, |simd| {
            let hidden = hidden(simd, network, &accumulator.follow(simd, grid), grid);
            let sums = simd.dots(&hidden, network.layer(SECOND));
            let second = activate(sums, network.row(SECOND_BIAS), 0);
            (simd.dot(&hidden, network.row(VALUE)) >> UNIT_BITS)
                + (simd.dot(&second, network.row(SECOND_VALUE)) >> UNIT_BITS)
        });
        logit * SCORE_SCALE / UNIT
    }

    /// Tells how likely each point is to be the best move, as a logarithm.
    #[inline]
    pub fn policies(&mut self, grid: &Grid, cells: &CellSet, mut each: impl FnMut(Cell, i32)) {
        let accumulator = &mut self.accumulators[grid.to_move()];
        let (network, [last, earlier]) = (accumulator.network, grid.recent());
        with_simd!(self.backend, |simd| {
            let hidden = hidden(simd, network, &accumulator.follow(simd, grid), grid);
            let sums = simd.dots(&hidden, network.layer(POLICY_HEAD));
            let policy_head = activate(sums, network.row(POLICY_BIAS), -INPUT_LIMIT);
            for cell in cells.iter() {
                let logit = (simd.dot(&simd.clip(accumulator.point(cell)), &policy_head)
                    >> UNIT_BITS)
                    + network.move_term(layout::threat_term(grid, cell))
                    + network.offset_term(0, cell, last)
                    + network.offset_term(1, cell, earlier);
                each(cell, (logit * POLICY_SCALE) >> UNIT_BITS);
            }
        });
    }
}

#[inline(always)]
fn hidden(simd: impl Simd, network: &Network, pool: &Pool, grid: &Grid) -> Row {
    let mut input = Row::ZERO;
    for (input, sum) in input.0.iter_mut().zip(pool) {
        *input = limit(sum >> POOL_DIVISOR.ilog2(), -INPUT_LIMIT);
    }
    let mut bias = Row::ZERO;
    for row in layout::bias_rows(grid) {
        bias = simd.add(&bias, network.row(row.into()));
    }
    activate(simd.dots(&input, network.layer(HIDDEN)), &bias, 0)
}

#[inline(always)]
fn activate(sums: [i32; WIDTH], bias: &Row, least: i16) -> Row {
    let mut output = Row::ZERO;
    for (at, output) in output.0.iter_mut().enumerate() {
        *output = limit((sums[at] >> UNIT_BITS) + i32::from(bias.0[at]), least);
    }
    output
}

#[inline(always)]
fn limit(number: i32, least: i16) -> i16 {
    number.clamp(least.into(), INPUT_LIMIT.into()) as i16
}
