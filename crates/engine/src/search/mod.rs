//! Iterative-deepening principal-variation search.

mod correction;
mod node;
mod order;
mod pruning;
mod root;
pub mod score;
mod table;
mod threads;
mod time;
mod tuning;

pub use node::Window;
pub use order::Candidate;
pub use root::{RootOptions, SearchResult};
pub use table::{Bound, Table, TableEntry};
pub use tuning::Tuning;

use gomoku_rules::Position;

use self::{correction::Corrections, order::MoveOrder};
use crate::{
    board::{Cell, Grid},
    hash::mix,
    limits::{Budget, Stopped},
    network::{Evaluator, Networks},
};

/// The longest line that is searched, which also bounds the stack.
pub const MAX_PLY: usize = 128;

/// What the threads that think about one position have in common.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub position: &'a Position,
    pub table: &'a Table,
    pub networks: &'a Networks,
    pub tuning: &'a Tuning,
}

/// Everything that one thread needs to think about a position.
pub struct Search<'a> {
    pub grid: Grid,
    pub budget: Budget,
    pub table: &'a Table,
    pub tuning: &'a Tuning,
    evaluator: Evaluator<'a>,
    pub order: MoveOrder,
    corrections: Corrections,
    /// The most fours in a victory by continuous fours (VCF) that is tried at a leaf.
    pub vcf_depth: i32,
    /// Try the whole board and a pass before calling a position lost, so that wins are proofs.
    pub exhaustive: bool,
    /// How often the search for threats has left a line unfinished.
    pub unfinished_lines: u64,
}

/// Each kind of search keeps its entries apart in the table.
#[derive(Clone, Copy)]
pub enum SearchKind {
    Normal,
    Exhaustive,
    Fours,
    Threats,
}

impl SearchKind {
    #[inline]
    fn key(self) -> u64 {
        const KEYS: [u64; 4] = [mix(!1), mix(!2), mix(!3), mix(!4)];
        KEYS[self as usize]
    }
}

impl<'a> Search<'a> {
    pub const MAX_VCF_DEPTH: i32 = 24;

    pub fn new(shared: Shared<'a>, budget: Budget) -> Search<'a> {
        let Shared { position, table, networks, tuning } = shared;
        Search {
            grid: Grid::new(position),
            budget,
            table,
            tuning,
            evaluator: Evaluator::new(networks, position),
            order: MoveOrder::new(),
            corrections: Corrections::new(),
            vcf_depth: Search::MAX_VCF_DEPTH,
            exhaustive: false,
            unfinished_lines: 0,
        }
    }

    /// How the side to move stands, without looking ahead.
    pub fn evaluation(&mut self) -> i32 {
        self.evaluator.score(&self.grid).clamp(-score::DECISIVE, score::DECISIVE)
    }

    pub fn key(&self, kind: SearchKind) -> u64 {
        self.grid.key() ^ kind.key()
    }

    /// Looks at the position after a move, as one more node.
    #[inline]
    pub fn after<T>(
        &mut self,
        cell: Cell,
        look: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        self.budget.spend_node()?;
        self.grid.play(cell);
        let seen = look(self);
        self.grid.take_back();
        seen
    }

    /// Works with one part in `parts` of the budget that is left, and no more than `nodes`.
    pub fn with_budget<T>(
        &mut self,
        parts: u32,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let whole = self.budget.narrow(parts, nodes);
        let done = work(self);
        self.budget.restore(whole);
        done
    }

    /// Works with a list of moves that is dropped afterwards.
    #[inline]
    pub fn with_move_list<T>(&mut self, work: impl FnOnce(&mut Self, order::MoveList) -> T) -> T {
        let list = self.order.open();
        let done = work(self, list);
        self.order.close(list);
        done
    }
}
