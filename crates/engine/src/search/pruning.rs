//! Pruning and reductions: which moves are skipped, or searched less deeply.

use super::{Tuning, score};
use crate::{
    board::Threat,
    network::{POLICY_SCALE, SCORE_SCALE},
};

/// A search no deeper than this costs too little to shorten.
const SHALLOW: f32 = 3.0;

/// How far an evaluation falls short of the score that is needed, as a logarithm of odds.
pub fn deficit(evaluation: i32, needed: i32) -> f32 {
    ((needed - evaluation) as f32 / SCORE_SCALE as f32).clamp(-1.0, 3.0)
}

/// A move's place in its node.
#[derive(Clone, Copy)]
pub struct MoveContext {
    /// How many moves were searched before it.
    pub tried: usize,
    /// How far its policy is below the node's highest.
    pub shortfall: i32,
    pub threat: Threat,
    /// The node has to meet a three or a four-three.
    pub defending: bool,
    /// The node's [`deficit`]; 0 on the principal variation.
    pub deficit: f32,
    /// One of the node's moves is expected to end it.
    pub at_cut_node: bool,
    /// The table's move was tried first.
    pub after_table_move: bool,
}

impl MoveContext {
    fn unlikelihood(self) -> f32 {
        self.shortfall as f32 / POLICY_SCALE as f32
    }
}

impl Tuning {
    /// Whether an evaluation is so far above what is needed that it is trusted without a search.
    #[inline]
    pub(super) fn stands_pat(&self, evaluation: i32, needed: i32, depth: f32) -> bool {
        if depth <= 0.0 {
            return evaluation >= needed;
        }
        let margin = self.futility
            + (self.futility_a_ply + self.futility_a_ply_squared * depth) * depth
            + self.futility_for_lead * needed.abs() as f32 / SCORE_SCALE as f32;
        !score::is_decided(needed) && evaluation - margin.max(0.0) as i32 >= needed
    }

    /// The depth for a position whose best move the table does not know.
    pub(super) fn depth_when_unknown(&self, depth: f32) -> f32 {
        if depth > SHALLOW { depth - self.reduction_when_unknown } else { depth }
    }

    /// Whether this move and all later ones can go unsearched, once some move does not lose.
    pub(super) fn is_too_late(&self, context: MoveContext, depth: f32) -> bool {
        let most = self.moves + (self.moves_a_ply + self.moves_a_ply_squared * depth) * depth;
        context.tried as f32 >= most
            || context.unlikelihood()
                > self.unlikelihood + self.unlikelihood_a_ply * depth
                    - self.unlikelihood_for_deficit * context.deficit
    }

    /// The depth that the move uses up. Forcing play leaves few choices, and so costs less.
    pub(super) fn cost(&self, context: MoveContext) -> f32 {
        match context.defending {
            true if context.threat.forces() => self.cost_of_a_defending_four,
            true => self.cost_of_a_defence,
            false if context.threat.forces() => self.cost_of_a_four,
            false if context.threat >= Threat::Three => self.cost_of_a_threat,
            false => 1.0,
        }
    }

    /// How much less deeply it is searched, until it proves better than expected.
    pub(super) fn reduction(&self, context: MoveContext, depth: f32, principal: bool) -> f32 {
        if context.tried == 0 {
            return 0.0;
        }
        let lateness = rough_log(depth) * rough_log(context.tried as f32 + 1.0);
        let reduction = self.reduction
            + self.reduction_for_lateness * lateness
            + self.reduction_for_unlikelihood * context.unlikelihood()
            + self.reduction_for_deficit * context.deficit
            + self.reduction_at_cut_nodes * f32::from(context.at_cut_node)
            + self.reduction_when_defending * f32::from(context.defending)
            + self.reduction_for_a_threat * f32::from(context.threat >= Threat::Three)
            + self.reduction_after_table_move * f32::from(context.after_table_move);
        reduction.max(0.0) * if principal { self.principal_reduction } else { 1.0 }
    }
}

/// Within 0.06 of the natural logarithm, from the number's own exponent; 0 below 1.
fn rough_log(number: f32) -> f32 {
    let above_one = number.to_bits().saturating_sub(1f32.to_bits());
    above_one as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}
