//! Deepening at the root, and when to stop.

use super::{
    Search,
    node::Window,
    pruning::MoveContext,
    score::{self, INFINITE},
    time::TimeManager,
};
use crate::{
    Analysis, Progress,
    board::{Cell, CellSet, Threat, Verdict},
    hash::mix,
    limits::Stopped,
};

const MAX_DEPTH: u32 = 60;
/// Depths searched after a result is found, for a shorter win or a longer defence.
const DEPTHS_AFTER_A_RESULT: u32 = 4;
const FIRST_MARGIN: i32 = 30;
/// Before this a search goes through its moves faster than anyone could follow.
const NODES_BEFORE_NAMING_MOVES: u64 = 500_000;

/// How to search from the root.
#[derive(Clone, Copy, Default)]
pub struct RootOptions {
    /// The most that is added to a move's score at random.
    pub noise: i32,
    pub seed: u64,
    /// Stop once the best move is stable, and leave the time for later moves.
    pub saves_time: bool,
    /// Search only every other depth, and so run ahead of other threads.
    pub skips_depths: bool,
}

#[derive(Clone, Debug, Default)]
pub struct SearchResult {
    /// Empty if there is no legal stone.
    pub line: Vec<Cell>,
    pub score: i32,
    /// The deepest search that was finished.
    pub depth: u32,
}

#[derive(Clone, Copy)]
struct RootMove {
    cell: Cell,
    /// As of the last time that it led the moves searched with it.
    score: i32,
    /// The deepest search of those moves that was finished.
    depth: u32,
    shortfall: i32,
    noise: i32,
    /// It is known to lose, so it is searched again only if every move does.
    lost: bool,
}

impl Search<'_> {
    pub fn deepen(&mut self, root: RootOptions) -> SearchResult {
        let unsearched = SearchResult { score: self.evaluation(), ..SearchResult::default() };
        self.deepen_lines(root, 1).pop().unwrap_or(unsearched)
    }

    /// The `count` best stones, each searched as if the better ones were not allowed (multi-PV).
    pub fn deepen_lines(&mut self, root: RootOptions, count: usize) -> Vec<SearchResult> {
        let mut moves = self.root_moves(root, count);
        let Some(mut before) = moves.first().copied() else { return Vec::new() };
        let count = count.clamp(1, moves.len());
        let (mut decided, mut time_manager) = (0, TimeManager::default());
        let deepest = MAX_DEPTH.min(self.budget.max_depth());
        for depth in (1..=deepest).step_by(1 + usize::from(root.skips_depths)) {
            let searched =
                (0..count).try_for_each(|rank| self.aspiration_search(&mut moves[rank..], depth));
            if searched.is_err() {
                break;
            }
            moves[..count].sort_by_key(|it| -it.score);
            self.report_depth(&moves, count);
            let settled = moves[..count].iter().all(|it| score::is_decided(it.score));
            decided = if settled { decided + 1 } else { 0 };
            time_manager.record_depth(moves[0].cell != before.cell, before.score - moves[0].score);
            before = moves[0];
            let no_choice = moves.iter().filter(|it| !it.lost).count() == 1 && depth > 1;
            let stable = time_manager.should_stop(self.budget.share_of_time_used());
            if decided > DEPTHS_AFTER_A_RESULT
                || root.saves_time && (no_choice && decided == 0 || stable)
            {
                break;
            }
        }
        self.results(&moves[..count])
    }

    fn results(&mut self, moves: &[RootMove]) -> Vec<SearchResult> {
        // When a depth is cut short, a move that has lost the lead still has its old score.
        let mut most = INFINITE;
        let result = |&RootMove { cell, score, depth, .. }: &RootMove| {
            most = most.min(score);
            SearchResult { line: self.expected_line(cell), score: most, depth }
        };
        moves.iter().map(result).collect()
    }

    fn report_depth(&mut self, moves: &[RootMove], count: usize) {
        let Some(listener) = self.budget.progress.clone() else { return };
        let nodes = self.budget.nodes();
        let lines = self.results(&moves[..count]).into_iter();
        // A listener that has left is no reason to stop.
        _ = listener.send(Progress::Depth {
            lines: lines.map(|it| Analysis { nodes, ..it.into() }).collect(),
            losing: moves.iter().filter(|it| it.lost).map(|it| it.cell.point()).collect(),
        });
    }

    /// The legal stone with the highest policy.
    pub fn top_policy_move(&mut self) -> Option<Cell> {
        self.root_moves(RootOptions::default(), 1).first().map(|it| it.cell)
    }

    /// The stones worth trying, and less likely ones too if those are fewer than `wanted`.
    fn root_moves(&mut self, root: RootOptions, wanted: usize) -> Vec<RootMove> {
        let mover = self.grid.to_move();
        let urgent = match self.grid.verdict() {
            Verdict::MustBlock(_) | Verdict::Lost => self.grid.five_points(!mover),
            Verdict::Won { by, .. } => self.grid.find(mover, by).into_iter().collect(),
            Verdict::Open => self.grid.defences().unwrap_or_default(),
        };
        let near = if self.exhaustive { *self.grid.free() } else { self.grid.near() };
        let mut cells = CellSet::default();
        for choice in [urgent, near, *self.grid.free()] {
            if cells.iter().count() < wanted.max(1) {
                cells.extend(choice.iter().filter(|&cell| self.grid.is_allowed(cell)));
            }
        }
        let moves = self.by_policy(&cells);
        let top = moves.first().map_or(0, |&(_, policy)| policy);
        let score = self.evaluation();
        let root_move = |(cell, policy): (Cell, i32)| RootMove {
            cell,
            score,
            depth: 0,
            shortfall: top - policy,
            noise: (mix(root.seed ^ mix(cell.index() as u64)) % (root.noise as u64 + 1)) as i32,
            lost: false,
        };
        moves.into_iter().map(root_move).collect()
    }

    /// Searches to one depth, in a window around the last score that widens until it holds.
    fn aspiration_search(&mut self, moves: &mut [RootMove], depth: u32) -> Result<(), Stopped> {
        let (mut margin, last) = (FIRST_MARGIN, moves[0].score);
        let mut window = Window { alpha: -INFINITE, beta: INFINITE };
        if depth > 3 && !score::is_decided(last) {
            window = Window { alpha: last - margin, beta: last + margin };
        }
        loop {
            let found = self.try_root_moves(moves, window, depth as f32)?;
            margin = if score::is_decided(found) { 2 * INFINITE } else { margin * 2 };
            if found <= window.alpha {
                window.alpha = (found - margin).max(-INFINITE);
            } else if found >= window.beta {
                window.beta = (found + margin).min(INFINITE);
            } else {
                moves[0].depth = depth;
                return Ok(());
            }
        }
    }

    /// Moves the best to the front as soon as it is known.
    fn try_root_moves(
        &mut self,
        moves: &mut [RootMove],
        mut window: Window,
        depth: f32,
    ) -> Result<i32, Stopped> {
        let (mut best, mut tried) = (-INFINITE, 0);
        let defending = self.grid.verdict() == Verdict::Open && self.grid.defences().is_some();
        for at in 0..moves.len() {
            let RootMove { cell, shortfall, noise, lost, .. } = moves[at];
            if lost && !score::is_loss(best) {
                continue;
            }
            if let Some(listener) = &self.budget.progress
                && self.budget.nodes() >= NODES_BEFORE_NAMING_MOVES
            {
                _ = listener.send(Progress::Trying(cell.point()));
            }
            let shift = |score: i32, by| if score::is_decided(score) { score } else { score + by };
            let shifted =
                Window { alpha: shift(window.alpha, -noise), beta: shift(window.beta, -noise) };
            let threat = self.grid.threat(cell, self.grid.to_move());
            let context = MoveContext {
                tried,
                shortfall,
                threat,
                defending,
                deficit: 0.0,
                at_cut_node: false,
                after_table_move: false,
            };
            let found = match threat {
                Threat::Five => score::win_at(1),
                _ => shift(self.search_move(cell, context, shifted, depth)?, noise),
            };

            moves[at].lost = score::is_loss(found);
            tried += usize::from(!moves[at].lost || score::is_loss(window.alpha));
            best = best.max(found);
            if found > window.alpha {
                (moves[at].score, moves[at].depth, window.alpha) = (found, moves[0].depth, found);
                moves[..=at].rotate_right(1);
            }
            if found >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    fn expected_line(&mut self, first: Cell) -> Vec<Cell> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) = next {
            let ends = self.grid.threat(cell, self.grid.to_move()) == Threat::Five;
            line.push(cell);
            self.grid.play(cell);
            next = match self.grid.verdict() {
                _ if ends => None,
                Verdict::MustBlock(block) => Some(block),
                Verdict::Open => self.table_move(),
                Verdict::Won { .. } | Verdict::Lost => None,
            };
        }
        line.iter().for_each(|_| self.grid.take_back());
        line
    }
}
