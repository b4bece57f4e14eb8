//! From the pool to a score, and to the appeal of moves.

use gomoku_rules::{ByColor, Color, Position};

use super::{
    APPEAL_SCALE, Networks, SCORE_SCALE,
    baked::Network,
    lanes::{Lanes, Processor, Row, with_lanes},
    layout::{self, GAZE, GAZE_BIAS, HIDDEN, INPUT_LIMIT, POOL_DIVISOR, UNIT, VALUE, WIDTH},
    view::{Pool, View},
};
use crate::board::{Cell, CellSet, Grid};

/// Shifting by this divides a product of two numbers by [`UNIT`].
const UNIT_BITS: u32 = UNIT.ilog2();

/// Judges the positions that one grid reaches from where it was set up.
pub struct Evaluator<'a> {
    views: ByColor<View<'a>>,
    processor: Processor,
}

impl<'a> Evaluator<'a> {
    pub fn new(networks: &'a Networks, root: &Position) -> Evaluator<'a> {
        Evaluator::on(Processor::detect(), networks, root)
    }

    pub(super) fn on(processor: Processor, networks: &'a Networks, root: &Position) -> Self {
        let view = |mover: Color| {
            with_lanes!(processor, |lanes| View::new(lanes, &networks.0[mover], root, mover))
        };
        Evaluator { views: ByColor::from_fn(view), processor }
    }

    /// How the side to move stands, without looking ahead.
    pub fn score(&mut self, grid: &Grid) -> i32 {
        let view = &mut self.views[grid.to_move()];
        let logit = with_lanes!(self.processor, |lanes| {
            let hidden = hidden(lanes, view.network, &view.glimpse(lanes, grid), grid);
            lanes.dot(&hidden, view.network.row(VALUE))
        });
        (logit >> UNIT_BITS) * SCORE_SCALE / UNIT
    }

    /// Tells how likely each point is to be the best move, as a logarithm.
    #[inline]
    pub fn appeals(&mut self, grid: &Grid, cells: &CellSet, mut each: impl FnMut(Cell, i32)) {
        let view = &mut self.views[grid.to_move()];
        let (network, [last, earlier]) = (view.network, grid.recent());
        with_lanes!(self.processor, |lanes| {
            let hidden = hidden(lanes, network, &view.follow(lanes, grid, grid.ply()), grid);
            let sums = lanes.dots(&hidden, network.layer(GAZE));
            let gaze = activate(sums, network.row(GAZE_BIAS), -INPUT_LIMIT);
            for cell in cells.iter() {
                let logit = (lanes.dot(&lanes.clip(view.point(cell)), &gaze) >> UNIT_BITS)
                    + network.move_term(layout::clash(grid, cell))
                    + network.offset_term(0, cell, last)
                    + network.offset_term(1, cell, earlier);
                each(cell, (logit * APPEAL_SCALE) >> UNIT_BITS);
            }
        });
    }
}

#[inline(always)]
fn hidden(lanes: impl Lanes, network: &Network, pool: &Pool, grid: &Grid) -> Row {
    let mut input = Row::ZERO;
    for (input, sum) in input.0.iter_mut().zip(pool) {
        *input = limit(sum >> POOL_DIVISOR.ilog2(), -INPUT_LIMIT);
    }
    activate(lanes.dots(&input, network.layer(HIDDEN)), network.row(layout::situation(grid)), 0)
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
