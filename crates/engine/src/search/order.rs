//! Which move to try next.

use gomoku_rules::ByColor;

use super::{MAX_PLY, Search};
use crate::board::{Cell, CellSet, Grid};

/// A move with its policy, packed so that moves sort by policy.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(i32);

impl Candidate {
    pub fn new(cell: Cell, policy: i32) -> Candidate {
        Candidate(policy * Cell::COUNT as i32 + cell.index() as i32)
    }

    pub fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub fn policy(self) -> i32 {
        self.0 >> Cell::COUNT.ilog2()
    }
}

/// The untried moves of every node on the way from the root, and what has refuted moves so far.
pub struct MoveOrder {
    untried: Vec<Candidate>,
    history: Box<ByColor<[i16; Cell::COUNT]>>,
    killers: [Option<Cell>; MAX_PLY],
    /// By the move that each has refuted.
    counters: Box<ByColor<[Option<Cell>; Cell::COUNT]>>,
}

/// Where one node's moves start. Those of deeper nodes must be closed before it is used again.
#[derive(Clone, Copy)]
pub struct MoveList(usize);

impl MoveOrder {
    const HISTORY_LIMIT: i32 = 8192;

    pub fn new() -> MoveOrder {
        MoveOrder {
            untried: Vec::new(),
            history: Box::new(ByColor::from_fn(|_| [0; Cell::COUNT])),
            killers: [None; MAX_PLY],
            counters: Box::new(ByColor::from_fn(|_| [None; Cell::COUNT])),
        }
    }

    pub fn open(&self) -> MoveList {
        MoveList(self.untried.len())
    }

    pub fn close(&mut self, list: MoveList) {
        self.untried.truncate(list.0);
    }

    pub fn push(&mut self, candidate: Candidate) {
        self.untried.push(candidate);
    }

    pub fn take_best(&mut self, list: MoveList) -> Option<Candidate> {
        let untried = &self.untried[list.0..];
        // As plain numbers, the compiler compares several at once.
        let best = untried.iter().fold(i32::MIN, |best, it| best.max(it.0));
        let at = untried.iter().position(|candidate| candidate.0 == best)?;
        Some(self.untried.swap_remove(list.0 + at))
    }

    /// `best` was good enough to end the node, and the `failed` moves were tried before it.
    pub fn reward(&mut self, grid: &Grid, best: Cell, failed: &[Cell], depth: f32) {
        self.killers[grid.ply() % MAX_PLY] = Some(best);
        if let Some(last) = grid.recent()[0] {
            self.counters[grid.to_move()][last.index()] = Some(best);
        }
        let step = ((depth * depth * 28.0) as i32 + 32).min(MoveOrder::HISTORY_LIMIT / 4);
        let changes = failed.iter().map(|&cell| (cell, -step)).chain([(best, step)]);
        for (cell, change) in changes {
            let entry = &mut self.history[grid.to_move()][cell.index()];
            *entry += (change - i32::from(*entry) * step / MoveOrder::HISTORY_LIMIT) as i16;
        }
    }
}

impl Search<'_> {
    /// Adds moves to the open list, with bonuses for what they have refuted added to their policy.
    pub fn list_moves(&mut self, cells: &CellSet) {
        let Search { grid, evaluator, order, tuning, .. } = self;
        let (history, for_history) = (&order.history[grid.to_move()], tuning.history_appeal as i32);
        let killer = order.killers[grid.ply() % MAX_PLY];
        let counter = grid.recent()[0].and_then(|it| order.counters[grid.to_move()][it.index()]);
        let (for_killer, for_counter) = (tuning.killer_appeal as i32, tuning.counter_appeal as i32);
        evaluator.policies(grid, cells, |cell, policy| {
            let bonus = i32::from(history[cell.index()]) * for_history / MoveOrder::HISTORY_LIMIT
                + i32::from(killer == Some(cell)) * for_killer
                + i32::from(counter == Some(cell)) * for_counter;
            order.untried.push(Candidate::new(cell, policy + bonus));
        });
    }

    /// The moves with their policy, the greatest first.
    pub fn by_policy(&mut self, cells: &CellSet) -> Vec<(Cell, i32)> {
        let mut moves = Vec::new();
        self.evaluator.policies(&self.grid, cells, |cell, policy| moves.push((cell, policy)));
        moves.sort_by_key(|&(_, policy)| -policy);
        moves
    }
}
