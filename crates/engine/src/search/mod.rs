//! Iterative-deepening principal-variation search.

mod node;
mod order;
mod pace;
mod root;
pub mod score;
mod selectivity;
mod table;
mod team;
mod tuning;

pub use node::Window;
pub use order::Candidate;
pub use root::{Choice, Root};
pub use table::{Bound, Finding, Table};
pub use tuning::Tuning;

use gomoku_rules::Position;

use self::order::Order;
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
    pub order: Order,
    /// The most fours in a row that are tried where the search ends.
    pub foresight: i32,
    /// Try the whole board and a pass before calling a position lost, so that wins are proofs.
    pub thorough: bool,
}

/// Each kind of search keeps its findings apart in the table.
#[derive(Clone, Copy)]
pub enum Kind {
    Usual,
    Thorough,
    Fours,
    Threats,
}

impl<'a> Search<'a> {
    pub const FULL_FORESIGHT: i32 = 24;

    pub fn new(shared: Shared<'a>, budget: Budget) -> Search<'a> {
        let Shared { position, table, networks, tuning } = shared;
        Search {
            grid: Grid::new(position),
            budget,
            table,
            tuning,
            evaluator: Evaluator::new(networks, position),
            order: Order::new(),
            foresight: Search::FULL_FORESIGHT,
            thorough: false,
        }
    }

    /// How the side to move stands, without looking ahead.
    pub fn estimate(&mut self) -> i32 {
        self.evaluator.score(&self.grid).clamp(-score::DECISIVE, score::DECISIVE)
    }

    pub fn key(&self, kind: Kind) -> u64 {
        self.grid.key() ^ mix(!(kind as u64 + 1))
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
    pub fn within<T>(&mut self, parts: u32, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.budget.narrow(parts, nodes);
        let done = work(self);
        self.budget.restore(whole);
        done
    }

    /// Works with a list of moves that is dropped afterwards.
    #[inline]
    pub fn listing<T>(&mut self, work: impl FnOnce(&mut Self, order::List) -> T) -> T {
        let list = self.order.open();
        let done = work(self, list);
        self.order.close(list);
        done
    }
}
