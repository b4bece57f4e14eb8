//! Iterative-deepening alpha-beta over the most appealing moves.

use gomoku_rules::{ByColor, Point};
use rand::{RngExt, rngs::StdRng};

use crate::{
    fours::FourSolver,
    glance::appeal,
    grid::Grid,
    limits::{Budget, Stopped},
    prospect::Prospect,
    shape::Shape,
};

const WIN: i32 = 10_000_000;
/// Values beyond this are won or lost, not estimates.
const DECIDED: i32 = WIN / 2;
/// The most that chance adds to a move's value.
const JITTER: i32 = 24;
/// More than the jitter, so that a win is never put off.
const COST_PER_PLY: i32 = JITTER + 1;
const MAX_DEPTH: i32 = 10;
/// How far past the depth threats are still answered.
const MAX_OVERRUN: i32 = 6;
const ROOT_WIDTH: usize = 40;
const WIDTH: usize = 10;
const FOURS_AT_A_LEAF: u8 = 4;

pub struct Search<'a> {
    pub grid: &'a mut Grid,
    pub solver: &'a mut FourSolver,
    pub budget: Budget<'a>,
}

struct RootMove {
    point: Point,
    jitter: i32,
    /// Starts with `point`.
    line: Vec<Point>,
}

impl Search<'_> {
    /// The best move and what should follow. Empty if no playable point builds or spoils anything.
    pub fn best_line(&mut self, rng: &mut StdRng) -> Vec<Point> {
        let moves = self.candidates(self.threat(), ROOT_WIDTH);
        let root_move =
            |point| RootMove { point, jitter: rng.random_range(0..=JITTER), line: vec![point] };
        let mut moves: Vec<_> = moves.into_iter().map(root_move).collect();
        for depth in 1..=MAX_DEPTH {
            if moves.len() <= 1 || !self.rank(&mut moves, depth).is_ok_and(|value| value < DECIDED)
            {
                break;
            }
        }
        moves.into_iter().next().map(|best| best.line).unwrap_or_default()
    }

    /// The position's worth to the side to move, with nothing added for the move itself.
    pub fn appraise(&mut self) -> i32 {
        // An estimate flatters whoever moves at the leaves, so each side gets a turn at that.
        let values = [1, 2].map(|depth| self.value(depth, -WIN, WIN, &mut Vec::new()));
        match values {
            [Ok(even), Ok(odd)] => even.midpoint(odd),
            _ => self.estimate(),
        }
    }

    /// Brings the best move to the front and drops those that lose, all but the last.
    /// What it has learnt stays in `moves` even if it is stopped.
    fn rank(&mut self, moves: &mut Vec<RootMove>, depth: i32) -> Result<i32, Stopped> {
        let (mut best, mut next) = (-DECIDED, 0);
        let mut slowest_loss = None;
        while let Some(&RootMove { point, jitter, .. }) = moves.get(next) {
            let floor = if next == 0 { -WIN } else { best - jitter };
            let (value, line) = self.value_of(point, depth - 1, floor, WIN)?;
            let value = value + jitter;
            if value < -DECIDED {
                slowest_loss = slowest_loss.max(Some((value, point)));
                moves.remove(next);
                continue;
            }
            if value > best {
                best = value;
                moves[next].line = line;
                moves[..=next].rotate_right(1);
            }
            next += 1;
        }
        if moves.is_empty() {
            moves.extend(slowest_loss.map(|(_, point)| RootMove {
                point,
                jitter: 0,
                line: vec![point],
            }));
        }
        Ok(best)
    }

    fn value_of(
        &mut self,
        point: Point,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<(i32, Vec<Point>), Stopped> {
        self.budget.spend_node()?;
        self.grid.play(point);
        let mut line = Vec::new();
        let reply = self.value(depth, -beta, -alpha, &mut line);
        self.grid.take_back();
        line.insert(0, point);
        Ok((-reply?, line))
    }

    /// The position's worth to the side to move. The moves that show it go in `line`.
    fn value(
        &mut self,
        depth: i32,
        alpha: i32,
        beta: i32,
        line: &mut Vec<Point>,
    ) -> Result<i32, Stopped> {
        let win_in = |plies: i32| WIN - COST_PER_PLY * plies;
        let ply = self.grid.ply();
        if let Some(outcome) = self.grid.position().outcome() {
            return Ok(if outcome.winner.is_some() { -win_in(ply) } else { 0 });
        }
        if self.grid.move_making(Shape::Five).is_some() {
            return Ok(win_in(ply + 1));
        }
        let threat = self.threat();
        let forced = threat == Shape::Five;
        if !forced {
            if self.grid.move_making(Shape::OpenFour).is_some() {
                return Ok(win_in(ply + 3));
            }
            if self.solver.win_within(self.grid, &mut self.budget, FOURS_AT_A_LEAF)?.is_some() {
                return Ok(win_in(ply + 2 * i32::from(FOURS_AT_A_LEAF) + 1));
            }
            if depth <= if threat == Shape::OpenFour { -MAX_OVERRUN } else { 0 } {
                return Ok(self.estimate());
            }
        }

        let mut best = None;
        for point in self.candidates(threat, WIDTH) {
            let floor = alpha.max(best.unwrap_or(alpha));
            let (value, shown_by) =
                self.value_of(point, depth - i32::from(!forced), floor, beta)?;
            if Some(value) > best {
                (best, *line) = (Some(value), shown_by);
            }
            if value >= beta {
                break;
            }
        }
        Ok(best.unwrap_or(if threat >= Shape::OpenFour { -win_in(ply + 2) } else { 0 }))
    }

    /// The best shape that the opponent could make next.
    fn threat(&self) -> Shape {
        let opponent = !self.grid.to_move();
        self.grid.free_points().map(|(_, at)| at[opponent].shape).max().unwrap_or_default()
    }

    /// Every answer to a threat, or else the `width` most appealing moves; the best first.
    fn candidates(&self, threat: Shape, width: usize) -> Vec<Point> {
        let mover = self.grid.to_move();
        let relevant = |at: &ByColor<Prospect>| match threat {
            Shape::Five => at[mover].shape.max(at[!mover].shape) == Shape::Five,
            // A stone that stops an open four takes a point where the opponent had a four.
            Shape::OpenFour => at[mover].shape.max(at[!mover].shape) >= Shape::Four,
            _ => appeal(at, mover) > 0,
        };
        let mut moves: Vec<_> = (self.grid.free_points())
            .filter(|(_, at)| relevant(at))
            .map(|(point, at)| (-appeal(at, mover), point))
            .collect();
        moves.sort_unstable();
        let playable =
            moves.into_iter().map(|(_, point)| point).filter(|&at| self.grid.is_playable(at));
        playable.take(if threat >= Shape::OpenFour { usize::MAX } else { width }).collect()
    }

    fn estimate(&self) -> i32 {
        let mover = self.grid.to_move();
        self.grid.free_points().map(|(_, at)| 3 * at[mover].score - 2 * at[!mover].score).sum()
    }
}
