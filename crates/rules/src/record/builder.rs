//! Builds a tree in the order in which files give one: down a line, then back to a branch.

use super::{
    annotations::Annotation,
    setup::Setup,
    tree::{NodeId, Tree},
};
use crate::{Move, Point, Size};

/// Why a move is not added. Nothing that follows it in its line is either.
pub enum Rejected {
    Taken(Point),
    /// It follows one that was rejected.
    Skipped,
    OverLimit(String),
}

pub struct Builder {
    pub tree: Tree,
    /// Whether a move that is already a child is followed, and not added again.
    pub joins_equal_moves: bool,
    /// The moves and marks so far.
    pub items: usize,
    path: Vec<NodeId>,
    /// How many moves at the end of the line were not added.
    skipped: usize,
    /// For each row, a bit for each column.
    taken: [u32; Size::MAX as usize],
}

impl Builder {
    pub fn new() -> Builder {
        let (tree, joins_equal_moves, items, path, skipped, taken) = Default::default();
        Builder { tree, joins_equal_moves, items, path, skipped, taken }
    }

    /// Returns whether it was taken before.
    fn toggle(&mut self, point: Point) -> bool {
        let (row, bit) = (&mut self.taken[usize::from(point.row())], 1 << point.column());
        *row ^= bit;
        *row & bit == 0
    }

    /// Before the first move.
    pub fn start_from(&mut self, setup: &Setup) {
        self.taken = Default::default();
        setup
            .stones
            .black
            .iter()
            .chain(&setup.stones.white)
            .for_each(|&point| _ = self.toggle(point));
    }

    pub fn depth(&self) -> usize {
        self.path.len() + self.skipped
    }

    /// Takes a stone on the board, or a pass.
    pub fn play(&mut self, played: Move) -> Result<(), Rejected> {
        if self.skipped > 0 {
            self.skip();
            return Err(Rejected::Skipped);
        }
        if let Some(point) = played.point().filter(|&point| self.toggle(point)) {
            self.toggle(point);
            self.skip();
            return Err(Rejected::Taken(point));
        }
        let parent = self.path.last().copied().unwrap_or_default();
        let (node, rank) = match self.joins_equal_moves {
            true => (self.tree.add(parent, played), 0),
            false => self.tree.push(parent, played),
        };
        self.path.push(node);
        self.items += 1;
        if self.path.len() > Tree::MAX_DEPTH {
            return Err(Rejected::OverLimit(format!("{} moves in one line", Tree::MAX_DEPTH)));
        }
        if rank == Tree::MAX_BRANCHES {
            return Err(Rejected::OverLimit(format!(
                "{} variations at one move",
                Tree::MAX_BRANCHES
            )));
        }
        Ok(())
    }

    /// Counts a move that cannot be added. Says whether it is the first in its line.
    pub fn skip(&mut self) -> bool {
        self.skipped += 1;
        self.skipped == 1
    }

    pub fn annotate(&mut self, annotation: Annotation<&str>) {
        if self.skipped == 0 {
            self.items += 1;
            self.tree.annotate(self.path.last().copied().unwrap_or_default(), annotation);
        }
    }

    /// Goes back to the position after this many moves.
    pub fn rewind(&mut self, depth: usize) {
        while self.path.len() > depth
            && let Some(node) = self.path.pop()
        {
            self.tree.played(node).point().map(|point| self.toggle(point));
        }
        self.skipped = depth - self.path.len();
    }
}
