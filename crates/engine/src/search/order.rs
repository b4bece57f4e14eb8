//! Which move to try next.

use gomoku_rules::ByColor;

use super::{MAX_PLY, Search};
use crate::board::{Cell, CellSet, Grid};

/// A move with its appeal, packed so that the greatest is the most appealing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(i32);

impl Candidate {
    pub fn new(cell: Cell, appeal: i32) -> Candidate {
        Candidate(appeal * Cell::COUNT as i32 + cell.index() as i32)
    }

    pub fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub fn appeal(self) -> i32 {
        self.0 >> Cell::COUNT.ilog2()
    }
}

/// The untried moves of every node on the way from the root, and what has refuted moves so far.
pub struct Order {
    untried: Vec<Candidate>,
    history: Box<ByColor<[i16; Cell::COUNT]>>,
    killers: [Option<Cell>; MAX_PLY],
}

/// Where one node's moves start. Those of deeper nodes must be closed before it is used again.
#[derive(Clone, Copy)]
pub struct List(usize);

impl Order {
    const HISTORY_LIMIT: i32 = 8192;

    pub fn new() -> Order {
        Order {
            untried: Vec::new(),
            history: Box::new(ByColor::from_fn(|_| [0; Cell::COUNT])),
            killers: [None; MAX_PLY],
        }
    }

    pub fn open(&self) -> List {
        List(self.untried.len())
    }

    pub fn close(&mut self, list: List) {
        self.untried.truncate(list.0);
    }

    pub fn push(&mut self, candidate: Candidate) {
        self.untried.push(candidate);
    }

    pub fn take_best(&mut self, list: List) -> Option<Candidate> {
        let untried = &self.untried[list.0..];
        let best = *untried.iter().max()?;
        let at = untried.iter().position(|&candidate| candidate == best)?;
        Some(self.untried.swap_remove(list.0 + at))
    }

    /// `best` was good enough to end the node, and the `failed` moves were tried before it.
    pub fn reward(&mut self, grid: &Grid, best: Cell, failed: &[Cell], depth: f32) {
        self.killers[grid.ply() % MAX_PLY] = Some(best);
        let step = ((depth * depth * 28.0) as i32 + 32).min(Order::HISTORY_LIMIT / 4);
        let changes = failed.iter().map(|&cell| (cell, -step)).chain([(best, step)]);
        for (cell, change) in changes {
            let entry = &mut self.history[grid.to_move()][cell.index()];
            *entry += (change - i32::from(*entry) * step / Order::HISTORY_LIMIT) as i16;
        }
    }
}

impl Search<'_> {
    /// Adds moves to the open list, with what this search has learnt added to their appeal.
    pub fn list_moves(&mut self, cells: &CellSet) {
        let Search { grid, evaluator, order: Order { untried, history, killers }, tuning, .. } =
            self;
        let (history, killer) = (&history[grid.to_move()], killers[grid.ply() % MAX_PLY]);
        let (for_history, for_killer) = (tuning.history_appeal as i32, tuning.killer_appeal as i32);
        evaluator.appeals(grid, cells, |cell, appeal| {
            let learnt = i32::from(history[cell.index()]) * for_history / Order::HISTORY_LIMIT
                + if killer == Some(cell) { for_killer } else { 0 };
            untried.push(Candidate::new(cell, appeal + learnt));
        });
    }

    /// The moves with their appeal, the greatest first.
    pub fn by_appeal(&mut self, cells: &CellSet) -> Vec<(Cell, i32)> {
        let mut moves = Vec::new();
        self.evaluator.appeals(&self.grid, cells, |cell, appeal| moves.push((cell, appeal)));
        moves.sort_by_key(|&(_, appeal)| -appeal);
        moves
    }
}
