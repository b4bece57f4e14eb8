//! Proofs of a forced result. The attacker tries only threats, but the defender tries everything,
//! so a win may be missed and is never imagined.

use gomoku_rules::{Move, Point};

use crate::{
    Forced,
    fours::FourSolver,
    glance::appeal,
    grid::Grid,
    limits::{Budget, Stopped},
    refuted::Refuted,
    shape::Shape,
};

/// The most threats before the closing run of fours.
const MAX_THREATS: u8 = 12;
/// Short runs come first, which is quicker and keeps the lines readable.
const CLOSING_FOURS: [u8; 3] = [1, 3, 8];

/// The line that proves the point, if there is one.
type Proof = Result<Option<Vec<Move>>, Stopped>;

pub struct Prover<'a> {
    grid: &'a mut Grid,
    solver: &'a mut FourSolver,
    budget: Budget<'a>,
    refuted: Refuted,
}

impl<'a> Prover<'a> {
    pub fn new(grid: &'a mut Grid, solver: &'a mut FourSolver, budget: Budget<'a>) -> Self {
        Prover { grid, solver, budget, refuted: Refuted::default() }
    }

    /// The result for the side to move, and a line that shows it.
    pub fn prove(&mut self) -> Option<(Forced, Vec<Move>)> {
        if let Some(line) = self.solver.shortest_win(self.grid, &mut self.budget) {
            return Some((Forced::Win, stones(line)));
        }
        for threats in 0..=MAX_THREATS {
            if let Some(line) = self.win(threats).ok()? {
                return Some((Forced::Win, line));
            }
            if let Some(line) = self.loss(threats, threats).ok()? {
                return Some((Forced::Loss, line));
            }
        }
        None
    }

    /// Whether a pass would draw, by answering a pass, where every stone loses to fours.
    pub fn only_a_pass_saves(&mut self) -> bool {
        let mut passed = self.grid.position().clone();
        let draws = passed.play(Move::Pass).is_ok() && passed.outcome().is_some();
        draws && matches!(self.loss_by_stones(0), Ok(Some(_)))
    }

    /// A win for the side to move by at most so many threats, and then fours.
    fn win(&mut self, threats: u8) -> Proof {
        if self.refuted.contains(self.grid.position(), threats) {
            return Ok(None);
        }
        for fours in CLOSING_FOURS {
            if let Some(line) = self.solver.win_within(self.grid, &mut self.budget, fours)? {
                return Ok(Some(stones(line)));
            }
        }
        // Blocking a four is not a threat spent, or spare fours would hide every win.
        let (tries, left) = match (self.blocks(), threats.checked_sub(1)) {
            (Some(blocks), _) => (blocks, threats),
            (None, Some(left)) => (self.moves_making(Shape::OpenThree), left),
            (None, None) => return Ok(None),
        };
        for point in tries {
            if let Some(line) = self.after(point.into(), |prover| prover.loss(left, 0))? {
                return Ok(Some(line));
            }
        }
        self.refuted.insert(self.grid.position(), threats);
        Ok(None)
    }

    /// The longest defence, if every move loses. A pass is tried first and must lose within
    /// `threats_after_pass`, which cheaply dismisses attacks that threaten nothing.
    fn loss(&mut self, threats: u8, threats_after_pass: u8) -> Proof {
        let Some(by_pass) = self.after(Move::Pass, |prover| prover.win(threats_after_pass))? else {
            return Ok(None);
        };
        Ok(self.loss_by_stones(threats)?.map(|line| if line.is_empty() { by_pass } else { line }))
    }

    /// The longest defence, if every stone loses; empty if no stone can be played.
    fn loss_by_stones(&mut self, threats: u8) -> Proof {
        if self.grid.move_making(Shape::Five).is_some() {
            return Ok(None);
        }
        let defences = match self.blocks() {
            Some(blocks) if !blocks.is_empty() => blocks,
            _ => self.moves_making(Shape::Nothing),
        };
        let mut longest = Vec::new();
        for point in defences {
            match self.after(point.into(), |prover| prover.win(threats))? {
                Some(line) if line.len() > longest.len() => longest = line,
                Some(_) => {}
                None => return Ok(None),
            }
        }
        Ok(Some(longest))
    }

    /// Proves the rest after a move that is not a five, so that a game it ends is drawn.
    fn after(&mut self, played: Move, rest: impl FnOnce(&mut Self) -> Proof) -> Proof {
        self.budget.spend_node()?;
        self.grid.play(played);
        let line = if self.grid.position().outcome().is_some() { Ok(None) } else { rest(self) };
        self.grid.take_back();
        Ok(line?.map(|line| [vec![played], line].concat()))
    }

    /// The playable answers to the opponent's four; `None` if there is no four.
    fn blocks(&self) -> Option<Vec<Point>> {
        let mut fives = self.grid.points_making(!self.grid.to_move(), Shape::Five).peekable();
        fives.peek()?;
        Some(fives.filter(|&point| self.grid.is_playable(point)).collect())
    }

    /// Every playable point that makes at least this shape, the most appealing first.
    fn moves_making(&self, least: Shape) -> Vec<Point> {
        let mover = self.grid.to_move();
        let mut moves: Vec<_> = (self.grid.free_points())
            .filter(|&(point, at)| at[mover].shape >= least && self.grid.is_playable(point))
            .map(|(point, at)| (-appeal(at, mover), point))
            .collect();
        moves.sort_unstable();
        moves.into_iter().map(|(_, point)| point).collect()
    }
}

fn stones(line: Vec<Point>) -> Vec<Move> {
    line.into_iter().map(Move::Stone).collect()
}
