//! What the engine makes of a position.

use std::time::Instant;

use gomoku_rules::Move;
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    Limits, fours::FourSolver, glance::central_move, grid::Grid, limits::Budget, proof::Prover,
    search::Search,
};

/// For the proof, and again for the search.
const NODES_WITHOUT_A_TIME: u64 = 50_000;
/// The search makes do with what the proof leaves.
const SHARE_OF_TIME_FOR_PROOF: f64 = 0.6;

/// The result of [`Engine::analyze`](crate::Engine::analyze).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play, never a foul; `None` only if the game is over.
    pub best: Option<Move>,
    /// The moves expected from here, starting with the best.
    pub line: Vec<Move>,
    /// The result for the side to move, if it is proven against every defence.
    pub forced: Option<Forced>,
}

/// A proven result for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Forced {
    /// The best move wins, whatever the opponent does.
    Win,
    /// Every move loses, and so does a pass.
    Loss,
}

pub(crate) fn analyze(
    grid: &mut Grid,
    solver: &mut FourSolver,
    limits: &Limits,
    started: Instant,
) -> Analysis {
    if grid.position().outcome().is_some() {
        return Analysis::default();
    }
    let nodes = if limits.time.is_some() { u64::MAX / 2 } else { NODES_WITHOUT_A_TIME };
    let time = limits.time.map(|time| time.mul_f64(SHARE_OF_TIME_FOR_PROOF));
    let for_proof = Limits { time, ..limits.clone() };
    let mut prover = Prover::new(grid, solver, Budget::new(&for_proof, started, nodes));
    // Asked first, because a failed proof leaves no budget.
    let must_pass = prover.only_a_pass_saves();
    let (forced, line) = match prover.prove() {
        Some((forced, line)) => (Some(forced), line),
        None if must_pass => (None, vec![Move::Pass]),
        None => (None, likely_line(grid, solver, Budget::new(limits, started, nodes))),
    };
    Analysis { best: line.first().copied(), line, forced }
}

fn likely_line(grid: &mut Grid, solver: &mut FourSolver, budget: Budget) -> Vec<Move> {
    let rng = &mut StdRng::seed_from_u64(0);
    let line = match grid.position().board().stone_count() {
        0 => Vec::new(),
        _ => Search { grid, solver, budget }.best_line(rng),
    };
    if line.is_empty() {
        return vec![central_move(grid, rng).map_or(Move::Pass, Move::Stone)];
    }
    line.into_iter().map(Move::Stone).collect()
}
