//! Which move to try next.

use gomoku_rules::ByColor;

use super::MAX_PLY;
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
    /// What history at its limit adds to a move's appeal.
    const HISTORY_APPEAL: i32 = 176;
    const KILLER_APPEAL: i32 = 32;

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

    pub fn add(&mut self, grid: &Grid, cells: &CellSet) {
        let (history, killer) = (&self.history[grid.to_move()], self.killers[grid.ply() % MAX_PLY]);
        self.untried.extend(cells.iter().map(|cell| {
            let learnt = i32::from(history[cell.index()]) * Order::HISTORY_APPEAL
                / Order::HISTORY_LIMIT
                + if killer == Some(cell) { Order::KILLER_APPEAL } else { 0 };
            Candidate::new(cell, grid.appeal(cell) + learnt)
        }));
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
